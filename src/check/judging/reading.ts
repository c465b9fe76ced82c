/** What a run printed, without the parts that are free. Nothing here knows the right answers. */
import type { Exercise, Probe } from "../tasks.ts";
import { isAnswerLike, linesOf } from "./lines.ts";
import { countIn, openingOfCount, promptOfSay } from "./opening.ts";

export interface Block {
  /** Lines of answers. Prose among them stays, as the wrong answer that it is. */
  readonly rows: string[];
  /** The lines after the last answer. */
  readonly rest: string[];
}

export interface Reading extends Block {
  /** The lab's second grid. */
  readonly symbols?: Block;
  /** The lab's second grid began on the last row of the first. */
  readonly runsOn?: boolean;
  /** Bizz Buzz's counts were printed among the answers too. */
  readonly repeatsCounts?: boolean;
}

/** Three counts, their labels and a title, each on a line of its own. */
const MOST_BARE_CLOSING_LINES = 7;

/** Learns a program's opening from several of its outputs, and returns a reader for any of them. */
export function readerFor(exercise: Exercise, outputs: string[]): (output: string, probe: Probe) => Reading {
  if (exercise === "say") {
    const prompt = promptOfSay(outputs);
    return (output) =>
      upToLast(linesOf(output.slice(output.startsWith(prompt) ? prompt.length : 0)), isAnswerLike);
  }
  const opening = openingOfCount(outputs);
  return (output, probe) => {
    const lines = countIn(output, opening, probe);
    if (exercise === "lab") return readGrids(lines);
    return exercise === "bizzbuzz"
      ? readBizzBuzz(lines, Number(probe.input.at(-1)))
      : upToLast(lines, isAnswerLike);
  };
}

function upToLast(lines: string[], isRow: (line: string, index: number) => boolean): Block {
  const end = lines.findLastIndex(isRow) + 1;
  return { rows: lines.slice(0, end), rest: lines.slice(end) };
}

/** A row of symbols, and not a ruled line of one of them. */
function isSymbolRow(line: string): boolean {
  return /^[.+*# ]+$/.test(line) && !/^(\S)\1{2,}$|^([+*#])( \2){2,}$/.test(line);
}

function readGrids(spaced: string[]): Reading {
  // Columns may be padded to line up.
  const lines = spaced.map((line) => line.replace(/\s+/g, " "));
  const halves = (line: string): [string, string] => {
    const split = line.search(/[.+*#]/);
    return split < 0 ? [line, ""] : [line.slice(0, split).trim(), line.slice(split)];
  };
  const second = lines.findIndex((line) => {
    const [words, symbols] = halves(line);
    return (isAnswerLike(words) || words.endsWith(":")) && symbols.length >= 5 && isSymbolRow(symbols);
  });
  if (second < 0) {
    const only = upToLast(lines, isAnswerLike);
    return { ...only, symbols: { rows: [], rest: only.rest } };
  }
  const [words, symbols] = halves(lines[second] ?? "");
  const runsOn = words !== "" && isAnswerLike(words);
  return {
    ...upToLast([...lines.slice(0, second), ...(runsOn ? [words] : [])], isAnswerLike),
    symbols: upToLast(
      [symbols, ...lines.slice(second + 1)],
      (line) => isSymbolRow(line) || /^(None|undefined)$/.test(line),
    ),
    runsOn,
  };
}

function readBizzBuzz(lines: string[], limit: number): Reading {
  const isNumber = (line: string): boolean => /^\d+$/.test(line);
  const isAnswer = (line: string, index: number): boolean => {
    if (!isAnswerLike(line) || /^(None|undefined)$/.test(line)) return false;
    // A lone number under a label is a count. "7 Bizz" is one too, unless 7 is where the game ends.
    if (isNumber(line)) return index === 0 || !/[:=]$/.test(lines[index - 1] ?? "");
    const number = /\d+/.exec(line)?.[0];
    return number === undefined ? !/\s.*\s/.test(line) : Math.abs(Number(number) - limit) <= 1 && limit > 2;
  };
  // As many answers as were asked for, and then prose: whatever follows is the counts and the farewell.
  const firstProse = lines.findIndex((line) => !isAnswerLike(line));
  const closingLines = lines.slice(limit);
  if (firstProse === limit && closingLines.filter(isAnswerLike).length <= MOST_BARE_CLOSING_LINES) {
    return { rows: lines.slice(0, limit), rest: closingLines };
  }
  let { rows, rest } = upToLast(lines, isAnswer);
  // With nothing else that could be the counts, three bare numbers are: a true count never has three running.
  const lastThree = rows.slice(-3);
  if (rows.length > 3 && lastThree.every(isNumber) && Number(lastThree[1]) !== Number(lastThree[0]) + 1) {
    [rows, rest] = [rows.slice(0, -3), [...lastThree, ...rest]];
  }
  const shape = (line: string): string => line.replace(/\d+/g, "0");
  const closing = new Set(rest.filter((line) => !isAnswerLike(line)).map(shape));
  const repeated = rows.filter((line) => closing.has(shape(line)));
  return {
    rows: rows.filter((line) => !closing.has(shape(line))),
    rest,
    repeatsCounts: repeated.some((line) => /\d/.test(line)),
  };
}
