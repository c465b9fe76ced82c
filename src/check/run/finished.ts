/** The one place where a process, or a worker that stands in for one, becomes a run. */

import type { Ending } from "../languages/ending.ts";
import type { Exit, Language } from "../languages/language.ts";
import { linesOf } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import type { Input } from "../tasks/exercise.ts";
import { withResult } from "./returned.ts";
import type { Run, Runner } from "./run.ts";
import { runOf } from "./run.ts";

export interface Finished extends Exit, Pick<Run, "isUtf8" | "isCut" | "restsOnClock" | "milliseconds"> {
  /** An error that a worker could read better than its text could be. */
  readonly failure?: Ending | undefined;
}

/** Windows has no signals. A crash there ends with a status such as 0xC0000005. */
const WINDOWS_CRASH = 0xc0;

export function runFrom(finished: Finished, { call }: Input, language?: Language, toolchain?: string): Run {
  const { stdout, stderr, status, isUtf8, isCut, restsOnClock, milliseconds } = finished;
  const farewell = language?.farewellIn?.(finished);
  const ending = farewell === undefined ? endingOf(finished, language, toolchain) : undefined;
  const run = {
    stdout,
    stderr,
    status,
    isUtf8,
    isCut,
    restsOnClock,
    milliseconds,
    ending,
    farewell,
    language: language?.name,
  };
  return call === undefined ? run : withResult(run);
}

/** The runner for a program that couldn't be built. */
export function neverStarting(ending: Ending, language: Language): Runner {
  return async () => ({ ...runOf("", ending), language: language.name });
}

/** For a command in no known language, any language's errors are recognised. */
function endingOf(exit: Finished, language?: Language, toolchain?: string): Ending | undefined {
  const { status, signal, stderr, stoppedAt, failure } = exit;
  if (stoppedAt) return { kind: "stopped", limit: stoppedAt };
  if (failure) return failure;
  if (status === 0) return undefined;
  if (stderr.trim() === "")
    return language?.hasArbitraryStatus && !signal && (status ?? 0) >>> 24 !== WINDOWS_CRASH
      ? undefined
      : { kind: "exit", status, signal };
  for (const { readError } of language?.readError ? [language] : LANGUAGES) {
    const ending = readError?.(stderr, toolchain);
    if (ending) return ending;
  }
  const lines = linesOf(stderr).filter((line) => line.trim() !== "");
  return {
    kind: "error",
    message: (lines.find((line) => /error|exception/i.test(line)) ?? lines[0] ?? "").trim(),
  };
}
