/** What the checker needs to know of a language. Each one is a folder here, and an entry of `LANGUAGES`. */

import type { Slips } from "../source/slip.ts";
import type { Grammar, Source } from "../source/tree.ts";
import type { Additions } from "./additions.ts";
import type { Complaints } from "./complaint.ts";
import type { Ending, Limit } from "./ending.ts";

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Without one, its mistakes are named from output alone. */
  readonly grammar?: Grammar;
  readonly slips?: Slips;
  readonly complaints?: Complaints;
  readonly additions?: Additions;
  /** Constructs at work on other problems, for hints. Each begins with a line such as "=== loop". */
  readonly examples?: string;
  readonly recorder?: Recorder;
  readonly batch?: Batch;
  /** Set if a program can start only in a file that matches. */
  readonly mainPattern?: RegExp;
  /** A function task can be set in it. */
  readonly hasCalls?: boolean;
  /** C's `void main` ends with whatever status happens to be left over. */
  readonly hasArbitraryStatus?: boolean;
  /** The source in a file, if that isn't simply the file's text. */
  source?(text: string, path: string): string;
  /** The source as it must be written out to be run. */
  toRun?(source: string): string;
  /** A name that a function uses without importing it. Sites such as LeetCode supply those, and so do we. */
  supplied?(code: string): string | undefined;
  /** Gives the command that starts the program or, with the inputs after it, calls its function. */
  build(program: Program, tools: Tools): Promise<Built | Ending>;
  /** The message with which a program chose to end, where the language sends that out as an error. */
  farewellIn?(exit: Exit): string | undefined;
  /** A program that only imports what this one tries to, where a missing package would be caught. */
  guardedImports?(source: string): string | undefined;
  /** Reads an error that this language wrote. */
  readError?(stderr: string, toolchain: string | undefined): Ending | undefined;
}

/** Our own code that goes into a recorded copy. Its `note`, `see`, `test` and `gives` are alike in every language. */
export interface Recorder {
  /** What stands before those four names. */
  readonly prefix: string;
  readonly source: string;
  /** Where in a program it goes. */
  placeIn(text: string): number;
  /** A variable as `see` takes it: where the language allows, to be read safely inside. */
  deferred(name: string): string;
}

/**
 * One program that runs many copies of a learner's in turn. Its first argument is what each is to read, and the rest
 * are the copy's own. For each it prints \x02, the status, \x04, any error, \x03 and the output.
 * The status is "spent" for a copy that passed its limits, and "starved" for one that ran out of input.
 */
export interface Batch {
  /** How many copies of a small program a search can afford. */
  readonly most: number;
  /** How many go in the first batch: many where a build is slow to start, few where each copy adds much to it. */
  readonly first: number;
  /** Where one copy that doesn't compile spoils the rest, each begins with a line such as "//copy 7". */
  programFor(copies: readonly string[], original: Source, setting: BatchSetting): string;
}

export interface BatchSetting {
  /** A copy is stopped after this many turns of its loops, or this much output. */
  readonly turns: number;
  readonly characters: number;
  /** The function to call, by its plain name, or "". */
  readonly wanted: string;
}

/** Our own code, with a value in place of each "__NAME__". */
export function filledIn(source: string, values: Record<string, string | number>): string {
  return source.replace(new RegExp(`"?__(${Object.keys(values).join("|")})__"?`, "g"), (_, name) =>
    String(values[name]),
  );
}

export interface Program {
  readonly language: Language;
  /** The file where it starts. Paths have forward slashes, and are inside the program's folder. */
  readonly main: string;
  /** Every source in its language, the main one included. */
  readonly sources: ReadonlyMap<string, string>;
  /** Headers, data and whatever else came with it. */
  readonly others: ReadonlyMap<string, Uint8Array>;
  readonly function?: string | undefined;
  /** The size of the main file as it was handed in. */
  readonly bytes?: number;
  /** It is one of our changed copies, of which there may be many. */
  readonly isCopy?: boolean;
}

export interface Built {
  readonly argv: readonly string[];
  /** The compiler or interpreter, with its version. */
  readonly toolchain?: string;
  /**
   * A helper that runs the program again and again, where starting it costs more than running it. It is sent a
   * line with the program's folder, the input and the arguments, percent-encoded, and answers with the status, stdout and stderr in the
   * same way. If it ends instead, the program is started as usual.
   */
  readonly rerunner?: readonly string[] | undefined;
}

/** How a process ended. */
export interface Exit {
  readonly stdout: string;
  readonly stderr: string;
  readonly status: number | null;
  readonly signal: string | null;
  readonly stoppedAt?: Limit | undefined;
}

/** The machine, as a language sees it. A tool that won't run is the machine's fault, and is thrown. */
export interface Tools {
  /** The path of the Node that is running. */
  readonly node: string;
  /** Runs a tool once, as the user would, and gives what it printed. */
  ask(...argv: string[]): Promise<string>;
  /**
   * The same, as a learner's program will meet it. `prefixes` are other places where it is installed.
   * With `mayRefuse`, it need only start: it may not know these arguments.
   */
  need(
    argv: readonly string[],
    options?: { prefixes?: readonly string[]; mayRefuse?: boolean },
  ): Promise<string>;
  /** Writes a file in the program's folder, or runs a compiler there. */
  write(path: string, content: string | Uint8Array): void;
  compile(argv: readonly string[]): Promise<Exit>;
  /** Puts a line to a helper that serves every program, and gives its line back, or nothing if it took too long. */
  consult(helper: Helper, request: string): Promise<string | undefined>;
}

/** A program of our own: its command, and its one source file, which the command finds where it starts. */
export interface Helper {
  readonly argv: readonly string[];
  readonly file: string;
  readonly source: string;
}

/** Every file of a program, as it is written out. */
export function filesOf({ language, sources, others }: Program): Map<string, string | Uint8Array> {
  const written = [...sources].map(([path, source]) => [path, language.toRun?.(source) ?? source] as const);
  return new Map<string, string | Uint8Array>([...written, ...others]);
}

/** Capitals and underscores don't matter in a function's name. */
export function plainName(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}

export function linesOf(stderr: string): string[] {
  return stderr.split("\n").map((line) => line.slice(0, 500).trimEnd());
}

/** The program with other text in one file. A batch stands alone, and is simply started. */
export function copyOf(program: Program, path: string, text: string, standsAlone = false): Program {
  return standsAlone
    ? {
        language: program.language,
        main: path,
        sources: new Map([[path, text]]),
        others: new Map(),
        isCopy: true,
      }
    : { ...program, sources: new Map(program.sources).set(path, text), isCopy: true };
}

export const OTHER_PRINTS =
  /(?<![\w.])(?:console\.log|System\.out\.print(?:ln)?|print(?:ln|f)?|puts|echo)(?= *\()/;
export const MOD = /(?<=[\w)] )(?:mod|modulo)(?= [\w(])/i;
