/** Work, and a class list, as they come into a markbook. */

import { groupsOf, present } from "../../base/groups.ts";
import { listed, plural, quote } from "../../base/text.ts";
import type { ListTerms } from "./class-list.ts";
import { classListOf } from "./class-list.ts";
import type { OwnFile, Submission } from "./download.ts";
import { toldApart } from "./download.ts";
import type { Markbook } from "./markbook.ts";
import { markIn, reworked, settled } from "./markbook.ts";
import type { Placing } from "./matching.ts";
import { joined, listedRows, placingsOf } from "./matching.ts";
import type { ClassList, Held } from "./pupil.ts";
import type { Own, Row } from "./rows.ts";
import { keyOf } from "./rows.ts";

/** The same file, in the same place of a download. */
const printOf = ({ place, size, base64 }: OwnFile): string => [place, size, base64].join("\n");

const printsOf = (files: readonly OwnFile[]): string => files.map(printOf).sort().join("\n");

const allFilesOf = ({ submission, earlier = [] }: Row): OwnFile[] => [...submission.files, ...earlier];

function placingsIn(book: Markbook, arrivals: readonly Submission[]): Placing[] {
  return placingsOf(
    arrivals,
    book.rows.map(({ submission }) => submission),
    classListOf(book),
  );
}

/** A whole class's download that comes again mustn't undo the late work that came after it. */
function isAddedAlready(book: Markbook, name: string, arrivals: readonly Submission[]): boolean {
  const known = new Set(book.rows.flatMap(allFilesOf).map(printOf));
  const isKnown = ({ files }: Submission): boolean => files.every((file) => known.has(printOf(file)));
  return arrivals.length > 1 && book.downloads.includes(name) && arrivals.every(isKnown);
}

/** Few of these are pupils of the class, so they may be another. */
export function seemsAnotherClass(book: Markbook, arrivals: readonly Submission[]): boolean {
  if (book.rows.every(({ submission }) => submission.isMissing) || arrivals.length < 2) return false;
  return 2 * placingsIn(book, arrivals).filter(({ keys }) => keys.length > 0).length < arrivals.length;
}

/** Adds a download. A learner who is there already keeps their row, and the work that it replaces. */
export function withWork(book: Markbook, name: string, arrivals: readonly Submission[]): Markbook {
  if (isAddedAlready(book, name, arrivals)) return book;
  const rows = new Map(book.rows.map((row) => [keyOf(row), row]));
  const held = book.rows.flatMap((row) => allFilesOf(row).map((file) => ({ print: printOf(file), row })));
  const holders = groupsOf(held, ({ print }) => print);

  // Work that is here already stays wherever the teacher has put it.
  const placings = placingsIn(book, arrivals).flatMap(({ submission, keys, doubt }): Placing[] => {
    const isElsewhere = (file: OwnFile): boolean =>
      holders
        .get(printOf(file))
        ?.every(({ row }) => !keys.includes(keyOf(row)) && row.submission.from !== submission.key) ?? false;
    const files = submission.files.filter((file) => !isElsewhere(file));
    return files.length === 0 && submission.files.length > 0
      ? []
      : [{ submission: { ...submission, files }, keys, doubt }];
  });

  const pairs = placings.flatMap(({ submission, keys }) => keys.map((key) => ({ key, submission })));
  for (const [key, group] of groupsOf(pairs, (pair) => pair.key)) {
    const row = rows.get(key) as Row;
    const submission = joined(
      row.submission,
      group.map((pair) => pair.submission),
    );
    if (submission.files.length === 0 || printsOf(submission.files) === printsOf(row.submission.files))
      continue;
    const latest = new Set(submission.files.map(printOf));
    const earlier = allFilesOf(row).filter((file) => !latest.has(printOf(file)));
    const isFirst = allFilesOf(row).length === 0 && book.downloads.length === 0;
    rows.set(key, { ...reworked(row, submission), earlier, ...(isFirst && { own: row.own }) });
  }
  for (const { submission, doubt } of placings.filter(({ keys }) => keys.length === 0)) {
    const key = freeKey(submission.key, rows);
    rows.set(key, { submission: { ...submission, key, doubt } });
  }
  return {
    ...book,
    name: book.name || name,
    downloads: [...new Set([...book.downloads, name])],
    rows: labelled([...rows.values()]),
  };
}

function freeKey(wanted: string, rows: ReadonlyMap<string, Row>): string {
  let key = wanted;
  for (let copy = 2; rows.has(key); copy++) key = `${wanted} ${copy}`;
  return key;
}

function labelled(rows: readonly Row[]): Row[] {
  const labels = toldApart(rows.map(({ submission }) => submission));
  return rows.map((row, index) =>
    labels[index] === row.submission ? row : { ...row, submission: labels[index] as Submission },
  );
}

/** The class as it was before a download that is to be read in another way, with all that the teacher has written since. */
export function withoutDownload(book: Markbook, before: Markbook): Markbook {
  const rows = new Map(before.rows.map((row) => [keyOf(row), row]));
  for (const row of book.rows.filter(({ own }) => own)) {
    const emptied = { submission: { ...row.submission, files: [], isMissing: true } };
    rows.set(keyOf(row), { ...(rows.get(keyOf(row)) ?? emptied), own: row.own });
  }
  return { ...book, downloads: before.downloads, rows: [...rows.values()] };
}

