/** The stored format, version 5. Each shelf is `{ format, [its name]: … }`; the file is all of them in one. */

import * as v from "valibot";
import {
  between,
  formatJson,
  formatVersion,
  objectOf,
  parsedBy,
  parseJson,
  validate,
} from "../../base/stored.ts";
import { VERDICTS } from "../../game/game.ts";
import type { Learner } from "../../game/learner.ts";
import { toArray, toList } from "../../game/list.ts";
import { MAX_TO } from "../../game/practice.ts";
import { fromSavedGame, nameSchema, toSavedGame } from "../../game/saved-game.ts";
import { MAX_SECONDS } from "../../game/settings.ts";
import { TEST_NAMES } from "../../rules/number-tests.ts";
import { ruleSetSchema } from "../../rules/rule-file.ts";
import { TURN_EFFECTS } from "../../rules/rule-set.ts";
import type { Shelf } from "../../ui/shelf.tsx";
import { asTyped, OCCASIONS, PENALTIES, USUAL_FORM, USUAL_PRACTICE } from "./form.ts";
import type { Stored } from "./state.ts";

export type ShelfName = keyof Stored;

export const NOTHING_STORED: Stored = {
  form: USUAL_FORM,
  classes: [],
  ruleSets: [],
  drafts: [],
  learners: [],
  rounds: [],
  play: undefined,
};

export const FORMAT = 5;

/** More than a browser's storage holds, in any script. */
export const MAX_STORED_BYTES = 32 * 2 ** 20;

/** Versions 2 to 4 have the same shape, and mean something else by it. `versions-2-to-4.ts` finishes moving them. */
const format = v.lazy((input) => formatVersion(input === 2 || input === 3 || input === 4 ? input : FORMAT));
const [text, flag, count] = [v.string(), v.boolean(), between(0, Number.MAX_SAFE_INTEGER)];
const day = v.pipe(text, v.isoDate());
const names = v.array(nameSchema);
const game = parsedBy(fromSavedGame);
const listOf = <T>(item: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.array(item),
    v.transform((items) => toList(items)),
  );

export const attemptSchema = objectOf({
  number: count,
  verdict: v.picklist(VERDICTS),
  milliseconds: v.number(),
});
export const secondsSchema = v.optional(between(1, MAX_SECONDS));

/** The fields that the form has had since version 1. */
export const formEntries = {
  ...{ occasion: v.picklist(OCCASIONS), penalty: v.picklist(PENALTIES) },
  ...{ lives: text, forfeits: text, target: text, seconds: text, from: text },
  ...{ refereed: flag, restart: flag, shuffle: flag },
};

export const roundForm = { practiceTo: text, practiceMixed: flag, practiceSeconds: text };
const absent = v.optional(objectOf({ day, pupils: names, guests: v.optional(names) }));

const draftRule = objectOf({
  word: text,
  tests: v.array(objectOf({ name: v.picklist(TEST_NAMES), value: text })),
  repeat: v.optional(flag),
  only: v.optional(flag),
  turn: v.optional(v.picklist(TURN_EFFECTS)),
});

const draft = objectOf({ of: text, name: text, joiner: text, rules: v.array(draftRule) });
const settings = v.optional(objectOf({ ...roundForm, ruleSet: ruleSetSchema }));
const sitting = objectOf({ round: count, day, answers: v.array(v.tuple([count, v.picklist(VERDICTS)])) });

const practice = objectOf({
  settings: objectOf({ ruleSet: ruleSetSchema, seconds: secondsSchema, endsAtSlip: v.optional(flag) }),
  queue: listOf(count),
  attempts: listOf(attemptSchema),
  size: count,
  answeredRight: count,
});

const choices = v.optional(objectOf({ to: between(1, MAX_TO), mixed: flag, seconds: secondsSchema }));
const lesson = v.optional(objectOf({ className: text, day }));

const learner = v.pipe(
  objectOf({
    name: nameSchema,
    settings,
    choices,
    histories: v.array(objectOf({ ruleSet: ruleSetSchema, sittings: v.array(sitting) })),
  }),
  v.transform(({ choices: last, ...own }): Learner => {
    return last ? { ...own, settings: { ...USUAL_PRACTICE, ...asTyped(last) } } : own;
  }),
);

