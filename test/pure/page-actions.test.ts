import { describe, expect, test } from "vitest";
import { everyone, speaker } from "../../src/game/game.ts";
import { bestTogether, daysInARow, progressOf } from "../../src/game/progress.ts";
import * as classes from "../../src/pages/game/actions/class-actions.ts";
import * as game from "../../src/pages/game/actions/game-actions.ts";
import * as learners from "../../src/pages/game/actions/learner-actions.ts";
import * as practice from "../../src/pages/game/actions/practice-actions.ts";
import * as rules from "../../src/pages/game/actions/rule-actions.ts";
import * as saved from "../../src/pages/game/actions/saved-actions.ts";
import { goOn, open, openRound, setForm } from "../../src/pages/game/actions/view-actions.ts";
import { draftOf } from "../../src/pages/game/draft.ts";
import { gameFormIn } from "../../src/pages/game/form.ts";
import { fragmentFor } from "../../src/pages/game/link.ts";
import { overviewAsCsv, overviewOf } from "../../src/pages/game/overview.ts";
import { attendanceOn, rulesOfClass, settingsOf } from "../../src/pages/game/owners.ts";
import { formatEverything, parseEverything } from "../../src/pages/game/storage.ts";
import { rosterOf } from "../../src/pages/game/typed-roster.ts";
import { fromVersion1 } from "../../src/pages/game/version-1.ts";
import { fromEarlierVersions } from "../../src/pages/game/versions-2-to-4.ts";
import { presets } from "../../src/rules/presets.ts";
import { divisorsOf } from "../../src/rules/rule-set.ts";
import { device, frozen } from "../support/device.ts";

const [MONDAY, TUESDAY, WEDNESDAY] = ["2026-03-02", "2026-03-03", "2026-03-04"];
const namesOf = (items) => items.map(({ name }) => name);

function keepClass(page, name, pupils) {
  page.run(setForm, { roster: rosterOf(pupils) });
  page.run(classes.keepClass, name, MONDAY);
}

function seatsOn(page, day) {
  page.run(game.startGame, day, 1);
  return namesOf(everyone(page.state.play.game)).sort();
}

function say(page, day, ...verdicts) {
  for (const verdict of verdicts) {
    page.run(goOn);
    page.run(practice.answerInRound, { verdict, milliseconds: 900, day });
  }
}

test("two classes are both kept, and whoever is absent is back the next day", () => {
  const page = device();
  keepClass(page, "4B", ["Ann", "Bo", "Cy"]);
  page.run(classes.toggleAbsent, "4B", "Bo", MONDAY);
  keepClass(page, "5A", ["Di", "Ed"]);
  expect(seatsOn(page, MONDAY)).toEqual(["Di", "Ed"]);
  page.run(classes.chooseClass, "4B");
  expect(seatsOn(page, MONDAY)).toEqual(["Ann", "Cy"]);
  const roster = rosterOf(["Ann", "Bo", "Cy", "Flo"]);
  expect(() => page.run(classes.editClass, "4B", "5a", roster)).toThrow("is taken");
  page.run(classes.editClass, "4B", "4C", roster);
  expect(seatsOn(page, TUESDAY)).toEqual(["Ann", "Bo", "Cy", "Flo"]);
});

test("a child gets from shaky to sure over three days, on a device that she shares", () => {
  const page = device();
  const sittings = (name, ruleSet = presets.classic) => practice.sittingsFor(page.state, name, ruleSet);
  page.run(learners.addLearner, "Bo");
  page.run(learners.addLearner, "Ann");
  page.run(learners.setPractice, { practiceTo: "5" });
  page.run(practice.startRound, 1);
  say(page, MONDAY, "right", "right", "wrong", "right", "right", "right");
  const grips = [progressOf(sittings("Ann")).grips.get(3)];
  page.run(learners.setPractice, { practiceTo: "1" });
  for (const [seed, day] of [TUESDAY, WEDNESDAY].entries()) {
    page.run(practice.startRound, seed + 2);
    say(page, day, "right", "right");
    grips.push(progressOf(sittings("Ann")).grips.get(3));
  }
  expect(grips).toEqual(["shaky", "nearly", "sure"]);
  expect(progressOf(sittings("Ann"))).toMatchObject({ bestStreak: 7, learnt: [3] });
  expect(daysInARow(sittings("Ann"), WEDNESDAY)).toBe(3);
  expect([sittings("Bo"), sittings("Ann", presets.sevens)]).toEqual([[], []]);
});

