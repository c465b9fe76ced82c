/** How far a run gets before it goes wrong. */

import { differingIn } from "../mark/differences.ts";
import type { Judgement, Outcome, Trial } from "../mark/judging.ts";
import type { Reading } from "../run/reading/answers.ts";
import { habitualLabels } from "../run/reading/observations.ts";
import { IN_SYMBOLS } from "../run/reading/replies.ts";
import type { Goal, Style } from "../tasks/exercise.ts";
import { wantedBy } from "../tasks/exercise.ts";

/** One of a count's answers, or the place where one is missing. */
export interface Spot {
  readonly reading: Reading;
  readonly index: number;
}

export function firstWrongIn({ reading, symbols, fault, probe }: Trial, style: Style): Spot | undefined {
  if (probe.isRefused || fault?.kind === "other-limit") return undefined;
  const [index] = differingIn(reading, style, style.freeLayout ? habitualLabels([reading]) : undefined);
  if (index !== undefined) return { reading, index };
  if (fault?.kind === "separator") return { reading, index: fault.index };
  const [inSymbols] = symbols ? differingIn(symbols, IN_SYMBOLS) : [];
  return symbols && inSymbols !== undefined ? { reading: symbols, index: inSymbols } : undefined;
}

/** Each trial is worth 1 if it passes. Otherwise it is worth less, by how late it goes wrong and how much is right. */
export function progressIn(trials: readonly Trial[], style: Style): number {
  return trials.reduce((sum, trial) => sum + progressOf(trial, style), 0);
}

function progressOf(trial: Trial, style: Style): number {
  const { fault, reading, symbols, run } = trial;
  if (!fault) return 1;
  const counts = symbols ? [reading, symbols] : [reading];
  const wanted = Math.max(1, wantedBy(reading.expected));
  const spot = firstWrongIn(trial, style);
  const lead = spot
    ? counts.indexOf(spot.reading) * wanted + Math.min(spot.index, wanted)
    : counts.length * wanted;
  const right = counts.flatMap(({ answers, expected: { from, to } }) =>
    answers.slice(0, wanted).filter(({ isRight, number }) => isRight && number >= from && number <= to),
  );
  const isWhole = !run.ending && counts.every(({ answers }) => answers.length === wanted);
  return (
    (0.4 * (lead + right.length)) / (counts.length * wanted) + (run.ending ? 0 : 0.05) + (isWhole ? 0.05 : 0)
  );
}

export type Unmet = Extract<Outcome, { state: "unmet" }>;

export const unmetIn = ({ outcomes }: Pick<Judgement, "outcomes">): Unmet[] =>
  outcomes.filter((outcome) => outcome.state === "unmet");

/** What an edit does for a program's goals. */
export interface Gain {
  readonly mended: readonly Unmet[];
  /** The place of the first of those, among all that were unmet. */
  readonly place: number;
  /** How many that weren't shown are now met. */
  readonly shown: number;
  /** How many more are now seen to be unmet. */
  readonly bared: number;
  readonly met: ReadonlySet<Goal>;
}

/** The goals that were unmet and are now met, each with the witness that it had. */
export function metBy(before: Pick<Judgement, "outcomes">, after: Pick<Judgement, "outcomes">): Unmet[] {
  return unmetIn(before).filter(({ goal }) =>
    after.outcomes.some((now) => now.goal === goal && now.state === "met"),
  );
}

export function losesNone(before: Pick<Judgement, "outcomes">, after: Pick<Judgement, "outcomes">): boolean {
  const isMet = (goal: Goal): boolean =>
    after.outcomes.some((now) => now.goal === goal && now.state === "met");
  return before.outcomes.every(({ goal, state }) => state !== "met" || isMet(goal));
}

/** Gives nothing unless a further goal is met and none is lost. To end well by doing nothing is no gain. */
export function gainedBy(
  before: Pick<Judgement, "outcomes">,
  after: Pick<Judgement, "outcomes">,
): Gain | undefined {
  const met = new Set(after.outcomes.filter(({ state }) => state === "met").map(({ goal }) => goal));
  if (!losesNone(before, after)) return undefined;
  const mended = metBy(before, after);
  const shown = before.outcomes.filter(
    ({ goal, state }) => state === "not-shown" && met.has(goal) && /^(range|answers)$/.test(goal.criterion),
  ).length;
  const bared = unmetIn(after).length - unmetIn(before).length + mended.length;
  const isOfSubstance = shown > 1 || mended.some(({ goal }) => goal.criterion !== "runs");
  // Two answers that are run together count as one, and are no nearer to right.
  const isOnlyJoined = bared > 0 && mended.every(({ goal }) => goal.kind === "each");
  return mended[0] && isOfSubstance && !isOnlyJoined
    ? { mended, place: unmetIn(before).indexOf(mended[0]), shown, bared, met }
    : undefined;
}
