/** All that edits know of a task: its own numbers and words. */

import { leastCommonMultiple } from "../../../base/numbers.ts";
import { joinWords } from "../../../rules/answer.ts";
import { ROW_LENGTH, SYMBOLS } from "../../../rules/grid.ts";
import type { Rule } from "../../../rules/rule-set.ts";
import { HIGHEST_LIMIT, LOWEST_LIMIT } from "../../../solutions/lab.ts";
import type { Exercise } from "../../tasks/exercise.ts";

export interface TaskTerms {
  readonly divisors: readonly string[];
  /** The divisors too. */
  readonly numbers: readonly string[];
  readonly words: readonly string[];
  /** The words alone and together, and whatever else may be said. */
  readonly answers: readonly string[];
  /** What may stand after an answer or between its words, as it is written in quotes. */
  readonly gaps: readonly string[];
  readonly hasInput: boolean;
  readonly isGivenWords: boolean;
  readonly wantsText: boolean;
}

export function termsOf({ probes, style, closing, inputs = [], returns }: Exercise): TaskTerms {
  const { ruleSet, from, to, otherwise, suffix = "" } = probes[0];
  const { rules } = ruleSet;
  const pairs = rules.flatMap((rule, index) => rules.slice(index + 1).map((other) => [rule, other]));
  const sets = [...rules.map((rule) => [rule]), ...pairs.slice(0, 6), rules];
  const divisorOf = (set: readonly Rule[]): bigint =>
    set.map(({ when }) => BigInt(when.multipleOf ?? 1)).reduce(leastCommonMultiple);
  const divisors = sets.map(divisorOf).filter((divisor) => divisor > 1n);
  const values = rules.flatMap(({ when }) =>
    Object.values(when).filter((value) => typeof value !== "boolean"),
  );
  const limits =
    closing === "symbols"
      ? [ROW_LENGTH, LOWEST_LIMIT, HIGHEST_LIMIT]
      : probes.length === 1
        ? [to, to + 1n]
        : [];
  const said = sets.map((set) => joinWords(set, ruleSet));
  const symbols = closing === "symbols" ? Object.values(SYMBOLS) : [];
  const gaps = [style.isGrid ? " " : style.separator, ruleSet.joiner ?? "", ""];
  return {
    divisors: distinct(divisors),
    numbers: distinct([...divisors, ...values, 0, 1, ...(probes[0].isSingle ? [] : [from]), ...limits]),
    words: distinct(rules.map(({ word }) => word)),
    answers: distinct([
      ...said,
      ...said.map((each) => each + suffix),
      ...symbols,
      ...(otherwise ? [otherwise] : []),
    ]),
    gaps: distinct(gaps.map((gap) => JSON.stringify(gap).slice(1, -1))),
    hasInput: probes.length > 1,
    isGivenWords: inputs.includes("word"),
    wantsText: returns === "text",
  };
}

const distinct = (items: readonly unknown[]): string[] => [...new Set(items.map(String))];
