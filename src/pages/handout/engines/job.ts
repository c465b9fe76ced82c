/** What the page and its workers say to each other about one run. */
import type { Ending, Limit } from "../../../check/languages/ending.ts";

export interface Job {
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  /** What would follow `python -c`; or a JavaScript file, and the function to call in it. */
  readonly command: readonly string[];
  readonly args: readonly string[];
  readonly lines: readonly string[];
  /** A program that wants a line after those is stopped there. */
  readonly staysOpen: boolean;
  /** Each line that is read shows in the output, as it does in a terminal. */
  readonly echoes: boolean;
  readonly milliseconds: number;
  readonly maxBytes: number;
}

export type Stream = "stdout" | "stderr";

export interface End {
  readonly status: number | null;
  readonly stoppedAt?: Limit | "input" | undefined;
  /** An error that the worker could read better than its text could be. */
  readonly failure?: Ending;
  /** The worker shouldn't be used again. */
  readonly isSpent?: boolean;
}

export type Report = { readonly stream: Stream; readonly bytes: Uint8Array } | { readonly end: End };
