/** A class as it is marked: each learner's work, our verdict and the teacher's own word. */

import { commonestFirst } from "../../base/groups.ts";
import type { Earned } from "../mark/score.ts";
import { pointsFor } from "../mark/score.ts";
import type { Advice } from "../report/advice.ts";
import { en } from "../report/en/en.ts";
import { stepTitles } from "../report/step-text.ts";
import type { Exercise } from "../tasks/exercise.ts";
import type { Submission } from "./download.ts";

export const SIGNS = { passed: "✓", failed: "✗", "needs-a-look": "?", missing: "–" };

export type Status = keyof typeof SIGNS;

/** All that is shown or written of one learner's result. */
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
  /** Its causes are still to be found. */
  readonly isPending: boolean;
}

export interface Own {
  /** From 0 to 1, so that it stays true when the full mark is changed. */
  readonly score?: number | undefined;
  readonly comment: string;
  /** Newer work has come since. */
  readonly isStale?: boolean | undefined;
}

export interface Row {
  readonly submission: Submission;
  readonly verdict?: Verdict | undefined;
  readonly own?: Own | undefined;
}

/** The teacher's mark, or else ours. */
export function markOf({ own, verdict }: Pick<Row, "own" | "verdict">, outOf: number): number | undefined {
  const score = own?.score ?? verdict?.score ?? undefined;
  return score === undefined ? undefined : pointsFor(score, outOf);
}

/** Without those that only say how the program ended, where more is known. */
export function mistakesOf({ verdict }: Row): string[] {
  const mistakes = verdict?.status === "failed" ? verdict.mistakes : [];
  return [...new Set(mistakes.filter(({ hint }) => hint).map(({ id }) => id))];
}

/** How many learners made each mistake, the most common first. */
export function commonMistakes(rows: readonly Row[]): [string, number][] {
  return commonestFirst(rows.flatMap(mistakesOf));
}

export function countOf(rows: readonly Row[], status: Status): number {
  return rows.filter(({ verdict }) => verdict?.status === status).length;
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
  const failed = rows
    .map(({ verdict }) => verdict)
    .filter((verdict) => verdict?.status === "failed" && !verdict.isPending);
  const steps = [{ step: undefined, title: "Get it to run" }, ...stepTitles(exercise, en)];
  return steps
    .map(({ step, title }): [string, number] => [
      title,
      failed.filter((verdict) => verdict?.step === step).length,
    ])
    .filter(([, count]) => count > 0);
}
