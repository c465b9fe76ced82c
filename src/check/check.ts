/** The checker in one pass: run and mark; then record, search and word. Each folder here uses only those before it. */

import { present } from "../base/groups.ts";
import { wordsOf } from "../rules/rule-set.ts";
import { causesOf, once } from "./explain/causes.ts";
import { type Evidence, evidenceOf, wantedAt } from "./explain/facts/facts.ts";
import type { Mistake } from "./explain/mistakes.ts";
import { mistakesInOutput } from "./explain/output/from-output.ts";
import { asksFor, type NoPath, pathOf } from "./explain/trace.ts";
import { type Inquiry, inquiryInto, studioFor, subjectAt, type Workbench } from "./explain/workbench.ts";
import { lackOf, slownessOf } from "./mark/beyond-us.ts";
import { withCases } from "./mark/cases.ts";
import { unmetIn, withUnmet } from "./mark/demands/unmet.ts";
import { firstWrongIn } from "./mark/headway.ts";
import { type Climb, climbOf } from "./mark/ladder/climb.ts";
import { type Marked, type Marking, mark } from "./mark/mark.ts";
import type { Trial } from "./mark/trial.ts";
import { describeProbe } from "./report/fault-text.ts";
import { guidanceFor } from "./report/guidance.ts";
import type { Locale } from "./report/locale.ts";
import { type Result, resultOf } from "./report/result.ts";
import { describeDemands } from "./report/task-text.ts";
import type { Trace } from "./report/trace-text.ts";
import { describeNoPath, traceOf } from "./report/trace-text.ts";
import { record } from "./run/recording/recording.ts";
import { isBeyondUs, neverStarted, type Runner, runOf } from "./run/run.ts";
import type { Exercise } from "./tasks/exercise.ts";

export interface Options extends Marking {
  readonly say: Locale;
  readonly partMarks?: boolean | undefined;
  /** Gives the verdict and the marks alone. */
  readonly skipsCauses?: boolean;
  /** The number to follow through the program. */
  readonly trace?: bigint | undefined;
}

export interface Checked {
  readonly result: Result;
  readonly trials: readonly Trial[];
  readonly causes?: readonly Mistake[] | undefined;
}

/** With no workbench there is no source, and causes come from the output alone. */
export async function check(
  exercise: Exercise,
  runner: Runner,
  options: Options,
  bench?: Workbench,
): Promise<Checked> {
  const { say } = options;
  const marked = await markWithin(exercise, runner, options, bench);
  const inquiry = bench?.program.language.grammar && inquiryInto(bench, exercise, marked, options);
  const unmet =
    inquiry && exercise.require
      ? await unmetIn(marked, exercise.require, inquiry.program, (path) =>
          studioFor({ ...inquiry, subject: subjectAt(inquiry.program, path) }),
        )
      : [];
  const required = withUnmet(await withCases(marked, exercise, runner, options.seconds), unmet);
  const verdict = resultOf(exercise, required, options, say);
  const { trials } = marked;
  if (options.skipsCauses) return { result: verdict, trials };

  const canBeJudged = !trials.some(({ run }) => isBeyondUs(run));
  const climb = canBeJudged ? climbOf(required, exercise) : undefined;
  const isSearched = inquiry && !marked.passed && canBeJudged;
  const evidence = isSearched ? await evidenceIn(marked, runner, inquiry) : undefined;
  const causes = isSearched
    ? await causesOf(marked, climb, inquiry, evidence)
    : seenIn(marked, climb, exercise);
  const unmetCase = required.outcomes
    .slice(marked.outcomes.length)
    .find(({ run, fault }) => run && fault && fault.kind !== "unmet");
  const lacks = present<Mistake>([
    unmetCase && { id: "case-unmet", got: describeProbe(unmetCase.probe, exercise, say) },
    unmet.length > 0 && { id: "requirement-unmet", got: describeDemands(unmet, say) },
  ]).filter(() => causes[0]?.id !== "unfinished");
  const guidance = await guidanceFor(
    [...causes, ...lacks],
    {
      exercise,
      climb,
      trials,
      subject: inquiry?.subject,
      evidence,
    },
    say,
  );
  // The search doesn't try a teacher's own cases, or ask what the task demands.
  const isOneEditAway = causes[0]?.isAll && !exercise.cases && unmet.length === 0;
  const result = { ...verdict, ...guidance, ...(isOneEditAway && { isOneEditAway }) };

  const isUnmended = evidence?.spot && causes[0]?.id === "wrong-answer";
  const number = options.trace ?? (isUnmended ? wantedAt(evidence.spot).number : undefined);
  if (number === undefined) return { result, trials, causes };
  const trace = await follow(number, { exercise, trials, runner, options, bench }, evidence);
  if (typeof trace !== "string") return { result: { ...result, trace }, trials, causes };
  const notes = options.trace === undefined ? result.notes : [...result.notes, trace];
  return { result: { ...result, notes }, trials, causes };
}