test("a pair takes turns for the longest streak, and a slip is its maker's", () => {
  const page = device();
  page.run(setForm, { isPair: true });
  for (const name of ["Ann", "Bo"]) page.run(learners.addLearner, name);
  page.run(practice.startRound, 1);
  say(page, MONDAY, "right", "right", "right", "wrong");
  page.run(practice.repeatRound, openRound(page.state), 2);
  expect(practice.whoseTurn(openRound(page.state))).toBe("Bo");
  say(page, MONDAY, "right", "wrong");
  const [ann, bo] = ["Ann", "Bo"].map((name) => practice.sittingsFor(page.state, name, presets.classic));
  expect([progressOf(ann).hard, progressOf(bo).hard, bestTogether(ann, bo)]).toEqual([[2], [4], 3]);
  page.run(learners.addLearner, "Cy");
  expect(page.state.form).toMatchObject({ learner: "Cy", partner: "Bo", isPair: false });
});

test("one file takes everything to another device, twice over changes nothing, and each thing can be deleted", () => {
  const [old, page] = [device(), device()];
  keepClass(old, "4B", ["Ann", "Bo", "Cy"]);
  old.pickTable(0, 4);
  old.run(rules.saveRules);
  old.run(game.startGame, MONDAY, 1);
  old.run(goOn);
  old.run(game.mark, "right");
  old.run(practice.startRound, 1);
  say(old, MONDAY, "wrong");

  keepClass(page, "4B", ["Di", "Ed"]);
  expect(() => page.run(saved.loadEverything, "a.png", () => "PNG")).toThrow(
    "wasn't made with “Save everything”",
  );
  expect(() => page.run(saved.loadEverything, "a.json", () => '{"format":9}')).toThrow("newer version");
  const load = () => page.run(saved.loadEverything, "all.json", () => formatEverything(old.state));
  expect(load()).toContain("Loaded 1 class, 1 rule set and 1 learner");
  const once = formatEverything(page.state);
  load();
  expect(formatEverything(page.state)).toBe(once);
  const { state } = page;
  expect(namesOf([...state.classes, ...state.ruleSets, ...state.learners, speaker(state.play.game)])).toEqual(
    [...["4B", "4B (2)", "Fizz 4, Buzz 5", "Me", "Bo"]],
  );
  expect(state.form.className).toBe("4B");

  const deletions = [
    [classes.deleteClass, "4B"],
    [classes.deleteClass, "4B (2)"],
    [rules.deleteRules, "Fizz 4, Buzz 5"],
    [practice.deleteRound, 1],
    [learners.deleteLearner, "Me"],
    [saved.deleteGame],
  ];
  for (const deletion of deletions) expect(page.run(...deletion)).toContain("has been deleted");
  expect(page.state).toMatchObject({ classes: [], ruleSets: [], learners: [], rounds: [], play: undefined });
});

test("a preset, a file and the frozen link replace none of one's own rules", () => {
  const page = device();
  page.run(rules.changeDraft, { ...draftOf(presets.classic), name: "every key" });
  page.run(rules.chooseRules, presets.sevens);
  const [mine] = page.state.ruleSets;
  expect(page.run(saved.followLink, frozen("link-1.txt"), 1)).toContain("The link has set the rules");
  expect(page.run(rules.loadRules, "rules.json", () => frozen("rules-1.json"))).toContain(
    "The file rules.json",
  );
  expect(JSON.parse(formatEverything(page.state)).ruleSets).toEqual([
    mine,
    { ...JSON.parse(frozen("rules-1.json")), name: "every key (2)" },
  ]);
});

