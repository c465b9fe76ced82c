/** Checks one program: runs it, judges each probe, and names its mistakes. */
import { shorten } from "../rules/text.ts";
import { diagnose } from "./diagnosis/diagnose.ts";
import type { MistakeId } from "./diagnosis/mistakes.ts";
import { ASKS_FOR_INPUT, compileFailure } from "./judging/ending.ts";
import { faultIn, strictFault, type Trial } from "./judging/verdict.ts";
import { notRun, type ProbeResult, type Result, requiredProbes, resultOf } from "./result.ts";
import { inScratchFolder } from "./running/leftovers.ts";
import { CompileFailure, type Program, prepare, Unrunnable } from "./running/submission.ts";
import type { Task } from "./tasks.ts";
import { isCuredByMoreInput, runTrials } from "./trials.ts";

export interface Options {
  readonly seconds: number;
  readonly strict: boolean;
}

const LINES_SHOWN = 20;

export function checkCommand(task: Task, argv: string[], options: Options): Promise<Result> {
  return inScratchFolder((scratch) => check(task, { command: { argv } }, scratch, options));
}

/** Checks a source file, or a folder with a program in it. */
export function checkSubmission(task: Task, path: string, options: Options): Promise<Result> {
  return inScratchFolder(async (scratch) => {
    try {
      return await check(task, await prepare(path, task, scratch), scratch, options);
    } catch (error) {
      if (error instanceof Unrunnable) return notRun(task, error.message);
      if (error instanceof CompileFailure)
        return notRun(task, compileFailure(error.run, scratch).message, ["does-not-compile"]);
      throw error;
    }
  });
}

async function check(
  task: Task,
  program: Program,
  scratch: string,
  { seconds, strict }: Options,
): Promise<Result> {
  const checking = { task, program, scratch, milliseconds: seconds * 1000 };
  const trials = await runTrials(checking);
  const [first] = trials;
  if (first?.ending?.id === "does-not-compile")
    return notRun(task, first.ending.message, ["does-not-compile"]);

  let faults = trials.map((trial) => faultIn(trial, task));
  let ids = trials.some(({ probe }, index) => !probe.note && faults[index]) ? diagnose(task, trials) : [];
  if (first && faults[0] && mayWantInput(first, ids) && (await isCuredByMoreInput(checking, first))) {
    faults = trials.map((trial) => faultIn({ ...trial, ending: ASKS_FOR_INPUT }, task));
    ids = ["asks-for-input"];
  }

  // A program that fails on everything hasn't refused anything on purpose.
  const neverPlays = first?.got.rows.length === 0;
  if (neverPlays) ids = ids.filter((id) => id !== "no-exception" && id !== "zero-accepted");
  const probes = requiredProbes(task).map((probe, index): ProbeResult => {
    const input = probe.input.map(String);
    const trial = trials[index];
    if (!trial) return { input, passed: false, message: "not run, as the first probe had to be stopped" };
    const fault =
      faults[index] ??
      (probe.tests && neverPlays ? { message: "it doesn't play for a good number either" } : undefined) ??
      (strict ? strictFault(trial, task) : undefined);
    if (!fault) return { input, passed: true };
    const output = trial.run.stdout.split(/\r?\n/, LINES_SHOWN).map((line) => shorten(line, 200));
    return { input, passed: false, ...fault, output };
  });

  return resultOf(task, probes, ids, probes.every(({ passed }) => passed) ? notesOn(trials, task) : []);
}

/** Not every program says so when its input runs out. Many print nothing, or count to whatever was in memory. */
function mayWantInput({ got, expected, ending, run }: Trial, ids: MistakeId[]): boolean {
  if (ids.includes("asks-for-input") || run.stoppedAt === "memory") return false;
  const isUnexplained = ids.every((id) => id === "crashes" || id === "never-stops");
  return (
    got.rows.length === 0 ||
    (isUnexplained && (ending !== undefined || got.rows.length !== expected.rows.length))
  );
}

function notesOn(trials: Trial[], task: Task): string[] {
  const differs = trials.some((trial) => !trial.probe.note && strictFault(trial, task));
  const optional = trials.flatMap((trial) => {
    const fault = trial.probe.note && faultIn(trial, task);
    return fault
      ? [
          `With input ${trial.probe.input[0]}, ${fault.message}. ${trial.probe.note} This doesn't count against you.`,
        ]
      : [];
  });
  return differs
    ? [
        ...optional,
        "The wording or spacing isn't exactly the model solution's. That is free, except with --strict.",
      ]
    : optional;
}
