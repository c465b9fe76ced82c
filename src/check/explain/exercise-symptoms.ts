/** The symptoms of the goals that only `lab` and `bizzbuzz` have. */

import { ROW_LENGTH } from "../../rules/grid.ts";
import type { Fault } from "../mark/faults.ts";
import { limitsIn, limitTaken } from "../mark/grid-claims.ts";
import type { Trial } from "../mark/judging.ts";
import { isJava, showsError } from "../mark/refusals.ts";
import type { Counts } from "../mark/totals.ts";
import { countsFor, showsCounts } from "../mark/totals.ts";
import type { Reading } from "../run/reading/answers.ts";
import { hasAnswers, textAfter } from "../run/reading/observations.ts";
import { isValidLimit } from "../tasks/built-in.ts";
import type { Mistake } from "./mistakes.ts";

export function ofRows(rows: readonly number[]): Mistake | false {
  const [first = 0, second] = rows;
  if (rows.length === 1) return { id: "no-wrap" };
  if (rows.every((length) => length === 1)) return { id: "wrong-separator", got: "\n", wanted: " " };
  return first === ROW_LENGTH - 1 && second === ROW_LENGTH && { id: "wrap-before-item" };
}

export function areSwapped({ answers, expected }: Reading): boolean {
  const other: Record<string, string> = { "+": "*", "*": "+" };
  return answers.every(
    ({ said }, index) => (other[said] ?? said) === expected.answerFor(expected.from + BigInt(index)),
  );
}

export function ofLimit(trial: Trial, trials: readonly Trial[]): Mistake | false {
  const [first = 0, second, third] = limitsIn(trial);
  const taken = limitTaken(trial, trials);
  if (second === undefined) return { id: "refuses-valid", got: String(first) };
  if (isValidLimit(first)) return taken === second && { id: "bounds-exclusive" };
  const twice = trials.filter((each) => limitsIn(each).length === 2 && !isValidLimit(limitsIn(each)[0] ?? 0));
  const takes = (place: number): boolean =>
    twice.every((each) => limitTaken(each, trials) === limitsIn(each)[place]);
  if (takes(0)) return twice.length > 1 && { id: "never-validates" };
  return third !== undefined && takes(1) && (taken === second || taken === 0) && { id: "if-not-while" };
}

export function countsTwice({ reading, probe }: Trial): boolean {
  const [bizzes, buzzes, both] = countsFor(probe);
  const doubled: Counts[] = [
    [bizzes + both, buzzes + both, both],
    [bizzes + both, buzzes + both, 0],
    [bizzes + both, buzzes, both],
    [bizzes, buzzes + both, both],
  ];
  return both > 0 && doubled.some((counts) => showsCounts(textAfter(reading), counts));
}

export function ofRefusal(fault: Fault, trial: Trial, trials: readonly Trial[]): Mistake | false {
  const lead = trials[0] as Trial;
  if (!hasAnswers(lead.reading)) return false;
  // One that asks again has thrown nothing, unless it says that it caught something.
  if (fault.kind === "playsOn") return !showsError(trial, lead) && { id: "no-exception" };
  const negative = trials.findLast(({ probe }) => probe.isRefused && probe.input.lines?.[0] !== "0");
  if (negative && !negative.fault) return { id: "zero-accepted" };
  // Java that throws some other exception has thrown one all the same.
  const hasThrown = isJava(trial) && trial.run.ending?.kind === "error" && !/\d/.test(trial.text);
  return fault.kind === "no-exception" && !hasThrown && { id: "no-exception" };
}
