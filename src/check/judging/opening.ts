/**
 * Where a program's answers begin. Prompts and explanations are free, and may hold numbers or even sample
 * answers. But they come before any input is read, so they are what all of a program's runs begin with.
 */
import { ROW_LENGTH } from "../../rules/grid.ts";
import type { Probe } from "../tasks.ts";
import { isAnswerLike, linesOf, NOTHINGS, opensCount, tailOf } from "./lines.ts";

/** An explanation that can't be found by comparing runs is looked for in this many lines. */
const EXPLANATION_LINES = 30;
const LONGEST_SAMPLE = 20;
const LOOK_AHEAD = 7;

function sharedStart(outputs: string[]): string {
  const [first = "", ...others] = outputs;
  let length = 0;
  while (length < first.length && others.every((other) => other[length] === first[length])) length++;
  return first.slice(0, length);
}

/** What comes before the answer in every run of `say`. */
export function promptOfSay(outputs: string[]): string {
  const shared = sharedStart(outputs);
  // The same output for every number: the prompt is at most the part that ends like one.
  if (outputs.every((output) => output === shared)) return /^[\s\S]*[:?>] */.exec(shared)?.[0] ?? "";
  // An answer that is always printed is still an answer. A title has capitals.
  const lines = shared.split("\n");
  const isStray = (line: string): boolean =>
    line.trim() !== "" && isAnswerLike(line) && !/[A-Z]/.test(line.replace(NOTHINGS, ""));
  const lastProse = lines.findLastIndex((line) => !isAnswerLike(line));
  const stray = lines.findIndex((line, index) => index > lastProse && isStray(line));
  return stray < 0 ? shared : lines.slice(0, stray).join("\n");
}

/** What comes before the input is read, in a program that counts. Empty if its runs don't show that. */
export function openingOfCount(outputs: string[]): string {
  // A program that aborts may lose its buffer, prompt and all.
  const printed = outputs.filter(Boolean);
  // A refusal and the first answer may begin alike: "Bad input" and "BizzBuzz", or "10 to 200" and "1 2".
  const common = sharedStart(printed);
  const splitsNumber =
    common.endsWith("1") && printed.some((output) => /\d/.test(output.charAt(common.length)));
  const isFirstAnswer = splitsNumber && /^\s+2\s/.test(printed[0]?.slice(common.length) ?? "");
  const shared = isFirstAnswer ? common.slice(0, -1) : common.replace(/[a-z]{1,20}$/i, "");
  const rest = linesOf(printed[0]?.slice(shared.length) ?? "");
  // Runs that go on alike after the input, as when a limit is refused in silence, share some answers too.
  const lastShared = linesOf(shared).at(-1) ?? "";
  const endsInAnswers = isAnswerLike(lastShared) || tailOf(lastShared).includes(" ");
  const reachesAnswers =
    endsInAnswers && !opensCount(fromFirstAnswer(rest, []).slice(0, LOOK_AHEAD).join(" "));
  return reachesAnswers || !rest.some(isAnswerLike) ? "" : shared;
}

/** A run's lines from its first answer on. */
export function countIn(output: string, opening: string, { input }: Probe): string[] {
  const lines = linesOf(output.slice(output.startsWith(opening) ? opening.length : 0));
  return fromFirstAnswer(lines.slice(lastLineOfExplanation(lines)), input.map(String));
}

/** Passes over samples that comparing runs didn't find: a few answers, and then the count starts afresh. */
function lastLineOfExplanation(lines: string[]): number {
  let [last, sampled] = [0, 0];
  for (const [index, line] of lines.slice(0, EXPLANATION_LINES).entries()) {
    const below = lines.slice(index + 1, index + 1 + EXPLANATION_LINES);
    if (isAnswerLike(line)) {
      sampled += line.split(/\s+/).length;
      if (sampled > LONGEST_SAMPLE) break;
      if (/^1 2 /.test(line) && below[0] === "1") last = index + 1;
      continue;
    }
    const holdsFirstRow = countAtEndOf(line).split(/\s+/).length >= ROW_LENGTH;
    const isAboveLongCount =
      below.length === EXPLANATION_LINES && below.every(isAnswerLike) && line.includes(" ");
    if (holdsFirstRow || isAboveLongCount || /^1(\s+2\b|$)/.test(below[0] ?? "")) last = index;
  }
  return last;
}

function fromFirstAnswer(lines: string[], input: string[]): string[] {
  const opensAt = (index: number): boolean => opensCount(lines.slice(index, index + LOOK_AHEAD).join(" "));
  const isFollowedByCount = (index: number): boolean =>
    lines.slice(index + 1, index + LOOK_AHEAD * 2).some(opensCount);

  /** An echo of the input, or a title such as "Fizz Buzz", unless the program gives that as an answer. */
  function isHeading(line: string, index: number): boolean {
    const words = line
      .split(/\s+/)
      .filter((word) => !input.includes(word) || word === "0")
      .join(" ");
    if (/\d/.test(words) || words.search(NOTHINGS) >= 0 || !isFollowedByCount(index)) return false;
    if (words === "") return line !== "1" || lines[index + 1] === "1";
    return !lines
      .slice(index + 1)
      .some((later) => isAnswerLike(later) && ` ${later} `.includes(` ${words} `));
  }

  const found = lines.findIndex(
    (line, index) => /^1\s+2\s/.test(line) || (isAnswerLike(line) && !isHeading(line, index)),
  );
  const first = found < 0 ? lines.length : found;
  const before = lines[first - 1] ?? "";
  if (opensAt(first)) {
    // Only an answer for 0 can be hiding on the prompt's line.
    const zero = /(?<=[:?] ?)(0|fizzbuzz)$|(?<=[a-z])(0|[BF]izzBuzz)$/.exec(before)?.[0];
    return zero ? [zero, ...lines.slice(first)] : lines.slice(first);
  }

  // Piped input isn't echoed, so the count may have begun on a line of prose.
  const start = lines.slice(0, first).findLastIndex((line) => countAtEndOf(line) !== "");
  if (start >= 0 && (start === first - 1 || found < 0))
    return [countAtEndOf(lines[start] ?? ""), ...lines.slice(start + 1)];
  if (start >= 0) return lines.slice(start);
  return tailOf(before).split(" ").length > 2 && !isAnswerLike(before)
    ? [tailOf(before), ...lines.slice(first)]
    : lines.slice(found < 0 ? 0 : first);
}

/** The start of a count at the end of a line, without any number that the prompt itself ends in. */
function countAtEndOf(line: string): string {
  const tail = tailOf(line);
  const words = tail.split(/\s+/);
  const start = words.slice(0, LOOK_AHEAD).findIndex((_, index) => opensCount(words.slice(index).join(" ")));
  return start >= 0 ? words.slice(start).join(" ") : (/^[\d\s]{1,9}?(1\s+2\s.*)/.exec(tail)?.[1] ?? "");
}
