/** Gives a program an exercise's probes. Where a run could be read two ways, it asks the program with another. */

import { wantedBy } from "../run/reading/expected.ts";
import { hasAnswers } from "../run/reading/observations.ts";
import type { Observed } from "../run/reading/observed.ts";
import { observedOf } from "../run/reading/observed.ts";
import { neverStarted, type Run, type Runner } from "../run/run.ts";
import type { Exercise, Input, Probe } from "../tasks/exercise.ts";
import type { Trial } from "./trial.ts";

export interface Trials {
  readonly trials: readonly Trial[];
  /** It needed input that the task doesn't give, and this is how it did with that. */
  readonly needs?: "enter" | "more input";
}

interface Setting {
  readonly exercise: Exercise;
  readonly runner: Runner;
  judge(observed: readonly Observed[]): Trial[];
  /** The time limit for one probe. */
  readonly milliseconds: number;
  readonly takesNoMore?: boolean | undefined;
  readonly triesNoMore?: boolean | undefined;
  /** Adds to each probe's input. */
  readonly feed?: (probe: Probe) => Input;
}

/** So few could be the numbers in a refusal or a prompt. */
const A_FEW_ANSWERS = 5;

const PATIENCE = 5;

export async function runTrials(setting: Setting): Promise<Trials> {
  const trials = await observe(setting);
  const [lead] = trials;
  if (!lead?.fault || setting.triesNoMore || neverStarted(lead.run) || lead.probe.input.call !== undefined)
    return { trials };

  if (lead.run.ending?.kind === "out-of-input" && hasAnswers(lead.reading)) {
    const feed = ({ input }: Probe): Input => ({ ...input, lines: [...(input.lines ?? []), ""] });
    const fed = await observe({ ...setting, feed });
    if (!fed[0]?.run.ending)
      return { trials: fed.map((trial) => ({ ...trial, input: feed(trial.probe) })), needs: "enter" };
  }
  const isSettled = setting.takesNoMore && lead.run.ending?.kind !== "out-of-input";
  const fed = !isSettled && mayWantInput(lead, trials) && (await withMoreInput(setting, lead));
  return fed ? { trials: fed, needs: "more input" } : { trials };
}

