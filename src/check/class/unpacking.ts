/** One learner's files, with their zips opened, and their sources as text. */

import { decodeSource } from "../../base/encoding.ts";
import { shorten } from "../../base/text.ts";
import { languageOf } from "../languages/languages.ts";
import type { Locale } from "../report/locale.ts";
import { type HandedFile, withoutClutter, ZIP_ENDING } from "./handed-files.ts";
import { filesInZip } from "./zip.ts";

export const MAX_FILES = 500;
export const MAX_FILE_MB = 5;
export const MAX_MB = 20;
const MAX_ZIPS = 5;
const MAX_ZIP_MB = 50;
const MAX_ZIP_DEPTH = 2;

/** The source files among them, to be read by a person. */
export async function sourceFilesIn(handedIn: readonly HandedFile[]): Promise<HandedFile[]> {
  const { files } = await unzipped(handedIn);
  return files.filter(({ path, size }) => languageOf(path) && size <= MAX_FILE_MB * 2 ** 20);
}

/** A source file's text, as it is run. */
export async function sourceOf(file: HandedFile, language = languageOf(file.path)): Promise<string> {
  const text = decodeSource(await file.read());
  return language?.source?.(text, file.path) ?? text;
}

export interface Unzipped {
  readonly files: HandedFile[];
  /** The zips that weren't opened. One with no error was past a limit. */
  readonly unopened: { readonly path: string; readonly error?: string }[];
}

/** The files, with each zip among them opened as a folder. */
export async function unzipped(handedIn: readonly HandedFile[], depth = 1): Promise<Unzipped> {
  const all = withoutClutter(handedIn);
  const zips = all.filter(({ path }) => ZIP_ENDING.test(path)).slice(0, MAX_ZIPS + 1);
  const parts: Unzipped[] = [{ files: all.filter(({ path }) => !ZIP_ENDING.test(path)), unopened: [] }];
  for (const [index, { path, size, read }] of zips.entries()) {
    if (depth > MAX_ZIP_DEPTH || index === MAX_ZIPS || size > MAX_ZIP_MB * 2 ** 20) {
      parts.push({ files: [], unopened: [{ path }] });
      continue;
    }
    try {
      const inside = await filesInZip(new Blob([(await read()) as Uint8Array<ArrayBuffer>]));
      parts.push(
        await unzipped(
          inside.map((file) => ({ ...file, path: `${path}/${file.path}` })),
          depth + 1,
        ),
      );
    } catch (error) {
      parts.push({ files: [], unopened: [{ path, error: (error as Error).message }] });
    }
  }
  return { files: parts.flatMap(({ files }) => files), unopened: parts.flatMap(({ unopened }) => unopened) };
}

export function describeUnopened(
  { path, error }: Unzipped["unopened"][number],
  { obstacles }: Locale,
): string {
  if (error === undefined) return obstacles.tooManyZips(shorten(path), MAX_ZIPS, MAX_ZIP_MB, MAX_ZIP_DEPTH);
  return obstacles.unopened(shorten(path), shorten(error, 200));
}
