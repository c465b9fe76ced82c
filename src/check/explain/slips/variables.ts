/** Names that the language doesn't know, or that have no value yet. */

import { distance } from "fastest-levenshtein";
import { insert, placed } from "../../source/changes.ts";
import { found, matches, nearError, swapped, together, touches, unknownName } from "../../source/findings.ts";
import {
  all,
  around,
  assignmentsTo,
  bindingsIn,
  definitionsIn,
  givenBy,
  holds,
  inside,
  mentions,
  statementOf,
} from "../../source/outline.ts";
import { ANY_STAGE, ERRORS, type FailingSource, type Finding, type Slips } from "../../source/slip.ts";
import type { Node } from "../../source/tree.ts";

/** Every use of the unknown name, changed to this. The finding stands at the one that the error names. */
function renamed(source: FailingSource, put: string): Finding[] {
  const uses = matches(source, new RegExp(`\\b(${unknownName(source) || "$^"})\\b`), put);
  const near = uses.filter((use) =>
    nearError(source)
      .slice(-1)
      .some((line) => touches(use, line)),
  );
  const [first] = [...near, ...uses];
  return first
    ? [{ ...first, changes: uses.flatMap(({ changes }) => changes) }, ...together(near).slice(0, 1)]
    : [];
}

const isStored = (source: FailingSource, name: string): boolean =>
  bindingsIn(source).some(({ text }) => text === name) ||
  definitionsIn(source).some((each) => each.name === name);

