/** A learner's work on one exercise, what the page has found out about it, and all that they can do with it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../../base/errors.ts";
import { isSameData } from "../../../base/stored.ts";
import { checkPasted } from "../../../check/check.ts";
import type { Submitted } from "../../../check/class/submission.ts";
import { checkSubmission } from "../../../check/class/submission.ts";
import { mistakeIn } from "../../../check/explain/causes.ts";
import { followNumber } from "../../../check/explain/trace.ts";
import type { Ending } from "../../../check/languages/ending.ts";
import type { Language } from "../../../check/languages/language.ts";
import type { Trial } from "../../../check/mark/judging.ts";
import { resultOf } from "../../../check/report/result.ts";
import type { Trace } from "../../../check/report/trace-text.ts";
import { describeNoPath, traceOf } from "../../../check/report/trace-text.ts";
import type { Run } from "../../../check/run/run.ts";
import { USUAL_SECONDS } from "../../../check/run/run.ts";
import type { SourceFile } from "../../../check/run/runnable.ts";
import { runnableOf } from "../../../check/run/runnable.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { stepsOf } from "../../../check/tasks/goals.ts";
import type { Kept, Shelf } from "../../../ui/shelf.tsx";
import { useShelf } from "../../../ui/shelf.tsx";
import type { Activity } from "../activity.ts";
import { useActivity } from "../activity.ts";
import { handed } from "../browser-files.ts";
import { checkerFor, copierFor, runnerFor } from "../engines/page-runner.ts";
import { useSay } from "../speaking.ts";
import type { Kind, Work } from "../work.ts";
import type { Pointer } from "./editor.tsx";
import type { Followed } from "./following.tsx";
import type { Tried, Typed } from "./trying.ts";
import { tryOut } from "./trying.ts";
import { EDITED, kindsFor } from "./work-files.ts";

/** It is about one language's text, and goes when the language changes. */
interface Shown {
  readonly checked?: (Submitted & { readonly text: string; readonly time: number }) | undefined;
  readonly tried?: Tried | undefined;
  /** It holds only for the text that it was found in. */
  readonly pointed?: { readonly pointer: Pointer | undefined; readonly text: string };
  /** A number's path, or why there is none. */
  readonly followed?: Followed | string | undefined;
  /** Something has been put over this work. */
  readonly replaced?: { readonly news: string; readonly work: Work } | undefined;
}

export interface Bench extends Omit<Shown, "pointed"> {
  readonly kept: Kept<Work>;
  readonly work: Work;
  readonly text: string;
  readonly language: Language | undefined;
  readonly pointer: Pointer | undefined;
  readonly activity: Activity;
  show(change: Shown): void;
  edit(text: string): void;
  turnTo(work: Work): void;
  putInto(kind: Kind, text: string, news: string, rest?: Work): void;
  run(typed: Typed): void;
  check(): void;
  explainRun(): void;
  follow(number: bigint, trial: Trial | undefined): void;
}

