/** A learner's source or a changed copy of it, and how that does. */

import { groupsOf } from "../../base/groups.ts";
import type { Language } from "../languages/language.ts";
import type { Marking, MarkingOptions } from "../mark/mark.ts";
import { mark } from "../mark/mark.ts";
import { runProbes } from "../run/probing.ts";
import { record } from "../run/recording/recording.ts";
import type { Run } from "../run/run.ts";
import { isStopped, neverStarted } from "../run/run.ts";
import type { SourceFile } from "../run/runnable.ts";
import type { Runs } from "../run/runs.ts";
import { around, holds } from "../source/outline.ts";
import { parse } from "../source/parse.ts";
import type { FailingSource, Stage } from "../source/slip.ts";
import type { Node, Source } from "../source/tree.ts";
import { lineAt } from "../source/tree.ts";
import type { Exercise, Probe } from "../tasks/exercise.ts";
import { wantedBy } from "../tasks/exercise.ts";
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

/** What can be found out about a changed copy. */
export interface Copies {
  /** Runs and marks one with this text, on all the probes or on these. */
  mark(text: string, probes?: Exercise["probes"]): Promise<Version>;
  /** Whether the test round a place is now always true or always false, or its loop hardly turns. No teacher would advise that. */
  isLeftDead(copy: Version, edited: Node): Promise<boolean>;
}

const SHORTEST_MILLISECONDS = 3000;
/** A test that is asked less often than this may be about the input, and rightly never true. */
const OFTEN = 10;

/** Only a loop that never ends needs a clock, so a copy's is short. */
export function timeForCopies({ trials }: Marking, seconds: number): number {
  const longest = Math.max(...trials.map(({ run }) => (isStopped(run) ? 0 : run.milliseconds)));
  return Math.min(1000 * seconds, Math.max(SHORTEST_MILLISECONDS, 3 * longest));
}

export function copiesOf(
  exercise: Exercise,
  file: SourceFile,
  { source: notes, extraInput }: Runs,
  milliseconds: number,
  options: MarkingOptions,
): Copies {
  // A copy may have mended the capitals that stand in the source.
  const source = notes && { ...notes, literals: { ...notes.literals, hasOtherCapitals: false } };
  const required = exercise.probes.filter(({ note }) => !note) as [Probe];
  return {
    async mark(text, probes = required) {
      const tried = { ...exercise, probes };
      const replies = await runProbes(tried, await file.copy(text), milliseconds, {
        isSelfSufficient: !extraInput,
      });
      return versionOf(text, mark(tried, { ...replies, cases: [], source }, options), tried);
    },
    async isLeftDead({ text, marking }, edited) {
      const owner = around(edited, "branch", "loop");
      const [lead] = marking.trials;
      const isInHeader = owner && !holds(owner.body, edited) && owner.op !== "while";
      if (!isInHeader || !lead || wantedBy(lead.reading.expected) <= OFTEN) return false;
      const { steps = [] } = (await record({ ...file, text }, lead, milliseconds)) ?? {};
      const onLine = steps.filter(
        ({ node }) =>
          lineAt(text, node.from) === lineAt(file.text, (owner.kind === "loop" ? owner : edited).from),
      );
      if (owner.kind === "loop")
        return steps.length > 0 && onLine.filter(({ kind }) => kind === "turn").length < 4;
      const tests = groupsOf(
        onLine.filter(({ kind }) => kind === "test"),
        ({ node }) => node,
      );
      return [...tests.values()].some(
        (own) => own.length > OFTEN && new Set(own.map(({ value }) => value)).size === 1,
      );
    },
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
