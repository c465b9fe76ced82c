import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { en } from "../../src/check/report/en/en.ts";
import { asText } from "../../src/check/report/result-text.ts";
import { exerciseFor } from "../learners/everyone.ts";
import { check } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

beforeEach((context) => needToolFor("a.py", context));

const traced = (path, trace) => {
  const file = path.split("/")[1];
  return check(exerciseFor(file), file, readFileSync(`test/learners/${path}`), { trace });
};
const outline = ({ trace, notes }) =>
  trace?.steps.map(({ line, value, printed }) => `${line}:${value ?? printed ?? ""}`).join(" ") ??
  notes.at(-1);

const LATE =
  'for n in range(1, 101):\n    if n % 3 == 0:\n        print("Fizz")\n    elif n % 5 == 0:\n        print("Buzz")\n    elif n % 15 == 0:\n        print("FizzBuzz")\n    else:\n        print(n)\n';

test("a trace gives the tests, their values, what was printed, and what was never asked", async () => {
  const result = await check("classic", "mine.py", LATE, { trace: 15n });
  expect(result.trace).toMatchObject({
    number: "15",
    steps: [
      { line: 2, test: "n % 3 == 0", value: true, variables: { n: "15" } },
      { line: 3, printed: "Fizz" },
    ],
    unreached: [4, 6],
  });
  expect(asText(result, en)).toContain(
    "It never asked line 4 (n % 5 == 0) or line 6 (n % 15 == 0), because line 2 was true.\n  Expected: FizzBuzz",
  );
});

test.for([
  ["tracing/comprehension.py", 15n, "2:true 2:true 2:FizzBuzz"],
  ["tracing/no-braces.js", 10n, "4:false 7:true 7:"],
  ["tracing/repr-has-effects.py", 15n, "6:true 6:true 6:FizzBuzz 10:FizzBuzz"],
  ["tracing/say.catches-everything.py", 9n, "7:true 8: 7:false 12:fizz"],
  ["beginners/one-function.returns-in-order.py", 30n, "2:true 3:Fizz"],
  ["beginners/no-braces.java", 15n, "There is no trace of 15: your program never reached that number."],
  ["beginners/only-counts.py", 7n, "2:7"],
  [
    "beginners/only-counts.py",
    101n,
    "There is no trace of 101: the task never asks for that number. Choose one that it does.",
  ],
  ["beginners/no-colon.py", 3n, "There is no trace of 3: your program doesn't run yet."],
  ["causes/main-returns-one.cpp", 10n, "6:false 7:true 7:Buzz"],
])("%s with %s", async ([path, number, expected], context) => {
  needToolFor(path, context);
  expect(outline(await traced(path, number))).toBe(expected);
});

test("an endless loop gives a short trace that says so", async () => {
  const source = "n = 1\nwhile n <= 100:\n    if n % 3 != 0:\n        print(n)\n        n += 1";
  const { trace } = await check("classic", "a.py", source, { trace: 3n });
  expect([trace.steps.length <= 21, trace.remarks.at(-1)]).toEqual([
    true,
    expect.stringContaining("on and on"),
  ]);
});

test("a wrong answer that no mistake explains gets its trace unasked, and an explained one doesn't", async () => {
  const odd = 'for n in range(1, 101):\n    print({9: "Fizz", 7: "Buzz"}.get(n * n) or n)';
  expect(outline(await check("classic", "mine.py", odd))).toBe("2:5");
  expect(await check("classic", "mine.py", LATE)).not.toHaveProperty("trace");
});

test("a program that does something else each time has no trace", async () => {
  const source = "import random\nfor n in range(1, 101):\n    print(n if n % 3 else random.random())";
  expect(outline(await check("classic", "mine.py", source, { trace: 2n }))).toContain("didn't do the same");
});

test("a counter that goes round is followed like any other", async () => {
  const source = 'c = 0\nfor n in range(1, 101):\n    c = c % 3 + 1\n    print("Fizz" if c % 3 == 0 else n)';
  expect(outline(await check("classic", "mine.py", source, { trace: 3n }))).toBe("4:true 4:Fizz");
});

test.for([
  [
    "a.py",
    'for n in range(1, 101):\n    match n % 3:\n        case 0: print("Fizz")\n        case _: print(n)',
    "2: 3:Fizz",
  ],
  [
    "a.js",
    'for (let n = 1; n <= 100; n++)\n  switch (n % 3) {\n    case 0: console.log("Fizz"); break;\n    default: console.log(n);\n  }',
    "2: 3:Fizz",
  ],
])("a number is followed through a match or a switch in %s", async ([file, source, expected]) => {
  expect(outline(await check("classic", file, source, { trace: 3n }))).toBe(expected);
});

test("in the lab's symbols, the expected answer is a symbol", async () => {
  const source = readFileSync("docs/solutions/lab.py", "utf8").replace(/"\+( ?)"/, '"*$1"');
  expect((await check("lab", "a.py", source, { trace: 3n })).trace.expected).toBe("+");
});
