/** A number's path through the learner's program, one step at a time. */

import type { JSX } from "preact";
import { groupsOf } from "../../../base/groups.ts";
import { en } from "../../../check/report/en/en.ts";
import type { Trace, TraceStep } from "../../../check/report/trace-text.ts";
import { describeOutcome, describeValues } from "../../../check/report/trace-text.ts";
import { Button } from "../../../ui/controls.tsx";
import type { LitLine } from "./editor.tsx";

export interface Followed {
  readonly trace: Trace;
  /** How many of its steps are shown. */
  readonly reached: number;
}

const SIGNS: Record<string, string> = { true: "✓ true", false: "✗ false" };

export function litLines({ trace: { steps, unreached }, reached }: Followed): LitLine[] {
  const shown = steps.slice(0, reached);
  const taken = [...groupsOf(shown, ({ line }) => line)].map(([line, onLine]): LitLine => {
    const last = onLine.at(-1) as TraceStep;
    const outcomes = onLine
      .slice(-4)
      .map((step) => describeOutcome(step, en))
      .map((outcome) => SIGNS[outcome] ?? outcome);
    const note = [describeValues(onLine.findLast(({ test }) => test) ?? last, en), ...outcomes]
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
  return [...taken, ...skipped.map((line) => ({ line, class: "lit is-skipped", note: "never asked" }))];
}

function sentenceFor(step: TraceStep): string {
  const { line, test, value, code, omitted } = step;
  const values = describeValues(step, en);
  const done = test
    ? `asks ${test}${values && `. As ${values}`}${value === undefined ? "" : `${values ? "," : ":"} that is ${value}`}`
    : describeOutcome(step, en) || `runs ${code}`;
  return `Line ${line} ${done}.${omitted ? ` The next ${omitted} steps are left out.` : ""}`;
}

export function Following({
  followed,
  onChange,
}: {
  followed: Followed | string;
  onChange(followed?: Followed): void;
}): JSX.Element {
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
    <section class="card following" aria-label={`Following ${number}`}>
      <p class="follower" aria-hidden="true">
        {number}
      </p>
      <div class="row">
        <Button onPress={() => goTo(reached - 1)}>Back</Button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${reached} of ${steps.length}`}
          {...{ min: 1, max: steps.length, value: reached }}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <Button onPress={() => goTo(isAtEnd ? 1 : reached + 1)}>
          {isAtEnd ? "Step through" : "Next step"}
        </Button>
        <Button kind="quiet" onPress={() => onChange()}>
          Close
        </Button>
      </div>
      <p role="status">
        {isAtEnd && (
          <span class="unseen">
            For {number}: {steps.slice(0, -1).map(sentenceFor).join(" ")}{" "}
          </span>
        )}
        <b>{sentenceFor(steps[reached - 1] as TraceStep)}</b>{" "}
        {isAtEnd && `${remarks.join(" ")} Expected: ${expected}.`}
      </p>
    </section>
  );
}
