import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { frozen, userOf } from "../support/browser.ts";
import { address, open } from "../support/page.ts";

const roster = (name) => readFileSync(`test/rosters/${name}`);

async function keepClass(user, name, names) {
  await user.set({ Names: names });
  await user.tap("Keep as a class");
  await user.set({ "Name of the class": name });
  await user.tap("Keep");
}

async function addLearner(user, name) {
  await user.tap("Add a learner");
  await user.set({ "Learner's name": name });
  await user.tap("Keep");
}

test("a pasted spreadsheet shows its names, its columns and what was passed over, and all can be changed", async () => {
  const user = await open({ permissions: ["clipboard-read", "clipboard-write"] });
  const sheet =
    "Last Name\tFirst Name\tQuiz\r\nPoints\t\t100\r\nSmith\tAnn\t9\r\nLee\tAnn\t8\r\nRay\tCy\t7\r\nFox\tDi\t7\r\n";
  await user.page.evaluate((text) => navigator.clipboard.writeText(text), sheet);
  await user.field("Names").press("Control+v");
  await user.sees("4 players, and 2 rows left out");
  await user.sees("Points, 100 (not a pupil)");
  await user.field("Last Name").uncheck();
  await user.field("Cy").waitFor();
  await user.field("Last Name").check();
  await user.field("Di Fox").uncheck();
  await user.field("First names only").check();
  await user.tap("Start the game");
  expect(await user.seats()).toEqual(["Ann S.", "Ann L.", "Cy"]);
});

test("a table with no headings is asked about, and no game starts before the answer", async () => {
  const user = await open();
  await user.load("Load names", "class.csv", roster("nohead-note.csv"));
  await user.sees("Which columns make a name?");
  await user.tap("Start the game");
  await user.sees("tick the columns");
  await user.choose("Ann Smith, Bo Lee");
  await user.sees("3 players");
  await user.load("Load names", "other.txt", roster("utf16.txt"));
  await user.field("Zoë").waitFor();
  await user.tap("Undo that");
  await user.load("Load names", "old.csv", Buffer.from("Zoë", "latin1"));
  await user.sees("CSV UTF-8");
  await user.tap("Start the game");
  expect(await user.seats()).toEqual(["Ann Smith", "Bo Lee", "Cy Ray"]);
});

test("two classes are both kept, and whoever is absent is back the next day", async () => {
  const user = await open();
  await user.goToDay("2026-03-02");
  await keepClass(user, "4B", "Ann\nBo\nCy");
  await user.field("Bo").uncheck();
  await user.set({ Class: "" });
  await keepClass(user, "5A", "Di\nEd");
  await user.tap("Start the game");
  expect(await user.seats()).toEqual(["Di", "Ed"]);
  await user.page.reload();
  await user.tap("New game");
  await user.set({ Class: "4B" });
  await user.sees("2 players, 1 absent today");
  await user.tap("Start the game");
  expect(await user.seats()).toEqual(["Ann", "Cy"]);

  await user.goToDay("2026-03-03");
  await user.tap("New game", "Edit the class");
  await user.set({ Names: "Ann\nBo\nCy\nFlo", "Name of the class": "5a" });
  await user.tap("Keep");
  await user.sees("is taken", "dialog");
  await user.set({ "Name of the class": "4C" });
  await user.tap("Keep", "Start the game");
  expect(await user.seats()).toEqual(["Ann", "Bo", "Cy", "Flo"]);
});

test("a child gets from shaky to sure over three days, on a device that she shares", async () => {
  const user = await open({ viewport: { width: 1024, height: 768 }, hasTouch: true });
  await user.goToDay("2026-03-02");
  await user.tap("Practise");
  await addLearner(user, "Ann");
  await user.set({ "Up to": "5" });
  await user.tap("Start practising", "1", "Answer", "2", "Answer", "Fizz", "Buzz", "Answer");
  await user.sees("you said Fizz Buzz");
  await user.page.reload();
  await user.sees("3 = 1 × 3, so Fizz");
  await user.tap(
    "Go on",
    "4",
    "Answer",
    "Stop",
    "Go on",
    "Fizz",
    "Clear",
    "Buzz",
    "Answer",
    "Fizz",
    "Answer",
  );
  await user.sees("4 of 5 right first time");
  await user.field("3: shaky").waitFor();

  await user.tap("Change the round");
  await addLearner(user, "Bo");
  expect(await user.field("Progress").count()).toBe(0);
  await user.set({ "Who is practising?": "Ann", "Up to": "1" });
  for (const [day, grip] of [
    ["2026-03-03", "3: nearly sure"],
    ["2026-03-04", "3: sure"],
  ]) {
    await user.goToDay(day);
    await user.tap("Start practising");
    await user.say("1", "fizz");
    await user.field(grip).waitFor();
    await user.tap("Change the round");
  }
  await user.sees("Best streak: 7. 3 days in a row!");
  await user.sees("Hard once, sure now: 3.");
  await user.set({ "Rule set": "sevens" });
  expect(await user.field("Progress").count()).toBe(0);
});

test("a pair takes turns for the longest streak, and a slip is its maker's", async () => {
  const user = await open();
  await user.tap("Practise");
  await user.choose("In a pair");
  await addLearner(user, "Ann");
  await addLearner(user, "Bo");
  await user.tap("Start practising");
  await user.say("1", "2", "fizz");
  await user.sees("Bo, your turn");
  await user.say("buzz");
  await user.sees("3 in a row together!");
  await user.tap("Practise again");
  await user.sees("Bo, your turn");
  await user.say("1", "fizz");
  await user.sees("Your longest streak together: 3.");
  await user.tap("Change the round");
  await user.field("In a pair").uncheck();
  await user.sees("Hard numbers: 2.");
});

