/** No false verdict, on random assignments. The programs here are functions that stand in for a runner. */

import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../src/check/check.ts";
import { en } from "../../src/check/report/en/en.ts";
import { runOf } from "../../src/check/run/run.ts";
import { assigned } from "../../src/check/tasks/assigned.ts";
import { parseAssignment } from "../../src/check/tasks/assignment-file.ts";
import { withGoals } from "../../src/check/tasks/goals.ts";
import { answer, presets, sequence } from "../../src/index.ts";
import { anyRuleSet, multiplesRuleSet } from "../support/arbitraries.ts";

const anyAssignment = fc
  .record({
    rules: fc.oneof(anyRuleSet, multiplesRuleSet, fc.constantFrom(...Object.values(presets))),
    task: fc.constantFrom("count", "count-to", "one"),
    from: fc.constantFrom(1, 1, 0, 10, -7),
    length: fc.integer({ min: 1, max: 60 }),
    given: fc.constantFrom("stdin", "stdin", "argument", "function"),
    separator: fc.constantFrom("\n", "\n", " ", ", ", "\t", "-", " and ", ";\n"),
    free: fc.subarray(["capitals", "layout"]),
  })
  .map(({ length, given, separator, ...keys }) =>
    parseAssignment({
      ...keys,
      ...(keys.task === "count" ? { to: keys.from + length } : { given }),
      ...((keys.task === "count" || (keys.task === "count-to" && given !== "function")) && { separator }),
    }),
  );

/** Anything at all before the input is read; without input, a line or two of prose, numbers and words included. */
const pieces = ["Fizz", "Buzz", "1", "2", "0", "100", " ", " ", "\n", ": ", "Enter", "?", "-", "é"];
const anyPrompt = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((all) => all.join(""));

/** The model solution, with a prompt, and with its answers for one probe edited. */
function program({ rules, task, from, to, given, separator }, prompt, edit = (answers) => answers) {
  const readsInput = task !== "count" && given === "stdin";
  const opening = readsInput ? prompt : `Welcome! ${prompt.replaceAll("\n", " ")} begins\n`;
  return async ({ lines, args, call }) => {
    const number = task === "count" ? to : (call ?? (lines ?? args)?.[0]);
    if (number === undefined || (!readsInput && lines))
      return runOf(opening, readsInput ? { kind: "out-of-input" } : undefined);
    const range = { from: task === "one" ? BigInt(number) : from, to: BigInt(number) };
    const answers = edit([...sequence(range, rules)], range.to);
    if (call !== undefined)
      return { ...runOf(""), returned: task === "one" && answers.length === 1 ? answers[0] : answers };
    return runOf(`${opening}${answers.join(separator)}\n`);
  };
}

/** Cuts an exercise down to a few probes, of a length that keeps the test quick. */
function briefly(assignment) {
  const exercise = assigned(assignment);
  return withGoals({
    ...exercise,
    probes: exercise.probes.filter(({ to }) => assignment.task === "one" || to < 200n).slice(0, 6),
  });
}

const RUNS = { numRuns: Number(process.env.RUNS ?? 60) };

test("the model's own output passes with any prompt", async () => {
  await fc.assert(
    fc.asyncProperty(anyAssignment, anyPrompt, async (assignment, prompt) => {
      const { result } = await check(
        briefly(assignment),
        { runner: program(assignment, prompt), files: [] },
        {
          seconds: 1,
          say: en,
        },
      );
      expect([result.passed, result.summary]).toEqual([true, expect.stringMatching(/pass|is right/)]);
      expect(result.criteria.every(({ passed }) => passed)).toBe(true);
    }),
    RUNS,
  );
});

test("any one answer changed, dropped or added fails", async () => {
  const edits = fc.record({
    kind: fc.constantFrom("changed", "dropped", "added"),
    probe: fc.nat(),
    place: fc.oneof(fc.constantFrom(0, -1), fc.nat()),
    other: fc.integer({ min: -2, max: 40 }),
  });
  await fc.assert(
    fc.asyncProperty(
      anyAssignment,
      anyPrompt,
      edits,
      async (assignment, prompt, { kind, probe, place, other }) => {
        const exercise = briefly(assignment);
        const target = exercise.probes[probe % exercise.probes.length].to;
        const stray = kind === "changed" && other === 40 ? "banana" : answer(other, assignment.rules);
        let isEdited = false;
        const edit = (answers, number) => {
          if (number !== target) return answers;
          const places = answers.length + (kind === "added" ? 1 : 0);
          const edited = answers.toSpliced(
            (place + places) % places,
            kind === "added" ? 0 : 1,
            ...(kind === "dropped" ? [] : [stray]),
          );
          isEdited = edited.join() !== answers.join();
          return edited;
        };
        const { result } = await check(
          exercise,
          { runner: program(assignment, prompt, edit), files: [] },
          { seconds: 1, say: en },
        );
        fc.pre(isEdited);
        expect(result.passed).toBe(false);
      },
    ),
    RUNS,
  );
});
