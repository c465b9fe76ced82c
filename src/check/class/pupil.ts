/** What a class list knows of its pupils, and of the gradebook that it came from. */
import type { Row as Cells } from "../../roster/table.ts";

export interface Pupil {
  readonly name: string;
  readonly address?: string | undefined;
  /** The number by which the list's platform knows them. */
  readonly id?: string | undefined;
  /** Their user names, and the numbers that a heading calls ids. */
  readonly aliases: readonly string[];
  /** The cells that may name their group. */
  readonly groups?: readonly string[];
  readonly held?: Held | undefined;
}

/** What the gradebook holds for them already, from the teacher. */
export interface Held {
  readonly score?: number | undefined;
  readonly comment: string;
  /** It is no share of the full mark, as "EX" isn't, so we leave it alone. */
  readonly isKept?: boolean;
}

export interface Worksheet {
  readonly headings: Cells;
  readonly rows: ReadonlyMap<string, Cells>;
  readonly markColumn: number;
  readonly feedbackColumn: number | undefined;
  readonly takesNumbers: boolean;
}

export interface ClassList {
  readonly pupils: readonly Pupil[];
  readonly platform?: "Moodle" | "Canvas" | undefined;
  readonly outOf?: number | undefined;
  readonly worksheet?: Worksheet;
  /** The headings of Canvas's assignments, and the one that this marking is for. */
  readonly assignments?: readonly string[];
  readonly assignment?: string | undefined;
  /** How it was read, as sentences. */
  readonly notes: readonly string[];
}

const ADDRESS = /[^\s<>,;]+@[^\s<>,;]+/;
const ALIAS_HEADING =
  /user|login|github|gebruiker|benutzer|\bid\b|identifier|(student|pupil|leerling|matrikel|stam|id).?(number|nummer|no\b)/i;

export function detailsIn(row: Cells, headings: Cells): Pick<Pupil, "address" | "aliases"> {
  return {
    address: ADDRESS.exec(row.join(" "))?.[0],
    aliases: row.filter(
      (cell, column) =>
        cell && (ALIAS_HEADING.test(headings[column] ?? "") || /^\p{L}{1,4}\d{5,}$/u.test(cell)),
    ),
  };
}
