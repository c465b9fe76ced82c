/** How the lab is marked: a limit that is asked for until it is valid, a grid of words, and a grid of symbols. */

import { countsOf, present } from "../../base/groups.ts";
import { ROW_LENGTH, SYMBOLS } from "../../rules/grid.ts";
import type { Reading } from "../run/reading/answers.ts";
import { expectedFor } from "../run/reading/expected.ts";
import { answersOf, isInStep, textAfter } from "../run/reading/observations.ts";
import type { Observed } from "../run/reading/observed.ts";
import { read, readEach } from "../run/reading/read.ts";
import type { Criterion, Style } from "../tasks/exercise.ts";
import { comparisonAt } from "./comparison.ts";
import { missedIn } from "./criteria.ts";
import type { Fault } from "./faults.ts";
import { faultInAnswers, faultInGaps, faultInRun } from "./judging.ts";
import { countIn } from "./span.ts";
import type { Marker, Trial } from "./trial.ts";

export interface Grids extends Trial {
  readonly symbols: Reading;
}

export const IN_SYMBOLS: Style = { noun: "symbol", separator: "\n", isGrid: true };

export const limitsIn = ({ probe }: Observed): number[] => (probe.input.lines ?? []).map(Number);
const isPlain = (trial: Observed): boolean => limitsIn(trial).length === 1;

/** Fewer answers than this are the numbers in a refusal. */
const plays = ({ reading }: Pick<Trial, "reading">): boolean => reading.answers.length > 3;

export const labMarker: Marker = {
  judge(observed, { style }) {
    const readings = readEach(observed.map(tidied), style);
    const everPlays = readings.some((reading) => plays({ reading }));
    return observed.map((each, index): Grids => {
      const reading = readings[index] as Reading;
      const symbols = read(textAfter(reading), expectedFor(each.probe, IN_SYMBOLS));
      const grids = { ...each, reading, symbols, fault: undefined };
      const inLimit = everPlays ? faultInLimit(grids) : undefined;
      return { ...grids, fault: inLimit ?? faultInRun(each.run) ?? faultInGrids(grids, style) };
    });
  },

  missed(trials, { style }) {
    const { plain, refused, validating } = byLimits(trials);
    const inWords = missedIn(plain, style);
    const starts = plain.map(({ reading }) => countIn(reading, style, new Set()).span?.first);
    const inSymbols = missedIn(
      plain.map(({ run, symbols }, index) => ({ run, reading: symbols, start: starts[index] })),
      IN_SYMBOLS,
    ).filter((criterion) => criterion !== "runs" && !(criterion === "range" && inWords.includes("range")));
    const hasBadRows = plain.some(
      (trial, index) =>
        runsOn(trial) ||
        !hasTenToARow(trial.reading, starts[index]) ||
        (inSymbols.length === 0 && !hasTenToARow(trial.symbols, starts[index])),
    );
    const takesOther = validating.some((trial) => limitTaken(trial, plain) !== Number(trial.probe.to));
    return present<Criterion>([
      ...inWords,
      hasBadRows && "format",
      (refused.length > 0 || takesOther || validating.length === 0) && "validation",
      inSymbols.length > 0 && "symbols",
    ]);
  },
};

/** The trials with one good limit, which was taken or refused, and those with several limits. */
export function byLimits(trials: readonly Trial[]): Record<"plain" | "refused" | "validating", Grids[]> {
  const all = trials as Grids[];
  const isRefused = ({ fault }: Trial): boolean => fault?.kind === "other-limit";
  return {
    plain: all.filter((trial) => isPlain(trial) && !isRefused(trial)),
    refused: all.filter((trial) => isPlain(trial) && isRefused(trial)),
    validating: all.filter((trial) => !isPlain(trial)),
  };
}

