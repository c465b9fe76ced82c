/** A learner's source or a changed copy of it, and how that does. */

import type { Language } from "../languages/language.ts";
import type { Marking, MarkingOptions } from "../mark/mark.ts";
import { mark } from "../mark/mark.ts";
import { runProbes } from "../run/probing.ts";
import type { Run } from "../run/run.ts";
import { isStopped, neverStarted } from "../run/run.ts";
import type { SourceFile } from "../run/runnable.ts";
import type { Runs } from "../run/runs.ts";
import { parse } from "../source/parse.ts";
import type { FailingSource, Stage } from "../source/slip.ts";
import type { Source } from "../source/tree.ts";
import type { Exercise, Probe } from "../tasks/exercise.ts";
import { progressIn } from "./headway.ts";

export interface Version {
  readonly text: string;
  readonly marking: Marking;
  /** Every probe passes. What the task demands besides isn't tried on a copy. */
  readonly passes: boolean;
  readonly stage: Stage;
  readonly error: string;
  readonly errorLine: number | undefined;
  readonly progress: number;
}

/** Runs and marks a copy with this text, on all the probes or on these. */
export type TryCopy = (text: string, probes?: Exercise["probes"]) => Promise<Version>;

const SHORTEST_MILLISECONDS = 3000;

/** Only a loop that never ends needs a clock, so a copy's is short. */
export function timeForCopies({ trials }: Marking, seconds: number): number {
  const longest = Math.max(...trials.map(({ run }) => (isStopped(run) ? 0 : run.milliseconds)));
  return Math.min(1000 * seconds, Math.max(SHORTEST_MILLISECONDS, 3 * longest));
}

export function copyTrier(
  exercise: Exercise,
  file: SourceFile,
  { source, extraInput }: Runs,
  milliseconds: number,
  options: MarkingOptions,
): TryCopy {
  const required = exercise.probes.filter(({ note }) => !note) as [Probe];
  return async (text, probes = required) => {
    const tried = { ...exercise, probes };
    const replies = await runProbes(tried, await file.copy(text), milliseconds, {
      isSelfSufficient: !extraInput,
    });
    return versionOf(text, mark(tried, { ...replies, cases: [], source }, options), tried);
  };
}

export function versionOf(text: string, marking: Marking, { style, probes }: Exercise): Version {
  const trials = marking.trials.filter(({ probe }) => !probe.note);
  const run = trials.find(({ fault }) => fault?.kind === "ending")?.run;
  const { message: error = "", line: errorLine } = run?.ending && "message" in run.ending ? run.ending : {};
  return {
    text,
    marking,
    passes: marking.trials.length === probes.length && trials.every(({ fault }) => !fault),
    stage: stageOf(run),
    error,
    errorLine,
    progress: marking.needsMoreInput ? 0 : progressIn(trials, style),
  };
}

function stageOf(failed: Run | undefined): Stage {
  if (!failed) return "wrong";
  if (neverStarted(failed)) return "unbuilt";
  return isStopped(failed) ? "endless" : "crashes";
}

export async function failingSourceOf(
  { text, marking, stage, error, errorLine }: Version,
  language: Language,
  exercise: Exercise,
  parsed?: Source,
): Promise<FailingSource | undefined> {
  const source = parsed ?? (await parse(language, text));
  const probe = marking.trials.find(({ fault }) => fault)?.probe ?? exercise.probes[0];
  return source && { ...source, exercise, probe, stage, error, errorLine };
}
