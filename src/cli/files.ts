import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { at, InputError } from "../rules/errors.ts";
import { decodeText, MAX_FILE_BYTES } from "../rules/stored.ts";

/** The system's own words for a failure, such as "permission denied". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A folder that doesn't exist is the user's slip. Anything else is the system's failure. */
export function writeFailure(path: string, error: unknown): Error {
  const message = `can't save to "${path}" (${causeOf(error)}): check the folder and the free space`;
  return (error as NodeJS.ErrnoException).code === "ENOENT" ? new InputError(message) : new Error(message);
}

/** Reads a user's file and parses it. Every complaint names the file. */
export async function parseFile<T>(
  path: string,
  parse: (text: string) => T,
  { maxBytes = MAX_FILE_BYTES, advice = "check its name" } = {},
): Promise<T> {
  // A pipe or a device has no size to ask for, so read one byte past the limit.
  const bytes = await buffer(createReadStream(path, { end: maxBytes })).catch((error: unknown) => {
    throw new InputError(`can't read the file "${path}" (${causeOf(error)}): ${advice}`);
  });
  return at(path, () => parse(decodeText(bytes, maxBytes)));
}
