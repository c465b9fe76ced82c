import { joinWords, rulesSaidFor } from "./answer.ts";
import { testsOf } from "./number-tests.ts";
import type { Rule, RuleSet } from "./rule-set.ts";

export interface Explanation {
  readonly answer: string;
  /** One sentence for each rule, in the rules' order. */
  readonly reasons: string[];
}

export function explain(number: bigint, ruleSet: RuleSet): Explanation {
  const digits = String(number);
  const said = rulesSaidFor(number, ruleSet, digits);

  function reasonFor(rule: Rule): string {
    const results = testsOf(rule).map(({ test, value }) => {
      const hits = test.hits(value)(number, digits);
      return { hits, reason: test.reason(value, number, hits) };
    });
    const matches = results.filter(({ hits }) => hits > 0);
    const facts = (matches.length > 0 ? matches : results).map(({ reason }) => reason).join(" and ");
    const times = said.filter((other) => other === rule).length;
    if (matches.length === 0) return `${facts}, so no ${rule.word}`;
    if (times === 0) return `${facts}, but only ${said[0]?.word} is said`;
    return `${facts}, so ${rule.word}${times > 1 ? ` ${times} times` : ""}${rule.only ? " and nothing else" : ""}`;
  }

  return { answer: joinWords(said, ruleSet) || digits, reasons: ruleSet.rules.map(reasonFor) };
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
