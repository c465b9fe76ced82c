import { expect, test } from "vitest";
import { probeToRunNext } from "../../src/check/mark/rungs.ts";
import { standingsInCount, standingsOfSingles } from "../../src/check/mark/standings.ts";
import { joinPasted, splitPasted } from "../../src/check/run/pasted.ts";
import { answer } from "../../src/rules/answer.ts";
import { presets } from "../../src/rules/presets.ts";
import { exerciseOf, pasted } from "../support/checking.ts";

const count = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => `${answer(BigInt(from + at), presets.classic)}\n`).join(
    "",
  );
const COUNT_TO = { task: "count-to" };
const CRASH =
  'Exception in thread "main" java.lang.ArithmeticException: / by zero\n\tat Main.main(Main.java:4)';

test.each([
  [
    "a terminal's own lines",
    "classic",
    `C:\\Users\\me>java Main\r\n${count(1, 100)}\nProcess finished with exit code 0`,
    "passes",
  ],
  ["the typed number after its prompt", COUNT_TO, `Up to: 47\n${count(1, 47)}Bye`, "passes"],
  ["the typed number by itself", COUNT_TO, `47\n${count(1, 47)}`, "passes"],
  ["no typed number, and a count that ends with it", COUNT_TO, `${count(1, 47)}Bye`, "passes"],
  [
    "the command that gave the argument",
    { ...COUNT_TO, given: "argument" },
    `$ ./a.out 47\n${count(1, 47)}$ `,
    "passes",
  ],
  ["a typed number and its answer", "say", "75\nfizz buzz\n", "passes"],
  ["an answer alone", "say", "fizz buzz", "passes"],
  ["a count from 0", COUNT_TO, `Up to: 47\n${count(0, 47)}`, ["starts-at-zero"]],
  ["an exception", COUNT_TO, `Up to: 47\n1\n2\n${CRASH}`, ["crashes"]],
])("pasted output with %s", (_, exercise, text, verdict) => {
  const { result } = pasted(exerciseOf(exercise), text);
  expect(
    result.probes.every(({ passed }) => passed) ? "passes" : result.mistakes.map(({ id }) => id),
  ).toEqual(verdict);
});

test.each(["lab", "bizzbuzz"])(
  "the model's own output for %s passes as pasted, with its input shown",
  async (name) => {
    const exercise = exerciseOf(name);
    const [probe] = exercise.probes;
    const shown = (await exercise.model(probe)).replace(/(?<=200\]: |played: )/, `${probe.to}\n`);
    expect(shown).toContain(`: ${probe.to}\n`);
    expect(pasted(exercise, shown).result.summary).toBe("every answer is right.");
  },
);

test.each([
  [
    "a count that starts and stops early",
    {},
    count(0, 98),
    ["99 missing", "100 missing", "0 extra FizzBuzz"],
  ],
  ["capitals that are marked", { to: 5 }, "1\n2\nfizz\n4\nBuzz", ["3 wrong fizz"]],
  ["capitals that are free", { to: 5, free: ["capitals"] }, "1\n2\nfizz\n4\nBuzz", []],
  ["a number beside its word", { to: 5 }, "1\n2\n3 Fizz\n4\n5 Buzz", ["3 wrong 3 Fizz", "5 wrong 5 Buzz"]],
])("the picture of %s", (_, assignment, text, expected) => {
  const exercise = exerciseOf(assignment);
  const marks = standingsInCount(pasted(exercise, text).marking.trials[0], exercise);
  expect(
    marks
      .filter(({ state }) => state !== "right")
      .map(({ number, state, printed }) => [number, state, ...printed].join(" ")),
  ).toEqual(expected);
});

test("one wrong answer shows no pattern, so only what is plain in it is named", () => {
  const { result } = pasted(exerciseOf("say"), "75\nfizzbuzz\n");
  expect(result).toMatchObject({
    summary: "expected fizz buzz, got fizzbuzz.",
    mistakes: [{ id: "joined-word" }],
  });
  expect(pasted(exerciseOf("say"), "75\n75\n").result.mistakes.map(({ id }) => id)).toEqual(["unfinished"]);
});

test("the picture of single answers has a square for each test", () => {
  const { trials } = pasted(exerciseOf("say"), "fizz").marking;
  expect(standingsOfSingles(trials)).toEqual([
    { number: 75n, state: "wrong", expected: "fizz buzz", printed: ["fizz"], times: 1 },
  ]);
});

test.each([
  [
    "source",
    'for (int i = 1; i <= 100; i++) {\n  if (i % 3 == 0) System.out.println("Fizz");\n}',
    "your program itself",
  ],
  ["javac's error", "Main.java:4: error: ';' expected\n1 error", "an error from your compiler"],
  ["gcc's error", "a.c: In function 'main':\na.c:4:9: error: expected ';'", "an error from your compiler"],
])("%s in place of output is told what to paste", (_, text, words) => {
  expect(() => pasted(exerciseOf("classic"), text)).toThrow(words);
});

test("pasted output ticks only what its runs show, and asks for the next run until all is shown", async () => {
  const exercise = exerciseOf("bizzbuzz");
  const texts = new Map([[exercise.probes[0], await exercise.model(exercise.probes[0])]]);
  const steps = [];
  for (let run = 0; run < 4; run++) {
    const { marking, result } = pasted(exercise, joinPasted(texts));
    const next = probeToRunNext(marking, exercise);
    steps.push([
      result.passed,
      result.ladder
        .filter(({ isDone }) => !isDone)
        .map(({ step }) => step)
        .join(),
      next?.input.lines[0],
    ]);
    if (next)
      texts.set(next, `Number? ${next.input.lines[0]}\n${CRASH.replace("Arithmetic", "IllegalArgument")}`);
  }
  expect(steps).toEqual([
    ...["0", "-7", "-4"].map((next) => [false, "exception,pass", next]),
    [true, "", undefined],
  ]);
  expect(splitPasted(joinPasted(texts), exercise)).toEqual(texts);
});

test("a line of the program's own that looks like a heading stays in its run", () => {
  const text = "=== Fizz Buzz ===\n1\n=== 999 ===\n2\n";
  expect([...splitPasted(text, exerciseOf("lab")).values()]).toEqual([text]);
});
