import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at } from "../../../base/errors.ts";
import { isSameData } from "../../../base/stored.ts";
import { plural, quote } from "../../../base/text.ts";
import { grade } from "../../../check/class/grade.ts";
import type { Markbook } from "../../../check/class/markbook.ts";
import { isUnmarked, judged, withRow, withTerms } from "../../../check/class/markbook.ts";
import {
  formatMarkbook,
  isMarkbook,
  MAX_MARKBOOK_BYTES,
  parseMarkbook,
} from "../../../check/class/markbook-file.ts";
import type { Row } from "../../../check/class/rows.ts";
import { describeClass, verdictOf } from "../../../check/class/rows.ts";
import { templatesIn } from "../../../check/class/templates.ts";
import { localeFor } from "../../../check/report/locale.ts";
import type { Assignment } from "../../../check/tasks/assignment.ts";
import type { Choice } from "../../../check/tasks/choice.ts";
import { exerciseFor } from "../../../check/tasks/choice.ts";
import { Button, Select, TextField } from "../../../ui/controls.tsx";
import { download, FileButton } from "../../../ui/file-buttons.tsx";
import { forgetFileCopy, LastSaved, showTime, useFileCopy } from "../../../ui/last-saved.tsx";
import { Meter } from "../../../ui/meter.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useActivity } from "../activity.ts";
import { checkerFor } from "../engines/page-runner.ts";
import { choiceIn } from "../setting/own-copy.ts";
import { Desk } from "./desk-of-marks.tsx";
import { Intake } from "./intake.tsx";
import type { Changer, Deed } from "./kept-markbooks.ts";
import { useMarkbooks } from "./kept-markbooks.ts";
import type { Listed } from "./markbook-store.ts";
import { OtherExercise } from "./other-exercise.tsx";
import { fileStemOf, Saving } from "./saving.tsx";

interface Props {
  choice: Choice;
  onChoose(choice: Choice): void;
  onEdit(assignment: Assignment): void;
}

