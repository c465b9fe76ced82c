import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError, orComplaint } from "../../../base/errors.ts";
import { present } from "../../../base/groups.ts";
import { safeName } from "../../../base/paths.ts";
import { asSentence, listed } from "../../../base/text.ts";
import { withList } from "../../../check/class/arrivals.ts";
import { classListOf } from "../../../check/class/class-list.ts";
import type { Submission } from "../../../check/class/download.ts";
import { feedbackFiles } from "../../../check/class/feedback-files.ts";
import { parseFullMark } from "../../../check/class/full-mark.ts";
import type { GradebookName } from "../../../check/class/gradebooks.ts";
import { GRADEBOOKS, unplaced, WITHOUT_WORKSHEET } from "../../../check/class/gradebooks.ts";
import type { Markbook } from "../../../check/class/markbook.ts";
import type { Row } from "../../../check/class/rows.ts";
import { byLearner, markOf, verdictOf } from "../../../check/class/rows.ts";
import { zipOf } from "../../../check/class/zip.ts";
import { nameOf } from "../../../check/tasks/choice.ts";
import { Button, Select, TextField } from "../../../ui/controls.tsx";
import { download } from "../../../ui/file-buttons.tsx";
import { useActivity } from "../activity.ts";
import type { Changer, Deed } from "./kept-markbooks.ts";

const LABELS: Record<GradebookName, string> = {
  csv: "Marks as CSV",
  moodle: "Marks for Moodle",
  canvas: "Marks for Canvas",
};

interface Props {
  book: Markbook;
  onChange(changed: Changer, deed: Deed): void;
}

export const fileStemOf = ({ name, exercise }: Markbook): string => safeName(`${name} ${nameOf(exercise)}`);

/** The files that `grade` writes. */
export function Saving({ book, onChange }: Props): JSX.Element {
  const { rows, outOf, title } = book;
  const [typing, setTyping] = useState<{ text: string; outOf: number | undefined }>();
  const [remarks, setRemarks] = useState("");
  const { start, complaint } = useActivity();
  const { worksheet, outOf: given, assignments = [], assignment = "" } = classListOf(book) ?? {};
  const typed = typing && typing.outOf === outOf ? typing.text : String(outOf ?? "");
  const fullMarkIn = (text: string): number | undefined | InputError =>
    text.trim() ? orComplaint(() => parseFullMark(text)) : undefined;
  const fullMark = fullMarkIn(typed);
  const offered = (Object.keys(LABELS) as GradebookName[]).filter((name) => {
    const { platform } = GRADEBOOKS[name];
    return platform === undefined || rows.some(({ submission }) => submission.platform === platform);
  });

  function type(text: string): void {
    const mark = fullMarkIn(text);
    setTyping({ text, outOf: mark instanceof InputError ? outOf : mark });
    if (!(mark instanceof InputError))
      onChange((now) => ({ ...now, outOf: mark }), { text: "the full mark", isTyping: true });
  }

  async function saveMarks(name: GradebookName): Promise<void> {
    setRemarks(remarksOn(rows, unplaced(name, book)));
    const sorted = { ...book, rows: rows.toSorted(byLearner) };
    download(
      `${fileStemOf(book)} marks${name === "csv" ? "" : ` for ${GRADEBOOKS[name].platform}`}.csv`,
      GRADEBOOKS[name].write(sorted),
    );
  }

  const saveFeedback = async (): Promise<void> =>
    download(`${fileStemOf(book)} feedback.zip`, await zipOf(feedbackFiles(book)));
  const chooseColumn = (heading: string): void =>
    onChange((now) => withList(now, { title: heading }), { text: "the choice of column" });
  const disabled = fullMark instanceof InputError;
  return (
    <section class="card stack saving" aria-label="Files for your gradebook">
      <div class="row">
        {given === undefined && !worksheet && (
          <TextField
            label="Out of"
            placeholder="100"
            value={typed}
            complaint={disabled ? asSentence(fullMark.message) : undefined}
            onChange={type}
          />
        )}
        {assignments.length > 0 && (
          <Select
            label="The assignment in Canvas"
            value={assignment}
            options={[
              ...(assignment ? [] : [["", "Choose…"] as const]),
              ...assignments.map((heading) => [heading, heading] as const),
            ]}
            onChange={chooseColumn}
          />
        )}
        {offered.includes("canvas") && assignments.length === 0 && (
          <TextField
            label="The assignment's name in Canvas"
            placeholder={nameOf(book.exercise)}
            value={title}
            onChange={(text) =>
              onChange((now) => ({ ...now, title: text }), { text: "the assignment's name", isTyping: true })
            }
          />
        )}
        {offered.map((name) => (
          <Button key={name} disabled={disabled} onPress={() => start(() => saveMarks(name))}>
            {LABELS[name]}
          </Button>
        ))}
        <Button disabled={disabled} onPress={() => start(saveFeedback)}>
          Feedback as a zip
        </Button>
      </div>
      {offered.includes("moodle") && !worksheet && <p class="hint">{WITHOUT_WORKSHEET}</p>}
      <p class="complaint" role="alert">
        {complaint || remarks}
      </p>
    </section>
  );
}

function remarksOn(rows: readonly Row[], strays: readonly Submission[]): string {
  const namesOf = (some: readonly Row[]): string => listed(some.map(({ submission }) => submission.learner));
  const without = rows.filter((row) => strays.includes(row.submission) || markOf(row, 1) === undefined);
  const outdated = rows.filter((row) => verdictOf(row)?.isOutdated && row.own?.score === undefined);
  return present([
    without.length > 0 && `That file has no mark for ${namesOf(without)}.`,
    outdated.length > 0 && `Our marks for ${namesOf(outdated)} are from before the last change.`,
  ]).join(" ");
}
