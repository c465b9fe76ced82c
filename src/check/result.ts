/** A result is plain data, in which every piece of a program's own text has been made printable. */
import { MISTAKES, type MistakeId } from "./diagnosis/mistakes.ts";
import type { Fault } from "./judging/verdict.ts";
import type { Exercise, Probe, Task } from "./tasks.ts";

export interface ProbeResult extends Partial<Fault> {
  readonly input: string[];
  readonly passed: boolean;
  /** The first lines of what a failed probe printed. */
  readonly output?: string[];
}

export interface Result {
  readonly exercise: Exercise;
  readonly passed: boolean;
  /** The share of the probes that passed, from 0 to 1. */
  readonly score: number;
  readonly summary: string;
  readonly mistakes: { readonly id: MistakeId; readonly cause: string; readonly hint: string }[];
  readonly notes: string[];
  readonly probes: ProbeResult[];
}

export function resultOf(task: Task, probes: ProbeResult[], ids: MistakeId[], notes: string[]): Result {
  const passes = probes.filter(({ passed }) => passed).length;
  return {
    exercise: task.name,
    passed: passes === probes.length,
    score: Math.floor((100 * passes) / probes.length) / 100,
    summary: summarise(probes),
    mistakes: ids.map((id) => ({ id, ...MISTAKES[id] })),
    notes,
    probes,
  };
}

export function notRun(task: Task, message: string, ids: MistakeId[] = []): Result {
  const probes = requiredProbes(task).map(({ input }) => ({
    input: input.map(String),
    passed: false,
    message,
  }));
  return { ...resultOf(task, probes, ids, []), summary: `${message}.` };
}

export function requiredProbes({ probes }: Task): Probe[] {
  return probes.filter(({ note }) => !note);
}

export function describeInput(input: string[]): string {
  return input.length === 0 ? "no input" : `input ${input.join(", then ")}`;
}

function summarise(probes: ProbeResult[]): string {
  const failed = probes.filter(({ passed }) => !passed);
  const [first] = failed;
  if (probes.length === 1) return first ? `${first.message}.` : "every answer is right.";
  if (!first) return `all ${probes.length} probes pass.`;
  return `${failed.length} of ${probes.length} probes fail${failed.length === 1 ? "s" : ""}. With ${describeInput(first.input)}, ${first.message}.`;
}
