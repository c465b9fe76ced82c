/** All that a learner is told beside the verdict: their mistakes, their ladder and their next step. */

import { asSentence } from "../../base/text.ts";
import type { Evidence } from "../explain/facts/facts.ts";
import type { Mistake } from "../explain/mistakes.ts";
import type { Subject } from "../explain/workbench.ts";
import type { Climb } from "../mark/ladder/climb.ts";
import type { Trial } from "../mark/trial.ts";
import type { Exercise } from "../tasks/exercise.ts";
import { adviceFor } from "./advice.ts";
import type { Locale } from "./locale.ts";
import type { Result } from "./result.ts";
import { describeClimb, goalOf, nextStepOf } from "./step-text.ts";

interface Findings {
  readonly exercise: Exercise;
  readonly trials: readonly Trial[];
  readonly climb: Climb | undefined;
  readonly subject: Subject | undefined;
  readonly evidence: Evidence | undefined;
}

export async function guidanceFor(
  causes: readonly Mistake[],
  { exercise, trials: [lead], climb, subject, evidence }: Findings,
  say: Locale,
): Promise<Pick<Result, "mistakes" | "ladder" | "next">> {
  const mistakes = adviceFor(causes, exercise, say, subject);
  if (!climb || !lead) return { mistakes };
  const ladder = climb.rungs.map((rung) => ({
    ...goalOf(rung, exercise, say),
    isDone: climb.done.has(rung),
  }));
  if (!climb.next) return { mistakes, ladder };
  const next = nextStepOf(climb.next, exercise, subject?.language, say);
  const [heading = ""] = exercise.kind === "lab" ? (await exercise.model(lead.probe)).split("\n") : [];
  const soFar = describeClimb(
    climb,
    exercise,
    {
      hasHeading: heading !== "" && lead.run.stdout.startsWith(heading),
      hasLoop: evidence?.recording.steps.some(({ kind }) => kind === "turn") ?? false,
    },
    say,
  );
  const withGoal = mistakes.map((advice) =>
    advice.id === "unfinished"
      ? { ...advice, cause: `${soFar} ${advice.cause && asSentence(advice.cause)}`.trim(), hint: next.goal }
      : advice,
  );
  return { mistakes: withGoal, ladder, next };
}