/** One trial for each probe, up to the point where there was no use in going on. */
async function observe(setting: Setting): Promise<Trial[]> {
  const { exercise, runner, judge, milliseconds, feed = ({ input }) => input } = setting;
  const runs: Run[] = [];
  const isStopped = (run: Run): boolean => run.ending?.kind === "stopped";
  const healthy = (): number =>
    Math.max(0, ...runs.filter((run) => !isStopped(run)).map((run) => run.milliseconds));
  const briefly = (): number => Math.min(milliseconds, 3 * healthy() + 300);
  for (const probe of exercise.probes) {
    const run = await runner(feed(probe), probe.note || runs.some(isStopped) ? briefly() : milliseconds);
    runs.push(run);
    if (neverStarted(run) || (runs.length === 1 && isStopped(run))) break;
  }

  /** What the program prints up to where it waits for another line: its prompts, whatever they look like. */
  async function promptsAfter(lines: readonly string[], pause?: number): Promise<string> {
    const limit = briefly() + (pause ?? 0) * (lines.length + 1);
    const ended = await runner({ lines, pause }, limit);
    if (ended.ending?.kind === "out-of-input") return ended.stdout;
    // Some programs go on without their input, so keep this one waiting for it.
    const open = { lines, pause, staysOpen: true };
    let waiting = await runner(open, limit);
    // With all of its output given, it may only have been slow to end on a busy machine.
    if (waiting.ending && waiting.stdout === runs[0]?.stdout) waiting = await runner(open, PATIENCE * limit);
    return waiting.ending ? waiting.stdout : "";
  }

  const probes = exercise.probes.slice(0, runs.length);
  const asks =
    probes.some((probe) => feed(probe).lines?.some(Boolean)) &&
    !runs.some(neverStarted) &&
    !runs.every(isStopped);
  // An assignment's inputs may each have a prompt, and its answers come after the last.
  const isAssigned = exercise.kind === "assigned";
  const [{ input: lead, asked }] = exercise.probes;
  const leading = isAssigned
    ? (lead.lines ?? []).slice(0, asked ? (exercise.inputs?.length ?? 1) - 1 : -1)
    : [];
  const opening = asks ? await promptsAfter(leading) : "";
  const observed = probes.map((probe, index) => observedOf(probe, runs[index] as Run, opening));
  let trials = judge(observed);
  if (!trials.some(({ reading }) => hasAnswers(reading)) && !(isAssigned && (lead.lines?.length ?? 0) > 1)) {
    // Perhaps its answers all came before it read anything.
    const whole = judge(observed.map(({ probe, run }) => observedOf(probe, run, "")));
    return whole.some(({ reading }) => reading.answers.length > A_FEW_ANSWERS) ? whole : trials;
  }

  for (const [index, { probe, run, reading, fault }] of trials.entries()) {
    const input = feed(probe);
    const { lines = [] } = input;
    if (!fault || probe.isRefused || (probe.input.lines ?? []).length < 2) continue;
    if (run.ending?.kind === "error" && runs[0]?.ending?.kind === "error") continue;
    // Some right programs read ahead and drop the extra lines, which never shows at a keyboard. So type them.
    const pause = 2 * healthy() + 100;
    const isStarved = reading.answers.length <= (isAssigned ? Number(Boolean(asked)) : A_FEW_ANSWERS);
    const retyped = isStarved
      ? await runner({ ...input, pause }, briefly() + pause * (lines.length + 1))
      : run;
    // It may ask again in other words, which could run into its first answer.
    const refused = isAssigned ? [] : lines.slice(0, lines.indexOf(String(probe.to)));
    const isInDoubt = refused.length > 0 && !trials[0]?.fault && !retyped.ending;
    observed[index] = observedOf(
      probe,
      retyped,
      (isInDoubt && (await promptsAfter(refused, isStarved ? pause : undefined))) || opening,
    );
    if (isStarved || isInDoubt) trials = judge(observed);
    if (isAssigned && retyped.stdout === run.stdout) break;
  }
  return trials;
}

function answersOff({ reading: { answers, expected } }: Trial): number {
  return Math.abs(answers.length - wantedBy(expected));
}

/** Not every program says so when its input runs out. Many print nothing, or count to whatever was in memory. */
function mayWantInput(lead: Trial, trials: readonly Trial[]): boolean {
  const { ending } = lead.run;
  if (ending?.kind === "stopped" && ending.limit === "memory") return false;
  // One that gets by on another probe's input has only refused this one.
  const isStuck = (trial: Trial): boolean =>
    trial.run.ending !== undefined || !hasAnswers(trial.reading) || answersOff(trial) > 1;
  return (
    (lead.probe.input.lines?.length ?? 0) < 2 &&
    trials.every(
      (trial) => isStuck(trial) || trial.probe.input.lines?.length !== lead.probe.input.lines?.length,
    )
  );
}

/** How it does when it is given its number in every way that it might ask for it, if that helps. */
async function withMoreInput(setting: Setting, lead: Trial): Promise<Trial[] | undefined> {
  const { milliseconds } = setting;
  const { from } = lead.reading.expected;
  const limit = lead.run.ending?.kind === "stopped" ? milliseconds / 5 : milliseconds;
  for (const before of [[], [String(from)]]) {
    const feed = ({ input, to: number, isRefused }: Probe): Input => {
      const given = input.lines ?? [];
      if (isRefused) return input;
      return {
        lines: [...before, ...given, String(number), String(number)],
        args: [...before, String(number)],
      };
    };
    const { stdout, ending } = await setting.runner(feed(lead.probe), limit);
    const isSame = stdout === lead.run.stdout && ending?.kind === lead.run.ending?.kind;
    if (isSame || ending?.kind === "stopped") return undefined;
    const fed = await observe({ ...setting, feed });
    const [trial] = fed;
    if (trial && hasAnswers(trial.reading) && answersOff(trial) <= 1)
      return fed.map((each) => ({ ...each, input: feed(each.probe) }));
  }
  return undefined;
}
