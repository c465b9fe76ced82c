import { expect, test } from "vitest";
import { fizzbuzz, folderWith } from "../support/command.ts";
import { hosted, open } from "../support/page.ts";

const ownRules = async (user) => JSON.parse(await user.stored("fizzbuzz-ruleSets"))?.ruleSets ?? [];

test("an edit is a draft until it is whole, and then saves as the command's file", async () => {
  const user = await open();
  await user.tap("Rules");
  const [first, second] = [0, 1].map((index) => user.field("Value").nth(index));
  await first.fill("");
  await first.pressSequentially("2.5");
  await first.blur();
  await user.sees("Type a whole number from 1 up", ".test >> nth=0");
  await second.fill("11");
  await user.tap("Add a rule");
  await user.field("Test").last().selectOption("square");
  expect([await ownRules(user), await user.button("Save a file").isDisabled()]).toEqual([[], true]);
  await user.tap("Play");
  await user.sees("isn't in play");
  await user.page.reload();
  await user.tap("Rules");
  expect(await second.inputValue()).toBe("11");

  await first.fill("2");
  await user.choose("36: FizzWhizz");
  await user.sees("36 = 6 × 6, so Whizz");
  await user.button("Remove").first().click();
  await user.tap("Undo that");
  await user.set({ "Name of these rules": "Monday" });
  const path = folderWith({ "mine.json": (await user.downloaded("Save a file")).bytes })("mine.json");
  expect(fizzbuzz(["say", "484", "--rules", path]).stdout).toBe("FizzBuzzWhizz\n");
  await user.tap("Keep as a saved set");
  expect((await ownRules(user)).map(({ name }) => name)).toEqual(["Monday"]);
});

test("an undo is withdrawn when it would take a later edit with it", async () => {
  const user = await open();
  await user.tap("Rules");
  await user.button("Remove").last().press("Enter");
  await user.page.keyboard.press("Enter");
  expect(await user.field("Word").count()).toBe(2);
  await user.button("Remove").last().press("Enter");
  await user.set({ Word: "Pop" });
  expect(await user.button("Undo that").count()).toBe(0);
});

test("from a disk there is no link, but the file; and #top is no link", async () => {
  const user = await open({ fragment: "#top" });
  expect(await user.page.locator(".notice").count()).toBe(0);
  await user.tap("Rules", "Share a link");
  await user.sees("work for nobody else");
  expect(await user.page.locator("dialog :is(input, svg)").count()).toBe(0);
  expect(JSON.parse((await user.downloaded("Save the file")).bytes).name).toBe("classic");
});

test("a hosted link is copied without names, opens into practice, and costs no round under way", async () => {
  const at = await hosted();
  const teacher = await open({ at, permissions: ["clipboard-read", "clipboard-write"] });
  await teacher.set({ Names: "Ann\nBo", "Times table for Fizz": "2" });
  await teacher.tap("Rules");
  await teacher.set({ "Name of these rules": "Week 3" });
  await teacher.tap("Share a link");
  await teacher.choose("Mix the numbers up");
  await teacher.set({ "Up to": "1" });
  await teacher.sees("No number up to 1 has a word", "dialog");
  expect(await teacher.button("Copy").count()).toBe(0);
  await teacher.field("Mix the numbers up").uncheck();
  await teacher.set({ "Up to": "12" });
  await teacher.tap("Copy");
  await teacher.sees("Copied.");
  await teacher.field("QR code of the link").waitFor();
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());
  expect(link).not.toContain("Ann");
  expect(await teacher.stored("fizzbuzz-learner-Me")).toBe(null);

  const pupil = await open({ at });
  await pupil.tap("Practise", "Start practising");
  await pupil.say("1", "2", "fizz");
  await pupil.page.goto(link);
  await pupil.sees("Week 3, up to 12");
  await pupil.set({ "Someone else? Type your name": "Ben" });
  await pupil.tap("Start practising");
  await pupil.say("1", "fizz");
  await pupil.page.goto(link);
  await pupil.page.reload();
  await pupil.tap("Ben");
  await pupil.sees("2 of 12");
  await pupil.tap("Stop", "Change the round");
  await pupil.set({ "Who is practising?": "Me" });
  await pupil.sees("Classic: 3 of 30");
  await pupil.button("Go on with it").first().click();
  await pupil.sees("3 of 30", ".meter");
});
