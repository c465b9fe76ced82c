/** One class's marking, which the command and the desk both fill. No change here loses a mark of the teacher's. */

import type { Choice } from "../tasks/choice.ts";
import type { ListTerms } from "./class-list.ts";
import { classListOf } from "./class-list.ts";
import type { OwnFile, Submission } from "./download.ts";
import { USUAL_FULL_MARK } from "./full-mark.ts";
import { isListed, joined } from "./matching.ts";
import type { Own, Remark, Row, Verdict } from "./rows.ts";
import { groupsWith, keyOf } from "./rows.ts";

export interface Terms extends ListTerms {
  /** The class's name. */
  readonly name: string;
  readonly exercise: Choice;
  readonly partMarks: boolean;
  readonly strict: boolean;
  /** The language of the feedback, where it isn't left to the assignment. */
  readonly locale?: string | undefined;
  /** Missing until the teacher gives one. A gradebook's own comes before it. */
  readonly outOf?: number | undefined;
  /** The names of the downloads that have been added. */
  readonly downloads: readonly string[];
}

export interface Markbook extends Terms {
  readonly rows: readonly Row[];
}

export function newMarkbook(exercise: Choice): Markbook {
  return {
    name: "",
    exercise,
    partMarks: false,
    strict: false,
    title: "",
    list: "",
    columns: "",
    downloads: [],
    rows: [],
  };
}

export function fullMarkOf(book: Terms): number {
  return classListOf(book)?.outOf ?? book.outOf ?? USUAL_FULL_MARK;
}

export const isUnmarked = ({ verdict }: Row): boolean => !verdict || verdict.isPending;

export function withRow(book: Markbook, key: string, change: (row: Row) => Row): Markbook {
  return { ...book, rows: book.rows.map((row) => (keyOf(row) === key ? change(row) : row)) };
}

/** A verdict is for the work that it was given on. Where that can't be run here, a mark from elsewhere stays. */
export function judged(row: Row, { files }: Submission, verdict: Verdict): Row {
  if (row.submission.files !== files) return row;
  const old = row.verdict;
  const staysAsItWas = old && old.score !== null && verdict.score === null;
  return { ...row, verdict: staysAsItWas ? { ...old, isPending: false } : verdict };
}

export function withOwn(book: Markbook, key: string, change: Partial<Remark>): Markbook {
  return withRow(book, key, (row) => {
    const { score, comment, shared = {} } = { comment: "", ...row.own, ...change };
    // A mark that is typed for one learner is no longer the group's to correct.
    const remarks = Object.entries(shared).map(([id, remark]) => [
      id,
      "score" in change ? { comment: remark.comment } : remark,
    ]);
    return {
      ...row,
      own: ownOf({ score, comment, shared: remarks.length > 0 ? Object.fromEntries(remarks) : undefined }),
    };
  });
}

const ownOf = (own: Own): Own | undefined =>
  own.score === undefined && own.comment === "" ? undefined : own;

/** It takes the place of what this group was given before. What the teacher gave to one learner alone stays. */
export function withOwnForGroup(book: Markbook, group: string, { score, comment }: Remark): Markbook {
  function given({ own = { comment: "" } }: Row): Own | undefined {
    const before = own.shared?.[group];
    const takesMark = own.score === undefined || before?.score !== undefined;
    const isThere = before?.comment && own.comment.includes(before.comment);
    const added = own.comment.includes(comment) ? own.comment : `${own.comment}\n${comment}`;
    return ownOf({
      ...own,
      score: takesMark ? score : own.score,
      comment: (isThere ? own.comment.replace(before.comment, () => comment) : added).trim(),
      shared: { ...own.shared, [group]: { score: takesMark ? score : undefined, comment } },
    });
  }
  return {
    ...book,
    rows: book.rows.map((row) => (groupsWith(row).includes(group) ? { ...row, own: given(row) } : row)),
  };
}

/** Under other terms, all of our marks are to be given again. */
export function withTerms(
  book: Markbook,
  terms: Partial<Pick<Terms, "exercise" | "partMarks" | "strict" | "locale">>,
): Markbook {
  const outdated = (verdict: Verdict | undefined): Verdict | undefined =>
    verdict && verdict.score !== null ? { ...verdict, isOutdated: true, isPending: true } : undefined;
  return { ...book, ...terms, rows: book.rows.map((row) => ({ ...row, verdict: outdated(row.verdict) })) };
}

/** The row with other work in it. The teacher's word stays, and is flagged if it was about earlier work. */
export function reworked(row: Row, submission: Submission): Row {
  return { ...row, submission, verdict: undefined, own: row.own && { ...row.own, isStale: true } };
}

/** `to` is a learner who is there, or a new one. A row that is left with nothing goes, unless it is on the list. */
export function withMoved(
  book: Markbook,
  fromKey: string,
  files: readonly OwnFile[],
  to: Submission,
): Markbook {
  const from = book.rows.find((row) => keyOf(row) === fromKey);
  if (!from || fromKey === to.key) return book;
  const stays = (file: OwnFile): boolean => !files.includes(file);
  const [left, earlier] = [from.submission.files.filter(stays), from.earlier?.filter(stays) ?? []];
  const target = book.rows.find((row) => keyOf(row) === to.key) ?? { submission: to };
  const isEmptied = left.length === 0 && earlier.length === 0 && !isListed(from.submission);
  const isGone = isEmptied && !(from.own && target.own);
  // The platform's number goes with the whole of a submission, and never with a part.
  const moved = {
    ...(isGone ? from.submission : { ...to, platform: undefined, place: files[0]?.place ?? "" }),
    files,
  };
  const { submission: own } = target;
  const gained = reworked(target, joined(own, own.files.length > 0 ? [own, moved] : [moved]));
  const isSameWork =
    own.files.length === 0 && left.length === 0 && files.length === from.submission.files.length;
  const gainer = {
    ...gained,
    verdict: isSameWork ? markIn(from) : undefined,
    own: gained.own ?? (isGone ? from.own : undefined),
  };
  const loser =
    left.length === from.submission.files.length
      ? from
      : reworked(from, { ...from.submission, files: left, isMissing: left.length === 0 });

  const rows = (book.rows.includes(target) ? book.rows : [...book.rows, target]).flatMap((row) => {
    if (row === target) return [gainer];
    if (row !== from) return [row];
    return isGone ? [] : [{ ...loser, earlier }];
  });
  return { ...book, rows };
}

/** Our mark goes with its work to another row. With none, the work is looked at again. */
export const markIn = ({ verdict }: Row): Verdict | undefined =>
  verdict?.score === null ? undefined : verdict;

/** It is a learner of its own, whatever the list says. */
export function settled(row: Row): Row {
  return { ...row, submission: { ...row.submission, doubt: undefined }, verdict: markIn(row) };
}