test("the frozen link to a round opens it", () => {
  const page = device();
  page.run(saved.followLink, frozen("link-1-round.txt"));
  page.run(saved.practiseFromLink, page.state.view.link, "Ann", 1);
  expect(openRound(page.state).practice).toMatchObject({
    size: 20,
    settings: { seconds: 9, ruleSet: { name: "Odds and squares" } },
  });
});

test.each([
  [saved.followLink, ["#rules=%7B%22rul%E0", 1], "The link can't be used: it may have been cut short."],
  [rules.loadRules, ["a", () => '{"format":9}'], "newer version"],
  [rules.loadRules, ["a", () => "PNG"], "it isn't a rule file"],
  [
    rules.loadRules,
    ["a", () => '{"rules":[{"word":"A","when":{"multipleOf":0}}]}'],
    "its rule 1 needs a whole number from 1 up",
  ],
])("a bad link or file gets a message in the screen's words (%#)", (action, details, message) => {
  const attempt = () => device().run(action, ...details);
  expect(attempt).toThrow(message);
  expect(attempt).not.toThrow(/CSV|multipleOf|JSON|e\+/);
});

test("the frozen sample of version 1 migrates whole", () => {
  const old = JSON.parse(frozen("page-1.json"));
  const ruleSet = JSON.parse(frozen("rules-1.json"));
  const page = device(fromVersion1(JSON.stringify({ ...old, ruleSet }), MONDAY));
  page.run(fromEarlierVersions, MONDAY);
  const all = JSON.parse(formatEverything(page.state));
  const { names, practiceTo, practiceMixed, practiceSeconds, ...fields } = old.form;
  expect(all).toMatchObject({
    learners: [{ settings: { practiceTo, practiceMixed, practiceSeconds, ruleSet } }],
    form: { ...fields, ruleSet, roster: { text: names } },
    ruleSets: [ruleSet],
    play: { game: old.game, isStopped: false },
    rounds: [{ practice: { attempts: old.practice.attempts.toReversed(), size: 20 } }],
  });
  expect(all.learners[0].histories[0].sittings[0].answers.join(" ")).toBe("3,right 22,wrong");
});

test.each([2, 3])("the frozen sample of version %i opens whole", (version) => {
  const text = frozen(`page-${version}.json`);
  const {
    form: { practiceTo, practiceMixed, practiceSeconds, roster, ...form },
    learners: old,
    ...rest
  } = JSON.parse(text);
  const [loaded, opened] = [device(), device(parseEverything(text))];
  loaded.run(saved.loadEverything, "all.json", () => text);
  opened.run(fromEarlierVersions, MONDAY);
  for (const { state } of [loaded, opened]) {
    expect(JSON.parse(formatEverything(state))).toMatchObject({
      ...{ ...rest, format: 5, form: { ...form, roster: { text: roster.text } } },
      learners: expect.arrayContaining(
        old.map(({ name, histories }) => expect.objectContaining({ name, histories })),
      ),
    });
    // Version 2's sample has one row unticked, which is now an absence.
    expect([state.form.roster, state.form.absent?.pupils]).toEqual([
      { ...roster, overruled: [] },
      version === 2 ? ["Ed Ray"] : undefined,
    ]);
    expect(settingsOf(state)).toEqual({
      practiceTo,
      practiceMixed,
      practiceSeconds,
      ruleSet: state.form.ruleSet,
    });
  }
});

test("the frozen sample of version 4 opens whole, and each class gets the settings that all had", () => {
  const old = JSON.parse(frozen("page-4.json"));
  const [loaded, opened] = [device(), device(parseEverything(frozen("page-4.json")))];
  loaded.run(saved.loadEverything, "all.json", () => frozen("page-4.json"));
  opened.run(fromEarlierVersions, MONDAY);
  const withSettings = old.classes.map((group) => ({ ...group, settings: gameFormIn(old.form) }));
  for (const { state } of [loaded, opened])
    expect(JSON.parse(formatEverything(state))).toEqual({ ...old, format: 5, classes: withSettings });
});

