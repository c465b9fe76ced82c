/** What `check` and `grade` share: the exercise, the languages, and a safe place to run programs. */

import { constants } from "node:os";
import { at, InputError } from "../../base/errors.ts";
import type { Checker } from "../../check/class/submission.ts";
import { interpretedBy } from "../../check/languages/interpreted.ts";
import { LANGUAGES } from "../../check/languages/languages.ts";
import { localeFor } from "../../check/report/locale.ts";
import { inScratchFolder, removeAbandoned, removeLeftovers } from "../../node/leftovers.ts";
import { userCalled } from "../../node/other-user.ts";
import { withRunner } from "../../node/process-runner.ts";
import { sandboxProblem as findProblem } from "../../node/sandbox.ts";
import { chooseExercise } from "./choose-exercise.ts";

export interface CheckingFlags {
  timeout: number;
  outOf?: number;
  strict?: boolean;
  partMarks?: boolean;
  /** Left out, it is used where it works. */
  sandbox?: boolean;
  locale?: string;
  user?: string;
  run?: string[];
  trace?: bigint;
}

export async function beginChecking(
  name: string,
  { timeout, strict, partMarks, sandbox, trace, locale, user: userName, run = [] }: CheckingFlags,
): Promise<{ checker: Checker; sandboxProblem: string | undefined }> {
  const exercise = await chooseExercise(name, locale);
  const languages = [...run.map((setting) => at("--run", () => interpretedBy(setting))), ...LANGUAGES];

  // Learners' programs run in groups of their own, which Ctrl-C doesn't reach. So end them on the way out.
  process.on("exit", removeLeftovers);
  removeAbandoned();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }

  if (sandbox && userName !== undefined)
    throw new InputError("--user takes the place of the sandbox: give one of them");
  const user = userName === undefined ? undefined : at("--user", () => userCalled(userName));
  const wantsSandbox = sandbox !== false && !user;
  const sandboxProblem = !wantsSandbox ? undefined : await inScratchFolder(findProblem);
  if (sandbox && sandboxProblem)
    throw new InputError(`--sandbox: there is none here. To get one, ${sandboxProblem}`);
  const inSandbox = wantsSandbox && !sandboxProblem;
  const checker: Checker = {
    exercise,
    languages,
    seconds: timeout,
    strict,
    partMarks,
    trace,
    say: localeFor(exercise.choice, locale),
    withRunner: (program, use) => withRunner(program, use, { inSandbox, user }),
  };
  return { checker, sandboxProblem };
}
