/** A bracket with no partner. Each likely place for the partner is tried. */

import { insert, replace } from "../../source/changes.ts";
import { found, linesIn } from "../../source/findings.ts";
import type { FailingSource, Finding, Slips } from "../../source/slip.ts";

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const MOST_SHAPES = 4;

/** The first round or square bracket that has no partner. */
function lonelyBracket({ code, grammar }: FailingSource): { at: number; closedAt?: number } | undefined {
  const open: number[] = [];
  for (const { index, 0: mark } of code.matchAll(/[()[\]{}]/g)) {
    const top = open.at(-1) ?? -1;
    const wanted = CLOSERS[code[top] ?? ""];
    if (mark in CLOSERS) open.push(index);
    else if (wanted === mark) open.pop();
    else if (wanted && wanted !== "}") return { at: top, closedAt: index };
    else if (mark !== "}" || grammar.isIndented) return { at: index };
  }
  const at = open.findLast((index) => code[index] !== "{" || grammar.isIndented);
  return at === undefined ? undefined : { at };
}

function bracketFindings(source: FailingSource, isOpening: boolean): Finding[] {
  const { at = -1, closedAt = -1 } = lonelyBracket(source) ?? {};
  const [got = "", span] = [source.code[at], { from: at, to: at + 1 }];
  const line = linesIn(source).find(({ to }) => to > at);
  if (!line || at < 0 || got in CLOSERS !== isOpening) return [];
  const wanted = CLOSERS[got] ?? "(";
  const places = (pattern: RegExp): number[] =>
    [...line.code.matchAll(pattern)].map(({ index }) => line.from + index);
  const changes = isOpening
    ? [
        ...(closedAt > 0 && closedAt < line.to
          ? [replace({ from: closedAt, to: closedAt + 1 }, wanted)]
          : []),
        ...places(/(?<![ :;{]) *(?:[:;{]|$|(?<=[\w)] )(?=[a-z]))/gi)
          .filter((place) => place > at)
          .reverse()
          .map((place) => insert(place, wanted)),
      ]
    : [
        replace(span),
        ...places(/(?<=\b(?:if|while|for|print\w*|log|range|input))\b(?! *\()/g).map((place) =>
          insert(place, wanted),
        ),
      ];
  // Each half of a test has its brackets, and the one that should open the whole is missing.
  const ofTest =
    isOpening || source.grammar.isIndented ? [] : places(/(?<=\b(?:if|while) *)\([^()]*\) *(?:&&|\|\|)/g);
  return [
    ...ofTest.map((place) =>
      found({ from: place, to: place }, insert(place, wanted), { got, wanted, form: "test" }),
    ),
    ...changes.slice(0, MOST_SHAPES).map((edit) => found(span, edit, { got, wanted })),
  ];
}

export const BRACKETS: Slips = {
  "unclosed-bracket": {
    showsFix: true,
    find: (source) => bracketFindings(source, true),
  },
  "unopened-bracket": {
    showsFix: true,
    find: (source) => bracketFindings(source, false),
  },
};
