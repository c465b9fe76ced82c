/** The lab's layout, shared by the exercise and by `count`. */
import { matcher } from "./answer.ts";
import { InputError } from "./errors.ts";
import type { RuleSet } from "./rule-set.ts";

export const ROW_LENGTH = 10;
export const SYMBOLS = { neither: ".", first: "+", second: "*", both: "#" } as const;

/** Prepares a set of two rules, to show each number as the symbol for the rules that it matches. */
export function symbolizer(ruleSet: RuleSet): (number: bigint, digits?: string) => string {
  if (ruleSet.rules.length !== 2) {
    throw new InputError(
      `symbols need a set of exactly two rules, but this one has ${ruleSet.rules.length}: use the grid format`,
    );
  }
  const [first] = ruleSet.rules;
  const match = matcher(ruleSet);
  return (number, digits) => {
    const said = match(number, digits);
    if (said.length === 0) return SYMBOLS.neither;
    if (said[0] !== said.at(-1)) return SYMBOLS.both;
    return said[0] === first ? SYMBOLS.first : SYMBOLS.second;
  };
}

/** What follows the item at `position`, counting from 1: a space always, and a newline to end a row. */
export function gapAfter(position: number, isLast: boolean): string {
  return position % ROW_LENGTH === 0 || isLast ? " \n" : " ";
}
