/** Marks that are read from the goals. All the programs are model-written. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { stylesIn } from "../../bench/yardstick/slipped.ts";
import { isUnmet } from "../../src/check/mark/score.ts";
import { answer } from "../../src/index.ts";
import { exerciseFor } from "../learners/everyone.ts";
import { check } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

beforeEach((context) => needToolFor("a.py", context));

const marked = (exercise, file, source, options) =>
  check(exercise, file, source, { skipsCauses: true, partMarks: true, ...options });
const earned = ({ criteria }) =>
  criteria
    .filter(({ passed }) => passed)
    .map(({ id }) => id)
    .join(" ");
const SAY = '"Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n';
const COUNT = `for n in range(1, 101): print(${SAY})`;

test("the part mark doesn't fall as three slips are mended one at a time, unless a mending bares a crash or one answer for all", async () => {
  const styles = ["tuning", "unseen"]
    .flatMap(stylesIn)
    .filter(({ right, places }) => /\.(py|js)$/.test(right.file) && places.length > 2);
  const threeSlips = fc
    .constantFrom(...styles)
    .chain((style) =>
      fc
        .shuffledSubarray(style.places, { minLength: 3, maxLength: 3 })
        .chain((places) => fc.tuple(fc.constant(style), ...places.map((slips) => fc.constantFrom(...slips)))),
    );
  const property = fc.asyncProperty(fc.noBias(threeSlips), async ([style, ...slips]) => {
    let before = 0;
    for (const mended of [0, 1, 2]) {
      const { file, source } = style.withSlips(...slips.slice(mended));
      const { score, outcomes } = await marked(
        file.split(".").length > 2 ? exerciseFor(file) : "classic",
        file,
        source,
        { seconds: 0.5 },
      );
      if (!isUnmet(outcomes, "ends", "reads", "varies")) expect(score, source).toBeGreaterThanOrEqual(before);
      before = score;
    }
  });
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 40), endOnFailure: true });
});

test("what JavaScript printed before process.exit counts, however much it was", async () => {
  const source = readFileSync("test/learners/marks/exits-at-once.js");
  expect((await marked("classic", "a.js", source)).passed).toBe(true);
});

test.each([
  ["zero-to-99.py", "runs format", "starts|stops"],
  ["ten-on-one-line.py", "runs", "which answer"],
  ["say.word-and-number.py", "runs range", "which answer"],
  ["fifteen-typed.py", "runs format", "starts|stops|says|which answer"],
  ["second-count-wrong.py", "runs range format", "which answer"],
])("%s earns only %s, and isn't praised for the rest", async (file, criteria, praise) => {
  const result = await marked(exerciseFor(file), file, readFileSync(`test/learners/marks/${file}`));
  expect([result.passed, earned(result)]).toEqual([false, criteria]);
  expect(result.alreadyRight).not.toMatch(new RegExp(praise));
});

test("sixty typed-out lines earn nothing for their range or their answers", async () => {
  const source = Array.from({ length: 60 }, (_, at) => `console.log("${answer(at + 1)}");`).join("\n");
  const result = await marked("classic", "a.js", source);
  expect([result.needsALook, earned(result)]).toEqual([false, "runs format"]);
});

test("a recording shows the range of a count that leaves its numbers out", async () => {
  const source = (range) =>
    `for n in range(${range}):\n    if n % 3 == 0: print("Fizz")\n    elif n % 5 == 0: print("Buzz")`;
  const results = await Promise.all(
    ["1, 101", "2, 102"].map((range) => marked("classic", "a.py", source(range))),
  );
  expect(results.map(earned)).toEqual(["runs range format", "runs format"]);
});

describe("right answers, and then a question", () => {
  const IN_JS =
    'for (let n = 1; n <= 100; n++) console.log((n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || n);';
  const IN_C =
    'for (int n = 1; n <= 100; n++) if (n % 3 && n % 5) printf("%d\\n", n); else printf("%s%s\\n", n % 3 ? "" : "Fizz", n % 5 ? "" : "Buzz");';
  const lab = readFileSync("docs/solutions/lab.py", "utf8").replaceAll("\n", "\n    ");
  test.for([
    ["until n", "classic", "a.py", `while True:\n    ${COUNT}\n    if input("Again? ") == "n": break`],
    [
      "while y",
      "classic",
      "a.py",
      `again = "y"\nwhile again == "y":\n    ${COUNT}\n    again = input("Again? ")`,
    ],
    ["once more unless n", "classic", "a.py", `${COUNT}\nif input("Again? ") != "n":\n    ${COUNT}`],
    ["a number", "classic", "a.py", `${COUNT}\nwhile int(input("1 to play, 0 to stop")):\n    ${COUNT}`],
    [
      "the next limit",
      { task: "count-to" },
      "a.py",
      `while True:\n    ${COUNT.replace("101", 'int(input("Up to? ")) + 1')}`,
    ],
    ["the lab again", "lab", "a.py", `while True:\n    ${lab}`],
    ["a null that isn't n", "classic", "a.js", `do { ${IN_JS} } while (prompt("Again?") !== "n");`],
    [
      "a null that crashes",
      "classic",
      "a.js",
      `do { ${IN_JS} } while (prompt("Again?").toLowerCase() === "y");`,
    ],
    [
      "a scanf that fails",
      "classic",
      "a.c",
      `#include <stdio.h>\nint main() { char c = 'y'; while (c == 'y') { ${IN_C} scanf(" %c", &c); } }`,
    ],
  ])("passes with a note: %s", async ([, exercise, file, source], context) => {
    needToolFor(file, context);
    const { passed, notes } = await marked(exercise, file, source);
    expect([passed, notes[0]]).toEqual([
      true,
      expect.stringContaining("waits for Enter or for another reply"),
    ]);
  });

  test.each([
    ["counts for ever", "classic", `while True:\n    ${COUNT}`],
    ["hangs after its count", "classic", `${COUNT}\nwhile True: pass`],
    [
      "doesn't stop at its last input",
      { task: "one", repeat: "0" },
      `while True:\n    n = int(input())\n    if n: print(${SAY})`,
    ],
  ])("one that %s still fails", async (_, exercise, source) => {
    expect((await marked(exercise, "a.py", source, { seconds: 0.5 })).passed).toBe(false);
  });
});

describe("bizzbuzz", () => {
  const game = `    words = ["Bizz" * (k % 3 == 0) + "Buzz" * (k % 5 == 0) or k for k in range(1, n + 1)]
    print(*words, sep="\\n")
    for word in "Bizz", "Buzz", "BizzBuzz": print(word + "es:", words.count(word))\n`;
  const catching = (test) =>
    `n = int(input("This plays Bizz Buzz. Up to? "))\ntry:\n    if n <= 0: ${test}\n${game}except ValueError:\n    print("Too low")`;

  test("a throw that is caught passes, and a message with no throw doesn't", async () => {
    const results = await Promise.all(
      ["raise ValueError", 'print("Too low"); exit()'].map((each) =>
        marked("bizzbuzz", "a.py", catching(each)),
      ),
    );
    expect(results.map(({ passed }) => passed)).toEqual([true, false]);
  });

  test("with no opening words, or no loop, it fails and earns half", async () => {
    const right = catching("raise ValueError");
    const unlooped = right
      .replace(/\[("Bizz".*) for k in (.*)\]/, "list(map(lambda k: $1, $2))")
      .replace(/for word in .*/, 'print(words.count("Bizz"), words.count("Buzz"), words.count("BizzBuzz"))');
    const results = await Promise.all(
      [right.replace(/input\(".*"\)/, "input()"), unlooped].map((source) =>
        marked("bizzbuzz", "a.py", source, { partMarks: false }),
      ),
    );
    expect(results.map(({ score, summary }) => [score, summary])).toEqual([
      [0.5, expect.stringContaining("an explanation and a prompt")],
      [0.5, expect.stringContaining("with a loop")],
    ]);
  });
});

test.for([
  [
    "a.py",
    `def fizzbuzz(n):\n    return ${SAY}\nwhile True:\n    try:\n        print(fizzbuzz(int(input())))\n        break\n    except:\n        print("Again")`,
  ],
  [
    "a.py",
    `import sys\ndef fizzbuzz(n):\n    return ${SAY}\nwhile not sys.stdin.readline().isdigit():\n    print("Again")`,
  ],
  [
    "a.js",
    'const fizzbuzz = (n) => (n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || n;\nwhile (!Number(prompt("N?"))) console.log("Again");',
  ],
])("a right function passes, though its demonstration in %s asks for ever", async ([file, source]) => {
  expect((await marked({ task: "one", given: "function" }, file, source)).passed).toBe(true);
});
