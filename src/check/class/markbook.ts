/** A teacher's marking of one class, and all that can be done to it. No change loses their own marks, or a learner's file. */

import type { Choice } from "../tasks/choice.ts";
import { type ClassList, readClassList } from "./class-list.ts";
import { byName, type OwnFile, type Submission, toldApart } from "./download.ts";
import { isListed, joined, matched } from "./matching.ts";
import type { Own, Row } from "./rows.ts";

export interface Terms {
  readonly exercise: Choice;
  readonly partMarks: boolean;
  readonly strict: boolean;
  readonly outOf: number;
  /** The assignment's column in Canvas. */
  readonly title: string;
  /** The class list as it was given, and the columns that make a name. */
  readonly list: string;
  readonly columns: string;
}

export interface Entry extends Row {
  /** The files that newer work has replaced. */
  readonly earlier?: readonly OwnFile[] | undefined;
}

export interface Markbook extends Terms {
  readonly entries: readonly Entry[];
}

export const keyOf = ({ submission }: Row): string => submission.key;
export const byLearner = (one: Row, other: Row): number =>
  byName(one.submission.learner, other.submission.learner);
export const isUnmarked = ({ verdict }: Row): boolean => !verdict || verdict.isPending;

export function classListOf({ list, columns }: Pick<Terms, "list" | "columns">): ClassList | undefined {
  return list.trim() ? readClassList(list, columns.trim() || undefined, '"Columns"') : undefined;
}

export function withEntry(book: Markbook, key: string, change: (entry: Entry) => Entry): Markbook {
  return { ...book, entries: book.entries.map((entry) => (keyOf(entry) === key ? change(entry) : entry)) };
}

export function withOwn(book: Markbook, key: string, change: Partial<Own>): Markbook {
  return withEntry(book, key, (entry) => {
    const { score, comment } = { comment: "", ...entry.own, ...change };
    return { ...entry, own: score === undefined && comment === "" ? undefined : { score, comment } };
  });
}

/** A comment is added to what each has. A mark goes to those who have none of the teacher's. */
export function withOwnForAll(book: Markbook, keys: readonly string[], { score, comment }: Own): Markbook {
  const wanted = new Set(keys);
  const entries = book.entries.map((entry) => {
    const { own = { comment: "" } } = entry;
    const both = own.comment.includes(comment) ? own.comment : `${own.comment}\n${comment}`.trim();
    return wanted.has(keyOf(entry))
      ? { ...entry, own: { ...own, score: own.score ?? score, comment: both } }
      : entry;
  });
  return { ...book, entries };
}

/** Under other terms, all of our marks are to be given again. */
export function withTerms(book: Markbook, terms: Partial<Terms>): Markbook {
  return { ...book, ...terms, entries: book.entries.map((entry) => ({ ...entry, verdict: undefined })) };
}

/** Adds a download. A learner who is there already keeps their row, and the work that it replaces. */
export function withWork(book: Markbook, download: readonly Submission[]): Markbook {
  const list = classListOf(book);
  const arrived = list ? matched(download, list).map(({ submission }) => submission) : download;
  const entries = new Map(book.entries.map((entry) => [keyOf(entry), entry]));
  // Work that is here already stays wherever the teacher has put it.
  const known = new Set(
    book.entries.flatMap(({ submission, earlier = [] }) => [...submission.files, ...earlier]).map(printOf),
  );
  for (const submission of arrived) {
    const entry = entries.get(submission.key);
    const isNew = submission.files.some((file) => !known.has(printOf(file)));
    if (entry && isNew) {
      const earlier = [...entry.submission.files, ...(entry.earlier ?? [])];
      entries.set(submission.key, { ...reworked(entry, joined(entry.submission, [submission])), earlier });
    } else if (!entry && (isNew || submission.files.length === 0))
      entries.set(submission.key, { submission });
  }
  const labels = toldApart([...entries.values()].map(({ submission }) => submission));
  return {
    ...book,
    entries: [...entries.values()].map((entry, index) => relabelled(entry, labels[index] as Submission)),
  };
}

