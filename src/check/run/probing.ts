/** Runs an exercise's probes. A program that wants input which the task doesn't give is tried with some. */

import type { Ending } from "../languages/ending.ts";
import type { Exercise, Input, Probe } from "../tasks/exercise.ts";
import { wantedBy } from "../tasks/exercise.ts";
import type { Asked } from "./asking.ts";
import { askEach, roomFor } from "./asking.ts";
import { hasAnswers, isAsExpected, isInStep, textAfter } from "./reading/observations.ts";
import type { Reply } from "./reading/replies.ts";
import { repliesOf } from "./reading/replies.ts";
import type { Run, Runner } from "./run.ts";
import { isStopped, neverStarted } from "./run.ts";

export interface Replies extends Asked {
  /** It wanted more than the task gives, before its answers or after them. The replies show how it did with that. */
  readonly extraInput?: "before" | "after" | undefined;
  /** The model solution's output for each probe. */
  readonly models?: readonly string[];
}

/** A program that has nothing left to do but wait gets this long. */
const WAIT_MILLISECONDS = 1500;

const WAITS: Ending = { kind: "out-of-input" };

/** `isSelfSufficient` is set where it is known to need no input but the task's, unless it says otherwise. */
export async function runProbes(
  exercise: Exercise,
  runner: Runner,
  milliseconds: number,
  { isSelfSufficient = false } = {},
): Promise<Replies> {
  const asked = await askEach(exercise, runner, milliseconds);
  const [lead] = asked.replies as [Reply];
  const mayWantMore =
    !neverStarted(lead.run) && !lead.probe.input.call && (!isSelfSufficient || isWaiting(lead.run));
  const replies = (mayWantMore && (await withExtraInput(exercise, asked, runner, milliseconds))) || asked;
  return { ...replies, models: await Promise.all(exercise.probes.map((probe) => modelFor(probe, exercise))) };
}

const models = new WeakMap<Probe, Promise<string>>();

function modelFor(probe: Probe, { model }: Exercise): Promise<string> {
  const output = models.get(probe) ?? model(probe);
  models.set(probe, output);
  return output;
}

const isWaiting = ({ ending }: Run): boolean => ending?.kind === "out-of-input";

async function withExtraInput(
  exercise: Exercise,
  { replies }: Asked,
  runner: Runner,
  milliseconds: number,
): Promise<Replies | undefined> {
  const [lead] = replies as [Reply];
  // Where the task is to answer number after number, knowing when to stop is a part of it.
  const isRepeating = exercise.inputs?.includes("number") && !lead.probe.isSingle;
  const mayWaitAtEnd = lead.run.ending && hasCounted(lead) && !isRepeating;
  const toItsWait = mayWaitAtEnd ? await asFarAsItWaits(exercise, lead, runner, milliseconds) : undefined;
  if (toItsWait && hasClosed(toItsWait.replies[0] as Reply, exercise))
    return { ...toItsWait, extraInput: "after" };

  // It may only be pausing before its next part.
  if (isWaiting(lead.run) && hasAnswers(lead.reading)) {
    const withEnter = ({ input }: Probe): Input => ({ ...input, lines: [...(input.lines ?? []), ""] });
    const entered = await askEach(exercise, runner, milliseconds, withEnter);
    if (!entered.replies[0]?.run.ending) return { ...entered, extraInput: "after" };
  }
  if (toItsWait) return { ...toItsWait, extraInput: "after" };
  const fed = mayNeedMore(lead, replies) && (await withItsNumber(exercise, lead, runner, milliseconds));
  return fed ? { ...fed, extraInput: "before" } : undefined;
}

/** It went through the task's numbers, whatever it did next. */
function hasCounted({ reading }: Reply): boolean {
  const { answers, expected } = reading;
  if (expected.isSingle) return answers[0]?.isRight ?? false;
  const own = answers.slice(0, wantedBy(expected));
  return own.length > 0 && own.length >= wantedBy(expected) - 1 && isInStep({ ...reading, answers: own });
}

