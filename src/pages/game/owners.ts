/** Who owns what. A class has its pupils, its day, its rules and its settings, and a learner theirs. Nobody shares any. */

import { InputError, orComplaint } from "../../base/errors.ts";
import type { LineUp } from "../../game/host.ts";
import type { Learner, LearnersSettings } from "../../game/learner.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { GameForm } from "./form.ts";
import { gameFormIn, USUAL_FORM, USUAL_PRACTICE } from "./form.ts";
import { called } from "./saved-names.ts";
import type { Attendance, Class, Stored } from "./state.ts";
import { playersIn } from "./typed-roster.ts";

/** The name of the class that is the typed list. */
export const TYPED = "";

export type WholeClass = Class & { readonly ruleSet: RuleSet; readonly settings: GameForm };

/** The class of this name, or else the typed list. */
export function classCalled(stored: Stored, name = stored.form.className): WholeClass {
  const { classes, form } = stored;
  const kept = called(classes, name);
  if (kept) return { ...kept, ...ownedByClass(stored, name) };
  const pupils = orComplaint(() => playersIn(form.roster));
  return {
    ...ownedByClass(stored, TYPED),
    pupils: pupils instanceof InputError ? [] : pupils,
    absent: form.absent,
  };
}

export function withClass(
  { classes, form }: Stored,
  name: string,
  changes: Partial<Pick<WholeClass, "absent" | "ruleSet" | "draft" | "settings">>,
): Partial<Stored> {
  const kept = called(classes, name);
  const { settings, ...others } = changes;
  return kept
    ? { classes: classes.map((group) => (group === kept ? { ...group, ...changes } : group)) }
    : { form: { ...form, ...settings, ...others } };
}

/** Unlike `classCalled`, it doesn't read the typed list, which may be long. */
export function ownedByClass({ classes, form }: Stored, name = form.className): Omit<WholeClass, "pupils"> {
  const kept = called(classes, name);
  return {
    name: kept?.name ?? TYPED,
    ruleSet: kept?.ruleSet ?? form.ruleSet,
    draft: (kept ?? form).draft,
    settings: kept?.settings ?? gameFormIn(form),
  };
}

export const rulesOfClass = (stored: Stored, name?: string): RuleSet => ownedByClass(stored, name).ruleSet;

export function attendanceOn(
  { absent }: Pick<Class, "absent">,
  day: string,
): Attendance & { guests: readonly string[] } {
  return absent?.day === day ? { ...absent, guests: absent.guests ?? [] } : { day, pupils: [], guests: [] };
}

export function lineUpOn(group: Class, day: string): LineUp {
  const { pupils: absent, guests } = attendanceOn(group, day);
  const names = new Set([...group.pupils, ...guests]);
  return { names: [...names], absent: absent.filter((name) => names.has(name)) };
}

/** "Me" counts only once somebody has answered under it. */
export function learnersAmong(learners: readonly Learner[]): Learner[] {
  return learners.filter(({ name, histories }) => name !== USUAL_FORM.learner || histories.length > 0);
}

export function settingsOf({ learners, form }: Stored, name = form.learner): LearnersSettings {
  return called(learners, name)?.settings ?? USUAL_PRACTICE;
}

/** Those of whoever is chosen. A pair begins from its first learner's. */
export function chosenSettings(stored: Stored): LearnersSettings {
  return (stored.form.isPair && stored.form.pair) || settingsOf(stored);
}

export function withSettings(stored: Stored, name: string, changes: Partial<LearnersSettings>): Learner[] {
  const settings = { ...settingsOf(stored, name), ...changes };
  const known = called(stored.learners, name);
  return known
    ? stored.learners.map((learner) => (learner === known ? { ...known, settings } : learner))
    : [...stored.learners, { name, settings, histories: [] }];
}
