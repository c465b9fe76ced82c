/** What the page remembers, what one tab shows of it, and how either is changed. */

import type { Game } from "../../game/game.ts";
import type { Learner } from "../../game/learner.ts";
import type { Practice, RoundChoices } from "../../game/practice.ts";
import type { Phase } from "../../game/turn.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Draft } from "./draft.ts";
import type { Form, GameForm } from "./form.ts";

/** Tomorrow everyone is back, and the guests have gone. */
export interface Attendance {
  readonly day: string;
  /** Those who are absent, or have left. */
  readonly pupils: readonly string[];
  readonly guests?: readonly string[] | undefined;
}

export interface Class {
  /** The typed list is the class with no name. */
  readonly name: string;
  /** As they sit. No two are the same. */
  readonly pupils: readonly string[];
  readonly absent?: Attendance | undefined;
  /** Its own copy. A name in it only says what it was copied from. */
  readonly ruleSet?: RuleSet | undefined;
  /** An edit of those rules that isn't whole yet. */
  readonly draft?: Draft | undefined;
  readonly settings?: GameForm | undefined;
}

export interface Round {
  readonly id: number;
  /** One, or a pair in the order of their turns. */
  readonly learners: readonly string[];
  readonly practice: Practice;
  /** What it was started with. A round of format 1 or 2 doesn't know. */
  readonly choices?: RoundChoices | undefined;
  /** A link set it, so it stands beside the learner's own round. */
  readonly isSet?: boolean | undefined;
}

/** The class that a game was started for, and when. */
export interface Lesson {
  readonly className: string;
  readonly day: string;
}

export interface Play {
  readonly game: Game;
  readonly lesson?: Lesson | undefined;
  /** The host has stopped the game, to see the standings. */
  readonly isStopped: boolean;
  /** The game that this one replaced. */
  readonly earlier?: Game | undefined;
  readonly earlierLesson?: Lesson | undefined;
  /** The latest forfeit was paid when the game had so many steps. */
  readonly paidAt?: number | undefined;
  /** "The slip was at…" left the game at so many steps, and one Undo takes all of it back. */
  readonly catchUp?: { readonly before: Game; readonly steps: number } | undefined;
}

/** Each of these is stored apart, and every tab shares them. */
export interface Stored {
  /** The choices for the next game, and who practises next. A game or round under way keeps its own. */
  readonly form: Form;
  readonly classes: readonly Class[];
  /** Saved sets, each with a name. They are copied from, and nothing follows them. */
  readonly ruleSets: readonly RuleSet[];
  /** Unfinished edits of the saved sets. */
  readonly drafts: readonly Draft[];
  readonly learners: readonly Learner[];
  readonly rounds: readonly Round[];
  readonly play: Play | undefined;
}

export const SCREENS = [
  "setup",
  "game",
  "practice",
  "report",
  "round",
  "invitation",
  "overview",
  "rules",
  "saved",
] as const;

export type Screen = (typeof SCREENS)[number];

/** Where a tab is. It outlasts a reload, and the browser's Back returns to it. */
export interface Place {
  readonly screen: Screen;
  /** The id of the round that is open. */
  readonly round?: number | undefined;
  /** The link that waits to be told who is practising. */
  readonly link?: string | undefined;
}

export interface View extends Place {
  readonly phase: Phase;
  /** The saved set that Rules shows, in place of the chosen class's rules. */
  readonly editing?: RuleSet | undefined;
  /** The answer that was just judged a slip. */
  readonly entered?: string | undefined;
}

export interface State extends Stored {
  readonly view: View;
}

export interface Change extends Partial<State> {
  /** To tell the user, with the offer to undo the change. */
  readonly news?: string | undefined;
  /** It carries on the change that had this news, as typing does, so one undo takes both back. */
  readonly continues?: string | undefined;
}

/** Every change is one of these, from `actions/`. Bad input throws an `InputError`, and changes nothing. */
export type Action<Details extends unknown[]> = (state: State, ...details: Details) => Change;

/** What each screen is given. */
export interface Page {
  readonly state: State;
  /** A complaint goes to the top of the page. */
  run<Details extends unknown[]>(action: Action<Details>, ...details: Details): void;
  /** A complaint is returned, for a dialog to show beside its field. */
  tryTo<Details extends unknown[]>(action: Action<Details>, ...details: Details): string | undefined;
}
