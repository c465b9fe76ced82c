/** The exercise's steps, and the next one to take. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { asSentence } from "../../../base/text.ts";
import type { NextStep } from "../../../check/report/step-text.ts";
import { stepTitles } from "../../../check/report/step-text.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { Button } from "../../../ui/controls.tsx";
import { useSay } from "../speaking.ts";

export function Ladder({
  exercise,
  done = [],
}: {
  exercise: Exercise;
  done: readonly string[] | undefined;
}): JSX.Element {
  const say = useSay();
  const { screen } = say;
  const goals = useMemo(() => stepTitles(exercise, say), [exercise, say]);
  const isDone = (index: number): boolean => done.includes(goals[index]?.step ?? "");
  const next = goals.findIndex((_, index) => !isDone(index));
  return (
    <ol class="ladder" aria-label={screen.steps}>
      {goals.map(({ step, title }, index) => (
        <li key={step} class={isDone(index) ? "done" : undefined} aria-current={index === next && "step"}>
          <span role="img" aria-label={isDone(index) ? screen.done : screen.step(index + 1)}>
            {isDone(index) ? "✓" : index + 1}
          </span>
          {title}
        </li>
      ))}
    </ol>
  );
}

export function StepCard({
  next: { title, goal, sample, hints },
  soFar,
}: {
  next: NextStep;
  soFar?: string | undefined;
}): JSX.Element {
  const { screen, labels } = useSay();
  const [shown, setShown] = useState(0);
  const [idea, example] = hints.slice(0, shown);
  return (
    <div class="mistake step">
      {soFar && <p>{asSentence(soFar)}</p>}
      <h3>{labels.nextStep(title)}</h3>
      <p>
        <b>{goal}</b>
      </p>
      {sample.length > 0 && (
        <p class="sample">
          {screen.wouldShow}{" "}
          {sample.map((line, index) => (
            <code key={index}>{line}</code>
          ))}
        </p>
      )}
      <div aria-live="polite">
        {idea && <p>{idea}</p>}
        {example && <p class="hint">{screen.onAnotherProblem}</p>}
        {example && <pre>{example}</pre>}
      </div>
      {shown < hints.length && (
        <Button onPress={() => setShown(shown + 1)}>
          {shown === 0 ? screen.showHow : screen.showExample}
        </Button>
      )}
    </div>
  );
}

/** Beside a mistake, the step that it is part of waits until it is asked for, unless no edit was found. */
export function MoreHelp({ next, isOpen }: { next: NextStep; isOpen: boolean }): JSX.Element {
  return (
    <details open={isOpen}>
      <summary>{useSay().screen.helpWithStep}</summary>
      <StepCard next={next} />
    </details>
  );
}
