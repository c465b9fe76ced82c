/** A slip is a mistake that shows in the text itself. Each has a way to find it, and the changes that mend it. */

import type { Exercise, Probe } from "../tasks/exercise.ts";
import type { Change } from "./changes.ts";
import type { SlipId } from "./slip-ids.ts";
import type { Source } from "./tree.ts";

/** How far a program gets. */
export type Stage = "unbuilt" | "crashes" | "endless" | "wrong";

/** A source, and what came of running it. */
export interface FailingSource extends Source {
  readonly exercise: Exercise;
  /** The first that it failed. */
  readonly probe: Probe;
  readonly stage: Stage;
  /** The language's own complaint, or "", and its line. */
  readonly error: string;
  readonly errorLine: number | undefined;
}

export interface Particulars {
  readonly got?: string | undefined;
  readonly wanted?: string | undefined;
  readonly word?: string | undefined;
  readonly other?: string | undefined;
  /** Which of its forms the mistake took, where the words differ. */
  readonly form?: string | undefined;
}

/** A place that looks wrong in itself. It is only a suspicion until its changes have been run. */
export interface Finding extends Particulars {
  readonly at: number;
  readonly changes: readonly Change[];
  /** Another place that the words point to. */
  readonly beside?: number | undefined;
}

export interface Slip {
  /** When it is looked for. By default, that is when the program doesn't compile. */
  readonly stages?: readonly Stage[];
  find(source: FailingSource): Finding[];
  /** Its findings are rival guesses at the program's shape, so the best is taken, and only if it then runs. */
  readonly isGuess?: boolean;
  /** It is a matter of spelling or punctuation, so the mended line gives nothing away. */
  readonly showsFix?: boolean;
}

/** By their ids. Where two could explain one place, the earlier is tried first. */
export type Slips = Readonly<Partial<Record<SlipId, Slip>>>;

export const ANY_STAGE: readonly Stage[] = ["unbuilt", "crashes", "endless", "wrong"];
export const ERRORS: readonly Stage[] = ["unbuilt", "crashes"];
