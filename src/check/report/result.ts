/** The last stage. A result is plain data, in which every piece of a program's own text has been made printable. */

import { asSentence, shorten } from "../../base/text.ts";
import type { Explanation } from "../explain/explanation.ts";
import type { Comparison } from "../mark/faults.ts";
import type { Marking, Test } from "../mark/mark.ts";
import { ladderOf, nextOutcome } from "../mark/rungs.ts";
import type { Earned } from "../mark/score.ts";
import { criteriaOf, isUnmet } from "../mark/score.ts";
import { isBeyondUs, neverStarted } from "../run/run.ts";
import type { Exercise, Probe } from "../tasks/exercise.ts";
import type { Advice } from "./advice.ts";
import { adviceFor } from "./advice.ts";
import { describeFault, describeNote, describeProbe } from "./fault-text.ts";
import type { Locale } from "./locale.ts";
import type { NextStep, StepTitle } from "./step-text.ts";
import { describeProgress, nextStepOf, stepTitles, wordOf } from "./step-text.ts";
import type { Trace } from "./trace-text.ts";
import { describeNoPath, traceOf } from "./trace-text.ts";

export interface ProbeResult {
  readonly input: readonly string[];
  readonly passed: boolean;
  readonly message?: string;
  /** The reasons for the right answer, where one answer is at fault. */
  readonly why?: string;
  /** The first lines of what a failed probe printed. */
  readonly output?: readonly string[];
  readonly comparison?: Comparison;
}

export interface Result {
  readonly exercise: string;
  readonly passed: boolean;
  /** From 0 to 1: the share of the probes that passed or, with part marks, of the criteria's weight. */
  readonly score: number;
  /** Its answers stand in its source, so it needs a look. */
  readonly isTypedOut?: boolean;
  /** Mending its one mistake makes every test pass. */
  readonly isOneEditAway?: boolean;
  readonly summary: string;
  /** The summary without the language's own message, and the praise for a failure. JSON has neither. */
  readonly brief: string;
  readonly alreadyRight?: string | undefined;
  readonly mistakes: readonly Advice[];
  /** The exercise's goals, and the first that isn't reached. A program that doesn't compile has neither. */
  readonly ladder?: readonly (StepTitle & { readonly isDone: boolean })[] | undefined;
  readonly next?: NextStep | undefined;
  /** No edit was found, so the next step's own help is shown. JSON doesn't have this. */
  readonly needsStepHelp?: boolean;
  readonly notes: readonly string[];
  readonly trace?: Trace;
  readonly probes: readonly ProbeResult[];
  readonly criteria: readonly Earned[];
}

const LINES_SHOWN = 20;

/** With no explanation it holds the verdict alone. */
export function resultOf(
  exercise: Exercise,
  marking: Marking,
  explanation: Explanation | undefined,
  say: Locale,
): Result {
  const { passed, score, tests, criteria, outcomes } = marking;
  const { path, file } = explanation ?? {};
  const notes = marking.notes.map((note) => describeNote(note, exercise, say));
  return {
    exercise: exercise.name,
    passed,
    score,
    summary: summarise(marking, exercise, say, false),
    brief: summarise(marking, exercise, say, true),
    alreadyRight: praiseFor(marking, exercise, say),
    mistakes: [],
    notes: path && "reason" in path ? [...notes, describeNoPath(path, say)] : notes,
    probes: tests.map((test) => probeResult(test, exercise, say)),
    criteria,
    ...(isUnmet(outcomes, "computes") && { isTypedOut: true }),
    ...(explanation && guidanceFrom(explanation, marking, exercise, say)),
    ...(explanation?.isOneEditAway && { isOneEditAway: true }),
    ...(path && file && "steps" in path && { trace: traceOf(path, file, say) }),
  };
}

