/** Moodle's grading worksheet, in the teacher's own language. */

import { shorten } from "../../base/text.ts";
import { kindsOf } from "../../roster/headings.ts";
import type { Row as Cells } from "../../roster/table.ts";
import { textOf } from "../../roster/table.ts";
import type { Locale } from "../report/locale.ts";
import { LOCALES } from "../report/locale.ts";
import type { ClassList, Held, Pupil } from "./pupil.ts";
import { detailsIn } from "./pupil.ts";

/** A word in any language, and a number. A school's own ST12 isn't one. */
const PARTICIPANT = /^(?:\D{4,}|\p{Lo}\D*)(\d+)$/u;
/** A spreadsheet saves 20.00 as 20. */
const MARK = /^\d+([.,]\d+)?$/;

const idOf = ([cell = ""]: Cells): string | undefined => PARTICIPANT.exec(cell)?.[1];

/**
 * Its headings are translated, so it is known by its shape: "Participant 7" first; after the mark, the full mark or
 * the scale's words, the same in every row; and any feedback after "Last modified (grade)", the last heading with brackets.
 */
export function fromWorksheet(table: readonly Cells[]): ClassList | undefined {
  const modifiedIn = (row: Cells): number => row.findLastIndex((heading) => /[)）]$/.test(heading));
  const top = table.findIndex((row) => modifiedIn(row) > 3);
  const headings = table[top];
  if (!headings) return undefined;

  const modified = modifiedIn(headings);
  const rows = table.slice(top + 1).filter(idOf);
  const others = table.slice(top + 1).filter((row) => !idOf(row));
  const [first = []] = rows;
  const sharedColumns = [...first.slice(0, modified).keys()].filter((column) =>
    rows.every((row) => row[column] === first[column]),
  );
  const scale = sharedColumns.find(
    (column) => first[column]?.includes("\n") && !MARK.test(first[column - 1] || "x"),
  );
  const full = sharedColumns.findLast((column) => MARK.test(first[column] ?? "")) ?? scale ?? -1;
  const markColumn = full - 1;
  const outOf = full === scale ? 0 : Number(first[full]?.replace(",", "."));
  if (full < 2 || others.length >= rows.length) return undefined;
  if (outOf > 0 && !rows.some((row) => MARK.test(row[markColumn] || "0"))) return undefined;

  const feedbackColumn = modified + 1 < headings.length ? modified + 1 : undefined;
  const isNamed = hasNames(headings, rows, markColumn);
  const pupils = rows.map(
    (row): Pupil => ({
      name: (isNamed && row[1]) || (row[0] as string),
      id: idOf(row),
      ...detailsIn(row.slice(1, markColumn), headings.slice(1)),
      // After the status come the group and the marker, where the assignment has them.
      groups: row.slice(Math.max(isNamed ? 3 : 2, markColumn - 2), markColumn).filter(Boolean),
      held: heldIn(row[markColumn] ?? "", row[feedbackColumn ?? -1] ?? "", outOf),
    }),
  );
  return {
    pupils,
    platform: "Moodle",
    outOf: outOf || undefined,
    worksheet: {
      headings,
      rows: new Map(rows.map((row) => [idOf(row) as string, row])),
      markColumn,
      feedbackColumn,
      takesNumbers: outOf > 0,
    },
    notes: [
      outOf > 0
        ? `It is Moodle's worksheet, out of ${outOf}.`
        : "It is Moodle's worksheet, and its grade isn't a number. So it gets the feedback alone: choose each grade in Moodle.",
      ...others.map((row) => `Passed over "${shorten(textOf(row), 60)}": it has no participant's number.`),
    ],
  };
}

/** Marked blind, it has a status in the place of the names, and pupils share those. */
function hasNames(headings: Cells, rows: readonly Cells[], markColumn: number): boolean {
  const [, kind] = kindsOf(headings);
  if (kind !== undefined || markColumn <= 2) return kind !== undefined;
  return (
    !/^(stat|estado|état)/i.test(headings[1] ?? "") &&
    2 * new Set(rows.map((row) => row[1])).size > rows.length
  );
}

/** What the teacher has given already. A worksheet that we filled in before holds our own mark and feedback too. */
function heldIn(cell: string, feedback: string, outOf: number): Held | undefined {
  const mark = outOf > 0 && MARK.test(cell) ? Number(cell.replace(",", ".")) : undefined;
  const text = asPlainText(feedback);
  const lines = text.split("\n").map((line) => line.trim());
  const isOurs = /^[✓✗?] /.test(text);
  const wordsOf = (each: Locale): Locale["verdict"] => each.verdict;
  const isOurMark =
    isOurs && mark !== undefined && LOCALES.map(wordsOf).some((say) => lines.includes(say.mark(mark, outOf)));
  const comment = isOurs ? teachersPartOf(text) : text;
  const score = mark === undefined || isOurMark ? undefined : mark / outOf;
  return score === undefined && comment === "" ? undefined : { score, comment };
}

/** Our feedback is indented below its first line. The teacher's comment stands under its label, or has been added after. */
function teachersPartOf(feedback: string): string {
  const labels = LOCALES.map(({ verdict }) => `  ${verdict.teachersComment("")}`);
  const [, ...lines] = feedback.split("\n");
  const start = lines.findIndex((line) => labels.some((label) => line.startsWith(label)));
  const below = start < 0 ? [] : lines.slice(start + 1);
  const end = below.findIndex((line) => !line.startsWith("    "));
  const quoted =
    start < 0
      ? []
      : [
          labels.reduce((line, label) => line.replace(label, ""), lines[start] as string),
          ...below.slice(0, end < 0 ? undefined : end),
        ];
  const added = lines.filter((line) => /^\S/.test(line));
  return [...quoted, ...added].map((line) => line.trim()).join("\n");
}

const ENTITIES: Record<string, string> = {
  lt: "<",
  gt: ">",
  quot: '"',
  amp: "&",
  nbsp: " ",
  "#39": "'",
  "#039": "'",
};

/** Moodle keeps feedback as HTML. */
function asPlainText(html: string): string {
  return html
    .replace(/<br\b[^>]*>|<\/(p|div|li|pre)>/gi, "\n")
    .replace(/<\/?(p|div|ul|ol|li|pre|b|i|u|em|strong|span|a|code|h\d)\b[^>]*>/gi, "")
    .replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .trim();
}
