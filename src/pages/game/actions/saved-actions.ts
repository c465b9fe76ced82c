/** What comes from elsewhere: a link, or the file from another device. It is added, and replaces nothing. */

import { at, InputError, orComplaint } from "../../../base/errors.ts";
import { FieldError, isSameData, parseJson } from "../../../base/stored.ts";
import { listed, plural } from "../../../base/text.ts";
import { actionsOf, type Game } from "../../../game/game.ts";
import { together } from "../../../game/learner.ts";
import { cleanName } from "../../../roster/clean-name.ts";
import type { Form, GameForm } from "../form.ts";
import { gameFormIn, USUAL_FORM } from "../form.ts";
import { parseFragment } from "../link.ts";
import { classCalled, TYPED } from "../owners.ts";
import { adopted, playsTheSame } from "../rule-sets.ts";
import { called, freeName, isCopyOf, newName } from "../saved-names.ts";
import type { Change, State, Stored } from "../state.ts";
import { FORMAT, parseEverything } from "../storage.ts";
import { fromEarlierVersions } from "../versions-2-to-4.ts";
import { withClassNames } from "./class-actions.ts";
import { inPlaceOf } from "./game-actions.ts";
import { begin, roundFor } from "./practice-actions.ts";
import { loadRules, takeInRules } from "./rule-actions.ts";
import { goTo, open } from "./view-actions.ts";

/** Whoever was unticked in an old file is back by now. */
const LONG_AGO = "2000-01-01";

/** A link to a round first asks who this is. */
export function followLink(state: State, link: string): Change {
  const { ruleSet, round } = parseFragment(link);
  if (!round) return takeInRules(state, ruleSet, "The link");
  // One that can't be played is refused before anyone is asked.
  at("The link can't be used", () => begin(state, { learners: [""], ruleSet, choices: round }, 0));
  return goTo(state, { screen: "invitation", link });
}

/** The learner's own settings and their own round stay as they are. */
export function practiseFromLink(state: State, link: string, typedName: string, seed: number): Change {
  const { ruleSet: sent, round: choices } = parseFragment(link);
  if (!choices) return {};
  const learner = called(state.learners, cleanName(typedName))?.name ?? newName([], typedName);
  const { ruleSets, ruleSet } = adopted(state.ruleSets, sent);
  const plan = { learners: [learner], ruleSet, choices, isSet: true };
  const underWay = roundFor(state, plan);
  const round = underWay?.practice.queue
    ? open(state, "round", underWay.id)
    : { ruleSets, ...begin(state, plan, seed) };
  return { ...round, form: { ...(round.form ?? state.form), learner, isPair: false } };
}

/** Either of the page's files opens at either button. `usual` says what is wrong with any other. */
export function loadFile(state: State, file: string, read: () => string, usual: typeof loadRules): Change {
  const keys = Object.keys(Object(orComplaint(() => parseJson(read()))));
  return (keys.includes("classes") ? loadEverything : keys.includes("rules") ? loadRules : usual)(
    state,
    file,
    read,
  );
}

export function loadEverything(state: State, file: string, read: () => string): Change {
  const stored = orComplaint(() => parseEverything(read()));
  if (stored instanceof InputError) {
    const isNewer =
      stored instanceof FieldError && stored.path.join() === "format" && Number(stored.value) > FORMAT;
    const cause = isNewer
      ? "it is from a newer version of this page. Open it in that version"
      : "it is damaged, or wasn't made with “Save everything”. Save it again on the other device";
    throw new InputError(`the file ${file} can't be used: ${cause}`);
  }
  const { classes, ruleSets, learners } = stored;
  const counts = `${plural(classes.length, "class", "classes")}, ${plural(ruleSets.length, "rule set")} and ${plural(learners.length, "learner")}`;
  const all = merged(state, {
    ...stored,
    ...fromEarlierVersions(stored, stored.play?.lesson?.day ?? LONG_AGO),
  });
  const renamed = all.classes.slice(state.classes.length).filter(({ name }) => !called(classes, name));
  const names = listed(renamed.map(({ name }) => name));
  const both = renamed.length > 0 ? ` A class that differs from its namesake here is now ${names}.` : "";
  return { ...all, news: `Loaded ${counts}. What was here is still here.${both}` };
}

export function deleteGame(): Change {
  return { play: undefined, news: "The game has been deleted." };
}

/** A class or a rule set that differs from its namesake gets a number. Learners of one name are one learner. */
export function merged(here: Stored, there: Stored): Stored {
  const [typedHere, typedThere] = [typedListOf(here.form), typedListOf(there.form)];
  const isUntouched = isSameData(typedHere, typedListOf(USUAL_FORM));
  const isSameList = isUntouched || isSameData(here.form.roster, there.form.roster);
  // There is room for one typed list, so a second is kept as a class.
  const second = isSameList
    ? []
    : [{ ...classCalled(there, TYPED), name: "Typed names" }].filter(({ pupils }) => pupils.length > 0);
  const classes = [...here.classes];
  const newNames = new Map(isSameList ? [[TYPED, TYPED]] : []);
  for (const group of [...there.classes, ...second]) {
    const ruleSet = group.ruleSet ?? there.form.ruleSet;
    const twin = classes.find(
      (other) =>
        isCopyOf(other.name, group.name) &&
        isSameData(other.pupils, group.pupils) &&
        playsTheSame(other.ruleSet ?? here.form.ruleSet, ruleSet),
    );
    const name = twin?.name ?? freeName(classes, group.name);
    if (!twin) classes.push({ ...group, name });
    newNames.set(group === second[0] ? TYPED : group.name, name);
  }
  const isNewDevice = isUntouched && here.classes.length === 0;
  const { learner, partner, isPair, pair } = here.learners.length === 0 ? there.form : here.form;
  return {
    form: {
      ...(isUntouched ? there.form : here.form),
      className: isNewDevice ? (newNames.get(there.form.className) ?? TYPED) : here.form.className,
      learner,
      partner,
      isPair,
      pair,
    },
    classes,
    ruleSets: there.ruleSets.reduce((all, ruleSet) => adopted(all, ruleSet).ruleSets, here.ruleSets),
    drafts: withNew(here.drafts, there.drafts, "of"),
    learners: together(here.learners, there.learners),
    rounds: withNew(here.rounds, there.rounds, "id"),
    play: mergedPlay(
      isUntouched && typedThere.roster.text
        ? withClassNames(here.play, (name) => name || undefined)
        : here.play,
      withClassNames(there.play, (name) => newNames.get(name)),
    ),
  };
}

function typedListOf(form: Form): Pick<Form, "roster" | "ruleSet" | "draft"> & GameForm {
  return { ...gameFormIn(form), roster: form.roster, ruleSet: form.ruleSet, draft: form.draft };
}

function withNew<T>(here: readonly T[], there: readonly T[], key: keyof T): T[] {
  return [...here, ...there.filter((item) => !here.some((known) => known[key] === item[key]))];
}

function mergedPlay(here: Stored["play"], there: Stored["play"]): Stored["play"] {
  if (!here || !there) return here ?? there;
  const record = (game: Game): unknown => [game.settings.seed, actionsOf(game)];
  return isSameData(record(here.game), record(there.game)) ? here : inPlaceOf(here, there.game, there.lesson);
}
