/** Picks the lines of two texts that show a difference. */

import { visible } from "../../base/text.ts";
import { gapAfter, ROW_LENGTH } from "../../rules/grid.ts";
import type { Reading } from "../run/reading/answers.ts";
import { hasAnswers } from "../run/reading/observations.ts";
import type { Reply } from "../run/reading/replies.ts";
import { IN_SYMBOLS } from "../run/reading/replies.ts";
import type { Style } from "../tasks/exercise.ts";
import { numbersIn } from "../tasks/exercise.ts";
import type { Comparison, Fault } from "./faults.ts";

/** A text, and the place in it where the difference begins. */
type Place = readonly [text: string, at: number];

const LINES_BEFORE = 2;
const LINES_AFTER = 2;
const WIDTH = 34;

function compare(yours: Place, expected: Place): Comparison {
  const [left, right] = [excerpt(yours), excerpt(expected)];
  const row = Math.max(left.row, right.row);
  const lined = (side: typeof left): string[] => [...Array<string>(row - side.row).fill(""), ...side.lines];
  return { yours: lined(left), expected: lined(right), row, ...(left.column > 0 && { column: left.column }) };
}

function excerpt([text, at]: Place): { lines: string[]; row: number; column: number } {
  const before = text.slice(0, at).split("\n");
  const [rest = "", ...after] = text
    .slice(at)
    .trimEnd()
    .split("\n", LINES_AFTER + 1);
  const start = before.pop() ?? "";
  const lead = visible(
    start.length + rest.length > WIDTH && start.length > WIDTH / 2 ? `…${start.slice(1 - WIDTH / 2)}` : start,
  );
  const clipped = (line: string, width = WIDTH): string =>
    visible(line.length > width ? `${line.slice(0, width - 1)}…` : line);
  const above = before.slice(-LINES_BEFORE).map((line) => clipped(line));
  return {
    lines: [
      ...above,
      lead + clipped(rest, Math.max(WIDTH - lead.length, WIDTH / 2)),
      ...after.map((line) => clipped(line)),
    ],
    row: above.length,
    column: lead.trim() === "" ? 0 : lead.length,
  };
}

/** The lines that show a fault, if it has a place among the answers. */
export function comparisonFor(
  fault: Fault,
  { reading: words, symbols, run }: Reply,
  inWords: Style,
): Comparison | undefined {
  const isInSymbols = symbols !== undefined && "noun" in fault && fault.noun === "symbol";
  const [reading, style] = isInSymbols ? [symbols, IN_SYMBOLS] : [words, inWords];
  if (fault.kind === "row")
    return comparisonAt(
      (fault.row - 1) * ROW_LENGTH + Math.min(fault.length, ROW_LENGTH) - 1,
      reading,
      style,
    );
  if (fault.kind !== "difference" && fault.kind !== "separator") return undefined;
  const comparison = comparisonAt(fault.index, reading, style);
  if (hasAnswers(reading)) return comparison;
  return compare([symbols ? reading.text.trimStart() : run.stdout, 0], [comparison.expected.join("\n"), 0]);
}

/** The output beside the expected one, round the answer at an index. */
function comparisonAt(index: number, { text, expected, answers }: Reading, style: Style): Comparison {
  let [model, place] = ["", 0];
  for (const [at, number] of numbersIn(expected).entries()) {
    model += expected.answerFor(number) + (style.isGrid ? gapAfter(at + 1, false) : style.separator);
    if (at < index) place = model.length;
  }
  const start = text.lastIndexOf("\n", answers[0]?.start) + 1;
  const end = answers.at(-1)?.end ?? 0;
  // A missing answer belongs on the next line only if the task begins one for it.
  const toNext = model[place - 1] === "\n" ? /^.*\n/ : /^[^\S\n]*/;
  const differsAt = answers[index]?.start ?? end + (toNext.exec(text.slice(end))?.[0].length ?? 0);
  return compare([text.slice(start), Math.max(0, differsAt - start)], [model, place]);
}
