/** Random lessons, against a plain model of what a teacher expects of each class. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, orComplaint } from "../../src/base/errors.ts";
import { stillIn } from "../../src/game/circle.ts";
import * as classes from "../../src/pages/game/actions/class-actions.ts";
import * as game from "../../src/pages/game/actions/game-actions.ts";
import { setPractice } from "../../src/pages/game/actions/learner-actions.ts";
import * as rules from "../../src/pages/game/actions/rule-actions.ts";
import { followLink, loadEverything } from "../../src/pages/game/actions/saved-actions.ts";
import { open } from "../../src/pages/game/actions/view-actions.ts";
import { draftOf } from "../../src/pages/game/draft.ts";
import { fragmentFor } from "../../src/pages/game/link.ts";
import { classCalled, lineUpOn, rulesOfClass } from "../../src/pages/game/owners.ts";
import { formatEverything, parseEverything } from "../../src/pages/game/storage.ts";
import { rosterOf } from "../../src/pages/game/typed-roster.ts";
import { presets } from "../../src/rules/presets.ts";
import { device } from "../support/device.ts";

const fresh = (pupils, { table, seconds }) => ({ pupils, absent: [], guests: [], table, seconds });
const toggled = (names, name) =>
  names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
const here = ({ pupils, guests, absent }) => [...pupils, ...guests].filter((name) => !absent.includes(name));
const withTable = (table) => draftOf(rules.withTimesTable(presets.classic, 0, table));
const inCircle = ({ state }) => stillIn(state.play.game.circle);

/** Each does one thing on the page and then, if the page took it, the same in the model. */
const STEPS = {
  paste(page, model, { seed }) {
    const pupils = ["Ann", "Bo", "Cy", "Di", "Ed"].map((name) => name + seed);
    page.run(classes.chooseClass, "");
    page.run(classes.typeNames, rosterOf(pupils));
    model.classes[""] = fresh(pupils, model.classes[""]);
    model.chosen = "";
  },
  untick(page, { classes: all, chosen }, { pick, day }) {
    const pupil = pick(all[chosen].pupils);
    if (!pupil) return;
    page.run(classes.toggleAbsent, chosen, pupil, day);
    all[chosen].absent = toggled(all[chosen].absent, pupil);
  },
  keep(page, model, { seed, day, choice }) {
    const typed = model.classes[""];
    const isFromResult = choice % 2 === 0 && model.playing?.group === typed && model.playing.day === day;
    page.run(isFromResult ? classes.keepPlayers : classes.keepClass, `Class ${seed}`, day);
    if (isFromResult) Object.assign(typed, { pupils: [...typed.pupils, ...typed.guests], guests: [] });
    model.chosen = `Class ${seed}`;
    Object.assign(model.classes, { [model.chosen]: typed, "": fresh([], typed) });
  },
  choose(page, model, { pick }) {
    model.chosen = pick(Object.keys(model.classes));
    page.run(classes.chooseClass, model.chosen);
  },
  pickTable(page, model, { seed }) {
    page.pickTable(0, 100 + seed);
    model.classes[model.chosen].table = 100 + seed;
  },
  editRules(page, model, { seed, choice }) {
    page.run(rules.openRules);
    page.run(rules.changeDraft, { ...withTable(100 + seed), name: `Set ${choice % 3}` });
    model.classes[model.chosen].table = 100 + seed;
  },
  saveRules(page) {
    page.run(open, "setup");
    page.run(rules.saveRules);
  },
  copySaved(page, model, { pick }) {
    const ruleSet = pick(page.state.ruleSets) ?? presets.classic;
    page.run(rules.chooseRules, ruleSet);
    model.classes[model.chosen].table = ruleSet.rules[0].when.multipleOf;
  },
  editSaved(page, _, { pick, seed }) {
    const ruleSet = pick(page.state.ruleSets);
    if (!ruleSet) return;
    page.run(rules.openRules, ruleSet);
    page.run(rules.changeDraft, { ...withTable(100 + seed), name: ruleSet.name });
  },
  deleteSaved: (page, _, { pick }) => page.run(rules.deleteRules, pick(page.state.ruleSets)?.name),
  link(page, model, { seed }) {
    page.run(
      followLink,
      fragmentFor({ ruleSet: { ...rules.withTimesTable(presets.classic, 0, 100 + seed), name: "Set 1" } }),
    );
    if (model.chosen === "") model.classes[""].table = 100 + seed;
  },
  setTimer(page, model, { seed }) {
    page.run(game.setGame, { seconds: String(seed + 1) });
    model.classes[model.chosen].seconds = String(seed + 1);
  },
  rename(page, { classes: all, chosen }, { pick, seed }) {
    if (chosen === "") return;
    const group = all[chosen];
    const old = pick(group.pupils);
    const renamed = (names) => names.map((name) => (name === old ? `Flo${seed}` : name));
    page.run(classes.editClass, chosen, chosen, rosterOf(renamed(group.pupils)));
    Object.assign(group, { pupils: renamed(group.pupils), absent: renamed(group.absent) });
  },
  start(page, model, { day, seed }) {
    const group = model.classes[model.chosen];
    if (group.pupils.length === 0) return;
    page.run(game.startGame, day, seed);
    model.playing = { group, day };
    expect(inCircle(page).map(({ name }) => name)).toEqual(here(group));
  },
  rematch(page, model, { day, seed }) {
    page.run(game.playAgain, day, seed);
    model.playing.day = day;
    const { ruleSet, seconds = "" } = page.state.play.game.settings;
    const { group } = model.playing;
    if (Object.values(model.classes).includes(group))
      expect([ruleSet.rules[0].when.multipleOf, String(seconds)]).toEqual([group.table, group.seconds]);
    if (Object.values(model.classes).includes(model.playing.group))
      expect(
        inCircle(page)
          .map(({ name }) => name)
          .sort(),
      ).toEqual(here(model.playing.group).sort());
  },
  join(page, { playing }, { seed, day, choice }) {
    if (playing?.day !== day) return;
    const { group } = playing;
    const name = (choice % 2 && page.state.play.game.away?.value.player.name) || `Guest${seed}`;
    page.run(game.join, name);
    if (name === `Guest${seed}`) group.guests.push(name);
    else group.absent = group.absent.filter((other) => other !== name);
  },
  leave(page, { playing }, { pick, day }) {
    if (playing?.day !== day) return;
    const { seat, name } = pick(inCircle(page));
    page.run(game.leave, seat);
    playing.group.absent.push(...(playing.group.absent.includes(name) ? [] : [name]));
  },
  practise: (page) => page.run(setPractice, { ruleSet: presets.sevens }),
  reload: (page) => Object.assign(page.state, parseEverything(formatEverything(page.state))),
  loadOwnFile: (page) => page.run(loadEverything, "all.json", () => formatEverything(page.state)),
};

