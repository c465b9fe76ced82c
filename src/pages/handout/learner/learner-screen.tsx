import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { InputError } from "../../../base/errors.ts";
import { safeName } from "../../../base/paths.ts";
import { listed, quote } from "../../../base/text.ts";
import { checkPasted } from "../../../check/check.ts";
import { suits } from "../../../check/class/programs.ts";
import type { Submitted } from "../../../check/class/submission.ts";
import { checkSubmission } from "../../../check/class/submission.ts";
import { sourceOf } from "../../../check/class/unpacking.ts";
import { followNumber } from "../../../check/explain/trace.ts";
import { javascript } from "../../../check/languages/javascript/javascript.ts";
import { languageOf } from "../../../check/languages/languages.ts";
import { python } from "../../../check/languages/python/python.ts";
import type { Trial } from "../../../check/mark/judging.ts";
import { probeToRunNext } from "../../../check/mark/rungs.ts";
import { en } from "../../../check/report/en/en.ts";
import { describeProbe } from "../../../check/report/fault-text.ts";
import type { Result } from "../../../check/report/result.ts";
import { stepTitles } from "../../../check/report/step-text.ts";
import type { Trace } from "../../../check/report/trace-text.ts";
import { describeNoPath, traceOf } from "../../../check/report/trace-text.ts";
import type { Run } from "../../../check/run/run.ts";
import { USUAL_SECONDS } from "../../../check/run/run.ts";
import type { SourceFile } from "../../../check/run/runnable.ts";
import { runnableOf } from "../../../check/run/runnable.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { Button, Choices, TextField } from "../../../ui/controls.tsx";
import { download, FilesButton } from "../../../ui/file-buttons.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { Notice } from "../../../ui/notice.tsx";
import type { Shelf } from "../../../ui/shelf.tsx";
import { Unreadable, useShelf } from "../../../ui/shelf.tsx";
import { useActivity } from "../activity.ts";
import { handed } from "../browser-files.ts";
import { checkerFor, copierFor, pythonQueue, runnerFor } from "../engines/page-runner.ts";
import { Task } from "../task.tsx";
import type { Kind, Work } from "../work.ts";
import { KINDS, removeWork } from "../work.ts";
import { Editor, type Pointer } from "./editor.tsx";
import { type Followed, Following, litLines } from "./following.tsx";
import { Ladder } from "./ladder.tsx";
import { type Action, NoOutcome, Outcome } from "./outcome.tsx";
import { Finishing } from "./owner.tsx";
import { PastedRuns } from "./pasted-runs.tsx";
import { Output } from "./run-output.tsx";
import { type Tried, type Typed, tryOut } from "./trying.ts";

const LANGUAGES = { python, javascript };
const WRITTEN = ["python", "javascript"] as const;
const MAX_PROGRAM_KB = 500;

/** What the page shows about one language's text. It goes when the language changes. */
interface Shown {
  readonly checked?: Submitted & { readonly text: string; readonly time: number };
  /** The ladder of the last program that ran, which a slip in typing doesn't take away. */
  readonly reached?: Result["ladder"];
  readonly tried?: Tried | undefined;
  /** It holds only for the text that it was found in. */
  readonly pointed?: { readonly pointer: Pointer | undefined; readonly text: string };
  /** A number's path, or why there is none. */
  readonly followed?: Followed | string | undefined;
  /** Something has been put over this work. */
  readonly replaced?: { readonly by: string; readonly work: Work } | undefined;
}

interface Props {
  shelf: Shelf<Work>;
  exercise: Exercise;
  /** A teacher who is trying an assignment has none. */
  owner?: { readonly name: string; leave(): void };
}

