/** What is on the disk, as files that are read only when they are needed. */

import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { decodeSource } from "../base/encoding.ts";
import { stemOf } from "../base/paths.ts";
import {
  emptyFolder,
  type HandedFile,
  isClutter,
  unopened,
  usedIn,
  ZIP_ENDING,
} from "../check/class/handed-files.ts";
import { languageOf } from "../check/languages/languages.ts";

const LARGEST_SOURCE = 100_000;

/** A file by its name, or the files in a folder by their paths from there. */
export function filesAt(path: string, { followsTopLinks = false } = {}): HandedFile[] {
  const place = Buffer.from(path);
  return statSync(path).isDirectory() ? filesIn(place, "", followsTopLinks) : [fileAt(place, basename(path))];
}

/** Places are bytes, as a name needn't be UTF-8. A link in a learner's folder could lead to anything of the teacher's. */
function filesIn(folder: Buffer, prefix: string, followsLinks: boolean): HandedFile[] {
  const entries: Dirent[] = readdirSync(folder, { withFileTypes: true, encoding: "buffer" as "utf8" });
  return entries.flatMap((entry) => {
    const place = Buffer.concat([folder, Buffer.from(sep), Buffer.from(entry.name)]);
    const path = prefix + String(entry.name);
    if (isClutter(String(entry.name))) return [unopened(path)];
    try {
      const kind = followsLinks && entry.isSymbolicLink() ? statSync(place) : entry;
      if (!kind.isDirectory())
        return [kind.isFile() ? fileAt(place, path) : unopened(`${prefix}.${entry.name}`)];
      const files = filesIn(place, `${path}/`, false);
      return files.length > 0 ? files : [emptyFolder(path)];
    } catch (error) {
      return [{ path, size: 0, read: () => Promise.reject(error) }];
    }
  });
}

function fileAt(place: Buffer, path: string): HandedFile {
  return { path, size: statSync(place).size, read: async () => readFileSync(place) };
}

/** A source, and whatever beside it that it names, or that those name. */
export function withNeighbours(path: string): HandedFile[] {
  const folder = dirname(path);
  const files = filesAt(path);
  const waiting = new Set(
    readdirSync(folder, { withFileTypes: true }).filter(
      ({ name }) => name !== basename(path) && !isClutter(name),
    ),
  );
  // A list visits what is added during the loop.
  for (const file of files) {
    if (file.size > LARGEST_SOURCE || !(languageOf(file.path) || /\.h\w*$/.test(file.path))) continue;
    const text = decodeSource(readFileSync(join(folder, file.path)));
    for (const entry of waiting) {
      const { name } = entry;
      const isUsed =
        !ZIP_ENDING.test(name) &&
        ((entry.isFile() && text.includes(name)) ||
          ((entry.isDirectory() || languageOf(name) || /\.h\w*$/.test(name)) &&
            usedIn(text, [stemOf(name)])));
      if (!isUsed) continue;
      waiting.delete(entry);
      const place = Buffer.from(join(folder, name));
      if (entry.isDirectory()) for (const inner of filesIn(place, `${name}/`, false)) files.push(inner);
      else if (entry.isFile()) files.push(fileAt(place, name));
    }
  }
  return files;
}
