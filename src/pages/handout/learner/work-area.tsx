/** The middle of the learner's screen: the editor, its buttons, and what a run printed. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { quote } from "../../../base/text.ts";
import type { Exercise, Probe } from "../../../check/tasks/exercise.ts";
import { Button, Choices, TextField } from "../../../ui/controls.tsx";
import { FilesButton } from "../../../ui/file-buttons.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { Notice } from "../../../ui/notice.tsx";
import { Unreadable } from "../../../ui/shelf.tsx";
import { pythonQueue } from "../engines/page-runner.ts";
import { useSay } from "../speaking.ts";
import { Editor } from "./editor.tsx";
import { Following, litLines } from "./following.tsx";
import { PastedRuns } from "./pasted-runs.tsx";
import { Output } from "./run-output.tsx";
import { closingOf } from "./trying.ts";
import type { Bench } from "./use-bench.ts";
import { kindsFor, nameOfKind, workIn } from "./work-files.ts";

interface Props {
  bench: Bench;
  exercise: Exercise;
  /** The run that the checker wants pasted next. */
  wanted: Probe | undefined;
  onDownload(): void;
  /** The heading, which says whose work this is. */
  children: ComponentChildren;
}

export function WorkArea({ bench, exercise, wanted, onDownload, children }: Props): JSX.Element {
  const say = useSay();
  const { screen } = say;
  const { kept, work, text, checked, tried, replaced, followed, activity } = bench;
  const [states] = useState(() => new Map());
  const lit = useMemo(() => (typeof followed === "object" ? litLines(followed, say) : undefined), [followed]);

  function openFile(file: File): void {
    activity.start(async () => {
      const opened = await workIn(file, exercise, say);
      bench.putInto(opened.kind, opened.text, screen.replacedByFile(quote(file.name)));
    });
  }

  useWindowEvent("keydown", ({ key, ctrlKey, metaKey, target }) => {
    if (key === "Enter" && (ctrlKey || metaKey) && (target as Element).closest(".bench")) bench.check();
  });

  const verdict =
    checked && (checked.result.passed ? screen.passedAloud : screen.failedAloud)(checked.result.summary);
  return (
    <section class="stack bench" aria-label={screen.yourWork}>
      <Unreadable kept={kept} words={screen} />
      {!kept.isSaved && <p class="complaint">{screen.cannotSave}</p>}
      {replaced && (
        <Notice text={replaced.news} actions={{ [screen.undo]: () => bench.turnTo(replaced.work) }} />
      )}
      <div class="row toolbar">
        <h2>{children}</h2>
        <Choices
          legend={screen.language}
          value={work.open}
          options={kindsFor(exercise).map((kind) => [kind, nameOfKind(kind, say)])}
          onChange={(open) => bench.turnTo({ ...work, open })}
        />
      </div>
      {work.open === "pasted" ? (
        <PastedRuns exercise={exercise} text={text} wanted={wanted} onChange={bench.edit} />
      ) : (
        <>
          <Editor
            key={work.open}
            language={work.open}
            text={text}
            pointer={bench.pointer}
            lit={lit}
            states={states}
            onChange={bench.edit}
            onFile={openFile}
          />
          <p class="hint keys" id="editor-keys">
            {screen.keys}
          </p>
        </>
      )}
      <Actions bench={bench} exercise={exercise}>
        <FilesButton label={screen.openFile} onFiles={([file]) => openFile(file)} />
        {bench.language && <Button onPress={onDownload}>{screen.download}</Button>}
      </Actions>
      <p class="complaint" role="alert">
        {activity.complaint}
      </p>
      <p class="unseen" role="status">
        {activity.isBusy ? screen.running : tried ? closingOf(tried, exercise, say) : verdict}
      </p>
      {followed && (
        <Following followed={followed} onChange={(changed) => bench.show({ followed: changed })} />
      )}
      {tried && (
        <Output
          tried={tried}
          exercise={exercise}
          onType={bench.run}
          onExplain={exercise.hints === false ? undefined : bench.explainRun}
        />
      )}
    </section>
  );
}

function Actions({ bench, exercise, children }: Pick<Props, "bench" | "exercise" | "children">): JSX.Element {
  const { screen } = useSay();
  const { language, activity, checked, text, work } = bench;
  const { input } = exercise.probes[0];
  const [number, setNumber] = useState(input.call?.join(", ") ?? input.args?.join(" "));
  const isPythonReady = usePythonReady();
  const doing = activity.isBusy && (checked?.text === text ? screen.looking : screen.running);
  return (
    <div class="row actions">
      {language && (
        <Button onPress={() => bench.run({ number: number?.trim() ?? "", lines: [] })}>{screen.run}</Button>
      )}
      {language && number !== undefined && (
        <TextField
          inline
          label={exercise.function ? screen.callWith : screen.argument}
          value={number}
          onChange={setNumber}
        />
      )}
      <Button kind="primary" onPress={bench.check}>
        {screen.check}
      </Button>
      <span class="hint progress">
        {work.open === "python" && !isPythonReady ? screen.pythonStarting : doing}
        {activity.isBusy && (
          <Button kind="quiet" onPress={activity.stop}>
            {screen.stop}
          </Button>
        )}
      </span>
      {children}
    </div>
  );
}

/** Python starts while the task is being read, and again after a program that had to be ended by force. */
function usePythonReady(): boolean {
  const [started, setStarted] = useState<unknown>();
  const starting = pythonQueue.ready();
  useEffect(() => {
    // If it can't start, Run and Check say why.
    starting.catch(() => {}).then(() => setStarted(starting));
  }, [starting]);
  return started === starting;
}
