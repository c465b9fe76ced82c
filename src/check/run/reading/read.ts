/**
 * Finds the answers among prompts, headings and samples. From each place where they might begin, it follows the
 * expected answers as far as they go, and takes in the neighbours that look the same. The best match is the reading.
 */

import { commonestFirst, groupsOf } from "../../../base/groups.ts";
import type { Style } from "../../tasks/exercise.ts";
import { wantedBy } from "../../tasks/exercise.ts";
import {
  type Answer,
  answersIn,
  type Layout,
  OWN_NUMBER,
  type Reading,
  readAll,
  type Source,
} from "./answers.ts";
import type { Expected } from "./expected.ts";
import { expectedFor } from "./expected.ts";
import { withNeighbours } from "./neighbours.ts";
import { LONGEST_SAMPLE } from "./observations.ts";
import type { Observed } from "./observed.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** Of each kind of starting place. An explanation with more samples than this is no longer short. */
const MOST_STARTS = 25;

const SHORTEST_ROW = 3;

/** More than this is a flood, and is judged by its start. */
const [MOST_TOKENS, TOKENS_PER_ANSWER] = [3000, 20];
const [MOST_CHARACTERS, CHARACTERS_PER_ANSWER] = [20_000, 200];

const WORTH = { right: 1000, strayText: 700, length: 300, sharedLine: 50, label: 1 };

/** With `echoes`, the input may stand by itself before the answers. */
export function read(output: string, expected: Expected, echoes = false): Reading {
  const wanted = wantedBy(expected);
  const longest = expected.words.join(expected.joiner).length;
  const text = output.slice(0, MOST_CHARACTERS + (CHARACTERS_PER_ANSWER + longest) * wanted);
  const tokens = tokensOf(text, expected, MOST_TOKENS + TOKENS_PER_ANSWER * wanted);
  const layouts = layoutsFor(tokens, expected);
  let best = { reading: { text, expected, answers: [], layout: "lines" } as Reading, score: -Infinity };
  for (const start of startsIn(tokens, expected)) {
    for (const layout of layouts) {
      const source = { text, expected, layout };
      const reading = readAll(
        withNeighbours(tokens, start, endOfMatch(tokens, start, source), source, echoes),
        source,
      );
      const score = scoreOf(reading, wanted);
      if (score > best.score) best = { reading, score };
      if (score === wanted * (WORTH.right + WORTH.length)) return reading;
    }
  }
  return expected.isSingle ? best.reading : asPrintedIfUnsure(withLateStart(best.reading, tokens), tokens);
}

/** Where a count starts two late under two lone words, those are its first answers, and no title. */
function withLateStart(reading: Reading, tokens: Token[]): Reading {
  const { answers, expected } = reading;
  const late = Number((answers[0]?.number ?? expected.from) - expected.from);
  const isUnderThem =
    late > 0 &&
    tokens[late]?.start === answers[0]?.start &&
    tokens.slice(0, late + 1).every(({ line }, index) => line === index);
  const end = late + answers.flatMap((answer) => answer.tokens).length;
  return isUnderThem ? readAll(withNeighbours(tokens, 0, end, reading, false), reading) : reading;
}

/**
 * A short match that leaves out many answers is no account of the output. Then every line counts, from the first
 * that looks like answers to the last. One other word may stand among them, as in "i, i, Fizz, i, Buzz".
 */
function asPrintedIfUnsure(reading: Reading, tokens: Token[]): Reading {
  const { answers, expected } = reading;
  if (answers.length >= wantedBy(expected)) return reading;
  const [[stray, copies] = ["", 0]] = commonestFirst(
    tokens.filter(({ kind }) => kind === "text").map(({ text }) => text),
  );
  const alike = [...groupsOf(tokens, ({ line }) => line).values()]
    .filter((line) => line.every(({ kind, text }) => kind !== "text" || (text === stray && copies > 1)))
    .flat();
  const [start = 0, end = 0] = [answers[0]?.start, answers.at(-1)?.end];
  const leftOut = alike.filter((token) => token.start < start || token.start >= end);
  const isSure = leftOut.length <= Math.min(LONGEST_SAMPLE, (answers.length - 1) / 5);
  if (isSure || alike.every(({ kind }) => kind === "text")) return reading;
  const [from, to] = [alike[0] as Token, alike.at(-1) as Token];
  const all = tokens.filter((token) => token.start >= from.start && token.start <= to.start);
  return readAll(all, { ...reading, layout: layoutsFor(all, expected)[0] ?? "lines" });
}

