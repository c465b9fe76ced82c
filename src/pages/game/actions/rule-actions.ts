/** Each of these changes the rules of one owner: the chosen class, or the saved set that is open on Rules. */

import { at } from "../../../base/errors.ts";
import { presets } from "../../../rules/presets.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { divisorsOf } from "../../../rules/rule-set.ts";
import type { Draft } from "../draft.ts";
import { readRules, ruleSetOf } from "../draft.ts";
import { ownedByClass, rulesOfClass, withClass } from "../owners.ts";
import { adopted, originalOf, playsTheSame, unnamed } from "../rule-sets.ts";
import { called, freeName, nameFromRules, titleOf, withPresets } from "../saved-names.ts";
import type { Change, State } from "../state.ts";

export interface Edited {
  readonly ruleSet: RuleSet;
  readonly draft?: Draft | undefined;
  /** The saved sets whose names it can't take. */
  readonly rivals: readonly RuleSet[];
}

/** What the Rules screen shows. */
export function edited(state: State): Edited {
  const { editing } = state.view;
  if (!editing) return { ...ownedByClass(state), rivals: [] };
  return {
    ruleSet: called(state.ruleSets, editing.name) ?? editing,
    draft: state.drafts.find(({ of }) => of === editing.name),
    rivals: state.ruleSets,
  };
}

/** The chosen class gets a copy. Rules that it had built, and that are saved nowhere, are saved first. */
export function chooseRules(state: State, ruleSet: RuleSet): Change {
  const { name, ruleSet: before, draft } = ownedByClass(state);
  const isBuilt = !originalOf(state.ruleSets, before) && !isTimesTablesOf(before, ruleSet);
  const news = `${name || "Your next game"} now plays ${titleOf(ruleSet)}.`;
  return {
    ...(isBuilt && { ruleSets: adopted(state.ruleSets, before).ruleSets }),
    ...withClass(state, name, { ruleSet, draft: undefined }),
    news: name || draft ? news : undefined,
  };
}

/** A picker can bring them back: they differ from those that are chosen, or from the classic ones, in their tables alone. */
function isTimesTablesOf(ruleSet: RuleSet, chosen: RuleSet): boolean {
  const withOneTable = (some: RuleSet): RuleSet =>
    some.rules.reduce(
      (each, rule, index) => (divisorsOf({ rules: [rule] }) ? withTimesTable(each, index, 2) : each),
      some,
    );
  return (
    !ruleSet.name &&
    [chosen, presets.classic].some((other) => playsTheSame(withOneTable(other), withOneTable(ruleSet)))
  );
}

export function withTimesTable(ruleSet: RuleSet, index: number, multipleOf: number): RuleSet {
  return unnamed({
    ...ruleSet,
    rules: ruleSet.rules.map((rule, at) => (at === index ? { ...rule, when: { multipleOf } } : rule)),
  });
}

/** Opens a saved set on Rules or, with none, the chosen class's rules. */
export function openRules(state: State, saved?: RuleSet): Change {
  return {
    ...keepDraft(state),
    view: { screen: "rules", round: state.view.round, phase: "paused", editing: saved },
  };
}

function editDraft(state: State, draft: Draft): Change {
  return withDraft(state, { ...draft, of: edited(state).ruleSet.name ?? "" });
}

function withDraft(state: State, draft: Draft | undefined): Change {
  const { editing } = state.view;
  if (!editing) return withClass(state, state.form.className, { draft });
  return { drafts: [...state.drafts.filter(({ of }) => of !== editing.name), ...(draft ? [draft] : [])] };
}

/** Puts the draft into play, if it is whole. Not at each key: 2 is on the way to 2.5. */
export function keepDraft(state: State): Change {
  const { ruleSet: old, draft, rivals } = edited(state);
  const whole = draft && ruleSetOf(draft, rivals);
  if (!whole) return {};
  if (!state.view.editing)
    return withClass(state, state.form.className, {
      ruleSet: whole.name ? whole : unnamed(whole),
      draft: undefined,
    });
  const others = state.ruleSets.filter((each) => each !== old);
  const ruleSet = { ...whole, name: freeName(withPresets(others), whole.name || nameFromRules(whole)) };
  return {
    ...withDraft(state, undefined),
    ruleSets: state.ruleSets.includes(old)
      ? state.ruleSets.with(state.ruleSets.indexOf(old), ruleSet)
      : [...others, ruleSet],
    view: { ...state.view, editing: ruleSet },
  };
}

/** An edit that is made in one go. */
export function changeDraft(state: State, draft: Draft, news?: string): Change {
  const typed = editDraft(state, draft);
  return { ...typed, ...keepDraft({ ...state, ...typed }), ...(news ? { news } : newsOfEdit(state)) };
}

/** One undo takes back all that has been typed into an owner's rules since the news appeared. */
export function typeInDraft(state: State, draft: Draft): Change {
  return { ...editDraft(state, draft), ...newsOfEdit(state) };
}

export function leaveField(state: State): Change {
  return { ...keepDraft(state), continues: newsOfEdit(state).continues };
}

function newsOfEdit(state: State): Change {
  const { name } = ownedByClass(state);
  const news = state.view.editing
    ? "You have changed a saved set. No class's rules change with it."
    : name && `You have changed ${name}'s rules.`;
  return news ? { news, continues: news } : {};
}

export function discardDraft(state: State): Change {
  return { ...withDraft(state, undefined), news: "The edit has been discarded." };
}

/** A copy of the chosen class's rules. It takes the place of a saved set of the same name. */
export function saveRules(state: State): Change {
  const kept = keepDraft(state);
  const own = rulesOfClass({ ...state, ...kept });
  const ruleSet = { ...own, name: own.name || nameFromRules(own) };
  const old = called(state.ruleSets, ruleSet.name);
  return {
    ...kept,
    ruleSets: old ? state.ruleSets.with(state.ruleSets.indexOf(old), ruleSet) : [...state.ruleSets, ruleSet],
    news: old
      ? `The saved set ${old.name} has been replaced. No class's rules change with it.`
      : `${ruleSet.name} is now a saved set.`,
  };
}

export function loadRules(state: State, file: string, read: () => string): Change {
  const ruleSet = at(`The file ${file} can't be used`, () =>
    readRules(read, "it isn't a rule file. Choose one that was made with “Save a file”"),
  );
  return takeInRules(state, ruleSet, `The file ${file}`);
}

/** A class with a name keeps its own until the teacher chooses these for it. */
export function takeInRules(state: State, incoming: RuleSet, source: string): Change {
  const kept = keepDraft(state);
  const { ruleSets, ruleSet } = adopted(kept.ruleSets ?? state.ruleSets, incoming);
  const now = { ...state, ...kept, ruleSets };
  const { name } = ownedByClass(state);
  if (name)
    return {
      ...kept,
      ruleSets,
      view: { ...now.view, editing: now.view.screen === "rules" ? ruleSet : undefined },
      news: `${source} has added ${titleOf(ruleSet)} to your rule sets. ${name} keeps its own until you choose that.`,
    };
  return {
    ...kept,
    ruleSets,
    ...chooseRules(now, ruleSet),
    view: { ...now.view, editing: undefined },
    news: `${source} has set the rules for your next game: ${titleOf(ruleSet)}.`,
  };
}

export function deleteRules({ ruleSets, drafts }: State, name: string | undefined): Change {
  return {
    ruleSets: ruleSets.filter((ruleSet) => ruleSet.name !== name),
    drafts: drafts.filter(({ of }) => of !== name),
    news: `${name} has been deleted. Classes and learners keep their own copies, and their records.`,
  };
}
