/** Where `grade` writes. Each place is tried before the wait, and no write leaves half a file. */
import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmdirSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { InputError } from "../../base/errors.ts";
import { present } from "../../base/groups.ts";
import { feedbackFiles } from "../../check/class/feedback-files.ts";
import { ZIP_ENDING } from "../../check/class/handed-files.ts";
import type { Markbook } from "../../check/class/markbook.ts";
import { formatMarkbook, MAX_MARKBOOK_BYTES } from "../../check/class/markbook-file.ts";
import { zipOf } from "../../check/class/zip.ts";
import { causeOf, replaceFile } from "../user-files.ts";

const LONGEST_NAME_BYTES = 255;

export interface Outputs {
  feedback?: string;
  output?: string;
  marking?: string;
}

/** `inputs` are the files that mustn't be written over. */
export function prepareOutputs(
  { feedback, output, marking }: Outputs,
  download: string | undefined,
  inputs: readonly (string | undefined)[],
): void {
  if (
    feedback !== undefined &&
    download !== undefined &&
    `${resolve(feedback)}${sep}`.startsWith(`${resolve(download)}${sep}`)
  )
    throw new InputError(
      `--feedback: "${feedback}" is the download or lies in it: give another place, such as feedback.zip`,
    );
  const taken = present([download, ...inputs]).map((path) => resolve(path));
  for (const [flag, path] of Object.entries({ marking, output, feedback })) {
    if (path === undefined) continue;
    if (taken.includes(resolve(path)))
      throw new InputError(`--${flag}: "${path}" is needed for something else, so give another name`);
    taken.push(resolve(path));
    requireWritable(flag, path, flag === "feedback" && !ZIP_ENDING.test(path) ? path : dirname(path));
  }
}

function requireWritable(flag: string, path: string, folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(join(folder, ".fizzbuzz-")));
    if (folder !== path && existsSync(path)) closeSync(openSync(path, "r+"));
  } catch (error) {
    throw new InputError(`--${flag}: can't write to "${path}" (${causeOf(error)}): give another place`);
  }
}

export async function saveFeedback(path: string, book: Markbook): Promise<undefined> {
  if (ZIP_ENDING.test(path)) {
    replaceFile(path, await zipOf(feedbackFiles(book)));
    return;
  }
  // One file that can't be written costs only itself.
  await Promise.all(
    [...feedbackFiles(book, LONGEST_NAME_BYTES)].map(async ([name, text]) => {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), text);
    }),
  );
}

/** `was` is what the file held when it was opened. */
export function saveMarking(path: string, book: Markbook, was: Buffer | undefined): void {
  const text = formatMarkbook(book);
  if (Buffer.byteLength(text) > MAX_MARKBOOK_BYTES)
    throw new InputError(
      `--marking: it would pass the limit of ${MAX_MARKBOOK_BYTES / 2 ** 20} MB: mark fewer at a time`,
    );
  const isAsLeft = (): boolean => !existsSync(path) || was?.equals(readFileSync(path)) === true;
  if (!replaceFile(path, text, isAsLeft))
    throw new InputError(
      `something else has written to "${path}" meanwhile, so it was left as it is: run this again`,
    );
}
