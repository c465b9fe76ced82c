import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { programsIn } from "../../bench/yardstick/slipped.ts";
import { LANGUAGES } from "../../src/check/languages/languages.ts";
import { en } from "../../src/check/report/en/en.ts";
import { nextStepOf, stepTitles } from "../../src/check/report/step-text.ts";
import { stepsOf } from "../../src/check/tasks/goals.ts";
import { exerciseFor } from "../learners/everyone.ts";
import { check, exerciseOf, followCards, told } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

const ready = readdirSync("docs/assignments").map((name) => readFileSync(`docs/assignments/${name}`, "utf8"));
const EXERCISES = ["classic", "lab", "say", "bizzbuzz", ...ready].map(exerciseOf);

test.for([
  [
    "A.java",
    (body) =>
      `class A { public static void main(String[] a) { ${body.replaceAll("SAY", "System.out.println")} } }`,
  ],
  ["a.js", (body) => body.replaceAll("SAY", "console.log").replace("int ", "let ")],
  [
    "a.cpp",
    (body) =>
      `#include <iostream>\ntemplate <class T> void SAY(T t) { std::cout << t << "\\n"; }\nint main() { ${body} }`,
  ],
  [
    "a.c",
    (body) =>
      `#include <stdio.h>\nint main() { ${body.replaceAll("SAY(n)", 'printf("%d\\n", n)').replaceAll("SAY", "puts")} }`,
  ],
])("%s climbs rung by rung", async ([file, wrapped], context) => {
  needToolFor(file, context);
  const loop = (body) => `for (int n = 1; n <= 100; n++) { ${body} }`;
  const fizz = 'if (n % 3 == 0) SAY("Fizz"); else ';
  const steps = [];
  for (const body of [
    'SAY("Hello");',
    loop("SAY(n);"),
    loop(`${fizz}SAY(n);`),
    loop(`${fizz}if (n % 5 == 0) SAY("Buzz"); else SAY(n);`),
  ]) {
    const { next } = await check("classic", file, wrapped(body));
    steps.push([next.step, next.hints.length]);
  }
  expect(steps).toEqual(["count", "word-1", "word-2", "together"].map((step) => [step, 2]));
});

test("a word that is a letter away from one that the program has is still its next step", async () => {
  const rules = [
    ["Ping", 4],
    ["Pong", 6],
  ].map(([word, multipleOf]) => ({ word, when: { multipleOf } }));
  const source = 'for (let i = 1; i <= 100; i++) console.log(i % 4 === 0 ? "Ping" : i);';
  const result = await check({ rules: { rules } }, "a.js", source);
  expect([told(result), result.next.step]).toEqual(["unfinished", "word-2"]);
});

test("the ladder comes from the exercise", () => {
  const namesOf = (exercise) =>
    stepTitles(exerciseOf(exercise), en)
      .map(({ step }) => step)
      .join(" ");
  expect(["lab", "bizzbuzz", { task: "one", given: "function", rules: "raindrops" }].map(namesOf)).toEqual([
    "print ends read count each word-1 word-2 together layout symbols validation pass",
    "print ends read count each word-1 word-2 together counts exception pass",
    "function print ends read each word-1 word-2 word-3 together pass",
  ]);
});

test("every step that builds something has an example in every language, and no example has the task's words or divisors", () => {
  const evens = exerciseOf({ rules: { rules: [{ word: "Pair", when: { multipleOf: 2 } }] } });
  for (const exercise of [...EXERCISES, evens]) {
    const { rules } = exercise.probes[0].ruleSet;
    const giveaways = new RegExp(
      rules.map(({ word, when }) => `${word}|% ${when.multipleOf}\\b`).join("|"),
      "i",
    );
    for (const language of LANGUAGES.filter(({ hasCalls }) => hasCalls || !exercise.function)) {
      for (const rung of [...stepsOf(exercise).keys()].filter((step) => step !== "ends" && step !== "pass")) {
        const [, example] = nextStepOf(rung, exercise, language, en).hints;
        expect(example, `${exercise.name} ${language.name} ${rung}`).toMatch(/\S/);
        expect(example).not.toMatch(giveaways);
      }
    }
  }
});

describe("doing only what the first card says leads on, and never back", () => {
  const RIGHT =
    'for i in range(1, 101):\n    if i % 3 == 0:\n        print("Fizz")\n    else:\n        print(i)\n'.split(
      "\n",
    );
  // Each line is at the margin, one step in, or where it belongs.
  const misindented = Array.from({ length: 3 ** 4 }, (_, choice) =>
    RIGHT.map((line, at) =>
      at === 0 ? line : [line, line.trim(), `    ${line.trim()}`][Math.floor(choice / 3 ** (at - 1)) % 3],
    ).join("\n"),
  );
  const withSlips = programsIn("tuning").filter(
    ({ kind, file }) => /three|half/.test(kind) && file.endsWith(".py"),
  );
  test.concurrent.for(withSlips.filter((_, index) => index % 9 === 0))(
    "from $file, with slips on lines $slips",
    async ({ file, source }, context) => {
      needToolFor(file, context);
      const exercise = exerciseFor(file);
      await followCards(
        { exercise, file, source },
        await check(exercise, file, source, { seconds: 1 }),
        context,
      );
    },
  );

  test.concurrent.for([...new Set(misindented)])("from indentation %#", async (source, context) => {
    needToolFor("a.py", context);
    await followCards(
      { exercise: "classic", file: "a.py", source },
      await check("classic", "a.py", source),
      context,
    );
  });
});
