/** A number's path through the learner's program, one step at a time. */

import type { JSX } from "preact";
import { groupsOf } from "../../../base/groups.ts";
import type { Locale } from "../../../check/report/locale.ts";
import type { Trace, TraceStep } from "../../../check/report/trace-text.ts";
import { describeOutcome, describeValues } from "../../../check/report/trace-text.ts";
import { Button } from "../../../ui/controls.tsx";
import { useSay } from "../speaking.ts";
import type { LitLine } from "./editor.tsx";

export interface Followed {
  readonly trace: Trace;
  /** How many of its steps are shown. */
  readonly reached: number;
}

export function litLines({ trace: { steps, unreached }, reached }: Followed, say: Locale): LitLine[] {
  const shown = steps.slice(0, reached);
  const taken = [...groupsOf(shown, ({ line }) => line)].map(([line, onLine]): LitLine => {
    const last = onLine.at(-1) as TraceStep;
    const outcomes = onLine
      .slice(-4)
      .map((step) => (step.value === undefined ? "" : step.value ? "✓ " : "✗ ") + describeOutcome(step, say));
    const note = [describeValues(onLine.findLast(({ test }) => test) ?? last, say), ...outcomes]
      .filter(Boolean)
      .join("  ");
    return {
      line,
      note,
      class: `lit ${last.test ? `is-${last.value}` : "is-done"}${last === shown.at(-1) ? " now" : ""}`,
    };
  });
  const skipped =
    reached < steps.length ? [] : unreached.filter((line) => !shown.some((step) => step.line === line));
  return [
    ...taken,
    ...skipped.map((line) => ({ line, class: "lit is-skipped", note: say.screen.neverAsked })),
  ];
}

function sentenceFor(step: TraceStep, say: Locale): string {
  const { screen } = say;
  const { line, test, code, omitted } = step;
  const outcome = describeOutcome(step, say);
  const deed = outcome ? screen.lineDid(line, outcome) : screen.lineRuns(line, code);
  const sentence = test ? screen.lineAsks(line, test, describeValues(step, say), outcome) : deed;
  return omitted ? `${sentence} ${screen.stepsLeftOut(omitted)}` : sentence;
}

export function Following({
  followed,
  onChange,
}: {
  followed: Followed | string;
  onChange(followed?: Followed): void;
}): JSX.Element {
  const say = useSay();
  const { screen } = say;
  if (typeof followed === "string")
    return (
      <p class="card following" role="status">
        {followed}
      </p>
    );
  const { trace, reached } = followed;
  const { number, steps, remarks, expected } = trace;
  const goTo = (step: number): void =>
    onChange({ trace, reached: Math.max(1, Math.min(step, steps.length)) });
  const isAtEnd = reached === steps.length;
  return (
    <section class="card following" aria-label={screen.following(number)}>
      <p class="follower" aria-hidden="true">
        {number}
      </p>
      <div class="row">
        <Button onPress={() => goTo(reached - 1)}>{screen.back}</Button>
        <input
          type="range"
          aria-label={screen.stepSlider}
          aria-valuetext={screen.stepOf(reached, steps.length)}
          {...{ min: 1, max: steps.length, value: reached }}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <Button onPress={() => goTo(isAtEnd ? 1 : reached + 1)}>
          {isAtEnd ? screen.stepThrough : screen.nextStep}
        </Button>
        <Button kind="quiet" onPress={() => onChange()}>
          {screen.close}
        </Button>
      </div>
      <p role="status">
        {isAtEnd && (
          <span class="unseen">
            {screen.forNumber(number)}{" "}
            {steps
              .slice(0, -1)
              .map((step) => sentenceFor(step, say))
              .join(" ")}{" "}
          </span>
        )}
        <b>{sentenceFor(steps[reached - 1] as TraceStep, say)}</b>{" "}
        {isAtEnd && `${remarks.join(" ")} ${screen.expected(expected)}`}
      </p>
    </section>
  );
}