function guidanceFrom(
  { mistakes, file, hasLoop }: Explanation,
  marking: Marking,
  exercise: Exercise,
  say: Locale,
): Pick<Result, "mistakes" | "ladder" | "next" | "needsStepHelp"> {
  const advice = adviceFor(mistakes, exercise, say, file);
  // A program that doesn't compile, or can't be run here, has shown nothing.
  if (
    marking.trials.some(
      ({ run }) => /^(syntax-error|unchanged)$/.test(run.ending?.kind ?? "") || isBeyondUs(run),
    )
  )
    return { mistakes: advice };
  const done = ladderOf(marking).filter(({ isDone }) => isDone);
  const ladder = stepTitles(exercise, say).map((each) => ({
    ...each,
    isDone: done.some(({ step }) => step === each.step),
  }));
  const step = nextOutcome(marking)?.goal.step;
  if (!step) return { mistakes: advice, ladder };
  const next = nextStepOf(step, exercise, file?.language, say);
  const soFar = describeProgress(marking, exercise, hasLoop ?? false, say);
  const withGoal = advice.map((each) => {
    if (each.id === "unfinished")
      return { ...each, cause: `${soFar} ${each.cause && asSentence(each.cause)}`.trim(), hint: next.goal };
    return each.id === "wrong-answer" ? { ...each, hint: next.goal } : each;
  });
  return { mistakes: withGoal, ladder, next, needsStepHelp: !mistakes[0]?.mended && next.hints.length > 1 };
}

/** Each criterion that is earned, and of the others the goals that are met and can be named alone. */
function praiseFor(
  { passed, criteria, outcomes }: Marking,
  exercise: Exercise,
  { verdict }: Locale,
): string | undefined {
  const parts = criteria.flatMap(({ id, passed: isEarned }) => {
    if (isEarned) return [verdict.criteria[id]];
    const met = outcomes.filter(({ goal, state }) => goal.criterion === id && state === "met");
    return met.flatMap(({ goal }) => {
      if (goal.kind === "word" && goal.example) return [verdict.goals.word(wordOf(goal.rank, exercise))];
      return goal.kind === "first" || goal.kind === "last" ? [verdict.goals[goal.kind]] : [];
    });
  });
  return passed || parts.length === 0 ? undefined : verdict.alreadyRight(parts);
}

/** The result for work that had nothing in it to run. */
export function notRun(exercise: Exercise, message: string): Result {
  const probes = exercise.probes.filter(({ note }) => !note);
  return {
    exercise: exercise.name,
    passed: false,
    score: 0,
    summary: `${message}.`,
    brief: `${message}.`,
    mistakes: [],
    notes: [],
    probes: probes.map((probe) => ({ input: inputOf(probe), passed: false, message })),
    criteria: criteriaOf(exercise, []),
  };
}

function inputOf({ input: { lines, args, call } }: Probe): readonly string[] {
  return call ?? lines ?? args ?? [];
}

function probeResult({ probe, run, fault, comparison }: Test, exercise: Exercise, say: Locale): ProbeResult {
  const input = inputOf(probe);
  if (!fault) return { input, passed: true };
  const isWrongAnswer = fault.kind === "difference" && fault.isWrongAnswer;
  return {
    input,
    passed: false,
    message: describeFault(fault, exercise, say),
    ...(isWrongAnswer && { why: say.verdict.reasons(fault.number, probe.ruleSet).join("; ") }),
    ...(run && { output: run.stdout.split(/\r?\n/, LINES_SHOWN).map((line) => shorten(line, 200)) }),
    ...(comparison && { comparison }),
  };
}

function summarise({ tests, outcomes }: Marking, exercise: Exercise, say: Locale, isBrief: boolean): string {
  const failed = tests.filter(({ fault }) => fault);
  const beyondUs = failed.find(({ run }) => run && isBeyondUs(run));
  const { probe, run, fault } = beyondUs ?? failed[0] ?? {};
  if (!probe || !fault) {
    if (isUnmet(outcomes, "computes")) return `${say.faults.typedOut}.`;
    return tests.length === 1 ? say.verdict.everyAnswerRight : say.verdict.allPass(tests.length);
  }
  const message = describeFault(fault, exercise, say, isBrief);
  const isAboutProgram =
    beyondUs || fault.kind === "unmet" || fault.kind === "noOpening" || (run && neverStarted(run));
  if (tests.length === 1 || isAboutProgram) return `${message}.`;
  return say.verdict.someFail(failed.length, tests.length, describeProbe(probe, exercise, say), message);
}

/** The summary, less the language's own message where a mistake shows that after ours. */
export function headlineOf({
  summary,
  brief,
  mistakes,
}: Pick<Result, "summary" | "brief" | "mistakes">): string {
  return mistakes.some(({ said }) => said) ? brief : summary;
}

/** The mistakes that have something to do about them, in the order to do it. */
export const cardsOf = ({ mistakes }: Pick<Result, "mistakes">): Advice[] =>
  mistakes.filter(({ hint }) => hint);

export const isUnfinished = ({ mistakes }: Pick<Result, "mistakes">): boolean =>
  mistakes[0]?.id === "unfinished";