/** Those who came with no name of the list's get one. Two who each have the teacher's word aren't put together. */
export function withList(book: Markbook): Markbook {
  const list = classListOf(book);
  const worthKeeping = book.entries.filter(
    ({ submission, own, earlier }) => !submission.isMissing || own || earlier?.length,
  );
  if (!list)
    return {
      ...book,
      entries: worthKeeping.map((entry) => (entry.submission.doubt ? settled(entry) : entry)),
    };
  const before = new Map(worthKeeping.map((entry) => [keyOf(entry), entry]));
  const matches = matched(
    worthKeeping.map(({ submission }) => submission),
    list,
  );
  const entries = matches.flatMap(({ submission, sources }): Entry[] => {
    const old = sources.flatMap(({ key }) => before.get(key) ?? []);
    const [judged, ...others] = old.filter(({ own }) => own);
    if (others.length > 0) return old;
    const isSameWork =
      old.length === 1 &&
      old[0]?.submission.doubt === submission.doubt &&
      !old[0]?.submission.isMissing === !submission.isMissing;
    return [
      {
        submission,
        own: judged?.own,
        verdict: isSameWork ? old[0]?.verdict : undefined,
        earlier: old.flatMap(({ earlier = [] }) => earlier),
      },
    ];
  });
  // A folder that the list has split up may have had the teacher's word.
  const used = new Set(matches.flatMap(({ sources }) => sources.map(({ key }) => key)));
  const split = worthKeeping.filter((entry) => entry.own && !used.has(keyOf(entry)));
  const emptied = split.map((entry) => reworked(entry, { ...entry.submission, files: [] }));
  return { ...book, outOf: list.worksheet?.outOf ?? book.outOf, entries: [...entries, ...emptied] };
}

/** `to` is a learner who is there, or a new one. A row that is left with nothing goes, unless it is on the list. */
export function withMoved(book: Markbook, from: Entry, files: readonly OwnFile[], to: Submission): Markbook {
  const stays = (file: OwnFile): boolean => !files.includes(file);
  const [left, earlier] = [from.submission.files.filter(stays), from.earlier?.filter(stays) ?? []];
  const target = book.entries.find((entry) => keyOf(entry) === to.key) ?? { submission: to };
  const isEmptied = left.length === 0 && earlier.length === 0 && !isListed(from.submission);
  const isGone = isEmptied && !(from.own && target.own);
  // The platform's number goes with the whole of a submission, and never with a part.
  const moved = {
    ...(isGone ? from.submission : { ...to, platform: undefined, place: files[0]?.place ?? "" }),
    files,
  };
  const gainer = reworked(target, joined(to, to.files.length > 0 ? [to, moved] : [moved]));
  const isSameWork = left.length === from.submission.files.length;
  const loser = isSameWork
    ? from
    : reworked(from, { ...from.submission, files: left, isMissing: left.length === 0 });
  const entries = (book.entries.includes(target) ? book.entries : [...book.entries, target]).flatMap(
    (entry) => {
      if (entry === target) return [{ ...gainer, own: gainer.own ?? (isGone ? from.own : undefined) }];
      return keyOf(entry) !== keyOf(from) ? [entry] : isGone ? [] : [{ ...loser, earlier }];
    },
  );
  return { ...book, entries };
}

/** It is a learner of its own, whatever the list says. */
export function settled(entry: Entry): Entry {
  return { ...entry, submission: { ...entry.submission, doubt: undefined }, verdict: undefined };
}

function reworked(entry: Entry, submission: Submission): Entry {
  return { ...entry, submission, verdict: undefined, own: entry.own && { ...entry.own, isStale: true } };
}

function relabelled(entry: Entry, submission: Submission): Entry {
  return submission === entry.submission ? entry : { ...entry, submission };
}

const printOf = ({ place, path, size, base64 }: OwnFile): string => [place, path, size, base64].join("\n");
