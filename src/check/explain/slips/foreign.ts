/** What doesn't belong in the language: things that came with a paste, and other languages' words. */

import { replace } from "../../source/changes.ts";
import { found, linesIn, matches, nearError, together, touches } from "../../source/findings.ts";
import { ERRORS, type Slips } from "../../source/slip.ts";

export const FOREIGN: Slips = {
  "shell-session": {
    find(source) {
      if (!/^(>>>|>) /m.test(source.text)) return [];
      const changes = [...source.text.matchAll(/^(?:(?:>>>|>|\.{3,}) ?|\S.*)/gm)].map(
        ({ index, 0: { length } }) => replace({ from: index, to: index + length }),
      );
      return changes[0] ? [found(changes[0], changes)] : [];
    },
  },
  "pasted-marks": {
    stages: ERRORS,
    find: (source) =>
      together(
        [...source.text.matchAll(/^```.*|^<{7}.*|^={7}[\s\S]*?^>{7}.*/gm)].map(({ index, 0: marks }) => {
          const span = { from: index, to: index + marks.length };
          return found(span, replace(span), { form: marks.startsWith("`") ? undefined : "merge" });
        }),
      ),
  },
  "curly-quotes": {
    showsFix: true,
    find: (source) => together([...matches(source, /[“”„«»]/, '"'), ...matches(source, /[‘’‚´]/, "'")]),
  },
  "invisible-spaces": {
    find: (source) =>
      together([
        ...matches(source, /[\u00a0\u2000-\u200a\u202f\u3000]/, " "),
        ...matches(source, /[\u200b\u2060\ufeff]/, ""),
      ]),
  },
  "other-language": {
    stages: ERRORS,
    showsFix: true,
    find: (source) =>
      source.grammar.foreign
        .map(([pattern, put]) => matches(source, pattern, put).filter(({ got }) => got !== put))
        .filter(
          (findings) =>
            findings.some((finding) => nearError(source).some((line) => touches(finding, line))) ||
            !source.errorLine,
        )
        .flatMap(together),
  },
  "capital-keyword": {
    stages: ERRORS,
    showsFix: true,
    find: (source) =>
      together(
        "if elif else for while def return in and or not function let const public static void class int"
          .split(" ")
          .flatMap((word) =>
            matches(
              source,
              new RegExp(
                `(?<![\\w.])(?!${word})(?:${word.toUpperCase()}|${word[0]?.toUpperCase()}${word.slice(1)})\\b(?![.<])`,
              ),
              word,
            ),
          ),
      ),
  },
  "print-needs-brackets": {
    stages: ["unbuilt", "wrong"],
    showsFix: true,
    find: (source) =>
      together(
        linesIn(source).flatMap((line) => {
          const [all, name, value] =
            /(?<=^|: *)(print|console\.log|System\.out\.println)(?: +|(?=["']))([\w"'][^;]*)(?=;?$)/.exec(
              line.code,
            ) ?? [];
          const to = line.to - Number(line.code.endsWith(";"));
          const span = { from: to - (all?.length ?? 0), to };
          return value
            ? [found(span, replace(span, `${name}(`, { from: to - value.length, to }, ")"), { got: name })]
            : [];
        }),
      ),
  },
};
