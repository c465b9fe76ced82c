/** Checks a class. Whatever goes wrong with one submission stays in its row. */

import type { LimitFunction } from "p-limit";
import { printable } from "../../base/text.ts";
import type { Locale } from "../report/locale.ts";
import { headlineOf, notRun, type Result } from "../report/result.ts";
import { asData } from "../report/result-formats.ts";
import { asText } from "../report/result-text.ts";
import type { Run, Runner } from "../run/run.ts";
import type { Exercise } from "../tasks/exercise.ts";
import type { Submission } from "./download.ts";
import type { Verdict } from "./rows.ts";
import { type Checker, MissingTool, markSubmission, type Submitted } from "./submission.ts";

/** Is given every learner's mark before any cause is looked for, and then each verdict whose causes are found. */
export type OnVerdict = (submission: Submission, verdict: Verdict) => void;

const MOST_PRINTED = 3000;

/** The whole class is marked first, so that no search for causes can hold up a run that is being timed. */
export async function grade(
  checker: Checker,
  submissions: readonly Submission[],
  jobs: number,
  onVerdict: OnVerdict,
): Promise<void> {
  const { default: pLimit } = await import("p-limit");
  const shared = sharedOut(pLimit(jobs));
  const sharing: Checker = {
    ...checker,
    withRunner: (program, use) => checker.withRunner(program, (runner, copy) => use(shared(runner), copy)),
  };
  const searches: (() => Promise<void>)[] = [];

  // While `jobs` programs run, as many more are being copied or judged, so that no core waits for that.
  await pLimit(2 * jobs).map(submissions, async (submission) => {
    const outcome = await markSubmission(sharing, submission.files).catch((error: Error) => error);
    const verdict = verdictFor(submission, outcome, checker);
    const explained = outcome instanceof Error ? undefined : outcome.explained;
    if (explained)
      searches.push(async () => {
        // A search that fails costs only its causes.
        const found = await explained().catch(() => undefined);
        onVerdict(
          submission,
          found ? verdictFor(submission, found, checker) : { ...verdict, isPending: false },
        );
      });
    onVerdict(submission, verdict);
  });
  await pLimit(jobs + 1).map(searches, (search) => search());
}

/** Programs take turns. One that only the clock has stopped is run again, with nothing else running. */
function sharedOut(inTurn: LimitFunction): (runner: Runner) => Runner {
  async function alone(run: () => Promise<Run>): Promise<Run> {
    const releases: (() => void)[] = [];
    const hold = (onHeld: (value?: unknown) => void): unknown =>
      inTurn(() => new Promise<void>((release) => onHeld(releases.push(release))));
    await Promise.all(Array.from({ length: inTurn.concurrency }, () => new Promise(hold)));
    return run().finally(() => {
      for (const release of releases) release();
    });
  }
  return (runner) => async (input, milliseconds) => {
    const run = await inTurn(runner, input, milliseconds);
    // A program that is left waiting for input is meant to be stopped.
    const isInDoubt = run.restsOnClock && !input.staysOpen && inTurn.concurrency > 1;
    return isInDoubt ? alone(() => runner(input, milliseconds)) : run;
  };
}

function verdictFor(
  submission: Submission,
  outcome: Submitted | Error,
  { exercise, say, partMarks }: Checker,
): Verdict {
  const submitted = outcome instanceof Error ? undefined : outcome;
  const checked = outcome instanceof Error ? unchecked(exercise, outcome, say) : outcome.result;
  const result = submission.isMissing ? notRun(exercise, say.obstacles.noWork) : checked;
  const { file, needsALook = true, marking } = submitted ?? {};
  const { place } =
    submission.files.find(({ path }) => `${file}/`.startsWith(`${printable(path)}/`)) ?? submission;
  const score = needsALook ? null : result.score;
  const judged = result.passed ? "passed" : "failed";
  const { run } = marking?.trials.find(({ fault }) => fault) ?? marking?.trials[0] ?? {};
  const printed =
    run && [run.stdout, run.returned ?? "", run.stderr].map((text) => String(text).slice(0, MOST_PRINTED));
  return {
    status: submission.isMissing ? "missing" : needsALook ? "needs-a-look" : judged,
    score,
    summary: result.summary,
    headline: headlineOf(result),
    file: file ?? null,
    place: printable(place.normalize()),
    mistakes: result.mistakes.map(({ id, cause, hint, line, cell, file: other }) => ({
      id,
      cause,
      hint,
      line: cell || other ? undefined : line,
    })),
    isOneEditAway: result.isOneEditAway ?? false,
    step: result.next?.step,
    criteria: partMarks && score !== null ? result.criteria : undefined,
    report: asText({ ...result, score, file }, say),
    printed: printed?.join(""),
    data: asData(result),
    isPending: submitted?.explained !== undefined,
    isUnchecked: submitted ? undefined : true,
  };
}

function unchecked(exercise: Exercise, error: Error, say: Locale): Result {
  const message = error instanceof MissingTool ? error.message : say.obstacles.unchecked(error.message);
  return notRun(exercise, printable(message));
}
