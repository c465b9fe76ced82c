/** How a run ended, and the line of the program's own error that matters. */
import { grouped, shorten } from "../../rules/text.ts";
import { MAX_MEMORY_MB, MAX_OUTPUT_MIB, type Run } from "../running/run.ts";
import type { Program } from "../running/submission.ts";

export interface BadEnding {
  readonly id: "never-stops" | "crashes" | "does-not-compile" | "asks-for-input";
  readonly message: string;
}

export const ASKS_FOR_INPUT: BadEnding = {
  id: "asks-for-input",
  message: "it asks for input that the task doesn't give",
};

const LIMITS = {
  time: "it was still running at the time limit, and was stopped",
  output: `it printed more than ${MAX_OUTPUT_MIB} MiB, and was stopped`,
  memory: `it used more than ${grouped(MAX_MEMORY_MB)} MB of memory, and was stopped`,
};

const SIGNALS: Record<string, string> = {
  SIGSEGV: "a segmentation fault (SIGSEGV)",
  SIGFPE: "an arithmetic fault, such as dividing by zero (SIGFPE)",
};

const END_OF_INPUT = /^EOFError|NoSuchElementException/m;
const ERROR_LINE =
  /^Exception in thread|^[\w.$]*(Error|Exception)\b|^terminate called|\berror\b:|undefined reference|\.java:\d+: error/;
const PLACE = /([^\s"(/]+\.(?:py|[cm]?js|java))(?:", line |:)(\d+)/;

export function badEnding(run: Run, { language, command }: Program): BadEnding | undefined {
  if (run.stoppedAt) return { id: "never-stops", message: LIMITS[run.stoppedAt] };
  const isSilent = run.stderr.trim() === "";
  if (run.status === 0 || (isSilent && !run.signal && language?.hasArbitraryStatus)) return undefined;
  if (END_OF_INPUT.test(run.stderr)) return ASKS_FOR_INPUT;
  if (isSyntaxError(run.stderr)) return compileFailure(run, command.cwd);
  const death = run.signal ? (SIGNALS[run.signal] ?? run.signal) : `exit status ${run.status}`;
  return {
    id: "crashes",
    message: isSilent ? `it ended with ${death}` : `it crashed: ${errorLine(run, command.cwd)}`,
  };
}

export function compileFailure(run: Run, folder: string | undefined): BadEnding {
  const cause = run.stoppedAt ? `the compiler passed its ${run.stoppedAt} limit` : errorLine(run, folder);
  return { id: "does-not-compile", message: `it doesn't compile: ${cause}` };
}

/** Python and Node report one before running anything, so none of the program's own calls is in the trace. */
function isSyntaxError(stderr: string): boolean {
  if (!/^(Syntax|Indentation|Tab)Error/m.test(stderr) || stderr.includes("Traceback")) return false;
  const innermostCall = /^\s+at .*/m.exec(stderr)?.[0];
  return innermostCall === undefined || innermostCall.includes("node:internal");
}

function errorLine({ stderr }: Run, folder: string | undefined): string {
  const all = (folder ? stderr.replaceAll(`${folder}/`, "") : stderr)
    .split("\n")
    .map((line) => line.slice(0, 500).trim());
  // Python's traceback puts what matters last.
  const lines = (stderr.includes("Traceback") ? all.reverse() : all).filter(Boolean);
  const error = (lines.find((line) => ERROR_LINE.test(line)) ?? lines[0] ?? "it gave no reason").replace(
    /^\.\//,
    "",
  );
  const [, file, line] =
    lines
      .filter((other) => !/java\.base|\/lib\//.test(other))
      .map((other) => PLACE.exec(other))
      .find(Boolean) ?? [];
  return shorten(file && !PLACE.test(error) ? `${error} (${file}, line ${line})` : error, 300);
}

/** Where a language has no IllegalArgumentException, any error will do, whether it escapes or is shown. */
export function hasThrown(run: Run, { language }: Program, afterPrompt: string): boolean {
  if (run.stoppedAt) return false;
  const said = `${afterPrompt}\n${run.stderr}`;
  if (language?.name === "Java" || /\bjava\.lang\./.test(said))
    return said.includes("IllegalArgumentException");
  return run.status !== 0 || /[a-z](Exception|Error)\b|invalid_argument/.test(said);
}
