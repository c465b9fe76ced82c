/** The settings as they are typed, and how they become the engines' settings. */

import { at, InputError, orComplaint } from "../../base/errors.ts";
import { parseBetween, parseNumber } from "../../base/numbers.ts";
import { asSentence } from "../../base/text.ts";
import { HARMLESS_FORFEITS, parseForfeits } from "../../game/forfeits.ts";
import type { LineUp } from "../../game/host.ts";
import { seated } from "../../game/host.ts";
import type { LearnersSettings, RoundForm } from "../../game/learner.ts";
import type { RoundChoices } from "../../game/practice.ts";
import { MAX_TO, USUAL_TO } from "../../game/practice.ts";
import { MAX_LIVES, MAX_SECONDS, penaltyOf, type Settings } from "../../game/settings.ts";
import { presets } from "../../rules/presets.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Draft } from "./draft.ts";
import type { Attendance } from "./state.ts";
import { EMPTY_ROSTER, type Roster } from "./typed-roster.ts";

export const OCCASIONS = ["circle", "together", "party"] as const;
export const PENALTIES = ["out", "lives", "lives and forfeits", "forfeits", "none"] as const;

/** How a class plays. */
export interface GameForm extends Readonly<Record<Exclude<TypedField, keyof RoundForm>, string>> {
  readonly occasion: (typeof OCCASIONS)[number];
  readonly refereed: boolean;
  readonly penalty: (typeof PENALTIES)[number];
  readonly restart: boolean;
  readonly shuffle: boolean;
}

/** Who is chosen; and the class with no name, which is the typed list with all that a class has. */
export interface Form extends GameForm {
  readonly roster: Roster;
  readonly ruleSet: RuleSet;
  readonly draft?: Draft | undefined;
  readonly absent?: Attendance | undefined;
  /** The class that plays. Without one, the roster does. */
  readonly className: string;
  readonly learner: string;
  readonly partner: string;
  readonly isPair: boolean;
  /** A pair's settings are neither learner's. */
  readonly pair?: LearnersSettings | undefined;
  /** Up to format 3 the form held these. They are handed to their learner as the page opens. */
  readonly unclaimed?: RoundForm | undefined;
  /** It was stored before format 5, and the page has still to give each class and learner their own. */
  readonly isShared?: boolean | undefined;
}

export function gameFormIn(form: GameForm): GameForm {
  const { occasion, refereed, penalty, lives, forfeits, restart, target, shuffle, seconds, from } = form;
  return { occasion, refereed, penalty, lives, forfeits, restart, target, shuffle, seconds, from };
}

const parseSeconds = optional((text) => parseBetween(text, 1, MAX_SECONDS));

export const TYPED_FIELDS = {
  lives: { label: "Lives", parse: (text: string) => parseBetween(text, 1, MAX_LIVES) },
  forfeits: { label: "Your own forfeits", parse: optional(parseForfeits) },
  seconds: { label: "Seconds for a turn", parse: parseSeconds },
  from: { label: "First number", parse: optional(parseNumber) },
  target: { label: "Target", parse: optional(parseNumber) },
  practiceTo: { label: "Up to", parse: (text: string) => parseBetween(text, 1, MAX_TO) },
  practiceSeconds: { label: "Seconds for an answer", parse: parseSeconds },
};

export type TypedField = keyof typeof TYPED_FIELDS;

export const USUAL_FORM: Form = {
  ruleSet: presets.classic,
  occasion: "circle",
  className: "",
  roster: EMPTY_ROSTER,
  refereed: true,
  penalty: "out",
  lives: "3",
  forfeits: "",
  restart: false,
  target: "",
  shuffle: false,
  seconds: "",
  from: "1",
  learner: "Me",
  partner: "My partner",
  isPair: false,
};

export const USUAL_PRACTICE: LearnersSettings = {
  ruleSet: presets.classic,
  ...asTyped({ to: USUAL_TO, mixed: false }),
};

function valueIn<Field extends TypedField>(
  form: Record<Field, string>,
  field: Field,
): ReturnType<(typeof TYPED_FIELDS)[Field]["parse"]> {
  const { label, parse } = TYPED_FIELDS[field];
  return at(label, () => parse(form[field])) as ReturnType<(typeof TYPED_FIELDS)[Field]["parse"]>;
}

export function complaintAbout(field: TypedField, text: string): string | undefined {
  const value = orComplaint(() => TYPED_FIELDS[field].parse(text));
  return value instanceof InputError ? asSentence(value.message) : undefined;
}

export function gameSettings(form: GameForm, ruleSet: RuleSet, lineUp: LineUp, seed: number): Settings {
  const { penalty, restart, shuffle, refereed } = form;
  return {
    ...{ ruleSet, ...seated(lineUp), restart, shuffle, seed, refereed },
    penalty: penaltyOf({
      lives: penalty.includes("lives") ? valueIn(form, "lives") : undefined,
      forfeits: penalty.includes("forfeits") ? (valueIn(form, "forfeits") ?? HARMLESS_FORFEITS) : undefined,
      isFree: penalty === "none",
    }),
    target: valueIn(form, "target"),
    seconds: valueIn(form, "seconds"),
    from: valueIn(form, "from") ?? 1n,
  };
}

export function choicesIn(form: RoundForm): RoundChoices {
  return {
    to: valueIn(form, "practiceTo"),
    mixed: form.practiceMixed,
    seconds: valueIn(form, "practiceSeconds"),
  };
}

export function asTyped({ to, mixed, seconds }: RoundChoices): RoundForm {
  return { practiceTo: String(to), practiceMixed: mixed, practiceSeconds: String(seconds ?? "") };
}

export function learnersIn({ learner, partner, isPair }: Form): string[] {
  return isPair ? [learner, partner] : [learner];
}

function optional<T>(parse: (text: string) => T): (text: string) => T | undefined {
  return (text) => (text.trim() === "" ? undefined : parse(text));
}
