/** All that the checker knows about running a program: an input goes in, and a record comes out. */
import type { Ending } from "../languages/ending.ts";
import type { Input } from "../tasks/exercise.ts";

export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  readonly isUtf8: boolean;
  /** There was more output than is kept. */
  readonly isCut: boolean;
  /** What went wrong, if the program didn't simply finish. */
  readonly ending?: Ending | undefined;
  /** It was stopped for time without having had that long at work, so other programs may have held it up. */
  readonly restsOnClock?: boolean | undefined;
  /** The words that it ended on, as with Python's `sys.exit("Goodbye")`. */
  readonly farewell?: string | undefined;
  /** Its exit status. A C program that ends badly in silence has only this to show for it. */
  readonly status?: number | null;
  /** What a call gave back, as text: a value, a list, or `null` for nothing. */
  readonly returned?: string | readonly string[] | null;
  /** That was, or held, something other than text. */
  readonly returnedNumbers?: boolean;
  readonly language?: string | undefined;
  readonly milliseconds: number;
}

export type Runner = (input: Input, milliseconds: number) => Promise<Run>;

/** Gives the runner of a copy of the program, with this text in one of its files. */
export type Copier = (path: string, text: string, standsAlone?: boolean) => Promise<Runner>;

export const USUAL_SECONDS = 10;
export const MAX_OUTPUT_MIB = 8;
export const MAX_MEMORY_MB = 1536;
export const MAX_DISK_MB = 100;
export const MAX_PROCESSES = 64;
export const KEPT_KIB = 512;
/** An edited copy that floods is stopped as soon as it can no longer pass. */
export const COPY_OUTPUT_BYTES = KEPT_KIB * 1024;

/** It may be right where it was written. Python 2's print is also a beginner's slip. */
export function isBeyondUs({ ending }: Run): boolean {
  return (
    ending !== undefined &&
    "message" in ending &&
    Boolean(ending.needs ?? (ending.writtenFor && ending.writtenFor !== "python-2"))
  );
}

export const isStopped = ({ ending }: Run): boolean => ending?.kind === "stopped";

export function runOf(stdout: string, ending?: Ending): Run {
  return { stdout, stderr: "", isUtf8: true, isCut: false, ending, milliseconds: 0 };
}

/** No other input would get a program with this ending any further. */
export function neverStarted({ ending }: Run): boolean {
  return ["syntax-error", "no-main", "no-function", "too-long", "unchanged"].includes(ending?.kind ?? "");
}
