/** From all that one learner handed in to one result: each program in it is checked, and the best one counts. */

import { InputError } from "../../base/errors.ts";
import { fileName } from "../../base/paths.ts";
import { printable, shorten } from "../../base/text.ts";
import type { Checked, Options } from "../check.ts";
import { verdictOn, withCauses } from "../check.ts";
import type { Program } from "../languages/language.ts";
import { LANGUAGES, sourceKinds } from "../languages/languages.ts";
import { shareOf } from "../mark/score.ts";
import type { Result } from "../report/result.ts";
import { notRun } from "../report/result.ts";
import type { Copier, Runner } from "../run/run.ts";
import { runnableOf } from "../run/runnable.ts";
import type { PackedRuns } from "../run/runs.ts";
import { packed, run, unpacked } from "../run/runs.ts";
import type { Exercise } from "../tasks/exercise.ts";
import type { HandedFile } from "./handed-files.ts";
import { type Choosing, programsIn } from "./programs.ts";
import { describeUnopened, unzipped } from "./unpacking.ts";

export interface Checker extends Options, Choosing {
  withRunner<T>(program: Program, use: (runner: Runner, copy: Copier) => Promise<T>): Promise<T>;
}

export interface Submitted extends Partial<Checked> {
  readonly result: Result;
  /** The file that was checked. */
  readonly file?: string;
  /** There was nothing that could be run here, so the result is no judgement of the work. */
  readonly needsALook: boolean;
  /** Finds the causes of a failure, and any trace. The verdict and the marks stay as they are. */
  readonly explained?: (() => Promise<Submitted>) | undefined;
}

/** The machine's fault, never the learner's. */
export class MissingTool extends InputError {}

const MAX_PROGRAMS = 10;

/** `onVerdict` is told of the verdict at once, where causes are still to be found. */
export async function checkSubmission(
  checker: Checker,
  handedIn: readonly HandedFile[],
  onVerdict?: (verdict: Submitted) => unknown,
): Promise<Submitted> {
  const verdict = await markSubmission(checker, handedIn);
  if (!verdict.explained) return verdict;
  await onVerdict?.(verdict);
  return verdict.explained();
}

export async function markSubmission(checker: Checker, handedIn: readonly HandedFile[]): Promise<Submitted> {
  const { exercise, say } = checker;
  const { files, unopened } = await unzipped(handedIn);
  const problems = unopened.map((zip) => describeUnopened(zip, say));
  const programs = await programsIn(files, checker, problems);
  if (programs.length > MAX_PROGRAMS)
    problems.push(say.obstacles.tooManyPrograms(programs.length, MAX_PROGRAMS));
  let best: Submitted | undefined;
  let missing: MissingTool | undefined;
  for (const { program, file } of programs.slice(0, MAX_PROGRAMS)) {
    try {
      const submitted = await markProgram(checker, program, file, handedIn);
      if (submitted.result.passed && !submitted.needsALook) return submitted;
      if (!best || meritOf(submitted) > meritOf(best)) best = submitted;
    } catch (error) {
      if (!(error instanceof MissingTool)) throw error;
      missing ??= error;
    }
  }
  // Whatever couldn't be run might have been the right program.
  if (missing) throw missing;
  if (best && (problems.length === 0 || best.needsALook)) return best;
  const obstacle = problems[0] ?? nothingToRun(files, checker);
  return lookAt(exercise, best ? say.obstacles.nothingPasses(obstacle) : obstacle);
}

function lookAt(exercise: Exercise, reason: string): Submitted {
  return { result: notRun(exercise, reason), needsALook: true };
}

async function markProgram(
  checker: Checker,
  program: Program,
  { path }: HandedFile,
  handedIn: readonly HandedFile[],
): Promise<Submitted> {
  const { exercise, seconds, skipsCauses, trace } = checker;
  const runs = await checker.withRunner(program, (runner, copy) =>
    run(exercise, runnableOf(program, runner, copy), seconds),
  );
  const verdict = verdictOn(exercise, runs, checker);
  const { passed, needsALook } = verdict.marking;
  const isRightAsTyped = needsALook && verdict.result.isTypedOut;
  const hasMoreToSay = !skipsCauses && !isRightAsTyped && (!passed || trace !== undefined);
  const explained = hasMoreToSay ? explainer(checker, handedIn, path, packed(runs)) : undefined;
  return { ...verdict, needsALook, file: printable(path), explained };
}

/** A whole class waits to be explained, so this holds on to little, and reads the files again. */
function explainer(
  checker: Checker,
  handedIn: readonly HandedFile[],
  path: string,
  runs: PackedRuns,
): () => Promise<Submitted> {
  const { exercise } = checker;
  return async () => {
    const programs = await programsIn((await unzipped(handedIn)).files, checker, []);
    const { program } = programs.find(({ file }) => file.path === path) as (typeof programs)[number];
    const checked = await checker.withRunner(program, (runner, copy) =>
      withCauses(exercise, runnableOf(program, runner, copy), unpacked(runs, exercise), checker),
    );
    return { ...checked, needsALook: checked.marking.needsALook, file: printable(path) };
  };
}

/** One that we couldn't run may be better than any that we could. */
function meritOf({ result, needsALook }: Submitted): number {
  return needsALook ? 1 : result.score + shareOf(result.criteria) / 1000;
}

function nothingToRun(files: readonly HandedFile[], { languages, say }: Checker): string {
  const names = shorten(
    files
      .slice(0, 20)
      .map(({ path }) => fileName(path))
      .join(", "),
    200,
  );
  return say.obstacles.noSource(sourceKinds([...new Set([...languages, ...LANGUAGES])]), names);
}
