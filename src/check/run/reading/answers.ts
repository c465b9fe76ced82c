/** Cuts tokens into answers, and gives each its number. A number in the output says which it is; a word follows on. */
import type { Expected } from "./expected.ts";
import { gist, type Token } from "./tokens.ts";

export interface Answer {
  readonly number: bigint;
  /** The program printed that number, where otherwise it is known only from the answer's place. */
  readonly isNumbered: boolean;
  readonly said: string;
  readonly kind: Token["kind"];
  /** Whatever else stands beside it, with # for its number. */
  readonly label: string;
  /** It is the answer for its number, capitals and spacing aside. */
  readonly isRight: boolean;
  readonly tokens: readonly Token[];
  /** Its place in the text, label and all. */
  readonly start: number;
  readonly end: number;
}

export interface Reading {
  readonly text: string;
  readonly expected: Expected;
  readonly answers: readonly Answer[];
  readonly layout: Layout;
}

export type Source = Omit<Reading, "answers">;

/** One answer a line; or several, bare or each with its number. */
export type Layout = "lines" | "row" | "numbered row";

/** A longer number can only be a stray, and might be too large for a prime rule. */
export const OWN_NUMBER = /^-?\d{1,15}$/;

export function* answersIn(
  tokens: readonly Token[],
  source: Source,
  first = source.expected.from,
  step = 1n,
): Generator<Answer, void> {
  for (let at = 0, number = first; at < tokens.length; ) {
    const end = endOfAnswer(tokens, at, number, source);
    const answer = answerOf(tokens.slice(at, end), number, source);
    yield answer;
    at = end;
    number = answer.number + step;
  }
}

/** All the answers in some tokens, numbered from wherever the count begins and whichever way it runs. */
export function readAll(tokens: readonly Token[], source: Source): Reading {
  const answers = [...answersIn(tokens, source)];
  const [one, other = one] = answers.filter(({ isNumbered }) => isNumbered);
  if (!one || !other || source.expected.isSingle) return { ...source, answers };
  const step = other.number < one.number ? -1n : 1n;
  const first = one.number - step * BigInt(answers.indexOf(one));
  if (step === 1n && first === source.expected.from) return { ...source, answers };
  // In a row, the words of one answer were taken for two while its number wasn't known.
  const [joined] = answersIn(tokens, source, first + step, step);
  const isJoined = source.layout === "row" && joined?.isRight && joined.tokens.length > 1;
  return { ...source, answers: [...answersIn(tokens, source, isJoined ? first + step : first, step)] };
}

function endOfAnswer(
  tokens: readonly Token[],
  at: number,
  number: bigint,
  { layout, expected }: Source,
): number {
  const { line } = tokens[at] as Token;
  if (layout === "lines") {
    let end = at + 1;
    while (tokens[end]?.line === line) end++;
    return end;
  }
  const answer = expected.gistFor(number);
  if (layout === "row") return afterSpelling(answer, tokens, at, line) ?? at + 1;
  const isOwn = (index: number): boolean =>
    tokens[index]?.line === line && tokens[index].text === String(number);
  const afterNumbered = isOwn(at) ? afterSpelling(answer, tokens, at + 1, line) : undefined;
  const end = afterSpelling(answer, tokens, at, line) ?? at + 1;
  return afterNumbered ?? (isOwn(end) ? end + 1 : end);
}

/** In a row, only knowing the answer tells "fizz buzz" for 15 from the same words for 9 and 10. */
function afterSpelling(
  answer: string,
  tokens: readonly Token[],
  start: number,
  line: number,
): number | undefined {
  for (let index = start, spelled = 0; tokens[index]?.line === line; index++) {
    const { lower } = tokens[index] as Token;
    if (!answer.startsWith(lower, spelled)) break;
    spelled += lower.length;
    if (spelled === answer.length) return index + 1;
  }
  return undefined;
}

function answerOf(tokens: Token[], inTurn: bigint, { text, expected }: Source): Answer {
  const { start } = tokens[0] as Token;
  const { end } = tokens.at(-1) as Token;
  if (gist(tokens) === expected.gistFor(inTurn)) {
    const said = text.slice(start, end);
    const isNumbered = said === String(inTurn) && !expected.numbers;
    return {
      number: inTurn,
      isNumbered,
      said,
      kind: isNumbered ? "number" : "word",
      label: "",
      isRight: true,
      tokens,
      start,
      end,
    };
  }
  // What is said is the words; failing those, the last number. Whatever else is there is a label.
  const numbers = tokens.filter(({ kind }) => kind === "number");
  const words = tokens.filter(({ kind }) => kind === "word" || kind === "none");
  const saying = words.length > 0 ? words : numbers.length > 0 ? numbers.slice(-1) : tokens;
  const from = saying[0] as Token;
  const to = saying.at(-1) as Token;
  const own = expected.numbers ? undefined : numbers.find((token) => OWN_NUMBER.test(token.text));
  const number = own ? BigInt(own.text) : inTurn;
  const beside = tokens.filter((token) => token.start < from.start || token.start > to.start);
  return {
    number,
    isNumbered: own !== undefined,
    said: text.slice(from.start, to.end),
    kind: from.kind,
    label: beside.map((token) => (token.text === String(number) ? "#" : token.text)).join(" "),
    isRight: gist(saying) === expected.gistFor(number),
    tokens,
    start,
    end,
  };
}
