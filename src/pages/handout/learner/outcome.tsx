/** What Check found, for the learner: one thing to do, and the square. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { asSentence } from "../../../base/text.ts";
import type { Submitted } from "../../../check/class/submission.ts";
import type { Language } from "../../../check/languages/language.ts";
import { cardsOf, headlineOf, isUnfinished } from "../../../check/report/result.ts";
import { nextStepOf } from "../../../check/report/step-text.ts";
import { isBeyondUs, neverStarted } from "../../../check/run/run.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { stepsOf } from "../../../check/tasks/goals.ts";
import { Button } from "../../../ui/controls.tsx";
import { Details, Mistake, Notes } from "../feedback.tsx";
import { useSay } from "../speaking.ts";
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
  /** What comes after a pass. */
  children: ComponentChildren;
}

export function Outcome({
  checked,
  exercise,
  isStale,
  nextRun,
  action,
  onFollow,
  children,
}: Props): JSX.Element {
  const { screen } = useSay();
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
    needsALook && !result.isTypedOut ? screen.cannotCheck : isOnTheWay ? screen.onYourWay : screen.notYet;
  const verdict = result.passed ? screen.passes : isRightSoFar ? screen.rightSoFar : failure;
  const tone = isStale ? "stale" : result.passed ? "good" : isOnTheWay || isRightSoFar ? "begun" : "bad";
  return (
    <div class="findings">
      <div class="stack">
        <div class={`verdict ${tone}`} ref={top}>
          <h2>{isStale ? screen.outOfDate : verdict}</h2>
          {isStale && <p>{screen.changedSince}</p>}
          {!isStale && !isOnTheWay && <p>{asSentence(headlineOf(result))}</p>}
          {!isStale && isRightSoFar && (
            <p>
              <b>{screen.runNext(nextRun)}</b>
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
            <summary>{screen.more(waiting.length)}</summary>
            {waiting.map((advice, index) => (
              <Mistake key={index} advice={advice} />
            ))}
          </details>
        )}
        {!isStale && children}
        <Notes result={result} />
      </div>
      {!isStale && !trials.some(({ run }) => neverStarted(run) || isBeyondUs(run)) && (
        <Picture trials={trials} exercise={exercise} onFollow={onFollow} />
      )}
      <div class="stack">{!isStale && <Details result={result} />}</div>
    </div>
  );
}

/** The next step, if it is known which are `done`; and an empty square, which shows what there is to fill. */
export function NoOutcome({
  exercise,
  language,
  done,
}: {
  exercise: Exercise;
  language: Language | undefined;
  done: readonly string[] | undefined;
}): JSX.Element {
  const say = useSay();
  const first = done && [...stepsOf(exercise).keys()].find((step) => !done.includes(step));
  return (
    <div class="findings">
      {first && language && exercise.hints !== false && (
        <StepCard next={nextStepOf(first, exercise, language, say)} />
      )}
      <div class="stack unchecked">
        <div class="hundred" aria-hidden="true">
          {Array.from({ length: 100 }, (_, index) => (
            <i key={index} />
          ))}
        </div>
        <p class="hint">{say.screen.runAndCheck}</p>
      </div>
    </div>
  );
}
