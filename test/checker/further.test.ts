/** Challenges, starters and Dutch. All the programs are model-written. */
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { LOCALES } from "../../src/check/report/locale.ts";
import { stepTitles } from "../../src/check/report/step-text.ts";
import { taskText } from "../../src/check/report/task-text.ts";
import { assigned } from "../../src/check/tasks/assigned.ts";
import { challengesAfter } from "../../src/check/tasks/challenges.ts";
import { choiceAsData } from "../../src/check/tasks/choice.ts";
import { check, exerciseOf } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

beforeEach((context) => needToolFor("a.py", context));

const kindsAfter = (exercise) =>
  challengesAfter(exerciseOf(exercise))
    .map(({ kind }) => kind)
    .join(" ");
const CHALLENGES = challengesAfter(exerciseOf("classic")).map(({ assignment }) => choiceAsData(assignment));

test.each([
  ["classic", "count-to divisors word function"],
  ["say", "count-to divisors word function"],
  ["lab", "divisors word function"],
  ["bizzbuzz", "divisors word function"],
  [{ task: "count-to", given: "function" }, "divisors word"],
  [{ languages: ["java"], rules: { rules: [{ word: "Whizz", when: { prime: true } }] } }, "count-to word"],
  [{ hints: false }, ""],
])("after %j come: %s", (exercise, kinds) => {
  expect(kindsAfter(exercise)).toBe(kinds);
});

test.each([
  { from: 500, to: 600 },
  { from: -20, to: 0 },
  { task: "one", from: 1000 },
  { task: "one", repeat: "0" },
  { task: "count-to", from: 0, inputs: ["before"] },
  { task: "count-to", inputs: ["from", "to"], otherwise: "" },
  { task: "count-to", inputs: ["word", "word", "to"], given: "argument" },
])("each challenge after %j makes an exercise", (exercise) => {
  const challenges = challengesAfter(exerciseOf(exercise));
  expect(challenges.length).toBeGreaterThan(0);
  for (const { assignment } of challenges) expect(assigned(assignment).probes.length).toBeGreaterThan(0);
});

test("every ready assignment has challenges, each with a task and steps in every locale", () => {
  for (const name of readdirSync("docs/assignments")) {
    const challenges = challengesAfter(
      exerciseOf(JSON.parse(readFileSync(`docs/assignments/${name}`, "utf8"))),
    );
    expect(challenges.length, name).toBeGreaterThan(1);
    for (const exercise of challenges.map(({ assignment }) => assigned(assignment)))
      for (const say of LOCALES)
        expect(JSON.stringify([taskText(exercise, say), stepTitles(exercise, say)])).not.toContain(
          "undefined",
        );
  }
});

test("each challenge is failed by the program before it, and passed by the next", async () => {
  const words = (...rules) =>
    `${rules.map(([word, divisor]) => `"${word}" * (n % ${divisor} == 0)`).join(" + ")} or n`;
  const [two, three] = [
    words(["Fizz", "x"], ["Buzz", "y"]),
    words(["Fizz", "x"], ["Buzz", "y"], ["Whizz", 7]),
  ];
  const programs = [
    `x, y = 3, 5\nfor n in range(1, 101): print(${two})`,
    `x, y = 3, 5\nfor n in range(1, int(input()) + 1): print(${two})`,
    `x, y = int(input()), int(input())\nfor n in range(1, int(input()) + 1): print(${two})`,
    `x, y = int(input()), int(input())\nfor n in range(1, int(input()) + 1): print(${three})`,
    `def fizzbuzz(x, y, last):\n    return [${three} for n in range(1, last + 1)]`,
  ];
  for (const [index, challenge] of CHALLENGES.entries()) {
    const results = await Promise.all(
      [0, 1].map((later) => check(challenge, "a.py", programs[index + later], { skipsCauses: true })),
    );
    expect(results.map(({ passed }) => passed)).toEqual([false, true]);
  }
});

test("a program that lists its numbers meets the reason for % in the first challenge", async () => {
  const listed = (step) =>
    Array.from({ length: Math.floor(100 / step) }, (_, at) => `i == ${step * (at + 1)}`).join(" or ");
  const source = (end) =>
    `for i in range(1, ${end}):\n    if ${listed(15)}:\n        print("FizzBuzz")\n    elif ${listed(3)}:\n        print("Fizz")\n    elif ${listed(5)}:\n        print("Buzz")\n    else:\n        print(i)`;
  expect((await check("classic", "a.py", source(101))).passed).toBe(true);
  const { mistakes } = await check(CHALLENGES[0], "a.py", source("int(input()) + 1"));
  expect(mistakes[0].hint).toContain("% gives what is left over");
});

test("a challenge's file is never marked as the task", async () => {
  const source = 'for n in range(1, 101): print("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n)';
  const { needsALook, summary } = await check("classic", `Ann - ${CHALLENGES[0].name}.py`, source);
  expect([needsALook, summary]).toEqual([true, expect.stringContaining("only work for a challenge")]);
});

test("a starter that is handed in unchanged earns nothing, whatever it does", async () => {
  const starter = "for n in range(1, 101):\n    print(n)\n";
  const scoreOf = async (source) =>
    (await check({ starter: { python: starter } }, "a.py", source, { partMarks: true })).score;
  const scores = await Promise.all(
    [starter, `# Ann\r\n\r\n${starter.replaceAll("\n", "\r\n")}`, starter.replace("(n)", "(n + 0)")].map(
      scoreOf,
    ),
  );
  expect(scores).toEqual([0, 0, 0.5]);
});
