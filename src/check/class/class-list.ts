/** The teacher's list of the class: plain names, or a platform's own gradebook. */

import { InputError } from "../../base/errors.ts";
import { present } from "../../base/groups.ts";
import { quote } from "../../base/text.ts";
import { readRoster } from "../../roster/roster.ts";
import type { Row as Cells } from "../../roster/table.ts";
import { columnCalled, readingsOf } from "../../roster/table.ts";
import { fromWorksheet } from "./moodle-worksheet.ts";
import type { ClassList, Held } from "./pupil.ts";
import { detailsIn } from "./pupil.ts";

export interface ListTerms {
  /** The list as it was given, and the columns that make a name. */
  readonly list: string;
  readonly columns: string;
  /** The assignment's column in Canvas, or "" if the teacher hasn't named one. */
  readonly title: string;
}

const MAX_PUPILS = 30_000;

/** `chooser` is where the user gives the columns. */
export function readClassList({ list: text, columns, title }: ListTerms, chooser?: string): ClassList {
  const list =
    readingsOf(text).map(fromWorksheet).find(Boolean) ??
    fromRoster(text, columns.trim() || undefined, title, chooser);
  if (list.pupils.length === 0) throw new InputError("has no names in it: write one a line");
  if (list.pupils.length > MAX_PUPILS) throw new InputError("has over 30,000 names: mark fewer at a time");
  return list;
}

let latest: (ListTerms & { readonly read: ClassList }) | undefined;

/** A markbook's list is asked for at every keystroke, so the latest is remembered. */
export function classListOf({ list, columns, title }: ListTerms): ClassList | undefined {
  if (list.trim() === "") return undefined;
  if (latest?.list !== list || latest.columns !== columns || latest.title !== title)
    latest = { list, columns, title, read: readClassList({ list, columns, title }, '"Columns"') };
  return latest.read;
}

function fromRoster(
  text: string,
  columns: string | undefined,
  title: string,
  chooser: string | undefined,
): ClassList {
  const { names, rows = [], headings = [], notes } = readRoster(text, columns, chooser);
  const pupils = names.map((name, index) => ({ name, ...detailsIn(rows[index] ?? [], headings) }));
  const isCanvas = /^(Student|LastName)/.test(headings[0] ?? "") && headings.includes("Section");
  return isCanvas ? inCanvas({ pupils, notes }, text, headings, rows, title) : { pupils, notes };
}

/** Canvas heads an assignment's column with its name and its number, and gives its full mark in a row above the pupils. */
function inCanvas(
  list: ClassList,
  text: string,
  headings: Cells,
  rows: readonly Cells[],
  title: string,
): ClassList {
  const isPoints = (row: Cells): boolean => row.length > 1 && row[0] === "Points Possible";
  const points = readingsOf(text).flat().find(isPoints) ?? [];
  const assignments = headings.filter(
    (heading, column) => /\(\d+\)$/.test(heading) && !points[column]?.includes("read only"),
  );
  const isNamed = (heading: string): boolean =>
    [heading, heading.replace(/ *\(\d+\)$/, "")].some(
      (name) => name.toLowerCase() === title.trim().toLowerCase(),
    );
  const [only, other] = title.trim() ? assignments.filter(isNamed) : assignments;
  const assignment = other ? undefined : only;
  const column = assignment ? headings.indexOf(assignment) : -1;
  const outOf = numberIn(points[column] ?? "") || undefined;

  function heldIn(cell = ""): Held | undefined {
    const score = numberIn(cell) / (outOf ?? Number.NaN);
    if (cell === "" || cell === "N/A") return undefined;
    return score >= 0 && score <= 1 ? { score, comment: "" } : { comment: "", isKept: true };
  }

  const id = columnCalled(headings, "ID");
  return {
    pupils: list.pupils.map((pupil, index) => ({
      ...pupil,
      id: rows[index]?.[id],
      held: heldIn(rows[index]?.[column]),
    })),
    platform: "Canvas",
    outOf,
    assignments,
    assignment,
    notes: present([
      outOf !== undefined && `It is Canvas's gradebook, and ${quote(assignment ?? "")} is out of ${outOf}.`,
      ...list.notes,
    ]),
  };
}

/** The last point or comma marks the decimals, as Canvas itself reads them. */
function numberIn(cell: string): number {
  return /^[\d.,]+$/.test(cell) ? Number(cell.replace(/[.,](?=.*[.,])/g, "").replace(",", ".")) : Number.NaN;
}