function hasClosed({ reading, symbols }: Reply, { closing }: Exercise): boolean {
  if (closing === "counts") return (textAfter(reading).match(/\d+/g)?.length ?? 0) >= 3;
  return (symbols ?? reading).answers.length >= wantedBy(reading.expected);
}

/**
 * A program that asks "Play again?" is taken as far as that question. At the end of its input it might crash, or play
 * for ever, so unless it says that it ran out it is left waiting, as it would be at a keyboard.
 */
async function asFarAsItWaits(
  exercise: Exercise,
  lead: Reply,
  runner: Runner,
  milliseconds: number,
): Promise<Asked | undefined> {
  const keptWaiting: Runner = async (input) => {
    const run = await runner({ ...input, staysOpen: true }, Math.min(milliseconds, WAIT_MILLISECONDS));
    // On a busy machine, the clock may stop a flood before its size does.
    const isFlood = exercise.probes.every((probe) => run.stdout.length > roomFor(probe));
    return run.restsOnClock && !isFlood ? { ...run, ending: WAITS, milliseconds: 0 } : run;
  };
  if (!isWaiting(lead.run)) {
    const open = await keptWaiting(lead.probe.input, milliseconds);
    const restsAnyway = lead.run.restsOnClock && open.stdout === lead.run.stdout;
    if (!isWaiting(open) || restsAnyway) return undefined;
  }
  const { replies, opening } = await askEach(
    exercise,
    isWaiting(lead.run) ? runner : keptWaiting,
    milliseconds,
    (probe) => (exercise.inputs ? probe.input : withoutSecondTries(probe)),
  );
  const observed = replies.map(({ observed, probe, run, reading }) =>
    isWaiting(run) && hasAnswers(reading) && !probe.isRefused
      ? { ...observed, run: { ...run, ending: undefined } }
      : observed,
  );
  return observed[0]?.run.ending ? undefined : { replies: repliesOf(observed, exercise), opening };
}

/** A line after the first good limit would be taken for the answer to its last question. */
function withoutSecondTries({ input, to, isRefused }: Probe): Input {
  return isRefused ? input : { lines: input.lines?.slice(0, input.lines.indexOf(String(to)) + 1) };
}

function answersOff({ reading: { answers, expected } }: Reply): number {
  return Math.abs(answers.length - wantedBy(expected));
}

/** Not every program says so when its input runs out. Many print nothing, or count to whatever was in memory. */
function mayNeedMore(lead: Reply, replies: readonly Reply[]): boolean {
  const { ending } = lead.run;
  const linesFor = ({ probe }: Reply): number => probe.input.lines?.length ?? 0;
  if (linesFor(lead) > 1 || (ending?.kind === "stopped" && ending.limit === "memory")) return false;
  const isStuck = (reply: Reply): boolean =>
    reply.run.ending !== undefined ||
    answersOff(reply) > 1 ||
    (!hasAnswers(reply.reading) && !isAsExpected(reply.reading));
  // One that gets by on another probe's input has only refused this one.
  return replies.filter((reply) => linesFor(reply) === linesFor(lead)).every(isStuck);
}

/** How it does when it is given its number in every way that it might ask for it, if that helps. */
async function withItsNumber(
  exercise: Exercise,
  lead: Reply,
  runner: Runner,
  milliseconds: number,
): Promise<Asked | undefined> {
  const limit = isStopped(lead.run) ? milliseconds / 5 : milliseconds;
  for (const before of [[], [String(lead.reading.expected.from)]]) {
    const inputFor = ({ input: { lines = [] }, to, isRefused }: Probe): Input => {
      const number = isRefused ? (lines[0] ?? "") : String(to);
      return {
        lines: [...before, ...(isRefused ? [number] : lines), number, number],
        args: [...before, number],
      };
    };
    const run = await runner(inputFor(lead.probe), limit);
    const isSame = run.stdout === lead.run.stdout && run.ending?.kind === lead.run.ending?.kind;
    if (isSame || isStopped(run)) return undefined;
    const fed = await askEach(exercise, runner, milliseconds, inputFor);
    const [reply] = fed.replies as [Reply];
    if (hasAnswers(reply.reading) && answersOff(reply) <= 1) return fed;
  }
  return undefined;
}