test("no pupil is lost or doubled, and no class's rules or timer change unless that class is chosen", () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(99));
  let kept = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), (steps) => {
      const page = device();
      const model = { classes: { "": fresh([], { table: 3, seconds: "" }) }, chosen: "" };
      for (const [seed, [name, choice]] of steps.entries()) {
        const day = `2026-03-0${1 + (seed >> 4)}`;
        if (seed % 16 === 0)
          for (const group of Object.values(model.classes)) Object.assign(group, { absent: [], guests: [] });
        const given = { seed, day, choice, pick: (items) => items[choice % items.length] };
        if (orComplaint(() => STEPS[name](page, model, given)) instanceof InputError) continue;
        expect(page.state.classes.length).toBe(Object.keys(model.classes).length - 1);
        for (const [className, group] of Object.entries(model.classes)) {
          const real = classCalled(page.state, className);
          const { names, absent } = lineUpOn(real, day);
          expect([
            real.pupils,
            names.filter((each) => !absent.includes(each)),
            rulesOfClass(page.state, className).rules[0].when.multipleOf,
            real.settings.seconds,
          ]).toEqual([group.pupils, here(group), group.table, group.seconds]);
        }
      }
      kept += page.state.classes.length;
    }),
    { numRuns: 200 },
  );
  expect(kept).toBeGreaterThan(100);
});
