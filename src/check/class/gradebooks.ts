/** A class's marks and feedback, in the files that spreadsheets and learning platforms take. */

import { BOM, csvOf } from "../../base/csv.ts";
import { InputError } from "../../base/errors.ts";
import { en } from "../report/en/en.ts";
import { partMarksText } from "../report/result-text.ts";
import type { Worksheet } from "./class-list.ts";
import type { Submission } from "./download.ts";
import { markOf, type Row } from "./rows.ts";

export interface Scale {
  readonly outOf: number;
  /** The name of the assignment's column in Canvas. */
  readonly title: string;
  readonly worksheet?: Worksheet | undefined;
}

interface Gradebook {
  /** It matches learners by this platform's numbers. */
  readonly platform?: string;
  write(rows: readonly Row[], scale: Scale): string;
}

/** With no date, as in Moodle's own worksheet, a grade that is already there is replaced only if the teacher allows it. */
const IN_ENGLISH = {
  headings: ["Identifier", "Grade", "Last modified (grade)", "Feedback comments"],
  markColumn: 1,
  feedbackColumn: 3,
};

/** Canvas imports no comments. It takes any column for an assignment, unless its heading holds such words as these. */
const CANVAS_COMMENT = "Comment on Final Grade";

export const GRADEBOOKS = {
  csv: {
    write: (rows, scale) =>
      `${BOM}${csvOf(
        [
          "submission",
          "passed",
          "score",
          "mistakes",
          "summary",
          "learner",
          "file",
          "status",
          "feedback",
          "late",
          "checker_score",
          "comment",
        ],
        rows.map((row) => {
          const { submission, verdict, own } = row;
          return [
            verdict?.place ?? submission.place,
            { passed: "yes", failed: "no" }[verdict?.status as string] ?? "",
            markOf(row, scale.outOf) ?? "",
            [...new Set(verdict?.mistakes.map(({ id }) => id))].join(" "),
            verdict?.summary ?? "it hasn't been checked yet.",
            submission.learner,
            verdict?.file ?? "",
            verdict?.status ?? "needs-a-look",
            feedbackOn(row, scale).trimEnd(),
            submission.isLate ? "yes" : "",
            markOf({ verdict }, scale.outOf) ?? "",
            own?.comment ?? "",
          ];
        }),
      )}`,
  },
  // Both importers would write an empty cell over what the teacher gave there, so a row with nothing to say is left out.
  moodle: {
    platform: "Moodle",
    write(rows, scale) {
      const { headings, markColumn, feedbackColumn } = scale.worksheet ?? IN_ENGLISH;
      const told = numbered(rows, "Moodle").filter((row) => markOf(row, 1) !== undefined || row.own?.comment);
      const lines = told.map((row) => {
        const { id = "" } = row.submission;
        const cells = scale.worksheet?.rows.get(id) ?? [`Participant ${id}`, "", "-", ""];
        const own = {
          [markColumn]: markOf(row, scale.outOf) ?? "",
          [feedbackColumn ?? -1]: asHtml(feedbackOn(row, scale)),
        };
        return cells.map((cell, column) => own[column] ?? cell);
      });
      return csvOf([...headings], lines);
    },
  },
  canvas: {
    platform: "Canvas",
    write(rows, { outOf, title }) {
      const marked = numbered(rows, "Canvas").filter((row) => markOf(row, outOf) !== undefined);
      const hasComments = marked.some(({ own }) => own?.comment);
      return csvOf(
        ["Student", "ID", "Section", title, ...(hasComments ? [CANVAS_COMMENT] : [])],
        marked.map((row) => [
          ...[row.submission.learner, row.submission.id ?? "", "", markOf(row, outOf) ?? ""],
          ...(hasComments ? [row.own?.comment ?? ""] : []),
        ]),
      );
    },
  },
} satisfies Record<string, Gradebook>;

/** Names alone can't show that a download is of groups. */
export const WITHOUT_WORKSHEET =
  "If your Moodle isn't in English, or this is a group assignment, give Moodle's own grading worksheet as the class list.";

export type GradebookName = keyof typeof GRADEBOOKS;

/** The submissions that a gradebook has no place for. If that is all of them, the download is the wrong one. */
export function unplaced(name: GradebookName, submissions: readonly Submission[]): Submission[] {
  const { platform }: Gradebook = GRADEBOOKS[name];
  const strays = submissions.filter((submission) => platform && !hasNumberFrom(platform, submission));
  if (strays.length < submissions.length) return strays.filter(({ isMissing }) => !isMissing);
  throw new InputError(
    `${platform} matches marks by the learners' numbers, and these files' names have none: use ${platform}'s own download${name === "canvas" ? ", with anonymous grading off" : ""}, give its gradebook as the class list, or use the plain CSV`,
  );
}

function numbered(rows: readonly Row[], platform: string): Row[] {
  return rows.filter(({ submission }) => hasNumberFrom(platform, submission));
}

function hasNumberFrom(platform: string, submission: Submission): boolean {
  return submission.platform === platform && Boolean(submission.id) && !submission.doubt;
}

/** Moodle shows feedback comments as HTML. */
function asHtml(text: string): string {
  return `<pre>${text.trimEnd().replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;")}</pre>`;
}

function feedbackOn(row: Row, { outOf }: Scale): string {
  const { verdict, own } = row;
  const mark = markOf(row, outOf);
  const isOwn = own?.score !== undefined;
  return [
    isOwn ? verdict?.report.replace(`  ${en.verdict.noMarkYet}\n`, "") : verdict?.report,
    !isOwn && verdict?.criteria && partMarksText(verdict.criteria, outOf, en),
    own?.comment && `  Your teacher says: ${own.comment.trim().replaceAll("\n", "\n  ")}\n`,
    mark !== undefined && `  Mark: ${mark} out of ${outOf}${isOwn ? ", from your teacher" : ""}\n`,
  ]
    .filter(Boolean)
    .join("");
}

/** Each learner's feedback, by a path that is safe on any disk. */
export function feedbackFiles(
  rows: readonly Row[],
  scale: Scale,
  longestName = Infinity,
): Map<string, string> {
  const files = new Map<string, string>();
  const taken = new Set<string>();
  for (const row of rows.filter(({ submission, own }) => own || !submission.isMissing)) {
    const { submission } = row;
    const stem =
      [...submission.learner.replace(/[\\/:*?"<>|]|^[.~]/g, "_")].slice(0, 50).join("") +
      (submission.id ? `_${submission.id.slice(0, 20)}` : "");
    // Moodle takes feedback for work that came another way, too.
    const wanted =
      submission.feedbackPath ??
      (hasNumberFrom("Moodle", submission) ? `${stem}_assignsubmission_file/feedback.txt` : undefined);
    const fits = wanted?.split("/").every((name) => new TextEncoder().encode(name).length <= longestName);
    let path = (fits && wanted) || `${stem}.txt`;
    for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = `${stem} (${copy}).txt`;
    taken.add(path.toLowerCase());
    files.set(path, `${submission.learner}\n\n${feedbackOn(row, scale)}`);
  }
  return files;
}
