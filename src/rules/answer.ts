import { type Hits, testsOf } from "./number-tests.ts";
import { type Range, requireAscending } from "./numbers.ts";
import type { Rule, RuleSet } from "./rule-set.ts";

/** The rules of the game. Given how often each rule was hit, these are the ones said, in order. */
export function rulesSaid(rules: readonly Rule[], hits: (index: number) => number): Rule[] {
  const said: Rule[] = [];
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index] as Rule;
    const count = hits(index);
    if (count === 0) continue;
    if (rule.only) said.length = 0;
    for (let times = rule.repeat ? count : 1; times > 0; times--) said.push(rule);
    if (rule.only) break;
  }
  return said;
}

export function joinWords(said: readonly Rule[], { joiner = "" }: RuleSet): string {
  return said.reduce((words, { word }) => (words === "" ? word : words + joiner + word), "");
}

/** Prepares a rule set once, to find the rules said for many numbers. */
export function matcher({ rules }: RuleSet): (number: bigint, digits?: string) => Rule[] {
  const hits = rules.map((rule) =>
    testsOf(rule)
      .map(({ test, value }) => test.hits(value))
      .reduce((first, second) => (number, digits) => first(number, digits) + second(number, digits)),
  );
  return (number, digits = String(number)) =>
    rulesSaid(rules, (index) => (hits[index] as Hits)(number, digits));
}

// Preparing costs several answers' time, and a rule set never changes.
const matchers = new WeakMap<RuleSet, ReturnType<typeof matcher>>();

export function rulesSaidFor(number: bigint, ruleSet: RuleSet, digits?: string): Rule[] {
  let match = matchers.get(ruleSet);
  if (!match) {
    match = matcher(ruleSet);
    matchers.set(ruleSet, match);
  }
  return match(number, digits);
}

export function answer(number: bigint, ruleSet: RuleSet): string {
  const digits = String(number);
  return joinWords(rulesSaidFor(number, ruleSet, digits), ruleSet) || digits;
}

/** Refuses a range before its first answer, rather than part of the way through. */
export function requireAnswerable(range: Range, ruleSet: RuleSet): void {
  requireAscending(range);
  for (const { test, value } of ruleSet.rules.flatMap(testsOf)) test.hits(value)(range.to ?? range.from, "");
}

export function* sequence({ from, to }: Range, ruleSet: RuleSet): Generator<string, void> {
  for (let number = from; to === undefined || number <= to; number++) yield answer(number, ruleSet);
}
