/** Compares one run with the model solution's, and says in plain words where they first differ. */
import { PROMPT } from "../../exercises/bizzbuzz.ts";
import { explain } from "../../rules/explain.ts";
import { ROW_LENGTH } from "../../rules/grid.ts";
import { plural, quote, shorten } from "../../rules/text.ts";
import { KEPT_KIB, type Run } from "../running/run.ts";
import type { Probe, Task } from "../tasks.ts";
import { countsIn, showsCounts } from "./counts.ts";
import type { BadEnding } from "./ending.ts";
import { NOTHINGS } from "./lines.ts";
import type { Block, Reading } from "./reading.ts";

/** A probe, and all that was observed of it. */
export interface Trial {
  readonly probe: Probe;
  readonly run: Run;
  readonly got: Reading;
  readonly ending: BadEnding | undefined;
  readonly hasThrown: boolean;
  readonly expected: Reading;
  readonly modelOutput: string;
}

export interface Fault {
  readonly message: string;
  /** The reasons for the right answer, where one answer is at fault. */
  readonly why?: string;
}

export function faultIn(trial: Trial, task: Task): Fault | undefined {
  const { probe, run, got, expected, ending } = trial;
  if (probe.tests === "no second try") {
    return playsAfterAll(trial)
      ? { message: "it went on to play, where it should have thrown an exception" }
      : undefined;
  }
  if (probe.tests === "exception") {
    if (isRefusal(trial)) return undefined;
    return {
      message: `expected an IllegalArgumentException or, outside Java, any error, but ${run.stoppedAt ? ending?.message : "none ended the game"}`,
    };
  }
  if (ending) return { message: ending.message };
  if (!run.isUtf8)
    return {
      message: `the output is wrong: it isn't valid UTF-8 (${quote(lineWith("\ufffd", run.stdout))})`,
    };
  if (run.isCut) return { message: `it printed more than ${KEPT_KIB} KiB, far more than the task asks for` };

  if (task.name === "say") return wrongAnswer(trial, task);
  if (task.name === "lab")
    return wrongLimit(trial) ?? wrongGrid(got, expected, task, "answer") ?? wrongSymbols(trial, task);
  const fault = firstDifference(got.rows, expected.rows, got.rest, task, "answer");
  return task.name === "bizzbuzz" ? (fault ?? wrongCounts(trial)) : fault;
}

export function playsAfterAll({ got }: Trial): boolean {
  return got.rows.length > ROW_LENGTH;
}

/** An error that came instead of the game, and not from some later line that tripped over the number. */
export function isRefusal({ got, hasThrown, ending }: Trial): boolean {
  const gaveCounts = showsCounts(
    [...got.rows, ...got.rest].filter((line) => !/Exception|Error/.test(line)),
    [0, 0, 0],
  );
  return hasThrown && !gaveCounts && ending?.id !== "asks-for-input" && ending?.id !== "does-not-compile";
}

/** The first place where the bytes differ from the model's, apart from line ends and Bizz Buzz's explanation. */
export function strictFault({ run, modelOutput }: Trial, task: Task): Fault | undefined {
  const comparable = (output: string): string[] => {
    const start = task.name === "bizzbuzz" ? Math.max(0, output.indexOf(PROMPT)) : 0;
    return output
      .slice(start)
      .replaceAll("\r\n", "\n")
      .split(/(?<=\n)/);
  };
  const [got, expected] = [comparable(run.stdout), comparable(modelOutput)];
  const index = firstMismatch(got, expected);
  if (index < 0) return undefined;
  const show = (line: string | undefined): string =>
    line ? `"${shorten(line, 100).replace("\\x0a", "\\n")}"` : "nothing";
  return { message: `with --strict, expected the line ${show(expected[index])}, got ${show(got[index])}` };
}

