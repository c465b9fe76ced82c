/** Checks a class. Whatever goes wrong with one submission stays in its row. */

import type { LimitFunction } from "p-limit";
import { printable } from "../../base/text.ts";
import type { Locale } from "../report/locale.ts";
import { headlineOf, notRun, type Result } from "../report/result.ts";
import { asText } from "../report/result-text.ts";
import type { Run, Runner } from "../run/run.ts";
import type { Exercise } from "../tasks/exercise.ts";
import type { Submission } from "./download.ts";
import type { Row, Verdict } from "./rows.ts";
import { type Checker, MissingTool, markSubmission, type Submitted } from "./submission.ts";

export interface Graded extends Omit<Result, "score">, Pick<Verdict, "status" | "score" | "file"> {
  /** The name of the learner's file or folder in the download. */
  readonly submission: string;
  readonly learner: string;
  readonly late: boolean;
}

export interface GradedRow extends Row {
  readonly verdict: Verdict;
  readonly graded: Graded;
  /** It was this machine that failed, as when a compiler is missing. */
  readonly isUnchecked: boolean;
}

/** Is given every learner's mark before any cause is looked for, and then each row whose causes are found. */
export type OnRow = (
  row: GradedRow,
  left: { readonly unmarked: number; readonly unexplained: number },
) => void;

const MOST_PRINTED = 3000;

/** The whole class is marked first, so that no search for causes can hold up a run that is being timed. */
export async function grade(
  checker: Checker,
  submissions: readonly Submission[],
  jobs: number,
  onRow: OnRow,
): Promise<GradedRow[]> {
  const { default: pLimit } = await import("p-limit");
  const shared = sharedOut(pLimit(jobs));
  const sharing: Checker = {
    ...checker,
    withRunner: (program, use) => checker.withRunner(program, (runner, copy) => use(shared(runner), copy)),
  };
  const rows: GradedRow[] = [];
  const searches: [index: number, explained: () => Promise<Submitted>][] = [];
  const left = { unmarked: submissions.length, unexplained: 0 };
  // While `jobs` programs run, as many more are being copied or judged, so that no core waits for that.
  await pLimit(2 * jobs).map(submissions, async (submission, index) => {
    const outcome = await markSubmission(sharing, submission.files).catch((error: Error) => error);
    rows[index] = rowFor(submission, outcome, checker);
    if (!(outcome instanceof Error) && outcome.explained)
      left.unexplained = searches.push([index, outcome.explained]);
    left.unmarked--;
    onRow(rows[index], left);
  });
  await pLimit(jobs + 1).map(searches, async ([index, explained]) => {
    const row = rows[index] as GradedRow;
    // A search that fails costs only its causes.
    rows[index] = await explained().then(
      (outcome) => rowFor(row.submission, outcome, checker),
      () => ({ ...row, verdict: { ...row.verdict, isPending: false } }),
    );
    left.unexplained--;
    onRow(rows[index], left);
  });
  return rows;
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

function rowFor(
  submission: Submission,
  outcome: Submitted | Error,
  { exercise, say, partMarks }: Checker,
): GradedRow {
  const { learner, doubt, isMissing, isLate = false } = submission;
  const submitted = outcome instanceof Error ? undefined : outcome;
  const checked = outcome instanceof Error ? unchecked(exercise, outcome, say) : outcome.result;
  const result = isMissing ? notRun(exercise, say.obstacles.noWork) : checked;
  const { place } =
    submission.files.find(({ path }) => `${submitted?.file}/`.startsWith(`${printable(path)}/`)) ??
    submission;
  const needsALook = !submitted || submitted.needsALook || doubt;
  const status = isMissing ? "missing" : needsALook ? "needs-a-look" : result.passed ? "passed" : "failed";
  const graded: Graded = {
    submission: printable(place.normalize()),
    ...result,
    ...(doubt && {
      summary: `${doubt}. As for the work, ${result.summary}`,
      brief: `${doubt}. As for the work, ${result.brief}`,
    }),
    score: needsALook ? null : result.score,
    ...{ learner, file: submitted?.file ?? null, status, late: isLate },
  };
  return {
    submission,
    graded,
    verdict: verdictOf(graded, submitted, say, partMarks),
    isUnchecked: !submitted,
  };
}

function verdictOf(
  graded: Graded,
  submitted: Submitted | undefined,
  say: Locale,
  partMarks = false,
): Verdict {
  const { status, score, summary, file, mistakes, next, isOneEditAway = false } = graded;
  const { trials = [] } = submitted?.marking ?? {};
  const { run } = trials.find(({ fault }) => fault) ?? trials[0] ?? {};
  return {
    status,
    score,
    summary,
    file,
    isOneEditAway,
    headline: headlineOf(graded),
    place: graded.submission,
    mistakes: mistakes.map(({ id, cause, hint, line, cell, file: other }) => ({
      id,
      cause,
      hint,
      line: cell || other ? undefined : line,
    })),
    step: next?.step,
    criteria: partMarks && score !== null ? graded.criteria : undefined,
    report: asText({ ...graded, file: file ?? undefined }, say),
    printed:
      run &&
      [run.stdout, run.returned ?? "", run.stderr]
        .map((text) => String(text).slice(0, MOST_PRINTED))
        .join(""),
    isPending: submitted?.explained !== undefined,
  };
}

function unchecked(exercise: Exercise, error: Error, say: Locale): Result {
  const message = error instanceof MissingTool ? error.message : say.obstacles.unchecked(error.message);
  return notRun(exercise, printable(message));
}