export function ClassScreen({ choice, onChoose, onEdit }: Props): JSX.Element {
  const kept = useMarkbooks(choice);
  const { book } = kept;
  const { rows } = book;
  const exercise = useMemo(() => exerciseFor(book.exercise), [book.exercise]);
  const [marking, opening] = [useActivity(), useActivity()];
  const [forgotten, setForgotten] = useState<Markbook>();
  const copy = useFileCopy(`marking ${kept.id}`, rows.length > 0);

  /** Marks whoever has no mark of ours. */
  function mark({ rows: all, exercise: chosen, partMarks, strict, locale }: Markbook): void {
    marking.start(async (signal) => {
      const templates = await templatesIn(all.map(({ submission }) => submission));
      const checker = {
        ...checkerFor(exerciseFor(chosen), localeFor(chosen, locale), signal),
        partMarks,
        strict,
        templates,
      };
      const waiting = all.filter(isUnmarked).map(({ submission }) => submission);
      const hasSameTerms = (now: Markbook): boolean =>
        isSameData(
          [now.exercise, now.partMarks, now.strict, now.locale],
          [chosen, partMarks, strict, locale],
        );
      await grade(checker, waiting, 1, (submission, verdict) => {
        signal.throwIfAborted();
        kept.change((now) =>
          hasSameTerms(now) ? withRow(now, submission.key, (row) => judged(row, submission, verdict)) : now,
        );
      });
    });
  }

  const changeAndMark = (changed: Changer, deed?: Deed): void => mark(kept.change(changed, deed));

  function leaveFor(go: () => void): void {
    marking.stop();
    setForgotten(undefined);
    go();
  }

  /** A marking, a handout or an assignment is opened as what it is. */
  function openFile(name: string, read: () => string): void {
    opening.start(async () => {
      const text = at(`${quote(name)} can't be opened`, read);
      if (text.trimStart().startsWith("<") || (!isMarkbook(text) && text.includes('"rules"')))
        return onChoose(at(`${quote(name)} can't be opened as an assignment`, () => choiceIn(text)));
      const opened = at(`${quote(name)} can't be opened as a marking`, () => parseMarkbook(text));
      leaveFor(() => kept.begin(opened));
    });
  }

  function save(): void {
    download(`${fileStemOf(book)} marking.json`, formatMarkbook(book));
    copy.noteSaved();
  }

  function forget(): void {
    forgetFileCopy(`marking ${kept.id}`);
    leaveFor(kept.forget);
    setForgotten(book);
  }

  const others = kept.all.filter(({ id }) => id !== kept.id);
  const own = { id: kept.id, name: book.name, exercise: exercise.name };
  const { exercise: marked } = book;
  return (
    <div class="stack classroom">
      <div class="row heading">
        <h1>Check a class: {exercise.name}</h1>
        {rows.length > 0 && (
          <TextField
            inline
            label="The class's name"
            placeholder="The class's name"
            value={book.name}
            onChange={(name) =>
              kept.change((now) => ({ ...now, name }), { text: "renaming the class", isTyping: true })
            }
          />
        )}
        <div class="row tools">
          {others.length > 0 && (
            <Select
              inline
              label="Classes kept in this browser"
              value={kept.id}
              options={[
                [kept.id, rows.length > 0 ? labelOf(own) : "Open a kept class…"],
                ...others.map((each) => [each.id, labelOf(each)] as const),
              ]}
              onChange={(id) => leaveFor(() => kept.open(id))}
            />
          )}
          {typeof marked !== "string" && (
            <Button onPress={() => onEdit(marked)}>Change the assignment</Button>
          )}
          <FileButton label="Open a marking" maxBytes={MAX_MARKBOOK_BYTES} onFile={openFile} />
          {rows.length > 0 && (
            <>
              <Button onPress={save}>Save the marking</Button>
              <Button onPress={() => leaveFor(() => kept.begin())}>Another class</Button>
              <Button onPress={forget}>Forget this class</Button>
            </>
          )}
        </div>
      </div>
      <p class="complaint" role="alert">
        {opening.complaint || marking.complaint || kept.problem}
      </p>
      {forgotten && (
        <Notice
          text="That class has been taken off this computer."
          actions={{ Undo: () => leaveFor(() => kept.begin(forgotten)) }}
        />
      )}
      <OtherExercise
        marked={marked}
        chosen={choice}
        onMarkAgain={() =>
          changeAndMark((now) => withTerms(now, { exercise: choice }), { text: "changing the assignment" })
        }
      />
      <Intake
        book={book}
        classId={kept.id}
        onChange={changeAndMark}
        onAnotherClass={() => leaveFor(() => kept.begin())}
        onOwnFile={openFile}
      />
      <div class="row standing">
        <Progress rows={rows} isBusy={marking.isBusy} onStop={marking.stop} onGoOn={() => mark(book)} />
        {kept.lastDeed && <Button onPress={() => mark(kept.undo())}>Undo {kept.lastDeed}</Button>}
        <LastSaved copy={copy} />
      </div>
      {rows.length > 0 && (
        <>
          <Desk
            key={kept.id}
            book={book}
            exercise={exercise}
            onChange={kept.change}
            onRework={changeAndMark}
          />
          <Saving key={kept.id} book={book} onChange={kept.change} />
        </>
      )}
    </div>
  );
}

function labelOf({ id, name, exercise }: Listed): string {
  return [name, exercise, showTime(new Date(id))].filter(Boolean).join(", ");
}

interface ProgressProps {
  rows: readonly Row[];
  isBusy: boolean;
  onStop(): void;
  onGoOn(): void;
}

function Progress({ rows, isBusy, onStop, onGoOn }: ProgressProps): JSX.Element {
  const unmarked = rows.filter((row) => !verdictOf(row)).length;
  const pending = rows.filter(isUnmarked).length;
  return (
    <>
      <p role="status" class="overview">
        {rows.length > 0 && unmarked === 0 && describeClass(rows)}
      </p>
      {pending > 0 && (
        <div class="row checking">
          <Meter percent={100 - (50 * (unmarked + pending)) / rows.length}>
            {unmarked > 0
              ? `Checked ${rows.length - unmarked} of ${rows.length}`
              : `The mistakes of ${plural(pending, "learner")} are still to be found`}
          </Meter>
          {isBusy ? <Button onPress={onStop}>Stop</Button> : <Button onPress={onGoOn}>Go on marking</Button>}
        </div>
      )}
    </>
  );
}
