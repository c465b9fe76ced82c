/** In the handout, each pupil's work is their own; and what comes after a pass. All the programs are model-written. */
import { expect, test } from "vitest";
import { frozen, userOf } from "../support/browser.ts";
import { openHandout } from "../support/handout.ts";

const counting = (last) =>
  `for (let n = 1; n <= ${last}; n++) console.log((n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || n);`;
const keys = (user) =>
  user.page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(" by "))
      .sort(),
  );
const ticks = (user) => user.page.locator(".ladder .done").count();

async function writing(exercise, source, options) {
  const user = await openHandout(exercise, options);
  await user.field("JavaScript").check();
  await user.write(source);
  return user;
}

test("a name is one pupil's on every exercise, can be mended, and is finished with in every tab", async () => {
  const user = await writing(undefined, "// On classic", { name: "Sam" });
  await user.field("Exercise").selectOption({ label: "lab" });
  await user.write("# On lab");
  await user.tap("Finish, or not you?", "Leave, and keep my work here");
  await user.field("Exercise").selectOption({ label: "say" });
  await user.field("Your name").fill("sam");
  await user.tap("Start");
  await user.sees("Sam has work here already");

  await user.tap("Sam", "Finish, or not you?");
  await user.page.getByText("My name is spelled wrong").click();
  await user.field("Your name").fill("Sam Ash");
  await user.tap("Change my name");
  await user.field("Exercise").selectOption({ label: "lab" });
  await user.sees("# On lab", ".editor");
  expect(await keys(user)).toEqual(["classic", "lab"].map((name) => `fizzbuzz-handout ${name} by Sam Ash`));

  const other = userOf(await user.page.context().newPage());
  await other.page.goto(user.page.url());
  await other.tap("Sam Ash");
  const files = [];
  user.page.on("download", (file) => files.push(file.suggestedFilename()));
  await user.tap("Finish, or not you?", "Download my work", "I have the file: remove my work");
  await expect.poll(() => files.toSorted()).toEqual(["Sam Ash - classic.js", "Sam Ash - lab.py"]);
  await other.sees("Who is working?");
  expect([await keys(user), await other.page.locator(".editor").count()]).toEqual([[], 0]);
});

test("the steps outlast a reload and a look at another language", async () => {
  const before = `() => { if (window === top && !localStorage.length) Object.assign(localStorage, ${frozen("handout-3.json")}); }`;
  const user = await openHandout("classic", { before });
  await user.sees("Next step: Say Fizz");
  await user.write(counting(100).replace('"Buzz"', '""'), "Check");
  await user.sees("Next step: Say Buzz");
  await user.page.reload();
  await user.tap("Ann Oak");
  for (const language of ["Python", "JavaScript"]) await user.field(language).check();
  await user.sees("Next step: Say Buzz");
  expect(await ticks(user)).toBe(5);
});

test("a run's own error is explained, pasted output opens again, and the square adds up", async () => {
  const reading = `const last = prompt();\nif (last.length > 9) last();\n${counting("last")}`;
  const user = await writing({ task: "count-to" }, reading);
  await user.tap("Run");
  await user.field("Input for your program").fill("a very long word");
  await user.page.keyboard.press("Enter");
  await user.tap("Explain it");
  await user.sees("Line 2: Crashes", ".output");
  expect(await user.page.getByText("It passes!").count()).toBe(0);

  await user.write(counting(48), "Check");
  await user.sees("✓ 47 right\n✗ 0 wrong\n? 0 missing\n+ extra");
  await user.load("Open a file", "Ann Oak - assignment.txt", "1\n2\n");
  expect(await user.field("What your program printed").inputValue()).toBe("1\n2\n");
});

test("a pass leads on to challenges, which begin from a copy and leave the task's program alone", async () => {
  const user = await writing("classic", counting(100));
  expect(await user.page.locator(".challenges").count()).toBe(0);
  await user.tap("Check", "Go further: Count to a number that is typed");
  await user.sees("Challenge 1");
  await user.sees("n <= 100", ".editor");
  await user.write(`const last = prompt();\n${counting("last")}`, "Check");
  await user.button("Go further: Use other divisors").waitFor();
  await user.isAccessible();
  expect((await user.downloaded("Download")).name).toBe("Ann Oak - classic - go-further-1.js");
  await user.tap("Go further: Use other divisors");
  await user.sees("n <= last", ".editor");
  await user.tap("Back to the task");
  expect(String((await user.downloaded("Download")).bytes)).toBe(counting(100));
  await user.page.reload();
  await user.tap("Ann Oak", "Challenge 2: Use other divisors");
  await user.sees("n <= last", ".editor");
});

test("an editor begins with the starter, which isn't work", async () => {
  const user = await openHandout({ starter: { python: "# Begin here", javascript: counting(99) } });
  await user.sees("# Begin here", ".editor");
  await user.field("JavaScript").check();
  await user.tap("Check");
  await user.sees("nothing in it has been changed");
  expect(await keys(user)).toEqual([]);
});

test("a Flemish browser gets Dutch, an assignment's locale comes first, and the switch keeps the result", async () => {
  const user = await openHandout("classic", { name: null, locale: "nl-BE", asks: "Wie werkt er?" });
  await user.field("Je naam").fill("An Eik");
  await user.tap("Beginnen");
  await user.field("JavaScript").check();
  await user.page.getByRole("textbox", { name: "Je programma" }).fill(counting(99));
  await user.tap("Controleren");
  await user.sees("Probeer 100 in plaats van 99");
  await user.isAccessible();
  const labels = await user.page
    .locator("main [aria-label]")
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const words = [await user.page.locator("body").innerText(), ...labels].join(" ");
  expect(words.match(/\b(the|your|you|and|with|line|step|check|right|wrong)\b/gi)).toBe(null);
  await user.field("Taal van de uitleg").selectOption({ label: "English" });
  await user.sees("Try 100 in place of 99");
  await openHandout({ locale: "en" }, { locale: "nl-BE" });
  await openHandout({ locale: "nl" }, { name: null, asks: "Wie werkt er?" });
});
