/** Whatever is done on the game's page, in whatever order, nothing is lost without an undo, or misfiled. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, orComplaint } from "../../src/base/errors.ts";
import { formatJson } from "../../src/base/stored.ts";
import * as classes from "../../src/pages/game/actions/class-actions.ts";
import * as game from "../../src/pages/game/actions/game-actions.ts";
import * as learners from "../../src/pages/game/actions/learner-actions.ts";
import * as practice from "../../src/pages/game/actions/practice-actions.ts";
import * as rules from "../../src/pages/game/actions/rule-actions.ts";
import * as saved from "../../src/pages/game/actions/saved-actions.ts";
import * as view from "../../src/pages/game/actions/view-actions.ts";
import { gameFormIn, USUAL_FORM } from "../../src/pages/game/form.ts";
import { fragmentFor } from "../../src/pages/game/link.ts";
import { ownedByClass } from "../../src/pages/game/owners.ts";
import { withPresets } from "../../src/pages/game/saved-names.ts";
import { SCREENS } from "../../src/pages/game/state.ts";
import { formatEverything, parseEverything } from "../../src/pages/game/storage.ts";
import { playersIn, rosterOf } from "../../src/pages/game/typed-roster.ts";
import { presets } from "../../src/rules/presets.ts";
import { device, frozen } from "../support/device.ts";

const PEOPLE = ["Ann", "Ben", "Cy", "Di"];
const LISTS = [PEOPLE, ["Ed", "Flo", "Gus"], ["Hal", "Ivy", "Jo"]];

/** Each gives an action and its details, from the state and the step's `pick`, `day` and `seed`. */
const STEPS = {
  paste: (_, { pick }) => [classes.typeNames, rosterOf(pick(LISTS))],
  keepClass: (_, { day, seed }) => [classes.keepClass, `Class ${seed}`, day],
  keepPlayers: (_, { day, seed }) => [classes.keepPlayers, `Class ${seed}`, day],
  chooseClass: (state, { pick }) => [classes.chooseClass, pick(state.classes)?.name ?? ""],
  toggleAbsent: ({ form }, { pick, day }) => [classes.toggleAbsent, form.className, pick(PEOPLE), day],
  deleteClass: (state, { pick }) => [classes.deleteClass, pick(state.classes)?.name],
  startGame: (_, { day, seed }) => [game.startGame, day, seed],
  rematch: (_, { day, seed }) => [game.playAgain, day, seed],
  join: (_, { pick }) => [game.join, pick(PEOPLE)],
  undoTurn: () => [game.takeBack],
  timesTable: (_, { pick }) => [
    learners.setPractice,
    { ruleSet: rules.withTimesTable(presets.classic, 0, pick([2, 3, 4])) },
  ],
  chooseRules: (state, { pick }) => [rules.chooseRules, pick(withPresets(state.ruleSets))],
  deleteRules: (state, { pick }) => [rules.deleteRules, pick(state.ruleSets)?.name],
  addLearner: (_, { pick }) => [learners.addLearner, pick(PEOPLE)],
  chooseLearner: (state, { pick }) => [view.setForm, { learner: pick(state.learners)?.name ?? "Me" }],
  deleteLearner: (_, { pick }) => [learners.deleteLearner, pick(PEOPLE)],
  pair: (_, { pick }) => [view.setForm, { isPair: pick([true, false, false]) }],
  startRound: (_, { seed }) => [practice.startRound, seed],
  repeatRound: (state, { seed }) =>
    view.openRound(state) ? [practice.repeatRound, view.openRound(state), seed] : [view.goOn],
  link: ({ form }, { pick }) => [
    saved.followLink,
    fragmentFor({ ruleSet: form.ruleSet, round: { to: pick([9, 60]), mixed: false } }),
  ],
  sayWho: (state, { pick, seed }) =>
    state.view.link ? [saved.practiseFromLink, state.view.link, pick(PEOPLE), seed] : [view.goOn],
  open: (_, { pick }) => [view.open, pick(SCREENS)],
  load: (_, { pick }) => [saved.loadEverything, "all.json", () => frozen(`page-${pick([2, 3, 4, 5])}.json`)],
  rulesLink: () => [saved.followLink, frozen("link-1.txt")],
  changeRound: (state) =>
    view.openRound(state) ? [practice.changeRound, view.openRound(state)] : [view.goOn],
  partner: (_, { pick }) => [view.setForm, { partner: pick(PEOPLE) }],
  forfeits: (_, { seed }) => [game.setGame, { forfeits: `Hop ${seed}`, seconds: "60" }],
  saveRules: () => [rules.saveRules],
};