test("a class of version 4 keeps the rules that it played, where its own copy was out of date", () => {
  const old = JSON.parse(frozen("page-4.json"));
  old.ruleSets[0].rules[0].when.multipleOf = 9;
  const page = device(parseEverything(JSON.stringify(old)));
  page.run(fromEarlierVersions, MONDAY);
  page.run(rules.deleteRules, old.ruleSets[0].name);
  expect(divisorsOf(rulesOfClass(page.state, "4A")).join()).toBe("9,5");
});

test("the frozen sample of version 5 opens whole", () => {
  const page = device();
  page.run(saved.loadEverything, "all.json", () => frozen("page-5.json"));
  expect(JSON.parse(formatEverything(page.state))).toEqual(JSON.parse(frozen("page-5.json")));
});

describe("a class", () => {
  const ABC = ["Ann", "Bo", "Cy", "Di"];
  const playing = (page) => namesOf(everyone(page.state.play.game));
  const tables = (ruleSet) => divisorsOf(ruleSet).join();
  function withoutBo() {
    const page = device();
    page.run(classes.typeNames, rosterOf(["Total", ...ABC]));
    page.run(classes.toggleAbsent, "", "Bo", MONDAY);
    return page;
  }

  test("keeps whoever is unticked, as absent today, and a rematch has them back the next day", () => {
    const page = withoutBo();
    expect(page.run(classes.keepClass, "4B", MONDAY)).toContain("4 pupils, 1 of them absent today");
    page.run(game.startGame, MONDAY, 1);
    page.run(game.join, "Guest");
    page.run(game.leave, 3);
    page.run(game.playAgain, MONDAY, 2);
    expect(playing(page)).toEqual(["Cy", "Guest", "Ann"]);
    page.run(game.playAgain, MONDAY, 3);
    expect(playing(page)).toEqual(["Guest", "Ann", "Cy"]);
    page.run(game.playAgain, TUESDAY, 4);
    expect(playing(page)).toEqual(ABC);
  });

  test("can be kept from the result, with those who were unticked", () => {
    const page = withoutBo();
    page.run(classes.toggleAbsent, "", "Cy", MONDAY);
    page.run(game.startGame, MONDAY, 1);
    page.run(game.join, "Bo");
    page.run(classes.keepPlayers, "4B", MONDAY);
    expect(page.state.classes).toMatchObject([{ pupils: ABC, absent: { pupils: ["Cy"] } }]);
    page.run(game.playAgain, TUESDAY, 2);
    expect(playing(page)).toEqual(["Bo", "Cy", "Di", "Ann"]);
  });

  test("gives an absent pupil their own seat back, whichever class the form has moved on to", () => {
    const page = withoutBo();
    page.run(classes.keepClass, "5C", MONDAY);
    page.run(game.startGame, MONDAY, 1);
    keepClass(page, "4B", ["Bo", "Ed", "Flo"]);
    page.run(classes.toggleAbsent, "4B", "Bo", MONDAY);
    page.run(classes.editClass, "5C", "5D", rosterOf(ABC));
    const absent = () => page.state.classes.map((group) => attendanceOn(group, MONDAY).pupils);
    page.run(game.join, "Bo");
    expect([playing(page), absent()]).toEqual([ABC, [[], ["Bo"]]]);
    page.run(game.takeBack);
    expect([playing(page), absent()]).toEqual([
      ["Ann", "Cy", "Di"],
      [["Bo"], ["Bo"]],
    ]);
  });

  test("has its own times tables, and a picker never changes a saved set", () => {
    const page = device();
    page.run(rules.changeDraft, { ...draftOf(presets.classic), name: "Week 3" });
    page.run(rules.saveRules);
    keepClass(page, "4B", ABC);
    keepClass(page, "5C", ABC);
    page.pickTable(0, 6);
    page.pickTable(1, 8);
    page.run(game.startGame, MONDAY, 1);
    expect(page.state.ruleSets.map((ruleSet) => `${ruleSet.name}: ${tables(ruleSet)}`)).toEqual([
      "Week 3: 3,5",
    ]);
    const chosen = ["4B", "5C"].map((name) => {
      page.run(classes.chooseClass, name);
      return tables(rulesOfClass(page.state));
    });
    expect(chosen).toEqual(["3,5", "6,8"]);
  });

  test("doesn't follow an edit to the set that it copied, a link, or the practice of a learner", () => {
    const page = device();
    page.run(rules.changeDraft, { ...draftOf(presets.classic), name: "Week 3" });
    page.run(rules.saveRules);
    keepClass(page, "4B", ABC);
    keepClass(page, "5C", ABC);
    page.pickTable(0, 6);
    page.run(rules.openRules, page.state.ruleSets[0]);
    page.run(rules.changeDraft, { ...draftOf(presets.raindrops), name: "Week 3" });
    expect(tables(page.state.ruleSets[0])).toBe("3,5,7");
    page.run(saved.followLink, frozen("link-1.txt"));
    page.run(learners.setPractice, { ruleSet: presets.sevens });
    page.run(rules.deleteRules, "Week 3");
    expect(["4B", "5C"].map((name) => tables(rulesOfClass(page.state, name)))).toEqual(["3,5", "6,5"]);
  });

  test("seats a pupil who is ticked late, and asks about a latecomer who has a seat", () => {
    const page = withoutBo();
    page.run(game.startGame, MONDAY, 1);
    page.run(game.mark, "right");
    page.run(classes.toggleAbsent, "", "Bo", MONDAY);
    expect(playing(page)).toEqual(ABC);
    const doubts = ["bo", "Ed"].map((name) => game.doubtAboutLatecomer(page.state.play.game, name));
    expect(doubts).toEqual([expect.stringContaining("Bo is in this game already"), undefined]);
  });

  test("in a file with other tables, or another set of the same name, is kept beside this one", () => {
    const [here, there] = [4, 7].map((table) => {
      const page = device();
      page.run(rules.changeDraft, {
        ...draftOf(rules.withTimesTable(presets.classic, 0, table)),
        name: "Week 3",
      });
      keepClass(page, "4B", ABC);
      return page;
    });
    expect(here.run(saved.loadEverything, "a.json", () => formatEverything(there.state))).toContain(
      "is now 4B (2)",
    );
    expect(["4B", "4B (2)"].map((name) => tables(rulesOfClass(here.state, name)))).toEqual(["4,5", "7,5"]);
  });

  test("keeps a renamed pupil absent, and can take in a guest", () => {
    const page = withoutBo();
    page.run(classes.keepClass, "4B", MONDAY);
    page.run(game.startGame, MONDAY, 1);
    page.run(game.join, "Guest");
    page.run(classes.editClass, "4B", "4B", rosterOf(["New", "Ann", "Bo Elm", "Cy", "Di"]));
    page.run(classes.addPupil, "4B", "Guest");
    expect(seatsOn(page, MONDAY)).toEqual(["Ann", "Cy", "Di", "Guest", "New"]);
    expect(seatsOn(page, TUESDAY)).toEqual(["Ann", "Bo Elm", "Cy", "Di", "Guest", "New"]);
  });

  test("can be told where the slip was after someone has joined", () => {
    const page = withoutBo();
    page.run(game.startGame, MONDAY, 1);
    for (const verdict of ["right", "right"]) page.run(game.mark, verdict);
    page.run(game.join, "Bo");
    page.run(game.markSlipAt, "2");
    expect(everyone(page.state.play.game).map(({ name, slips }) => name + slips)).toEqual([
      "Ann0",
      "Bo0",
      "Cy1",
      "Di0",
    ]);
  });

  test.each([
    ["Ann\nBo\nCy", "Di\nEd", true],
    ["Ann, Bo, Cy", "", true],
    ["Ann\nBo\nCy", "AnnBo\nCy", false],
    ["Ann\nBo\nCy", "Ann\nB\nCy\nDi", false],
  ])("typing over %j with %j offers an undo: %s", (before, after, hasUndo) => {
    const page = device();
    page.run(classes.typeNames, { ...rosterOf([]), text: before });
    expect(page.run(classes.typeNames, { ...rosterOf([]), text: after }) !== undefined).toBe(hasUndo);
  });
});

