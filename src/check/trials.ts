/** Gives a program each of a task's probes, and reads what it did. */
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { badEnding, hasThrown } from "./judging/ending.ts";
import { type Reading, readerFor } from "./judging/reading.ts";
import type { Trial } from "./judging/verdict.ts";
import { type Run, run } from "./running/run.ts";
import type { Program } from "./running/submission.ts";
import { CLASSIC_LIMIT, modelOutput, type Probe, type Task } from "./tasks.ts";

interface Checking {
  readonly task: Task;
  readonly program: Program;
  readonly scratch: string;
  /** The time limit for one probe. */
  readonly milliseconds: number;
}

type Model = Pick<Trial, "expected" | "modelOutput">;

const models = new Map<Task, Promise<Model[]>>();

/** One trial for each probe, in order, up to the point where there was no use in going on. */
export async function runTrials(checking: Checking): Promise<Trial[]> {
  const runs: Run[] = [];
  for (const probe of checking.task.probes) {
    // After one probe has run into a limit, the others get only a little longer than a healthy run takes.
    const isShort = probe.note !== undefined || runs.some(({ stoppedAt }) => stoppedAt);
    const latest = await withFile(
      checking,
      probe.input,
      isShort ? shortLimit(checking, runs) : checking.milliseconds,
    );
    runs.push(latest);
    if (runs.length > 1) continue;
    if (latest.stoppedAt || badEnding(latest, checking.program)?.id === "does-not-compile") break;
  }

  // Some correct programs read ahead and drop the extra lines, which never shows at a keyboard. So type them.
  const trials = await observe(checking, runs);
  const starved = trials.filter(({ probe, got }) => probe.tests === "validation" && got.rows.length === 0);
  if (starved.length === 0 || trials[0]?.got.rows.length === 0) return trials;
  for (const trial of starved) {
    const pause = 2 * (runs[0]?.milliseconds ?? 0) + 100;
    const lines = trial.probe.input.map((number) => `${number}\n`);
    const limit = shortLimit(checking, runs) + pause * (lines.length + 1);
    runs[trials.indexOf(trial)] = await run(checking.program.command, limit, { lines, pause });
  }
  return observe(checking, runs);
}

/** Whether a failed probe goes better when there is more to read. */
export async function isCuredByMoreInput(checking: Checking, first: Trial): Promise<boolean> {
  const [number = CLASSIC_LIMIT] = first.probe.input;
  const limit = first.run.stoppedAt ? checking.milliseconds / 5 : shortLimit(checking, [first.run]);
  const fed = await withFile(checking, [number, number, number], limit);
  const outputs = checking.task.name === "say" ? ["", fed.stdout] : [fed.stdout];
  const { rows } = readerFor(checking.task.name, outputs)(fed.stdout, first.probe);
  const isCured =
    !fed.stoppedAt &&
    rows.length > 0 &&
    (first.got.rows.length === 0 || rows.length === first.expected.rows.length);
  const hasChanged = fed.stdout !== first.run.stdout || fed.stoppedAt !== first.run.stoppedAt;
  return isCured && hasChanged && (first.ending !== undefined || first.got.rows.length !== rows.length);
}

function shortLimit({ milliseconds }: Checking, runs: Run[]): number {
  const healthy = runs.filter(({ stoppedAt }) => !stoppedAt).map((done) => done.milliseconds);
  return Math.min(milliseconds, 3 * Math.max(0, ...healthy) + 300);
}

/** The input is a file because Node's pipes are sockets, and a program can't open one as /dev/stdin. */
async function withFile(
  { program, scratch }: Checking,
  input: Probe["input"],
  milliseconds: number,
): Promise<Run> {
  if (input.length === 0) return run(program.command, milliseconds);
  const path = join(scratch, ".input");
  writeFileSync(path, `${input.join("\n")}\n`);
  const file = openSync(path, "r");
  try {
    return await run(program.command, milliseconds, file);
  } finally {
    closeSync(file);
  }
}

async function observe({ task, program }: Checking, runs: Run[]): Promise<Trial[]> {
  const model = models.get(task) ?? readModel(task);
  models.set(task, model);
  const expected = await model;
  const outputs = runs.map(({ stdout }) => stdout.replace(/^\ufeff/, ""));
  const got = readAll(task, outputs);
  return runs.map((done, index) => {
    const reading = got[index] as Reading;
    // The explanation may well mention the exception. Only what a good number doesn't bring counts.
    const isNew = (line: string): boolean => !outputs[0]?.includes(line);
    const probe = task.probes[index] as Probe;
    const isRefusable = probe.tests === "exception" || probe.tests === "no second try";
    return {
      ...(expected[index] as Model),
      probe,
      run: done,
      got: reading,
      ending: badEnding(done, program),
      hasThrown:
        isRefusable && hasThrown(done, program, done.stdout.split("\n", 100).filter(isNew).join("\n")),
    };
  });
}

function readAll({ name, probes }: Task, outputs: string[]): Reading[] {
  const read = readerFor(
    name,
    outputs.filter((_, index) => !probes[index]?.note),
  );
  return outputs.map((output, index) => read(output, probes[index] as Probe));
}

async function readModel(task: Task): Promise<Model[]> {
  const outputs = await Promise.all(task.probes.map((probe) => modelOutput(task, probe)));
  return readAll(task, outputs).map((expected, index) => ({ expected, modelOutput: outputs[index] ?? "" }));
}
