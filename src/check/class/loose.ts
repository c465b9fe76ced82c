/** A download that no platform named: a file or a folder for each learner, perhaps inside a folder for the class. */

import { decodeSource } from "../../base/encoding.ts";
import { fileName, stemOf } from "../../base/paths.ts";
import { quote } from "../../base/text.ts";
import { languageOf } from "../languages/languages.ts";
import { type HandedFile, isClutter, TEST_FILE, usedIn, ZIP_ENDING } from "./handed-files.ts";
import type { Owned } from "./platform.ts";
import { Question } from "./platform.ts";

const DEEPEST_WRAPPING = 3;

/** More entries than this are a class, whatever they import. */
const LARGEST_PROJECT = 12;
const LARGEST_READ = 100_000;

export const isWork = ({ path }: Pick<HandedFile, "path">): boolean =>
  languageOf(path) !== undefined || ZIP_ENDING.test(path);

function namesAt(files: readonly HandedFile[], depth: number): string[] {
  return [...new Set(files.flatMap(({ path }) => path.split("/")[depth] || []))].filter(
    (name) => !isClutter(name),
  );
}

/** How many lone folders are wrapped round everything. */
export function wrappingOf(files: readonly HandedFile[]): number {
  let depth = 0;
  while (
    depth < DEEPEST_WRAPPING &&
    namesAt(files, depth).length === 1 &&
    files.some(({ path }) => path.split("/").length > depth + 1)
  )
    depth++;
  return depth;
}

/** A lone folder is the class, unless it holds just one program. Where its programs use each other, only the teacher knows. */
export async function depthOfLearners(files: readonly HandedFile[]): Promise<number> {
  const depth = wrappingOf(files);
  const work = files.filter(isWork);
  const entries = namesAt(
    work.filter(({ path }) => !TEST_FILE.test(path)),
    depth,
  );
  if (
    depth === 0 ||
    (entries.length < 2 && namesAt(files, depth).length <= LARGEST_PROJECT && work.length > 0)
  )
    return 0;
  if (
    entries.length <= LARGEST_PROJECT &&
    (entries.includes("src") || (await useEachOther(work.slice(0, 100), depth)))
  ) {
    const kind = work.some(({ path }) => path.split("/").length > depth + 1) ? "folders" : "files";
    throw new Question(
      "layout",
      ["one", kind],
      `${quote(namesAt(files, depth - 1)[0] ?? "")} could be one learner's project, or a class with ${kind === "files" ? "a file" : "a folder"} for each learner`,
    );
  }
  return depth;
}

async function useEachOther(work: readonly HandedFile[], depth: number): Promise<boolean> {
  const entryOf = ({ path }: HandedFile): string | undefined => path.split("/")[depth];
  const stem = ({ path }: HandedFile): string => stemOf(fileName(path));
  for (const file of work.filter(({ path, size }) => languageOf(path) && size < LARGEST_READ)) {
    const own = work.filter((other) => entryOf(other) === entryOf(file)).map(stem);
    const others = work.map(stem).filter((name) => !own.includes(name));
    if (usedIn(await file.read().then(decodeSource, () => ""), others)) return true;
  }
  return false;
}

export function ownerByPlace(path: string, depth: number, isEachFile = false): Owned | undefined {
  const [place, ...rest] = path.split("/").slice(depth);
  if (!place || isClutter(place) || (isEachFile && (path.endsWith("/") || rest.some(isClutter))))
    return undefined;
  if (isEachFile) return { key: path, learner: stemOf([place, ...rest].join("/")), original: fileName(path) };
  return {
    key: place,
    learner: rest.length > 0 ? place : stemOf(place),
    original: rest.length > 0 ? rest.join("/") : place,
  };
}
