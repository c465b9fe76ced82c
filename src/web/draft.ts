/** A rule set while it is being typed, and what is wrong with each field, in the screen's words. */
import * as v from "valibot";
import { InputError, orComplaint } from "../rules/errors.ts";
import { numberTests, type TestName, testsOf } from "../rules/number-tests.ts";
import { parseNumber } from "../rules/numbers.ts";
import { MAX_WORD_LENGTH, parseRuleSet } from "../rules/rule-file.ts";
import type { Rule, RuleSet } from "../rules/rule-set.ts";
import { FieldError, plainText } from "../rules/stored.ts";
import { grouped } from "../rules/text.ts";
import { called, isCopyOf, nameFromRules, withPresets } from "./names.ts";

export interface DraftTest {
  readonly name: TestName;
  readonly value: string;
}

export interface DraftRule extends Omit<Rule, "when"> {
  readonly tests: readonly DraftTest[];
}

export interface Draft {
  /** The name of the rule set that is being edited. */
  readonly of: string;
  /** Left empty, the set is named after its rules. */
  readonly name: string;
  readonly joiner: string;
  readonly rules: readonly DraftRule[];
}

export function draftOf(ruleSet: RuleSet): Draft {
  const { name = "", joiner = "" } = ruleSet;
  const rules = ruleSet.rules.map((rule) => {
    const { when: _, ...others } = rule;
    const tests = testsOf(rule).map(({ name, test, value }) => ({
      name,
      value: test.bounds ? String(value) : "",
    }));
    return { ...others, tests };
  });
  const isUnnamed = called(withPresets([]), name) || isCopyOf(name, nameFromRules(ruleSet));
  return { of: name, name: isUnnamed ? "" : name, joiner, rules };
}

/** The rule set, if the draft is whole. `own` holds the sets whose names are taken. */
export function ruleSetOf(draft: Draft, own: readonly RuleSet[]): RuleSet | undefined {
  if (problemWithName(draft, own)) return undefined;
  const rules = draft.rules.map(({ tests, ...others }) => ({
    ...others,
    when: Object.fromEntries(tests.map(({ name, value }) => [name, numberTests[name].bounds ? value : true])),
  }));
  const ruleSet = orComplaint(() => parseRuleSet({ name: draft.name.trim(), joiner: draft.joiner, rules }));
  return ruleSet instanceof InputError ? undefined : ruleSet;
}

export function problemWithName({ of, name }: Draft, own: readonly RuleSet[]): string | undefined {
  const others = withPresets(own.filter((ruleSet) => ruleSet.name !== of));
  return called(others, name.trim()) ? "Another rule set has this name." : problemWithText(name);
}

export function problemWithWord(word: string): string | undefined {
  return word.trim() === "" ? "Type the word to say." : problemWithText(word);
}

export function problemWithText(text: string): string | undefined {
  return v.is(plainText(MAX_WORD_LENGTH), text)
    ? undefined
    : `Type one line of up to ${MAX_WORD_LENGTH} characters.`;
}

export function problemWithValue({ name, value }: DraftTest): string | undefined {
  const { bounds } = numberTests[name];
  if (!bounds) return undefined;
  const number = orComplaint(() => parseNumber(value));
  const isGood = typeof number === "bigint" && number >= bounds[0] && number <= bounds[1];
  if (typeof number === "bigint" && number > bounds[1] && bounds[1] > Number.MAX_SAFE_INTEGER)
    return "Type a smaller number.";
  return isGood ? undefined : `Type ${wantedBetween(bounds)}.`;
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

function wantedBetween([least, most]: readonly [bigint, bigint]): string {
  if (most === 9n) return "one digit, from 0 to 9";
  if (most > Number.MAX_SAFE_INTEGER) return `a whole number from ${least} up`;
  return `a whole number from ${least} to ${grouped(Number(most))}`;
}
