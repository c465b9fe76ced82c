/**
 * What the checker tells every learner's program in the tests. `npm run transcript` writes the file anew, and a
 * change to the checker is then a diff to read.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { EVERYONE } from "../learners/everyone.ts";
import { check, entryFor, followCards } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

const PATH = "test/learners/transcript.txt";
const isWritten = process.env.npm_lifecycle_event === "transcript";
const entries = new Map(
  readFileSync(PATH, "utf8")
    .split(/^=== /m)
    .slice(1)
    .map((entry) => [entry.slice(0, entry.indexOf("\n")), entry.slice(entry.indexOf("\n") + 1).trimEnd()]),
);

afterAll(() => {
  const known = EVERYONE.filter(({ name }) => entries.has(name));
  if (isWritten)
    writeFileSync(PATH, known.map(({ name }) => `=== ${name}\n${entries.get(name)}\n`).join("\n"));
});

const marksOf = ({ passed, score, criteria, probes }) => ({ passed, score, criteria, probes });

test.concurrent.for(EVERYONE)(
  "$name",
  async ({ name, exercise, file, source, isRight, isFollowed, isTraced }, context) => {
    needToolFor(file, context);
    const result = await check(exercise, file, source, { trace: isTraced ? 15n : undefined });
    if (isWritten) entries.set(name, entryFor(result));
    context.expect(entryFor(result)).toBe(entries.get(name));
    context.expect(marksOf(result), "the search changed a mark").toEqual(marksOf(result.beforeSearch));
    if (isRight !== undefined) context.expect(result.passed).toBe(isRight);
    if (isTraced) context.expect(result.trace?.steps.length, result.notes.join()).toBeGreaterThan(0);
    if (isFollowed) await followCards({ exercise, file, source }, result, context);
  },
);

test("the transcript has each program once, and no other", () => {
  expect([...entries.keys()].sort()).toEqual(EVERYONE.map(({ name }) => name).sort());
});
