/** A browser's files, as the checker takes them. */

import { decodeText } from "../../base/encoding.ts";
import { InputError } from "../../base/errors.ts";
import { quote } from "../../base/text.ts";
import type { Arrangement, Download } from "../../check/class/download.ts";
import { readDownload } from "../../check/class/download.ts";
import { type HandedFile, isRecord, ZIP_ENDING } from "../../check/class/handed-files.ts";
import { MAX_MARKBOOK_BYTES } from "../../check/class/markbook-file.ts";
import { Question } from "../../check/class/platform.ts";
import { filesInZip } from "../../check/class/zip.ts";
import { languageOf } from "../../check/languages/languages.ts";

/** A file that was chosen or dropped, by its path from there. */
export type Placed = readonly [path: string, file: Blob];

export function handed([path, file]: Placed): HandedFile {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

export function chosen(files: readonly File[]): Placed[] {
  return files.map((file) => [file.webkitRelativePath || file.name, file]);
}

/** A page on a disk isn't let into a folder that is dropped on it, though it is into one that is chosen. */
export function dropped({ items, files }: DataTransfer): Placed[] {
  if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory))
    throw new InputError('a folder can\'t be dropped here: press "Open a folder" and choose it');
  return chosen([...files]);
}

/** A class, from one zip or several, one folder, or a file or a folder for each learner. */
export async function classIn(placed: readonly Placed[], arrangement: Arrangement): Promise<Download> {
  const [[path] = [""]] = placed;
  const folder = path.slice(0, path.indexOf("/") + 1);
  const shared = placed.every(([other]) => other.startsWith(folder)) ? folder : "";
  if (!placed.every(([each]) => ZIP_ENDING.test(each) && !each.includes("/")))
    return readDownload(
      shared.slice(0, -1),
      placed.map(([each, blob]) => handed([each.slice(shared.length), blob])),
      arrangement,
    );

  const zips = await Promise.all(
    placed.map(([name, file]) =>
      filesInZip(file).catch((error: Error) =>
        Promise.reject(new InputError(`${quote(name)} can't be read: ${error.message}`)),
      ),
    ),
  );
  if (zips.length === 1) return readDownload(path, zips.flat(), arrangement);
  const files = zips.flatMap((inside, index) =>
    inside.map((file) => ({ ...file, path: `${placed[index]?.[0].replace(ZIP_ENDING, "")}/${file.path}` })),
  );
  const download = await readDownload("zips", files, arrangement);
  const isInDoubt = download.submissions.some(
    ({ platform, files: own }) => !platform && own.filter((file) => languageOf(file.path)).length > 1,
  );
  if (isInDoubt && !arrangement.layout)
    throw new Question(
      "layout",
      ["folders", "files"],
      "each of these zips could be one learner's folder, or hold several learners' files",
    );
  return download;
}

export function nameOfDownload([first]: readonly Placed[]): string {
  return (first?.[0].split("/", 1)[0] ?? "").replace(ZIP_ENDING, "");
}

/** One file by itself that is a marking, a handout or an assignment, and no learner's work. */
export async function ownFileIn([first, other]: readonly Placed[]): Promise<
  { name: string; read(): string } | undefined
> {
  if (!first || other || !/^[^/]+\.(json|html?)$/i.test(first[0])) return undefined;
  const [name, file] = first;
  const bytes = new Uint8Array(await file.slice(0, MAX_MARKBOOK_BYTES + 1).arrayBuffer());
  const isOurs = /\.json$/i.test(name) || (await isRecord(handed(first)));
  return isOurs ? { name, read: () => decodeText(bytes, { maxBytes: MAX_MARKBOOK_BYTES }) } : undefined;
}
