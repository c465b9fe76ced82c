import { isBeyondUs } from "../../../check/run/run.ts";
/** What Check found, for the learner: one thing to do, and the square. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { asSentence } from "../../../base/text.ts";
import type { Submitted } from "../../../check/class/submission.ts";
import type { Language } from "../../../check/languages/language.ts";
import { en } from "../../../check/report/en/en.ts";
import { cardsOf, headlineOf, isUnfinished } from "../../../check/report/result.ts";
import { nextStepOf } from "../../../check/report/step-text.ts";
import { neverStarted } from "../../../check/run/run.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { stepsOf } from "../../../check/tasks/goals.ts";
import { Button } from "../../../ui/controls.tsx";
import { Details, Mistake, Notes } from "../feedback.tsx";
import { MoreHelp, StepCard } from "./ladder.tsx";
import { type OnFollow, Picture } from "./picture.tsx";

export interface Action {
  readonly label: string;
  onPress(): void;
}

interface Props {
  checked: Submitted;
  exercise: Exercise;
  /** The program has been edited since. */
  isStale: boolean;
  /** The input to run it with next, where its output is pasted. */
  nextRun: string | undefined;
  onFollow: OnFollow | undefined;
  action: Action | undefined;
}

export function Outcome({ checked, exercise, isStale, nextRun, action, onFollow }: Props): JSX.Element {
  const { result, needsALook, marking } = checked;
  const { trials = [], outcomes = [] } = marking ?? {};
  const isRightSoFar = nextRun !== undefined && outcomes.every(({ state }) => state !== "unmet");
  const top = useRef<HTMLDivElement>(null);
  // On a narrow screen the result is below the editor.
  useLayoutEffect(() => {
    top.current?.closest(".outcome")?.scrollTo(0, 0);
    top.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const [card, ...waiting] = cardsOf(result);
  const isOnTheWay = isUnfinished(result);
  const button = action && (
    <Button kind={result.passed ? "primary" : undefined} onPress={action.onPress}>
      {action.label}
    </Button>
  );
  const failure =
    needsALook && !result.isTypedOut
      ? "? It can't be checked here"
      : isOnTheWay
        ? "On your way"
        : "✗ Not yet";
  const verdict = result.passed ? "✓ It passes!" : isRightSoFar ? "✓ Right so far" : failure;
  const tone = isStale ? "stale" : result.passed ? "good" : isOnTheWay || isRightSoFar ? "begun" : "bad";
  return (
    <div class="findings">
      <div class="stack">
        <div class={`verdict ${tone}`} ref={top}>
          <h2>{isStale ? "Out of date" : verdict}</h2>
          {isStale && <p>You have changed it since. Press Check again.</p>}
          {!isStale && !isOnTheWay && <p>{asSentence(headlineOf(result))}</p>}
          {!isStale && isRightSoFar && (
            <p>
              Now run it with <b>{nextRun}</b>, and paste that too.
            </p>
          )}
          {!card && button}
        </div>
        {isOnTheWay && result.next ? (
          <StepCard next={result.next} soFar={card?.cause} />
        ) : (
          card && <Mistake advice={card}>{button}</Mistake>
        )}
        {!isOnTheWay && !isRightSoFar && result.next && result.next.hints.length > 1 && (
          <MoreHelp next={result.next} isOpen={result.needsStepHelp ?? false} />
        )}
        {waiting.length > 0 && (
          <details>
            <summary>{waiting.length} more</summary>
            {waiting.map((advice, index) => (
              <Mistake key={index} advice={advice} />
            ))}
          </details>
        )}
        <Notes result={result} />
      </div>
      {!isStale && !trials.some(({ run }) => neverStarted(run) || isBeyondUs(run)) && (
        <Picture trials={trials} exercise={exercise} onFollow={onFollow} />
      )}
      <div class="stack">{!isStale && <Details result={result} />}</div>
    </div>
  );
}

/** The first step, and an empty square, which shows what there is to fill. */
export function NoOutcome({
  exercise,
  language,
}: {
  exercise: Exercise;
  language: Language | undefined;
}): JSX.Element {
  const [first] = stepsOf(exercise).keys();
  return (
    <div class="findings">
      {first && language && exercise.hints !== false && (
        <StepCard next={nextStepOf(first, exercise, language, en)} />
      )}
      <div class="stack unchecked">
        <div class="hundred" aria-hidden="true">
          {Array.from({ length: 100 }, (_, index) => (
            <i key={index} />
          ))}
        </div>
        <p class="hint">
          <b>Run</b> shows what your program prints. <b>Check</b> tests it, and fills in this square.
        </p>
      </div>
    </div>
  );
}