const form = v.pipe(
  objectOf({
    ...formEntries,
    ...v.partial(v.object(roundForm)).entries,
    ...{ ruleSet: ruleSetSchema, absent, unclaimed: v.optional(objectOf(roundForm)) },
    draft: v.optional(draft),
    pair: settings,
    isShared: v.optional(flag),
    roster: objectOf({ text, columns: v.optional(v.array(count)), overruled: v.array(text), isShort: flag }),
    ...{ className: text, learner: nameSchema, partner: nameSchema, isPair: flag },
  }),
  v.transform(({ practiceTo, practiceMixed = false, practiceSeconds = "", ...own }) =>
    practiceTo === undefined ? own : { ...own, unclaimed: { practiceTo, practiceMixed, practiceSeconds } },
  ),
);

const SCHEMAS: { [Name in ShelfName]: v.GenericSchema<unknown, Stored[Name]> } = {
  form,
  classes: v.array(
    objectOf({
      name: nameSchema,
      pupils: names,
      absent,
      ruleSet: v.optional(ruleSetSchema),
      draft: v.optional(draft),
      settings: v.optional(objectOf(formEntries)),
    }),
  ),
  ruleSets: v.array(ruleSetSchema),
  drafts: v.array(draft),
  learners: v.array(learner),
  rounds: v.array(
    objectOf({
      id: count,
      learners: v.pipe(names, v.nonEmpty()),
      practice,
      choices,
      isSet: v.optional(flag),
    }),
  ),
  play: v.optional(
    objectOf({
      game,
      lesson,
      isStopped: flag,
      earlier: v.optional(game),
      earlierLesson: lesson,
      paidAt: v.optional(count),
      catchUp: v.optional(objectOf({ before: game, steps: count })),
    }),
  ),
};

/** Games and linked lists aren't JSON as they stand. */
function asData({ rounds, play, ...plain }: Partial<Stored>): object {
  return {
    format: FORMAT,
    ...plain,
    rounds: rounds?.map(({ practice, ...round }) => ({
      ...round,
      practice: { ...practice, queue: toArray(practice.queue), attempts: toArray(practice.attempts) },
    })),
    play: play && {
      ...play,
      game: toSavedGame(play.game),
      earlier: play.earlier && toSavedGame(play.earlier),
      catchUp: play.catchUp && { ...play.catchUp, before: toSavedGame(play.catchUp.before) },
    },
  };
}

type Versioned = Stored & { readonly format: number };

/** The form carries the sign that a migration is still to be finished. */
function withAge({ format: version, ...stored }: Versioned): Stored {
  return version < FORMAT && stored.form ? { ...stored, form: { ...stored.form, isShared: true } } : stored;
}

function shelf<Name extends ShelfName>(
  name: Name,
  what: string,
  key = `fizzbuzz-${name}`,
): Shelf<Stored[Name]> {
  const schema = objectOf({ format, [name]: SCHEMAS[name] });
  return {
    key,
    what,
    empty: NOTHING_STORED[name],
    parse: (stored) => withAge(validate(schema, parseJson(stored)) as unknown as Versioned)[name],
    format: (value) => formatJson(asData({ [name]: value })),
  };
}

/** The form comes last, and has the key that held all of version 1: saving it ends a migration. */
export const SHELVES: { [Name in ShelfName]: Shelf<Stored[Name]> } = {
  classes: shelf("classes", "list of classes"),
  ruleSets: shelf("ruleSets", "list of rule sets"),
  drafts: shelf("drafts", "unfinished edit of the rules"),
  learners: shelf("learners", "record of learners"),
  rounds: shelf("rounds", "practice round"),
  play: shelf("play", "game"),
  form: shelf("form", "set-up", "fizzbuzz"),
};

export const LEARNER_KEY = "fizzbuzz-learner-";

/** In a browser each learner has a shelf, so an answer writes nobody else's record. Older versions had one for all. */
export function learnerShelf(name: string): Shelf<Learner | undefined> {
  return {
    key: LEARNER_KEY + name,
    what: `record of ${name}`,
    empty: undefined,
    parse: (stored) => validate(objectOf({ format, learner }), parseJson(stored)).learner,
    format: (value) => value && formatJson({ format: FORMAT, learner: value }),
  };
}

export const SHELF_NAMES = Object.keys(SHELVES) as ShelfName[];

export function formatEverything(stored: Stored): string {
  return `${formatJson(asData(Object.fromEntries(SHELF_NAMES.map((name) => [name, stored[name]]))))}\n`;
}

export function parseEverything(file: string): Stored {
  return withAge(validate(objectOf({ format, ...SCHEMAS }), parseJson(file)));
}
