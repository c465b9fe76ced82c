import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { en } from "../../src/check/report/en/en.ts";
import { asText } from "../../src/check/report/result-text.ts";
import { exerciseFor } from "../learners/everyone.ts";
import { check, exerciseOf, told } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

const sourceOf = (file) => readFileSync(`test/learners/causes/${file}`, "utf8");
const checkCase = (file, options) => check(exerciseFor(file), file, sourceOf(file), options);

test("a file whose lines end in a carriage return alone gets the same line", async (context) => {
  needToolFor("a.py", context);
  expect(told(await check("classic", "a.py", sourceOf("flags.py").replaceAll("\n", "\r")))).toBe(
    "wrong-test@6",
  );
});

test("a trace follows the turn that gave the answer, where the program steps before it prints", async (context) => {
  needToolFor("a.py", context);
  const { trace } = await checkCase("step-before-print.py", { trace: 15n });
  expect([trace.steps[0].variables, trace.steps.at(-1).printed]).toEqual([{ n: "15" }, "FizzBuzz"]);
});

test("a trace reaches a number far into a long count", async (context) => {
  needToolFor("a.py", context);
  const source = sourceOf("step-before-print.py").replace("100", "5000");
  const { trace } = await check({ to: 5000 }, "a.py", source, { trace: 4500n });
  expect(trace.steps[0].variables).toEqual({ n: "4500" });
});

test("a program that waits for typing is told that the task gives arguments", async (context) => {
  needToolFor("a.py", context);
  const source =
    'last = int(input())\nfor n in range(1, last + 1):\n    print("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n)';
  expect(asText(await check({ task: "count-to", given: "argument" }, "a.py", source), en)).toContain(
    "line 1 waited for something to be typed, but the task gives its numbers as arguments",
  );
});

test("where three edits are needed, it gives the one that meets the next goal", async (context) => {
  needToolFor("a.py", context);
  const source = 'for n in range(1, 100):\n    print("Fizz" * (n % 4 == 0) + "Buzz" * (n % 7 == 1) or n)';
  expect(told(await check("classic", "a.py", source))).toBe("stops-short@1");
});

test("a right program is run once, and no copy of it is made", async () => {
  const asked = [];
  const stdout = await exerciseOf("classic").model(exerciseOf("classic").probes[0]);
  const runner = async () => asked.push("run") && { stdout, stderr: "", isUtf8: true, milliseconds: 0 };
  const { passed } = await check("classic", "a.py", "", {
    withRunner: (_, use) => use(runner, () => asked.push("copy")),
  });
  expect([passed, asked]).toEqual([true, ["run"]]);
});

test("a limit that is never checked is said to be so, where no answer is wrong", async (context) => {
  needToolFor("lab.py", context);
  const source = readFileSync("docs/solutions/lab.py", "utf8").replace("while ", "if ");
  const { mistakes } = await check("lab", "lab.py", source);
  expect(mistakes).toMatchObject([
    {
      id: "never-validates",
      line: 4,
      hint: expect.stringMatching(/^An if asks just once.*Try while in place of if\.$/),
    },
  ]);
});

test("text that is never reset is found, though it makes more output than a batch allows", async (context) => {
  needToolFor("A.java", context);
  const source = `class A { public static void main(String[] args) {
    StringBuilder words = new StringBuilder();
    for (int n = 1; n <= 100; n++) {
      if (n % 3 == 0) words.append("Fizz");
      if (n % 5 == 0) words.append("Buzz");
      System.out.println(words.length() > 0 ? words : n);
    }
  } }`;
  expect(told(await check("classic", "A.java", source))).toBe("never-reset@2");
});

test("a copy that doubles a text for ever costs no other copy its turn", async (context) => {
  needToolFor("a.py", context);
  const source = `def fizzbuzz(n):
    r = [""] * n
    for i in range(1, n + 1):
        r[i] = "Fizz" * (i % 3 == 0) + "Buzz" * (i % 5 == 0) or str(i)
    return r`;
  const { mistakes } = await check({ task: "count-to", given: "function" }, "a.py", source);
  expect(mistakes[0]).toMatchObject({ line: 4, hint: "Try i - 1 in place of i." });
});
