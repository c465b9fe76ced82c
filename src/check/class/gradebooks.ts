/** A markbook's marks, in the files that spreadsheets and learning platforms take. */

import { BOM, csvOf } from "../../base/csv.ts";
import { InputError } from "../../base/errors.ts";
import { listed, quote } from "../../base/text.ts";
import { nameOf } from "../tasks/choice.ts";
import { heldBy, isAsHeld } from "./arrivals.ts";
import { classListOf } from "./class-list.ts";
import type { Submission } from "./download.ts";
import { feedbackOn, hasNumberFrom, seemsOfGroups } from "./feedback-files.ts";
import type { Markbook } from "./markbook.ts";
import { fullMarkOf } from "./markbook.ts";
import { Question } from "./platform.ts";
import type { Row } from "./rows.ts";
import { keyOf, markOf, ourMarkOf, verdictOf } from "./rows.ts";

interface Gradebook {
  /** It matches learners by this platform's numbers. */
  readonly platform?: string;
  write(book: Markbook): string;
}

/** With no date, as in Moodle's own worksheet, a grade that is already there is replaced only if the teacher allows it. */
const IN_ENGLISH = {
  headings: ["Identifier", "Grade", "Last modified (grade)", "Feedback comments"],
  markColumn: 1,
  feedbackColumn: 3,
  takesNumbers: true,
};

/** Canvas imports no comments. It takes any column for an assignment, unless its heading holds such words as these. */
const CANVAS_COMMENT = "Comment on Final Grade";

const COLUMNS =
  "submission passed score mistakes summary learner file status feedback late checker_score comment";

// Both importers would write an empty cell over what the teacher gave there, so a row with nothing to say is left out.
export const GRADEBOOKS: Record<GradebookName, Gradebook> = {
  csv: { write: plainTable },
  moodle: { platform: "Moodle", write: forMoodle },
  canvas: { platform: "Canvas", write: forCanvas },
};

export type GradebookName = "csv" | "moodle" | "canvas";

function plainTable(book: Markbook): string {
  const outOf = fullMarkOf(book);
  const lines = book.rows.map((row) => {
    const { submission, own } = row;
    const verdict = verdictOf(row);
    return [
      verdict?.place ?? submission.place,
      { passed: "yes", failed: "no" }[verdict?.status as string] ?? "",
      markOf(row, outOf) ?? "",
      [...new Set(verdict?.mistakes.map(({ id }) => id))].join(" "),
      verdict?.summary ?? "it hasn't been checked yet.",
      submission.learner,
      verdict?.file ?? "",
      verdict?.status ?? "needs-a-look",
      feedbackOn(row, book).trimEnd(),
      submission.isLate ? "yes" : "",
      ourMarkOf(row, outOf) ?? "",
      own?.comment ?? "",
    ];
  });
  return BOM + csvOf(COLUMNS.split(" "), lines);
}

function forMoodle(book: Markbook): string {
  const { worksheet } = classListOf(book) ?? {};
  const { headings, markColumn, feedbackColumn = -1, takesNumbers } = worksheet ?? IN_ENGLISH;
  const told = withNews(book, "Moodle").filter((row) => markOf(row, 1) !== undefined || row.own?.comment);
  const lines = told.map((row) => {
    const { id = "" } = row.submission;
    const cells = worksheet?.rows.get(id) ?? [`Participant ${id}`, "", "-", ""];
    const own = {
      [markColumn]: takesNumbers ? markOf(row, fullMarkOf(book)) : undefined,
      [feedbackColumn]: asHtml(feedbackOn(row, book)),
    };
    return cells.map((cell, column) => own[column] ?? cell);
  });
  return csvOf([...headings], lines);
}

/** Where nobody has said what the assignment is out of, Canvas is given a percentage, which it scales. */
function forCanvas(book: Markbook): string {
  const { assignment, outOf = book.outOf } = classListOf(book) ?? {};
  const marked = withNews(book, "Canvas").filter((row) => markOf(row, 1) !== undefined);
  const hasComments = marked.some(({ own }) => own?.comment);
  const title = assignment ?? (book.title || nameOf(book.exercise));
  const lines = marked.map((row) => [
    row.submission.learner,
    row.submission.id ?? "",
    "",
    outOf === undefined ? `${markOf(row, 100)}%` : (markOf(row, outOf) ?? ""),
    ...(hasComments ? [row.own?.comment ?? ""] : []),
  ]);
  return csvOf(["Student", "ID", "Section", title, ...(hasComments ? [CANVAS_COMMENT] : [])], lines);
}

/** The rows that the platform can place, less those where it should keep what it has. */
function withNews(book: Markbook, platform: string): Row[] {
  const held = heldBy(classListOf(book));
  return book.rows.filter((row) => {
    const { submission, own } = row;
    const was = held.get(keyOf(row));
    const staysAsItIs =
      (was?.isKept && own?.score === undefined) || (submission.isMissing && isAsHeld(own, was));
    return hasNumberFrom(platform, submission) && !staysAsItIs;
  });
}

/** Names alone can't always show that a download is of groups. */
export const WITHOUT_WORKSHEET =
  "If your Moodle isn't in English, or this is a group assignment, give Moodle's own grading worksheet as the class list.";

/** The submissions that a gradebook has no place for. It refuses where its file could only be wrong. */
export function unplaced(name: GradebookName, book: Markbook): Submission[] {
  const { platform } = GRADEBOOKS[name];
  const { assignments = [], assignment } = classListOf(book) ?? {};
  if (name === "canvas" && assignments.length > 0 && !assignment)
    throw new Question(
      "title",
      assignments,
      `the marks need one of the gradebook's columns: ${listed(assignments.slice(0, 20).map(quote), "or")}`,
    );
  if (name === "moodle" && seemsOfGroups(book))
    throw new InputError(
      "these folders are named like groups, and a group's number is no pupil's: give Moodle's own grading worksheet as the class list",
    );

  const submissions = book.rows.map(({ submission }) => submission);
  const strays = submissions.filter((submission) => platform && !hasNumberFrom(platform, submission));
  if (strays.length < submissions.length) return strays.filter(({ isMissing }) => !isMissing);
  throw new InputError(
    `${platform} matches marks by the learners' numbers, and these files' names have none: use ${platform}'s own download${name === "canvas" ? ", with anonymous grading off" : ""}, give its gradebook as the class list, or use the plain CSV`,
  );
}

/** Moodle shows feedback comments as HTML. */
function asHtml(text: string): string {
  return `<pre>${text.trimEnd().replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;")}</pre>`;
}
