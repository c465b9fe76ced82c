/** A step of the ladder in words: its goal, the output that would show it, and its hints. */

import { ROW_LENGTH } from "../../rules/grid.ts";
import type { Rule } from "../../rules/rule-set.ts";
import { HIGHEST_LIMIT, LOWEST_LIMIT } from "../../solutions/lab.ts";
import type { Language } from "../languages/language.ts";
import type { Marking } from "../mark/mark.ts";
import { ladderOf, nextOutcome } from "../mark/rungs.ts";
import type { Example, Exercise, Goal, Probe, StepId } from "../tasks/exercise.ts";
import { answerIn, numbersIn } from "../tasks/exercise.ts";
import { returnsAnswers, stepsOf } from "../tasks/goals.ts";
import { describeProbe } from "./fault-text.ts";
import type { Lesson } from "./lesson.ts";
import type { Locale } from "./locale.ts";
import { describeDemands, ruleText } from "./task-text.ts";

export interface StepTitle {
  readonly step: StepId;
  /** A few words, for a list of all the steps. */
  readonly title: string;
}

export interface NextStep extends StepTitle {
  readonly goal: string;
  /** The idea in words, and then the same idea at work on another problem. */
  readonly hints: readonly string[];
  /** Lines of output that would show that it is done. */
  readonly sample: readonly string[];
}

interface Help extends Lesson {
  /** The name of an example in each language's folder. */
  readonly example?: string | undefined;
  readonly sample?: readonly string[];
}

const SAMPLE_LENGTH = 6n;

export function stepTitles(exercise: Exercise, say: Locale): StepTitle[] {
  return [...stepsOf(exercise).keys()].map((step) => ({ step, title: helpFor(step, exercise, say).title }));
}

export function nextStepOf(
  step: StepId,
  exercise: Exercise,
  language: Language | undefined,
  say: Locale,
): NextStep {
  const { title, goal, idea, example, sample = [] } = helpFor(step, exercise, say);
  const divisors = exercise.probes[0].ruleSet.rules.map(({ when }) => Number(when.multipleOf));
  const size = [2, 12, 13].find((each) => !divisors.includes(each));
  const section = language?.examples?.split(/^=== /m).find((each) => each.startsWith(`${example}\n`));
  const code = section
    ?.slice(section.indexOf("\n") + 1)
    .trimEnd()
    .replaceAll("SIZE", String(size));
  return { step, title, goal, hints: code ? [idea, inOwnWords(code, say)] : [idea], sample };
}

function inOwnWords(code: string, { steps: { exampleWords } }: Locale): string {
  return Object.entries(exampleWords).reduce((text, [english, own]) => {
    const isWord = /^\w+$/.test(english);
    return text.replaceAll(isWord ? new RegExp(`\\b${english}\\b`, "g") : english, own);
  }, code);
}

/** What works so far: the last step that is done, of those before the next. */
export function describeProgress(
  marking: Marking,
  exercise: Exercise,
  hasLoop: boolean,
  { steps: { soFar } }: Locale,
): string {
  const ladder = ladderOf(marking);
  const next = nextOutcome(marking)?.goal.step;
  if (next === "count" && hasLoop) return soFar.loops;
  const before = ladder.slice(
    0,
    ladder.findIndex(({ step }) => step === next),
  );
  const last = before.findLast(({ step, isDone }) => isDone && step !== "ends" && step !== "each")?.step;
  const [goal] = (last && stepsOf(exercise).get(last)) || [];
  if (!goal) return soFar.start;
  if (goal.kind === "word") return soFar.says(wordOf(goal.rank, exercise));
  if (last === "function") return soFar.function;
  if (last === "print") return returnsAnswers(exercise) ? soFar.returns : soFar.prints;
  if (last === "read") return soFar.reads;
  return last === "count" ? soFar.counts : soFar.words;
}

export const wordOf = (rank: number, { probes }: Exercise): string =>
  probes[0].ruleSet.rules[rank]?.word.trim() ?? "";

