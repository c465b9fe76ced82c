/** Answers just before or after a match belong to the count, and make it wrong. Other text there is free. */
import type { Source } from "./answers.ts";
import { isMadeOf, type Token, tidyGap } from "./tokens.ts";

/** The tokens from `start` to `end`, and those round them that look like more of the same. */
export function withNeighbours(
  tokens: Token[],
  start: number,
  end: number,
  { text, expected }: Source,
  echoes: boolean,
): Token[] {
  if (start === 0 && end === tokens.length) return tokens;
  const tokenAt = (index: number): Token => tokens[index] as Token;
  const rawGapBefore = (index: number): string => text.slice(tokens[index - 1]?.end, tokens[index]?.start);
  const gapBefore = (index: number): string => tidyGap(rawGapBefore(index));

  // What the match is made of.
  const texts = new Set(tokens.slice(start, end).map((token) => token.text));
  const gaps = new Set([
    "",
    tidyGap(expected.separator),
    tidyGap(expected.joiner),
    ...indexes(start + 1, end).map(gapBefore),
  ]);
  const marks = new Set([...gaps].join(""));
  const isKnown = (index: number): boolean =>
    tokenAt(index).kind !== "text" || texts.has(tokenAt(index).text);

  /** The tokens on a line, if it has no text and no punctuation that the match lacks. */
  function likeLine(index: number): number[] | undefined {
    let [from, to] = [index, index + 1];
    while (tokens[from - 1]?.line === tokenAt(index).line) from--;
    while (tokens[to]?.line === tokenAt(index).line) to++;
    const between = [
      rawGapBefore(from).split("\n").at(-1),
      ...indexes(from + 1, to).map(rawGapBefore),
      rawGapBefore(to).split("\n")[0],
    ];
    const isLike =
      indexes(from, to).every(isKnown) &&
      [...between.join("")].every((mark) => marks.has(mark) || /\s/.test(mark));
    return isLike ? indexes(from, to) : undefined;
  }
  const startsLine = (index: number): boolean => tokens[index - 1]?.line !== tokens[index]?.line;

  let last = end;
  while (last < tokens.length && !startsLine(last) && isKnown(last)) last++;
  while (last < tokens.length && startsLine(last)) {
    const line = likeLine(last);
    if (!line || !(gaps.has(gapBefore(last)) || gapBefore(last).trim() === "")) break;
    last += line.length;
  }

  // Before the count, a heading is set apart by a gap that the count never uses, such as a blank line or a colon,
  // or is the game's words spelled as no answer is.
  const isTitle = ({ kind, text: printed }: Token): boolean =>
    kind === "word" && !texts.has(printed) && !isMadeOf(printed, expected.words);
  const joinsOn = (index: number): boolean =>
    isKnown(index) && !isTitle(tokenAt(index)) && (expected.isSingle || gaps.has(gapBefore(index + 1)));
  let lineStart = start;
  while (!startsLine(lineStart)) lineStart--;
  const hasHeading = !indexes(lineStart, start).every(isKnown);
  const isEcho = (index: number): boolean =>
    (hasHeading || echoes) && tokenAt(index).text === String(expected.to);

  let first = start;
  while (first > lineStart && !isEcho(first - 1) && (!hasHeading || joinsOn(first - 1))) first--;
  while (first > 0 && startsLine(first) && !isEcho(first - 1)) {
    const line = likeLine(first - 1);
    if (!line?.every(joinsOn)) break;
    first -= line.length;
  }
  return tokens.slice(first, last);
}

function indexes(from: number, to: number): number[] {
  const all: number[] = [];
  for (let index = from; index < to; index++) all.push(index);
  return all;
}
