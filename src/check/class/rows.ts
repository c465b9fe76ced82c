/** One learner's row in a markbook: their work, our verdict, and the teacher's own word. */

import type { Earned } from "../mark/score.ts";
import { pointsFor } from "../mark/score.ts";
import type { Advice } from "../report/advice.ts";
import { en } from "../report/en/en.ts";
import { stepTitles } from "../report/step-text.ts";
import type { Exercise } from "../tasks/exercise.ts";
import type { OwnFile, Submission } from "./download.ts";
import { byName } from "./download.ts";

export const SIGNS = { passed: "✓", failed: "✗", "needs-a-look": "?", missing: "–" };

export type Status = keyof typeof SIGNS;

export interface Row {
  readonly submission: Submission;
  /** The files that newer work has replaced. */
  readonly earlier?: readonly OwnFile[] | undefined;
  readonly verdict?: Verdict | undefined;
  readonly own?: Own | undefined;
}

/** What we found of the work, whoever's it is. */
export interface Verdict {
  readonly status: Status;
  /** From 0 to 1, or `null` if we give no mark. */
  readonly score: number | null;
  readonly summary: string;
  readonly headline: string;
  /** The file that was checked, and its name in the download. */
  readonly file: string | null;
  readonly place: string;
  readonly mistakes: readonly (Pick<Advice, "cause" | "hint" | "line"> & { readonly id: string })[];
  readonly isOneEditAway: boolean;
  /** The step of the ladder that comes next. */
  readonly step?: string | undefined;
  /** What each part earned, where the score is from part marks. */
  readonly criteria?: readonly Earned[] | undefined;
  /** What the learner is told. */
  readonly report: string;
  /** How its output begins, on the first test that it fails. */
  readonly printed?: string | undefined;
  /** The whole result, as JSON gives it. */
  readonly data?: object | undefined;
  /** Its causes are still to be found, or it is to be marked again. */
  readonly isPending: boolean;
  /** It was given under other terms, and couldn't be given again here. */
  readonly isOutdated?: boolean | undefined;
  /** It was the machine that failed, as when a compiler is missing. */
  readonly isUnchecked?: boolean | undefined;
}

export interface Remark {
  /** From 0 to 1, so that it stays true when the full mark is changed. */
  readonly score?: number | undefined;
  readonly comment: string;
}

export interface Own extends Remark {
  /** Newer work has come since. */
  readonly isStale?: boolean | undefined;
  /** The parts of it that were given to a whole group, by that group's id. */
  readonly shared?: Readonly<Record<string, Remark>> | undefined;
}

/** A group, beside those of the learners who made one mistake. */
export const ONE_EDIT_AWAY = "one-edit-away";

export const keyOf = ({ submission }: Row): string => submission.key;

export const byLearner = (one: Row, other: Row): number =>
  byName(one.submission.learner, other.submission.learner);

/** The verdict that counts. Work has no mark while it is in doubt whose it is, or while it waits to be marked again. */
export function verdictOf({ submission: { doubt }, verdict }: Row): Verdict | undefined {
  if (!verdict || (verdict.isOutdated && verdict.isPending)) return undefined;
  if (!doubt) return verdict;
  const withDoubt = (text: string): string => `${doubt}. As for the work, ${text}`;
  return {
    ...verdict,
    status: "needs-a-look",
    score: null,
    summary: withDoubt(verdict.summary),
    headline: withDoubt(verdict.headline),
  };
}

export const statusOf = (row: Row): Status | undefined => verdictOf(row)?.status;

export function ourMarkOf(row: Row, outOf: number): number | undefined {
  const score = verdictOf(row)?.score ?? undefined;
  return score === undefined ? undefined : pointsFor(score, outOf);
}

/** The teacher's mark, or else ours. */
export function markOf(row: Row, outOf: number): number | undefined {
  return row.own?.score === undefined ? ourMarkOf(row, outOf) : pointsFor(row.own.score, outOf);
}

/** Without those that only say how the program ended, where more is known. */
export function mistakesOf(row: Row): string[] {
  const mistakes = statusOf(row) === "failed" ? (row.verdict?.mistakes ?? []) : [];
  return [...new Set(mistakes.filter(({ hint }) => hint).map(({ id }) => id))];
}

/** The groups that a teacher can write to, which this learner is in. */
export function groupsWith(row: Row): string[] {
  return [
    ...mistakesOf(row),
    ...(statusOf(row) === "failed" && row.verdict?.isOneEditAway ? [ONE_EDIT_AWAY] : []),
  ];
}

export function countOf(rows: readonly Row[], status: Status): number {
  return rows.filter((row) => statusOf(row) === status).length;
}

export function describeClass(rows: readonly Row[]): string {
  const looks = countOf(
    rows.filter(({ own }) => own?.score === undefined),
    "needs-a-look",
  );
  const missing = countOf(rows, "missing");
  const more = looks > 0 ? `, and ${looks} need${looks === 1 ? "s" : ""} a look` : "";
  return `${countOf(rows, "passed")} of ${rows.length} passed${more}.${missing > 0 ? ` No work was found for ${missing}.` : ""}`;
}

/** How many of those who failed stopped at each step, in the ladder's order. */
export function stopsOf(rows: readonly Row[], exercise: Exercise): [title: string, count: number][] {
  const failed = rows.filter((row) => statusOf(row) === "failed" && !row.verdict?.isPending);
  const steps = [{ step: undefined, title: "Get it to run" }, ...stepTitles(exercise, en)];
  return steps
    .map(({ step, title }): [string, number] => [
      title,
      failed.filter(({ verdict }) => verdict?.step === step).length,
    ])
    .filter(([, count]) => count > 0);
}

/** A row as `--format json` gives it. */
export function rowAsData(row: Row): object {
  const { submission, own } = row;
  const {
    data,
    place = submission.place,
    status,
    score = null,
    summary,
    file = null,
    mistakes,
  } = verdictOf(row) ?? {};
  return {
    submission: place,
    passed: status === "passed",
    mistakes,
    ...data,
    summary,
    score,
    learner: submission.learner,
    file,
    status,
    late: submission.isLate ?? false,
    ...(own && { teacher: { score: own.score ?? null, comment: own.comment } }),
  };
}
