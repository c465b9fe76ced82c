/** Reads each run of an exercise into its parts: the answers, and whatever the task wants after them. */

import { countsOf } from "../../../base/groups.ts";
import type { Exercise, Style } from "../../tasks/exercise.ts";
import { returnsAnswers } from "../../tasks/goals.ts";
import type { Reading } from "./answers.ts";
import { readAll } from "./answers.ts";
import type { Expected } from "./expected.ts";
import { expectedFor } from "./expected.ts";
import { isAsExpected, textAfter } from "./observations.ts";
import type { Observed } from "./observed.ts";
import { sharedStart } from "./observed.ts";
import { read, readEach } from "./read.ts";
import type { Token } from "./tokens.ts";
import { tokensOf } from "./tokens.ts";

/** What a program said to one probe. */
export interface Reply extends Observed {
  readonly reading: Reading;
  /** A second count, in symbols. */
  readonly symbols?: Reading;
  /** Its closing counts were printed again and again. */
  readonly repeatsCounts?: boolean;
  /** The run as it was, before any of this was read from it. */
  readonly observed: Observed;
}

export const IN_SYMBOLS: Style = { noun: "symbol", separator: "\n", isGrid: true };

/** Three counts, their labels and a title, each on a line of its own. */
const MOST_BARE_CLOSING_LINES = 7;
const LONGEST_LABEL = 1000;

export function repliesOf(observed: readonly Observed[], exercise: Exercise): Reply[] {
  const { closing, style } = exercise;
  const repliesFrom = (texts: readonly Observed[], readings = readEach(texts, style)): Reply[] =>
    texts.map((each, index) => ({
      ...each,
      reading: readings[index] as Reading,
      observed: observed[index] as Observed,
    }));

  if (closing === "symbols")
    return repliesFrom(observed, readEach(observed.map(withoutRuledLines), style)).map(withSymbols);
  if (closing === "counts") {
    const once = observed.map(withCountsOnce);
    const replies = repliesFrom(observed, readEach(once, style).map(withoutBareCounts));
    return replies.map((reply, index) => ({ ...reply, repeatsCounts: once[index]?.text !== reply.text }));
  }
  if (returnsAnswers(exercise)) {
    const returned = observed.map(asReturned);
    return repliesFrom(
      returned,
      returned.map((each) => readReturned(each, expectedFor(each.probe, style))),
    );
  }

  const printed = observed.map(asPrintedOnly);
  const replies = repliesFrom(printed);
  const bareIn = (some: readonly Reply[]): number =>
    some.filter(({ reading }) => isAsExpected(reading) && reading.answers.every(({ label }) => label === ""))
      .length;
  if (!exercise.probes[0].isSingle || bareIn(replies) === replies.length) return replies;
  const unlabelled = repliesFrom(withoutSharedLabel(printed, exercise));
  return bareIn(unlabelled) >= bareIn(replies) ? unlabelled : replies;
}

function withSymbols(reply: Reply): Reply {
  return { ...reply, symbols: read(textAfter(reply.reading), expectedFor(reply.probe, IN_SYMBOLS)) };
}

/** A ruled line of one symbol is no row of them, and a heading's limit may touch the count's 1. */
function withoutRuledLines(observed: Observed): Observed {
  const text = observed.text
    .replace(/^ *(?:([.+*#])\1{2,}|([+*#])(?: \2){2,}) *$/gm, "")
    .replace(new RegExp(`(?<=[a-z:] ${observed.probe.to})(?=1 +2 )`, "i"), " ");
  return { ...observed, text };
}

/** A line about the words that comes for most numbers is a count printed in the loop. Its last copy stays. */
function withCountsOnce(observed: Observed): Observed {
  const lines = observed.text.split("\n");
  const shapes = lines.map((line) =>
    /\d/.test(line) && /bizz|buzz/i.test(line) ? line.replace(/\d+/g, "0") : "",
  );
  const copies = countsOf(shapes);
  const often = Math.max(10, 0.4 * Number(observed.probe.to));
  const isRepeat = (shape: string, index: number): boolean =>
    shape !== "" && (copies.get(shape) ?? 0) > often && shapes.indexOf(shape, index + 1) > 0;
  return {
    ...observed,
    text: lines.filter((_, index) => !isRepeat(shapes[index] as string, index)).join("\n"),
  };
}

/** Counts such as "9" or "Bizz 9" look like answers. They begin where the numbers stop following on. */
function withoutBareCounts(reading: Reading): Reading {
  const { answers } = reading;
  if ((textAfter(reading).match(/\d+/g)?.length ?? 0) >= 3) return reading;
  const earliest = Math.max(1, answers.length - MOST_BARE_CLOSING_LINES);
  let end = answers.findIndex(
    ({ number }, index) => index >= earliest && number <= (answers[index - 1]?.number ?? 0n),
  );
  if (end < 0) return reading;
  while (answers[end - 1]?.kind === "word" && (answers[end - 1]?.number ?? 0n) > reading.expected.to) end--;
  return { ...reading, answers: answers.slice(0, end) };
}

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
  const isOfKind = probe.isSingle ? typeof run.returned === "string" : Array.isArray(run.returned);
  if (!isOfKind) return read(text, expected);
  return readAll(tokensOf(text, expected), { text, expected, layout: "lines" });
}
