/** Holds the answers that were read against those that are expected, place by place. */

import type { Answer, Reading } from "../run/reading/answers.ts";
import type { Expected } from "../run/reading/expected.ts";
import { numberFor } from "../run/reading/expected.ts";
import { asPrinted, gapsIn, isAmountInDoubt, textAfter } from "../run/reading/observations.ts";
import { tidyGap, unquoted } from "../run/reading/tokens.ts";
import type { Style } from "../tasks/exercise.ts";
import { wantedBy } from "../tasks/exercise.ts";
import type { Fault } from "./faults.ts";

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

/** Gives the witness for the answer at an index, which should have been the answer for a number. */
export type Witness = (index: number, number?: bigint) => Fault;

/** `printed` is all that the reading was made from. */
export function witnessIn(
  reading: Reading,
  style: Style,
  labels: ReadonlySet<string> | undefined,
  printed: string,
  isCut: boolean,
): Witness {
  const { text, expected, answers } = reading;
  let wrong: number | undefined;
  return (index, number = expected.from + BigInt(index)) => {
    const answer = answers[index];
    const isWanted = number <= expected.to && (!expected.isSingle || index === 0);
    const rest = answers.length > 0 ? textAfter(reading).replace(/.*/, "") : text;
    wrong ??= differingIn(reading, style, labels).length;
    return {
      kind: "difference",
      noun: style.noun,
      index,
      number: numberFor(number, expected),
      expected: isWanted ? expected.answerFor(number) : undefined,
      got: answer ? asPrinted(answer, reading) : /\S.*/.exec(rest)?.[0],
      wanted: wantedBy(expected),
      given: isAmountInDoubt(reading) ? undefined : answers.length,
      wrong,
      lines: reading.layout === "lines" && !isCut ? printed.match(/\S.*/g)?.length : undefined,
      isWrongAnswer: isWanted && answer?.number === number && !answer.isRight && answer.kind !== "text",
    };
  };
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
    noun: style.noun,
    index,
    gap: unquoted(gap) === separator ? gap : unquoted(gap) || gap,
    separator,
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
