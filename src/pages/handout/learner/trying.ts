/**
 * Run: a program as its writer would try it. A page on a disk can't make a worker wait for a key, so the program is
 * stopped where it wants a line, and run again from the start with that line added.
 */

import { asSentence, grouped } from "../../../base/text.ts";
import type { Ending } from "../../../check/languages/ending.ts";
import type { Program } from "../../../check/languages/language.ts";
import { en } from "../../../check/report/en/en.ts";
import { describeEnding } from "../../../check/report/fault-text.ts";
import { USUAL_SECONDS } from "../../../check/run/run.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { type PageRun, runnerFor } from "../engines/page-runner.ts";

export interface Typed {
  /** The argument, or the number to call the function with. */
  readonly number: string;
  readonly lines: readonly string[];
  readonly isEnded?: boolean;
}

export interface Tried {
  readonly typed: Typed;
  readonly run: PageRun;
  /** How it ended, in words. */
  readonly closing: string;
}

/** More than anyone would read, and little enough to show at once. */
const MAX_BYTES = 100_000;

export async function tryOut(
  program: Program,
  exercise: Exercise,
  typed: Typed,
  signal: AbortSignal,
): Promise<Tried> {
  const { number, lines, isEnded } = typed;
  const limits = [USUAL_SECONDS * 1000, { echoes: true, maxBytes: MAX_BYTES }] as const;
  const args = exercise.probes[0]?.input.args && number !== "" ? number.split(/\s+/) : [];
  const run = await runnerFor(program, signal)({ lines, args, staysOpen: !isEnded }, ...limits);
  if (run.isWaiting) return { typed, run, closing: "" };
  if (run.ending || !exercise.function || number === "")
    return { typed, run, closing: closingFor(run.ending, exercise) };

  const called = await runnerFor({ ...program, function: exercise.function }, signal)(
    { call: number.split(/[\s,]+/).map((each) => each.replace(/^["']|["']$/g, "")) },
    ...limits,
  );
  const value = called.returned === null ? "nothing" : [called.returned].flat().join(", ");
  const returned = Array.isArray(called.returned) ? `[${value}]` : value;
  return {
    typed,
    run: { ...called, stdout: run.stdout + called.stdout },
    closing: called.ending
      ? closingFor(called.ending, exercise)
      : `${exercise.function}(${number}) returns ${returned}`,
  };
}

function closingFor(ending: Ending | undefined, exercise: Exercise): string {
  if (!ending) return "Finished.";
  if (ending.kind === "out-of-input") return "It asked for more input after the end.";
  if ((ending.kind === "error" || ending.kind === "syntax-error") && ending.message !== "")
    return `It stopped with an error${ending.line ? ` at line ${ending.line}` : ""}.`;
  if (ending.kind !== "stopped") return asSentence(describeEnding(ending, exercise, en));
  const cause =
    ending.limit === "output"
      ? `it printed more than ${grouped(MAX_BYTES)} characters, and was stopped`
      : describeEnding(ending, exercise, en);
  return `${asSentence(cause)} Is there a loop that never ends?`;
}
