/** Dodona: `info.csv` says whose each file is, and for which exercise. */

import Papa from "papaparse";
import { decodeSource } from "../../base/encoding.ts";
import { groupsOf } from "../../base/groups.ts";
import { fileName, folderOf } from "../../base/paths.ts";
import type { HandedFile } from "./handed-files.ts";
import type { Listing, Owned, Sorting } from "./platform.ts";
import { chosenFolder } from "./platform.ts";

type Column =
  "filename" | "id" | "full_name" | "email" | "submission_id" | "exercise_id" | "name_en" | "name_nl";
type Line = Partial<Record<Column, string>>;

const LARGEST_TABLE = 20_000_000;

export async function ownersInDodona({ files, folders }: Listing): Promise<Sorting | undefined> {
  const info = files.find(({ path, size }) => /^([^/]+\/)?info\.csv$/.test(path) && size < LARGEST_TABLE);
  const text = await info?.read().then(decodeSource, () => "");
  const { data } = Papa.parse<Line>(text ?? "", { header: true });
  const lines = data.filter(({ filename, id, full_name }) => filename && id && full_name);
  if (!info || lines.length === 0) return undefined;
  const nameOf = (line: Line): string => line.name_en || line.name_nl || (line.exercise_id ?? "");
  const idsByName = groupsOf(
    new Map(lines.map((line) => [line.exercise_id ?? nameOf(line), line])).values(),
    nameOf,
  );
  // Two exercises may have one name, or none in English.
  const labelOf = (line: Line): string =>
    (idsByName.get(nameOf(line))?.length ?? 0) > 1 ? `${nameOf(line)} (${line.exercise_id})` : nameOf(line);
  const exercises = lines.map(labelOf);
  const exercise = chosenFolder("this download from Dodona has several exercises", exercises, folders);
  const byPath = new Map(lines.map((line) => [folderOf(info.path) + line.filename, line]));

  function ownerOf({ path }: HandedFile): Owned | undefined {
    const line = byPath.get(path) ?? {};
    const { id, full_name: learner = "", email, submission_id: attempt = "" } = line;
    // Whoever handed in nothing gets an empty file.
    const counts = attempt !== "" && (labelOf(line) || undefined) === exercise.name;
    const own = counts ? { original: fileName(path), attempt: attempt.padStart(15, "0") } : { original: "" };
    return id === undefined ? undefined : { key: id, learner, address: email || undefined, ...own };
  }
  return { owners: files.map(ownerOf), assignment: exercise };
}
