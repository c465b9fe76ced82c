/** Which numbers a count is for, and whether each got its answer. It goes by what was printed, and never by why. */

import type { Answer, Reading } from "../run/reading/answers.ts";
import { getsWord, numbersIn } from "../run/reading/expected.ts";
import type { Said, Span } from "../run/reading/follow.ts";
import { follow, saidIn } from "../run/reading/follow.ts";
import { answersOf, isInStep, usualGap } from "../run/reading/observations.ts";
import { gist, unquoted } from "../run/reading/tokens.ts";
import type { Style } from "../tasks/exercise.ts";

export interface Count {
  /** Missing where it gave no answers. */
  readonly span: Span | undefined;
  readonly hasRightAnswers: boolean;
}

/** `start` is where a count with no numbers of its own may be taken to begin. */
export function countIn(reading: Reading, style: Style, labels: ReadonlySet<string>, start = 0n): Count {
  const { expected } = reading;
  const answers = answersOf(reading);
  const said = saidIn(reading, labels);
  const followed = [...new Set([expected.from, answers[0]?.number ?? start, start])]
    .map((first) => follow(said, first, (number) => [expected.gistFor(number)]))
    .find(
      (span) => span && (!expected.isSingle || (span.first === expected.to && span.last === expected.to)),
    );
  if (followed) {
    const isSplit = [...followed.inside].some((gap) => separates(gap, reading, style));
    return { span: followed, hasRightAnswers: !isSplit };
  }
  const isOneEach = isInStep(reading) && (expected.isSingle || answers.some(({ isNumbered }) => isNumbered));
  const isAsked = ({ number }: Answer): boolean => number >= expected.from && number <= expected.to;
  return {
    span:
      isOneEach && answers.length === reading.answers.length ? spanOf(answers) : spanByWords(reading, said),
    hasRightAnswers:
      isOneEach &&
      reading.answers.every((answer) => answer.isRight || (!expected.isSingle && !isAsked(answer))),
  };
}

/** Where spaces part answers and may also join words, one between two words shows nothing. */
export function separates(gap: string, reading: Reading, { freeLayout }: Style): boolean {
  const mayJoin = gap === " " && (reading.expected.joiner !== "" || freeLayout);
  return gap.includes("\n") || (unquoted(gap) === usualGap(reading) && !mayJoin);
}

function spanOf(answers: readonly Answer[]): Span | undefined {
  const [first, last] = [answers[0]?.number, answers.at(-1)?.number];
  return first === undefined || last === undefined ? undefined : { first, last };
}

/** Some numbers got more answers than one, or none. So go outwards from those that were printed, word by word. */
function spanByWords(reading: Reading, said: Said): Span | undefined {
  const { expected } = reading;
  const answers = answersOf(reading);
  const printsNumbers = answers.some(({ kind }) => kind === "number");

  function reach(start: bigint, words: Answer[], step: bigint): bigint {
    for (let number = start + step; ; number += step) {
      if (!getsWord(number, expected)) {
        const isAsked = number >= expected.from && number <= expected.to;
        if (printsNumbers || !(isAsked || (words.length > 0 && number < 2n * expected.to)))
          return number - step;
        continue;
      }
      const at = words.findIndex(({ tokens }) => expected.gistFor(number).includes(gist(tokens)));
      if (at < 0) return number - step;
      words.splice(0, at + 1);
    }
  }

  const opening = answers.findIndex(({ isNumbered }) => isNumbered);
  const closing = answers.findLastIndex(({ isNumbered }) => isNumbered);
  if (opening >= 0) {
    return {
      first: reach((answers[opening] as Answer).number, answers.slice(0, opening).reverse(), -1n),
      last: reach((answers[closing] as Answer).number, answers.slice(closing + 1), 1n),
    };
  }
  const wordsAlone = follow(said, expected.from, (number) =>
    getsWord(number, expected) ? [expected.gistFor(number)] : [],
  );
  if (wordsAlone) return { first: expected.from, last: reach(wordsAlone.last, [], 1n) };
  const worded = numbersIn(expected).filter((number) => getsWord(number, expected));
  return answers.length === worded.length
    ? { first: expected.from, last: expected.to }
    : spanOf(reading.answers);
}
