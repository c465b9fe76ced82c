/** The part of a recording that led to one number's answer. */

import type { Trial } from "../mark/judging.ts";
import { runProbes } from "../run/probing.ts";
import { numberFor } from "../run/reading/expected.ts";
import { numbersOf } from "../run/reading/observations.ts";
import type { Reply } from "../run/reading/replies.ts";
import { type Recording, record, type Step } from "../run/recording/recording.ts";
import { testsIn } from "../run/recording/sites.ts";
import type { Runner } from "../run/run.ts";
import { neverStarted } from "../run/run.ts";
import type { SourceFile } from "../run/runnable.ts";
import { parse } from "../source/parse.ts";
import type { Node } from "../source/tree.ts";
import type { Exercise } from "../tasks/exercise.ts";
import { answerIn, type Probe, wantedBy } from "../tasks/exercise.ts";
import { endsOf, givenTogether, reasonForSkipping, stepsFor } from "./facts/cutting.ts";
import type { Spot } from "./headway.ts";

export interface Path {
  readonly number: bigint;
  readonly expected: string;
  readonly steps: readonly Step[];
  /** Tests that were never asked, each with the true one that is the reason. */
  readonly skipped: readonly { readonly test: Node; readonly because: Node }[];
  /** The program was still at work on this answer when the recording ended. */
  readonly goesOn: boolean;
}

export interface NoPath {
  readonly number: bigint;
  readonly reason: "language" | "outside" | "unbuilt" | "too-large" | "differs" | "unreached" | "unclear";
}

const MOST_STRETCHES = 20;

function asksFor(number: bigint, { from, to, isRefused, asked }: Probe): boolean {
  return !isRefused && (asked?.includes(number) ?? (from <= number && number <= to));
}

/** A number's path, or why it has none. If no trial asks for the number, the program is given a probe that does. */
export async function followNumber(
  number: bigint,
  exercise: Exercise,
  trials: readonly Trial[],
  runner: Runner,
  file: SourceFile | undefined,
  milliseconds: number,
): Promise<Path | NoPath> {
  const asking = trials.filter(({ probe }) => asksFor(number, probe));
  const known = asking.find(({ fault }) => fault) ?? asking[0];
  const probe =
    known?.probe ?? exercise.probes.find((each) => asksFor(number, each)) ?? exercise.reaching?.(number);
  if (!probe) return { number, reason: "outside" };
  if (!file?.language.recorder) return { number, reason: "language" };
  if (trials.some(({ run }) => neverStarted(run))) return { number, reason: "unbuilt" };
  if (!(await parse(file.language, file.text))) return { number, reason: "too-large" };
  if (known) return pathOf(number, known, file, milliseconds);
  const { replies } = await runProbes({ ...exercise, probes: [probe] }, runner, milliseconds);
  return pathOf(number, { ...(replies[0] as Reply), fault: undefined }, file, milliseconds);
}

async function pathOf(
  number: bigint,
  trial: Trial,
  file: SourceFile,
  milliseconds: number,
): Promise<Path | NoPath> {
  const spot = spotOf(number, trial);
  if (!spot)
    return { number, reason: trial.probe.answered?.includes(number) === false ? "unclear" : "unreached" };
  for (let stretch = 0; stretch < MOST_STRETCHES; stretch++) {
    const recording = await record(file, trial, milliseconds, stretch);
    if (!recording) return { number, reason: "differs" };
    const reached = endsOf(recording, trial, spot).length;
    const isAnswered = spot.index < spot.reading.answers.length && !trial.probe.isSingle;
    if (recording.isCut && reached < spot.index + Number(isAnswered)) continue;
    const all = stepsOfTurn(recording, trial, spot);
    const steps = worthShowing(all, trial.probe);
    if (steps.length === 0) return { number, reason: isAnswered ? "unclear" : "unreached" };
    const skipped = testsIn(recording.source).flatMap((test) => {
      const because = reasonForSkipping(test, all)?.node;
      return because ? [{ test, because }] : [];
    });
    const isSymbol = spot.reading !== trial.reading;
    const expected = isSymbol ? spot.reading.expected.answerFor(number) : answerIn(trial.probe, number);
    return { number, expected, steps, skipped, goesOn: recording.isCut && !isAnswered };
  }
  return { number, reason: "too-large" };
}

function spotOf(number: bigint, { reading: words, symbols, fault }: Trial): Spot | undefined {
  const reading = (fault && "noun" in fault && fault.noun === "symbol" && symbols) || words;
  const { expected, answers } = reading;
  if (expected.isSingle) return { reading, index: 0 };
  const places = numbersOf(reading);
  const index = places.findIndex((place) => numberFor(place, expected) === number);
  if (index >= 0) return { reading, index };
  const isNext = numberFor((places.at(-1) ?? expected.from - 1n) + 1n, expected) === number;
  return isNext ? { reading, index: answers.length } : undefined;
}

/** Where a program says too much, a number's other answers belong to its path too. */
function stepsOfTurn(recording: Recording, trial: Trial, spot: Spot): readonly Step[] {
  const own = stepsFor(recording, trial, spot);
  // Where the task leaves numbers out, their turns came before this answer's own.
  const loop = trial.probe.answered && own.find(({ kind }) => kind === "turn")?.node;
  if (loop) return own.slice(own.findLastIndex(({ kind, node }) => kind === "turn" && node === loop));
  const saysTooMuch = spot.reading.answers.length > wantedBy(spot.reading.expected) && !trial.run.ending;
  const last = saysTooMuch ? givenTogether(recording, trial, spot).at(-1) : undefined;
  const { steps } = recording;
  return last && own[0] ? steps.slice(steps.indexOf(own[0]), steps.indexOf(last) + 1) : own;
}

/** A path begins at its first test or its own turn of a loop. What came before is the loop's own work, or a heading. */
function worthShowing(steps: readonly Step[], { isSingle }: Probe): Step[] {
  const isAsked = ({ kind, node }: Step): boolean => kind === "test" && node.parent?.kind !== "loop";
  const firstTest = steps.findIndex(isAsked);
  const turn = steps
    .slice(0, firstTest < 0 ? undefined : firstTest)
    .findLastIndex(({ kind }) => kind === "turn");
  const start = isSingle || turn < 0 ? firstTest : Math.max(turn, firstTest);
  const own = steps.slice(Math.max(0, start));
  return own.filter((step) => {
    if (step.kind === "statement") return Object.keys(step.stored ?? {}).length > 0 || isResult(step.value);
    return (
      isAsked(step) ||
      step.kind === "prints" ||
      (step.kind === "stores" && step.node.parent?.kind !== "assign" && isResult(step.value))
    );
  });
}

const isResult = (value: string | undefined): boolean =>
  value !== undefined && !/^(None|undefined|#\d+)$/.test(value);
