/** One probe's run, read and judged. */

import type { Reading } from "../run/reading/answers.ts";
import type { Observed } from "../run/reading/observed.ts";
import type { Criterion, Exercise, Input } from "../tasks/exercise.ts";
import type { Fault } from "./faults.ts";

export interface Trial extends Observed {
  /** What it was really given, where that was more than the probe's own input. */
  readonly input?: Input;
  readonly reading: Reading;
  /** A second count, in symbols. */
  readonly symbols?: Reading;
  /** Its closing counts were printed again and again. */
  readonly repeatsCounts?: boolean;
  readonly fault: Fault | undefined;
}

/** How one kind of exercise is marked. */
export interface Marker {
  judge(observed: readonly Observed[], exercise: Exercise): Trial[];
  /** The criteria that a failing program doesn't meet. */
  missed(trials: readonly Trial[], exercise: Exercise): Criterion[];
}
