/** The manual's ready assignments, each with right and wrong programs, all model-written. */

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { en } from "../../src/check/report/en/en.ts";
import { taskText } from "../../src/check/report/task-text.ts";
import { check, exerciseOf } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

const ready = (name) => readFileSync(`docs/assignments/${name}.json`, "utf8");

const chain = ({
  x = "3",
  y = "5",
  one = '"Fizz"',
  other = '"Buzz"',
  both = '"FizzBuzz"',
  say = (text) => `print(${text})`,
  rest = say("i"),
} = {}) =>
  `\n    if i % ${x} == 0 and i % ${y} == 0:\n        ${say(both)}\n    elif i % ${x} == 0:\n        ${say(one)}\n    elif i % ${y} == 0:\n        ${say(other)}\n    else:\n        ${rest}\n`;
const inner = (text) => text.replaceAll("\n    ", "\n        ");

/** A right program; then a change to it, and what that must be told. */
const PROGRAMS = {
  exclamation: [
    `for i in range(1, 101):${chain({ one: '"Fizz!"', other: '"Buzz!"', both: '"FizzBuzz!"' })}`,
    ['"Buzz!"', '"Buzz"', "misspelt-word@7"],
  ],
  "function-that-prints": [
    `def fizzbuzz(n):\n    for i in range(1, n + 1):${inner(chain())}`,
    ["n + 1", "n", "stops-short@2"],
  ],
  kattis: [
    `x, y, n = map(int, input().split())\nfor i in range(1, n + 1):${chain({ x: "x", y: "y" })}`,
    ["i % x == 0 and i % y", "i % (x * y)", "wrong-test@3"],
    [/% y/g, "% 5", "wrong-variable@3,wrong-variable@7"],
  ],
  "list-of-strings": [
    `def fizzBuzz(n):\n    said = []\n    for i in range(1, n + 1):${inner(chain({ say: (text) => `said.append(${text})`, rest: "said.append(str(i))" }))}    return said\n`,
    ["str(i)", "i", "number-as-text@11"],
  ],
  "only-words": [
    `for i in range(1, 101):${chain({ rest: "pass" })}`,
    ["== 0 and", "== 0 or", "or-for-and@2"],
    ["pass", "print(i)", "extra-line@9"],
  ],
  raindrops: [
    'def convert(n):\n    return "Pling" * (n % 3 == 0) + "Plang" * (n % 5 == 0) + "Plong" * (n % 7 == 0) or str(n)\n',
    ["str(n)", "n", "number-as-text@2"],
  ],
  "start-and-end": [
    `a = int(input("From? "))\nb = int(input("To, up to 200? "))\nfor i in range(a, b + 1):${chain()}`,
    ["(a,", "(1,", "wrong-variable@3"],
  ],
  "until-zero": [
    `while (i := int(input("Number? "))) != 0:${chain()}`,
    ["i % 3 == 0 and i % 5", "i % 3 == 0 or i % 5", "or-for-and@2"],
    [" != 0", " != -1", "wrong-number@1"],
  ],
  "while-loop": [
    `i = 1\nwhile i <= 100:${chain()}    i += 1\n`,
    ["i = 1\nwhile i <= 100", '# while\nfor i in range(1, 101 + 0 * len("while"))', "requirement-unmet"],
  ],
  "words-as-input": [
    `n = int(input())\nx = int(input())\na = input()\ny = int(input())\nb = input()\nfor i in range(1, n + 1):${chain({ x: "x", y: "y", one: "a", other: "b", both: "a + b" })}`,
    ["print(b)", 'print("Buzz")', "wrong-variable@12"],
  ],
};

test("every ready assignment has its programs here", () => {
  expect(Object.keys(PROGRAMS).map((name) => `${name}.json`)).toEqual(readdirSync("docs/assignments").sort());
});

test.for(Object.entries(PROGRAMS))("%s", async ([name, [source, ...slips]], context) => {
  needToolFor("a.py", context);
  const right = await check(ready(name), "a.py", source, { trace: 15n });
  expect([right.summary, right.trace?.steps[0].value]).toEqual([
    expect.stringMatching(/tests pass|every answer is right/),
    true,
  ]);
  for (const [from, to, expected] of slips) {
    const { passed, mistakes } = await check(ready(name), "a.py", source.replace(from, to));
    expect
      .soft([
        passed,
        mistakes
          .filter(({ hint }) => hint)
          .map(({ id, line }) => (line ? `${id}@${line}` : id))
          .join(),
      ])
      .toEqual([false, expected]);
  }
});

test("the tasks read as they are listed", async () => {
  await expect(
    Object.keys(PROGRAMS)
      .map((name) => `${taskText(exerciseOf(ready(name)), en)}\n`)
      .join("\n---\n"),
  ).toMatchFileSnapshot("../learners/ready-tasks.txt");
});

const WORDS = '(i % x ? "" : "Fizz") + (i % y ? "" : "Buzz")';

test.for([
  [
    { task: "count-to", inputs: ["divisor", "divisor", "before"], given: "argument" },
    "a.js",
    `const [x, y, n] = process.argv.slice(2); for (let i = 1; i < n; i++) console.log(${WORDS} || i);`,
  ],
  [
    { task: "one", repeat: "end", otherwise: "" },
    "a.js",
    `const [x, y] = [3, 5]; for (const i of require("fs").readFileSync(0, "utf8").trim().split("\\n")) if (${WORDS}) console.log(${WORDS});`,
  ],
  [
    { task: "one", otherwise: "" },
    "a.js",
    `const [x, y, i] = [3, 5, require("readline-sync").questionInt("N? ")]; if (${WORDS}) console.log(${WORDS});`,
  ],
  [
    { to: 30, otherwise: "." },
    "a.js",
    `const [x, y] = [3, 5]; for (let i = 1; i <= 30; i++) console.log(${WORDS} || ".");`,
  ],
  [
    { task: "count-to", inputs: ["from", "to"] },
    "a.mjs",
    `import { createInterface } from "readline/promises"; const keys = createInterface(process.stdin, process.stdout); const [x, y, a, b] = [3, 5, +await keys.question("A? "), +await keys.question("B? ")]; keys.close(); for (let i = a; i <= b; i++) console.log(${WORDS} || i);`,
  ],
  [
    { task: "one", inputs: ["word", "number"], given: "function", returns: "text", require: ["function"] },
    "A.java",
    'class A { String fizzbuzz(String w, int i) { return i % 15 == 0 ? w + "Buzz" : i % 3 == 0 ? w : i % 5 == 0 ? "Buzz" : "" + i; } }',
  ],
  [
    ready("kattis"),
    "a.c",
    '#include <stdio.h>\nint main() { int x, y, n; scanf("%d %d %d", &x, &y, &n); for (int i = 1; i <= n; i++) { if (i % x == 0) printf("Fizz"); if (i % y == 0) printf("Buzz"); if (i % x && i % y) printf("%d", i); puts(""); } }',
  ],
])("%j passes in %s", async ([assignment, file, source], context) => {
  needToolFor(file, context);
  expect((await check(assignment, file, source)).summary).toMatch(/tests pass|every answer is right/);
});

test("weights replace the usual ones, and a language that isn't allowed has no mark", async (context) => {
  needToolFor("a.py", context);
  const [source] = PROGRAMS["while-loop"];
  const { score } = await check(
    { require: ["for"], weights: { answers: 2, format: 0, required: 5 } },
    "a.py",
    source,
    { partMarks: true },
  );
  expect([score, (await check({ languages: ["java"] }, "a.py", source)).summary]).toEqual([
    0.5,
    expect.stringContaining("only in Java"),
  ]);
});