export const VARIABLES: Slips = {
  "declared-twice": {
    showsFix: true,
    find(source) {
      const named =
        /variable (\w+) is already defined|'(\w+)' has already been declared|re(?:definition|declaration) of .(?:\w+ )?(\w+)/.exec(
          source.error,
        );
      const got = named?.slice(1).find(Boolean);
      return got
        ? matches(source, new RegExp(`\\b(?:int|long|String|let|const) +(?=${got} *=)`), "", { got }).filter(
            (finding) =>
              nearError(source)
                .slice(-1)
                .some((line) => touches(finding, line)),
          )
        : [];
    },
  },
  "word-without-quotes": {
    stages: ERRORS,
    showsFix: true,
    find(source) {
      const pattern = new RegExp(
        `(?<![\\w.])(?:(?:${source.probe.ruleSet.rules.map(({ word }) => word.replace(/\P{L}/gu, "")).join("|")}) ?)+\\b(?!\\s*[(={%])`,
        "iu",
      );
      return together(
        matches(source, new RegExp(`(${pattern.source})`, "iu"), '"$1"').filter(
          ({ got = "", at }) =>
            !isStored(source, got) && !/\b(class|if|elif|while|and|not)[ (]+$/.test(source.code.slice(0, at)),
        ),
      );
    },
  },
  "missing-import": {
    stages: ERRORS,
    find(source) {
      const [got, [use]] = [unknownName(source), renamed(source, "")];
      const at = Math.max(
        0,
        ...[...source.code.matchAll(/^(#include|package)\b.*\n/gm)].map(
          ({ index, 0: line }) => index + line.length,
        ),
      );
      return source.grammar.imports.flatMap(([names, line]) => {
        const wanted = got.replace(names, line);
        return use && names.test(got) && !source.text.includes(wanted)
          ? [{ ...use, wanted, changes: [insert(at, `${wanted}\n`)] }]
          : [];
      });
    },
  },
  "misspelt-name": {
    stages: ERRORS,
    showsFix: true,
    find(source) {
      const got = unknownName(source);
      const own = all(source, "name")
        .filter(({ text, parent }) => isStored(source, text) || parent?.kind === "arguments")
        .map(({ text }) => text);
      const gap = (name: string): number => distance(name.toLowerCase(), got.toLowerCase());
      const near = [...new Set([...own, ...source.grammar.usualNames.split(" ")])]
        .filter(
          (name) => name !== got && gap(name) <= Math.min(2, (Math.max(got.length, name.length) - 1) / 2),
        )
        .sort((one, other) => gap(one) - gap(other))
        // Where only the capitals differ, no other name is worth a guess.
        .filter((name, rank, [nearest = ""]) => rank < 2 && (gap(name) === 0 || gap(nearest) > 0));
      const placesOf = (name: string): Node[] => all(source, "name").filter(({ text }) => text === name);
      return near.flatMap((name) => {
        // A name that is made once and never used has the typo, where the other is used again and again.
        const [made, used] = isStored(source, name) ? placesOf(name) : [];
        const [use, again] = placesOf(got);
        return made && !used && use && again
          ? [swapped(made, got, { form: "made", beside: use.from })]
          : renamed(source, name);
      });
    },
  },
  "no-starting-value": {
    stages: ANY_STAGE,
    find: (source) =>
      all(source, "assign").flatMap((update) => {
        const [target] = update.parts;
        const got = target?.text;
        // Only Python can store in a name for the first time inside a branch, and read it outside.
        const chain = around(update, "chain");
        if (chain && got === unknownName(source) && givenBy(update)?.text === "True")
          return [found(update, placed(source, `${got} = False`, "before", chain), { got })];
        const isUpdate = update.op.length > 1 || mentions(givenBy(update), got);
        const first = all(source, "name").find(({ text }) => text === got);
        const isGiven =
          first?.parent?.kind === "arguments" ||
          first?.parent?.parent?.kind === "arguments" ||
          (first?.parent?.kind === "loop" && !first.parent.test);
        if (
          target?.kind !== "name" ||
          !first ||
          !isUpdate ||
          isGiven ||
          assignmentsTo(source, got).some(
            (each) => each.op === "=" && each.from < update.from && !mentions(givenBy(each), got),
          )
        )
          return [];
        const loop = around(first, "loop");
        const isText =
          inside(update, "text").length > 0 || new RegExp(`\\b${got} *[=!]=+ *["']`).test(source.code);
        const value = isText
          ? '""'
          : mentions(around(update, "loop")?.test, got)
            ? String(source.probe.from)
            : "0";
        const isDeclared =
          first.parent?.kind === "statement" || (first.parent?.parts.length === 1 && first.parent.op === "");
        const start = (isText ? around(first, "chain") : loop) ?? statementOf(first);
        return [
          found(
            first,
            isDeclared
              ? insert(first.to, ` = ${value}`)
              : placed(source, `${got} = ${value}`, "before", start),
            { got },
          ),
        ];
      }),
  },
  "space-in-name": {
    showsFix: true,
    find(source) {
      const twoWords =
        /^(?:for +(?:\(? *(?:int|let|var) +)?|(?:int|String|let|const|var) +)?(?!(?:if|elif|while|else|for|int|String|let|const|var)\b)([a-z]\w* [a-z]\w*) *(?:=(?!=)|in\b)/i;
      const [, name] = twoWords.exec(nearError(source).at(-1)?.code ?? "") ?? [];
      const isUsed = name && source.code.split(name).length > 2;
      return isUsed
        ? together(matches(source, new RegExp(`\\b${name}\\b`), name.replace(" ", "_"))).slice(0, 1)
        : [];
    },
  },
  "unknown-name": {
    stages: ERRORS,
    find(source) {
      const use = all(source, "name").find(({ text }) => text === unknownName(source));
      if (!use || use.parent?.kind === "call") return [];
      // It is one of the program's own variables, which merely has no value yet.
      if (
        source.grammar.isIndented &&
        bindingsIn(source).some(
          (name) => name.text === use.text && around(name, "function") === around(use, "function"),
        )
      )
        return [];
      const isInReach = (name: Node): boolean => holds(around(name, "function") ?? source.nodes[0], use);
      const names = bindingsIn(source)
        .filter(isInReach)
        .map(({ text }) => text);
      return [...new Set(names)]
        .filter((name) => name !== use.text)
        .slice(0, 4)
        .flatMap((name) => renamed(source, name));
    },
    isGuess: true,
  },
  "assigns-to-print": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (source) =>
      together([
        ...matches(source, /(?<=\b(?:print|println|printf|console\.log)) *= *(?=\()/, ""),
        ...matches(source, /(?<=\b(?:print|println|printf|console\.log)) *= *([\w"'][^;\n]*)/, "($1)"),
      ]),
  },
};
