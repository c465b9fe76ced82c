/** Which number each answer is for. It goes by what was printed, and says nothing where that can't tell. */

import type { Answer, Reading } from "../run/reading/answers.ts";
import type { Expected } from "../run/reading/expected.ts";
import { getsWord } from "../run/reading/expected.ts";
import type { Followed } from "../run/reading/follow.ts";
import { follow, saidIn } from "../run/reading/follow.ts";
import { answersOf, LONGEST_SAMPLE, usualGap } from "../run/reading/observations.ts";
import { gist, unquoted } from "../run/reading/tokens.ts";
import type { Style } from "../tasks/exercise.ts";
import { numbersIn, wantedBy } from "../tasks/exercise.ts";

export interface LinedUp {
  /** The answers whose numbers are known. */
  readonly placed: readonly Placed[];
  /** Those are all of them. */
  readonly isWhole: boolean;
  /** The numbers of its first answer and its last. */
  readonly first?: bigint | undefined;
  readonly last?: bigint | undefined;
  /** Its answers are right letter by letter, but one has been printed as several. */
  readonly isSplit?: boolean;
  /** Some number has more answers than one, or none. */
  readonly isUneven?: boolean;
}

export interface Placed {
  readonly number: bigint;
  /** Missing where the answers are right letter by letter, and may have run together. */
  readonly answer?: Answer;
}

/** A printed number, and the answers that come after it and before the next. */
interface Stretch {
  readonly anchor: Answer;
  readonly words: Answer[];
}

/** `labels` are those that are the program's habit. */
export function lineUp(reading: Reading, style: Style, labels: ReadonlySet<string>): LinedUp {
  const { expected } = reading;
  const answers = answersOf(reading);
  const followed = followedIn(reading, labels);
  if (followed) {
    const { first, last, inside } = followed;
    const placed = numbersIn({ from: first, to: last }).map((number) => ({ number }));
    return {
      placed,
      isWhole: true,
      first,
      last,
      isSplit: [...inside].some((gap) => separates(gap, reading, style)),
    };
  }
  if (expected.isSingle) {
    const [answer, other] = answers.length > 0 ? answers : reading.answers;
    const isOne = answer !== undefined && !other;
    return { placed: isOne ? [{ number: expected.to, answer }] : [], isWhole: isOne, isUneven: !isOne };
  }
  // A None may stand between two answers, or in the place of one.
  return (
    inStep(answers, expected) ?? inStep(reading.answers, expected) ?? byPrintedNumbers(answers, expected)
  );
}

function followedIn(reading: Reading, labels: ReadonlySet<string>): Followed | undefined {
  const { expected } = reading;
  const said = saidIn(reading, labels);
  const starts = expected.isSingle
    ? [expected.to]
    : new Set([expected.from, answersOf(reading)[0]?.number ?? 0n, 0n]);
  for (const first of starts) {
    const followed = follow(said, first, (number) => [expected.gistFor(number)]);
    if (followed && (!expected.isSingle || followed.last === expected.to)) return followed;
  }
  return undefined;
}

/** Where spaces part answers and may also join words, one between two words shows nothing. */
function separates(gap: string, reading: Reading, { freeLayout }: Style): boolean {
  const mayJoin = gap === " " && (reading.expected.joiner !== "" || freeLayout);
  return gap.includes("\n") || (unquoted(gap) === usualGap(reading) && !mayJoin);
}

