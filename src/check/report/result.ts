/** A result is plain data, in which every piece of a program's own text has been made printable. */

import { shorten } from "../../base/text.ts";
import type { Comparison } from "../mark/faults.ts";
import type { Marked, Outcome } from "../mark/mark.ts";
import { criteriaOf } from "../mark/mark.ts";
import { roundedDown, shareOf } from "../mark/score.ts";
import { isBeyondUs, neverStarted } from "../run/run.ts";
import type { Criterion, Exercise, Probe } from "../tasks/exercise.ts";
import type { Advice } from "./advice.ts";
import { describeFault, describeNote, describeProbe } from "./fault-text.ts";
import type { Locale } from "./locale.ts";
import type { Goal, NextStep } from "./step-text.ts";
import type { Trace } from "./trace-text.ts";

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
  readonly ladder?: readonly (Goal & { readonly isDone: boolean })[] | undefined;
  readonly next?: NextStep | undefined;
  readonly notes: readonly string[];
  readonly trace?: Trace;
  readonly probes: readonly ProbeResult[];
  readonly criteria: readonly { readonly id: Criterion; readonly weight: number; readonly passed: boolean }[];
}

const LINES_SHOWN = 20;

export function resultOf(
  exercise: Exercise,
  { outcomes, missed, notes }: Marked,
  { partMarks }: { partMarks?: boolean | undefined },
  say: Locale,
): Result {
  const probes = outcomes.map((outcome) => probeResult(outcome, exercise, say));
  const criteria = criteriaFor(exercise, missed);
  const earned = criteria.filter(({ passed }) => passed).map(({ id }) => say.verdict.criteria[id]);
  return {
    exercise: exercise.name,
    passed: probes.every(({ passed }) => passed),
    score: partMarks
      ? shareOf(criteria)
      : roundedDown(
          outcomes.reduce((sum, { credit }) => sum + credit, 0),
          outcomes.length,
        ),
    summary: summarise(outcomes, exercise, say, false),
    brief: summarise(outcomes, exercise, say, true),
    alreadyRight: earned.length > 0 && missed.length > 0 ? say.verdict.alreadyRight(earned) : undefined,
    mistakes: [],
    notes: notes.map((note) => describeNote(note, exercise, say)),
    probes,
    criteria,
  };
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
    criteria: criteriaFor(exercise, criteriaOf(exercise)),
  };
}

function criteriaFor(exercise: Exercise, missed: readonly Criterion[]): Result["criteria"] {
  return criteriaOf(exercise).map((id) => ({
    id,
    weight: exercise.weights[id] ?? 0,
    passed: !missed.includes(id),
  }));
}

function inputOf({ input: { lines, args, call } }: Probe): readonly string[] {
  return call ?? lines ?? args ?? [];
}

function probeResult({ probe, run, fault }: Outcome, exercise: Exercise, say: Locale): ProbeResult {
  const input = inputOf(probe);
  if (!fault) return { input, passed: true };
  const isWrongAnswer = fault.kind === "difference" && fault.isWrongAnswer;
  return {
    input,
    passed: false,
    message: describeFault(fault, exercise, say),
    ...(isWrongAnswer && { why: say.verdict.reasons(fault.number, probe.ruleSet).join("; ") }),
    ...(run && { output: run.stdout.split(/\r?\n/, LINES_SHOWN).map((line) => shorten(line, 200)) }),
    ...(fault.comparison && { comparison: fault.comparison }),
  };
}

function summarise(outcomes: readonly Outcome[], exercise: Exercise, say: Locale, isBrief: boolean): string {
  const failed = outcomes.filter(({ fault }) => fault);
  const beyondUs = failed.find(({ run }) => run && isBeyondUs(run));
  const { probe, run, fault } = beyondUs ?? failed[0] ?? {};
  if (!probe || !fault)
    return outcomes.length === 1 ? say.verdict.everyAnswerRight : say.verdict.allPass(outcomes.length);
  const message = describeFault(fault, exercise, say, isBrief);
  const isAboutProgram = beyondUs || fault.kind === "unmet" || (run && neverStarted(run));
  if (outcomes.length === 1 || isAboutProgram) return `${message}.`;
  return say.verdict.someFail(failed.length, outcomes.length, describeProbe(probe, exercise, say), message);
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