function helpFor(step: StepId, exercise: Exercise, say: Locale): Help {
  const { steps } = say;
  const [goal] = stepsOf(exercise).get(step) ?? [];
  const { style, function: name, inputs = ["to"], require = [] } = exercise;
  switch (step) {
    case "function":
      return { ...steps.function(name ?? "", inputs.length), example: "function" };
    case "print":
      if (goal?.kind === "introduces") return { ...steps.introduce, example: "print" };
      return returnsAnswers(exercise)
        ? { ...steps.return, example: "function" }
        : { ...steps.print, example: "print" };
    case "read":
      return name
        ? { ...steps.parameter(returnsAnswers(exercise)), example: "function" }
        : helpToRead(exercise, say);
    case "count":
      return helpToCount(exercise, say);
    case "each":
      return { ...steps.each, example: "test" };
    case "together": {
      const { number, probe } = (goal as Extract<Goal, { example: Example }>).example;
      return {
        ...steps.together(number, answerIn(probe, number)),
        example: "both",
        sample: sampleTo(number, probe, say),
      };
    }
    case "layout":
      return {
        ...(style.isGrid ? steps.rows(ROW_LENGTH) : steps.separator(say.phrases.gap(style.separator))),
        example: "rows",
      };
    case "symbols":
      return { ...steps.symbols, example: "rows" };
    case "validation":
      return { ...steps.validation(LOWEST_LIMIT, HIGHEST_LIMIT), example: "again" };
    case "counts":
      return { ...steps.counts, example: "total" };
    case "exception":
      return { ...steps.exception, example: "throw" };
    case "required": {
      const example = (["while", "function"] as const).find((demand) => require.includes(demand)) ?? "loop";
      return { ...steps.required(describeDemands(require, say)), example };
    }
    case "ends":
    case "cases":
    case "pass":
      return steps[step];
    default: {
      const { rank, example } = goal as Extract<Goal, { kind: "word" }>;
      return helpWithWord(rank, example as Example, say);
    }
  }
}

function sampleHeading(exercise: Exercise, say: Locale): string[] {
  return exercise.probes.length > 1
    ? [say.steps.sampleWith(describeProbe(exercise.probes[0], exercise, say))]
    : [];
}

function helpToRead(exercise: Exercise, say: Locale): Help {
  const {
    inputs = ["to"],
    probes: [{ input, isSingle }],
  } = exercise;
  const typed = input.lines?.[0]?.includes(" ") ? "line" : "read";
  return {
    ...say.steps.read(inputs.length, !isSingle),
    example: input.args ? "argument" : typed,
    sample: [...sampleHeading(exercise, say), ...(input.args ?? input.lines ?? []).slice(0, inputs.length)],
  };
}

function helpToCount(exercise: Exercise, say: Locale): Help {
  const {
    inputs = ["to"],
    require = [],
    probes: [{ from, to }],
  } = exercise;
  if (inputs.includes("number")) return { ...say.steps.keepReading, example: "again" };
  const first = inputs.includes("from") ? undefined : from;
  const last = inputs.includes("to") || inputs.includes("before") ? undefined : to;
  const loop = require.includes("while") ? "while" : "loop";
  const start = [from, from + 1n, from + 2n].filter((number) => number < to).map(String);
  return {
    ...say.steps.count(first, last, returnsAnswers(exercise)),
    example: returnsAnswers(exercise) ? "list" : loop,
    sample: [...sampleHeading(exercise, say), ...start, "…", String(to)],
  };
}

function helpWithWord(rank: number, { number, probe }: Example, say: Locale): Help {
  const { rules } = probe.ruleSet;
  const rule = rules[rank] as Rule;
  const isFirst = rank === 0;
  const isForMultiples = Boolean(rule.when.multipleOf);
  const soFar = { ...probe.ruleSet, rules: rules.slice(0, rank + 1) };
  const forMultiples = isFirst ? "test" : "chain";
  return {
    ...say.steps.word(rule.word.trim(), ruleText(rule, say), isFirst, isForMultiples),
    example: isForMultiples ? forMultiples : "digits",
    sample: sampleTo(number, { ...probe, ruleSet: soFar }, say),
  };
}

/** The answers up to a number. */
function sampleTo(number: bigint, probe: Probe, say: Locale): string[] {
  if (probe.isSingle || probe.asked) return [say.steps.sampleFor(number, answerIn(probe, number))];
  const from = number - probe.from < SAMPLE_LENGTH ? probe.from : number - 2n;
  const answers = numbersIn({ from, to: number }).map((each) => answerIn(probe, each));
  return [...(from > probe.from ? ["…"] : []), ...answers.filter(Boolean), "…"];
}
