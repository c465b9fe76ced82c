/** All that the page remembers, and its stored format. */
import * as v from "valibot";
import { type Game, VERDICTS } from "../game/game.ts";
import { toArray } from "../game/list.ts";
import { attempt, MAX_TO, type Practice, startPractice } from "../game/practice.ts";
import { MAX_SEED } from "../game/random.ts";
import { fromSavedGame, toSavedGame } from "../game/saved-game.ts";
import { MAX_SECONDS } from "../game/settings.ts";
import type { Shelf } from "../parts/shelf.tsx";
import { presets } from "../rules/presets.ts";
import { ruleSetSchema } from "../rules/rule-file.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import {
  between,
  formatJson,
  formatVersion,
  objectOf,
  parsedBy,
  parseJson,
  validate,
} from "../rules/stored.ts";
import { type Form, formSchema, USUAL_FORM } from "./form.ts";

const SCREENS = ["setup", "game", "practice", "rules"] as const;

export interface State {
  readonly screen: (typeof SCREENS)[number];
  readonly form: Form;
  /** The rules for the next game or round. One that is under way keeps its own. */
  readonly ruleSet: RuleSet;
  readonly game?: Game | undefined;
  /** The host has stopped the game, to see the standings. */
  readonly stopped: boolean;
  readonly practice?: Practice | undefined;
}

/** What each screen is given. */
export interface Page {
  readonly state: State;
  /** Applies a change. If working it out finds bad input, says so and changes nothing. */
  update(change: Partial<State> | (() => Partial<State>)): boolean;
  /** Changes the rules, and offers the old ones back. */
  replaceRules(source: string, read: () => RuleSet): void;
  readonly paused: boolean;
  setPaused(paused: boolean): void;
}

const FIRST_STATE: State = {
  screen: "setup",
  form: USUAL_FORM,
  ruleSet: presets.classic,
  stopped: false,
};

const practiceSchema = objectOf({
  settings: objectOf({
    ruleSet: ruleSetSchema,
    to: between(1, MAX_TO),
    mixed: v.boolean(),
    seed: between(0, MAX_SEED),
    seconds: v.optional(between(1, MAX_SECONDS)),
  }),
  attempts: v.array(
    objectOf({ number: v.number(), verdict: v.picklist(VERDICTS), milliseconds: v.number() }),
  ),
});

function replayPractice(data: unknown): Practice {
  const { settings, attempts } = validate(practiceSchema, data);
  return attempts.reduce(
    (round, { verdict, milliseconds }) => attempt(round, verdict, milliseconds),
    startPractice(settings),
  );
}

const stateSchema = objectOf({
  format: formatVersion(1),
  screen: v.picklist(SCREENS),
  form: formSchema,
  ruleSet: ruleSetSchema,
  game: v.optional(parsedBy(fromSavedGame)),
  stopped: v.boolean(),
  practice: v.optional(parsedBy(replayPractice)),
});

function parseState(text: string): State {
  return validate(stateSchema, parseJson(text));
}

function formatState({ screen, form, ruleSet, game, stopped, practice }: State): string {
  return formatJson({
    ...{ format: 1, screen, form, ruleSet, stopped },
    game: game && toSavedGame(game),
    practice: practice && { settings: practice.settings, attempts: toArray(practice.attempts).reverse() },
  });
}

export const SHELF: Shelf<State> = {
  key: "fizzbuzz",
  what: "game",
  empty: FIRST_STATE,
  parse: parseState,
  format: formatState,
};
