/** Failures that may be this machine's, though nothing in the run says so. Each is put to the test with one more run. */

import type { Ending } from "../languages/ending.ts";
import type { Program } from "../languages/language.ts";
import { wantedBy } from "../run/reading/expected.ts";
import { hasAnswers } from "../run/reading/observations.ts";
import { type Copier, isBeyondUs, neverStarted, type Runner } from "../run/run.ts";
import type { Exercise } from "../tasks/exercise.ts";
import { differingIn } from "./judging.ts";
import type { Marked } from "./mark.ts";

const MORE_TIME: Ending = {
  kind: "error",
  message: "",
  needs: "time",
};

/** A program that prints less in half the time hasn't got stuck. */
export async function slownessOf(
  { trials }: Marked,
  { style }: Exercise,
  runner: Runner,
  seconds: number,
): Promise<Ending | undefined> {
  const trial = trials.find(({ run: { ending } }) => ending?.kind === "stopped" && ending.limit === "time");
  if (!trial) return undefined;
  const { reading, probe, run } = trial;
  const { length } = reading.answers;
  const [firstWrong = 0] = differingIn(reading, style);
  // The last one may have been cut short. A lab's second count comes after a whole first one.
  const isOnCourse =
    length > 1 && (firstWrong >= length - 1 || length === wantedBy(reading.expected)) && !run.isCut;
  if (!isOnCourse || (length >= wantedBy(reading.expected) && !trial.symbols?.answers.length))
    return undefined;
  const sooner = await runner({ ...probe.input, pause: 0 }, 500 * seconds);
  const isGoingOn = sooner.stdout.trim() !== "" && /\S/.test(run.stdout.slice(sooner.stdout.length));
  return isGoingOn && sooner.ending?.kind === "stopped" ? MORE_TIME : undefined;
}

/** A program that catches a failed import, and gives no answers, may need that package. */
export async function lackOf(
  { trials }: Marked,
  { language, main, sources }: Program,
  copy: Copier,
  seconds: number,
): Promise<Ending | undefined> {
  const imports = language.guardedImports?.(sources.get(main) ?? "");
  if (
    !imports ||
    trials.some(
      ({ run, reading }) => neverStarted(run) || (hasAnswers(reading) && reading.answers.length > 1),
    )
  )
    return undefined;
  const run = await (await copy(main, imports))({}, 1000 * seconds);
  return isBeyondUs(run) ? ({ ...run.ending, line: undefined } as Ending) : undefined;
}
