/** The teacher's list of the class: plain names, or a platform's own gradebook. */

import { InputError } from "../../base/errors.ts";
import { shorten } from "../../base/text.ts";
import { readRoster } from "../../roster/roster.ts";
import { columnCalled, type Row, readingsOf, textOf } from "../../roster/table.ts";

export interface Pupil {
  readonly name: string;
  readonly address?: string | undefined;
  /** The number by which the list's platform knows them. */
  readonly id?: string | undefined;
  /** Their user names and other numbers. */
  readonly aliases: readonly string[];
}

/** Moodle's grading worksheet, in the teacher's own language. */
export interface Worksheet {
  readonly headings: Row;
  readonly rows: ReadonlyMap<string, Row>;
  readonly markColumn: number;
  readonly feedbackColumn: number | undefined;
  readonly outOf: number;
}

export interface ClassList {
  readonly pupils: readonly Pupil[];
  readonly platform?: "Moodle" | "Canvas" | undefined;
  readonly worksheet?: Worksheet;
  /** How it was read, as sentences. */
  readonly notes: readonly string[];
}

const MAX_PUPILS = 30_000;
const ADDRESS = /[^\s<>,;]+@[^\s<>,;]+/;
const ALIAS_HEADING = /user|login|github|\bid\b|identifier|number|nummer|\bno\b/i;
/** A word in any language, and a number. A school's own ST12 isn't one. */
const PARTICIPANT = /^(?:\D{4,}|\p{Lo}\D*)(\d+)$/u;
/** A spreadsheet saves 20.00 as 20. */
const MARK = /^\d+([.,]\d+)?$/;

/** `columns` and `chooser` are as for a roster. */
export function readClassList(text: string, columns?: string, chooser?: string): ClassList {
  const list = readingsOf(text).map(fromWorksheet).find(Boolean) ?? fromRoster(text, columns, chooser);
  if (list.pupils.length === 0) throw new InputError("has no names in it: write one a line");
  if (list.pupils.length > MAX_PUPILS) throw new InputError("has over 30,000 names: mark fewer at a time");
  return list;
}

function fromRoster(text: string, columns: string | undefined, chooser: string | undefined): ClassList {
  const { names, rows = [], headings = [], notes } = readRoster(text, columns, chooser);
  const isCanvas = /^(Student|LastName)/.test(headings[0] ?? "") && headings.includes("Section");
  const pupils = names.map((name, index) => {
    const row = rows[index] ?? [];
    return {
      name,
      ...detailsIn(row, headings),
      id: isCanvas ? row[columnCalled(headings, "ID")] : undefined,
    };
  });
  return { pupils, notes, platform: isCanvas ? "Canvas" : undefined };
}

function detailsIn(row: Row, headings: Row): Pick<Pupil, "address" | "aliases"> {
  return {
    address: ADDRESS.exec(row.join(" "))?.[0],
    aliases: row.filter(
      (cell, column) =>
        cell && (ALIAS_HEADING.test(headings[column] ?? "") || /^\p{L}{0,4}\d{5,}$/u.test(cell)),
    ),
  };
}

/**
 * Its headings are translated, so it is known by its shape: "Participant 7" first; the full mark, the same in
 * every row, after the mark; and any feedback after "Last modified (grade)", the last heading with brackets.
 */
function fromWorksheet(table: readonly Row[]): ClassList | undefined {
  const modifiedIn = (row: Row): number => row.findLastIndex((heading) => /[)）]$/.test(heading));
  const top = table.findIndex((row) => modifiedIn(row) > 3);
  const headings = table[top];
  if (!headings) return undefined;
  const modified = modifiedIn(headings);
  const idOf = ([cell = ""]: Row): string | undefined => PARTICIPANT.exec(cell)?.[1];
  const rows = table.slice(top + 1).filter(idOf);
  const others = table.slice(top + 1).filter((row) => !idOf(row));
  const [first = []] = rows;
  const full = first
    .slice(0, modified)
    .findLastIndex((cell, column) => MARK.test(cell) && rows.every((row) => row[column] === cell));
  const markColumn = full - 1;
  if (full < 2 || others.length >= rows.length || !rows.some((row) => MARK.test(row[markColumn] || "0")))
    return undefined;

  const outOf = Number(first[full]?.replace(",", "."));
  return {
    // Marked blind, it has only a status between the identifier and the mark.
    pupils: rows.map((row) => ({
      name: (markColumn > 2 && row[1]) || (row[0] as string),
      id: idOf(row),
      ...detailsIn(row.slice(1, markColumn), headings.slice(1)),
    })),
    worksheet: {
      headings,
      rows: new Map(rows.map((row) => [idOf(row) as string, row])),
      markColumn,
      feedbackColumn: modified + 1 < headings.length ? modified + 1 : undefined,
      outOf,
    },
    platform: "Moodle",
    notes: [
      `It is Moodle's worksheet, out of ${outOf}.`,
      ...others.map((row) => `Passed over "${shorten(textOf(row), 60)}": it has no participant's number.`),
    ],
  };
}
