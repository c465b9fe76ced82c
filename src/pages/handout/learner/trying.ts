/**
 * Run: a program as its writer would try it. A page on a disk can't make a worker wait for a key, so the program is
 * stopped where it wants a line, and run again from the start with that line added.
 */

import { asSentence } from "../../../base/text.ts";
import type { Mistake } from "../../../check/explain/mistakes.ts";
import type { Program } from "../../../check/languages/language.ts";
import type { ShownFile } from "../../../check/report/advice.ts";
import { describeEnding } from "../../../check/report/fault-text.ts";
import type { Locale } from "../../../check/report/locale.ts";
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
  /** The source that was run. */
  readonly text: string;
  /** The run ended with a call of the task's function. */
  readonly isCalled?: boolean;
  /** What went wrong, once the learner has asked, where the tests don't meet the same. */
  readonly mistake?: Mistake & { readonly file: ShownFile; readonly costsNothing: boolean };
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
  const text = program.sources.get(program.main) ?? "";
  if (run.isWaiting || run.ending || !exercise.function || number === "") return { typed, run, text };
  const called = await runnerFor({ ...program, function: exercise.function }, signal)(
    { call: number.split(/[\s,]+/).map((each) => each.replace(/^["']|["']$/g, "")) },
    ...limits,
  );
  return { typed, text, isCalled: true, run: { ...called, stdout: run.stdout + called.stdout } };
}

/** How it ended, in words. */
export function closingOf({ typed, run, isCalled }: Tried, exercise: Exercise, say: Locale): string {
  const { screen, phrases } = say;
  const { ending, returned } = run;
  if (run.isWaiting) return "";
  if (!ending && isCalled) {
    const value = Array.isArray(returned) ? `[${returned.join(", ")}]` : String(returned ?? phrases.nothing);
    return screen.returns(`${exercise.function}(${typed.number})`, value);
  }
  if (!ending) return run.stdout === "" ? screen.printedNothing : screen.finished;
  if (ending.kind === "out-of-input") return screen.askedPastEnd;
  if ("message" in ending && ending.message !== "") return screen.stoppedWithError(ending.line);
  const cause = asSentence(describeEnding(ending, exercise, say));
  if (ending.kind !== "stopped") return cause;
  return `${ending.limit === "output" ? screen.printedTooMuch(MAX_BYTES) : cause} ${screen.endless}`;
}
