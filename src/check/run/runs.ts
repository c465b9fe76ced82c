/** The first stage. It gives a program all that the exercise has for it, and notes what it does. It judges nothing. */

import { fileName, stemOf } from "../../base/paths.ts";
import type { Ending } from "../languages/ending.ts";
import { codeOf } from "../source/tree.ts";
import { languageKeyOf } from "../tasks/assignment.ts";
import type { Exercise } from "../tasks/exercise.ts";
import { askEach } from "./asking.ts";
import { lackBehind } from "./lacks.ts";
import type { Replies } from "./probing.ts";
import { runProbes } from "./probing.ts";
import type { Observed } from "./reading/observed.ts";
import type { Reply } from "./reading/replies.ts";
import { repliesOf } from "./reading/replies.ts";
import type { Run, Runner } from "./run.ts";
import { isStopped, neverStarted, runOf } from "./run.ts";
import type { Runnable, SourceFile } from "./runnable.ts";
import type { SourceNotes } from "./source-notes.ts";
import { notesOn } from "./source-notes.ts";

export interface Runs extends Replies {
  /** One for each of the teacher's own cases, unless the program can't get that far. */
  readonly cases: readonly CaseRun[];
  /** The learner ran it, and has shown us only these runs. */
  readonly isPasted?: boolean;
  /** Missing where there is no source that we can read. */
  readonly source?: SourceNotes | undefined;
}

export interface CaseRun {
  readonly run: Run;
  /** It asked again and again, so it was given a good input next. */
  readonly wentOn: boolean;
}

export async function run(
  exercise: Exercise,
  { runner, program, files }: Runnable,
  seconds: number,
): Promise<Runs> {
  const milliseconds = 1000 * seconds;
  const [bytes, most] = [program?.bytes ?? 0, exercise.maxSourceBytes ?? Infinity];
  if (bytes > most) return endingIn({ kind: "too-long", bytes, most }, exercise);

  if (isStarter(files, exercise)) return endingIn({ kind: "unchanged" }, exercise);
  const probed = await runProbes(exercise, runner, milliseconds);
  const lack = await lackBehind(probed.replies, runner, files, milliseconds);
  if (lack) return endingIn(lack, exercise);

  const cases = await runCases(exercise, probed.replies, runner, milliseconds);
  const source =
    program?.language.grammar && (await notesOn(program, files, exercise, probed.replies, milliseconds));
  return { ...probed, cases, source };
}

/** A comment, such as the learner's name, changes nothing. A starter that uses another of their files may well have. */
function isStarter([main, ...others]: readonly SourceFile[], { starter }: Exercise): boolean {
  const key = main && languageKeyOf(main.language.name);
  const given = key && starter?.[key];
  if (!main || given === undefined) return false;
  function gistOf(text: string): string {
    const code = codeOf(text, main?.language.grammar?.isIndented).split("\n");
    const lines = text.split("\n").map((line, index) => line.slice(0, code[index]?.trimEnd().length));
    return lines.filter(Boolean).join("\n");
  }
  return (
    gistOf(main.text) === gistOf(given) &&
    !others.some(({ path }) => main.text.includes(stemOf(fileName(path))))
  );
}

/** This ending takes the place of every run. */
async function endingIn(ending: Ending, exercise: Exercise): Promise<Runs> {
  return { ...(await askEach(exercise, async () => runOf("", ending), 0)), cases: [] };
}

async function runCases(
  { cases = [], probes }: Exercise,
  [lead]: readonly Reply[],
  runner: Runner,
  milliseconds: number,
): Promise<CaseRun[]> {
  if (!lead || neverStarted(lead.run) || isStopped(lead.run)) return [];
  const runs: CaseRun[] = [];
  for (const { input } of cases) {
    const run = await runner(input, milliseconds);
    const wentOn = isStopped(run) && input.lines !== undefined;
    const lines = [...(input.lines ?? []), ...(probes[0].input.lines ?? [])];
    runs.push({ run: wentOn ? await runner({ lines }, milliseconds) : run, wentOn });
  }
  return runs;
}

/** A whole class waits to be explained, and its readings are many times the size of its output. */
export type PackedRuns = Omit<Runs, "replies"> & { readonly observed: readonly Observed[] };

export function packed({ replies, ...rest }: Runs): PackedRuns {
  return { ...rest, observed: replies.map(({ observed }) => observed) };
}

export function unpacked({ observed, ...rest }: PackedRuns, exercise: Exercise): Runs {
  return { ...rest, replies: repliesOf(observed, exercise) };
}
