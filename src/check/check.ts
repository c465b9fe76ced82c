/**
 * The checker, in four stages. Each takes the record that the one before it gives.
 *
 *   run      gives the program its tests, and reads the answers in what it prints   → Runs
 *   mark     says which of the exercise's goals those meet, and what that is worth  → Marking
 *   explain  changes copies of the source, in search of why a goal is unmet         → Explanation
 *   report   puts it all into a locale's sentences                                  → Result
 */

import { InputError } from "../base/errors.ts";
import type { Explanation } from "./explain/explanation.ts";
import { explain, explainOutput } from "./explain/explanation.ts";
import type { Marking, MarkingOptions } from "./mark/mark.ts";
import { mark } from "./mark/mark.ts";
import type { Locale } from "./report/locale.ts";
import type { Result } from "./report/result.ts";
import { resultOf } from "./report/result.ts";
import { pastedInError, runsInPasted } from "./run/pasted.ts";
import type { Runnable } from "./run/runnable.ts";
import type { Runs } from "./run/runs.ts";
import { run } from "./run/runs.ts";
import type { Exercise } from "./tasks/exercise.ts";

export interface Options extends MarkingOptions {
  readonly say: Locale;
  /** The time for one probe. */
  readonly seconds: number;
  /** Gives the verdict and the marks alone. */
  readonly skipsCauses?: boolean;
  /** The number to follow through the program. */
  readonly trace?: bigint | undefined;
}

export interface Checked {
  readonly marking: Marking;
  readonly explanation?: Explanation | undefined;
  readonly result: Result;
}

export async function check(exercise: Exercise, runnable: Runnable, options: Options): Promise<Checked> {
  const runs = await run(exercise, runnable, options.seconds);
  return options.skipsCauses
    ? verdictOn(exercise, runs, options)
    : withCauses(exercise, runnable, runs, options);
}

/** The verdict needn't wait for the causes, and a class is marked whole before any are looked for. */
export function verdictOn(exercise: Exercise, runs: Runs, options: Options): Checked {
  const marking = mark(exercise, runs, options);
  return { marking, result: resultOf(exercise, marking, undefined, options.say) };
}

/** Marking is pure, so the same runs get the same mark here, whatever the search does. */
export async function withCauses(
  exercise: Exercise,
  runnable: Runnable,
  runs: Runs,
  options: Options,
): Promise<Checked> {
  const marking = mark(exercise, runs, options);
  const explanation = await explain(exercise, runnable, runs, marking, options);
  return { marking, explanation, result: resultOf(exercise, marking, explanation, options.say) };
}

/** Pasted output has been run already, and has no source. */
export function checkPasted(
  exercise: Exercise,
  pasted: string,
  { say, skipsCauses }: Pick<Options, "say" | "skipsCauses">,
): Checked {
  const mistaken = pastedInError(pasted);
  if (mistaken) throw new InputError(say.obstacles.pasted[mistaken]);
  const marking = mark(exercise, runsInPasted(pasted, exercise));
  const explanation = skipsCauses ? undefined : explainOutput(exercise, marking);
  return { marking, explanation, result: resultOf(exercise, marking, explanation, say) };
}
