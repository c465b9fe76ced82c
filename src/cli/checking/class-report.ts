/** A marked class, in a terminal. */

import { shorten } from "../../base/text.ts";
import type { Submission } from "../../check/class/download.ts";
import type { GradedRow } from "../../check/class/grade.ts";
import {
  commonMistakes,
  countOf,
  describeClass,
  markOf,
  mistakesOf,
  type Row,
  SIGNS,
  stopsOf,
} from "../../check/class/rows.ts";
import { titleOf } from "../../check/report/advice.ts";
import { en } from "../../check/report/en/en.ts";
import type { Exercise } from "../../check/tasks/exercise.ts";
import { table } from "../columns.ts";

const COMMON_MISTAKES_SHOWN = 5;
const WHAT_TO_DO = "Open each one that needs a look, and give its mark yourself.\n";

/** With no full mark, scores are in percent. */
export function classTable(rows: readonly GradedRow[], outOf: number | undefined): Promise<string> {
  const lines = rows.map((row) => {
    const { learner, file, status, summary, late, ladder = [], next, isOneEditAway } = row.graded;
    const mark = markOf(row, outOf ?? 100);
    const mistakes = mistakesOf(row).join(", ") + (isOneEditAway ? " (one edit from a pass)" : "");
    return [
      `${SIGNS[status]} ${shorten(learner, 60)}${late ? " (late)" : ""}`,
      (mark === undefined ? "" : `${mark}${outOf ? `/${outOf}` : "%"}`).padStart(5),
      shorten(file ?? "", 40),
      next ? `${ladder.findIndex(({ step }) => step === next.step) + 1} of ${ladder.length}` : "",
      status === "passed" ? "" : mistakes || summary,
    ];
  });
  return table([["  Learner", "Score", "File", "Step", "Mistakes"], ...lines]);
}

export async function overview(rows: readonly Row[], exercise: Exercise): Promise<string> {
  const common = commonMistakes(rows)
    .slice(0, COMMON_MISTAKES_SHOWN)
    .map(([id, count]) => [String(count).padStart(4), id, titleOf(id, en)]);
  const stops = stopsOf(rows, exercise).map(([title, count]) => [String(count).padStart(4), title]);
  return [
    `${describeClass(rows)}\n`,
    countOf(rows, "needs-a-look") > 0 ? WHAT_TO_DO : "",
    stops.length > 0 ? `Where they stopped:\n${await table(stops)}` : "",
    common.length > 0 ? `Most common mistakes:\n${await table(common)}` : "",
  ].join("");
}

/** A gradebook has no mark for these, so the teacher is told who they are. */
export async function toLookAt(rows: readonly GradedRow[], strays: readonly Submission[]): Promise<string> {
  const lines = rows.flatMap(({ submission, graded }) => {
    if (graded.score === null) return [[`  ${graded.learner}`, graded.summary]];
    return strays.includes(submission)
      ? [[`  ${graded.submission}`, "left out, as its name has no learner's number"]]
      : [];
  });
  return lines.length === 0 ? "" : `To look at:\n${await table(lines)}`;
}
