import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at } from "../../../base/errors.ts";
import { isSameData } from "../../../base/stored.ts";
import { plural, quote } from "../../../base/text.ts";
import { grade } from "../../../check/class/grade.ts";
import { isUnmarked, type Markbook, withEntry, withTerms } from "../../../check/class/markbook.ts";
import { formatMarkbook, MAX_MARKBOOK_BYTES, parseMarkbook } from "../../../check/class/markbook-file.ts";
import { describeClass } from "../../../check/class/rows.ts";
import { templatesIn } from "../../../check/class/templates.ts";
import { type Choice, choiceAsData, exerciseFor, nameOf } from "../../../check/tasks/choice.ts";
import { Button, Select } from "../../../ui/controls.tsx";
import { download, FileButton, safeName } from "../../../ui/file-buttons.tsx";
import { Meter } from "../../../ui/meter.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useActivity } from "../activity.ts";
import { checkerFor } from "../engines/page-runner.ts";
import { Desk } from "./desk-of-marks.tsx";
import { Intake } from "./intake.tsx";
import { useMarkbooks } from "./kept-markbooks.ts";
import { Saving } from "./saving.tsx";

interface Props {
  choice: Choice;
  onEdit(): void;
}

export function ClassScreen({ choice, onEdit }: Props): JSX.Element {
  const kept = useMarkbooks(choice);
  const { book } = kept;
  const { entries } = book;
  const exercise = useMemo(() => exerciseFor(book.exercise), [book.exercise]);
  const [marking, opening] = [useActivity(), useActivity()];
  const [forgotten, setForgotten] = useState<Markbook>();

  /** Makes a change, and marks whoever has no mark of ours after it. */
  function changeAndMark(changed: (book: Markbook) => Markbook): void {
    const { entries: all, exercise: chosen, partMarks, strict } = kept.change(changed);
    marking.start(async (signal) => {
      const templates = await templatesIn(all.map(({ submission }) => submission));
      const checker = { ...checkerFor(exerciseFor(chosen), signal), partMarks, strict, templates };
      const waiting = all.filter(isUnmarked).map(({ submission }) => submission);
      await grade(checker, waiting, 1, ({ submission, verdict }) => {
        signal.throwIfAborted();
        kept.change((now) =>
          withEntry(now, submission.key, (entry) =>
            entry.submission === submission ? { ...entry, verdict } : entry,
          ),
        );
      });
    });
  }

  function leaveFor(go: () => void): void {
    marking.stop();
    setForgotten(undefined);
    go();
  }

  function openFile(name: string, read: () => string): void {
    opening.start(async () => {
      const opened = at(`${quote(name)} can't be opened as a marking`, () => parseMarkbook(read()));
      leaveFor(() => kept.begin(opened));
    });
  }

  const unmarked = entries.filter(({ verdict }) => !verdict).length;
  const pending = entries.filter(isUnmarked).length;
  const others = kept.all.filter(([id]) => id !== kept.id);
  const isOther = !isSameData(choiceAsData(choice), choiceAsData(book.exercise));

  return (
    <div class="stack classroom">
      <div class="row heading">
        <h1>Check a class: {exercise.name}</h1>
        <div class="row tools">
          {others.length > 0 && (
            <Select
              inline
              label="Classes kept in this browser"
              value={kept.id}
              options={[
                [kept.id, entries.length > 0 ? labelOf([kept.id, exercise.name]) : "Open a kept class…"],
                ...others.map((each) => [each[0], labelOf(each)] as const),
              ]}
              onChange={(id) => leaveFor(() => kept.open(id))}
            />
          )}
          {typeof choice !== "string" && <Button onPress={onEdit}>Change the assignment</Button>}
          <FileButton label="Open a marking" maxBytes={MAX_MARKBOOK_BYTES} onFile={openFile} />
          {entries.length > 0 && (
            <>
              <Button
                onPress={() => download(`${safeName(exercise.name)} marking.json`, formatMarkbook(book))}
              >
                Save the marking
              </Button>
              <Button onPress={() => leaveFor(() => kept.begin())}>Another class</Button>
              <Button
                onPress={() => {
                  leaveFor(kept.forget);
                  setForgotten(book);
                }}
              >
                Forget this class
              </Button>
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
      {isOther && (
        <Notice
          text={`This class was marked with ${exercise.name === nameOf(choice) ? "an earlier form of " : ""}${quote(exercise.name)}. Your own marks and comments stay if you mark it again.`}
          actions={{
            [`Mark it again with ${quote(nameOf(choice))}`]: () =>
              changeAndMark((now) => withTerms(now, { exercise: choice })),
          }}
        />
      )}
      <Intake key={kept.id} book={book} onChange={changeAndMark} />
      <div class="row standing">
        <p role="status" class="overview">
          {entries.length > 0 && unmarked === 0 && describeClass(entries)}
        </p>
        {pending > 0 && (
          <div class="row checking">
            <Meter percent={100 - (50 * (unmarked + pending)) / entries.length}>
              {unmarked > 0
                ? `Checked ${entries.length - unmarked} of ${entries.length}`
                : `The mistakes of ${plural(pending, "learner")} are still to be found`}
            </Meter>
            {marking.isBusy ? (
              <Button onPress={marking.stop}>Stop</Button>
            ) : (
              <Button onPress={() => changeAndMark((now) => now)}>Go on marking</Button>
            )}
          </div>
        )}
      </div>
      {entries.length > 0 && (
        <>
          <Desk key={kept.id} {...{ book, exercise }} onChange={kept.change} onRework={changeAndMark} />
          <Saving key={`${kept.id} ${book.list}`} book={book} onChange={kept.change} />
        </>
      )}
    </div>
  );
}

function labelOf([id, name]: readonly [string, string]): string {
  return `${name}, ${new Date(id).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`;
}
