/** The model solution's if, else if chain as data, and the small changes that learners make to it. */
import type { MistakeId } from "./mistakes.ts";

/** What a test sees: the number, and what the rules say of it. */
export interface Facts {
  readonly number: number;
  readonly byFirst: boolean;
  readonly bySecond: boolean;
}

type Branch = "first" | "second" | "both";
export type Piece = Branch | "number" | "nothing";
type Test = (facts: Facts) => boolean;

export interface Solution {
  /** The tests of the two single branches, then the two halves of the test for both. */
  readonly tests: readonly [Test, Test, Test, Test];
  readonly join: (left: boolean, right: boolean) => boolean;
  /** Which branches print, of the single ones that pass and the one for both if it does. */
  readonly chain: (singles: Branch[], both: Branch[]) => Branch[];
  readonly swapsWords: boolean;
  /** Everything printed for a number, given its words. */
  readonly finish: (words: Branch[], facts: Facts) => Piece[];
  readonly start: 0 | 1;
  readonly printsZero: boolean;
  readonly testsSecondFirst: boolean;
  readonly reversesBoth: boolean;
}

export interface Variation {
  readonly solution: Solution;
  readonly ids: MistakeId[];
}

const first: Test = ({ byFirst }) => byFirst;
const second: Test = ({ bySecond }) => bySecond;
const notFirst: Test = ({ byFirst }) => !byFirst;
const notSecond: Test = ({ bySecond }) => !bySecond;
const notBoth: Test = ({ byFirst, bySecond }) => !(byFirst && bySecond);
/** `n / d == 0` in whole numbers. With fractions it holds only for 0. */
const below =
  (divisor: number): Test =>
  ({ number }) =>
    number < divisor;

const RIGHT: Solution = {
  tests: [first, second, first, second],
  join: (left, right) => left && right,
  chain: (singles, both) => (both.length > 0 ? both : singles.slice(0, 1)),
  swapsWords: false,
  finish: (words) => (words.length > 0 ? words : ["number"]),
  start: 1,
  printsZero: false,
  testsSecondFirst: false,
  reversesBoth: false,
};

/** Choices that are no mistake of ours to name, but that change what a mistake prints. */
const STYLES: Partial<Solution>[] = [
  {},
  { testsSecondFirst: true },
  { reversesBoth: true },
  { testsSecondFirst: true, reversesBoth: true },
];

/** The number too, for some kinds of multiple: a bit each for the first alone, the second alone, and both. */
function withNumber(kinds: number, comesFirst: boolean): Partial<Solution> {
  return {
    finish(words, { byFirst, bySecond }) {
      if (words.length === 0) return ["number"];
      if (!(kinds & (byFirst && bySecond ? 4 : byFirst ? 1 : 2))) return words;
      return comesFirst ? ["number", ...words] : [...words, "number"];
    },
  };
}

const withTests = (...all: Solution["tests"][]): Partial<Solution>[] => all.map((tests) => ({ tests }));