function wrongAnswer(
  {
    probe: {
      input: [number = 0n],
    },
    got,
    expected,
  }: Trial,
  task: Task,
): Fault | undefined {
  if (firstMismatch(got.rows, expected.rows) < 0) return undefined;
  const said = (got.rows.length > 0 ? got.rows : got.rest).slice(0, 5).map((row) => shorten(row));
  return {
    message: `expected ${expected.rows[0]}, got ${said.join(", then ") || "nothing"}`,
    why: reasons(number, task),
  };
}

function itemsOf({ rows }: Block): string[] {
  return rows.flatMap((row) => row.split(" "));
}

/** A lab that counts well but to the wrong limit is better described by that than by a missing answer. */
function wrongLimit({ probe, got, expected }: Trial): Fault | undefined {
  const [reached, limit] = [itemsOf(got).length, itemsOf(expected).length];
  if (probe.tests !== "validation" || Math.abs(reached - limit) <= limit / 2) return undefined;
  return {
    message: `expected the count up to ${limit}, the first valid limit, but got ${plural(reached, "answer")}`,
  };
}

function wrongGrid(got: Block, expected: Block, task: Task, noun: string): Fault | undefined {
  const fault = firstDifference(itemsOf(got), itemsOf(expected), got.rest, task, noun);
  const row = firstMismatch(got.rows, expected.rows);
  if (fault || row < 0) return fault;
  return {
    message: `row ${row + 1} has ${plural(got.rows[row]?.split(" ").length ?? 0, noun)}, but there should be ten to a row`,
  };
}

function wrongSymbols({ got, expected }: Trial, task: Task): Fault | undefined {
  if (got.runsOn) return { message: "the symbols start on the last row of the words; end that row first" };
  return got.symbols && expected.symbols && wrongGrid(got.symbols, expected.symbols, task, "symbol");
}

function wrongCounts({ got, expected }: Trial): Fault | undefined {
  if (got.repeatsCounts)
    return { message: "the three counts are printed again and again, and not once at the end" };
  const stray = got.rest.find((line) => line.replace(NOTHINGS, "") === "");
  if (stray) return { message: `expected nothing more after the counts and the farewell, got ${stray}` };
  const counts = countsIn(expected.rest);
  if (showsCounts(got.rest, counts)) return undefined;
  const shown = got.rest
    .filter((line) => /\d/.test(line))
    .slice(0, 3)
    .map(quote);
  return {
    message: `expected ${counts[0]} Bizzes, ${counts[1]} Buzzes and ${counts[2]} BizzBuzzes, got ${shown.join(", ") || "no counts"}`,
  };
}

function firstDifference(
  got: string[],
  expected: string[],
  rest: string[],
  task: Task,
  noun: string,
): Fault | undefined {
  const index = firstMismatch(got, expected);
  if (index < 0) return undefined;
  const instead = got[index] ?? rest[0];
  const arrived = instead === undefined ? "nothing" : shorten(instead);
  if (index >= expected.length)
    return { message: `expected the ${noun}s to end at ${expected.length}, but then came ${arrived}` };
  if (got.length === 0) return { message: `expected the first ${noun} to be ${expected[0]}, got ${arrived}` };
  const wrong = expected.filter((item, at) => item !== got[at]).length;
  const extent =
    got.length === expected.length
      ? `${wrong} of ${expected.length} ${noun}s ${wrong === 1 ? "is wrong," : "are wrong, the first"}`
      : `${plural(got.length, noun)} came where ${expected.length} should, with the first difference`;
  return {
    message: `${extent} at ${index + 1}: expected ${expected[index]}, got ${arrived}`,
    why: reasons(BigInt(index + 1), task),
  };
}

function firstMismatch(got: string[], expected: string[]): number {
  const index = expected.findIndex((item, at) => item !== got[at]);
  return index < 0 && got.length > expected.length ? expected.length : index;
}

function reasons(number: bigint, { ruleSet }: Task): string {
  return explain(number, ruleSet).reasons.join("; ");
}

function lineWith(text: string, output: string): string {
  return output.split("\n").find((line) => line.includes(text)) ?? "";
}
