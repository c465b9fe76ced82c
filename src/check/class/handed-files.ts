/** The files that learners hand in, wherever they lie. */

import { fileName } from "../../base/paths.ts";

/** A file on a disk, in a zip or in a browser. Its path has forward slashes, and ends in one for an empty folder. */
export interface HandedFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export const ZIP_ENDING = /\.zip$/i;

/** What archives, editors and package managers leave beside people's work. `..` is one too, so no path leads out. */
// Moodle writes ". Sukarno" for a learner who has one name, and an environment is known by its pyvenv.cfg.
export function isClutter(name: string): boolean {
  return /^(\.(?! ).*|__MACOSX|__pycache__|node_modules|site-packages|Thumbs\.db|desktop\.ini)$/i.test(name);
}

export function withoutClutter(files: readonly HandedFile[]): HandedFile[] {
  const environments = files.flatMap(({ path }) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
  return files.filter(
    ({ path }) =>
      !path.split("/").some((name) => name === "" || isClutter(name)) &&
      !environments.some((folder) => path.startsWith(folder)),
  );
}

/** It stands for a file or a folder that is never opened, so that it can still be counted. */
export function unopened(path: string): HandedFile {
  return { ...emptyFolder(path), path };
}

export function emptyFolder(path: string): HandedFile {
  return { path: `${path}/`, size: 0, read: async () => new Uint8Array() };
}

/** A file that tests or sets up a program, and is not the program. */
export const TEST_FILE =
  /(^|\/)(tests?|spec|__tests__)\/|(^|\/)(test_[^/]*|conftest\.py|setup\.py|__init__\.py)$|(_test|\.test|\.spec|\.config|Tests?)\.\w+$/;

/** The name, of those given, that a source imports or calls into. */
export function usedIn(source: string, stems: readonly string[]): string | undefined {
  const any = stems.map((stem) => stem.replace(/\W/g, ".")).join("|");
  const use = new RegExp(
    `\\b(?:import|from|require|include|new)\\b[ ("'./]+(${any})\\b|\\b(${any})\\.\\w+\\(`,
  );
  const [, imported, called] = (any && use.exec(source)) || [];
  return source.includes(`class ${imported ?? called}`) ? undefined : (imported ?? called);
}

const RECORD = /\.(csv|tsv|ya?ml|json)$|^feedback\.zip$|^(class|grade|mark|roster|score)[^/]*\.(xlsx?|ods)$/i;
const LARGEST_PAGE = 20_000_000;

/** A platform's table, the teacher's marks, or one of our own pages. */
export async function isRecord({ path, size, read }: HandedFile): Promise<boolean> {
  if (!/\.html$/i.test(path) || size > LARGEST_PAGE) return RECORD.test(fileName(path));
  const start = await read().then(
    (bytes) => new TextDecoder().decode(bytes.subarray(0, 2000)),
    () => "",
  );
  return start.includes('content="fizzbuzz-kit"');
}