/** One answer for one number after another, upwards or downwards. */
function inStep(answers: readonly Answer[], expected: Expected): LinedUp | undefined {
  const anchors = [...answers.entries()].filter(([, { isNumbered }]) => isNumbered);
  const [one, other] = anchors;
  const step = one && other && other[1].number < one[1].number ? -1n : 1n;
  const first = one ? one[1].number - step * BigInt(one[0]) : expected.from;
  const placed = answers.map((answer, index) => ({ number: first + step * BigInt(index), answer }));
  const lined = { placed, isWhole: true, first, last: placed.at(-1)?.number };
  if (one)
    return anchors.every(([index, { number }]) => placed[index]?.number === number) ? lined : undefined;

  // With no number to go by, the words must stand just where the task has them.
  if (answers.length !== wantedBy(expected)) return undefined;
  const hasWordsInPlace = placed.every(({ number, answer }) =>
    getsWord(number, expected) ? gist(answer.tokens) === expected.gistFor(number) : answer.kind !== "word",
  );
  if (hasWordsInPlace && placed.some(({ number }) => getsWord(number, expected))) return lined;
  // Where the task prints no numbers, an answer's place is all that it has. That doesn't show where the count began.
  return placed.every(({ number }) => getsWord(number, expected)) ? { placed, isWhole: true } : undefined;
}

/** The words between two printed numbers are for the numbers between those, if there is one for each. */
function byPrintedNumbers(answers: readonly Answer[], expected: Expected): LinedUp {
  const opening: Answer[] = [];
  const stretches: Stretch[] = [];
  for (const answer of answers) {
    if (answer.isNumbered) stretches.push({ anchor: answer, words: [] });
    else (stretches.at(-1)?.words ?? opening).push(answer);
  }
  const [head] = stretches;
  if (!head) return { placed: [], isWhole: false, isUneven: true };

  const placed: Placed[] = [];
  let isWhole = opening.length === 0;
  let leavesGaps = false;
  for (const [index, { anchor, words }] of stretches.entries()) {
    const room = Number((stretches[index + 1]?.anchor.number ?? expected.to + 1n) - anchor.number) - 1;
    placed.push({ number: anchor.number, answer: anchor });
    if (words.length === room)
      placed.push(...words.map((answer, at) => ({ number: anchor.number + BigInt(at + 1), answer })));
    // Several answers in the room for one are all for that number, and leave the others in no doubt.
    else if (room !== 1 || words.length === 0) isWhole = false;
    leavesGaps ||= words.length < room && index < stretches.length - 1;
  }
  // Where it leaves numbers out, it may have left out the first.
  const mayHaveSkipped = leavesGaps && head.anchor.number > expected.from;
  const first = mayHaveSkipped ? undefined : firstOf(opening, head.anchor.number, expected);
  return { placed, isWhole, isUneven: true, first, last: lastOf(stretches, leavesGaps, expected) };
}

const gistOf = (answers: readonly Answer[]): string => answers.map(({ tokens }) => gist(tokens)).join("");

function firstOf(
  opening: readonly Answer[],
  firstPrinted: bigint,
  { gistFor }: Expected,
): bigint | undefined {
  if (opening.length === 0) return firstPrinted;
  const before = firstPrinted - 1n;
  return opening.every(({ tokens }) => gistFor(before).includes(gist(tokens))) ? before : undefined;
}

function lastOf(stretches: readonly Stretch[], leavesGaps: boolean, expected: Expected): bigint | undefined {
  const { anchor, words } = stretches.at(-1) as Stretch;
  const left = expected.to - anchor.number;
  if (words.length === 0 && (left <= 0n || !leavesGaps)) return anchor.number;

  // It ends just as it went through the same words earlier on.
  const kindsFrom = (from: bigint): string =>
    numbersIn({ from, to: from + left })
      .map((number) => (getsWord(number, expected) ? expected.gistFor(number) : ""))
      .join();
  const isNear = left >= 0n && left <= LONGEST_SAMPLE;
  const isAsBefore = (earlier: Stretch, index: number): boolean =>
    stretches[index + 1]?.anchor.number === earlier.anchor.number + left + 1n &&
    gistOf(earlier.words) === gistOf(words) &&
    kindsFrom(earlier.anchor.number) === kindsFrom(anchor.number);
  if (isNear && words.length > 0 && stretches.some(isAsBefore)) return expected.to;

  const followed = follow({ text: gistOf(words), gaps: new Map() }, anchor.number + 1n, (number) => [
    expected.gistFor(number),
  ]);
  return followed?.last;
}
