/** The learner's side of the handout. All the programs are model-written. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { frozen, MARKUP } from "../support/browser.ts";
import { fizzbuzz } from "../support/command.ts";
import { openHandout } from "../support/handout.ts";

const RIGHT = 'for n in range(1, 101):\n    print("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n)';
const IN_JAVASCRIPT =
  'for (let n = 1; n <= 100; n++) console.log((n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || n);';

test("by keyboard alone, from an empty editor, through named mistakes, to a pass and a file", async () => {
  const user = await openHandout("classic", { runsPython: true });
  const { keyboard } = user.page;
  const focused = () =>
    user.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function tabTo(name) {
    for (let tabs = 0; tabs < 20 && (await focused()) !== name; tabs++) await keyboard.press("Tab");
    expect(await focused()).toBe(name);
  }
  await user.sees("Python is starting");
  await tabTo("Check");
  await keyboard.press("Enter");
  await user.sees("Write a program first.");
  await tabTo("Your program");
  await keyboard.type(
    'for n in range(1, 100):\nprint("Buzz" if n % 5 == 0 else "Fizz" if n % 3 == 0 else n)\nif n',
  );
  await keyboard.press("Control+Enter");
  await user.sees("SyntaxError: expected ':'", ".outcome");
  await user.sees("if n", ".faulty");
  await user.isAccessible();

  await keyboard.press("Shift+Home");
  await keyboard.press("Backspace");
  await keyboard.press("Escape");
  await keyboard.press("Tab");
  expect(await focused()).toBe("Run");
  await tabTo("Check");
  await keyboard.press("Enter");
  await user.sees("✓ 93 right\n✗ 6 wrong\n? 1 missing");
  await user.sees("Try 101 in place of 100.");
  await tabTo("15: wrong");
  await user.sees("For 15, your program said Buzz. Expected: FizzBuzz.\n\n15 = 5 × 3, so Fizz", ".picked");
  await keyboard.press("ArrowRight");
  await user.sees("For 16, your program said 16.", ".picked");
  await user.isAccessible();

  await tabTo("Your program");
  await keyboard.press("Control+a");
  await keyboard.insertText(RIGHT);
  await keyboard.press("Control+Enter");
  await user.sees("It passes!");
  const { name, bytes } = await user.downloaded("Download it to hand in");
  expect([name, String(bytes)]).toEqual(["Ann Oak - classic.py", RIGHT]);
});

async function tryRun(user) {
  const answer = async (prompt, line) => {
    await user.sees(prompt, ".output");
    await user.page.keyboard.type(`${line}\n`);
  };
  await user.write('a = input("One? ")\nprint("Two? ", end="")\nprint(a + input())', "Run");
  await answer("One?", "4");
  await answer("Two?", "é");
  await user.sees("One? 4\nTwo? é\n4é\n", ".output");
  await user.isAccessible();

  await user.load("Open an assignment", "a.json", '{"task": "one", "given": "argument"}');
  await user.field("Argument").fill("7");
  await user.write("import sys\nprint(sys.argv[1] * 2)", "Run");
  await user.sees("77", ".output");
  await user.load("Open an assignment", "a.json", '{"task": "count-to", "given": "function"}');
  await user.field("Number to call it with").fill("2");
  await user.field("JavaScript").check();
  await user.write('console.log("mine");\nconst fizzBuzz = (n) => [1, n];', "Run");
  await user.sees("mine\n\n\nfizzbuzz(2) returns [1, 2]", ".output");
  await user.write("function fizzBuzz(n) {\n\n  return m;\n}", "Check");
  await user.sees("return m;", ".faulty");
  await user.load("Open an assignment", "a.json", '{"task": "all"}');
  await user.sees("can't be used as an assignment: task: expected", "header");
}

async function stopRunaways(user, endless, flood, right) {
  await user.write(endless, "Check");
  await user.sees("still running at the time limit", ".verdict");
  await user.write(flood, "Check");
  await user.sees("printed more than 8 MiB", ".verdict");
  await user.tap("Run");
  await user.sees("Is there a loop that never ends?", ".output");
  await user.write(endless, "Run");
  await user.tap("Stop");
  await user.write(right, "Check");
  await user.sees("It passes!");
}

async function tryToGetOut(user) {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url)))).listen(
    0,
    "127.0.0.1",
  );
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const address = `http://127.0.0.1:${server.address().port}/`;
  const attempts = `[
    () => document.title, () => localStorage.length, () => indexedDB.open("a"), () => importScripts("${address}"),
    () => { const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send(); },
  ].map((attempt) => { try { attempt(); return "reached"; } catch { return "refused"; } }).join()`;
  await user.write(
    `import js\nprint("Python", js.constructor.constructor("""return ${attempts}""")())`,
    "Run",
  );
  await user.sees("a part of Python that this page doesn't run", ".output");
  await user.field("JavaScript").check();
  await user.write(`console.log("JavaScript", ${attempts})`, "Run");
  await user.sees("JavaScript refused,refused,refused,refused,refused", ".output");
  expect(requests).toEqual([]);
  await fetch(address);
  expect(requests).toEqual(["/"]);
}

// These share a page, as Python takes seconds to start.
test("runaways are stopped, no program reaches the page or the network, and Run takes every kind of input", async () => {
  const user = await openHandout(undefined, {
    runsPython: true,
    forgives: /127\.0\.0\.1|closed to programs/,
  });
  await stopRunaways(
    user,
    "while True:\n    try: pass\n    except: pass",
    "while True: print('Fizz' * 999)",
    RIGHT,
  );
  await tryToGetOut(user);
  await stopRunaways(user, "while (true) {}", "for (;;) console.log('Fizz'.repeat(999));", IN_JAVASCRIPT);
  await user.field("Python").check();
  await tryRun(user);
});

test("work outlasts a reload, for each exercise and language, and a file can be opened over it and undone", async () => {
  const user = await openHandout();
  await user.write("classic_in_python");
  await user.field("JavaScript").check();
  await user.write("classicInJavaScript");
  await user.load("Open an assignment", "a.json", '{"to": 20}');
  await user.write("assigned");
  await user.page.reload();
  await user.tap("Ann Oak");
  await user.sees("from 1 to 20");
  await user.sees("assigned", ".editor");
  await user.field("Exercise").selectOption({ label: "classic" });
  await user.sees("classicInJavaScript", ".editor");
  await user.load("Open a file", "mine.py.txt", Buffer.from("\ufeffopened\r\n", "utf16le"));
  await user.sees("opened", ".editor");
  await user.tap("Undo");
  await user.field("Python").check();
  await user.sees("classic_in_python", ".editor");
  await user.load("Open a file", "Main.java", "class Main {}");
  await user.sees("isn't Python (.py) or JavaScript (.js)");
});

test("work of format 1 opens, and work that can't be read is kept", async () => {
  const user = await openHandout();
  const restore = (stored) =>
    user.page.evaluate((all) => void Object.assign(localStorage, all), stored).then(() => user.page.reload());
  await restore({
    ...JSON.parse(frozen("handout-1.json")),
    "fizzbuzz-handout-name": frozen("handout-name-1.json"),
  });
  await user.tap("Ann Oak");
  await user.sees("Say Ping");
  await user.sees('console.log("Ping");', ".editor");
  await user.field("Python").check();
  await user.sees('print("Ping")', ".editor");
  await user.field("Exercise").selectOption({ label: "lab" });
  expect(await user.field("What your program printed").inputValue()).toBe("1 2 fizz");

  await restore({ "fizzbuzz-handout lab": '{"format": 3}' });
  await user.tap("Ann Oak");
  await user.sees("3 is newer than this version");
  await user.write("new");
  expect(String((await user.downloaded("Download it")).bytes)).toBe('{"format": 3}');
  expect(await user.page.evaluate(() => localStorage["fizzbuzz-handout lab"])).toBe('{"format": 3}');
});

test("with no storage it says so and works; pasted output is diagnosed; and markup stays text", async () => {
  const before = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") });
  const text = `</script>${MARKUP} $& <!--`;
  const user = await openHandout(
    { name: MARKUP, task: "count-to", text },
    { before, viewport: { width: 768, height: 1024 } },
  );
  await user.sees("This browser can't save");
  await user.sees(MARKUP, ".task h1");
  await user.sees(text, ".task");
  await user.field("JavaScript").check();
  await user.write(`console.log("${MARKUP}"); throw new Error("${MARKUP}");`, "Check");
  await user.sees(`Error: ${MARKUP}`, ".outcome");
  await user.tap("Run");
  await user.sees(MARKUP, ".output");

  await user.field("Another language").check();
  await user.sees("with input 47");
  await user
    .field("What your program printed")
    .fill(`Up to? 47\n${fizzbuzz("47").stdout.replaceAll("FizzBuzz", "Fizz")}`);
  await user.tap("Check");
  await user.sees("The test for both words is late or missing");
  await user.isAccessible();
});

test("a picked number's path lights up, is stepped through by keyboard, and goes with an edit", async () => {
  const user = await openHandout("classic");
  const lit = () =>
    user.page.locator(".lit").evaluateAll((lines) => lines.map(({ dataset }) => dataset.note));
  await user.page.getByRole("radio", { name: "JavaScript" }).check();
  await user.write(readFileSync("test/learners/beginners/print.js", "utf8"), "Check");
  await user.sees("Line 3: A word from another language");
  expect(await user.page.locator(".faulty").innerText()).toContain('print("FizzBuzz")');

  const source = readFileSync("test/learners/beginners/print.js", "utf8").replaceAll("print", "console.log");
  const dataTransfer = await user.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "mine.js"));
    return transfer;
  }, source);
  await user.editor.dispatchEvent("drop", { dataTransfer });
  await user.sees("has taken the place of your program");
  await user.tap("Check");
  await user.sees("It passes!");
  await user.field("9: right").click();
  await expect.poll(lit).toEqual(["i is 9  ✗ false", "i is 9  ✓ true", "printed Fizz", "never asked"]);
  await user.isAccessible();
  await user.page.keyboard.press("ArrowRight");
  await user.sees("Line 7 printed Buzz", ".following");
  await user.field("Step").press("Home");
  await expect.poll(lit).toEqual(["i is 10  ✗ false"]);

  await user.editor.press("x");
  await expect.poll(lit).toEqual([]);
  for (const name of ["Python", "JavaScript"]) await user.page.getByRole("radio", { name }).check();
  await user.editor.press("ControlOrMeta+z");
  expect((await user.downloaded("Download")).bytes.toString()).toBe(source);
  await user.load("Open a file", "old.py", "# coding: utf-8\nprint(1)");
  await user.sees("# coding: utf-8", ".editor");
});
