/** What became of each number in a program's runs, for a picture of the result. */

import { groupsOf } from "../../base/groups.ts";
import type { Answer, Reading } from "../run/reading/answers.ts";
import { numberFor } from "../run/reading/expected.ts";
import { asPrinted, habitualLabels, numbersOf } from "../run/reading/observations.ts";
import type { Exercise, Style } from "../tasks/exercise.ts";
import { answerIn, numbersIn } from "../tasks/exercise.ts";
import { isSpelledRight } from "./differences.ts";
import type { Trial } from "./judging.ts";

export interface Standing {
  readonly number: bigint;
  readonly state: "right" | "wrong" | "missing" | "extra";
  /** Missing for a number that the task doesn't ask for. */
  readonly expected: string | undefined;
  readonly printed: readonly string[];
  /** How many answers it got. */
  readonly times: number;
}

const MOST_EXTRAS = 10;

/** One trial's count: its symbols, if the fault is in those. Numbers beyond the task's come last. */
export function standingsInCount({ reading, symbols, fault }: Trial, { style }: Exercise): Standing[] {
  const isInSymbols = fault !== undefined && "noun" in fault && fault.noun === "symbol";
  return standingsIn((isInSymbols && symbols) || reading, style);
}

/** Where each trial answers one number, they make one picture together. */
export function standingsOfSingles(trials: readonly Trial[]): Standing[] {
  const { ruleSet } = (trials.find(({ fault }) => fault) ?? trials[0])?.probe ?? {};
  return trials
    .filter(({ probe }) => probe.ruleSet === ruleSet)
    .map(({ reading, fault, probe }): Standing => {
      const number = probe.to;
      const printed = reading.answers.map((answer) => asPrinted(answer, reading));
      const state = !fault ? "right" : printed.length > 0 ? "wrong" : "missing";
      return { number, state, expected: answerIn(probe, number), printed, times: printed.length };
    })
    .sort((one, other) => Number(one.number - other.number));
}

function standingsIn(reading: Reading, style: Style): Standing[] {
  const { from, to, answerFor } = reading.expected;
  const numbers = numbersOf(reading);
  const numbered = reading.answers.map((answer, index) => ({ ...answer, number: numbers[index] as bigint }));
  const byNumber = groupsOf(numbered, ({ number }) => number);
  const labels = new Set(["", ...(style.freeLayout ? habitualLabels([reading]) : [])]);
  const isRight = (answer: Answer): boolean =>
    isSpelledRight(answer, reading.expected, style) && labels.has(answer.label);
  const isWanted = (number: bigint): boolean => number >= from && number <= to;
  const wanted = numbersIn(reading.expected);
  const extras = [...byNumber.keys()].filter((number) => !isWanted(number)).slice(0, MOST_EXTRAS);
  return [...wanted, ...extras].map((number) => {
    const answers = byNumber.get(number) ?? [];
    const isAsExpected = answers.length === 1 && answers.every(isRight);
    const state = isAsExpected ? "right" : answers.length > 0 ? "wrong" : "missing";
    return {
      number: numberFor(number, reading.expected),
      state: isWanted(number) ? state : "extra",
      expected: isWanted(number) ? answerFor(number) : undefined,
      times: answers.length,
      printed: [...new Set(answers.map((answer) => asPrinted(answer, reading)))],
    };
  });
}