describe("a round", () => {
  const link = (round) => fragmentFor({ ruleSet: presets.classic, round });

  test("from a link asks who is practising, and leaves their own settings and round alone", () => {
    const page = device();
    page.run(saved.followLink, link({ to: 12, mixed: false, seconds: 9 }));
    expect(page.state.view.screen).toBe("invitation");
    page.run(learners.addLearner, "Ben");
    page.run(learners.setPractice, { practiceTo: "40" });
    page.run(practice.startRound, 1);
    say(page, MONDAY, "wrong");
    for (const seed of [2, 3]) {
      page.run(saved.practiseFromLink, link({ to: 12, mixed: false, seconds: 9 }), "ben", seed);
      say(page, MONDAY, "right");
    }
    expect(page.state.rounds.map(({ id, practice: { size } }) => [id, size])).toEqual([
      [1, 40],
      [2, 12],
    ]);
    expect(settingsOf(page.state, "Ben")).toMatchObject({ practiceTo: "40", practiceSeconds: "" });
  });

  test("is repeated with its own range and clock, and each learner gets their own back", () => {
    const page = device();
    page.run(learners.addLearner, "Ann");
    page.run(learners.setPractice, { practiceTo: "2" });
    page.run(practice.startRound, 1);
    say(page, MONDAY, "right", "right");
    const annsRound = openRound(page.state);
    page.run(open, "practice");
    page.run(learners.addLearner, "Ben");
    page.run(learners.setPractice, { practiceTo: "50", practiceSeconds: "5" });
    page.run(open, "rules");
    page.run(open, "round");
    expect(page.state.view.screen).toBe("practice");
    page.run(practice.repeatRound, annsRound, 2);
    expect(openRound(page.state)).toMatchObject({
      learners: ["Ann"],
      practice: { size: 2, settings: { seconds: undefined } },
    });
    page.run(learners.addLearner, "Cy");
    expect(["Ann", "Ben", "Cy"].map((name) => settingsOf(page.state, name))).toMatchObject([
      { practiceTo: "2", practiceSeconds: "" },
      { practiceTo: "50", practiceSeconds: "5" },
      { practiceTo: "30", practiceSeconds: "" },
    ]);
  });

  test("stays in the teacher's table when its rules are deleted, and a name stays text in the CSV", () => {
    const page = device();
    for (const name of ["Zoë", "=1+1"]) page.run(learners.addLearner, name);
    page.run(learners.setPractice, { ruleSet: rules.withTimesTable(presets.classic, 0, 4) });
    page.run(practice.startRound, 1);
    say(page, MONDAY, "wrong", "right", "wrong");
    say(page, TUESDAY, "right", "right", "right");
    expect(page.run(rules.deleteRules, "Fizz 4, Buzz 5")).toContain("and their records");
    expect(overviewAsCsv(overviewOf(page.state)).split("\r\n")).toEqual([
      "\ufefflearner,rules,last practised,right,answered,percent,hard numbers",
      `"'=1+1","Fizz 4, Buzz 5",${TUESDAY},3,3,100,"3, 1"`,
      "Zoë,,,,,,",
      "",
    ]);
  });
});

test("either file opens at either button", () => {
  const page = device();
  expect(page.run(saved.loadFile, "a", () => frozen("rules-1.json"), saved.loadEverything)).toContain(
    "has set the rules",
  );
  expect(page.run(saved.loadFile, "b", () => frozen("page-2.json"), rules.loadRules)).toContain("Loaded");
});

test("a file brings a learner's settings and a second typed list, and takes away nothing that was typed here", () => {
  const [here, there] = [device(), device()];
  for (const page of [here, there]) page.run(learners.addLearner, "Ben");
  there.run(learners.setPractice, { practiceTo: "60" });
  there.run(classes.typeNames, rosterOf(["Ed", "Flo"]));
  here.run(game.setGame, { forfeits: "Hop", seconds: "4" });
  here.run(saved.loadEverything, "a.json", () => formatEverything(there.state));
  expect(here.state).toMatchObject({
    form: { forfeits: "Hop", seconds: "4" },
    classes: [{ name: "Typed names", pupils: ["Ed", "Flo"] }],
  });
  expect(settingsOf(here.state, "Ben").practiceTo).toBe("60");
});
