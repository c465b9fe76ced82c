import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { en } from "../../src/check/report/en/en.ts";
import { taskText } from "../../src/check/report/task-text.ts";
import { formatAssignment, parseAssignment } from "../../src/check/tasks/assignment-file.ts";
import { asTyped, keysFrom } from "../../src/check/tasks/typed-keys.ts";
import { answer, presets } from "../../src/index.ts";
import { PING_PONG } from "../learners/assigned.ts";
import { exerciseOf } from "../support/checking.ts";

const numbersFor = (assignment) => exerciseOf(assignment).probes.map(({ to }) => Number(to));

test("the frozen sample of format 1 opens whole, and survives being written again", async () => {
  const text = readFileSync("test/frozen/assignment-1.json", "utf8");
  const { format, ...keys } = JSON.parse(text);
  const assignment = parseAssignment(text);
  expect([format, assignment]).toMatchObject([1, keys]);
  expect(parseAssignment(formatAssignment(assignment))).toEqual(assignment);
  expect(await exerciseOf(text).model({ ...exerciseOf(text).probes[0], to: 13n })).toBe(
    "10, 11, Ping-Pong, 13\n",
  );
});

test("the frozen sample of format 2 opens whole, and only a new key makes a file format 2", async () => {
  const { format, rules, ...keys } = JSON.parse(readFileSync("test/frozen/assignment-2.json", "utf8"));
  const written = formatAssignment(parseAssignment({ format, rules, ...keys }));
  expect(JSON.parse(written)).toEqual({ format, rules, ...keys });
  expect(await exerciseOf(written).model(exerciseOf(written).probes.at(-1))).toBe("buzz!, tic!, -, tic!\n");
  expect(JSON.parse(formatAssignment(parseAssignment({ format: 1, task: "one", to: 100 }))).format).toBe(1);
});

test.each([
  [{ format: 5, extra: 1 }, "format: 5 is newer"],
  [{ format: 3, locale: "nl" }, "locale: came with format 4"],
  [{ starter: "print(1)" }, "starter: needs a text for each language"],
  ["[]", "it holds a list"],
  [{ format: 2, given: "function" }, "given: came with format 3"],
  [{ cases: [{ input: "0", prints: "No" }] }, "cases: this task has no input"],
  [
    { task: "one", given: "function", cases: [{ input: "abc", prints: "No" }] },
    "cases: the function is called",
  ],
  ['{\n  "task": "one"\n  "from": 2\n}', "line 3, column 3: a comma is missing"],
  [{ format: 1, suffix: "!" }, "suffix: came with format 2"],
  [{ task: "one", to: 100 }, "to: the task"],
  [{ task: "one", inputs: ["to"] }, "inputs: the task"],
  [{ task: "count-to", inputs: ["to", "before"] }, "inputs: a count needs one end"],
  [{ inputs: ["divisor", "divisor", "divisor"] }, "there are only 2"],
  [{ repeat: "0" }, "repeat: only"],
  [{ task: "one", returns: "text" }, "returns: only"],
  [{ tests: [[1]] }, "tests: this task"],
  [{ task: "count-to", tests: [[1, 2]] }, "tests[0]: needs one value"],
  [{ task: "count-to", tests: [[5], [1e6]] }, "tests[1]: counts from"],
  [{ task: "one", tests: Array(201).fill([1]) }, "the limit is 200"],
  [{ weights: { runs: 0, range: 0, answers: 0, format: 0 } }, "all 0"],
  [{ tasks: "one" }, "tasks: unknown key"],
  [{ task: "all" }, 'task: expected "count", "count-to" or "one"'],
  [{ rules: "fizz" }, "rules: expected a rule set or a preset (classic,"],
  [{ rules: [] }, "rules: is a list, as in a rule file"],
  [{ rules: { rules: [{ word: "A", when: { multipleOf: 0 } }] } }, "rules.rules[0].when.multipleOf"],
  [{ from: 1.5 }, "from: expected a whole number"],
  [{ from: 5, to: 4 }, "to: 4 is below"],
  [{ to: 10_001 }, "at most 10,000 answers"],
  [{ to: 10_000, rules: { rules: [{ word: "A".repeat(100), when: { multipleOf: 2 } }] } }, "128,000 bytes"],
  [{ task: "one", to: 30 }, "to: the task"],
  [{ given: "argument" }, "given: the task"],
  [{ task: "one", function: "play" }, "function: only"],
  [{ task: "one", given: "function", function: "a b" }, "a function's name"],
  [{ task: "one", separator: "," }, "separator: this task"],
  [{ separator: "" }, "separator: is empty"],
  [{ separator: " 1 " }, "taken for an answer"],
  [{ free: ["spelling"] }, "free[0]"],
  [{ text: "\x1b[2J" }, "text: has a control character"],
])("%j is refused with its place and cause", (keys, message) => {
  expect(() => exerciseOf(keys)).toThrow(message);
});

test("a count is tried to its first two words, its smallest range, and well past the example", () => {
  expect(numbersFor(PING_PONG)).toEqual([47, 142, 12, 1]);
  expect(Math.min(...numbersFor({ task: "count-to", rules: "raindrops" }).slice(0, 2))).toBeGreaterThan(105);
});

test("single numbers cover every kind of answer, however far off it is", () => {
  const said = (rules) =>
    new Set(numbersFor({ task: "one", rules }).map((number) => answer(number, rules).replace(/\d+/, "n")));
  expect(said(presets.raindrops).size).toBe(8);
  const far = {
    rules: [50_000, 30_001].map((multipleOf, index) => ({ word: "AB"[index], when: { multipleOf } })),
  };
  expect(said(far)).toEqual(new Set(["n", "A", "B", "AB"]));
});

test("a choice may be typed in any capitals", () => {
  const typed = { format: 2, task: "Count-To", inputs: ["From", "to "], languages: ["Python"] };
  expect(parseAssignment(JSON.stringify(typed))).toMatchObject({
    task: "count-to",
    inputs: ["from", "to"],
    languages: ["python"],
  });
});

test("the frozen sample of format 3 opens whole, in the form too, and its own words hide no demand", () => {
  const text = readFileSync("test/frozen/assignment-3.json", "utf8");
  const assignment = parseAssignment(text);
  expect(JSON.parse(formatAssignment(assignment))).toEqual(JSON.parse(text));
  expect(keysFrom(asTyped(assignment))).toMatchObject({
    cases: assignment.cases,
    file: "lab3.py",
    hints: false,
  });
  expect(taskText(exerciseOf(text), en)).toBe(
    'Count.\n\nYou must use a while loop. Call your file lab3.py.\n\n- With the argument 0, print "Too small".\n- With no argument, print "Usage: lab3 N".',
  );
});

test("the frozen sample of format 4 opens whole, in the form too", () => {
  const text = readFileSync("test/frozen/assignment-4.json", "utf8");
  const assignment = parseAssignment(text);
  expect(keysFrom(asTyped(assignment))).toMatchObject({ locale: "nl", starter: assignment.starter });
  expect(JSON.parse(formatAssignment(assignment))).toEqual(JSON.parse(text));
});
