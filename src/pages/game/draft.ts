/** A named rule set while it is being typed. */

import { InputError, orComplaint } from "../../base/errors.ts";
import { FieldError } from "../../base/stored.ts";
import type { TestName } from "../../rules/number-tests.ts";
import { numberTests } from "../../rules/number-tests.ts";
import { parseRuleSet } from "../../rules/rule-file.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { DraftRule } from "../../ui/rule-draft.ts";
import { draftRulesOf, problemWithText, rulesAsData, wantedBetween } from "../../ui/rule-draft.ts";
import { called, isCopyOf, nameFromRules, withPresets } from "./saved-names.ts";

export interface Draft {
  /** The name that the rules had before the edit. */
  readonly of: string;
  /** Left empty, the set is named after its rules. */
  readonly name: string;
  readonly joiner: string;
  readonly rules: readonly DraftRule[];
}

export function draftOf(ruleSet: RuleSet): Draft {
  const { name = "", joiner = "" } = ruleSet;
  const isUnnamed = called(withPresets([]), name) || isCopyOf(name, nameFromRules(ruleSet));
  return { of: name, name: isUnnamed ? "" : name, joiner, rules: draftRulesOf(ruleSet) };
}

/** The rule set, if the draft is whole. `own` holds the saved sets whose names are taken. */
export function ruleSetOf(draft: Draft, own: readonly RuleSet[]): RuleSet | undefined {
  if (problemWithName(draft, own)) return undefined;
  const rules = rulesAsData(draft.rules);
  const ruleSet = orComplaint(() => parseRuleSet({ name: draft.name.trim(), joiner: draft.joiner, rules }));
  return ruleSet instanceof InputError ? undefined : ruleSet;
}

export function problemWithName({ of, name }: Draft, own: readonly RuleSet[]): string | undefined {
  const others = withPresets(own.filter((ruleSet) => ruleSet.name !== of));
  return called(others, name.trim()) ? "Another rule set has this name." : problemWithText(name);
}

/** Reads a file's or a link's rules. `otherwise` is the complaint where nothing more exact can be said. */
export function readRules(read: () => string, otherwise: string): RuleSet {
  const ruleSet = orComplaint(() => parseRuleSet(read()));
  if (!(ruleSet instanceof InputError)) return ruleSet;
  const [key, index, field, test] = ruleSet instanceof FieldError ? ruleSet.path : [];
  if (key === "format") throw new InputError("it is for a newer version of this page: ask for that version");
  if (key !== "rules" || typeof index !== "number") throw new InputError(otherwise);
  const { phrase, bounds } = numberTests[test as TestName] ?? {};
  const lack = bounds
    ? `${wantedBetween(bounds)} after “${phrase}”`
    : field === "word"
      ? "a short word to say"
      : "mending";
  throw new InputError(`its rule ${index + 1} needs ${lack}`);
}
