/** A rung in words: its goal, the output that would show it, and its hints. No hint holds a line of the solution. */

import { ROW_LENGTH } from "../../rules/grid.ts";
import type { Rule } from "../../rules/rule-set.ts";
import { HIGHEST_LIMIT, LOWEST_LIMIT } from "../../solutions/lab.ts";
import type { Language } from "../languages/language.ts";
import type { Climb } from "../mark/ladder/climb.ts";
import { type Rung, rungsOf } from "../mark/ladder/rungs.ts";
import { numbersIn } from "../run/reading/expected.ts";
import type { Probe } from "../tasks/exercise.ts";
import { answerIn, type Exercise } from "../tasks/exercise.ts";
import { describeProbe } from "./fault-text.ts";
import type { Lesson } from "./lesson.ts";
import type { Locale } from "./locale.ts";
import { describeDemands, ruleText } from "./task-text.ts";

export interface Goal {
  /** Such as "count" or "word-2". */
  readonly step: string;
  /** A few words, for a list of all the steps. */
  readonly title: string;
}

export interface NextStep extends Goal {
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

export function goalsOf(exercise: Exercise, say: Locale): Goal[] {
  return rungsOf(exercise).map((rung) => goalOf(rung, exercise, say));
}

export function goalOf(rung: Rung, exercise: Exercise, say: Locale): Goal {
  const rank = rung.step === "word" ? `-${exercise.probes[0].ruleSet.rules.indexOf(rung.rule) + 1}` : "";
  return { step: rung.step + rank, title: helpFor(rung, exercise, say).title };
}

export function nextStepOf(
  rung: Rung,
  exercise: Exercise,
  language: Language | undefined,
  say: Locale,
): NextStep {
  const { goal, idea, example, sample = [] } = helpFor(rung, exercise, say);
  const divisors = exercise.probes[0].ruleSet.rules.map(({ when }) => Number(when.multipleOf));
  const size = [2, 12, 13].find((each) => !divisors.includes(each));
  const section = language?.examples?.split(/^=== /m).find((each) => each.startsWith(`${example}\n`));
  const code = section
    ?.slice(section.indexOf("\n") + 1)
    .trimEnd()
    .replaceAll("SIZE", String(size));
  return { ...goalOf(rung, exercise, say), goal, hints: code ? [idea, code] : [idea], sample };
}

/** What works so far. `hasHeading` is whether it printed the task's own heading, and `hasLoop` whether a loop went round. */
export function describeClimb(
  { rungs, next }: Climb,
  exercise: Exercise,
  seen: { hasHeading: boolean; hasLoop: boolean },
  { steps: { soFar } }: Locale,
): string {
  const last = rungs[rungs.indexOf(next as Rung) - 1];
  if (next?.step === "count" && seen.hasLoop) return soFar.loops;
  switch (last?.step) {
    case undefined:
      return soFar.start;
    case "function":
      return soFar.function;
    case "print":
      return seen.hasHeading ? soFar.heading : isReturned(exercise) ? soFar.returns : soFar.prints;
    case "read":
      return soFar.reads;
    case "count":
      return soFar.counts;
    case "word":
      return soFar.says(last.rule.word.trim());
    default:
      return soFar.words;
  }
}

const isReturned = ({ function: name, returns }: Exercise): boolean =>
  name !== undefined && returns !== "nothing";

function helpFor(rung: Rung, exercise: Exercise, say: Locale): Help {
  const { steps } = say;
  const { probes, style, function: name, inputs = ["to"], require = [] } = exercise;
  switch (rung.step) {
    case "function":
      return { ...steps.function(name ?? "", inputs.length), example: "function" };
    case "print":
      return isReturned(exercise)
        ? { ...steps.return, example: "function" }
        : { ...steps.print, example: "print" };
    case "read":
      return name
        ? { ...steps.parameter(isReturned(exercise)), example: "function" }
        : helpToRead(exercise, say);
    case "count":
      return helpToCount(exercise, say);
    case "word":
      return helpWithWord(rung.rule, rung.number, probes[0], say);
    case "together": {
      const sample = sampleTo(rung.number, probes[0], say);
      return { ...steps.together(rung.number, answerIn(probes[0], rung.number)), example: "both", sample };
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
    default:
      return steps[rung.step];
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
    ...say.steps.count(first, last, isReturned(exercise)),
    example: isReturned(exercise) ? "list" : loop,
    sample: [...sampleHeading(exercise, say), ...start, "…", String(to)],
  };
}

function helpWithWord(rule: Rule, number: bigint, probe: Probe, say: Locale): Help {
  const { rules } = probe.ruleSet;
  const isFirst = rule === rules[0];
  const isForMultiples = Boolean(rule.when.multipleOf);
  const soFar = { ...probe.ruleSet, rules: rules.slice(0, rules.indexOf(rule) + 1) };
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
