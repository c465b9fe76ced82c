import type { LearnersSettings } from "../../../game/learner.ts";
import { USUAL_FORM } from "../form.ts";
import { chosenSettings, withSettings } from "../owners.ts";
import { newName } from "../saved-names.ts";
import type { Change, State } from "../state.ts";

/** For whoever is chosen. */
export function setPractice(state: State, changes: Partial<LearnersSettings>): Change {
  const { form } = state;
  if (form.isPair) return { form: { ...form, pair: { ...chosenSettings(state), ...changes } } };
  const news =
    form.learner === USUAL_FORM.learner ? undefined : `You have changed how ${form.learner} practises.`;
  return { learners: withSettings(state, form.learner, changes), news, continues: news };
}

/** The newcomer takes an empty place in a pair. Otherwise they practise on their own. */
export function addLearner({ form, learners }: State, typedName: string): Change {
  const name = newName(learners, typedName);
  const empty = (["learner", "partner"] as const).find((place) => form[place] === USUAL_FORM[place]);
  return {
    learners: [...learners, { name, histories: [] }],
    form: form.isPair && empty ? { ...form, [empty]: name } : { ...form, learner: name, isPair: false },
  };
}

export function renameLearner({ form, learners, rounds }: State, oldName: string, typedName: string): Change {
  const name = newName(
    learners.filter((other) => other.name !== oldName),
    typedName,
  );
  const renamed = (each: string): string => (each === oldName ? name : each);
  return {
    learners: learners.map((learner) => ({ ...learner, name: renamed(learner.name) })),
    rounds: rounds.map((round) => ({ ...round, learners: round.learners.map(renamed) })),
    form: { ...form, learner: renamed(form.learner), partner: renamed(form.partner) },
    news: `${oldName} is now ${name}.`,
  };
}

export function deleteLearner({ form, learners, rounds }: State, name: string): Change {
  const chosen = (place: "learner" | "partner"): string =>
    form[place] === name ? USUAL_FORM[place] : form[place];
  return {
    learners: learners.filter((learner) => learner.name !== name),
    rounds: rounds.filter((round) => !round.learners.includes(name)),
    form: { ...form, learner: chosen("learner"), partner: chosen("partner") },
    news: `${name} has been deleted.`,
  };
}
