/** A program's verdict and criteria. They come from its own runs and the expected answers, and from nothing else. */

import { present } from "../../base/groups.ts";
import { isColoured } from "../run/reading/observed.ts";
import type { Run, Runner } from "../run/run.ts";
import { neverStarted } from "../run/run.ts";
import type { Criterion, Exercise, Probe } from "../tasks/exercise.ts";
import { APART_FROM_ANSWERS, ignoresInput, showsARule, showsNothing } from "./accidents.ts";
import { assignedMarker } from "./assigned-marking.ts";
import { bizzbuzzMarker } from "./bizzbuzz-marking.ts";
import type { Fault } from "./faults.ts";
import { strictFault } from "./judging.ts";
import { labMarker } from "./lab-marking.ts";
import type { Marker, Trial } from "./trial.ts";
import { runTrials } from "./trials.ts";

export interface Marking {
  /** The time for one probe. */
  readonly seconds: number;
  readonly strict?: boolean | undefined;
  /** It is known to want no input but the task's, so none is tried. */
  readonly takesNoMore?: boolean;
  /** It is judged on the task's input alone, whatever it asks for. */
  readonly triesNoMore?: boolean;
}

export interface Marked {
  readonly passed: boolean;
  /** One for each probe that was run. */
  readonly trials: readonly Trial[];
  /** One for each probe that counts. */
  readonly outcomes: readonly Outcome[];
  readonly missed: readonly Criterion[];
  readonly notes: readonly Note[];
  /** It was judged on more input than the task gives, as it wouldn't do without. */
  readonly needsMoreInput: boolean;
}

export interface Outcome {
  readonly probe: Probe;
  readonly run: Run | undefined;
  readonly fault: Fault | undefined;
  /** The share of this probe's mark that it earns. */
  readonly credit: number;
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
  | { readonly kind: "enter" | "colours" | "unlikeModel" | "accident" };

export const MARKERS: Record<Exercise["kind"], Marker> = {
  assigned: assignedMarker,
  lab: labMarker,
  bizzbuzz: bizzbuzzMarker,
};

const WANTS_INPUT: Fault = { kind: "ending", ending: { kind: "out-of-input" } };

export async function mark(
  exercise: Exercise,
  runner: Runner,
  { seconds, strict, takesNoMore, triesNoMore }: Marking,
): Promise<Marked> {
  const { judge, missed } = MARKERS[exercise.kind];
  const { trials, needs } = await runTrials({
    exercise,
    runner,
    judge: (observed) => judge(observed, exercise),
    milliseconds: seconds * 1000,
    takesNoMore,
    triesNoMore,
  });
  const needsMoreInput = needs === "more input";
  const unlikeModel = await Promise.all(
    trials.map(async ({ probe, run, fault }) =>
      fault || run.returned !== undefined
        ? undefined
        : strictFault(run.stdout, await exercise.model(probe), exercise.strictFrom),
    ),
  );
  const unstarted = trials.find(({ run }) => neverStarted(run));
  const all = exercise.probes.map((probe, index): Outcome => {
    const trial = trials[index];
    const fault = trial
      ? (trial.fault ?? (strict ? unlikeModel[index] : undefined))
      : (unstarted?.fault ?? { kind: "notRun" });
    return {
      probe,
      run: trial?.run,
      fault: needsMoreInput ? WANTS_INPUT : fault,
      credit: Number(!needsMoreInput && !fault),
    };
  });
  const outcomes = all.filter(({ probe }) => !probe.note);
  const marked = { trials, outcomes, needsMoreInput };
  const words = trials.find(({ probe, run }) => !probe.isRefused && run.farewell)?.run.farewell;
  const farewell = words !== undefined && { kind: "farewell" as const, words };

  if (outcomes.every(({ fault }) => !fault)) {
    const notes = present<Note>([
      ...all.map(
        ({ probe, fault }) =>
          fault && probe.note && { kind: "optional" as const, probe, reason: probe.note, fault },
      ),
      farewell,
      needs === "enter" && { kind: "enter" },
      trials.some(({ run }) => isColoured(run)) && { kind: "colours" },
      trials.some(({ probe }, index) => !probe.note && unlikeModel[index]) && { kind: "unlikeModel" },
    ]);
    return { ...marked, passed: true, missed: [], notes };
  }

  const required = trials.filter(({ probe }) => !probe.note);
  const found = present<Criterion>([
    ...(required.some(({ fault }) => fault) ? missed(required, exercise) : []),
    needsMoreInput && "runs",
    strict && unlikeModel.some(Boolean) && "format",
  ]);
  // A failure costs something, even one that no criterion accounts for.
  const cost: Criterion[] = found.length > 0 ? found : ["format"];
  const isEmpty = Boolean(unstarted) || showsNothing(required);
  const isFixed = ignoresInput(required);
  const lost = criteriaOf(exercise).filter(
    (id) => isEmpty || cost.includes(id) || (isFixed && !APART_FROM_ANSWERS.includes(id)),
  );
  const hasEarned = !isFixed && showsARule(required);
  const earned = outcomes.map((outcome) =>
    isEmpty || !(hasEarned || outcome.probe.isRefused) ? { ...outcome, credit: 0 } : outcome,
  );
  const notes = present<Note>([
    farewell,
    earned.some(({ fault, credit }) => !fault && !credit) && { kind: "accident" },
  ]);
  return { ...marked, outcomes: earned, passed: false, missed: lost, notes };
}

export function criteriaOf({ weights }: Exercise): Criterion[] {
  return Object.keys(weights) as Criterion[];
}