export function useBench(shelf: Shelf<Work>, exercise: Exercise): Bench {
  const say = useSay();
  const kept = useShelf(shelf);
  const kinds = kindsFor(exercise);
  const work = kinds.includes(kept.value.open) ? kept.value : { ...kept.value, open: kinds[0] ?? "pasted" };
  const { open } = work;
  const text = work[open];
  const language = open === "pasted" ? undefined : EDITED[open];
  // It runs under a name that no module has.
  const main = `program${language?.extensions[0]}`;
  const program = language && { language, main, sources: new Map([[main, text]]), others: new Map() };

  const [shown, setShown] = useState<Shown>({});
  const show = (change: Shown): void => setShown((now) => ({ ...now, ...change }));
  const [activity, following] = [useActivity(), useActivity()];
  // The learner may type on while a check runs.
  const latest = useRef({ work, kept });
  latest.current = { work, kept };

  function turnTo(next: Work, first: Shown = {}): void {
    activity.stop();
    following.stop();
    kept.set(next);
    setShown(first);
  }

  async function checked(signal: AbortSignal, onVerdict?: (verdict: Submitted) => void): Promise<Submitted> {
    if (text.trim() === "") throw new InputError(language ? say.screen.writeFirst : say.screen.pasteFirst);
    const skipsCauses = exercise.hints === false;
    if (!language) return { ...checkPasted(exercise, text, { say, skipsCauses }), needsALook: false };
    return checkSubmission(
      { ...checkerFor(exercise, say, signal), skipsCauses },
      [handed([main, new Blob([text])])],
      onVerdict,
    );
  }

  function showChecked(submitted: Submitted, time: number): void {
    const { trace, ladder } = submitted.result;
    const pointed = { pointer: language && faultyLine(submitted), text };
    show({
      checked: { ...submitted, text, time },
      tried: undefined,
      followed: trace && wholePath(trace),
      pointed,
    });
    // A slip in typing doesn't take away the steps of the last program that ran.
    const steps = submitted.result.passed
      ? [...stepsOf(exercise).keys()]
      : ladder?.flatMap(({ step, isDone }) => (isDone ? [step] : []));
    const now = latest.current;
    if (steps) now.kept.set({ ...now.work, done: { ...now.work.done, [open]: steps } });
  }

  function check(): void {
    const time = performance.now();
    // The verdict is shown at once, and its causes when they have been tried.
    activity.start(async (signal) =>
      showChecked(await checked(signal, (verdict) => showChecked(verdict, time)), time),
    );
  }

  /** The tests explain an error best, if they meet the same one. */
  function explainRun(): void {
    const { tried } = shown;
    const ending = tried?.run.ending;
    if (!tried || !ending || !language) return;
    activity.start(async (signal) => {
      const submitted = await checked(signal);
      const isMet = submitted.marking?.trials.some(
        ({ run, fault }) => fault && isSameEnding(run.ending, ending),
      );
      if (isMet) return showChecked(submitted, performance.now());
      const file = { language, text: tried.text, path: main, isMain: true };
      show({
        tried: {
          ...tried,
          mistake: { ...mistakeIn(ending, file), file, costsNothing: submitted.result.passed },
        },
      });
    });
  }

  function follow(number: bigint, trial: Trial | undefined): void {
    if (!program) return;
    following.start(async (signal) => {
      const { runner, files } = runnableOf(program, runnerFor(program, signal), copierFor(program, signal));
      const [file] = files as [SourceFile];
      const trials = trial ? [trial] : (shown.checked?.marking?.trials ?? []);
      const path = await followNumber(number, exercise, trials, runner, file, 1000 * USUAL_SECONDS);
      show({
        tried: undefined,
        followed: "reason" in path ? describeNoPath(path, say) : wholePath(traceOf(path, file, say)),
      });
    });
  }

  // A result is made from records, so it can be put into another locale with no new run.
  useLayoutEffect(() => {
    const { checked: was } = shown;
    const result = was?.marking && resultOf(exercise, was.marking, was.explanation, say);
    show({ checked: was && result && { ...was, result }, followed: undefined });
  }, [say]);

  return {
    ...shown,
    followed: shown.checked?.text === text ? shown.followed : undefined,
    pointer: shown.pointed?.text === text ? shown.pointed.pointer : undefined,
    kept,
    work,
    text,
    language,
    activity,
    show,
    turnTo,
    check,
    explainRun,
    follow,
    edit(edited) {
      kept.set({ ...work, [open]: edited });
      following.stop();
      show({ replaced: undefined, followed: undefined });
    },
    putInto(kind, source, news, rest = work) {
      const replaced = work[kind].trim() === "" ? undefined : { news, work };
      turnTo(
        { ...rest, open: kind, [kind]: source, done: { ...rest.done, [kind]: undefined } },
        { replaced },
      );
    },
    run(typed) {
      if (!program) return;
      activity.start(async (signal) => {
        const tried = await tryOut(program, exercise, typed, signal);
        show({ tried, followed: undefined, pointed: { pointer: pointerFor([tried.run]), text } });
      });
    },
  };
}

const wholePath = (trace: Trace): Followed => ({ trace, reached: trace.steps.length });

function isSameEnding(one: Ending | undefined, other: Ending): boolean {
  const gistOf = (ending: Ending | undefined): unknown =>
    ending && "message" in ending ? [ending.line, ending.message.split(":", 1)] : ending?.kind;
  return isSameData(gistOf(one), gistOf(other));
}

export function faultyLine({ marking, result }: Submitted): Pointer | undefined {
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
