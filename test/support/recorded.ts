/**
 * The runner that plays back what real programs did, so that the checker's pure parts are tested with no process.
 * `npm run record` runs whatever has no recording yet, and drops the recordings that nothing uses.
 */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll } from "vitest";
import { LANGUAGES } from "../../src/check/languages/languages.ts";
import { preciseIds } from "../../src/check/submissions/grade.ts";
import { checkSubmission } from "../../src/check/submissions/submission.ts";
import { assigned } from "../../src/check/tasks/assigned.ts";
import { parseAssignment } from "../../src/check/tasks/assignment-file.ts";
import { BUILT_IN } from "../../src/check/tasks/built-in.ts";
import { removeLeftovers } from "../../src/node/leftovers.ts";
import { withRunner } from "../../src/node/process-runner.ts";

const IS_RECORDING = process.env.RECORD === "1";
const KEPT_OF_A_FLOOD = 400;

/** Our own code that runs beside a learner's. A recording goes stale when it changes. A tracer is part of a copy's own text. */
function ownProgramsIn(language) {
  const folder = `src/check/languages/${language}`;
  const names = readdirSync(folder).filter((name) => /(?<!racer)\.(py|java|c|cpp|[cm]js)$/.test(name));
  return names
    .sort()
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"))
    .join();
}

const OWN_PROGRAMS = Object.fromEntries(
  LANGUAGES.map(({ name }) => [name, ownProgramsIn(name.replace("++", "").toLowerCase())]),
);

export function exerciseOf(exercise) {
  return BUILT_IN.find(({ name }) => name === exercise) ?? assigned(parseAssignment(exercise));
}

/** Returns a function that checks a source, with the recordings that go by this name. */
export function recordings(name) {
  const path = `test/learners/recorded/${name}.jsonl`;
  const lines = existsSync(path) ? readFileSync(path, "utf8").trim().split("\n") : [];
  const runs = new Map(lines.map((line) => JSON.parse(line)));

  const used = new Set();

  afterAll(() => {
    if (!IS_RECORDING) return;
    removeLeftovers();
    mkdirSync("test/learners/recorded", { recursive: true });
    writeFileSync(
      path,
      [...runs]
        .filter(([key]) => used.has(key))
        .map((entry) => `${JSON.stringify(entry)}\n`)
        .sort()
        .join(""),
    );
  });

  /** `live` gives the real runner, and is asked only where a recording is missing. */
  function playing(program, live) {
    const id = createHash("sha1")
      .update(`${program.main} ${program.function} ${program.sources.get(program.main)}`)
      .update(OWN_PROGRAMS[program.language.name])
      .digest("hex")
      .slice(0, 10);
    const real = {};
    return async (input, milliseconds) => {
      const key = `${id} ${JSON.stringify({ ...input, pause: input.pause && true })}`;
      used.add(key);
      if (IS_RECORDING && !runs.has(key)) {
        real.runner ??= await live();
        const run = await real.runner(input, milliseconds);
        // Scratch folders and toolchains' own paths differ from one machine to the next.
        const stderr = run.stderr.slice(0, 2000).replace(/(?<![\w.])\/[^\s"]*\//g, "");
        const stdout = run.stdout.slice(
          0,
          run.isCut || run.ending?.kind === "stopped" ? KEPT_OF_A_FLOOD : undefined,
        );
        runs.set(key, { ...run, stdout, stderr, milliseconds: 0 });
      }
      if (!runs.has(key))
        throw new Error(`There is no recording of ${program.main} for ${key}: run npm run record`);
      return runs.get(key);
    };
  }

  function withRecording(program, use) {
    const through = (runner, copy) =>
      use(
        playing(program, () => runner),
        async (path, text) =>
          playing({ ...program, sources: new Map(program.sources).set(path, text) }, () => copy(path, text)),
      );
    return IS_RECORDING ? withRunner(program, through) : through();
  }

  return async (exercise, file, source, options = {}) => {
    const bytes = Buffer.from(source);
    const checker = {
      exercise: exerciseOf(exercise),
      languages: LANGUAGES,
      withRunner: withRecording,
      seconds: 3,
      ...options,
    };
    const { result } = await checkSubmission(checker, [
      { path: file, size: bytes.length, read: async () => bytes },
    ]);
    return { ...result, verdict: result.passed ? "passes" : preciseIds(result).sort() };
  };
}

/** A case's name begins with its exercise, unless that is `classic`. */
export function exerciseFor(file) {
  const [name] = file.split(".");
  const path = [`test/learners/assignments/${name}.json`, `docs/assignments/${name}.json`].find(existsSync);
  return path
    ? JSON.parse(readFileSync(path, "utf8"))
    : BUILT_IN.some((each) => each.name === name)
      ? name
      : "classic";
}