test("one file takes everything to another device, twice over changes nothing, and each thing can be deleted", async () => {
  const old = await open();
  await keepClass(old, "4B", "Ann\nBo\nCy");
  await old.set({ "Times table for Fizz": "4" });
  await old.tap("Start the game", "Right", "Practise", "Start practising");
  await old.say("fizz");
  await old.tap("Saved");
  const { bytes } = await old.downloaded("Save everything");

  const user = await open();
  await keepClass(user, "4B", "Di\nEd");
  await user.tap("Saved");
  await user.load("Load a file", "picture.png", Buffer.from([0x89, 0x50, 0, 0xff]));
  await user.sees("wasn't made with “Save everything”");
  for (let times = 0; times < 2; times++) {
    await user.load("Load a file", "all.json", bytes);
    await user.sees("Loaded 1 class, 1 rule set and 1 learner");
    await user.tap("OK");
  }
  const items = () => user.page.locator(".item bdi").allTextContents();
  const all = ["4B", "4B (2)", "Fizz 4, Buzz 5", "Me", "A round", "The game"];
  expect(await items()).toEqual(all);
  await user.tap(...all.toReversed().map((name) => `Delete ${name}`));
  expect(await items()).toEqual([]);
  await user.tap(...all.map(() => "Undo that"));
  await user.page.reload();
  expect(await items()).toEqual(all);
  await user.tap("Play");
  await user.isAt("Bo", 2);
  await user.tap("New game");
  await user.field("Cy").waitFor();
  await user.tap("Practise");
  await user.sees("Hard numbers: 1.");
});

test("each tab has its own screen, and they share what is stored", async () => {
  const projector = await open();
  await projector.tap("Start the game", "Right");
  const laptop = userOf(await projector.page.context().newPage());
  await laptop.page.goto(address);
  await laptop.tap("Rules", "Add a rule");
  await projector.tap("Right");
  await projector.page.reload();
  await projector.isAt("Player 3", 3);
  await projector.tap("New game");
  await projector.field("Times table for Whizz").waitFor();
  await laptop.sees("Make your own rules");
});

test.each([
  ["fizzbuzz", '{"format":1,"scr'],
  ["fizzbuzz", '{"format":3}'],
  ["fizzbuzz-play", '{"format":2,"play":7}'],
])("damage to %s (%s) is reported and kept, and hides nothing else", async (key, text) => {
  const user = await open();
  await keepClass(user, "4B", "Ann\nBo\nCy");
  await user.restore(key, text);
  await user.sees("has been kept");
  await user.set({ Class: "4B" });
  await user.tap("Start the game", "Right");
  await user.isAt("Bo", 2);
  expect(await user.stored(key)).toBe(text);
  await user.tap("Discard it");
  await user.page.reload();
  await user.isAt("Bo", 2);
  expect(await user.text()).not.toContain("has been kept");
});

test("without storage it starts in one tap, and says what a reload would lose", async () => {
  const user = await open({
    before: () => {
      const get = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      for (const storage of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, storage, { get });
    },
  });
  await user.tap("Start the game", "Right");
  await user.sees("can't save", "header");
  await user.isAt("Player 2", 2);
});

test("the frozen sample of version 1 migrates whole", async () => {
  const old = JSON.parse(frozen("page-1.json"));
  const ruleSet = JSON.parse(frozen("rules-1.json"));
  const user = await open();
  await user.restore("fizzbuzz", JSON.stringify({ ...old, ruleSet }));
  await user.isAt("Cy", 3);
  await user.tap("Practise");
  await user.sees("1 of 20");
  await user.sees("For 22, say 22");
  await user.tap("Saved");
  const all = JSON.parse((await user.downloaded("Save everything")).bytes);
  const { names, ...fields } = old.form;
  expect(all).toMatchObject({
    format: 2,
    form: { ...fields, ruleSet, roster: { text: names } },
    ruleSets: [ruleSet],
    play: { game: old.game, isStopped: false },
    rounds: [{ practice: { attempts: old.practice.attempts.toReversed(), size: 20 } }],
  });
  expect(all.learners[0].histories[0].sittings[0].answers.join(" ")).toBe("3,right 22,wrong");

  const untouched = await open();
  await untouched.restore("fizzbuzz", frozen("page-1.json"));
  await untouched.page.reload();
  await untouched.isAt("Cy", 3);
});

test("the frozen sample of version 2 opens whole, from the shelves and as a file", async () => {
  const { format, ...shelves } = JSON.parse(frozen("page-2.json"));
  const [stored, loaded] = [await open(), await open()];
  for (const [name, value] of Object.entries(shelves))
    await stored.restore(
      name === "form" ? "fizzbuzz" : `fizzbuzz-${name}`,
      JSON.stringify({ format, [name]: value }),
    );
  await stored.tap("Saved");
  await loaded.tap("Saved");
  await loaded.load("Load a file", "all.json", frozen("page-2.json"));
  await loaded.sees("Loaded");
  for (const user of [stored, loaded])
    expect(JSON.parse((await user.downloaded("Save everything")).bytes)).toEqual({ format, ...shelves });
});
