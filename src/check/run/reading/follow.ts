/** A count without its capitals, labels and spacing, so that it can be held against some answers letter by letter. */

import type { Reading } from "./answers.ts";
import { NONE, tidyGap } from "./tokens.ts";

export interface Said {
  readonly text: string;
  /** The gap that stood before each place in the text, where there was one. */
  readonly gaps: ReadonlyMap<number, string>;
}

export interface Span {
  readonly first: bigint;
  readonly last: bigint;
}

export interface Followed extends Span {
  /** The gaps between one answer and the next, and those inside an answer. */
  readonly between: ReadonlySet<string>;
  readonly inside: ReadonlySet<string>;
}

const EVERY_NONE = new RegExp(NONE, "gi");

export function saidIn({ text: printed, answers, expected }: Reading, labels: ReadonlySet<string>): Said {
  const gaps = new Map<number, string>();
  const keepsNone = expected.words.some((word) => NONE.test(word));
  let [text, end] = ["", answers[0]?.start ?? 0];
  for (const answer of answers) {
    const isLabelled = labels.has(answer.label);
    const place = printed.lastIndexOf(answer.said, answer.end - answer.said.length);
    for (const { start, end: next, lower } of answer.tokens) {
      if (start > end && !gaps.get(text.length)?.includes("\n"))
        gaps.set(text.length, tidyGap(printed.slice(end, start)));
      end = next;
      if (isLabelled && (start < place || start >= place + answer.said.length)) continue;
      text += keepsNone ? lower : lower.replace(EVERY_NONE, "");
    }
  }
  return { text, gaps };
}

/** How far the count goes from `first`, if all of it is what `say` gives for one number after another. */
export function follow(
  { text, gaps }: Said,
  first: bigint,
  say: (number: bigint) => readonly string[],
  step = 1n,
): Followed | undefined {
  const [between, inside] = [new Set<string>(), new Set<string>()];
  let [place, number, silent] = [0, first, 0];
  for (; place < text.length; number += step) {
    const answers = say(number);
    silent = answers.length > 0 ? 0 : silent + 1;
    if (silent > LONGEST_SILENCE) return undefined;
    for (const answer of answers) {
      if (answer === "" || !text.startsWith(answer, place)) return undefined;
      if (place > 0) between.add(gaps.get(place) ?? "");
      for (let at = place + 1; at < place + answer.length; at++) {
        if (gaps.has(at)) inside.add(gaps.get(at) as string);
      }
      place += answer.length;
    }
  }
  return place > 0 ? { first, last: number - step, between, inside } : undefined;
}

const LONGEST_SILENCE = 10_000;
