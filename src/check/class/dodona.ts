/** Dodona: `info.csv` says whose each file is, and for which exercise. */

import Papa from "papaparse";
import { decodeSource } from "../../base/encoding.ts";
import { fileName, folderOf } from "../../base/paths.ts";
import type { HandedFile } from "./handed-files.ts";
import { chosenFolder, type Owned, type Sorting } from "./platforms.ts";

type Line = Partial<Record<"filename" | "id" | "full_name" | "email" | "submission_id" | "name_en", string>>;

const LARGEST_TABLE = 20_000_000;

export async function ownersInDodona(
  files: readonly HandedFile[],
  folders: readonly string[],
): Promise<Sorting | undefined> {
  const info = files.find(({ path, size }) => /^([^/]+\/)?info\.csv$/.test(path) && size < LARGEST_TABLE);
  const text = await info?.read().then(decodeSource, () => "");
  const { data } = Papa.parse<Line>(text ?? "", { header: true });
  const lines = data.filter(({ filename, id, full_name }) => filename && id && full_name);
  if (!info || lines.length === 0) return undefined;
  const exercises = lines.map(({ name_en }) => name_en);
  const exercise = chosenFolder("this download from Dodona has several exercises", exercises, folders);
  const byPath = new Map(lines.map((line) => [folderOf(info.path) + line.filename, line]));

  function ownerOf({ path }: HandedFile): Owned | undefined {
    const {
      id,
      full_name: learner = "",
      email,
      submission_id: attempt = "",
      name_en,
    } = byPath.get(path) ?? {};
    // Whoever handed in nothing gets an empty file.
    const counts = attempt !== "" && (name_en || undefined) === exercise.name;
    const own = counts ? { original: fileName(path), attempt: attempt.padStart(15, "0") } : { original: "" };
    return id === undefined ? undefined : { key: id, learner, address: email || undefined, ...own };
  }
  return { owners: files.map(ownerOf), assignment: exercise };
}
