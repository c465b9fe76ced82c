/** What each learner gets back. */

import { present } from "../../base/groups.ts";
import { localeFor } from "../report/locale.ts";
import { partMarksText } from "../report/result-text.ts";
import { classListOf } from "./class-list.ts";
import type { Submission } from "./download.ts";
import type { Markbook } from "./markbook.ts";
import { fullMarkOf } from "./markbook.ts";
import type { Row } from "./rows.ts";
import { markOf, verdictOf } from "./rows.ts";

export function hasNumberFrom(platform: string, submission: Submission): boolean {
  return submission.platform === platform && Boolean(submission.id) && !submission.doubt;
}

const GROUP_WORD = /\b(team|group|pair|groep|gruppe|groupe|grupo|gruppo|[eé]quipe|equipo)\b|\b\d+\b/iu;

/** With no worksheet to say who is in them, Moodle's groups can be known only by their names. */
export function seemsOfGroups(book: Markbook): boolean {
  const names = book.rows.flatMap(({ submission: { platform, name, learner } }) =>
    platform === "Moodle" ? [name ?? learner] : [],
  );
  return (
    !classListOf(book)?.worksheet &&
    2 * names.filter((name) => GROUP_WORD.test(name.replace(/\(\d+\)$|^\d+ /, ""))).length > names.length
  );
}

export function feedbackOn(row: Row, book: Markbook): string {
  const { own } = row;
  const verdict = verdictOf(row);
  const say = localeFor(book.exercise, book.locale);
  const outOf = fullMarkOf(book);
  const mark = classListOf(book)?.worksheet?.takesNumbers === false ? undefined : markOf(row, outOf);
  const isOwn = own?.score !== undefined;
  const line = (text: string): string => `  ${text}\n`;
  return present([
    isOwn ? verdict?.report.replace(line(say.verdict.noMarkYet), "") : verdict?.report,
    !isOwn && mark !== undefined && verdict?.criteria && partMarksText(verdict.criteria, outOf, say),
    own?.comment && line(say.verdict.teachersComment(own.comment.trim().replaceAll("\n", "\n    "))),
    mark !== undefined && line((isOwn ? say.verdict.teachersMark : say.verdict.mark)(mark, outOf)),
  ]).join("");
}

/** Each learner's feedback, by a path that is safe on any disk. */
export function feedbackFiles(book: Markbook, longestName = Infinity): Map<string, string> {
  const files = new Map<string, string>();
  const taken = new Set<string>();
  const isOfGroups = seemsOfGroups(book);
  for (const row of book.rows.filter(({ submission, own }) => own || !submission.isMissing)) {
    const { submission } = row;
    const name = [...submission.learner.replace(/[\\/:*?"<>|]|^[.~]/g, "_")].slice(0, 50).join("");
    const id = submission.id ? `_${submission.id.slice(0, 20)}` : "";
    // Moodle takes feedback for work that came another way, too. It gives each file to whoever has its number.
    const inMoodle = hasNumberFrom("Moodle", submission) && !isOfGroups;
    const own = `${name.replaceAll("_", " ")}${id}_assignsubmission_file/feedback.txt`;
    const wanted = submission.feedbackPath ?? own;
    const fits =
      inMoodle && wanted.split("/").every((part) => new TextEncoder().encode(part).length <= longestName);
    let path = fits ? wanted : `${name}${id}.txt`;
    for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = `${name}${id} (${copy}).txt`;
    taken.add(path.toLowerCase());
    files.set(path, `${submission.learner}\n\n${feedbackOn(row, book)}`);
  }
  return files;
}
