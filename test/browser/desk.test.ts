/** The teacher's desk. All the programs are model-written. */
import { unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { frozen, MARKUP, userOf } from "../support/browser.ts";
import { fizzbuzz, folderWith } from "../support/command.ts";
import { openHandout, zipped } from "../support/handout.ts";
import { needToolFor } from "../support/toolchains.ts";

const RIGHT =
  'for (let n = 1; n <= 100; n++) console.log((n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || n);\n';
const SHORT = RIGHT.replace("<=", "<");
const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"].flatMap((first) =>
  ["Ash", "Elm", "Fir", "Oak", "Yew"].map((last) => `${first} ${last}`),
);
const WORKSHEET = [
  "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments",
  ...NAMES.map((name, id) => `Participant ${id},${name},,,20.00,-,`),
].join("\n");
const inMoodle = (id, file) => `${NAMES[id]}_${id}_assignsubmission_file/${file}`;

/** Format 1 wrote a row's doubt into its verdict as well. */
const withDoubtsApart = (entries) =>
  entries.map((entry) =>
    JSON.parse(JSON.stringify(entry).replaceAll(`${entry.submission.doubt}. As for the work, `, "")),
  );

async function atDesk(exercise) {
  const user = await openHandout(exercise, { name: null });
  await user.tap("Check a class");
  return Object.assign(user, {
    async settles(text) {
      await user.sees(text, ".overview");
      await user.page.locator(".checking").waitFor({ state: "detached" });
    },
    pick: (name) => user.page.locator(".learners button", { hasText: name }).click(),
    table: async (button) =>
      Papa.parse(String((await user.downloaded(button)).bytes).trim(), { header: true }).data,
  });
}

test("a class of 30 goes from download to gradebook, past a reload and a late pupil", async () => {
  const user = await atDesk({ name: "Week 3" });
  const work = NAMES.slice(0, 27).map((_, id) => [inMoodle(id, "a.js"), id < 3 ? SHORT : RIGHT]);
  const typed = ["Flo Fir_27_assignsubmission_onlinetext/onlinetext.html", `<p>On paper</p>${MARKUP}`];
  await user.load("Open a zip or files", "class.zip", zipped(Object.fromEntries([...work, typed])));
  await user.settles("24 of 28 passed, and 1 needs a look.");

  await user.sees("On paper", ".work");
  await user.field("Your mark, out of 100").fill("75");
  await user.field("Your comment").fill(`=1+1 ${MARKUP}`);
  await user.page.keyboard.press("Control+Enter");
  await user.sees("Ann Ash", ".work h2");
  await user.sees("Mending one mistake makes every test pass", ".work");
  await user.field("Your mark, out of 100").fill("95");
  await user.tap("Write to all 3 with this mistake");
  const forAll = user.page.locator(".for-all");
  await forAll.getByLabel("Your mark").fill("80");
  await forAll.getByLabel("Your comment").fill("Count to the end.");
  await user.tap("Give to 3 learners");
  await user.isAccessible();

  await user.page.reload();
  await user.settles("24 of 28 passed.");
  await user.tap("Class list");
  await user.load("Open a list", "Grades.csv", WORKSHEET);
  await user.settles("24 of 30 passed. No work was found for 2.");
  await user.load("Open a zip or files", "late.zip", zipped({ "Ann Elm.js": RIGHT, "mine.js": RIGHT }));
  await user.settles("25 of 31 passed, and 1 needs a look.");
  await user.pick("mine");
  await user.field("To").selectOption({ label: "Flo Oak" });
  await user.tap("Move");
  await user.settles("26 of 30 passed. No work was found for 1.");
  await user.pick("Ann Elm");
  await user.sees("New work has come since", ".work");

  // A press on the tab that is already open changes nothing.
  await user.tap("Change the assignment", "Set an assignment");
  await user.field("To").last().fill("99");
  await user.tap("Use it for marking", "Check a class");
  await user.sees('For "to", the class has: 100. The page has: 99.');
  await user.tap("Mark it again with the page's");
  await user.settles("2 of 30 passed.");
  const sheet = await user.table("Marks for Moodle");
  const marks = Object.fromEntries(sheet.map((row) => [row["Full name"], row.Grade]));
  expect([sheet.length, marks]).toMatchObject([
    29,
    { "Ann Ash": "19", "Ann Elm": "16", "Ann Fir": "16", "Flo Fir": "15", "Flo Oak": "0" },
  ]);
  expect(sheet.find((row) => row["Full name"] === "Flo Fir")["Feedback comments"]).toMatch(
    /^<pre>(?![^<]*no mark yet)[^<]*=1\+1 &lt;img[^<]*<\/pre>$/,
  );
  expect((await user.table("Marks as CSV")).find(({ learner }) => learner === "Flo Fir")).toMatchObject({
    score: "15",
    checker_score: "",
    comment: `'=1+1 ${MARKUP}`,
  });
  const feedback = unzipSync((await user.downloaded("Feedback as a zip")).bytes);
  expect(String(Buffer.from(feedback[inMoodle(1, "feedback.txt")]))).toContain(
    "Count to the end.\n  Mark: 16 out of 20, from your teacher",
  );

  const { bytes } = await user.downloaded("Save the marking");
  const colleague = await atDesk("lab");
  await colleague.load("Open a marking", "marking.json", bytes);
  await colleague.settles("2 of 30 passed.");
  expect(await colleague.table("Marks for Moodle")).toEqual(sheet);
  await colleague.tap("Forget this class");
  await colleague.page.reload();
  await colleague.sees("Drop the zip");
  expect(await colleague.field("Classes kept in this browser").count()).toBe(0);
});

