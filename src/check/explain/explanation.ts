/** The third stage. It finds out why a goal is unmet, and can change no mark. */

import { fileName } from "../../base/paths.ts";
import { wordsOf } from "../../rules/rule-set.ts";
import type { Trial } from "../mark/judging.ts";
import type { Marking, MarkingOptions } from "../mark/mark.ts";
import { mark } from "../mark/mark.ts";
import { askEach } from "../run/asking.ts";
import { recordEach } from "../run/recording/recording.ts";
import { isBeyondUs, neverStarted } from "../run/run.ts";
import type { Runnable, SourceFile } from "../run/runnable.ts";
import type { Runs } from "../run/runs.ts";
import type { Exercise } from "../tasks/exercise.ts";
import { causesOf, once } from "./causes.ts";
import type { RecordedTrial } from "./facts/facts.ts";
import { recordedTrialOf, wantedAt } from "./facts/facts.ts";
import { picksIn } from "./facts/picks.ts";
import { firstWrongIn } from "./headway.ts";
import type { Mistake } from "./mistakes.ts";
import { symptomsOf } from "./symptoms.ts";
import type { NoPath, Path } from "./trace.ts";
import { followNumber } from "./trace.ts";
import { copiesOf, timeForCopies, versionOf } from "./versions.ts";

export interface Explanation {
  readonly mistakes: readonly Mistake[];
  /** The file that they are in. */
  readonly file?: SourceFile | undefined;
  /** Mending its one mistake makes every test pass. */
  readonly isOneEditAway?: boolean | undefined;
  readonly path?: Path | NoPath | undefined;
  readonly hasLoop?: boolean | undefined;
}

interface ExplainingOptions extends MarkingOptions {
  readonly seconds: number;
  readonly trace?: bigint | undefined;
}

export async function explain(
  exercise: Exercise,
  runnable: Runnable,
  runs: Runs,
  marking: Marking,
  options: ExplainingOptions,
): Promise<Explanation> {
  const file = fileToSearch(runnable.files, marking, exercise);
  const milliseconds = timeForCopies(marking, options.seconds);
  const pathTo = (number: bigint | undefined): Promise<Path | NoPath> | undefined =>
    number === undefined
      ? undefined
      : followNumber(number, exercise, marking.trials, runnable.runner, file, milliseconds);

  const original = versionOf(file?.text ?? "", marking, exercise);
  const isOutOfReach = marking.trials.some(
    ({ run }) => isBeyondUs(run) || /^(too-long|unchanged)$/.test(run.ending?.kind ?? ""),
  );
  if (!file?.language.grammar || original.passes || isOutOfReach)
    return { ...explainOutput(exercise, marking), file, path: await pathTo(options.trace) };

  const asGiven = marking.needsMoreInput
    ? mark(exercise, { ...(await askEach(exercise, runnable.runner, milliseconds)), cases: [] })
    : marking;
  const recorded = await recordFirstFailure(asGiven, file, exercise, milliseconds);
  const copies = copiesOf(exercise, file, runs, milliseconds, options);
  const causes = await causesOf(original, exercise, file, copies, recorded);
  // The search doesn't try a teacher's own cases, or ask what the task demands.
  const lacks = symptomsOf(marking, exercise).filter(({ goal }) =>
    /^(introduces|case|uses)$/.test(goal.kind),
  );

  const unmended =
    recorded?.spot && causes[0]?.id === "wrong-answer" ? wantedAt(recorded.spot).number : undefined;
  const path = await pathTo(options.trace ?? unmended);
  return {
    mistakes: causes[0]?.id === "unfinished" ? causes : once([...causes, ...lacks]),
    file,
    isOneEditAway: causes[0]?.isAll && !exercise.cases && lacks.length === 0,
    path: options.trace !== undefined || (path && "steps" in path) ? path : undefined,
    hasLoop: recorded?.recording.steps.some(({ kind }) => kind === "turn"),
  };
}

/** With no source to search, causes come from the output alone. */
export function explainOutput(exercise: Exercise, marking: Marking): Explanation {
  const [lead] = marking.trials as [Trial];
  const isBeyondReach = marking.trials.some(({ run }) => isBeyondUs(run));
  const isFailing = marking.trials.some(({ fault, probe }) => fault && !probe.note);
  const hasNoWord = wordsOf(lead.probe.ruleSet).every(
    (word) => !lead.text.toLowerCase().includes(word.toLowerCase()),
  );
  if (isFailing && hasNoWord && !lead.run.ending && !marking.needsMoreInput)
    return { mistakes: [{ id: "unfinished" }] };
  const symptoms = once(symptomsOf(marking, exercise));
  return { mistakes: isBeyondReach ? symptoms.filter(({ writtenFor }) => writtenFor) : symptoms };
}

/** The file with the error; failing that, the one with the game's words. */
function fileToSearch(
  files: readonly SourceFile[],
  { trials }: Pick<Marking, "trials">,
  { probes }: Exercise,
): SourceFile | undefined {
  const ending = trials.find(({ fault }) => fault?.kind === "ending")?.run.ending;
  const word = probes[0].ruleSet.rules[0]?.word.toLowerCase() ?? "";
  return (
    files.find(({ path }) => ending && "file" in ending && fileName(path) === ending.file) ??
    files.find(({ text }) =>
      [`'${word}`, `"${word}`].some((quoted) => text.toLowerCase().includes(quoted)),
    ) ??
    files[0]
  );
}

/** Where each probe asks about one number, it takes several to show what a test picks out. */
const MOST_WATCHED = 8;

async function recordFirstFailure(
  marking: Marking,
  file: SourceFile,
  { style }: Exercise,
  milliseconds: number,
): Promise<RecordedTrial | undefined> {
  const required = marking.trials.filter(({ probe }) => !probe.note);
  const trial = required.find(({ fault }) => fault);
  if (!trial || neverStarted(trial.run)) return undefined;
  const alike = required.filter(
    ({ probe, run }) => probe.isSingle && probe.ruleSet === trial.probe.ruleSet && !run.ending,
  );
  const trials = [...new Set([trial, ...(trial.run.ending ? [] : alike)])].slice(0, MOST_WATCHED);
  const recordings = await recordEach(file, trials, milliseconds);
  const watched = recordings.flatMap((recording, index) =>
    recording ? [{ recording, trial: trials[index] as Trial }] : [],
  );
  const [recording] = recordings;
  return (
    recording && recordedTrialOf(recording, trial, firstWrongIn(trial, style), picksIn(watched, marking))
  );
}
