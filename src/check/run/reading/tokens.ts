/** Output as numbers, the game's words and other text. Spaces and punctuation are the gaps between them. */

export interface Token {
  /** "none" is what a language prints for no value. */
  readonly kind: "number" | "word" | "none" | "text";
  readonly text: string;
  readonly lower: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

export interface Vocabulary {
  readonly words: readonly string[];
  readonly joiner: string;
  readonly separator: string;
}

export const NONE = /none|undefined|null/i;
const NUMBER = /(?:(?<![\p{L}\p{N}])-)?\d+(?:\.0+(?!\d))?/u;

/** A token is made again with each letter, so a flood of letters must not be copied each time. */
const LONGEST_WORD = 1000;

const patterns = new WeakMap<readonly string[], RegExp>();

function patternFor(words: readonly string[]): RegExp {
  let pattern = patterns.get(words);
  if (!pattern) {
    const choices = words
      .map((word) => word.trim())
      .sort((one, other) => other.length - one.length)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    pattern = new RegExp(
      `(${choices.join("|")})|(${NONE.source})|(${NUMBER.source})|[\\p{L}\\p{M}\\p{N}]|\n`,
      "giu",
    );
    patterns.set(words, pattern);
  }
  return pattern;
}

export function tokensOf(text: string, { words, joiner, separator }: Vocabulary, most = Infinity): Token[] {
  const pattern = patternFor(words);
  // What the task puts between words and answers is a gap, even if it is "and" or a minus sign.
  const fillers = [separator, joiner].filter((filler) => /^[^\n]*[\p{L}\p{N}-][^\n]*$/u.test(filler));
  const tokens: Token[] = [];
  let line = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && tokens.length <= most; match = pattern.exec(text)) {
    if (match[0] === "\n") {
      line++;
      continue;
    }
    let kind: Token["kind"] = match[1] ? "word" : match[2] ? "none" : match[3] ? "number" : "text";
    let start = match.index;
    const end = pattern.lastIndex;
    // Letters that touch are one token: FizzBuzz is made of words, and Fizzes is not.
    const last = tokens.at(-1);
    if (last?.end === start && last.kind !== "number" && kind !== "number") {
      kind = last.kind === "text" || kind === "none" ? last.kind : kind;
      start = last.start;
      tokens.pop();
    }
    const printed = text.slice(start, end);
    tokens.push({
      kind,
      text: printed,
      lower: printed.length > LONGEST_WORD ? "…" : printed.toLowerCase(),
      start,
      end,
      line,
    });
    if (kind !== "text")
      pattern.lastIndex += fillers.find((filler) => text.startsWith(filler, end))?.length ?? 0;
  }
  return tokens;
}

/** Whether a token is these words and nothing else, capitals and all. */
export function isMadeOf(text: string, words: readonly string[]): boolean {
  const longestFirst = words.toSorted((one, other) => other.length - one.length);
  return longestFirst.reduce((rest, word) => rest.replaceAll(word.trim(), ""), text).replace(NONE, "") === "";
}

/** What some tokens say, whatever their capitals and spacing. */
export function gist(tokens: readonly Token[]): string {
  return tokens.reduce((all, { lower }) => all + lower, "");
}

/** A gap without its padding: spaces round a line, runs of spaces and runs of blank lines. */
export function tidyGap(gap: string): string {
  if (gap.length === 1) return gap;
  return gap.replace(/\s+/g, (space) => {
    const lineEnds = space.split("\n").length - 1;
    return lineEnds > 0 ? "\n".repeat(Math.min(lineEnds, 2)) : space.replace(/ +/g, " ");
  });
}

/** A printed list has quotes round its words, but not round its numbers. */
export function unquoted(gap: string): string {
  return gap.replace(/["']/g, "");
}
