/** What a failing program gets right by accident earns nothing. */

import { getsWord, wantedBy } from "../run/reading/expected.ts";
import type { Criterion } from "../tasks/exercise.ts";
import type { Trial } from "./trial.ts";

/** These don't depend on the answers. */
export const APART_FROM_ANSWERS: readonly Criterion[] = ["runs", "validation", "exception"];

const saidIn = ({ reading }: Trial): string[] =>
  reading.answers.filter(({ kind }) => kind === "word" || kind === "number").map(({ said }) => said);

const areAlike = (trials: readonly Trial[], view: (trial: Trial) => unknown): boolean =>
  trials.length > 1 && new Set(trials.map((trial) => JSON.stringify(view(trial)))).size === 1;

/** It has no answers, or one answer for everything, or the same output whatever it is given. */
export function showsNothing(trials: readonly Trial[]): boolean {
  // A lone number in some text is no count.
  const counts = trials.filter(({ reading }) => reading.expected.isSingle || reading.answers.length > 1);
  const wanted = trials.reduce((sum, { reading }) => sum + wantedBy(reading.expected), 0);
  return (
    new Set(counts.flatMap(saidIn)).size < Math.min(2, wanted) ||
    areAlike(trials, ({ run }) => [run.stdout, run.returned])
  );
}

/** Its answers are the same for every input, though its other words may differ. */
export function ignoresInput(trials: readonly Trial[]): boolean {
  return areAlike(
    trials.filter(({ probe }) => !probe.isRefused),
    saidIn,
  );
}

/** Until it has one word right, a test that it passes is one that needs none. */
export function showsARule(trials: readonly Trial[]): boolean {
  return trials.some(({ reading: { answers, expected } }) =>
    answers.some(({ isRight, number }) => isRight && getsWord(number, expected)),
  );
}