/** Only those that the output could have, as each one is another pass over it. */
function layoutsFor(tokens: Token[], { isSingle, gistFor }: Expected): Layout[] {
  const lines = new Set(tokens.map(({ line }) => line)).size;
  if (isSingle || lines === tokens.length) return ["lines"];
  const hasAnswerBeside = ({ text, line }: Token, index: number): boolean =>
    OWN_NUMBER.test(text) &&
    [tokens[index - 1], tokens[index + 1]].some(
      (other) => other?.line === line && gistFor(BigInt(text)).includes(other.lower),
    );
  // Where no line has room for two answers with their numbers, each line is one answer.
  const isCrowded = tokens.some(({ line }, index) => tokens[index + SHORTEST_ROW]?.line === line);
  const rows: Layout[] = isCrowded && tokens.some(hasAnswerBeside) ? ["row", "numbered row"] : ["row"];
  return tokens.length > 5 * lines ? [...rows, "lines"] : ["lines", ...rows];
}

/** Where the first answer or its number stands. Failing those: the line below some text, or a row that follows it. */
function startsIn(tokens: Token[], { from, gistFor, isSingle }: Expected): number[] {
  const where = (test: (token: Token, index: number) => boolean): number[] =>
    tokens.flatMap((token, index) => (test(token, index) ? [index] : [])).slice(0, MOST_STARTS);
  if (isSingle) return where(({ line }, index) => line !== tokens[index - 1]?.line);
  const lastTextOn = new Map(
    tokens.flatMap(({ kind, line }, index) => (kind === "text" ? [[line, index]] : [])),
  );
  function followsText({ line }: Token, index: number): boolean {
    const before = tokens[index - 1];
    if (lastTextOn.has(line))
      return lastTextOn.get(line) === index - 1 && tokens[index + SHORTEST_ROW - 1]?.line === line;
    return !before || lastTextOn.has(before.line);
  }
  const couldOpen = ({ line }: Token, index: number): boolean =>
    lastTextOn.has(line) || line !== tokens[index - 1]?.line || index < SHORTEST_ROW;
  const firsts = where(
    (token, index) =>
      (token.text === String(from) || gistFor(from).startsWith(token.lower)) && couldOpen(token, index),
  );
  return [...new Set([...firsts, ...where(followsText)])];
}

/** The end of the last right answer that is in its place, before the count is complete or starts again. */
function endOfMatch(tokens: Token[], start: number, source: Source): number {
  const labels = new Set([""]);
  let [at, end] = [start, start];
  let previous: Answer | undefined;
  let highest: bigint | undefined;
  for (const answer of answersIn(tokens.slice(start), source)) {
    if (answer.isNumbered && highest !== undefined && answer.number <= highest) break;
    at += answer.tokens.length;
    // "We counted to 100" isn't the answer for 100, unless the other answers are put that way too.
    const isInPlace = !previous || (answer.number === previous.number + 1n && labels.has(answer.label));
    if (!previous || (answer.isRight && isInPlace)) end = at;
    if (answer.number >= source.expected.to) break;
    if (answer.isNumbered) highest = answer.number;
    labels.add(answer.label);
    previous = answer;
  }
  return end;
}

/** Right answers count most, then sheer length, so a long wrong count beats a short sample. The rest breaks ties. */
function scoreOf({ text, expected, answers }: Reading, wanted: number): number {
  const seen = new Set<string>();
  let [score, length] = [-Math.abs(answers.length - wanted), 0];
  for (const [index, { number, isRight, label, kind, said, tokens }] of answers.entries()) {
    const step = number - (answers[index - 1]?.number ?? number - 1n);
    if (kind === "text" && !seen.has(said)) score -= WORTH.strayText;
    else if (isRight && (step === 1n || step === -1n) && number >= expected.from && number <= expected.to)
      score += WORTH.right;
    if (label) score -= WORTH.label;
    if (kind !== "text") length += tokens.length;
    seen.add(said);
  }
  const [start = 0, end = 0] = [answers[0]?.start, answers.at(-1)?.end];
  const sharesLine = [
    text.slice(text.lastIndexOf("\n", start) + 1, start),
    text.slice(end).split("\n", 1).join(""),
  ];
  const crowding = sharesLine.filter((rest) => /[\p{L}\p{N}]/u.test(rest)).length;
  // A number or two in the middle of a sentence is no count.
  if (crowding === 2 && answers.length < SHORTEST_ROW) return -Infinity;
  return score + WORTH.length * Math.min(length, wanted) - WORTH.sharedLine * crowding;
}

/** Reads each run's answers. An echo of the input is free if every run has one: otherwise it is an answer too many. */
export function readEach(observed: readonly Observed[], style: Style): Reading[] {
  const echoes = observed.every(
    ({ probe, text }) =>
      (probe.input.lines ?? probe.input.args) && (probe.isRefused || text.includes(String(probe.to))),
  );
  const readings = observed.map((each) => read(each.text, expectedFor(each.probe, style)));
  const startsWithInput = ({ answers: [first], expected }: Reading): boolean =>
    !first || first.said === String(expected.to);
  return echoes && readings.every(startsWithInput) && !readings[0]?.expected.isSingle
    ? readings.map(({ text, expected }) => read(text, expected, true))
    : readings;
}
