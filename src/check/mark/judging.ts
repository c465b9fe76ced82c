/** Holds a run, and the answers read from it, against what is expected. */

import type { Answer, Reading } from "../run/reading/answers.ts";
import type { Expected } from "../run/reading/expected.ts";
import { numberFor, wantedBy } from "../run/reading/expected.ts";
import {
  asPrinted,
  gapsIn,
  hasAnswers,
  LONGEST_SAMPLE,
  noneAfter,
  textAfter,
} from "../run/reading/observations.ts";
import type { Observed } from "../run/reading/observed.ts";
import { read } from "../run/reading/read.ts";
import { tidyGap, unquoted } from "../run/reading/tokens.ts";
import type { Run } from "../run/run.ts";
import type { Style } from "../tasks/exercise.ts";
import { compare, comparisonAt } from "./comparison.ts";
import type { Fault } from "./faults.ts";

export function faultInRun({ ending, isUtf8, isCut, stdout }: Run): Fault | undefined {
  if (ending) return { kind: "ending", ending };
  if (isCut) return { kind: "too-much" };
  if (isUtf8) return undefined;
  return { kind: "not-utf8", line: stdout.split("\n").find((line) => line.includes("\ufffd")) ?? "" };
}

/** Whether what was said is the answer, in the spelling that the teacher marks. */
export function isSpelledRight({ said, number }: Answer, expected: Expected, style: Style): boolean {
  const plain = (text: string): string => {
    const cased = style.freeCapitals ? text.toLowerCase() : text;
    return style.freeLayout ? cased.replace(/(?<=.)[ -]/g, "") : cased;
  };
  const answer = expected.answerFor(number);
  return (
    said === answer ||
    [answer, answer.replaceAll(expected.joiner, "")]
      .slice(0, style.freeLayout ? 2 : 1)
      .map(plain)
      .includes(plain(said))
  );
}

/** The places where the answers aren't the expected ones. */
export function differingIn(
  { expected, answers }: Reading,
  style: Style,
  labels?: ReadonlySet<string>,
): number[] {
  const wanted = wantedBy(expected);
  const isAsExpected = (index: number): boolean => {
    const answer = answers[index];
    if (!answer || index >= wanted || answer.number !== expected.from + BigInt(index)) return false;
    return (
      isSpelledRight(answer, expected, style) && (answer.label === "" || Boolean(labels?.has(answer.label)))
    );
  };
  return Array.from({ length: Math.max(wanted, answers.length) }, (_, index) => index).filter(
    (index) => !isAsExpected(index),
  );
}

export function faultInAnswers(
  reading: Reading,
  style: Style,
  { text: printed, run: { stdout, isCut } }: Observed,
  labels?: ReadonlySet<string>,
): Fault | undefined {
  const { text, expected, answers } = reading;
  const wanted = wantedBy(expected);
  const differing = differingIn(reading, style, labels);
  const [index] = differing;
  if (index === undefined) return faultAround(reading);

  const [number, answer] = [expected.from + BigInt(index), answers[index]];
  const instead = answer
    ? asPrinted(answer, reading)
    : /\S.*/.exec(answers.length > 0 ? textAfter(reading).replace(/.*/, "") : text)?.[0];
  const comparison = comparisonAt(index, reading, style);
  return {
    kind: "difference",
    noun: style.noun,
    number: numberFor(number, expected),
    expected: index < wanted ? expected.answerFor(number) : undefined,
    got: instead,
    ...{ wanted, given: answers.length, wrong: differing.length },
    lines: reading.layout === "lines" && !isCut ? printed.match(/\S.*/g)?.length : undefined,
    isWrongAnswer: index < wanted && answer?.number === number && !answer.isRight && answer.kind !== "text",
    comparison: hasAnswers(reading) ? comparison : compare([stdout, 0], [comparison.expected.join("\n"), 0]),
  };
}

function faultAround(reading: Reading): Fault | undefined {
  const { text, expected, answers } = reading;
  const stray = noneAfter(reading);
  if (stray) return { kind: "stray", got: stray.trim() };
  const countsAgain = (rest: string): boolean =>
    answers.length > LONGEST_SAMPLE &&
    rest.length > 2 * LONGEST_SAMPLE &&
    read(rest, expected).answers.filter(({ isRight }) => isRight).length >
      Math.max(LONGEST_SAMPLE, 0.75 * answers.length);
  return [text.slice(0, answers[0]?.start), textAfter(reading)].some(countsAgain)
    ? { kind: "countsTwice" }
    : undefined;
}

export function faultInGaps(reading: Reading, style: Style): Fault | undefined {
  const gaps = gapsIn(reading);
  const separator = tidyGap(reading.expected.separator);
  const index = gaps.findIndex((gap, at) => {
    const isLast = at === gaps.length - 1;
    if (style.freeLayout) return gap === "" && !isLast;
    if (style.isGrid) return !isLast && (gap === "" || gap.trim() !== "");
    // One more separator after the last answer is free, and so are blank lines.
    if (isLast)
      return gap.trim() !== "" && !`${gap}\n`.startsWith(separator) && gap.trim() !== separator.trim();
    return gap !== separator && gap.replaceAll("\n\n", "\n") !== separator;
  });
  const gap = gaps[index];
  if (gap === undefined) return undefined;
  return {
    kind: "separator",
    index,
    gap: unquoted(gap) === separator ? gap : unquoted(gap) || gap,
    separator,
    comparison: comparisonAt(index, reading, style),
  };
}

/** The first line that differs from the model's, apart from line ends and whatever comes before `from`. */
export function strictFault(stdout: string, model: string, from = ""): Fault | undefined {
  const linesOf = (output: string): string[] =>
    output
      .slice(Math.max(0, output.indexOf(from)))
      .replaceAll("\r\n", "\n")
      .split(/(?<=\n)/);
  const [got, expected] = [linesOf(stdout), linesOf(model)];
  const index = [...expected, undefined].findIndex((line, at) => line !== got[at]);
  return index < 0 ? undefined : { kind: "strict", expected: expected[index], got: got[index] };
}
