/** How an assignment is marked: by its answers, printed or returned. */

import { present } from "../../base/groups.ts";
import type { Reading } from "../run/reading/answers.ts";
import { readAll } from "../run/reading/answers.ts";
import type { Expected } from "../run/reading/expected.ts";
import { expectedFor, numberFor } from "../run/reading/expected.ts";
import { habitualLabels } from "../run/reading/observations.ts";
import type { Observed } from "../run/reading/observed.ts";
import { sharedStart } from "../run/reading/observed.ts";
import { read, readEach } from "../run/reading/read.ts";
import type { Token } from "../run/reading/tokens.ts";
import { tokensOf } from "../run/reading/tokens.ts";
import type { Run } from "../run/run.ts";
import type { Exercise, Probe, Style } from "../tasks/exercise.ts";
import { answerIn } from "../tasks/exercise.ts";
import { missedIn } from "./criteria.ts";
import type { Fault } from "./faults.ts";
import { faultInAnswers, faultInGaps, faultInRun } from "./judging.ts";
import type { Marker, Trial } from "./trial.ts";

export const assignedMarker: Marker = {
  judge(observed, exercise) {
    const isReturned = exercise.function && exercise.returns !== "nothing";
    const trials = trialsOf(observed.map(isReturned ? asReturned : asPrintedOnly), exercise);
    const passes = (some: Trial[]): number => some.filter(({ fault }) => !fault).length;
    if (!exercise.probes[0].isSingle || isReturned || passes(trials) === trials.length) return trials;
    const unlabelled = trialsOf(withoutSharedLabel(observed.map(asPrintedOnly), exercise), exercise);
    return passes(unlabelled) >= passes(trials) ? unlabelled : trials;
  },

  missed(trials, { style }) {
    const isMisreturned = trials.some(
      (trial) =>
        printsItsAnswer(trial) || trial.fault?.kind === "wrong-type" || trial.fault?.kind === "notText",
    );
    return present([...missedIn(trials, style), isMisreturned && "format"]);
  },
};

export function printsItsAnswer({ run, text }: Trial): boolean {
  return run.returned === null && text.trim() !== "";
}

function trialsOf(observed: readonly Observed[], { style, returns, probes }: Exercise): Trial[] {
  const readings =
    returns && returns !== "nothing"
      ? observed.map((each) => readReturned(each, expectedFor(each.probe, style)))
      : readEach(observed, style);
  const labels = style.freeLayout || probes[0].asked ? habitualLabels(readings) : undefined;
  return observed.map((each, index) => {
    const [{ run, probe }, reading] = [each, readings[index] as Reading];
    const fault =
      faultInRun(run) ??
      faultInReturned(run, probe.isSingle) ??
      faultInAnswers(reading, style, each, labels) ??
      faultInValues(run, reading, style, probe) ??
      (returns === "text" && run.returnedNumbers ? { kind: "notText" as const } : undefined) ??
      faultInGaps(reading, style);
    return { ...each, reading, fault };
  });
}

const LONGEST_LABEL = 1000;

/** "The answer is", a title or a sample comes out the same for every number. An answer that always comes is no label. */
function withoutSharedLabel(observed: readonly Observed[], { probes, style }: Exercise): Observed[] {
  const start = sharedStart(observed.filter(({ probe }) => !probe.note).map(({ text }) => text));
  const tokens = tokensOf(start, expectedFor(probes[0], style), LONGEST_LABEL);
  const lastOfLabel = tokens.findLastIndex(({ kind }) => kind === "text");
  const isAnswer = ({ line, end }: Token): boolean =>
    line !== tokens[lastOfLabel]?.line || end === start.length;
  const label = start.slice(0, tokens.slice(lastOfLabel + 1).find(isAnswer)?.start);
  // With the same output for every number, the answer is in there somewhere.
  const isUsable = lastOfLabel >= 0 && observed.some(({ text }) => text !== start);
  return observed.map((each) =>
    isUsable && each.text.startsWith(label) ? { ...each, text: each.text.slice(label.length) } : each,
  );
}

/** Whatever a function returns is free, where the task is to print. */
function asPrintedOnly(observed: Observed): Observed {
  return observed.run.returned === undefined
    ? observed
    : { ...observed, run: { ...observed.run, returned: undefined } };
}

/** What a function returned, one answer a line. If it returned nothing, what it printed is still worth diagnosing. */
function asReturned(observed: Observed): Observed {
  const { returned } = observed.run;
  if (returned === null || returned === undefined) return observed;
  return {
    ...observed,
    text:
      typeof returned === "string" ? returned : returned.map((item) => item.replaceAll("\n", "↵")).join("\n"),
  };
}

/** Everything in a returned value is an answer: there are no prompts to look past. */
function readReturned({ text, run, probe }: Observed, expected: Expected): Reading {
  if (run.returned === undefined || faultInReturned(run, probe.isSingle)) return read(text, expected);
  return readAll(tokensOf(text, expected), { text, expected, layout: "lines" });
}

/** Spaces and blank lines are free in what is printed, but are part of a value. */
function faultInValues(
  { returned }: Run,
  { answers, expected }: Reading,
  { freeLayout }: Style,
  probe: Probe,
): Fault | undefined {
  if (returned === "" && probe.answered) return undefined;
  const got = [returned ?? []].flat().find((value, index) => {
    const { said, number = 0n } = answers[index] ?? {};
    return (
      said === undefined ||
      !(freeLayout || value === said || value === answerIn(probe, numberFor(number, expected)))
    );
  });
  return got === undefined ? undefined : { kind: "odd-value", got };
}

function faultInReturned({ returned }: Run, isSingle = false): Fault | undefined {
  if (returned === undefined) return undefined;
  if (returned === null) return { kind: "returnsNothing" };
  if ((typeof returned === "string") === isSingle) return undefined;
  return { kind: "wrong-type", wantsList: !isSingle, got: JSON.stringify(returned) };
}
