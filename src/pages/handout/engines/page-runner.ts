/** The checker's runner in a browser. */

import { transform } from "sucrase";
import { fileName } from "../../../base/paths.ts";
import type { Checker } from "../../../check/class/submission.ts";
import type { Failure } from "../../../check/languages/ending.ts";
import {
  javascript,
  PACKAGES,
  withLookUp,
  withoutWindow,
} from "../../../check/languages/javascript/javascript.ts";
import { copyOf, filesOf, type Program, plainName } from "../../../check/languages/language.ts";
import { python, pythonScript } from "../../../check/languages/python/python.ts";
import type { Locale } from "../../../check/report/locale.ts";
import { neverStarting, runFrom } from "../../../check/run/finished.ts";
import type { Copier } from "../../../check/run/run.ts";
import { COPY_OUTPUT_BYTES, MAX_OUTPUT_MIB, type Run, USUAL_SECONDS } from "../../../check/run/run.ts";
import type { Exercise, Input } from "../../../check/tasks/exercise.ts";
import { startJavaScript, startPython } from "./engine.ts";
import type { Job } from "./job.ts";
import { queueFor } from "./jobs-in-turn.ts";

type Built = Pick<Job, "files" | "command">;

export interface PageRun extends Run {
  /** It was stopped where it waited for another line. */
  readonly isWaiting?: boolean;
}

type PageRunner = (input: Input, milliseconds: number, own?: Partial<Job>) => Promise<PageRun>;

// Python stops itself at the limit, which saves starting it again. It gets a moment to do so.
export const pythonQueue = queueFor(startPython, 1000);
const javascriptQueue = queueFor(startJavaScript, 0);

export const PAGE_LANGUAGES = [python, javascript];

const MODULE_SYNTAX = /^\s*(import\s*[\w{*"']|export\s)|\bimport\(/m;

export function checkerFor(exercise: Exercise, say: Locale, signal: AbortSignal): Checker {
  return {
    exercise,
    say,
    languages: PAGE_LANGUAGES,
    seconds: USUAL_SECONDS,
    withRunner: (program, use) => use(runnerFor(program, signal), copierFor(program, signal)),
  };
}

export function copierFor(program: Program, signal: AbortSignal): Copier {
  return async (path, text, standsAlone) => {
    const runner = runnerFor(copyOf(program, path, text, standsAlone), signal);
    return (input, milliseconds) => runner(input, milliseconds, { maxBytes: COPY_OUTPUT_BYTES });
  };
}

export function runnerFor(program: Program, signal: AbortSignal): PageRunner {
  const { language } = program;
  const [built, queue] =
    language === python ? [builtPython(program), pythonQueue] : [builtJavaScript(program), javascriptQueue];
  if ("kind" in built) return neverStarting(built, language);
  return async (input, milliseconds, own) => {
    const { lines = [], args = [], call, staysOpen = false } = input;
    const job: Job = {
      ...{ ...built, lines, staysOpen, milliseconds, echoes: false, maxBytes: MAX_OUTPUT_MIB * 2 ** 20 },
      args: call ?? args,
      ...own,
    };
    const done = await queue.run(job, signal);
    const run = runFrom(done, input, language, done.toolchain);
    return { ...run, isWaiting: done.isWaiting };
  };
}

function builtPython(program: Program): Built {
  return {
    files: filesOf(program),
    command: pythonScript(program),
  };
}

function builtJavaScript({ main, sources, function: name }: Program): Built | Failure {
  const files = new Map(PACKAGES);
  for (const [path, written] of sources) {
    const text = withoutWindow(written);
    const source = path === main && name ? withLookUp(text) : text;
    try {
      files.set(path, MODULE_SYNTAX.test(text) ? asCommonJs(source) : source);
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc?: { line: number } };
      const failure = {
        message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`,
        file: fileName(path),
      };
      if (path === main) return { kind: "syntax-error", ...failure, line: loc?.line };
    }
  }
  return { files, command: name ? [main, plainName(name)] : [main] };
}

/** Each line stays where it was. */
function asCommonJs(source: string): string {
  return transform(source, { transforms: ["imports"], disableESTransforms: true }).code;
}
