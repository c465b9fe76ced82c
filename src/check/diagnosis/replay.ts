/** Finds the variation of the model solution that prints what a program printed, spacing and capitals aside. */
import { rulesSaidFor } from "../../rules/answer.ts";
import { SYMBOLS } from "../../rules/grid.ts";
import { presets } from "../../rules/presets.ts";
import { type RuleSet, wordsOf } from "../../rules/rule-set.ts";
import {
  type Facts,
  type Piece,
  piecesFor,
  type Solution,
  type Variation,
  withFinishes,
  wordVariations,
} from "./variations.ts";

/** How each piece is written, in lower case. A word for both may have two parts, and a number is its digits. */
export type Spelling = Record<Exclude<Piece, "number">, string[]> & { readonly number?: string[] };

/** One run's answers, and the limit or the single number that it was given. */
interface Sample {
  readonly text: string;
  readonly number: number;
  readonly isSingle: boolean;
}

/** One part of a word, or a number, as it was found in the text. */
export interface Found {
  readonly number: number;
  /** The white space before it. */
  readonly gap: string;
  readonly startsAnswer: boolean;
  /** It is the second part of the word for both. */
  readonly endsBoth: boolean;
}

export interface Replay extends Variation {
  /** For each sample: its parts, and the last number that it counted. */
  readonly traces: { readonly found: Found[]; readonly last: number }[];
}

/** A count has shown all that it does by here. Beyond it, where a count ends is a matter of its own. */
const FULL_PATTERN = 16;
const ENOUGH_PARTS = 7;

export function inWords(ruleSet: RuleSet): Spelling {
  const [first = "", second = ""] = wordsOf(ruleSet).map((word) => word.toLowerCase());
  return { first: [first], second: [second], both: [first, second], nothing: ["none"] };
}

export const inSymbols: Spelling = {
  first: [SYMBOLS.first],
  second: [SYMBOLS.second],
  both: [SYMBOLS.both],
  number: [SYMBOLS.neither],
  nothing: ["none"],
};

function spell(piece: Piece, number: number, { reversesBoth }: Solution, spelling: Spelling): string[] {
  const parts = spelling[piece] ?? [String(number)];
  return piece === "both" && reversesBoth ? parts.toReversed() : parts;
}

export function replay(samples: Sample[], spelling: Spelling): Replay | undefined {
  const plain = samples.map((sample) => ({
    ...sample,
    text: sample.text.toLowerCase().replace(/undefined|null/g, "none"),
  }));
  // Enough changes can imitate a program that always prints the same, but they wouldn't be its mistakes.
  const lines = plain.flatMap(({ text }) => text.split("\n"));
  const asked = plain.reduce((sum, { number, isSingle }) => sum + (isSingle ? 1 : number), 0);
  if (lines.length >= asked - plain.length && new Set(lines).size === 1) return undefined;
  for (const variation of withFinishes(withSameWords(plain, spelling))) {
    const traces: Replay["traces"] = [];
    for (const sample of plain) {
      const trace = follow(sample, variation.solution, spelling);
      if (!trace) break;
      traces.push(trace);
    }
    if (traces.length === plain.length) return { ...variation, traces };
  }
  return undefined;
}

/** For each spelling and set of numbers: every variation, with the words that it starts by printing. */
const indexes = new Map<string, { variation: Variation; words: string }[]>();

/** Narrows thousands of variations to a few, by the words alone. A class shares the work of listing them. */
function withSameWords(samples: Sample[], spelling: Spelling): Variation[] {
  const onlyWords = (text: string): string => text.replace(/none|[\d\s.]/g, "");
  const singles = samples.filter(({ isSingle }) => isSingle).map(({ number }) => number);

  function wordsOfVariation({ solution }: Variation): string {
    let words = "";
    for (let index = 0; index < (singles.length || FULL_PATTERN - solution.start); index++) {
      const facts = factsOf(singles[index] ?? solution.start + index);
      for (const piece of piecesFor(solution, facts))
        if (piece !== "number") words += spell(piece, facts.number, solution, spelling).join("");
    }
    return words;
  }

  const key = `${spelling.both} ${singles}`;
  const index =
    indexes.get(key) ??
    wordVariations().map((variation) => ({ variation, words: wordsOfVariation(variation) }));
  indexes.set(key, index);
  const printed = onlyWords(samples.map(({ text }) => text).join(""));
  return index.filter(({ words }) => printed.startsWith(words)).map(({ variation }) => variation);
}

function follow(
  { text, number: limit, isSingle }: Sample,
  solution: Solution,
  spelling: Spelling,
): Replay["traces"][number] | undefined {
  const found: Found[] = [];
  let position = 0;

  // A "none" is a stray to be passed over, unless this solution prints one for each number.
  const skipsNone = !piecesFor(solution, factsOf(1)).includes("nothing");

  function skipGap(): string {
    const start = position;
    while (true) {
      if (text[position] === " " || text[position] === "\n") position++;
      else if (skipsNone && text.startsWith("none", position)) position += "none".length;
      else return text.slice(start, position);
    }
  }

  function isAtEnd(): boolean {
    const start = position;
    skipGap();
    const isEnd = position === text.length;
    position = start;
    return isEnd;
  }

  let number = isSingle ? limit : solution.start;
  const farthest = isSingle ? limit : 2 * limit;
  for (; number <= farthest; number++) {
    const facts = factsOf(number);
    const pieces = piecesFor(solution, facts);
    if (!isSingle && pieces.length > 0 && isAtEnd()) break;
    const before = found.length;
    for (const piece of pieces) {
      for (const [index, part] of spell(piece, facts.number, solution, spelling).entries()) {
        const gap = skipGap();
        if (!text.startsWith(part, position)) return undefined;
        position += part.length;
        found.push({ number, gap, startsAnswer: found.length === before, endsBoth: index === 1 });
      }
    }
  }
  // A count that runs on and on needn't be followed to its end.
  const fits = isSingle
    ? isAtEnd()
    : found.length > limit * 1.5 || (isAtEnd() && found.length >= ENOUGH_PARTS && number > FULL_PATTERN);
  return fits ? { found, last: number - 1 } : undefined;
}

const knownFacts = new Map<number, Facts>();

/** All four exercises test for the classic rules' multiples. */
export function factsOf(number: number): Facts {
  let facts = knownFacts.get(number);
  if (!facts) {
    const said = rulesSaidFor(BigInt(number), presets.classic);
    const [byFirst = false, bySecond = false] = presets.classic.rules.map((rule) => said.includes(rule));
    facts = { number, byFirst, bySecond };
    knownFacts.set(number, facts);
  }
  return facts;
}
