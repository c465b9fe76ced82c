/** What one run shows of the goals that are about a limit, rows of ten, and a second count in symbols. */
import { countsOf } from "../../base/groups.ts";
import { ROW_LENGTH } from "../../rules/grid.ts";
import type { Reading } from "../run/reading/answers.ts";
import { answersOf, isAsExpected, noneAfter } from "../run/reading/observations.ts";
import type { Reply } from "../run/reading/replies.ts";
import { IN_SYMBOLS } from "../run/reading/replies.ts";
import { isStopped } from "../run/run.ts";
import type { Style } from "../tasks/exercise.ts";
import { wantedBy } from "../tasks/exercise.ts";
import type { CountClaims } from "./count-claims.ts";
import type { Witness } from "./differences.ts";
import { differingIn, faultInGaps, witnessIn } from "./differences.ts";
import type { Fault, Shown } from "./faults.ts";
import type { LinedUp, Placed } from "./lining-up.ts";

export const limitsIn = ({ probe }: Reply): number[] => (probe.input.lines ?? []).map(Number);
const hasOneLimit = (reply: Reply): boolean => limitsIn(reply).length === 1;

/** Fewer answers than this are the numbers in a refusal. */
const plays = ({ reading }: Reply): boolean => reading.answers.length > 3;

/** Whether it counted to the first limit that is allowed. That shows only beside a run that plays. */
export function limitIn(reply: Reply, replies: readonly Reply[]): Shown {
  const { reading, run } = reply;
  if (isAsExpected(reading)) return true;
  if (!replies.some(plays)) return undefined;
  const brokeDown =
    run.ending && run.ending.kind !== "out-of-input"
      ? ({ kind: "ending", ending: run.ending } as const)
      : undefined;
  const other: Fault = {
    kind: "other-limit",
    limit: reading.expected.to,
    given: plays(reply) ? reading.answers.length : 0,
  };
  if (hasOneLimit(reply)) return plays(reply) || (brokeDown ? undefined : other);
  const taken = limitTaken(reply, replies);
  if (taken === undefined) return isStopped(run) ? brokeDown : undefined;
  return taken === Number(reply.probe.to) || (brokeDown ?? other);
}

/** Going by size tells the limit taken, whatever else is wrong with the grids. 0 stands for no count at all. */
export function limitTaken(reply: Reply, replies: readonly Reply[]): number | undefined {
  const plain = replies.find((each) => hasOneLimit(each) && plays(each));
  if (!plain || isStopped(reply.run)) return undefined;
  const size = ({ reading }: Reply): number =>
    reading.answers.reduce((sum, { start, end }) => sum + end - start, 0);
  const counted = (size(reply) / size(plain)) * Number(plain.probe.to);
  const distance = (limit: number): number => Math.abs(Math.log((limit + 1) / (counted + 1)));
  return [0, ...limitsIn(reply).filter((limit) => limit > 0)].sort(
    (one, other) => distance(one) - distance(other),
  )[0];
}

export function rowsIn(reading: Reading): number[] {
  return [...countsOf(answersOf(reading).map(({ tokens }) => tokens[0]?.line)).values()];
}

/** The symbols' rows count only once the symbols are right, as until then they may be anything. */
export function tenToARow({ reading, symbols }: Reply, { linedUp }: CountClaims): Shown {
  if (!linedUp) return undefined;
  const byNumber = linedUp.placed.flatMap(({ number, answer }) => (answer ? [{ number, answer }] : []));
  const inWords = faultInRows(
    reading,
    "answer",
    byNumber.length > 0 ? byNumber : numbered(reading, linedUp.first),
  );
  if (inWords || !symbols) return inWords ?? true;
  if (symbols.answers[0]?.tokens[0]?.line === 0) return { kind: "runsOn" };
  return (isAsExpected(symbols) && faultInRows(symbols, "symbol", [])) || true;
}

function numbered(reading: Reading, first = 1n): Required<Placed>[] {
  return answersOf(reading).map((answer, index) => ({ answer, number: first + BigInt(index) }));
}

/** Rows end after every tenth answer or, where other faults change how many there are, after every tenth number. */
function faultInRows(
  reading: Reading,
  noun: Style["noun"],
  placed: readonly Required<Placed>[],
): Fault | undefined {
  const places = placed.map(({ number, answer }) => ({
    row: Math.ceil(Number(number) / ROW_LENGTH),
    line: answer.tokens[0]?.line,
  }));
  const isByNumber = places.every(({ row, line }, index) => {
    const before = places[index - 1] ?? { row, line };
    return (before.row === row) === (before.line === line);
  });
  const rows = rowsIn(reading);
  const row = rows.findIndex(
    (length, index) => length > ROW_LENGTH || (length < ROW_LENGTH && index < rows.length - 1),
  );
  return row < 0 || (places.length > 0 && isByNumber)
    ? undefined
    : { kind: "row", noun, row: row + 1, length: rows[row] as number };
}

/** The number of the first symbol, if there is one for each of the task's numbers or for each that was really counted. */
function startOfSymbols(symbols: Reading, { first, last }: Partial<LinedUp> = {}): bigint | undefined {
  const { answers, expected } = symbols;
  const spans = [expected, { from: first ?? expected.from, to: last ?? expected.to }];
  const rightFrom = (from: bigint): number =>
    answers.filter(({ said }, index) => said === expected.answerFor(from + BigInt(index))).length;
  const starts = spans.filter((span) => wantedBy(span) === answers.length).map(({ from }) => from);
  return starts.sort((one, other) => rightFrom(other) - rightFrom(one))[0];
}

const witnessInSymbols = (symbols: Reading): Witness =>
  witnessIn(symbols, IN_SYMBOLS, undefined, symbols.text, false);

export function secondCountIn({ symbols, run }: Reply, { linedUp }: CountClaims): Shown {
  if (!symbols || !linedUp) return undefined;
  const [difference = 0] = differingIn(symbols, IN_SYMBOLS);
  if (startOfSymbols(symbols, linedUp) === undefined)
    return run.ending ? undefined : witnessInSymbols(symbols)(difference);
  const odd = symbols.answers.findIndex(({ label }) => label !== "");
  if (odd >= 0) return witnessInSymbols(symbols)(odd);
  const stray = noneAfter(symbols);
  return stray ? { kind: "stray", got: stray.trim() } : (faultInGaps(symbols, IN_SYMBOLS) ?? true);
}

export function symbolIn({ symbols }: Reply, { linedUp }: CountClaims, symbol: string): Shown {
  const start = symbols && linedUp && startOfSymbols(symbols, linedUp);
  if (!symbols || start === undefined) return undefined;
  const own = [...symbols.answers.entries()].filter(
    ([index]) => symbols.expected.answerFor(start + BigInt(index)) === symbol,
  );
  const [wrong] = own.find(([, { said }]) => said !== symbol) ?? [];
  if (wrong !== undefined) return witnessInSymbols(symbols)(wrong, start + BigInt(wrong));
  return own.length > 0 || undefined;
}
