/** The goals in order, as learners see them. */

import { groupsOf } from "../../base/groups.ts";
import type { Exercise, Probe, StepId } from "../tasks/exercise.ts";
import type { Outcome } from "./judging.ts";
import type { Marking } from "./mark.ts";

export interface Rung {
  readonly step: StepId;
  readonly isDone: boolean;
}

/** A step is done when all of its goals are met, and the last one when all the others are too. */
export function ladderOf({ outcomes, passed }: Marking): Rung[] {
  return [...groupsOf(outcomes, ({ goal }) => goal.step)].map(([step, own]) => ({
    step,
    isDone: step === "pass" ? passed : own.every(({ state }) => state === "met"),
  }));
}

/** The goal to work on: the first that is unmet or, failing that, the first that hasn't been shown. */
export function nextOutcome({ outcomes }: Pick<Marking, "outcomes">): Outcome | undefined {
  return (
    outcomes.find(({ state }) => state === "unmet") ?? outcomes.find(({ state }) => state === "not-shown")
  );
}

/** The probe that would show most next, of those that haven't been run. */
export function probeToRunNext({ outcomes, trials }: Marking, { probes }: Exercise): Probe | undefined {
  const unrun = probes.filter((probe) => !probe.note && !trials.some((trial) => trial.probe === probe));
  const wanted = outcomes
    .filter(({ state }) => state === "not-shown")
    .map(({ goal }) => ("example" in goal ? goal.example?.probe : "probe" in goal ? goal.probe : undefined));
  return wanted.length === 0
    ? undefined
    : (wanted.find((probe) => probe && unrun.includes(probe)) ?? unrun[0]);
}