test("the frozen marking opens whole, and a bad file leaves it open", async () => {
  const user = await atDesk();
  const sample = frozen("marking-1.json");
  await user.load("Open a marking", "marking.json", sample);
  for (const [content, complaint] of [
    [sample.replace(/"format": ?1/, '"format":3'), "is newer than this version"],
    [sample.slice(0, 300), "not valid JSON"],
    [sample.replace(/"score": ?0.5/, '"score":7'), "own.score"],
    ["{}", "another kind of file"],
  ]) {
    await user.load("Open a marking", "bad.json", content);
    await user.sees(complaint);
  }
  await user.field("Exercise").selectOption({ label: "lab" });
  await user.field("Classes kept in this browser").selectOption({ index: 1 });
  const { entries, ...terms } = JSON.parse((await user.downloaded("Save the marking")).bytes);
  // Format 1 wrote a full mark and a title that the teacher had never chosen.
  const { entries: before, format: _, title: __, outOf: ___, ...termsBefore } = JSON.parse(sample);
  expect([terms, new Set(entries)]).toEqual([
    expect.objectContaining(termsBefore),
    new Set(withDoubtsApart(before)),
  ]);
});

test("a marking that format 1 left in the browser opens whole, and keeps its marks when work is moved", async () => {
  const user = await atDesk();
  const { entries, ...terms } = JSON.parse(frozen("marking-1.json"));
  const id = "2026-10-01T09:00:00.000Z";
  const records = [
    [id, { ...terms, entries: [] }],
    ...entries.map((entry) => [[id, entry.submission.key], entry]),
  ];
  await user.page.evaluate(async (all) => {
    const opening = indexedDB.open("fizzbuzz-handout");
    await new Promise((done) => opening.addEventListener("success", done));
    const writing = opening.result.transaction("markbooks", "readwrite");
    for (const [key, value] of all) writing.objectStore("markbooks").put(JSON.stringify(value), key);
    await new Promise((done) => writing.addEventListener("complete", done));
  }, records);
  await user.page.reload();
  const saved = async () => JSON.parse((await user.downloaded("Save the marking")).bytes).entries;
  expect(new Set(await saved())).toEqual(new Set(withDoubtsApart(entries)));
  const { submission, own } = entries.find((entry) => entry.own && entry.submission.files.length > 0);
  await user.load("Open a zip or files", `${submission.learner}.js`, RIGHT);
  await user.sees("It replaces the earlier work");
  await user.page.reload();
  await user.sees(submission.learner, ".learners");
  expect((await saved()).find((entry) => entry.submission.key === submission.key).own).toEqual({
    ...own,
    isStale: true,
  });
});

const FOUR = { "Ann.js": SHORT, "Bo.js": SHORT, "Cy.js": RIGHT, "Di.js": `${"//\n".repeat(80)}${SHORT}` };

async function withFour(...args) {
  const user = await atDesk(...args);
  await user.load("Open a zip or files", "4B.zip", zipped(FOUR));
  await user.settles("1 of 4 passed.");
  return Object.assign(user, {
    marks: async () => (await user.table("Marks as CSV")).map(({ score }) => score).join(),
  });
}