export function LearnerScreen({ shelf, exercise, owner }: Props): JSX.Element {
  const kept = useShelf(shelf);
  const [isFinishing, setFinishing] = useState(false);
  const kinds = kindsFor(exercise);
  const work = kinds.some(([kind]) => kind === kept.value.open)
    ? kept.value
    : { ...kept.value, open: kinds[0]?.[0] ?? "pasted" };
  const [{ checked, reached, tried, pointed, replaced, ...more }, setShown] = useState<Shown>({});
  const show = (change: Shown): void => setShown((shown) => ({ ...shown, ...change }));
  const { input } = exercise.probes[0];
  const [number, setNumber] = useState(input.call?.join(", ") ?? input.args?.join(" "));
  const activity = useActivity();
  const followed = checked?.text === work[work.open] ? more.followed : undefined;
  const following = useActivity();
  const [states] = useState(() => new Map());
  const lit = useMemo(() => (typeof followed === "object" ? litLines(followed) : undefined), [followed]);
  const isPythonReady = usePythonReady();

  const hasHints = exercise.hints !== false;
  const { open } = work;
  const text = work[open];
  const pointer = pointed?.text === text ? pointed.pointer : undefined;
  const language = open === "pasted" ? undefined : LANGUAGES[open];
  // It runs under a name that no module has.
  const main = `program${language?.extensions[0]}`;
  const program = language && { language, main, sources: new Map([[main, text]]), others: new Map() };

  function edit(edited: string): void {
    kept.set({ ...work, [open]: edited });
    following.stop();
    show({ replaced: undefined, followed: undefined });
  }

  function turnTo(next: Work, shown: Shown = {}): void {
    activity.stop();
    following.stop();
    kept.set(next);
    setShown(shown);
  }

  function run(typed: Typed): void {
    if (!program) return;
    activity.start(async (signal) => {
      const result = await tryOut(program, exercise, typed, signal);
      show({ tried: result, followed: undefined, pointed: { pointer: pointerFor([result.run]), text } });
    });
  }

  function check(): void {
    activity.start(async (signal) => {
      if (text.trim() === "")
        throw new InputError(language ? "write a program first" : "paste the output first");
      const time = performance.now();
      const showChecked = (result: Submitted): void =>
        show({
          checked: { ...result, text, time },
          tried: undefined,
          followed: result.result.trace && wholePath(result.result.trace),
          pointed: { pointer: language && faultyLine(result), text },
          ...(result.result.ladder && { reached: result.result.ladder }),
        });
      // The verdict is shown at once, and its causes when they have been tried.
      showChecked(
        await (language
          ? checkSubmission(
              { ...checkerFor(exercise, signal), skipsCauses: !hasHints },
              [handed([main, new Blob([text])])],
              showChecked,
            )
          : { ...checkPasted(exercise, text, { say: en, skipsCauses: !hasHints }), needsALook: false }),
      );
    });
  }

  function follow(number: bigint, trial: Trial | undefined): void {
    if (!program || !checked || checked.text !== text) return;
    following.start(async (signal) => {
      const {
        runner,
        files: [file],
      } = runnableOf(program, runnerFor(program, signal), copierFor(program, signal));
      const trials = trial ? [trial] : (checked.marking?.trials ?? []);
      const path = await followNumber(number, exercise, trials, runner, file, 1000 * USUAL_SECONDS);
      show({
        tried: undefined,
        followed:
          "reason" in path ? describeNoPath(path, en) : wholePath(traceOf(path, file as SourceFile, en)),
      });
    });
  }

  function putInto(kind: Kind, source: string, by: string, rest: Work): void {
    turnTo(
      { ...rest, open: kind, [kind]: source },
      { replaced: work[kind].trim() === "" ? undefined : { by, work } },
    );
  }

  function openFile([file]: [File, ...File[]]): void {
    activity.start(async () => {
      const kind = WRITTEN.find((each) => LANGUAGES[each] === languageOf(file.name));
      if (!kind)
        throw new InputError(
          `${quote(file.name)} isn't Python (.py) or JavaScript (.js). For another language, run it yourself and paste its output`,
        );
      if (!suits(LANGUAGES[kind], exercise))
        throw new InputError(
          `this task can be written only in ${listed(
            kinds.map(([, name]) => name),
            "or",
          )}`,
        );
      if (file.size > MAX_PROGRAM_KB * 1000)
        throw new InputError(
          `${quote(file.name)} is too large for the editor: the limit is ${MAX_PROGRAM_KB} kB`,
        );
      const source = (await sourceOf(handed([file.name, file]))).replace(/\r\n?/g, "\n");
      putInto(kind, source, quote(file.name), work);
    });
  }

  useWindowEvent("keydown", ({ key, ctrlKey, metaKey, target }) => {
    if (key === "Enter" && (ctrlKey || metaKey) && (target as Element).closest(".bench")) check();
  });

  function saveAs(kind: Kind): void {
    const ending = kind === "pasted" ? ".txt" : LANGUAGES[kind].extensions[0];
    download(`${owner?.name ?? "solution"} - ${safeName(exercise.name)}${ending}`, work[kind]);
  }

  function save(): void {
    activity.start(async () => {
      if (text.trim() === "") throw new InputError("there is nothing to save yet: write a program first");
      saveAs(open);
    });
  }

  function leave(removesWork: boolean): void {
    if (removesWork) removeWork(shelf);
    owner?.leave();
  }

  function actionFor(current: Submitted): Action | undefined {
    const [first] = current.explanation?.mistakes ?? [];
    const home = WRITTEN.find(
      (kind) =>
        first?.id === "wrong-language" &&
        LANGUAGES[kind].name === first.wanted &&
        suits(LANGUAGES[kind], exercise),
    );
    if (home)
      return {
        label: `Move it to ${first?.wanted}`,
        onPress: () => putInto(home, text, "What you moved", { ...work, [open]: "" }),
      };
    const line = faultyLine(current)?.line;
    if (line)
      return {
        label: `Go to line ${line}`,
        onPress: () => show({ pointed: { pointer: { line, takesFocus: true }, text }, followed: undefined }),
      };
    return current.result.passed ? { label: "Download it to hand in", onPress: save } : undefined;
  }

  const isCurrent = checked?.text === text;
  const action = language && checked && isCurrent ? actionFor(checked) : undefined;
  const isFaultless = checked?.result.probes.every(({ passed }) => passed);
  const wanted =
    !language && isFaultless && checked?.marking ? probeToRunNext(checked.marking, exercise) : undefined;
  const written = KINDS.filter((kind) => work[kind].trim() !== "");
  const status = activity.isBusy
    ? "Running…"
    : (checked && !tried && `${checked.result.passed ? "Passed" : "Not yet"}: ${checked.result.summary}`) ||
      tried?.closing;

  return (
    <div class="desk">
      <Task exercise={exercise}>
        {hasHints && (
          <Ladder
            exercise={exercise}
            reached={
              checked?.result.passed
                ? stepTitles(exercise, en).map((goal) => ({ ...goal, isDone: true }))
                : reached
            }
          />
        )}
      </Task>
      <section class="stack bench" aria-label="Your work">
        <Unreadable kept={kept} />
        {isFinishing && owner && (
          <Finishing
            owner={owner.name}
            hasWork={written.length > 0}
            onDownload={() => written.forEach(saveAs)}
            onLeave={leave}
            onClose={() => setFinishing(false)}
          />
        )}
        {!kept.isSaved && (
          <p class="complaint">This browser can't save: download your work before you leave.</p>
        )}
        {replaced && (
          <Notice
            text={`${replaced.by} has taken the place of your program.`}
            actions={{ Undo: () => turnTo(replaced.work) }}
          />
        )}
        <div class="row toolbar">
          <h2>
            {owner ? <bdi>{owner.name}</bdi> : language ? "Your program" : "Its output"}{" "}
            {owner && (
              <Button kind="quiet" onPress={() => setFinishing(true)}>
                Finish, or not you?
              </Button>
            )}
          </h2>
          <Choices
            legend="Language"
            value={open}
            options={kinds}
            onChange={(kind) => turnTo({ ...work, open: kind })}
          />
        </div>
        {open === "pasted" ? (
          <PastedRuns exercise={exercise} text={text} wanted={wanted} onChange={edit} />
        ) : (
          <>
            <Editor
              key={open}
              language={open}
              onChange={edit}
              onFile={(file) => openFile([file])}
              {...{ text, pointer, lit, states }}
            />
            <p class="hint keys" id="editor-keys">
              Tab indents. Esc, then Tab, leaves the editor. Ctrl+Enter checks.
            </p>
          </>
        )}
        <div class="row actions">
          {language && <Button onPress={() => run({ number: number?.trim() ?? "", lines: [] })}>Run</Button>}
          {language && number !== undefined && (
            <TextField
              inline
              label={exercise.function ? "Number to call it with" : "Argument"}
              value={number}
              onChange={setNumber}
            />
          )}
          <Button kind="primary" onPress={check}>
            Check
          </Button>
          <span class="hint progress">
            {open === "python" && !isPythonReady
              ? "Python is starting…"
              : activity.isBusy && (isCurrent ? "Looking…" : "Running…")}
            {activity.isBusy && (
              <Button kind="quiet" onPress={activity.stop}>
                Stop
              </Button>
            )}
          </span>
          {language && <FilesButton label="Open a file" onFiles={openFile} />}
          {language && <Button onPress={save}>Download</Button>}
        </div>
        <p class="complaint" role="alert">
          {activity.complaint}
        </p>
        <p class="unseen" role="status">
          {status}
        </p>
        {followed && <Following followed={followed} onChange={(changed) => show({ followed: changed })} />}
        {tried && <Output tried={tried} onType={run} onExplain={hasHints ? check : undefined} />}
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must reach it */}
      <section class="card outcome" aria-label="Result" tabIndex={0} aria-busy={activity.isBusy}>
        {checked ? (
          <Outcome
            key={checked.time}
            {...{ checked, exercise, action }}
            onFollow={language && isCurrent && hasHints ? follow : undefined}
            isStale={!isCurrent}
            nextRun={wanted && describeProbe(wanted, exercise, en)}
          />
        ) : (
          <NoOutcome exercise={exercise} language={language} />
        )}
      </section>
    </div>
  );
}

