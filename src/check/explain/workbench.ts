/** A learner's source, and the running of copies of it. */

import { fileName } from "../../base/paths.ts";
import type { Language, Program } from "../languages/language.ts";
import { progressIn } from "../mark/headway.ts";
import { type Marked, type Marking, mark } from "../mark/mark.ts";
import type { Studio } from "../run/recording/recording.ts";
import { type Copier, neverStarted } from "../run/run.ts";
import { parse } from "../source/parse.ts";
import type { Scene, Stage } from "../source/slip.ts";
import type { Source } from "../source/tree.ts";
import type { Exercise } from "../tasks/exercise.ts";

export interface Workbench {
  readonly program: Program;
  readonly copy: Copier;
}

/** The file of a learner's that is searched. */
export interface Subject {
  readonly language: Language;
  readonly path: string;
  readonly text: string;
  readonly isMain: boolean;
}

/** All that a search works with. */
export interface Inquiry extends Workbench {
  readonly exercise: Exercise;
  readonly subject: Subject;
  /** How copies are marked. Only a loop that never ends needs a clock, so theirs is short. */
  readonly marking: Marking;
}

/** A text, and how it does. */
export interface Attempt {
  readonly text: string;
  readonly marked: Marked;
  readonly stage: Stage;
  readonly error: string;
  readonly errorLine: number | undefined;
  readonly progress: number;
}

const SHORTEST_SECONDS = 3;

export function inquiryInto(
  bench: Workbench,
  exercise: Exercise,
  { trials, needsMoreInput }: Pick<Marked, "trials" | "needsMoreInput">,
  { seconds, strict }: Marking,
): Inquiry {
  const longest = Math.max(
    ...trials.map(({ run }) => (run.ending?.kind === "stopped" ? 0 : run.milliseconds)),
  );
  const marking = {
    seconds: Math.min(seconds, Math.max(SHORTEST_SECONDS, (3 * longest) / 1000)),
    strict,
    takesNoMore: !needsMoreInput,
  };
  return { ...bench, exercise, marking, subject: subjectOf(bench.program, trials, exercise) };
}

/** The file with the error; failing that, the one with the game's words. */
function subjectOf(program: Program, trials: Marked["trials"], { probes }: Exercise): Subject {
  const { main, sources } = program;
  const ending = trials.find(({ fault }) => fault?.kind === "ending")?.run.ending;
  const paths = [main, ...sources.keys()];
  const word = probes[0].ruleSet.rules[0]?.word.toLowerCase() ?? "";
  const hasWord = (path: string): boolean =>
    [`'${word}`, `"${word}`].some((text) => sources.get(path)?.toLowerCase().includes(text));
  const path =
    paths.find((each) => ending && "file" in ending && fileName(each) === ending.file) ??
    paths.find(hasWord) ??
    main;
  return subjectAt(program, path);
}

export function subjectAt({ language, main, sources }: Program, path: string): Subject {
  // A carriage return alone ends a line too. Every place stays where it was.
  return {
    language,
    path,
    text: (sources.get(path) ?? "").replace(/\r(?!\n)/g, "\n"),
    isMain: path === main,
  };
}

export async function studioFor(
  { subject, copy, marking }: Inquiry,
  parsed?: Source,
): Promise<Studio | undefined> {
  const { language, path, text } = subject;
  const source = parsed ?? (await parse(language, text));
  const milliseconds = 1000 * Math.max(SHORTEST_SECONDS, marking.seconds);
  return (
    source &&
    language.recorder && {
      source,
      recorder: language.recorder,
      milliseconds,
      copy: (copied) => copy(path, copied),
    }
  );
}

export async function attemptAt(text: string, inquiry: Inquiry): Promise<Attempt> {
  const { exercise, subject, copy, marking } = inquiry;
  const required = {
    ...exercise,
    probes: exercise.probes.filter(({ note }) => !note) as unknown as Exercise["probes"],
  };
  return attemptOf(text, await mark(required, await copy(subject.path, text), marking), exercise);
}

export function attemptOf(text: string, marked: Marked, { style }: Exercise): Attempt {
  const trials = marked.trials.filter(({ probe }) => !probe.note);
  const run = trials.find(({ fault }) => fault?.kind === "ending")?.run;
  const { message: error = "", line: errorLine } = run?.ending && "message" in run.ending ? run.ending : {};
  let stage: Stage = run || marked.needsMoreInput ? "crashes" : "wrong";
  if (run && neverStarted(run)) stage = "unbuilt";
  if (run?.ending?.kind === "stopped") stage = "endless";
  return {
    text,
    marked,
    stage,
    error,
    errorLine,
    progress: marked.needsMoreInput ? 0 : progressIn(trials, style),
  };
}

export async function sceneOf(
  { text, marked, stage, error, errorLine }: Attempt,
  { subject, exercise }: Inquiry,
  parsed?: Source,
): Promise<Scene | undefined> {
  const source = parsed ?? (await parse(subject.language, text));
  const probe = marked.outcomes.find(({ fault }) => fault)?.probe ?? exercise.probes[0];
  return source && { ...source, exercise, probe, stage, error, errorLine };
}
