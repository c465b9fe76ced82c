/** The four criteria that every exercise has. Each is judged by itself, so a fault in one costs nothing in another. */

import { present } from "../../base/groups.ts";
import { larger } from "../../base/numbers.ts";
import type { Answer, Reading } from "../run/reading/answers.ts";
import { getsWord, numbersIn, wantedBy } from "../run/reading/expected.ts";
import { answersOf, habitualLabels, hasAnswers, hasNone, miscasedIn } from "../run/reading/observations.ts";
import type { Criterion, Style } from "../tasks/exercise.ts";
import { faultInGaps, isSpelledRight } from "./judging.ts";
import { countIn } from "./span.ts";
import type { Trial } from "./trial.ts";

export interface Counted extends Pick<Trial, "run" | "reading"> {
  /** Where a count with no numbers of its own may be taken to begin. */
  readonly start?: bigint | undefined;
}

/** What comes before a crash may only be a sample, unless there is more of it than this. */
const LONGEST_PREAMBLE = 10;

/** A plain number, each of two words, and both. */
const KINDS_TO_SHOW = 4;

export function missedIn(trials: readonly Counted[], style: Style): Criterion[] {
  const telling = tellingOf(trials);
  const labels = habitualLabels(telling.map(({ reading }) => reading));
  const counts = telling.map(({ reading, start }) => ({
    reading,
    ...countIn(reading, style, labels, start),
  }));
  const isWhole = trials[0]?.reading.expected.isSingle
    ? trials.every(({ reading }) => answersOf(reading).length === wantedBy(reading.expected))
    : trials.every(({ reading }) => hasAnswers(reading) || wantedBy(reading.expected) === 0) &&
      counts.every(
        ({ span, reading: { expected } }) => span?.first === expected.from && span.last === expected.to,
      );
  // What is right on one input alone may be so by accident.
  const isShown =
    telling.length >=
    Math.min(
      2,
      trials.filter(({ reading: { expected } }) => expected.isSingle || expected.to > expected.from).length,
    );
  return present<Criterion>([
    trials.some(({ run }) => run.ending) && "runs",
    !(isShown && isWhole) && "range",
    !(isShown && counts.every(({ hasRightAnswers }) => hasRightAnswers) && showsEveryKind(trials)) &&
      "answers",
    (!isShown || telling.some(({ reading }) => isUntidy(reading, style))) && "format",
  ]);
}

/** A crash before an answer isn't a missing answer, and a count of one shows nothing of a pattern. */
export function tellingOf<T extends Counted>(trials: readonly T[]): T[] {
  return trials.filter(({ run, reading: { answers, expected } }) =>
    expected.isSingle
      ? !run.ending || answers.some(({ isRight }) => isRight)
      : answers.length > (run.ending ? LONGEST_PREAMBLE : 0) &&
        (trials.length === 1 || expected.to > expected.from),
  );
}

/** "1, 2" is right as far as it goes, but shows nothing of the rules. */
function showsEveryKind(trials: readonly Counted[]): boolean {
  const [wanted, shown] = [new Set<string>(), new Set<string>()];
  for (const { answers, expected } of trials.map(({ reading }) => reading)) {
    const reached = answers.reduce((most, { number }) => larger(number, most), expected.from - 1n);
    for (const number of numbersIn(expected)) {
      const kind = getsWord(number, expected) ? expected.gistFor(number) : "";
      wanted.add(kind);
      if (number <= reached) shown.add(kind);
    }
  }
  return shown.size >= Math.min(wanted.size, KINDS_TO_SHOW);
}

function isUntidy(reading: Reading, style: Style): boolean {
  const isMisspelt = (answer: Answer): boolean =>
    answer.isRight &&
    (!isSpelledRight(answer, reading.expected, style) || (answer.label !== "" && !style.freeLayout));
  return (
    reading.answers.some(isMisspelt) ||
    (!style.freeCapitals && miscasedIn(reading) !== undefined) ||
    hasNone(reading) ||
    faultInGaps(reading, style) !== undefined
  );
}
