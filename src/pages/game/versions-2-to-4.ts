/** Versions 2 to 4 are read as they are, and then finished here, where all the shelves are at hand. */

import { InputError, orComplaint } from "../../base/errors.ts";
import { isSameData } from "../../base/stored.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { gameFormIn, USUAL_PRACTICE } from "./form.ts";
import { withSettings } from "./owners.ts";
import { labelled } from "./rule-sets.ts";
import { called } from "./saved-names.ts";
import type { Stored } from "./state.ts";
import { read } from "./typed-roster.ts";

export function fromEarlierVersions(stored: Stored, day: string): Partial<Stored> {
  const inVersion4 = fromVersion3(stored, day);
  return { ...inVersion4, ...fromVersion4({ ...stored, ...inVersion4 }) };
}

/** In version 4 all classes had one set of settings, and rules with a name followed the saved set of that name. */
function fromVersion4({ form: { isShared, ...form }, classes, learners, ruleSets }: Stored): Partial<Stored> {
  if (!isShared) return {};
  const asPlayed = (ruleSet: RuleSet): RuleSet => (ruleSet.name && called(ruleSets, ruleSet.name)) || ruleSet;
  return {
    classes: classes.map((group) =>
      group.settings
        ? group
        : { ...group, ruleSet: asPlayed(group.ruleSet ?? form.ruleSet), settings: gameFormIn(form) },
    ),
    learners: learners.map((learner) => {
      const { settings } = learner;
      return settings
        ? { ...learner, settings: { ...settings, ruleSet: asPlayed(settings.ruleSet) } }
        : learner;
    }),
    form: { ...form, ruleSet: asPlayed(form.ruleSet) },
  };
}

/** Up to version 3 the form held a learner's settings, the rules of a class that had none, and who was unticked. */
function fromVersion3(stored: Stored, day: string): Partial<Stored> {
  const { unclaimed, ...form } = stored.form;
  if (!unclaimed) return {};
  const settings = { ruleSet: form.ruleSet, ...unclaimed };
  const isUsual = !called(stored.learners, form.learner) && isSameData(settings, USUAL_PRACTICE);
  const reading = orComplaint(() => read({ ...form.roster, overruled: [] }).listed);
  const unticked =
    reading instanceof InputError
      ? []
      : reading.filter(({ key, plays }) => plays && form.roster.overruled.includes(key));
  const overruled = form.roster.overruled.filter((key) => !unticked.some((row) => row.key === key));
  const absent = unticked.length > 0 ? { day, pupils: unticked.map(({ name }) => name) } : undefined;
  return {
    classes: stored.classes.map((group) => ({ ...group, ruleSet: group.ruleSet ?? form.ruleSet })),
    learners: (isUsual ? stored.learners : withSettings(stored, form.learner, settings)).map((learner) => {
      const { ruleSet } = learner.histories.at(-1) ?? {};
      if (learner.name === form.learner || !ruleSet) return learner;
      return {
        ...learner,
        settings: { ...USUAL_PRACTICE, ...learner.settings, ruleSet: labelled(stored.ruleSets, ruleSet) },
      };
    }),
    form: { ...form, roster: { ...form.roster, overruled }, absent },
  };
}
