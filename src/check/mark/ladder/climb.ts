/** Which rungs a program has reached. That is read from what it did. */

import { distance } from "fastest-levenshtein";
import { rulesSaidFor } from "../../../rules/answer.ts";
import { wordsOf } from "../../../rules/rule-set.ts";
import { numberFor, numbersIn, wantedBy } from "../../run/reading/expected.ts";
import type { Exercise } from "../../tasks/exercise.ts";
import type { Marked } from "../mark.ts";
import type { Trial } from "../trial.ts";
import { type Rung, rungsOf } from "./rungs.ts";

export interface Climb {
  readonly rungs: readonly Rung[];
  readonly done: ReadonlySet<Rung>;
  /** The first that isn't done. */
  readonly next: Rung | undefined;
}

/** What was said in the place of one number's answer. */
interface Said {
  readonly number: bigint;
  readonly expected: string;
  readonly said: string;
}

/** A program that doesn't compile has shown nothing, and so is on no rung. */
export function climbOf(
  { passed, trials: all, missed, needsMoreInput }: Marked,
  exercise: Exercise,
): Climb | undefined {
  const rungs = rungsOf(exercise);
  const trials = all.filter(({ probe }) => !probe.note && !probe.isRefused);
  const [lead] = trials;
  if (!lead || lead.run.ending?.kind === "syntax-error" || needsMoreInput) return undefined;
  const { ruleSet } = lead.probe;
  const answers = (
    lead.probe.isSingle ? trials.filter(({ probe }) => probe.ruleSet === ruleSet) : [lead]
  ).flatMap(saidIn);
  const countFor = ({ number }: Said): number => new Set(rulesSaidFor(number, ruleSet)).size;
  const isRight = ({ said, expected }: Said): boolean =>
    exercise.style.freeCapitals ? said.toLowerCase() === expected.toLowerCase() : said === expected;
  const outputs = new Set(trials.map(({ run }) => run.stdout + (run.returned ?? "")));

  function isDone(rung: Rung): boolean {
    switch (rung.step) {
      case "function":
        return lead?.run.ending?.kind !== "no-function";
      case "print":
        return [...outputs].some((output) => output.trim() !== "");
      case "read":
        // One pasted run can't show whether the input makes a difference.
        return outputs.size > 1 || (exercise.probes.length === 1 && lead !== undefined && counts(lead));
      case "count":
        return trials.slice(0, 2).every(counts);
      case "word": {
        const word = rung.rule.word.trim();
        const own = answers.filter(
          (each) => countFor(each) === 1 && rulesSaidFor(each.number, ruleSet)[0] === rung.rule,
        );
        // Where numbers are left out, the answers can't be lined up until all the words are there.
        if (lead?.probe.otherwise === "" && !lead.probe.isSingle) return saysOften(word, own.length, lead);
        return (
          own.every(isRight) && !answers.some((each) => countFor(each) === 0 && each.said.includes(word))
        );
      }
      case "together":
        return answers.filter((each) => countFor(each) > 1).every(isRight);
      case "layout":
        return !missed.includes("format");
      case "pass":
        return false;
      default:
        return !missed.includes(rung.step);
    }
  }
  const done = new Set(rungs.filter((rung) => passed || isDone(rung)));
  return { rungs, done, next: rungs.find((rung) => !done.has(rung)) };
}

function saidIn({ reading: { answers, expected }, fault }: Trial): Said[] {
  return numbersIn(expected).map((place, index) => {
    const answer = expected.answerFor(place);
    const isOneOfSeveral = expected.isSingle && answers.length > 1;
    return {
      number: numberFor(place, expected),
      expected: answer,
      said: fault ? (isOneOfSeveral ? "" : (answers[index]?.said ?? "")) : answer,
    };
  });
}

function saysOften(word: string, least: number, { reading: { answers, expected } }: Trial): boolean {
  const times = answers.filter(({ said }) => said === word).length;
  return times >= least && times <= wantedBy(expected);
}

/** It goes through the whole range, whatever else it says on the way. */
function counts({ probe, reading, run, fault }: Trial): boolean {
  if (!fault) return true;
  const { text, answers, expected } = reading;
  const numbers = probe.asked ?? numbersIn(probe);
  const printed = new Set(text.match(/-?\d+/g));
  const plain = numbers.filter((number) => rulesSaidFor(number, probe.ruleSet).length === 0);
  const showsNumbers = plain.every((number) => printed.has(String(number)));
  const isBeyond =
    !probe.asked &&
    answers.some(({ kind, number }) => kind === "number" && (number < probe.from || number > probe.to));
  const isLongEnough = answers.length >= wantedBy(expected) || printed.has(String(numbers.at(-1)));
  return !run.ending && !isBeyond && isLongEnough && (showsNumbers || probe.otherwise !== undefined);
}

/** A longer text is a title or a prompt, which may name the game's words without saying them. */
const isShort = (text: string): boolean => text.trim().split(/\s+/).length <= 3;

/** The task's words that a source has nothing like. A program that lacks one can't be finished. */
export function wordsLackingIn(source: string, { probes, inputs = [] }: Exercise): string[] {
  const quoted = (source.toLowerCase().match(/"[^"\n]*"|'[^'\n]*'|`[^`\n]*`/g) ?? []).filter(isShort);
  const words = wordsOf(probes[0].ruleSet);
  const plain = (word: string): string => word.trim().toLowerCase();
  const plainWords = words.map(plain);
  // Ping is no misspelling of Pong, where the task has both.
  const isNear = (text: string, word: string): boolean =>
    distance(text, word) <= 1 && !plainWords.includes(text);
  const isThere = (word: string): boolean =>
    quoted.some((text) => text.includes(word) || isNear(text.slice(1, -1), word));
  return inputs.includes("word") ? [] : words.filter((word) => !isThere(plain(word)));
}