test("marks are typed as teachers type them, by keyboard, in a low window", async () => {
  const user = await withFour("classic");
  const { keyboard } = user.page;
  await user.page.setViewportSize({ width: 1366, height: 641 });
  await user.field("Out of").fill("10");
  await user.field("Your mark, out of 10").click();
  for (const typed of ["7,5", "85%", "3.4"]) await keyboard.type(`${typed}\n`);
  await keyboard.press("ArrowUp");
  await keyboard.type("7/10\n70\n");
  await user.sees("Type a number from 0 to 10", ".work");
  await user.sees("Di", ".work h2");
  for (const part of [".at-fault", ".own input"]) {
    const { y, height } = await user.page.locator(part).boundingBox();
    expect([part, y >= 0 && y + height <= 641]).toEqual([part, true]);
  }
  await user.field("Your mark, out of 10").fill("8.");
  await keyboard.press("Enter");
  await user.sees("That was the last of 4.");
  expect(await user.marks()).toBe("7.5,8.5,7,8");
});

test("every change can be undone, and a class has a name", async () => {
  const user = await withFour("classic");
  await user.field("The class's name").fill("4B Monday");
  await user.field("Show").selectOption({ label: "One edit from a pass (3)" });
  await user.page.locator(".for-all").getByLabel("Your mark").fill("80");
  await user.tap("Give to 3 learners");
  await user.load("Open a zip or files", "late.zip", zipped({ "Ann.js": RIGHT, "Ed.js": RIGHT }));
  await user.settles("3 of 5 passed.");
  await user.tap('Undo adding "late"');
  expect(await user.marks()).toBe("80,80,100,80");
  await user.tap("Undo writing to 3 learners");
  expect(await user.marks()).toBe("0,0,100,0");
  expect((await user.downloaded("Save the marking")).name).toBe("4B Monday classic marking.json");

  await user.load("Open a zip or files", "5C.zip", zipped({ "Flo.js": RIGHT, "Gus.js": RIGHT }));
  await user.tap("It is another class");
  await user.settles("2 of 2 passed.");
  await user.field("Classes kept in this browser").selectOption({ index: 1 });
  await user.settles("1 of 4 passed.");
});

test("two tabs lose none of each other's keystrokes", async () => {
  const user = await withFour("classic");
  const other = userOf(await user.page.context().newPage());
  await other.page.goto(user.page.url());
  await other.tap("Check a class");
  await other.page.locator(".learners button", { hasText: "Bo" }).click();
  await Promise.all(
    [user, other].map((each) => each.field("Your comment").pressSequentially("Count to the very end.")),
  );
  const comments = async () => (await user.table("Marks as CSV")).map(({ comment }) => comment);
  const both = ["Count to the very end.", "Count to the very end.", "", ""];
  await expect.poll(comments, { timeout: 25_000 }).toEqual(both);
  await other.page.locator(".learners button", { hasText: "Ann" }).click();
  await expect.poll(() => other.field("Your comment").inputValue(), { timeout: 25_000 }).toBe(both[0]);
  await user.page.reload();
  await user.settles("1 of 4 passed.");
  expect(await comments()).toEqual(both);
});

test("the command's verdicts on Java stay, and a marking or a handout is opened as what it is", async (context) => {
  needToolFor("A.java", context);
  const path = folderWith({ "task.json": '{"name": "Week 4", "to": 99}' });
  fizzbuzz(["grade", "classic", "test/downloads/projects", "--marking", path("4B.json")]);
  fizzbuzz(["handout", "task.json"], "", { cwd: path() });
  const user = await atDesk();
  await user.field("Open a zip or files").setInputFiles(path("4B.json"));
  await user.settles("2 of 2 passed.");
  await user.field("Part marks").check();
  await user.settles("2 of 2 passed.");
  await user.field("Open a zip or files").setInputFiles(path("fizzbuzz-handout.html"));
  await user.sees("Check a class: Week 4");
});

test("a handout without hints gives no cause at the desk either", async () => {
  const user = await openHandout({ name: "Exam", hints: false }, { name: null });
  await user.tap("Check a class");
  await user.sees("plain handout");
  expect(await user.field("Open a zip or files").count()).toBe(0);
});

test("Stop keeps what is marked, and no learner's program or view can reach the marking", async () => {
  const user = await atDesk("classic");
  const prying = `let seen = false;\ntry { indexedDB.open("fizzbuzz-handout"); seen = true; } catch {}\nif (!seen) ${RIGHT}`;
  await user.load("Open a zip or files", "a.zip", zipped({ "ann.js": prying, "bo.js": "for (;;);" }));
  await user.sees("Checked 1 of 2");
  await user.tap("Stop");
  await user.pick("ann");
  await user.field("Your comment").fill("Secret");
  await user.tap("Write a program");
  await user.page.reload();
  await user.sees("Who is working?");
  expect(await user.page.locator(".classroom").count()).toBe(0);
  await user.tap("Check a class");
  await user.sees("Go on marking");
  expect((await user.table("Marks as CSV")).map(({ score, comment }) => score + comment)).toEqual([
    "100Secret",
    "",
  ]);
});