/** Rows end after every tenth answer or, where other faults change how many there are, after every tenth number. */
function hasTenToARow(reading: Reading, first = 1n): boolean {
  const answers = answersOf(reading);
  const hasNumbers = answers.some(({ kind }) => kind === "number");
  const isOneEach = isInStep(reading) && (hasNumbers || reading.expected.words.includes(SYMBOLS.neither));
  const places = answers.flatMap(({ number, isNumbered, tokens }, index) => {
    const known = isOneEach ? first + BigInt(index) : isNumbered ? number : undefined;
    return known === undefined ? [] : [{ row: Math.ceil(Number(known) / ROW_LENGTH), line: tokens[0]?.line }];
  });
  const isByNumber = places.every(({ row, line }, index) => {
    const before = places[index - 1] ?? { row, line };
    return (before.row === row) === (before.line === line);
  });
  return isByNumber || !faultInRows(reading, IN_SYMBOLS);
}

/** A ruled line of one symbol is no row of them, and a heading's limit may touch the count's 1. */
function tidied(observed: Observed): Observed {
  const text = observed.text
    .replace(/^ *(?:([.+*#])\1{2,}|([+*#])(?: \2){2,}) *$/gm, "")
    .replace(new RegExp(`(?<=[a-z:] ${observed.probe.to})(?=1 +2 )`, "i"), " ");
  return { ...observed, text };
}

/** A lab that takes the wrong limit, or none, is better described by that than by a missing answer. */
function faultInLimit(trial: Grids): Fault | undefined {
  const [limit, given] = [trial.reading.expected.to, plays(trial) ? trial.reading.answers.length : 0];
  const { ending } = trial.run;
  const isFarOff = isPlain(trial) ? given === 0 : Math.abs(given - Number(limit)) > Number(limit) / 2;
  return isFarOff && (!ending || ending.kind === "out-of-input")
    ? { kind: "other-limit", limit, given }
    : undefined;
}

function faultInGrids(trial: Grids, inWords: Style): Fault | undefined {
  const inGrid = (reading: Reading, style: Style): Fault | undefined =>
    faultInAnswers(reading, style, {
      ...trial,
      text: reading.text,
      run: { ...trial.run, stdout: reading.text.trimStart() },
    }) ?? faultInRows(reading, style);
  const inWordGrid = inGrid(trial.reading, inWords);
  if (inWordGrid) return inWordGrid;
  if (runsOn(trial)) return { kind: "runsOn" };
  return (
    faultInGaps(trial.reading, inWords) ??
    inGrid(trial.symbols, IN_SYMBOLS) ??
    faultInGaps(trial.symbols, IN_SYMBOLS)
  );
}

function runsOn({ symbols }: Grids): boolean {
  return symbols.answers[0]?.tokens[0]?.line === 0;
}

export function rowsIn(reading: Reading): number[] {
  return [...countsOf(answersOf(reading).map(({ tokens }) => tokens[0]?.line)).values()];
}

function faultInRows(reading: Reading, style: Style): Fault | undefined {
  const rows = rowsIn(reading);
  const row = rows.findIndex(
    (length, index) => length > ROW_LENGTH || (length < ROW_LENGTH && index < rows.length - 1),
  );
  if (row < 0) return undefined;
  const length = rows[row] as number;
  const comparison = comparisonAt(row * ROW_LENGTH + Math.min(length, ROW_LENGTH) - 1, reading, style);
  return { kind: "row", noun: style.noun, row: row + 1, length, comparison };
}

/** Going by size tells the limit taken, whatever else is wrong with the grids. 0 stands for no count at all. */
export function limitTaken(trial: Grids, [plain]: readonly Grids[]): number | undefined {
  if (!plain || !plays(plain) || trial.run.ending?.kind === "stopped") return undefined;
  const size = ({ reading }: Grids): number =>
    reading.answers.reduce((sum, { start, end }) => sum + end - start, 0);
  const counted = (size(trial) / size(plain)) * Number(plain.probe.to);
  const distance = (limit: number): number => Math.abs(Math.log((limit + 1) / (counted + 1)));
  return [0, ...limitsIn(trial).filter((limit) => limit > 0)].sort(
    (one, other) => distance(one) - distance(other),
  )[0];
}
