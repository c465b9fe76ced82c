/** Gives a program each probe. Where a run could be read two ways, it asks the program with another. */

import type { Exercise, Input, Probe } from "../tasks/exercise.ts";
import { wantedBy } from "../tasks/exercise.ts";
import { hasAnswers, isAsExpected } from "./reading/observations.ts";
import type { Observed } from "./reading/observed.ts";
import { observedOf, sharedStart } from "./reading/observed.ts";
import type { Reply } from "./reading/replies.ts";
import { repliesOf } from "./reading/replies.ts";
import type { Run, Runner } from "./run.ts";
import { isStopped, neverStarted } from "./run.ts";

export interface Asked {
  /** One for each probe, up to the point where there was no use in going on. */
  readonly replies: readonly Reply[];
  /** What it prints before it waits for its first input. */
  readonly opening: string;
}

/** So few could be the numbers in a refusal or a prompt. */
const A_FEW_ANSWERS = 5;
const PATIENCE = 5;

/** `inputFor` can add to a probe's input. */
export async function askEach(
  exercise: Exercise,
  runner: Runner,
  milliseconds: number,
  inputFor = ({ input }: Probe): Input => input,
): Promise<Asked> {
  const runs: Run[] = [];
  for (const probe of exercise.probes) {
    const isBrief = probe.note || runs.some(isStopped);
    const run = await runner(inputFor(probe), isBrief ? briefLimit(runs, milliseconds) : milliseconds);
    runs.push(withoutFlood(run, probe));
    if (neverStarted(run) || (runs.length === 1 && isStopped(run))) break;
  }
  const probes = exercise.probes.slice(0, runs.length);
  const observe = (index: number, prompts: string, run = runs[index] as Run): Observed => {
    const probe = probes[index] as Probe;
    return { ...observedOf(probe, run, prompts), input: inputFor(probe) };
  };

  const limit = briefLimit(runs, milliseconds);
  const isTypedAt = probes.some((probe) => inputFor(probe).lines?.some(Boolean));
  const canBeAsked = isTypedAt && !runs.some(neverStarted) && !runs.every(isStopped);
  const firstOutput = runs[0]?.stdout ?? "";
  const opening = canBeAsked
    ? await promptsBefore({ lines: leadingLines(exercise) }, runner, limit, firstOutput)
    : "";
  const observed = probes.map((_, index) => observe(index, opening));
  let replies = repliesOf(observed, exercise);

  // Only an assignment has several inputs. The lab's further lines are second tries.
  const hasSeveralInputs = exercise.inputs !== undefined && (exercise.probes[0].input.lines?.length ?? 0) > 1;
  if (!replies.some(({ reading }) => hasAnswers(reading)) && !hasSeveralInputs) {
    // Perhaps its answers all came before it read anything.
    const whole = repliesOf(
      probes.map((_, index) => observe(index, "")),
      exercise,
    );
    return {
      replies: whole.some(({ reading }) => reading.answers.length > A_FEW_ANSWERS) ? whole : replies,
      opening,
    };
  }

  for (const [index, { probe, run, reading }] of replies.entries()) {
    const { lines = [] } = inputFor(probe);
    if (probe.isRefused || (probe.input.lines ?? []).length < 2 || (!run.ending && isAsExpected(reading)))
      continue;
    if (run.ending?.kind === "error" && runs[0]?.ending?.kind === "error") continue;
    // Some right programs read ahead and drop the extra lines, which never shows at a keyboard. So type them.
    const isStarved =
      reading.answers.length <= (exercise.inputs ? Number(Boolean(probe.asked)) : A_FEW_ANSWERS);
    const pause = isStarved ? 2 * slowestOf(runs) + 100 : undefined;
    const retyped = pause
      ? await runner({ ...inputFor(probe), pause }, limit + pause * (lines.length + 1))
      : run;
    // It may ask again in other words, which could run into its first answer.
    const refused = exercise.inputs ? [] : lines.slice(0, lines.indexOf(String(probe.to)));
    const isInDoubt = refused.length > 0 && !retyped.ending && isAsExpected((replies[0] as Reply).reading);
    const prompts = isInDoubt
      ? await promptsBefore({ lines: refused, pause }, runner, limit, firstOutput)
      : "";
    observed[index] = observe(index, prompts || opening, withoutFlood(retyped, probe));
    if (isStarved || isInDoubt) replies = repliesOf(observed, exercise);
    if (hasSeveralInputs && retyped.stdout === run.stdout) break;
  }
  return { replies, opening };
}

const slowestOf = (runs: readonly Run[]): number =>
  Math.max(0, ...runs.filter((run) => !isStopped(run)).map((run) => run.milliseconds));

/** Ample for a run like those that have ended. */
function briefLimit(runs: readonly Run[], milliseconds: number): number {
  return Math.min(milliseconds, 3 * slowestOf(runs) + 300);
}

/** An assignment's inputs may each have a prompt, and its answers come after the last. */
function leadingLines({ inputs, probes: [{ input, asked }] }: Exercise): readonly string[] {
  return inputs ? (input.lines ?? []).slice(0, asked ? inputs.length - 1 : -1) : [];
}

/** What a program prints up to where it waits for another line: its prompts, whatever they look like. */
async function promptsBefore(
  input: Input,
  runner: Runner,
  milliseconds: number,
  wholeOutput: string,
): Promise<string> {
  const limit = milliseconds + (input.pause ?? 0) * ((input.lines?.length ?? 0) + 1);
  const ended = await runner(input, limit);
  if (ended.ending?.kind === "out-of-input") return ended.stdout;
  // Some programs go on without their input, so keep this one waiting for it.
  const open = { ...input, staysOpen: true };
  let waiting = await runner(open, limit);
  // On a busy machine it may only have been slow to end, or to begin.
  const maySayMore = waiting.stdout === "" && sharedStart([ended.stdout, wholeOutput]).trim().length > 2;
  if (waiting.ending && (waiting.stdout === wholeOutput || maySayMore))
    waiting = await runner(open, PATIENCE * limit);
  return waiting.ending ? waiting.stdout : "";
}

/** More characters than this are a flood. */
export const roomFor = (probe: Probe): number => 20_000 + 300 * wantedBy(probe);

/** A flood is read by its start, and a whole class's runs are kept at once. */
function withoutFlood(run: Run, probe: Probe): Run {
  const most = roomFor(probe);
  // A slice alone would keep the whole text in memory.
  const start = (text: string): string => structuredClone(text.slice(0, most));
  if (!run.isCut && run.stderr.length <= most) return run;
  return { ...run, stdout: run.isCut ? start(run.stdout) : run.stdout, stderr: start(run.stderr) };
}
