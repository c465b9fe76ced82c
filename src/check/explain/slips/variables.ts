/** Names that the language doesn't know, or that have no value yet. */

import { distance } from "fastest-levenshtein";
import { insert, placed } from "../../source/changes.ts";
import { found, matches, nearError, together, touches, unknownName } from "../../source/findings.ts";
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
import { ANY_STAGE, ERRORS, type Finding, type Scene, type Slips } from "../../source/slip.ts";
import type { Node } from "../../source/tree.ts";

/** Every use of the unknown name, changed to this. The finding stands at the one that the error names. */
function renamed(scene: Scene, put: string): Finding[] {
  const uses = matches(scene, new RegExp(`\\b(${unknownName(scene) || "$^"})\\b`), put);
  const near = uses.filter((use) =>
    nearError(scene)
      .slice(-1)
      .some((line) => touches(use, line)),
  );
  const [first] = [...near, ...uses];
  return first
    ? [{ ...first, changes: uses.flatMap(({ changes }) => changes) }, ...together(near).slice(0, 1)]
    : [];
}

const isStored = (scene: Scene, name: string): boolean =>
  bindingsIn(scene).some(({ text }) => text === name) ||
  definitionsIn(scene).some((each) => each.name === name);

export const VARIABLES: Slips = {
  "declared-twice": {
    showsFix: true,
    find(scene) {
      const named =
        /variable (\w+) is already defined|'(\w+)' has already been declared|re(?:definition|declaration) of .(?:\w+ )?(\w+)/.exec(
          scene.error,
        );
      const got = named?.slice(1).find(Boolean);
      return got
        ? matches(scene, new RegExp(`\\b(?:int|long|String|let|const) +(?=${got} *=)`), "", { got }).filter(
            (finding) =>
              nearError(scene)
                .slice(-1)
                .some((line) => touches(finding, line)),
          )
        : [];
    },
  },
  "word-without-quotes": {
    stages: ERRORS,
    showsFix: true,
    find(scene) {
      const pattern = new RegExp(
        `(?<![\\w.])(?:(?:${scene.probe.ruleSet.rules.map(({ word }) => word.replace(/\P{L}/gu, "")).join("|")}) ?)+\\b(?!\\s*[(={%])`,
        "iu",
      );
      return together(
        matches(scene, new RegExp(`(${pattern.source})`, "iu"), '"$1"').filter(
          ({ got = "", at }) => !isStored(scene, got) && !/\bclass +$/.test(scene.code.slice(0, at)),
        ),
      );
    },
  },
  "missing-import": {
    stages: ERRORS,
    find(scene) {
      const [got, [use]] = [unknownName(scene), renamed(scene, "")];
      const at = Math.max(
        0,
        ...[...scene.code.matchAll(/^(#include|package)\b.*\n/gm)].map(
          ({ index, 0: line }) => index + line.length,
        ),
      );
      return scene.grammar.imports.flatMap(([names, line]) => {
        const wanted = got.replace(names, line);
        return use && names.test(got) && !scene.text.includes(wanted)
          ? [{ ...use, wanted, changes: [insert(at, `${wanted}\n`)] }]
          : [];
      });
    },
  },
  "misspelt-name": {
    stages: ERRORS,
    showsFix: true,
    find(scene) {
      const got = unknownName(scene);
      const own = all(scene, "name")
        .filter(({ text, parent }) => isStored(scene, text) || parent?.kind === "arguments")
        .map(({ text }) => text);
      const gap = (name: string): number => distance(name.toLowerCase(), got.toLowerCase());
      return [...new Set([...own, ...scene.grammar.usualNames.split(" ")])]
        .filter(
          (name) => name !== got && gap(name) <= Math.min(2, (Math.max(got.length, name.length) - 1) / 2),
        )
        .sort((one, other) => gap(one) - gap(other))
        .slice(0, 2)
        .flatMap((name) => renamed(scene, name));
    },
  },
  "no-starting-value": {
    stages: ANY_STAGE,
    find: (scene) =>
      all(scene, "assign").flatMap((update) => {
        const [target] = update.parts;
        const got = target?.text;
        const isUpdate = update.op.length > 1 || mentions(givenBy(update), got);
        const first = all(scene, "name").find(({ text }) => text === got);
        const isGiven =
          first?.parent?.kind === "arguments" ||
          first?.parent?.parent?.kind === "arguments" ||
          (first?.parent?.kind === "loop" && !first.parent.test);
        if (
          target?.kind !== "name" ||
          !first ||
          !isUpdate ||
          isGiven ||
          assignmentsTo(scene, got).some(
            (each) => each.op === "=" && each.from < update.from && !mentions(givenBy(each), got),
          )
        )
          return [];
        const loop = around(first, "loop");
        const isText = inside(update, "text").length > 0;
        const value = isText
          ? '""'
          : mentions(around(update, "loop")?.test, got)
            ? String(scene.probe.from)
            : "0";
        const isDeclared =
          first.parent?.kind === "statement" || (first.parent?.parts.length === 1 && first.parent.op === "");
        const start = (isText ? around(first, "chain") : loop) ?? statementOf(first);
        return [
          found(
            first,
            isDeclared
              ? insert(first.to, ` = ${value}`)
              : placed(scene, `${got} = ${value}`, "before", start),
            { got },
          ),
        ];
      }),
  },
  "space-in-name": {
    showsFix: true,
    find(scene) {
      const twoWords =
        /^(?:for +(?:\(? *(?:int|let|var) +)?|(?:int|String|let|const|var) +)?(?!(?:if|elif|while|else|for|int|String|let|const|var)\b)([a-z]\w* [a-z]\w*) *(?:=(?!=)|in\b)/i;
      const [, name] = twoWords.exec(nearError(scene).at(-1)?.code ?? "") ?? [];
      const isUsed = name && scene.code.split(name).length > 2;
      return isUsed
        ? together(matches(scene, new RegExp(`\\b${name}\\b`), name.replace(" ", "_"))).slice(0, 1)
        : [];
    },
  },
  "unknown-name": {
    stages: ERRORS,
    find(scene) {
      const use = all(scene, "name").find(({ text }) => text === unknownName(scene));
      if (!use || use.parent?.kind === "call") return [];
      // It is one of the program's own variables, which merely has no value yet.
      if (
        scene.grammar.isIndented &&
        bindingsIn(scene).some(
          (name) => name.text === use.text && around(name, "function") === around(use, "function"),
        )
      )
        return [];
      const isInReach = (name: Node): boolean => holds(around(name, "function") ?? scene.nodes[0], use);
      const names = bindingsIn(scene)
        .filter(isInReach)
        .map(({ text }) => text);
      return [...new Set(names)]
        .filter((name) => name !== use.text)
        .slice(0, 4)
        .flatMap((name) => renamed(scene, name));
    },
    isGuess: true,
  },
  "assigns-to-print": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (scene) =>
      together([
        ...matches(scene, /(?<=\b(?:print|println|printf|console\.log)) *= *(?=\()/, ""),
        ...matches(scene, /(?<=\b(?:print|println|printf|console\.log)) *= *([\w"'][^;\n]*)/, "($1)"),
      ]),
  },
};
