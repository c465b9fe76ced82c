/** The saved rule sets. No two have one name. */

import type { RuleSet } from "../../rules/rule-set.ts";
import { saysTheSame } from "../../rules/rule-set.ts";
import { called, freeName, isCopyOf, nameFromRules, withPresets } from "./saved-names.ts";

export function unnamed({ name: _, ...ruleSet }: RuleSet): RuleSet {
  return withPresets([]).find((preset) => playsTheSame(preset, ruleSet)) ?? ruleSet;
}

/** A set from elsewhere, among one's own. One that is here already isn't added again. */
export function adopted(
  own: readonly RuleSet[],
  incoming: RuleSet,
): { ruleSets: readonly RuleSet[]; ruleSet: RuleSet } {
  const wanted = incoming.name?.trim() || unnamed(incoming).name || nameFromRules(incoming);
  const known = withPresets(own);
  const twin = known.find((other) => playsTheSame(other, incoming) && isCopyOf(other.name, wanted));
  if (twin) return { ruleSets: own, ruleSet: twin };
  const ruleSet = { ...incoming, name: freeName(known, wanted) };
  return { ruleSets: [...own, ruleSet], ruleSet };
}

/** Rules that a round or a record was made with, under their name if the saved set of that name still plays the same. */
export function labelled(own: readonly RuleSet[], past: RuleSet): RuleSet {
  const { ruleSets, ruleSet } = adopted(own, past);
  return ruleSets === own ? ruleSet : unnamed(past);
}

/** The preset or saved set that these rules are a true copy of. */
export function originalOf(own: readonly RuleSet[], ruleSet: RuleSet): RuleSet | undefined {
  const namesake = called(withPresets(own), ruleSet.name || unnamed(ruleSet).name || nameFromRules(ruleSet));
  return namesake && playsTheSame(namesake, ruleSet) ? namesake : undefined;
}

export function playsTheSame(one: RuleSet, other: RuleSet): boolean {
  const [mine, theirs] = [one, other].map(({ joiner = "", rules }) =>
    [joiner, ...rules.map(({ word, turn }) => `${word} ${turn}`)].join("\n"),
  );
  return mine === theirs && saysTheSame(one, other);
}