/** Every pupil gets a row, and the rows that were there go to their pupils. Two that each hold something aren't put together. */
export function withList(book: Markbook, terms: Partial<ListTerms>): Markbook {
  const next = { ...book, ...terms };
  const isOtherColumn = next.list === book.list && next.title !== book.title;
  const kept = isOtherColumn ? withoutHeld(book) : book.rows;
  const list = classListOf(next);
  const before = kept.filter((row) => !row.submission.isMissing || row.own || row.earlier?.length);
  if (!list) return { ...next, rows: before.map((row) => (row.submission.doubt ? settled(row) : row)) };

  const old = new Map(before.map((row) => [keyOf(row), row]));
  const rows = new Map<string, Row>();
  for (const empty of listedRows(list).values()) {
    const row = old.get(empty.key);
    const { files = [] } = row?.submission ?? {};
    rows.set(
      empty.key,
      row ? { ...row, submission: { ...joined(empty, [row.submission]), files } } : { submission: empty },
    );
    old.delete(empty.key);
  }

  const unlisted = [...old.values()].map(({ submission }) => submission);
  const placings = placingsOf(
    unlisted,
    [...rows.values()].map(({ submission }) => submission),
    list,
  );
  for (const { submission, keys, doubt } of placings) {
    const source = old.get(submission.key) ?? { submission };
    const targets = keys.map((key) => rows.get(key) as Row);
    const isTaken = targets.some(
      (target) =>
        (target.own && source.own) ||
        (target.submission.platform && target.submission.files.length > 0 && submission.platform),
    );
    if (targets.length > 0 && !isTaken)
      for (const target of targets) rows.set(keyOf(target), merged(target, source));
    else {
      const key = freeKey(submission.key.replace(/^list\//, "unlisted/"), rows);
      rows.set(key, {
        ...source,
        submission: {
          ...submission,
          key,
          doubt:
            doubt ?? `its name fits ${quote(targets[0]?.submission.learner ?? "")}, and so does another's`,
        },
      });
    }
    old.delete(submission.key);
  }
  // A folder that the list has split up may have had the teacher's word, or earlier work.
  for (const row of old.values())
    if (row.own || row.earlier?.length)
      rows.set(keyOf(row), reworked(row, { ...row.submission, files: [], isMissing: true }));
  return { ...next, rows: labelled(withHeld([...rows.values()], list)) };
}

function merged(target: Row, source: Row): Row {
  const hasWork = target.submission.files.length > 0;
  const submission = joined(
    target.submission,
    hasWork ? [target.submission, source.submission] : [source.submission],
  );
  return {
    submission,
    earlier: [...(target.earlier ?? []), ...(source.earlier ?? [])],
    verdict: hasWork ? undefined : markIn(source),
    own: target.own ?? source.own,
  };
}

export function heldBy(list: ClassList | undefined): Map<string, Held | undefined> {
  return new Map([...(list ? listedRows(list) : [])].map(([{ held }, { key }]) => [key, held]));
}

/** What the gradebook holds is the teacher's own, unless they have written something here. */
function withHeld(rows: readonly Row[], list: ClassList): Row[] {
  const held = heldBy(list);
  return rows.map((row) => {
    const { score, comment = "" } = held.get(keyOf(row)) ?? {};
    // It may be our own mark, come back from an upload.
    const theirs =
      score !== undefined && Math.abs(score - (row.verdict?.score ?? Infinity)) < 0.005 ? undefined : score;
    if (theirs === undefined && comment === "") return row;
    const own = { comment: "", ...row.own };
    const both = own.comment.includes(comment) ? own.comment : `${own.comment}\n${comment}`.trim();
    return { ...row, own: { ...own, score: own.score ?? theirs, comment: both } };
  });
}

/** The marks that came from one assignment's column aren't another's. */
function withoutHeld(book: Markbook): Row[] {
  const held = heldBy(classListOf(book));
  return book.rows.map((row) => (isAsHeld(row.own, held.get(keyOf(row))) ? { ...row, own: undefined } : row));
}

export function isAsHeld(own: Own | undefined, held: Held | undefined): boolean {
  return own !== undefined && held !== undefined && own.score === held.score && own.comment === held.comment;
}

/** What became of the marks and comments that were in the gradebook. */
export function describeHeld(book: Markbook): string {
  const held = heldBy(classListOf(book));
  const pairs = book.rows.flatMap((row) =>
    held.get(keyOf(row)) ? [{ own: row.own, was: held.get(keyOf(row)) as Held, row }] : [],
  );
  const marks = pairs.filter(({ own, was }) => was.score !== undefined && own?.score === was.score).length;
  const comments = pairs.filter(({ was }) => was.comment).length;
  const kept = pairs.filter(({ own, was }) => was.isKept && own?.score === undefined).length;
  const changed = pairs.filter(
    ({ own, was }) => own?.score !== undefined && (was.isKept || (was.score ?? own.score) !== own.score),
  );
  const taken = present([marks > 0 && plural(marks, "mark"), comments > 0 && plural(comments, "comment")]);
  return present([
    taken.length > 0 && `It holds ${listed(taken)} already, taken as your own.`,
    kept > 0 &&
      `Left alone: ${plural(kept, "grade")} that ${kept === 1 ? "isn't" : "aren't"} a share of the full mark.`,
    changed.length > 0 &&
      `It has another mark than yours here for ${listed(changed.slice(0, 20).map(({ row }) => row.submission.learner))}: yours here counts.`,
  ]).join(" ");
}

/** What a download did to the work that was there. */
export function describeArrival(before: Markbook, after: Markbook): string {
  if (before === after) return "It has been added before, so nothing has changed.";
  const old = new Map(before.rows.map(({ submission }) => [submission.key, submission.files]));
  const replaced = after.rows.filter(
    ({ submission: { key, files } }) => old.get(key)?.length && old.get(key) !== files,
  );
  return replaced.length === 0
    ? ""
    : `It replaces the earlier work of ${listed(replaced.map(({ submission }) => submission.learner))}.`;
}
