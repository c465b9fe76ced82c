import { answer, rulesSaidFor } from "./answer.ts";
import type { TestName } from "./number-tests.ts";
import { numberTests, testsOf } from "./number-tests.ts";
import type { Rule, RuleSet } from "./rule-set.ts";

export interface Explanation {
  readonly answer: string;
  /** One sentence for each rule, in the rules' order. */
  readonly reasons: string[];
}

/** How one rule came out for a number. */
export interface Ruling {
  readonly rule: Rule;
  /** The tests that decided it: those that matched or, if none did, all. */
  readonly tests: readonly { readonly name: TestName; readonly value: bigint; readonly hits: number }[];
  readonly fits: boolean;
  readonly times: number;
  /** The word that is said first, which may have shut this one out. */
  readonly saidInstead: string | undefined;
}

export function rulingsOn(number: bigint, ruleSet: RuleSet): Ruling[] {
  const digits = String(number);
  const said = rulesSaidFor(number, ruleSet, digits);
  return ruleSet.rules.map((rule) => {
    const all = testsOf(rule).map(({ name, test, value }) => ({
      name,
      value,
      hits: test.hits(value)(number, digits),
    }));
    const matches = all.filter(({ hits }) => hits > 0);
    const fits = matches.length > 0;
    const times = said.filter((other) => other === rule).length;
    return { rule, tests: fits ? matches : all, fits, times, saidInstead: said[0]?.word };
  });
}

export function explain(number: bigint, ruleSet: RuleSet): Explanation {
  function reasonFor({ rule, tests, fits, times, saidInstead }: Ruling): string {
    const facts = tests
      .map(({ name, value, hits }) => numberTests[name].reason(value, number, hits))
      .join(" and ");
    if (!fits) return `${facts}, so no ${rule.word}`;
    if (times === 0) return `${facts}, but only ${saidInstead} is said`;
    return `${facts}, so ${rule.word}${times > 1 ? ` ${times} times` : ""}${rule.only ? " and nothing else" : ""}`;
  }
  return { answer: answer(number, ruleSet), reasons: rulingsOn(number, ruleSet).map(reasonFor) };
}

const TURN_SENTENCES = { reverse: " The direction then turns round.", skip: " The next player is skipped." };

export function describeTests(rule: Rule, form: "phrase" | "label"): string {
  const tests = testsOf(rule).map(({ test, value }) => (test.bounds ? `${test[form]} ${value}` : test[form]));
  return tests.join(" or ");
}

/** A rule as a sentence. */
export function describeRule(rule: Rule): string {
  const only = rule.only ? ", and nothing else," : "";
  const repeat = rule.repeat ? ", once for each hit" : "";
  const turn = rule.turn ? TURN_SENTENCES[rule.turn] : "";
  return `Say ${rule.word}${only} when the number ${describeTests(rule, "phrase")}${repeat}.${turn}`;
}
