/** Telling answers from the free text around them. "Answer-like" is generous: a wrong answer is one too. */

const PIECES = /[fb]izz|buzz|none|undefined|null|\d|\s/gi;
const LONGEST_LINE = 4000;

export const NOTHINGS = /none|undefined|null/gi;

/** The lines that aren't blank, trimmed. A label such as "3: Fizz" or "3 is Fizz" becomes "3 Fizz". */
export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line))
    .map((line) => line.replace(/^(\d+) ?(?:[:,.)=>-]{1,3}|is) ?(?=([fb]izz|buzz| )+$|\1$)/i, "$1 "));
}

export function isAnswerLike(line: string): boolean {
  return line.replace(PIECES, "") === "";
}

/** Whether text begins as a count does: with 1, perhaps after whatever was said for 0. */
export function opensCount(text: string): boolean {
  return /^(?:(?:0|[fb]izz|buzz|none|undefined|null)\s*){0,6}1(?:(?!\d)|2(?!\d|\s*13))/i.test(text);
}

/** The answer-like end of a line of prose: what a program printed straight after its prompt. */
export function tailOf(line: string): string {
  const masked = line.replace(PIECES, (piece) => " ".repeat(piece.length));
  return line.slice(masked.trimEnd().length).trim();
}
