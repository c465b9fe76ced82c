/** The one judge. Each goal is met, unmet with a witness, or not shown. */

import { habitualLabels } from "../run/reading/observations.ts";
import type { Reply } from "../run/reading/replies.ts";
import type { Run } from "../run/run.ts";
import { neverStarted } from "../run/run.ts";
import type { Runs } from "../run/runs.ts";
import { MAX_ANSWERS } from "../tasks/assignment.ts";
import type { Criterion, Exercise, Goal, Probe } from "../tasks/exercise.ts";
import type { CountClaims } from "./count-claims.ts";
import { claimsAbout } from "./count-claims.ts";
import { strictFault } from "./differences.ts";
import type { Fault, Shown } from "./faults.ts";
import { isFault } from "./faults.ts";
import { limitIn, secondCountIn, symbolIn, tenToARow } from "./grid-claims.ts";
import type { LinedUp } from "./lining-up.ts";
import {
  computesAnswers,
  followsInput,
  introducesItself,
  printsSomething,
  readsInput,
  showsSpelling,
  variesAnswers,
} from "./program-claims.ts";
import { refusalIn } from "./refusals.ts";
import { caseIn } from "./special-cases.ts";
import { totalIn } from "./totals.ts";

export type Outcome =
  | { readonly goal: Goal; readonly state: "met" | "not-shown" }
  | {
      readonly goal: Goal;
      readonly state: "unmet";
      readonly fault: Fault;
      readonly probe?: Probe | undefined;
    };

export interface Judgement {
  /** In the order of the goals. */
  readonly outcomes: readonly Outcome[];
  /** Each reply, with the first of its faults. */
  readonly trials: readonly Trial[];
}

export interface Trial extends Reply {
  readonly fault: Fault | undefined;
  readonly linedUp?: LinedUp | undefined;
}

const WANTS_INPUT: Fault = { kind: "ending", ending: { kind: "out-of-input" } };

export function judge(exercise: Exercise, runs: Runs, isStrict: boolean): Judgement {
  const { replies } = runs;
  const goals = exercise.goals.filter((goal) => applies(goal, runs, isStrict));
  const habits = habitualLabels(
    replies.filter(({ probe }) => !probe.isRefused).map(({ reading }) => reading),
  );
  const wentThrough = runs.source?.wentThrough ?? false;
  const claims = replies.map((reply) =>
    reply.probe.isRefused ? {} : claimsAbout(reply, exercise, habits, wentThrough),
  );
  const byReply = replies.map((reply, index) => shownBy(reply, claims[index] ?? {}, goals, exercise, runs));
  const trials = replies.map((reply, index) => ({
    ...reply,
    linedUp: claims[index]?.linedUp,
    fault: firstOf((byReply[index] ?? []).filter(isFault)),
  }));

  const counted = [...trials.entries()].filter(([, { probe }]) => !probe.note);
  const own = counted.map(([, trial]) => trial);
  // If every probe has been run, and none has a fault, they have shown all that there is to show.
  const isAllShown = trials.length === exercise.probes.length && own.every(({ fault }) => !fault);
  const outcomes = goals.map((goal, rank): Outcome => {
    const shown = counted.map(([index]) => byReply[index]?.[rank]);
    const faulty = shown.findIndex(isFault);
    if (faulty >= 0)
      return { goal, state: "unmet", fault: shown[faulty] as Fault, probe: own[faulty]?.probe };
    const overall = shownByAll(goal, exercise, { ...runs, replies: own });
    if (isFault(overall)) return { goal, state: "unmet", fault: overall };
    return {
      goal,
      state: overall || shown.includes(true) || (isAllShown && goal.kind !== "case") ? "met" : "not-shown",
    };
  });
  return { outcomes: withoutAccidents(outcomes), trials };
}

/** A command, and pasted output, have no source to hold to a goal. */
function applies({ kind }: Goal, { source }: Runs, isStrict: boolean): boolean {
  if (kind === "bytes") return isStrict;
  return source !== undefined || (kind !== "computes" && kind !== "uses");
}

/** What one reply shows of each goal. */
function shownBy(
  reply: Reply,
  claims: CountClaims,
  goals: readonly Goal[],
  exercise: Exercise,
  runs: Runs,
): Shown[] {
  const { probe, run } = reply;
  const isAbout = (goal: Goal, kind: "limit" | "refuses"): boolean =>
    goal.kind === kind && goal.probe === probe;
  const only = (kind: "limit" | "refuses", shown: Shown): Shown[] =>
    goals.map((goal) => (isAbout(goal, kind) ? shown : undefined));
  const needsMore = runs.extraInput === "before";

  // Where it is given a bad number, or takes the wrong limit, its answers are beside the point.
  const limit = goals.some((goal) => isAbout(goal, "limit")) ? limitIn(reply, runs.replies) : undefined;
  const hasCaught = runs.source?.caught.includes(probe) ?? false;
  const aside = probe.isRefused
    ? only("refuses", refusalIn(reply, runs.replies[0] as Reply, hasCaught))
    : isFault(limit) && only("limit", limit);
  if (aside) return goals.map(({ kind }, rank) => (kind === "ends" && needsMore ? WANTS_INPUT : aside[rank]));

  return goals.map((goal): Shown => {
    switch (goal.kind) {
      case "function":
        return run.ending?.kind === "no-function"
          ? { kind: "ending", ending: run.ending }
          : !neverStarted(run) || undefined;
      case "ends":
        return needsMore ? WANTS_INPUT : endingOf(run);
      case "returns":
        return returnIn(reply);
      case "first":
      case "last":
      case "each":
      case "plain":
      case "together":
      case "spelling":
        return claims[goal.kind];
      case "single":
        return [claims.each, claims.first, claims.last].find(isFault) ?? claims.each;
      case "word":
        return claims.words?.[goal.rank] ?? (goal.example ? undefined : claims.linedUp?.isWhole || undefined);
      case "layout":
        return typeIn(reply) ?? (run.isUtf8 ? claims.layout : notUtf8(run));
      case "rows":
        return tenToARow(reply, claims);
      case "second-count":
        return secondCountIn(reply, claims);
      case "symbol":
        return symbolIn(reply, claims, goal.symbol);
      case "limit":
        return goal.probe === probe ? limit : undefined;
      case "total":
        return totalIn(reply, claims, goal.rank);
      case "bytes":
        return run.ending ? undefined : (unlikeModel(reply, exercise, runs) ?? true);
      default:
        return undefined;
    }
  });
}