const pupilsIn = ({ classes: kept, form }) => [
  ...kept.flatMap(({ pupils }) => pupils),
  ...(form.roster.text ? playersIn(form.roster) : []),
];
const answersBy = (state, name) =>
  state.learners
    .filter((learner) => learner.name === name)
    .flatMap(({ histories }) =>
      histories.flatMap(({ sittings }) => sittings.flatMap(({ answers }) => answers)),
    ).length;
const halfDone = ({ rounds }) =>
  rounds.filter((round) => practice.isHalfDone(round.practice)).map(({ id }) => id);

const missing = (before, after) => before.filter((item) => !after.includes(item));
const losses = (before, after) => [
  ...missing(pupilsIn(before), pupilsIn(after)),
  ...missing(...[before, after].map(({ ruleSets }) => ruleSets.map((ruleSet) => formatJson(ruleSet)))),
  ...missing(halfDone(before), halfDone(after)),
  ...before.learners.filter(({ name }) => answersBy(after, name) < answersBy(before, name)),
];

/** What each owner has set. Somebody who has set nothing has nothing to lose. */
function belongings(state) {
  const ofClasses = ["", ...state.classes.map(({ name }) => name)].map((name) => {
    const { ruleSet, settings } = ownedByClass(state, name);
    return [`class ${name}`, formatJson([ruleSet, settings])];
  });
  const usual = formatJson([USUAL_FORM.ruleSet, gameFormIn(USUAL_FORM)]);
  const ofLearners = state.learners.flatMap(({ name, settings }) =>
    settings ? [[`learner ${name}`, formatJson(settings)]] : [],
  );
  return new Map([...ofClasses.filter(([owner, own]) => owner !== "class " || own !== usual), ...ofLearners]);
}

/** The one owner whose things a step is meant to change. */
function ownerFor(step, state) {
  if (step === "timesTable") return state.form.isPair ? undefined : `learner ${state.form.learner}`;
  const { name } = ownedByClass(state);
  return /^(chooseRules|forfeits)$/.test(step) || (step === "rulesLink" && name === "")
    ? `class ${name}`
    : undefined;
}

test("no sequence of actions loses a pupil, a rule set or an attempt without an undo, misfiles one, or changes what is another's", () => {
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(STEPS)),
    fc.nat(99),
    fc.constantFrom("right", "wrong"),
  );
  let answered = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 40, maxLength: 60 }), (steps) => {
      const page = device();
      // Who would be holding the device, going by what they chose.
      const startedBy = new Map();
      for (const [seed, [name, choice, verdict]] of steps.entries()) {
        const before = page.state;
        const given = {
          pick: (items) => items[choice % items.length],
          day: `2026-03-0${1 + (seed >> 4)}`,
          seed,
        };
        const [action, ...details] = STEPS[name](before, given);
        const news = orComplaint(() => page.run(action, ...details));
        if (news instanceof InputError) continue;
        // Keeping a class has an undo, but is not meant to lose anyone.
        if (!news || name.startsWith("keep")) expect(losses(before, page.state)).toEqual([]);

        const [was, is] = [belongings(before), belongings(page.state)];
        const changed = [...was.keys()].filter((owner) => is.has(owner) && is.get(owner) !== was.get(owner));
        expect(changed.filter((owner) => owner !== ownerFor(name, before))).toEqual([]);
        // The owner is named, and news can be undone.
        for (const [, owner] of changed.map((each) => /^\w+ (?:Me$)?(.*)/.exec(each)))
          expect(news ?? "").toContain(owner);

        const round = page.state.view.screen === "round" ? view.openRound(page.state) : undefined;
        if (!round?.practice.queue) continue;
        if (action === practice.startRound)
          startedBy.set(
            round.id,
            before.form.isPair ? [before.form.learner, before.form.partner] : [before.form.learner],
          );
        if (action === saved.practiseFromLink) startedBy.set(round.id, [details[1]]);
        if (action === practice.repeatRound) startedBy.set(round.id, details[0].learners);
        const asked = page.state;
        page.run(view.goOn);
        page.run(practice.answerInRound, { verdict, milliseconds: 900, day: given.day });
        const gains = page.state.learners.flatMap(({ name: who }) =>
          Array(answersBy(page.state, who) - answersBy(asked, who)).fill(who),
        );
        expect(gains).toHaveLength(1);
        expect(startedBy.get(round.id)).toContain(gains[0]);
        answered++;
      }
      const file = formatEverything(page.state);
      expect(JSON.parse(formatEverything(parseEverything(file)))).toEqual(JSON.parse(file));
    }),
    { numRuns: 120 },
  );
  expect(answered).toBeGreaterThan(500);
});
