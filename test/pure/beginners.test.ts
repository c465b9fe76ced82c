import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { singlesOf } from "../../bench/beginners/made.ts";
import { STYLES } from "../../bench/beginners/styles.ts";
import { IDS } from "../../src/check/causes/mistakes.ts";
import { runOf } from "../../src/check/run/run.ts";
import { asText } from "../../src/check/words/reports.ts";
import { assignedPrograms } from "../learners/assigned.ts";
import { mistakesNamedBy, programs } from "../learners/programs.ts";
import { exerciseFor, recordings } from "../support/recorded.ts";

const check = recordings("beginners");
const checkCase = (file, options) =>
  check(exerciseFor(file), file, readFileSync(`test/learners/beginners/${file}`), options);
const told = ({ mistakes }) =>
  mistakes
    .filter(({ hint }) => hint)
    .map(({ id, line }) => (line ? `${id}@${line}` : id))
    .join(" ");

/** Each line is a file in `beginners`, and what it must be told. */
const CASES = readFileSync("test/learners/beginners.txt", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(": "));

test.each(CASES)("%s: %s", async (file, expected) => {
  const result = await checkCase(file, { partMarks: true });
  const { passed, score, criteria, probes } = await checkCase(file, { partMarks: true, skipsCauses: true });
  expect([told(result), result]).toMatchObject([expected, { passed, score, criteria, probes }]);
});

/** Slips of the benchmark's that no other program here makes. */
const MADE = ["capital-keyword", "missing-quote", "quoted-number", "step-outside-loop", "inside-branch"].map(
  (id) => [id, STYLES.flatMap(singlesOf).find(({ slips }) => slips[0].ids === id)],
);

test.each(MADE)("%s, put in by machine, gets its line", async (id, { style, source, slips }) => {
  expect(told(await check(exerciseFor(`${style.task}.`), style.file, source))).toBe(`${id}@${slips[0].line}`);
});

test("every program here is listed, and every mistake has a program that makes it", () => {
  expect(CASES.map(([file]) => file)).toEqual(readdirSync("test/learners/beginners").sort());
  const made = [
    ...[...programs, ...assignedPrograms].flatMap(({ slips }) => Object.keys(slips).flatMap(mistakesNamedBy)),
    ...CASES.flatMap(([, ids]) => ids.match(/[a-z-]+/g)),
    ...MADE.map(([id]) => id),
    ...readFileSync("test/pure/ready.test.ts", "utf8").match(/[a-z-]+(?=(@\d+)?"\])/g),
  ];
  expect(IDS.filter((id) => !made.includes(id))).toEqual([]);
});

test("a learner's own name keeps its small letter at the start of our words", async () => {
  expect(asText(await checkCase("kattis.swapped.py"))).toContain("The sum x % i divides x by i");
});

test("a learner sees their line, our words, the mended line, and only then the language's message", async () => {
  const result = await checkCase("single-equals.py");
  expect(asText(result)).toMatch(
    /^✗ classic: it doesn't compile\.\n\n {2}Line 4: {2}elif i % 3 = 0:\n {22}\^\n {2}One = stores.*\n.*write ==\.\n {2}Like this: {2}elif i % 3 == 0:\n {2}Python said: SyntaxError.*\n$/,
  );
  expect(result.mistakes).toMatchObject([
    { id: "single-equals", line: 4, column: 12 },
    { id: "does-not-compile", hint: "" },
  ]);
});

test.each([
  ["in silence, as on a busy machine, proves nothing", "", "does-not-compile"],
  ["after it has printed shows that it compiles", "1\n", "missing-colon@1"],
])("a copy that runs out of time %s", async (_, printed, first) => {
  const unbuilt = runOf("", { kind: "syntax-error", message: "SyntaxError: expected ':'", line: 1 });
  const stopped = runOf(printed, { kind: "stopped", limit: "time" });
  const withRunner = (_, use) =>
    use(
      async () => unbuilt,
      async () => async () => stopped,
    );
  const result = await check("classic", "a.py", "if 1\n    print(1)", { withRunner });
  expect(told(result).split(" ")[0]).toBe(first);
});

test("a mistake of logic is never shown mended", async () => {
  expect((await checkCase("operands-swapped.py")).mistakes[0]).not.toHaveProperty("corrected");
});

test("a notebook's mistake has its cell", async () => {
  expect(asText(await checkCase("cells.ipynb"))).toContain("Cell 3, line 4:  elif i % 3 = 0:");
});

test.each([
  ["large", `${"# padding\n".repeat(2100)}for i in range(1, 101)\n  print(i)`],
  [
    "deep",
    `x = ${"(\n".repeat(150)}-${"-\n".repeat(150)}1${")".repeat(150)}\nfor i in range(1, 101)\n  print(i)`,
  ],
])("a source too %s to search gets the language's own error", async (_, source) => {
  expect(told(await check("classic", "big.py", source))).toBe("does-not-compile");
});

test("the manual lists every id", () => {
  const listed = readFileSync("docs/mistakes.md", "utf8").match(/(?<=^\| `)[a-z-]+/gm);
  expect(listed).toEqual(IDS);
});