/** What the runs show of a goal together. */
function shownByAll(goal: Goal, exercise: Exercise, runs: Runs): Shown {
  const { replies, source, cases } = runs;
  switch (goal.kind) {
    case "prints":
      return printsSomething(replies);
    case "introduces":
      return introducesItself(runs);
    case "reads":
      return readsInput(replies);
    case "follows":
      return followsInput(replies);
    case "varies":
      return variesAnswers(replies);
    case "spelling":
      return showsSpelling(replies, source?.literals);
    case "computes":
      return source && computesAnswers(replies, source.literals);
    case "uses":
      return source?.uses.includes(goal.construct) || { kind: "unmet", unmet: [goal.construct] };
    case "case": {
      const [run, special] = [cases[goal.index], exercise.cases?.[goal.index]];
      return run && special && caseIn(run, special.prints, replies, exercise.style);
    }
    default:
      return undefined;
  }
}

function endingOf({ ending, isCut }: Run): Shown {
  if (ending) return { kind: "ending", ending };
  return isCut ? { kind: "too-much" } : true;
}

function notUtf8({ stdout }: Run): Fault {
  return { kind: "not-utf8", line: stdout.split("\n").find((line) => line.includes("\ufffd")) ?? "" };
}

function printsItsAnswer({ run, text }: Reply): boolean {
  return run.returned === null && text.trim() !== "";
}

function returnIn(reply: Reply): Shown {
  if (printsItsAnswer(reply)) return { kind: "returnsNothing" };
  return reply.run.returned === null || reply.run.returned === undefined ? undefined : true;
}

function typeIn({ run: { returned }, probe: { isSingle = false } }: Reply): Fault | undefined {
  if (returned === undefined || returned === null || (typeof returned === "string") === isSingle)
    return undefined;
  return { kind: "wrong-type", wantsList: !isSingle, got: JSON.stringify(returned) };
}

export function unlikeModel(
  { probe, run }: Reply,
  { probes, strictFrom }: Exercise,
  { models }: Runs,
): Fault | undefined {
  const model = models?.[probes.indexOf(probe)];
  return model === undefined || run.returned !== undefined
    ? undefined
    : strictFault(run.stdout, model, strictFrom);
}

/** The fault that a reader would meet first: how it ended, what it returned, its earliest wrong answer, and then the rest. */
function firstOf(faults: readonly Fault[]): Fault | undefined {
  function placeOf(fault: Fault): number {
    if (["ending", "too-much", "not-utf8", "returnsNothing", "wrong-type"].includes(fault.kind)) return -1;
    if (fault.kind === "strict") return Infinity;
    if (fault.kind !== "difference") return MAX_ANSWERS * 100;
    return (
      fault.index +
      (fault.expected === undefined ? 0.5 : 0) +
      (fault.noun === "symbol" ? MAX_ANSWERS * 200 : 0)
    );
  }
  return faults.reduce<Fault | undefined>(
    (first, fault) => (!first || placeOf(fault) < placeOf(first) ? fault : first),
    undefined,
  );
}

/** While one of these is unmet, what seems right in the criteria beside it may be so by accident. */
const CASTS_DOUBT: Partial<Record<Goal["kind"], (criterion: Criterion) => boolean>> = {
  reads: () => true,
  varies: () => true,
  follows: (criterion) => !["validation", "exception"].includes(criterion),
  computes: (criterion) => ["range", "answers"].includes(criterion),
};

function withoutAccidents(outcomes: readonly Outcome[]): Outcome[] {
  const doubts = outcomes.flatMap(({ goal, state }) => (state === "unmet" && CASTS_DOUBT[goal.kind]) || []);
  // That it starts, prints and ends is plain to see, whatever its answers are.
  const isInDoubt = ({ step, criterion }: Goal): boolean =>
    criterion !== "runs" && step !== "print" && doubts.some((reaches) => reaches(criterion));
  return outcomes.map(({ goal }, rank) => {
    const outcome = outcomes[rank] as Outcome;
    return outcome.state === "met" && isInDoubt(goal) ? { goal, state: "not-shown" } : outcome;
  });
}
