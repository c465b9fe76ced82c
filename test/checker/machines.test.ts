/** A mark doesn't depend on the tools here. `npm run toolchains` tries the same programs on others. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { languageOf } from "../../src/check/languages/languages.ts";
import { lackBehind } from "../../src/check/run/lacks.ts";
import { ON_SOME_MACHINES } from "../learners/everyone.ts";
import { check, told } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

const EVERYWHERE =
  /^(bool|count-to|java-25|main-|no-class|pauses|sleeps|static-main|union-type|unused-conio|(list-function.)?annot)/;
const sourceOf = (file) => readFileSync(`test/learners/machines/${file}`, "utf8");

test.concurrent.for(ON_SOME_MACHINES)(
  "$name passes, or needs a look that names the tool",
  async ({ exercise, file, source }, context) => {
    needToolFor(file, context);
    const { passed, needsALook, summary, mistakes } = await check(exercise, file, source);
    context
      .expect([passed, needsALook, mistakes], summary)
      .toEqual([passed || EVERYWHERE.test(file), !passed, []]);
    if (!passed) context.expect(summary).toMatch(/this is .*\d/);
  },
);

test.for([
  ["bool.c", "go = true;", "go = true", "missing-semicolon@3"],
  ["unused-conio.c", 'puts("Fizz");', 'puts("Fizz")', "missing-semicolon@6"],
  ["unused-conio.c", "<stdio.h>", "<studio.h>", "misspelt-include@1"],
  ["union-type.py", "range(1, 101):", "range(1, 101)", "missing-colon@4"],
  ["static-main.java", "<=", "<", "stops-short@3"],
  ["no-class.java", "<=", "<", "stops-short@12"],
  ["count-to.window-prompt.js", "<=", "<", "stops-short@3"],
])("a slip in %s still gets its 0 and its card", async ([file, right, wrong, card], context) => {
  needToolFor(file, context);
  const { exercise } = ON_SOME_MACHINES.find((each) => each.file === file);
  const result = await check(exercise, file, sourceOf(file).replace(right, wrong));
  expect([result.score, result.needsALook, told(result)]).toEqual([0, false, card]);
});

test("a Java file with no class has a trace", async (context) => {
  needToolFor("a.java", context);
  const { trace } = await check("classic", "a.java", sourceOf("no-class.java"), { trace: 15n });
  expect(trace.steps.at(-1)).toMatchObject({ line: 13, printed: "FizzBuzz" });
});

test.each([
  ["match-with-comment.py", "Python 3.9.6", "Python 3.10", "Python 3.10.0"],
  ["newer-python.py", "Python 3.11.2", "Python 3.12", "Python 3.12.0"],
  ["switch-expression.java", "javac 11.0.2", "JDK 14", "javac 17.0.1"],
])("%s is too new for %s, whatever that says of it", async (file, old, version, recent) => {
  const lackWith = (toolchain) => {
    const run = { ending: { kind: "syntax-error", message: "Nee.", file, line: 1, toolchain } };
    return lackBehind(
      [{ run, probe: {} }],
      undefined,
      [{ path: file, text: sourceOf(file), language: languageOf(file) }],
      0,
    );
  };
  expect([(await lackWith(old)).version, await lackWith(recent)]).toEqual([version, undefined]);
});
