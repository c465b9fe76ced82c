/** What `scripts/toolchains.js` compares from one toolchain to another. */
import { markSubmission } from "../../src/check/class/submission.ts";
import { LANGUAGES } from "../../src/check/languages/languages.ts";
import { en } from "../../src/check/report/en/en.ts";
import { neverStarted } from "../../src/check/run/run.ts";
import { assigned } from "../../src/check/tasks/assigned.ts";
import { parseAssignment } from "../../src/check/tasks/assignment-file.ts";
import { BUILT_IN } from "../../src/check/tasks/built-in.ts";
import { withRunner } from "../../src/node/process-runner.ts";
import { EVERYONE, ON_SOME_MACHINES } from "../learners/everyone.ts";

export { removeLeftovers } from "../../src/node/leftovers.ts";

export const PROGRAMS = [...ON_SOME_MACHINES, ...EVERYONE].filter(({ file }) => !/\.[cm]?js$/.test(file));

export function exerciseOf(exercise) {
  return BUILT_IN.find(({ name }) => name === exercise) ?? assigned(parseAssignment(exercise));
}

export function marked(exercise, file, source, options) {
  const bytes = Buffer.from(source);
  const checker = {
    exercise: exerciseOf(exercise),
    languages: LANGUAGES,
    withRunner,
    seconds: 2,
    say: en,
    ...options,
  };
  return markSubmission(checker, [{ path: file, size: bytes.length, read: async () => bytes }]);
}

export async function verdictOn({ name, exercise, file, source }) {
  const { result, needsALook, marking, explained } = await marked(exercise, file, source, { seconds: 4 });
  if (needsALook || result.passed) return [name, needsALook ? "needs a look" : "passes"];
  const [card] = neverStarted(marking.trials[0].run) ? (await explained()).result.mistakes : [];
  return [name, `fails with ${result.score}${card ? `, ${card.id}` : ""}`];
}
