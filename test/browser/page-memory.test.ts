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
  await user.sees("4 players");
  await user.sees("Points, 100 (not a pupil)");
  await user.field("Last Name").uncheck();
  await user.field("Cy").waitFor();
  await user.field("Last Name").check();
  await user.field("Di Fox").uncheck();
  await user.tap("Remove Di Fox");
  await user.sees("Fox, Di, 7 (removed)");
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

test("a class, a learner's progress and a game are shown, saved as a file, deleted and brought back", async () => {
  const user = await open();
  await keepClass(user, "4B", "Ann\nBo\nCy");
  await user.field("Bo").uncheck();
  await user.sees("2 players, 1 absent today");
  await user.tap("Edit the class");
  await user.set({ "Name of the class": "" });
  await user.tap("Keep");
  await user.sees("Type a name", "dialog");
  await user.tap("Close", "Start the game", "Right", "Practise");
  await addLearner(user, "Di");
  await user.set({ "Up to": "3" });
  await user.tap("Start practising", "1", "Answer", "2", "Answer", "Fizz", "Buzz", "Answer");
  await user.sees("you said Fizz Buzz");
  await user.page.reload();
  await user.sees("3 = 1 × 3, so Fizz");
  await user.tap("Go on", "Buzz", "Clear", "Fizz", "Answer");
  await user.sees("2 of 3 right first time");
  await user.field("3: shaky").waitFor();
  await user.tap("Change the round");
  await user.choose("In a pair");
  await user.tap("Start practising");
  await user.say("1");
  await user.sees("My partner, your turn");
  await user.say("fizz");
  await user.sees("Di and My partner");
  await user.sees("Your longest streak together: 1.");
  await user.tap("Change the round", "Who finds what hard");
  await user.page.emulateMedia({ media: "print" });
  expect(await user.text("body")).toMatch(/^Who finds what hard.*\nDi Classic\t.*75% 3 of 4\t3\nMy partner/s);
  await user.page.emulateMedia({ media: "screen" });
  expect(String((await user.downloaded("Save as CSV")).bytes)).toMatch(
    /\nMy partner,Classic,[\d-]+,0,1,0,2\r/,
  );

  await user.tap("Saved");
  const items = () => user.page.locator(".item bdi").allTextContents();
  const [all, { bytes }] = [await items(), await user.downloaded("Save everything")];
  await user.tap("Delete The game", "Undo that", "Delete Di", "Delete 4B");
  expect(await items()).toEqual(all.filter((name) => !["Di", "A round", "4B"].includes(name)));
  await user.load("Load a file", "all.json", bytes);
  await user.sees("Loaded 1 class");
  expect((await items()).sort()).toEqual(all.sort());
});

test("what earlier releases left in the browser opens", async () => {
  const [first, second] = [await open(), await open()];
  await first.restore("fizzbuzz", frozen("page-1.json"));
  await first.page.reload();
  await first.isAt("Cy", 3);

  const { format, ...shelves } = JSON.parse(frozen("page-2.json"));
  const entries = Object.entries(shelves).map(([name, value]) => [
    name === "form" ? "fizzbuzz" : `fizzbuzz-${name}`,
    JSON.stringify({ format, [name]: value }),
  ]);
  await second.page.evaluate((all) => void Object.assign(localStorage, all), Object.fromEntries(entries));
  for (const _ of ["migrates", "has migrated"]) await second.page.reload();
  await second.tap("Saved");
  const { practiceTo, practiceMixed, practiceSeconds, roster: _, ...form } = shelves.form;
  expect(JSON.parse((await second.downloaded("Save everything")).bytes)).toMatchObject({
    ...{ format: 5, ...shelves, form },
    learners: shelves.learners
      .toSorted((one, other) => one.name.localeCompare(other.name))
      .map((each) =>
        each.name === form.learner
          ? { ...each, settings: { practiceTo, practiceMixed, practiceSeconds } }
          : each,
      ),
  });
});

test("an answer writes only its giver's record, and damage to one record hides no other", async () => {
  const user = await open();
  await user.tap("Practise");
  for (const name of ["Ann", "Cy", "Bo"]) await addLearner(user, name);
  await user.restore("fizzbuzz-learner-Cy", "{");
  await user.sees("The record of Cy that this browser saved can't be read");
  await user.tap("Start practising");
  await user.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.written = [];
    Storage.prototype.setItem = function (key, text) {
      window.written.push(key);
      setItem.call(this, key, text);
    };
  });
  await user.say("1");
  await user.sees("1 of 30");
  expect((await user.page.evaluate(() => window.written)).sort()).toEqual([
    "fizzbuzz-learner-Bo",
    "fizzbuzz-rounds",
  ]);
  await user.tap("Saved", "Rename Ann");
  await user.set({ "Learner's name": "Anna" });
  await user.tap("Keep");
  await user.page.reload();
  expect(await user.page.locator(".item bdi").allTextContents()).toEqual(["Anna", "Bo", "A round"]);
});

test("records of version 2 are never lost to a storage that is full", async () => {
  const user = await open();
  const { learners } = JSON.parse(frozen("page-2.json"));
  await user.page.evaluate(
    (text) => {
      localStorage.setItem("fizzbuzz-learners", text);
      for (let [size, filler] = [2 ** 23, ""]; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {}
      }
    },
    JSON.stringify({ format: 2, learners }),
  );
  for (const _ of ["tries", "tries again"]) await user.page.reload();
  await user.sees("can't save", "header");
  await user.page.evaluate(() => localStorage.removeItem("filler"));
  await user.page.reload();
  await user.tap("Saved");
  expect(JSON.parse((await user.downloaded("Save everything")).bytes).learners).toEqual(
    expect.arrayContaining(learners),
  );
});

test("a list that is deleted and pasted over comes back with one undo", async () => {
  const user = await open();
  for (const Names of ["Ann\nBo\nCy", "", "Di\nEd"]) await user.set({ Names });
  await user.tap("Undo that");
  expect(await user.field("Names").inputValue()).toBe("Ann\nBo\nCy");
});

test("a name like an absent pupil's is asked about, and a newcomer can join the class", async () => {
  const user = await open();
  await keepClass(user, "4B", "Ann\nBo\nDev Shah");
  await user.set({ "Times table for Fizz": "4" });
  await user.field("Dev Shah").uncheck();
  await user.tap("Start the game", "More");
  await user.set({ "Latecomer's name": "Dev" });
  await user.tap("Join");
  await user.sees("Is that Dev Shah?", "dialog");
  await user.tap("Join", "More", "End the game", "Add Dev to 4B", "Saved");
  await user.sees("4 pupils, Fizz 4, Buzz 5");
  await user.tap("Practise", "Start practising");
  await user.say("1");
  await user.tap("Stop", "Practise");
  await user.sees("Practise on your own");
  expect(await user.field("Times table for Fizz").inputValue()).toBe("3");
});
