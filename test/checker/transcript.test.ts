/**
 * What the checker tells every learner's program in the tests. `npm run transcript` writes each locale's file anew, and a
 * change to the checker is then a diff to read.
 */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { LOCALES } from "../../src/check/report/locale.ts";
import { EVERYONE } from "../learners/everyone.ts";
import { check, entryFor, followCards } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

const isWritten = process.env.npm_lifecycle_event === "transcript";
const TRANSCRIPTS = LOCALES.map((say) => {
  const path = `test/learners/transcript${say.tag === "en" ? "" : `.${say.tag}`}.txt`;
  const entries = (existsSync(path) ? readFileSync(path, "utf8") : "")
    .split(/^=== /m)
    .slice(1)
    .map((entry) => [entry.slice(0, entry.indexOf("\n")), entry.slice(entry.indexOf("\n") + 1).trimEnd()]);
  return { say, path, entries: new Map(entries) };
});

afterAll(() => {
  for (const { path, entries } of isWritten ? TRANSCRIPTS : []) {
    const known = EVERYONE.filter(({ name }) => entries.has(name));
    writeFileSync(path, known.map(({ name }) => `=== ${name}\n${entries.get(name)}\n`).join("\n"));
  }
});

const marksOf = ({ passed, score, criteria, probes }) => ({ passed, score, criteria, probes });

test.concurrent.for(EVERYONE)(
  "$name",
  async ({ name, exercise, file, source, isRight, isFollowed, isTraced }, context) => {
    needToolFor(file, context);
    const result = await check(exercise, file, source, { trace: isTraced ? 15n : undefined });
    for (const { say, entries } of TRANSCRIPTS) {
      const entry = entryFor({ ...result, ...result.inLocale(say) });
      if (isWritten) entries.set(name, entry);
      context.expect(entry).toBe(entries.get(name));
    }
    context.expect(marksOf(result), "the search changed a mark").toEqual(marksOf(result.beforeSearch));
    if (isRight !== undefined) context.expect(result.passed).toBe(isRight);
    if (isTraced) context.expect(result.trace?.steps.length, result.notes.join()).toBeGreaterThan(0);
    if (isFollowed) await followCards({ exercise, file, source }, result, context);
  },
);

test("the transcript has each program once, and no other", () => {
  for (const { entries } of TRANSCRIPTS)
    expect([...entries.keys()].sort()).toEqual(EVERYONE.map(({ name }) => name).sort());
});
