/** Something that a user or a caller supplied can't be used. The message says why, and what would do. */
export class InputError extends Error {
  override name = "InputError";
}

/** Runs `work`, and puts `place` in front of any complaint that it has about its input. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}