/** Each mistake in counting, and the forms that it takes. Where two print the same, the earlier is named. */
const CHANGES: [MistakeId, Partial<Solution>[]][] = [
  ["starts-at-zero", [{ start: 0 }, { start: 0, printsZero: true }]],
  ["fifteen-last", [{ chain: (singles, both) => [...singles, ...both].slice(0, 1) }]],
  ["prints-none", [{ finish: (words) => (words.length > 0 ? words : ["nothing"]) }]],
  ["numbers-missing", [{ finish: (words) => words }]],
  [
    "separate-ifs",
    [
      { chain: (singles) => singles },
      { chain: (singles, both) => [...both, ...singles] },
      { chain: (singles, both) => [...singles, ...both] },
      { chain: (singles, both) => [...both, ...singles.slice(0, 1)] },
      { chain: (singles, both) => [...singles.slice(0, 1), ...both] },
    ],
  ],
  [
    "number-and-word",
    [
      ...[7, 1, 2, 3, 4, 5, 6].flatMap((kinds) => [withNumber(kinds, false), withNumber(kinds, true)]),
      { finish: (words) => ["number", ...(words.length > 0 ? words : (["number"] as const))] },
      { finish: (words) => [...(words.length > 0 ? words : (["number"] as const)), "number"] },
    ],
  ],
  ["words-swapped", [{ swapsWords: true }]],
  ["or-for-and", [{ join: (left, right) => left || right }]],
  [
    "missing-comparison",
    withTests(
      [first, second, notFirst, second],
      [first, second, first, notSecond],
      [first, second, notFirst, notSecond],
      [first, second, notBoth, notBoth],
      [notFirst, second, first, second],
      [first, notSecond, first, second],
      [notFirst, second, notFirst, second],
      [first, notSecond, first, notSecond],
      [notFirst, notSecond, first, second],
      [notFirst, notSecond, notFirst, second],
      [notFirst, notSecond, notFirst, notSecond],
      [notFirst, notSecond, notBoth, notBoth],
    ),
  ],
  [
    "division",
    withTests(
      [below(1), below(1), below(1), below(1)],
      [below(3), below(5), below(3), below(5)],
      [below(3), below(5), below(15), below(15)],
      [below(3), below(5), first, second],
      [below(3), second, first, second],
      [first, below(5), first, second],
      [below(3), second, below(3), second],
      [first, below(5), first, below(5)],
      [first, second, below(3), below(5)],
      [first, second, below(15), below(15)],
    ),
  ],
];

const changesFinish = ([, forms]: (typeof CHANGES)[number]): boolean => forms.some(({ finish }) => finish);

/** More than three at once is believed only if one is the start, which the first line shows beyond doubt. */
function isBelievable({ solution, ids }: Variation): boolean {
  return ids.length <= (solution.start === 0 ? 4 : 3);
}

/** Every combination of the changes that decide which words are printed, the fewest mistakes first. */
export function wordVariations(): Variation[] {
  let combinations: { change: Partial<Solution>; ids: MistakeId[] }[] = [{ change: {}, ids: [] }];
  for (const [id, forms] of CHANGES.filter((entry) => !changesFinish(entry))) {
    const larger = combinations.flatMap(({ change, ids }) =>
      forms
        .filter((form) => Object.keys(form).every((key) => !(key in change)))
        .map((form) => ({ change: { ...change, ...form }, ids: [...ids, id] })),
    );
    combinations = combinations.concat(larger);
  }
  return combinations
    .sort((one, other) => one.ids.length - other.ids.length)
    .flatMap(({ change, ids }) =>
      STYLES.map((style) => ({ solution: { ...RIGHT, ...style, ...change }, ids })),
    )
    .filter(isBelievable);
}

/** Each of them as it is, and with each change to how numbers are printed. Again the fewest mistakes first. */
export function* withFinishes(variations: Variation[]): Generator<Variation, void> {
  for (const size of new Set(variations.map(({ ids }) => ids.length))) {
    const ofSize = variations.filter(({ ids }) => ids.length === size);
    yield* ofSize;
    for (const [id, forms] of CHANGES.filter(changesFinish)) {
      for (const { solution, ids } of ofSize) {
        const finished = forms.map((form) => ({ solution: { ...solution, ...form }, ids: [...ids, id] }));
        yield* finished.filter(isBelievable);
      }
    }
  }
}

/** What a solution prints for one number. */
export function piecesFor(solution: Solution, facts: Facts): Piece[] {
  if (facts.number === 0 && solution.printsZero) return ["number"];
  const [testFirst, testSecond, left, right] = solution.tests;
  const singles: Branch[] = [];
  if (testFirst(facts)) singles.push(solution.swapsWords ? "second" : "first");
  if (testSecond(facts)) singles.push(solution.swapsWords ? "first" : "second");
  if (solution.testsSecondFirst) singles.reverse();
  const both: Branch[] = solution.join(left(facts), right(facts)) ? ["both"] : [];
  return solution.finish(solution.chain(singles, both), facts);
}
