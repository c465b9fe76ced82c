/** A marked class, in a terminal. */

import { commonestFirst, present } from "../../base/groups.ts";
import { shorten } from "../../base/text.ts";
import { classListOf } from "../../check/class/class-list.ts";
import type { Submission } from "../../check/class/download.ts";
import type { Markbook } from "../../check/class/markbook.ts";
import type { Row } from "../../check/class/rows.ts";
import {
  describeClass,
  markOf,
  mistakesOf,
  SIGNS,
  statusOf,
  stopsOf,
  verdictOf,
} from "../../check/class/rows.ts";
import { titleOf } from "../../check/report/advice.ts";
import { en } from "../../check/report/en/en.ts";
import type { Exercise } from "../../check/tasks/exercise.ts";
import { stepsOf } from "../../check/tasks/goals.ts";
import { table } from "../columns.ts";

const COMMON_MISTAKES_SHOWN = 5;
const WHAT_TO_DO = "Open each one that needs a look, and give its mark yourself.\n";

/** With no full mark, scores are in percent. */
export function classTable(book: Markbook, exercise: Exercise): Promise<string> {
  const outOf = classListOf(book)?.outOf ?? book.outOf;
  const steps: string[] = [...stepsOf(exercise).keys()];
  const lines = book.rows.map((row) => {
    const { learner, isLate } = row.submission;
    const { status = "needs-a-look", file, step, summary = "", isOneEditAway } = verdictOf(row) ?? {};
    const mark = markOf(row, outOf ?? 100);
    const mistakes = mistakesOf(row).join(", ");
    const flags = present([
      isLate && "late",
      row.own?.score !== undefined && "your mark",
      row.own?.isStale && "new work since",
    ]);
    return [
      `${SIGNS[status]} ${shorten(learner, 60)}${flags.length > 0 ? ` (${flags.join(", ")})` : ""}`,
      (mark === undefined ? "" : `${mark}${outOf ? `/${outOf}` : "%"}`).padStart(5),
      shorten(file ?? "", 40),
      step ? `${steps.indexOf(step) + 1} of ${steps.length}` : "",
      status === "passed"
        ? ""
        : mistakes
          ? mistakes + (isOneEditAway ? " (one edit from a pass)" : "")
          : summary,
    ];
  });
  return table([["  Learner", "Score", "File", "Step", "Mistakes"], ...lines]);
}

export async function overview(rows: readonly Row[], exercise: Exercise): Promise<string> {
  const common = commonestFirst(rows.flatMap(mistakesOf))
    .slice(0, COMMON_MISTAKES_SHOWN)
    .map(([id, count]) => [String(count).padStart(4), id, titleOf(id, en)]);
  const stops = stopsOf(rows, exercise).map(([title, count]) => [String(count).padStart(4), title]);
  return [
    `${describeClass(rows)}\n`,
    rows.some((row) => statusOf(row) === "needs-a-look" && row.own?.score === undefined) ? WHAT_TO_DO : "",
    stops.length > 0 ? `Where they stopped:\n${await table(stops)}` : "",
    common.length > 0 ? `Most common mistakes:\n${await table(common)}` : "",
  ].join("");
}

/** The teacher is told who has no mark in a gradebook, or one that may be out of date. */
export async function toLookAt(rows: readonly Row[], strays: readonly Submission[]): Promise<string> {
  const lines = rows.flatMap((row) => {
    const { submission, own, verdict } = row;
    const learner = `  ${submission.learner}`;
    if (markOf(row, 1) === undefined) return [[learner, verdictOf(row)?.summary ?? ""]];
    if (strays.some(({ key }) => key === submission.key))
      return [[`  ${verdict?.place ?? submission.place}`, "left out, as its name has no learner's number"]];
    if (own?.isStale)
      return [
        [
          learner,
          `keeps your ${own.score === undefined ? "comment" : "mark"}, though new work has come since`,
        ],
      ];
    return verdict?.isOutdated ? [[learner, "keeps a mark from before the assignment was changed"]] : [];
  });
  return lines.length === 0 ? "" : `To look at:\n${await table(lines)}`;
}
