/** An exercise as small goals, in order. */

import { rulesSaidFor } from "../../../rules/answer.ts";
import type { Rule } from "../../../rules/rule-set.ts";
import { numbersIn } from "../../run/reading/expected.ts";
import type { Criterion, Exercise } from "../../tasks/exercise.ts";

/** The parts of a task that have a criterion of their own. */
const EXTRAS = [
  "symbols",
  "validation",
  "counts",
  "exception",
  "cases",
  "required",
] as const satisfies Criterion[];

export type Rung =
  | { readonly step: "function" | "print" | "read" | "count" | "layout" | "pass" | (typeof EXTRAS)[number] }
  /** `number` is the first that gets this word alone, or several words. */
  | { readonly step: "word"; readonly rule: Rule; readonly number: bigint }
  | { readonly step: "together"; readonly number: bigint };

export function rungsOf(exercise: Exercise): Rung[] {
  const { probes, style, weights, function: name } = exercise;
  const { ruleSet, input, isSingle } = probes[0];
  const numbers = askedNumbers(exercise);
  const rulesFor = (number: bigint): Rule[] => [...new Set(rulesSaidFor(number, ruleSet))];
  const words = ruleSet.rules.flatMap((rule): Rung[] => {
    const number = numbers.find((each) => rulesFor(each).length === 1 && rulesFor(each)[0] === rule);
    return number === undefined ? [] : [{ step: "word", rule, number }];
  });
  const several = numbers.find((number) => rulesFor(number).length > 1);
  const rungs: (Rung | false)[] = [
    name !== undefined && { step: "function" },
    { step: "print" },
    Object.keys(input).length > 0 && (isSingle || !name) && { step: "read" },
    !isSingle && { step: "count" },
    ...words,
    several !== undefined && { step: "together", number: several },
    !style.freeLayout && (style.isGrid || style.separator !== "\n") && { step: "layout" },
    ...EXTRAS.map((step) => step in weights && { step }),
    { step: "pass" },
  ];
  return rungs.filter((rung) => rung !== false);
}

/** The numbers that the first probe asks about or, where each probe asks about one, those with its rules. */
function askedNumbers({ probes }: Exercise): bigint[] {
  const [first] = probes;
  if (!first.isSingle) return [...(first.asked ?? numbersIn(first))];
  const alike = probes.filter(({ ruleSet, note }) => ruleSet === first.ruleSet && !note);
  return alike.map(({ to }) => to).sort((one, other) => Number(one - other));
}
