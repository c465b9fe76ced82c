/** Awkward outputs, one for each thing that the reader has to know. A function stands in for each program. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../src/check/check.ts";
import { shareOf } from "../../src/check/mark/score.ts";
import { en } from "../../src/check/report/en/en.ts";
import { runOf } from "../../src/check/run/run.ts";
import { answer, presets, sequence } from "../../src/index.ts";
import { exerciseOf } from "../support/checking.ts";

const count = (to, separator = "\n", rules = presets.classic) => [...sequence({ to }, rules)].join(separator);
const numbered = (to, label) =>
  Array.from({ length: to }, (_, index) => label(index + 1, answer(index + 1))).join("\n");
const twelve = { rules: [{ word: "12", when: { multipleOf: 5 } }] };
const COUNT_TO = { task: "count-to", given: "argument" };
const STARVED = { kind: "out-of-input" };

/** `print` gets the first number given, and gives the output or a whole run. */
async function checked(exercise, print, options) {
  const runner = async ({ lines, args }) => {
    const printed = print(Number((lines ?? args)?.[0]), lines ?? []);
    return typeof printed === "string" ? runOf(printed) : printed;
  };
  const { result } = await check(
    exerciseOf(exercise),
    { runner, files: [] },
    { seconds: 1, say: en, ...options },
  );
  return { ...result, verdict: result.passed ? "passes" : result.mistakes.map(({ id }) => id).sort() };
}

const bizz =
  (closing, refusal = () => runOf("", { kind: "exit", status: 1, signal: null })) =>
  (n) => {
    const opening = "Let's play. Your number?\n";
    if (Number.isNaN(n)) return runOf(opening, STARVED);
    if (n <= 0) return refusal();
    const said = [...sequence({ to: n }, presets.bizzbuzz)];
    return `${opening}${said.join("\n")}\n${closing(...["Bizz", "Buzz", "BizzBuzz"].map((word) => said.filter((each) => each === word).length), n)}`;
  };
const labelled = (a, b, c) => `Bizzes ${a}\nBuzzes ${b}\nBizzBuzzes ${c}\n`;

test.each([
  [
    "a closing sentence isn't the missing last answer",
    { to: 98 },
    () => `${count(97)}\nWe counted to 98`,
    ["stops-short"],
  ],
  [
    "a row that follows a heading, from 2",
    { separator: " " },
    () => `Here: ${count(100, " ").slice(2)}`,
    [],
    "gives 99 answers",
  ],
  ["a legend after a ruled line", {}, () => `${count(100)}\n=====\nFizz\nBuzz`, "passes"],
  [
    "a spaced answer too many before the count",
    { rules: "spoken", to: 9 },
    () => `fizz buzz\n${count(9, "\n", presets.spoken)}`,
    ["starts-at-zero"],
  ],
  [
    "one more separator, and a farewell",
    { separator: ", " },
    () => `${count(100, ", ")}, and that's all`,
    "passes",
  ],
  ["one more separator, without its space", { separator: ", " }, () => `${count(100, ", ")},`, "passes"],
  [
    "a word that is a number",
    { rules: twelve, to: 130, separator: " " },
    () => count(130, " ", twelve),
    "passes",
  ],
  ["hyphens aren't minus signs", { free: ["layout"] }, () => count(100, "-"), "passes"],
  ["a minus sign is one", {}, () => `-${count(100)}`, [], "got -1"],
  ["a fraction is another answer", {}, () => count(100).replace(/\d+/g, "$&.0"), [], "got 1.0"],
  [
    "labelled lines are counted as lines",
    { to: 20 },
    () => numbered(15, (n, said) => `${n} ${said}`),
    ["number-and-word", "wrong-limit"],
    "gives 15 answers",
  ],
  [
    "a row of nothing but wrong words",
    { separator: " " },
    () => "Buzz ".repeat(100),
    [],
    "of 100 answers are wrong",
  ],
  [
    "a heading's number isn't a count of one",
    { ...COUNT_TO, free: ["layout"] },
    (n) => `Up to ${n} of 100\n${n === 1 ? "Fizz" : count(n)}`,
    [],
    "With the argument 1,",
  ],
  ["a heading that begins with the first answer", COUNT_TO, (n) => `1 moment please\n${count(n)}`, "passes"],
  ["a sentence isn't a label", { to: 1, free: ["layout"] }, () => "1 moment please", ["unfinished"]],
  [
    "an answer too many, after a blank line",
    { task: "one", given: "argument" },
    (n) => `${n % 2 ? "Fizz\n\n" : ""}${answer(n)}`,
    [],
  ],
  [
    "a prompt that changes, and ends like the first answer",
    { task: "count-to" },
    (n) => (n ? `Go\n${count(n)}` : runOf("Go\n10 is the most", STARVED)),
    "passes",
  ],
  [
    "a count before any input",
    { task: "count-to" },
    (n) => (n ? count(30) : runOf(count(30), STARVED)),
    ["wrong-limit"],
  ],
  [
    "a start and an end asked for",
    {},
    (from, [, to]) => (to ? [...sequence({ from, to: Number(to) })].join("\n") : runOf("", STARVED)),
    ["asks-for-input"],
    "",
    0.87,
  ],
  ["counts in one bare line", "bizzbuzz", bizz((a, b, c) => `${a} ${b} ${c}`), "passes"],
  [
    "counts before their words",
    "bizzbuzz",
    bizz((a, b, c) => `${a} Bizz\n${b} Buzz\n${c} BizzBuzz`),
    "passes",
  ],
  [
    "a third label of its own, and a farewell",
    "bizzbuzz",
    bizz((a, b, c, n) => `Bizzes ${a}\nBuzzes ${b}\nTogether ${c}\nThat was Bizz Buzz to ${n}`),
    "passes",
  ],
  [
    "a refusal by status alone, as in C",
    "bizzbuzz",
    bizz(labelled, () => ({ ...runOf(""), status: 1 })),
    "passes",
  ],
  [
    "a segmentation fault is no exception",
    "bizzbuzz",
    bizz(labelled, () => runOf("", { kind: "exit", status: null, signal: "SIGSEGV" })),
    ["no-exception"],
  ],
  [
    "an error after the counts is no refusal",
    "bizzbuzz",
    bizz(labelled, () => runOf(labelled(0, 0, 0), { kind: "exit", status: 1, signal: null })),
    ["no-exception"],
  ],
  [
    "a farewell that names the exception",
    "bizzbuzz",
    bizz(
      (...all) => `${labelled(...all)}No ValueError\n`,
      () => "No ValueError\n",
    ),
    ["no-exception"],
  ],
])("%s", async (_, exercise, print, expected, words = "", marks = undefined) => {
  const { verdict, summary, criteria } = await checked(exercise, print);
  expect([verdict, summary]).toEqual([expected, expect.stringContaining(words)]);
  if (marks) expect(shareOf(criteria)).toBe(marks);
});

