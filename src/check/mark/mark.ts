/** The second stage. The verdict, the criteria, the ladder and the score are all read from the goals' outcomes. */

import { present } from "../../base/groups.ts";
import { isColoured } from "../run/reading/observed.ts";
import type { Run } from "../run/run.ts";
import { isBeyondUs, neverStarted } from "../run/run.ts";
import type { Runs } from "../run/runs.ts";
import type { Exercise, Probe } from "../tasks/exercise.ts";
import { comparisonFor } from "./comparison.ts";
import type { Comparison, Fault } from "./faults.ts";
import type { Judgement, Outcome, Trial } from "./judging.ts";
import { judge, unlikeModel } from "./judging.ts";
import type { Earned } from "./score.ts";
import { creditsFor, criteriaOf, isUnmet, meanOf, shareOf, unmetDemand } from "./score.ts";

export interface MarkingOptions {
  readonly strict?: boolean | undefined;
  readonly partMarks?: boolean | undefined;
}

export interface Marking extends Judgement {
  readonly passed: boolean;
  /** It couldn't be run here, or all its answers are typed out. Its score is then no mark. */
  readonly needsALook: boolean;
  /** From 0 to 1. */
  readonly score: number;
  /** One for each probe that counts, and one for each of the teacher's own cases. */
  readonly tests: readonly Test[];
  readonly criteria: readonly Earned[];
  readonly notes: readonly Note[];
  /** It was judged on more input than the task gives, as it wouldn't do without. */
  readonly needsMoreInput: boolean;
}

export interface Test {
  readonly probe: Probe;
  readonly run: Run | undefined;
  readonly fault: Fault | undefined;
  readonly comparison?: Comparison | undefined;
}

/** A remark that costs nothing. */
export type Note =
  | {
      readonly kind: "optional";
      readonly probe: Probe;
      readonly reason: "zero" | "huge";
      readonly fault: Fault;
    }
  | { readonly kind: "supplied"; readonly name: string }
  | { readonly kind: "farewell"; readonly words: string }
  | { readonly kind: "enter" | "colours" | "unlikeModel" | "accident" | "typedOut" };

export function mark(
  exercise: Exercise,
  runs: Runs,
  { strict = false, partMarks }: MarkingOptions = {},
): Marking {
  const { outcomes, trials } = judge(exercise, runs, strict);
  const passed = outcomes.every(({ state }) => state === "met");
  const own = [
    ...probeTests(exercise, trials),
    ...caseTests(exercise, runs, outcomes, trials[0]?.fault),
  ].filter(({ run }) => run || !runs.isPasted);
  const criteria = criteriaOf(exercise, outcomes);
  const credits = creditsFor(own, outcomes, trials);

  // A demand on the whole program fails each test that would otherwise pass.
  const demand = unmetDemand(outcomes);
  const tests = own.map((test) => ({ ...test, fault: test.fault ?? demand }));
  const isTypedOut = isUnmet(outcomes, "computes");
  const isBeyondReach = trials.some(({ run, fault }) => fault && isBeyondUs(run));
  const isRightAsTyped = isTypedOut && own.every(({ fault }) => !fault);
  const notes = present<Note>([
    ...(passed ? notesOnPass(exercise, runs, trials) : []),
    ...notesOnAny(runs),
    !partMarks &&
      !isRightAsTyped &&
      own.some(({ fault }, index) => !fault && credits[index] === 0) && { kind: "accident" },
    isTypedOut && { kind: "typedOut" },
  ]);
  return {
    outcomes,
    trials,
    passed,
    needsALook: isBeyondReach || isRightAsTyped,
    score: partMarks ? shareOf(criteria) : meanOf(credits),
    tests,
    criteria,
    notes,
    needsMoreInput: runs.extraInput === "before",
  };
}

function probeTests({ probes, style }: Exercise, trials: readonly Trial[]): Test[] {
  const unstarted = trials.find(({ run }) => neverStarted(run));
  const tests = probes.map((probe): Test => {
    const trial = trials.find((each) => each.probe === probe);
    if (!trial) return { probe, run: undefined, fault: unstarted?.fault ?? { kind: "notRun" } };
    const { run, fault } = trial;
    return { probe, run, fault, comparison: fault && comparisonFor(fault, trial, style) };
  });
  return tests.filter(({ probe }) => !probe.note);
}

/** A case that wasn't run fails as the first probe did. */
function caseTests(
  { cases = [], probes }: Exercise,
  runs: Runs,
  outcomes: readonly Outcome[],
  firstFault: Fault | undefined,
): Test[] {
  return cases.map(({ input }, index) => {
    const outcome = outcomes.find(({ goal }) => goal.kind === "case" && goal.index === index);
    const run = runs.cases[index]?.run;
    const fault = outcome?.state === "unmet" ? outcome.fault : undefined;
    return { probe: { ...probes[0], input }, run, fault: run ? fault : (firstFault ?? { kind: "notRun" }) };
  });
}

function notesOnPass(exercise: Exercise, runs: Runs, trials: readonly Trial[]): (Note | false | undefined)[] {
  return [
    ...trials.map(
      ({ probe, fault }) =>
        fault && probe.note && ({ kind: "optional", probe, reason: probe.note, fault } as const),
    ),
    runs.extraInput === "after" && { kind: "enter" },
    trials.some(({ run }) => isColoured(run)) && { kind: "colours" },
    trials.some((trial) => !trial.probe.note && unlikeModel(trial, exercise, runs)) && {
      kind: "unlikeModel",
    },
  ];
}

function notesOnAny({ replies, source }: Runs): (Note | false)[] {
  const words = replies.find(({ probe, run }) => !probe.isRefused && run.farewell)?.run.farewell;
  return [
    words !== undefined && { kind: "farewell", words },
    source?.supplied !== undefined && { kind: "supplied", name: source.supplied },
  ];
}