/** Pasted output shows no source, and a function can be called only where it runs. */
function kindsFor(exercise: Exercise): [Kind, string][] {
  const { languages, require, function: name } = exercise;
  const runnable = WRITTEN.filter((kind) => suits(LANGUAGES[kind], exercise));
  const hasOthers =
    runnable.length === 0 || (!require && !name && (languages?.length ?? Infinity) > runnable.length);
  return [
    ...runnable.map((kind): [Kind, string] => [kind, LANGUAGES[kind].name]),
    ...(hasOthers ? [["pasted", "Another language"] as [Kind, string]] : []),
  ];
}

const wholePath = (trace: Trace): Followed => ({ trace, reached: trace.steps.length });

function faultyLine({ marking, result }: Submitted): Pointer | undefined {
  const { trials = [] } = marking ?? {};
  const [first] = result.mistakes;
  if (first) return first.line ? { line: first.line } : undefined;
  // An exception that the task asks for is no error.
  return pointerFor(
    trials.filter(({ fault, probe }) => fault?.kind === "ending" && !probe.note).map(({ run }) => run),
  );
}

function pointerFor(runs: readonly Run[]): Pointer | undefined {
  const line = runs.map(({ ending }) => ending && "line" in ending && ending.line).find(Boolean);
  return line ? { line } : undefined;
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
