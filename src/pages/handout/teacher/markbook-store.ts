/** The markbooks that this browser keeps. A markbook's terms are under its id, and the parts of each row under [id, key, …]. */

import { createStore, promisifyRequest } from "idb-keyval";
import { InputError, orComplaint } from "../../../base/errors.ts";
import { formatJson } from "../../../base/stored.ts";
import type { Markbook } from "../../../check/class/markbook.ts";
import type { MarkbookChange, RowChange } from "../../../check/class/markbook-changes.ts";
import { withChange } from "../../../check/class/markbook-changes.ts";
import { formatMarkbook, parseMarkbook, parsePart } from "../../../check/class/markbook-file.ts";
import { keyOf } from "../../../check/class/rows.ts";
import { nameOf } from "../../../check/tasks/choice.ts";
import { tellOtherTabs } from "../../../ui/browser-storage.ts";

// Learners' programs run with no origin, and so can't reach this.
const database = createStore("fizzbuzz-handout", "markbooks");

export const NEWS_KEY = "fizzbuzz-marking-news";

/** What another tab has to read again. */
export interface News {
  readonly id: string;
  readonly hasTerms: boolean;
  readonly parts: readonly (readonly [key: string, part: keyof RowChange])[];
}

const placeOf = (id: string, key: string, part: keyof RowChange): string[] =>
  part === "work" ? [id, key] : [id, key, part];

const under = (...place: string[]): IDBKeyRange => IDBKeyRange.bound(place, [...place, []]);

function read(range: IDBKeyRange): Promise<[IDBValidKey[], string[]]> {
  return database("readonly", (records) =>
    Promise.all([
      promisifyRequest(records.getAllKeys(range)),
      promisifyRequest<string[]>(records.getAll(range)),
    ]),
  );
}

/** Only what has changed is written, so that two tabs don't write over each other. */
export async function writeChange(
  id: string,
  book: Markbook,
  { terms, rows }: MarkbookChange,
): Promise<void> {
  const hasTerms = Object.keys(terms).length > 0;
  const parts = [...rows].flatMap(([key, change]) =>
    Object.keys(change).map((part) => [key, part as keyof RowChange] as const),
  );
  const changed = new Map(
    book.rows.filter((row) => rows.get(keyOf(row))?.work).map((row) => [keyOf(row), row]),
  );
  await database("readwrite", (records) => {
    if (hasTerms) records.put(formatMarkbook({ ...book, rows: [] }), id);
    for (const [key, part] of parts) {
      const value = rows.get(key)?.[part];
      if (part === "work" && value === null) records.delete(under(id, key));
      else records.put(formatJson(value), placeOf(id, key, part));
    }
    // Format 1 kept a whole row where its work is now, so the other parts are written out before that is lost.
    for (const [key, { verdict = null, own = null }] of changed) {
      records.put(formatJson(verdict), placeOf(id, key, "verdict"));
      records.put(formatJson(own), placeOf(id, key, "own"));
    }
    records.transaction.commit();
    return promisifyRequest(records.transaction);
  });
  tellOtherTabs(NEWS_KEY, JSON.stringify({ id, hasTerms, parts } satisfies News));
}

export async function removeMarkbook(id: string): Promise<void> {
  await database("readwrite", (records) => {
    for (const place of [id, under(id)]) records.delete(place);
    return promisifyRequest(records.transaction);
  });
  tellOtherTabs(NEWS_KEY, JSON.stringify({ id, hasTerms: true, parts: [] } satisfies News));
}

/** Gives nothing if there is none. */
export async function readMarkbook(id: string): Promise<Markbook | undefined> {
  const [[, [terms]], [places, texts]] = await Promise.all([read(IDBKeyRange.only(id)), read(under(id))]);
  const rows = new Map<string, RowChange>();
  for (const [index, place] of places.entries()) {
    const [, key, part = "work"] = place as [string, string, (keyof RowChange)?];
    rows.set(key, { ...rows.get(key), ...parsePart(part, texts[index] as string) });
  }
  return terms === undefined ? undefined : withChange(parseMarkbook(terms), { terms: {}, rows });
}

/** Gives nothing if the markbook has been removed. */
export async function readNews({ id, hasTerms, parts }: News): Promise<MarkbookChange | undefined> {
  const [terms, ...texts] = await database("readonly", (records) =>
    Promise.all(
      [id, ...parts.map(([key, part]) => placeOf(id, key, part))].map((place) =>
        promisifyRequest<string | undefined>(records.get(place)),
      ),
    ),
  );
  if (terms === undefined) return undefined;
  const rows = new Map<string, RowChange>();
  for (const [index, [key, part]] of parts.entries()) {
    const text = texts[index];
    rows.set(key, { ...rows.get(key), ...(text === undefined ? { [part]: null } : parsePart(part, text)) });
  }
  const { rows: _, outOf, locale, ...others } = parseMarkbook(terms);
  return { terms: hasTerms ? { ...others, outOf, locale } : {}, rows };
}

export interface Listed {
  /** It is the time when it was begun. */
  readonly id: string;
  readonly name: string;
  readonly exercise: string;
}

export async function listMarkbooks(): Promise<Listed[]> {
  const [ids, texts] = await read(IDBKeyRange.upperBound([]));
  return texts.map((text, index) => {
    const book = orComplaint(() => parseMarkbook(text));
    const id = String(ids[index]);
    return book instanceof InputError
      ? { id, name: "", exercise: "?" }
      : { id, name: book.name, exercise: nameOf(book.exercise) };
  });
}
