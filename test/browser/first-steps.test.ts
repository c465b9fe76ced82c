import { expect, test } from "vitest";
import { frozen } from "../support/browser.ts";
import { openHandout } from "../support/handout.ts";

const loop = (body) => `for (let n = 1; n <= 100; n++) {\n${body}\n}`;
const RIGHT = loop('console.log((n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || n);');
const stored = (items) =>
  `() => { if (window === top && !localStorage.length) Object.assign(localStorage, ${items}); }`;

async function inJavaScript(exercise, options) {
  const user = await openHandout(exercise, options);
  await user.field("JavaScript").check();
  return user;
}

test("a beginner gets a step, its hints in turn, and ticks on the ladder", async () => {
  const user = await inJavaScript("classic");
  await user.sees("Next step: Print something");
  await user.write('console.log("Hello")', "Check");
  await user.sees("Next step: Count");
  await user.tap("Show me how", "Show me an example");
  await user.sees("day <= 7", ".step");
  await user.write(loop("console.log(n);"), "Check");
  await user.sees("Next step: Say Fizz");
  expect(await user.page.locator(".ladder .done").allInnerTexts()).toEqual([
    "✓Print something",
    "✓Run without an error",
    "✓Count",
    "✓One answer for each number",
  ]);
  await user.isAccessible();
});

const LATE_TEST = `for (let n = 1; n <= 100; n++) {
  if (n % 3 === 0) console.log("Fizz");
  else if (n % 5 === 0) console.log("Buzz");
  else if (n % 15 === 0) console.log("FizzBuzz");
  else console.log(n);
}`;

test("one card is shown, with its line and the whole square in view, and an edit puts it out of date", async () => {
  const user = await inJavaScript("classic");
  await user.write(RIGHT.replace("<= 100", "< 100").replace("% 5", "% 7"), "Check");
  await user.sees("1 more");
  expect(await user.page.locator(".mistake:visible").count()).toBe(1);
  // This card is one of the longest.
  await user.write(LATE_TEST, "Check");
  await user.sees("and was always false");
  const { y: covered } = await user.page.locator(".picked").boundingBox();
  for (const part of [".mistake:visible", ".faulty", ".picture .hundred"]) {
    const { y, height } = await user.page.locator(part).boundingBox();
    expect(y + height, part).toBeLessThan(Math.min(covered, 768));
  }
  await user.write(RIGHT, "Check");
  await user.sees("It passes!");
  await user.page.keyboard.type("x");
  await user.sees("Out of date");
  expect(await user.page.locator(".verdict.good, .faulty").count()).toBe(0);
});

test("Python on the JavaScript tab is moved in one press, an empty editor saves nothing, and an error is explained", async () => {
  const user = await inJavaScript("classic");
  await user.tap("Download");
  await user.sees("There is nothing to save yet");
  await user.write("Console.log(1)", "Run");
  await user.tap("Explain it");
  await user.sees("Capitals matter in a name");
  await user.write("for n in range(1, 101):\n    print(n)", "Check");
  await user.tap("Move it to Python");
  expect([await user.field("Python").isChecked(), await user.editor.innerText()]).toEqual([
    true,
    expect.stringContaining("print(n)"),
  ]);
});

test("with hints off there is a verdict, and no ladder, card or path", async () => {
  const user = await inJavaScript({ hints: false });
  await user.write(RIGHT.replace("% 5", "% 7"), "Check");
  await user.sees("Not yet");
  await user.page.getByLabel("5: wrong", { exact: true }).click();
  expect(await user.page.locator(".ladder, .mistake, .following").count()).toBe(0);
});

test("two pupils on one computer each have their own work, and one takes hers away", async () => {
  const user = await inJavaScript("classic");
  await user.write("// Ann's");
  await user.page.reload();
  await user.field("Your name").fill("ann oak");
  await user.tap("Start");
  await user.sees("Ann Oak has work here already");
  await user.isAccessible();
  await user.arriveAs("Bo Elm");
  expect(await user.page.locator("main").innerText()).not.toContain("Ann");
  await user.write("# Bo's");
  expect((await user.downloaded("Download")).name).toBe("Bo Elm - classic.py");

  await user.tap("Finish, or not you?", "Leave, and keep my work here", "Ann Oak", "Finish, or not you?");
  expect(await user.button("I have the file: remove my work").isDisabled()).toBe(true);
  const { name, bytes } = await user.downloaded("Download my work");
  await user.tap("I have the file: remove my work");
  expect([name, String(bytes), await user.page.evaluate(() => Object.keys(localStorage).sort())]).toEqual([
    "Ann Oak - classic.js",
    "// Ann's",
    ["fizzbuzz-handout classic by Bo Elm", "fizzbuzz-saved-to-file fizzbuzz-handout classic by Bo Elm"],
  ]);
});

test("stored work opens under the name that was stored with it", async () => {
  const items = {
    ...JSON.parse(frozen("handout-1.json")),
    "fizzbuzz-handout-name": frozen("handout-name-1.json"),
  };
  const earlier = await openHandout("lab", { before: stored(JSON.stringify(items)) });
  expect(await earlier.field("What your program printed").inputValue()).toBe("1 2 fizz");
  const later = await openHandout("classic", { name: "Bo Elm", before: stored(frozen("handout-2.json")) });
  await later.sees("console.log('Bo')");
});

test("stored work with no name goes only to someone who says that it is theirs", async () => {
  const user = await openHandout("lab", { name: "Bo Elm", before: stored(frozen("handout-1.json")) });
  await user.tap("Finish, or not you?", "Leave");
  await user.field("The work that was saved here with no name is mine").check();
  await user.arriveAs("Ann Oak");
  expect(await user.field("What your program printed").inputValue()).toBe("1 2 fizz");
});
