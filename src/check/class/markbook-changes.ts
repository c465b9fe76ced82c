/** What one change does to a markbook. It is what gets stored, told to other tabs, and undone. */

import type { Markbook, Terms } from "./markbook.ts";
import type { Own, Row, Verdict } from "./rows.ts";
import { keyOf } from "./rows.ts";

/** A row is kept in three parts, so that a keystroke and a verdict never write over each other. */
export interface RowChange {
  /** `null` takes the whole row away. */
  readonly work?: Pick<Row, "submission" | "earlier"> | null;
  readonly verdict?: Verdict | null;
  readonly own?: Own | null;
}

export interface MarkbookChange {
  readonly terms: Partial<Terms>;
  readonly rows: ReadonlyMap<string, RowChange>;
}

export function changeBetween(
  { rows: oldRows, ...was }: Markbook,
  { rows: newRows, ...is }: Markbook,
): MarkbookChange {
  const names = Object.keys({ ...was, ...is }) as (keyof Terms)[];
  const terms = Object.fromEntries(
    names.filter((name) => was[name] !== is[name]).map((name) => [name, is[name]]),
  );
  const old = new Map(oldRows.map((row) => [keyOf(row), row]));
  const rows = new Map<string, RowChange>();
  for (const row of newRows) {
    const { submission, earlier, verdict, own } = row;
    const before = old.get(keyOf(row));
    old.delete(keyOf(row));
    const change = {
      ...((before?.submission !== submission || before.earlier !== earlier) && {
        work: { submission, earlier },
      }),
      ...(before?.verdict !== verdict && { verdict: verdict ?? null }),
      ...(before?.own !== own && { own: own ?? null }),
    };
    if (Object.keys(change).length > 0) rows.set(keyOf(row), change);
  }
  for (const key of old.keys()) rows.set(key, { work: null });
  return { terms, rows };
}

export function withChange(book: Markbook, { terms, rows: changes }: MarkbookChange): Markbook {
  const rows = new Map(book.rows.map((row) => [keyOf(row), row]));
  for (const [key, { work, verdict, own }] of changes) {
    const row = rows.get(key);
    const { submission, earlier } = work ?? row ?? {};
    if (work === null || !submission) rows.delete(key);
    else
      rows.set(key, {
        submission,
        earlier,
        verdict: verdict === undefined ? row?.verdict : (verdict ?? undefined),
        own: own === undefined ? row?.own : (own ?? undefined),
      });
  }
  return { ...book, ...terms, rows: [...rows.values()] };
}

/** What takes a change back. A row's verdict goes back with its work or its terms, though it may have come later. */
export function undoingOf(before: Markbook, after: Markbook): MarkbookChange {
  const { terms, rows } = changeBetween(after, before);
  const isRemarked = ["exercise", "partMarks", "strict", "locale"].some((name) => name in terms);
  const reworked = before.rows.filter((row) => isRemarked || rows.get(keyOf(row))?.work);
  const verdicts = reworked.map((row): [string, RowChange] => [
    keyOf(row),
    { ...rows.get(keyOf(row)), verdict: row.verdict ?? null },
  ]);
  return { terms, rows: new Map([...rows, ...verdicts]) };
}

/** The change that makes a markbook from nothing. */
export function wholeOf(book: Markbook): MarkbookChange {
  const { rows: _, ...terms } = book;
  return { terms, rows: changeBetween({ ...book, rows: [] }, book).rows };
}
