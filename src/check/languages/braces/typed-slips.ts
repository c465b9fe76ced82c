/** Slips of the languages whose variables have types, and whose programs start at main. */

import { insert } from "../../source/changes.ts";
import { everywhere, found, matches, together, unknownName } from "../../source/findings.ts";
import { assignmentsTo, definitionsIn, givenBy, inside } from "../../source/outline.ts";
import { ANY_STAGE, type Slips } from "../../source/slip.ts";

export const TYPED_SLIPS: Slips = {
  "single-quotes": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (source) =>
      together(
        matches(source, /'(·{2,}|)'/, '"$1"').filter(({ got = "" }) => !/^'\\\w+'$|^'\\.'$/.test(got)),
      ),
  },
  "wrong-return-type": {
    showsFix: true,
    find(source) {
      const text = source.grammar.textType;
      const wordy = definitionsIn(source).filter(
        ({ node, name }) =>
          name !== "main" && inside(node, "return").some(({ parts }) => parts[0]?.kind === "text"),
      );
      return wordy.flatMap(({ name }) =>
        text ? matches(source, new RegExp(`\\b(?:void|int|char|boolean)(?= +${name} *\\()`), text) : [],
      );
    },
  },
  "outside-main": {
    find({ code, text, grammar }) {
      const first = code.search(/(?<=^ *)(for|while|if|int \w+ *[=;]|Scanner)/m);
      if (first < 0 || /\bmain\b/.test(code)) return [];
      const opened = [insert(first, `${grammar.main} {`), insert(text.length, "\n}")];
      const inClass = [insert(first, "class Main { "), ...opened, insert(text.length, "}")];
      return [opened, inClass].map((changes) => ({ at: first, changes, wanted: grammar.main }));
    },
  },
  "type-in-call": {
    showsFix: true,
    find: everywhere(/(?<=(?:[(=]|<<|^|\breturn)[ \t]*\w+\()(?:int|long|String) +(?=\w+\)+ *[;<])/, ""),
  },
  "undeclared-variable": {
    showsFix: true,
    find(source) {
      const got = unknownName(source);
      const [first] = assignmentsTo(source, got);
      const wanted = first && givenBy(first)?.kind === "text" ? source.grammar.textType : "int";
      return first?.op === "=" ? [found(first, insert(first.from, `${wanted} `), { got, wanted })] : [];
    },
  },
  "no-main": {
    showsFix: true,
    find: (source) =>
      source.error
        ? []
        : [
            ...matches(source, /\b(?:Main|MAIN|mian)(?= *\()/, "main"),
            ...matches(
              source,
              /\b(?:public +)?(?:static +)?\w+ +main *\([^()]*\)/i,
              source.grammar.main ?? "",
            ),
          ],
  },
};