/** Where the failure may be this machine's, that takes the place of every run. */
async function markWithin(
  exercise: Exercise,
  runner: Runner,
  options: Options,
  bench?: Workbench,
): Promise<Marked> {
  const marked = await mark(exercise, runner, options);
  if (marked.passed) return marked;
  const ending =
    (await slownessOf(marked, exercise, runner, options.seconds)) ??
    (bench && (await lackOf(marked, bench.program, bench.copy, options.seconds)));
  return ending ? mark(exercise, async () => runOf("", ending), { ...options, triesNoMore: true }) : marked;
}

function seenIn(marked: Marked, climb: Climb | undefined, exercise: Exercise): Mistake[] {
  const [lead] = marked.trials;
  const isEarly =
    climb?.next &&
    lead &&
    !lead.run.ending &&
    wordsOf(lead.probe.ruleSet).every((word) => !lead.text.toLowerCase().includes(word.toLowerCase()));
  if (isEarly) return [{ id: "unfinished" }];
  const seen = marked.passed ? [] : once(mistakesInOutput(marked, exercise));
  return marked.trials.some(({ run }) => isBeyondUs(run))
    ? seen.filter(({ writtenFor }) => writtenFor)
    : seen;
}

/** Records the program on the first probe that it fails. */
async function evidenceIn(
  { trials, needsMoreInput }: Marked,
  runner: Runner,
  inquiry: Inquiry,
): Promise<Evidence | undefined> {
  const { exercise, marking } = inquiry;
  const asGiven = needsMoreInput
    ? (await mark(exercise, runner, { ...marking, triesNoMore: true })).trials
    : trials;
  const trial = asGiven.find(({ fault, probe }) => fault && !probe.note);
  const studio = trial && !neverStarted(trial.run) && (await studioFor(inquiry));
  const recording = studio && (await record(studio, trial.input ?? trial.probe.input, trial.run));
  return recording ? evidenceOf(recording, trial, firstWrongIn(trial, exercise.style)) : undefined;
}

export interface Following {
  readonly exercise: Exercise;
  readonly trials: readonly Trial[];
  readonly runner: Runner;
  readonly options: Options;
  readonly bench: Workbench | undefined;
}

/** A number's trace, or why it has none. */
export async function follow(
  number: bigint,
  { exercise, trials, runner, options, bench }: Following,
  evidence?: Evidence,
): Promise<Trace | string> {
  const none = (reason: NoPath["reason"]): string => describeNoPath({ number, reason }, options.say);
  const asking = trials.filter(({ probe }) => asksFor(number, probe));
  const known = asking.find(({ fault }) => fault) ?? asking[0];
  const probe =
    known?.probe ?? exercise.probes.find((each) => asksFor(number, each)) ?? exercise.reaching?.(number);
  if (!probe) return none("outside");
  if (!bench?.program.language.recorder) return none("language");
  if (trials.some(({ run }) => neverStarted(run))) return none("unbuilt");
  const inquiry = inquiryInto(bench, exercise, { trials, needsMoreInput: false }, options);
  const isRecorded = evidence && evidence.trial === known;
  const studio = await studioFor(inquiry, isRecorded ? evidence.recording.source : undefined);
  if (!studio) return none("too-large");
  const trial =
    known ?? ((await mark({ ...exercise, probes: [probe] }, runner, inquiry.marking)).trials[0] as Trial);
  const path = await pathOf(number, trial, studio, isRecorded ? evidence.recording : undefined);
  return "steps" in path ? traceOf(path, inquiry.subject, options.say) : describeNoPath(path, options.say);
}
