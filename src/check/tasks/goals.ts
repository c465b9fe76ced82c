/** An exercise as an ordered list of goals. */

import { groupsOf, present } from "../../base/groups.ts";
import { rulesSaidFor } from "../../rules/answer.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Example, Exercise, Goal, Probe, StepId } from "./exercise.ts";
import { numbersIn } from "./exercise.ts";

type Task = Omit<Exercise, "goals">;

const ORDER = [
  "function",
  "print",
  "ends",
  "read",
  "count",
  "each",
  "word",
  "together",
  "layout",
  "symbols",
  "validation",
  "counts",
  "exception",
  "cases",
  "required",
  "pass",
];

/** Gives a task the goals that every exercise has, and any of its own. Within a step, its own come first. */
export function withGoals(task: Task, own: readonly Goal[] = []): Exercise {
  const placeOf = ({ step }: Goal): number => ORDER.indexOf(step.replace(/-\d+$/, ""));
  const goals = [
    ...own,
    ...toRun(task),
    ...toCount(task),
    ...toAnswer(task),
    ...toSetOut(task),
    ...ofTeacher(task),
  ];
  return { ...task, goals: goals.sort((one, other) => placeOf(one) - placeOf(other)) };
}

export function returnsAnswers({ function: name, returns }: Pick<Exercise, "function" | "returns">): boolean {
  return name !== undefined && returns !== "nothing";
}

function toRun(task: Task): Goal[] {
  const {
    probes: [{ isSingle }],
    function: name,
  } = task;
  const hasInput = task.probes.length > 1;
  return present<Goal>([
    name !== undefined && { kind: "function", step: "function", criterion: "runs" },
    { kind: "prints", step: "print", criterion: "runs" },
    returnsAnswers(task) && { kind: "returns", step: "print", criterion: "format" },
    { kind: "ends", step: "ends", criterion: "runs" },
    hasInput && { kind: "reads", step: name && !isSingle ? "count" : "read", criterion: "runs" },
  ]);
}

function toCount({ probes }: Task): Goal[] {
  const varies: Goal = { kind: "varies", step: "each", criterion: "runs" };
  if (probes[0].isSingle) return [{ kind: "single", step: "each", criterion: "range" }, varies];
  return present<Goal>([
    { kind: "computes", step: "count", criterion: "answers" },
    { kind: "first", step: "count", criterion: "range" },
    { kind: "last", step: "count", criterion: "range" },
    probes.length > 1 && { kind: "follows", step: "count", criterion: "range" },
    { kind: "each", step: "each", criterion: "answers" },
    varies,
  ]);
}

function toAnswer({ probes }: Task): Goal[] {
  const plain = exampleOf(probes, (ranks, { otherwise }) => ranks.length === 0 && otherwise !== "");
  const several = exampleOf(probes, (ranks) => ranks.length > 1);
  const words = probes[0].ruleSet.rules.map((_, rank): Goal => {
    const example = exampleOf(probes, (ranks) => ranks.length === 1 && ranks[0] === rank);
    // A word that never comes alone has no step of its own.
    const shared = several ? "together" : "each";
    return { kind: "word", rank, example, step: example ? `word-${rank + 1}` : shared, criterion: "answers" };
  });
  return present<Goal>([
    plain && { kind: "plain", example: plain, step: "each", criterion: "answers" },
    several && { kind: "together", example: several, step: "together", criterion: "answers" },
    ...words,
  ]);
}

function toSetOut({ style }: Task): Goal[] {
  const isToBeBuilt = !style.freeLayout && (style.isGrid || style.separator !== "\n");
  return [
    { kind: "spelling", step: "pass", criterion: "format" },
    { kind: "layout", step: isToBeBuilt ? "layout" : "pass", criterion: "format" },
    { kind: "bytes", step: "pass", criterion: "format" },
  ];
}

function ofTeacher({ cases = [], require = [] }: Task): Goal[] {
  return [
    ...cases.map((_, index): Goal => ({ kind: "case", index, step: "cases", criterion: "cases" })),
    ...require.map(
      (construct): Goal => ({ kind: "uses", construct, step: "required", criterion: "required" }),
    ),
  ];
}

/** The places, in their set, of the rules whose words are said for a number. */
export function ranksFor(number: bigint, ruleSet: RuleSet): number[] {
  return [...new Set(rulesSaidFor(number, ruleSet))].map((rule) => ruleSet.rules.indexOf(rule));
}

function exampleOf(
  probes: readonly Probe[],
  fits: (ranks: number[], probe: Probe) => boolean,
): Example | undefined {
  for (const probe of probes.filter(({ note, isRefused }) => !note && !isRefused)) {
    const number = (probe.asked ?? numbersIn(probe)).find((each) =>
      fits(ranksFor(each, probe.ruleSet), probe),
    );
    if (number !== undefined) return { number, probe };
  }
  return undefined;
}

/** The goals of each step of the ladder. */
export function stepsOf({ goals }: Exercise): Map<StepId, Goal[]> {
  return groupsOf(goals, ({ step }) => step);
}
