/** A learner's program, ready to be run. */
import type { Language, Program } from "../languages/language.ts";
import type { Copier, Runner } from "./run.ts";

export interface Runnable {
  readonly runner: Runner;
  /** Missing for a command, and for pasted output. */
  readonly program?: Program;
  /** Its source files, the main one first. */
  readonly files: readonly SourceFile[];
}

export interface SourceFile {
  readonly language: Language;
  readonly path: string;
  readonly text: string;
  readonly isMain: boolean;
  /** The runner of a copy of the program with other text in this file or, with `standsAlone`, of that text by itself. */
  copy(text: string, standsAlone?: boolean): Promise<Runner>;
}

export function runnableOf(program: Program, runner: Runner, copy: Copier): Runnable {
  const { language, main, sources } = program;
  const files = [...new Set([main, ...sources.keys()])].map(
    (path): SourceFile => ({
      language,
      path,
      // A carriage return alone ends a line too. Every place stays where it was.
      text: (sources.get(path) ?? "").replace(/\r(?!\n)/g, "\n"),
      isMain: path === main,
      copy: (text, standsAlone) =>
        copy(standsAlone ? `batch${language.extensions[0]}` : path, text, standsAlone),
    }),
  );
  return { runner, program, files };
}
