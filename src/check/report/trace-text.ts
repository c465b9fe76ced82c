/** A number's path through a program, as plain data and as sentences. */

import { groupsOf, present } from "../../base/groups.ts";
import { asSeen } from "../../base/text.ts";
import type { NoPath, Path } from "../explain/trace.ts";
import type { Step, Variables } from "../run/recording/recording.ts";
import type { SourceFile } from "../run/runnable.ts";
import { lineStart } from "../source/changes.ts";
import type { Node } from "../source/tree.ts";
import { describePlace, placeIn } from "./advice.ts";
import { isReturning, oneLine, showValues } from "./fact-text.ts";
import type { Locale } from "./locale.ts";

export interface TraceStep {
  readonly line: number;
  readonly cell?: number;
  /** That line of the source. */
  readonly code: string;
  readonly test?: string;
  readonly value?: boolean;
  readonly variables?: Readonly<Record<string, string>>;
  /** What was printed or, with `isReturned`, returned. */
  readonly printed?: string;
  readonly isReturned?: boolean;
  /** What it left in its variables or, under no name, put aside to be printed later. */
  readonly stored?: Readonly<Record<string, string>>;
  /** This many steps were left out after this one. */
  readonly omitted?: number;
}

export interface Trace {
  readonly number: string;
  readonly steps: readonly TraceStep[];
  /** The lines of the tests that it skipped. */
  readonly unreached: readonly number[];
  readonly remarks: readonly string[];
  readonly expected: string;
}

const [FIRST_STEPS, LAST_STEPS] = [14, 6];

export function traceOf(
  { number, expected, steps: recorded, skipped, goesOn }: Path,
  file: SourceFile,
  say: Locale,
): Trace {
  const { text } = file;
  const lineOf = ({ from }: Node): number => placeIn(file, from).line;
  const shown = (variables: Variables): Variables => Object.fromEntries(showValues(variables, say));

  function stepOf(step: Step): TraceStep {
    const { kind, node, value, variables, printed, stored } = step;
    const code = asSeen(/.*/.exec(text.slice(lineStart(text, node.from)))?.[0].trim() ?? "", 80);
    const place = { ...placeIn(file, node.from), code };
    if (kind === "test")
      return {
        ...place,
        test: oneLine(node.text),
        value: value === undefined ? undefined : value === "true",
        variables: shown(variables),
      };
    if (printed !== undefined)
      return { ...place, printed: asSeen(printed.replace(/\r?\n/g, "↵").replace(/[ ↵]+$/, "")) };
    if (value === undefined) return { ...place, stored: shown(stored ?? {}) };
    const isReturned = isReturning(step);
    return isReturned
      ? { ...place, printed: asSeen(value.replace(/^"(.*)"$/s, "$1")), isReturned }
      : { ...place, stored: shown({ "": value }) };
  }

  const omitted = recorded.length - FIRST_STEPS - LAST_STEPS;
  const steps = (omitted > 1 ? recorded.toSpliced(FIRST_STEPS, omitted) : recorded).map(stepOf);
  const remarks = [...groupsOf(skipped, ({ because }) => because)].map(([because, group]) => {
    const tests = group.map(({ test }) => test);
    const named = tests.map((test) => `${say.phrases.line(lineOf(test))} (${oneLine(test.text)})`);
    const reason = tests.some((test) => lineOf(test) === lineOf(because))
      ? oneLine(because.text)
      : say.phrases.line(lineOf(because));
    return say.trace.neverAsked(named, reason);
  });
  return {
    number: String(number),
    steps: steps.map((step, index) =>
      omitted > 1 && index === FIRST_STEPS - 1 ? { ...step, omitted } : step,
    ),
    unreached: [...new Set(skipped.map(({ test }) => lineOf(test)))],
    remarks: goesOn ? [...remarks, say.trace.goesOn(number)] : remarks,
    expected: asSeen(expected) || say.phrases.nothing,
  };
}

export function describeValues({ variables = {} }: TraceStep, say: Locale): string {
  return say.trace.valuesAre(Object.entries(variables));
}

export function describeOutcome(
  { value, printed, isReturned, stored }: TraceStep,
  { trace, phrases }: Locale,
): string {
  if (stored)
    return phrases.allOf(
      Object.entries(stored).map(([name, each]) => (name ? trace.set(name, each) : trace.stored(each))),
    );
  if (printed === undefined) return value === undefined ? "" : trace.truth(value);
  return isReturned ? trace.returned(printed) : trace.printed(printed);
}

const LONGEST_CODE = 50;

/** Where one line holds several tests, or is long, each step shows its own part. */
function codeFor(step: TraceStep, steps: readonly TraceStep[]): string {
  const testsOnLine = new Set(
    present(steps.filter(({ line }) => line === step.line).map(({ test }) => test)),
  );
  const isLong = step.code.length > LONGEST_CODE;
  if (step.test) return isLong || testsOnLine.size > 1 ? step.test : step.code;
  return isLong && testsOnLine.size > 0 ? "" : `    ${step.code}`;
}

export function traceText({ number, steps, remarks, expected }: Trace, say: Locale): string[] {
  const rows = steps.map((step) => {
    const outcome = describeOutcome(step, say);
    return [
      describePlace(step, say),
      codeFor(step, steps),
      ...(step.test ? [describeValues(step, say), outcome] : [outcome, ""]),
    ];
  });
  const widths = [0, 1, 2].map(
    (column) => Math.max(...rows.map((row) => (column < 2 || row[3] ? (row[column]?.length ?? 0) : 0))) + 3,
  );
  const lines = rows.flatMap((row, index) => {
    const omitted = steps[index]?.omitted;
    const line = `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("")}`;
    return omitted ? [line, `  ${say.trace.omitted(omitted)}`] : [line];
  });
  return [say.trace.heading(number), ...lines, ...remarks, say.trace.expected(expected)];
}

export function describeNoPath({ number, reason }: NoPath, { trace }: Locale): string {
  return trace.none(number, trace.whyNone[reason]);
}
