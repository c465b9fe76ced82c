import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { InputError, orComplaint } from "../../../base/errors.ts";
import { asSentence, listed } from "../../../base/text.ts";
import { parseFullMark } from "../../../check/class/full-mark.ts";
import {
  feedbackFiles,
  GRADEBOOKS,
  type GradebookName,
  unplaced,
  WITHOUT_WORKSHEET,
} from "../../../check/class/gradebooks.ts";
import { classListOf, type Markbook } from "../../../check/class/markbook.ts";
import { markOf } from "../../../check/class/rows.ts";
import { zipOf } from "../../../check/class/zip.ts";
import { Button, TextField } from "../../../ui/controls.tsx";
import { download } from "../../../ui/file-buttons.tsx";
import { useActivity } from "../activity.ts";

const LABELS: Record<GradebookName, string> = {
  csv: "Marks as CSV",
  moodle: "Marks for Moodle",
  canvas: "Marks for Canvas",
};

interface Props {
  book: Markbook;
  onChange(changed: (book: Markbook) => Markbook): void;
}

/** The files that `grade` writes. */
export function Saving({ book, onChange }: Props): JSX.Element {
  const { entries, outOf, title } = book;
  const [typed, setTyped] = useState(String(outOf));
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const { start, complaint } = useActivity();
  const worksheet = useMemo(() => classListOf(book)?.worksheet, [book.list]);
  const scale = { outOf, title, worksheet };
  const fullMark = orComplaint(() => parseFullMark(typed));
  const offered = (Object.keys(LABELS) as GradebookName[]).filter((name) => {
    const { platform } = { platform: undefined, ...GRADEBOOKS[name] };
    return platform === undefined || entries.some(({ submission }) => submission.platform === platform);
  });

  function type(text: string): void {
    setTyped(text);
    const mark = orComplaint(() => parseFullMark(text));
    if (!(mark instanceof InputError)) onChange((now) => ({ ...now, outOf: mark }));
  }

  async function saveMarks(name: GradebookName): Promise<void> {
    const strays = unplaced(
      name,
      entries.map(({ submission }) => submission),
    );
    const without = entries.filter(
      (entry) => strays.includes(entry.submission) || markOf(entry, outOf) === undefined,
    );
    setLeftOut(without.map(({ submission }) => submission.learner));
    download(name === "csv" ? "marks.csv" : `marks-${name}.csv`, GRADEBOOKS[name].write(entries, scale));
  }
  const saveFeedback = async (): Promise<void> =>
    download("feedback.zip", await zipOf(feedbackFiles(entries, scale)));
  const disabled = fullMark instanceof InputError;

  return (
    <section class="card stack saving" aria-label="Files for your gradebook">
      <div class="row">
        {!worksheet && (
          <TextField
            label="Out of"
            value={typed}
            complaint={disabled ? asSentence(fullMark.message) : undefined}
            onChange={type}
          />
        )}
        {offered.includes("canvas") && (
          <TextField
            label="The assignment's name in Canvas"
            value={title}
            onChange={(text) => onChange((now) => ({ ...now, title: text }))}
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
        {complaint || (leftOut.length > 0 && `That file has no mark for ${listed(leftOut)}.`)}
      </p>
    </section>
  );
}
