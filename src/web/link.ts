/** A link's fragment carries a rule file, with the version that every rule file has, and nothing else. */
import { parseRuleSet } from "../rules/rule-file.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { formatJson } from "../rules/stored.ts";

export function fragmentFor(ruleSet: RuleSet): string {
  return `#${new URLSearchParams({ rules: formatJson({ format: 1, ...ruleSet }) })}`;
}

export function parseFragment(fragment: string): RuleSet {
  const rules = new URLSearchParams(fragment.slice(1)).get("rules") ?? "";
  try {
    return parseRuleSet(rules);
  } catch (error) {
    if (error instanceof Error) error.message += ". The link may have been cut short: ask for it again";
    throw error;
  }
}