test("what the checker says that a program printed is what it printed", async () => {
  const strays = ["i", "oops", "Fizz", "7", "None", "{n}"];
  const changes = fc.record({
    to: fc.integer({ min: 5, max: 40 }),
    stray: fc.constantFrom(...strays),
    replaces: fc.constantFrom(/^\d+$/, /^\d*[13]$/, /^Fizz$/, /zz/, /^(?!Buzz)/),
    extra: fc.integer({ min: -3, max: 3 }),
  });
  await fc.assert(
    fc.asyncProperty(changes, async ({ to, stray, replaces, extra }) => {
      const lines = [...sequence({ to: to + extra })].map((line) => (replaces.test(line) ? stray : line));
      const { passed, summary, probes } = await checked({ to }, () => `${lines.join("\n")}\n`, {
        skipsCauses: true,
      });
      fc.pre(!passed && !summary.startsWith("expected the first"));
      const counted = /(\d+) lines? of output/.exec(summary) ?? /(?:gives|of) (\d+) answers?/.exec(summary);
      if (counted) expect(Number(counted[1])).toBe(lines.length);
      const [, number, got] = /at (\d+): expected \S+, got (\S+)\.$/.exec(summary) ?? [];
      const { yours, expected, row } = probes[0].comparison;
      expect(`\n${lines.join("\n")}\n`).toContain(
        `\n${yours.filter(Boolean).join("\n")}\n`.replace("\n\n", ""),
      );
      if (!number) return;
      expect([got, yours[row] || "nothing", expected[row]]).toEqual([
        ...Array(2).fill(lines[number - 1] ?? "nothing"),
        answer(Number(number)),
      ]);
    }),
    { numRuns: 400 },
  );
});

test("a letter in place of each number is counted line by line", async () => {
  const { summary } = await checked({}, () => count(100).replace(/\d+/g, "i"));
  expect(summary).toBe("53 of 100 answers are wrong, the first at 1: expected 1, got i.");
});

test("a grid that stops short stands row by row beside the expected one", async () => {
  const rows = (to) => count(to, " ", presets.lab).replace(/(\S+ ){10}/g, "$&\n");
  const { probes } = await checked("lab", (to) => (to > 1 ? `${rows(to - 1)}\n\n. . +` : runOf("", STARVED)));
  const { yours, expected, row } = probes[0].comparison;
  expect([yours[row].trim(), expected[row], yours[0]]).toEqual([
    "41 fizz 43 44 fizzbuzz 46 47",
    "41 fizz 43 44 fizzbuzz 46 47 fizz",
    expected[0],
  ]);
});
