/** How a program can end badly. */

export type Limit = "time" | "output" | "memory" | "disk" | "processes";

export type Ending =
  | { readonly kind: "stopped"; readonly limit: Limit }
  | { readonly kind: "exit"; readonly status: number | null; readonly signal: string | null }
  | { readonly kind: "out-of-input" }
  | { readonly kind: "no-main" }
  | { readonly kind: "no-function" }
  /** It is the assignment's starter, as it was given. */
  | { readonly kind: "unchanged" }
  /** Its source is longer than the task allows. */
  | { readonly kind: "too-long"; readonly bytes: number; readonly most: number }
  | Failure;

/** An error in the language's own words. */
export interface Failure {
  readonly kind: "syntax-error" | "error";
  readonly message: string;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  /** The line of each of a compiler's errors. */
  readonly lines?: readonly number[];
  /** The compiler or interpreter, with its version. */
  readonly toolchain?: string | undefined;
  /** The program tripped, where it might have thrown on purpose. */
  readonly isAccident?: boolean;
  readonly writtenFor?: "python-2" | "windows" | "browser" | undefined;
  /** The version of its language that it needs, where that is known. */
  readonly version?: string | undefined;
  /** What it needs that isn't here. That is no mistake of the learner's. */
  readonly needs?: Need | undefined;
}

export type Need =
  | "package"
  | "library"
  | "console"
  | "window"
  | "notebook"
  | "threads"
  | "time"
  | "compiler-room"
  | "later-version"
  | "more-node"
  | "more-python";
