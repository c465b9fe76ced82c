/** What a reading shows, before any of it is judged. */

import { commonestFirst, groupsOf } from "../../../base/groups.ts";
import { wantedBy } from "../../tasks/exercise.ts";
import type { Answer, Reading } from "./answers.ts";
import type { Token } from "./tokens.ts";
import { gist, isMadeOf, NONE, tidyGap, tokensOf, unquoted } from "./tokens.ts";

/** An explanation may show this many answers as a sample. More, and the program has counted twice. */
export const LONGEST_SAMPLE = 20;

export function hasAnswers({ answers }: Reading): boolean {
  return answers.some(({ kind }) => kind !== "text");
}

export function textAfter({ text, answers }: Reading): string {
  return text.slice(answers.at(-1)?.end);
}

/** Labels are layout only if they are the program's habit. On a few answers alone, they are more answers. */
export function habitualLabels(readings: readonly Reading[]): Set<string> {
  const answers = readings.flatMap((reading) => reading.answers);
  const labelled = answers.filter(({ label }) => label !== "");
  const isHabit = (label: string, kind: Answer["kind"]): boolean =>
    2 * labelled.filter((other) => other.kind === kind && other.label === label).length >
    Math.max(label === "#" ? 0 : 2, answers.filter((other) => other.kind === kind).length);
  const likeliest = [...new Set(labelled.map(({ label }) => label))].slice(0, LONGEST_SAMPLE);
  return new Set(likeliest.filter((label) => isHabit(label, "word") || isHabit(label, "number")));
}

/** The gap after each answer. The last one reaches to the end of its line. */
export function gapsIn({ text, answers }: Reading): string[] {
  return answers.map(({ end }, index) => {
    const next = answers[index + 1];
    return tidyGap(next ? text.slice(end, next.start) : (/.*/.exec(text.slice(end))?.[0] ?? ""));
  });
}

export function asPrinted({ start, end }: Answer, { text, layout, answers }: Reading): string {
  if (layout !== "lines") return text.slice(start, end);
  const lineStart = text.lastIndexOf("\n", start) + 1;
  const followsPrompt = start === answers[0]?.start && /[\p{L}\p{N}]|\s$/u.test(text.slice(lineStart, start));
  const from = followsPrompt ? start : lineStart;
  return (/.*/.exec(text.slice(from))?.[0] ?? "").trim();
}

/** The answers that stand for a number. A stray None only stands between them. */
export function answersOf({ answers }: Reading): Answer[] {
  return answers.filter(({ kind }) => kind !== "none");
}

/** Each answer's number follows from the one before, so their numbers can be trusted. */
export function isInStep({ answers }: Reading): boolean {
  const steps = new Set(
    answers.slice(1).map(({ number }, index) => number - (answers[index] as Answer).number),
  );
  return steps.size === 0 || (steps.size === 1 && (steps.has(1n) || steps.has(-1n)));
}

/** The separator that a program mostly uses, without a printed list's quotes. */
export function usualGap(reading: Reading): string | undefined {
  return commonestFirst(gapsIn(reading).slice(0, -1).map(unquoted))[0]?.[0];
}

/** A language's word for no value stands among the answers, or after them. */
export function hasNone(reading: Reading): boolean {
  const canBeGlued = !reading.expected.words.some((word) => NONE.test(word));
  const isNone = ({ kind, text }: Token): boolean =>
    kind === "none" || (kind === "word" && canBeGlued && NONE.test(text));
  return reading.answers.some(({ tokens }) => tokens.some(isNone)) || noneAfter(reading) !== undefined;
}

/** A line of its own, or the end of a line such as "Result: None". A person would write "Mistakes: none". */
export function noneAfter(reading: Reading): string | undefined {
  return /^(.*([:=]|\bis))?[ \t]*(None|undefined|null)[ \t]*$/m.exec(textAfter(reading))?.[0];
}

/** The first of the game's words whose capitals aren't the task's. */
export function miscasedIn({ answers, expected }: Reading): Token | undefined {
  return answers
    .flatMap(({ tokens }) => tokens)
    .find(({ kind, text }) => kind === "word" && !isMadeOf(text, expected.words));
}

/** The number that each answer is for: by the numbers that were printed or, if more are right that way, by its place. */
export function numbersOf({ answers, expected }: Reading): bigint[] {
  const places = answers.map((_, index) => expected.from + BigInt(index));
  const rightByPlace = answers.filter(
    ({ tokens }, index) => gist(tokens) === expected.gistFor(places[index] as bigint),
  );
  const isByPlace = rightByPlace.length > answers.filter(({ isRight }) => isRight).length;
  return isByPlace ? places : answers.map(({ number }) => number);
}

/** It has the expected answers in their places, whatever their capitals, labels and spacing. */
export function isAsExpected({ answers, expected }: Reading): boolean {
  const isInPlace = ({ isRight, number }: Answer, index: number): boolean =>
    isRight && number === expected.from + BigInt(index);
  return answers.length === wantedBy(expected) && answers.every(isInPlace);
}

/** How many answers it has isn't known if words in a row were taken together, a word has its number beside it, or its first or last line holds more. */
export function isAmountInDoubt({ text, answers, expected, layout }: Reading): boolean {
  if (layout !== "lines" && answers.some(({ tokens }) => tokens.length > 1)) return true;
  const lines = [...groupsOf(answers, ({ start }) => text.lastIndexOf("\n", start)).values()];
  const isWordAndNumber = ([one, other, third]: readonly Answer[]): boolean =>
    other !== undefined && third === undefined && (one?.kind === "number") !== (other.kind === "number");
  if (expected.separator === "\n" && lines.some(isWordAndNumber)) return true;
  const before = text.slice(text.lastIndexOf("\n", answers[0]?.start) + 1, answers[0]?.start);
  const [after = ""] = text.slice(answers.at(-1)?.end).split("\n", 1);
  return (
    answers.length > 0 &&
    tokensOf(`${before} ${after}`, expected, 10).filter(({ kind }) => kind !== "text").length > 3
  );
}
