import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { en } from "../../src/check/report/en/en.ts";
import { asText } from "../../src/check/report/result-text.ts";
import { runOf } from "../../src/check/run/run.ts";
import { exerciseFor } from "../learners/everyone.ts";
import { check, told } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

const checkCase = (file, options) =>
  check(exerciseFor(file), file, readFileSync(`test/learners/beginners/${file}`), options);

beforeEach((context) => needToolFor("a.py", context));

test("a learner sees their line, our words, the mended line, and only then the language's message", async () => {
  const result = await checkCase("single-equals.py");
  expect(asText(result, en)).toMatch(
    /^✗ classic: it doesn't compile\.\n\n {2}Line 4: {2}elif i % 3 = 0:\n {22}\^\n {2}One = stores.*\n.*write ==\.\n {2}Like this: {2}elif i % 3 == 0:\n {2}Python said: SyntaxError.*\n$/,
  );
  expect(result.mistakes).toMatchObject([
    { id: "single-equals", line: 4, column: 12 },
    { id: "does-not-compile", hint: "" },
  ]);
});

test.each([
  ["in silence, as on a busy machine, proves nothing", "", "does-not-compile@1"],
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
  expect(asText(await checkCase("cells.ipynb"), en)).toContain("Cell 3, line 4:  elif i % 3 = 0:");
});

test.each([
  ["large", `${"# padding\n".repeat(2100)}for i in range(1, 101)\n  print(i)`],
  [
    "deep",
    `x = ${"(\n".repeat(150)}-${"-\n".repeat(150)}1${")".repeat(150)}\nfor i in range(1, 101)\n  print(i)`,
  ],
])("a source too %s to search gets the language's own error", async (_, source) => {
  expect(told(await check("classic", "big.py", source))).toMatch(/^does-not-compile@\d+$/);
});

test("the reason for an answer is given only when the answer is what's wrong", async () => {
  const why = async (file) =>
    (await check("classic", file, readFileSync(`test/learners/cases/${file}`), { skipsCauses: true }))
      .probes[0].why;
  expect(await why("remainder-equals-divisor.py")).toBe(
    "5 ÷ 3 leaves 2 over, so no Fizz; 5 = 1 × 5, so Buzz",
  );
  for (const file of [
    "other-limit.py",
    "one-line-spaces.py",
    "arrow-misquoted.py",
    "wrong-divisor-from-zero.py",
  ])
    expect(await why(file)).toBeUndefined();
});

test("the manual lists every id", () => {
  const listed = readFileSync("docs/mistakes.md", "utf8")
    .split("## The ids")[1]
    .match(/(?<=`)[a-z-]+(?=`)/g)
    .sort();
  expect(listed).toEqual(Object.keys(en.mistakes).sort());
});
