/** What the goals' outcomes are worth. */

import { getsWord } from "../run/reading/expected.ts";
import type { Criterion, Exercise, Goal } from "../tasks/exercise.ts";
import type { Fault } from "./faults.ts";
import type { Outcome, Trial } from "./judging.ts";

export interface Earned {
  readonly id: Criterion;
  readonly weight: number;
  readonly passed: boolean;
}

/** A criterion is earned when all of its goals are met. With no outcomes, none is. */
export function criteriaOf({ weights }: Exercise, outcomes: readonly Outcome[]): Earned[] {
  return (Object.entries(weights) as [Criterion, number][]).map(([id, weight]) => {
    const own = outcomes.filter(({ goal }) => goal.criterion === id);
    return { id, weight, passed: own.length > 0 && own.every(({ state }) => state === "met") };
  });
}

export function isUnmet(outcomes: readonly Outcome[], ...kinds: Goal["kind"][]): boolean {
  return outcomes.some(({ goal, state }) => state === "unmet" && kinds.includes(goal.kind));
}

/** The fault of a program that lacks a demanded construct, or its opening words. */
export function unmetDemand(outcomes: readonly Outcome[]): Fault | undefined {
  const unmet = outcomes.flatMap(({ goal, state }) =>
    goal.kind === "uses" && state === "unmet" ? [goal.construct] : [],
  );
  if (unmet.length > 0) return { kind: "unmet", unmet };
  return isUnmet(outcomes, "introduces") ? { kind: "noOpening" } : undefined;
}

/** The share of its mark that each test earns: none for a pass by accident, and half where a demand is unmet. */
export function creditsFor(
  tests: readonly Pick<Trial, "probe" | "fault">[],
  outcomes: readonly Outcome[],
  trials: readonly Trial[],
): number[] {
  const worth = unmetDemand(outcomes) ? 0.5 : 1;
  if (tests.every(({ fault }) => !fault)) return tests.map(() => worth);
  if (isUnmet(outcomes, "reads", "varies")) return tests.map(() => 0);
  // Until it has one word right, a test that it passes is one that needs none.
  const hasWordRight = trials.some(
    ({ probe, reading: { answers, expected } }) =>
      !probe.note && answers.some(({ isRight, number }) => isRight && getsWord(number, expected)),
  );
  const isEarned = hasWordRight && !isUnmet(outcomes, "follows", "computes");
  return tests.map(({ probe, fault }) => (!fault && (isEarned || probe.isRefused) ? worth : 0));
}

/** To two places, so that only a pass scores 1. */
const roundedDown = (part: number, whole: number): number => Math.floor((100 * part) / whole) / 100;

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export function meanOf(credits: readonly number[]): number {
  return roundedDown(sumOf(credits), credits.length);
}

export function shareOf(criteria: readonly Earned[]): number {
  const weightOf = (some: readonly Earned[]): number => sumOf(some.map(({ weight }) => weight));
  return roundedDown(weightOf(criteria.filter(({ passed }) => passed)), weightOf(criteria));
}

/** Out of 100 they are whole: a decimal point would be misread where the comma marks decimals. */
export function pointsFor(score: number, outOf: number): number {
  return Math.round(score * outOf * 100) / 100;
}

/** Each criterion's full points. */
export function pointsOf(criterion: Earned, criteria: readonly Earned[], outOf: number): number {
  return pointsFor(criterion.weight / sumOf(criteria.map(({ weight }) => weight)), outOf);
}
