import { fileName } from "../../../base/paths.ts";
import { replacedInCode } from "../../source/tree.ts";
import type { Ending, Failure, Need } from "../ending.ts";
import { filledIn, type Language, linesOf, type Program, plainName, type Tools } from "../language.ts";
import BATCH from "./batch.py?raw";
import PYTHON_CALLER from "./call_function.py?raw";
import PREPARE from "./prepare.py?raw";
import { PYTHON_ADDITIONS } from "./python-additions.ts";
import EXAMPLES from "./python-examples.txt?raw";
import { PYTHON_GRAMMAR } from "./python-grammar.ts";
import { PYTHON_COMPLAINTS, PYTHON_SLIPS } from "./python-slips.ts";
import RECORDER from "./recorder.py?raw";
import RERUNNER from "./rerun.py?raw";
import PYTHON_STARTER from "./start.py?raw";

/** The code for `python -c` that starts a program or calls its function, and then that code's arguments. */
export function pythonScript({ main, function: name }: Program): [string, ...string[]] {
  return name
    ? [`${PREPARE}\n${PYTHON_CALLER}\nmain(*sys.argv[1:])`, `./${main}`, plainName(name)]
    : [`${PREPARE}\n${PYTHON_STARTER}`, `./${main}`];
}

// As bytes, since Windows would print a path in its own code page.
const WHERE =
  "import sys; sys.stdout.buffer.write(chr(10).join((sys.executable, sys.prefix, sys.base_prefix)).encode())";
const FRAME = /^\s*File "(.*)", line (\d+)(, in .*)?$/;

export const python: Language = {
  name: "Python",
  extensions: [".py", ".pyw", ".ipynb"],
  hasCalls: true,
  grammar: PYTHON_GRAMMAR,
  slips: PYTHON_SLIPS,
  complaints: PYTHON_COMPLAINTS,
  additions: PYTHON_ADDITIONS,
  examples: EXAMPLES,
  recorder: {
    prefix: "_fizzbuzz.",
    source: RECORDER,
    placeIn: (text) => /^(?:[\s\S]*\n)?from __future__ .*\n/.exec(text)?.[0].length ?? 0,
    deferred: (name) => `lambda: ${name}`,
  },
  batch: {
    most: 4000,
    first: 60,
    programFor(copies, _, { turns, characters, wanted }) {
      const counted = copies.map((copy) =>
        replacedInCode(copy, /\bwhile\b/g, () => "while _fizzbuzz_turn() and ", true),
      );
      const values = {
        COPIES: JSON.stringify(counted),
        WANTED: `"${wanted}"`,
        TURNS: turns,
        CHARACTERS: characters,
      };
      return (wanted && PYTHON_CALLER) + filledIn(BATCH, values);
    },
  },
  source: (text, path) => (/\.ipynb$/i.test(path) ? codeCellsOf(text) : text),
  // It is written out as UTF-8, whatever a comment at its top declares.
  toRun: (source) => source.replace(/^((?:.*\n)?[ \t]*#.*?)coding([:=])/, "$1coded$2"),

  supplied: (code) =>
    /\bimport\b.*\b(typing|annotations)\b|\bfrom typing\b/.test(code)
      ? undefined
      : /\b(List|Optional|Union|Dict|Tuple)(?=\[)/.exec(code)?.[0],

  async build(program, tools) {
    // The interpreter itself: a version manager's shim is slow, and needs the environment that we withhold.
    const [interpreter = "", ...prefixes] = (await findPython(tools)).split(/\r?\n/);
    const toolchain = await tools.need([interpreter, "--version"], { prefixes });
    const [script, ...args] = pythonScript(program);
    return {
      argv: [interpreter, "-c", script, ...args],
      rerunner: [interpreter, "-c", RERUNNER + script, ...args],
      toolchain,
    };
  },

  farewellIn: ({ status, stderr, stoppedAt }) =>
    status === 1 && !stoppedAt && !/^\s*File ".*", line|^(\w*Error|Traceback|Fatal)\b/m.test(stderr)
      ? stderr.trim() || undefined
      : undefined,

  guardedImports: (source) =>
    source
      .match(/^[ \t]*try:\s*(?:(?:import|from) .*\s*)+/gm)
      ?.flatMap((block) => block.match(/\b(?:import|from) .*/g))
      .join("\n"),

  readError(stderr, toolchain): Ending | undefined {
    const lines = linesOf(stderr);
    const last = lines.findLastIndex((line) => FRAME.test(line));
    const message = last < 0 ? undefined : lines.slice(last).find((line) => /^\S/.test(line));
    if (!message) return undefined;
    if (message.startsWith("EOFError")) return { kind: "out-of-input" };
    const own = lines.findLastIndex((line) => FRAME.test(line) && !/"<|[\\/]lib[\\/]/i.test(line));
    const [, path, line, caller] = FRAME.exec(lines[own] ?? "") ?? [];
    const code = lines[own + 1] ?? "";
    const isSyntax = /^(Syntax|Indentation|Tab)Error/.test(message) && !caller;
    return {
      kind: isSyntax ? "syntax-error" : "error",
      message,
      ...(path && { file: fileName(path), line: Number(line) }),
      isAccident: !/\b(raise|assert)\b/.test(code),
      writtenFor: writtenFor(message),
      needs: writtenFor(message) ? undefined : LACKS.find(([pattern]) => pattern.test(message))?.[1],
      toolchain,
    };
  },
};

/** On Windows, Python's own installer gives `py`, and conda only `python`. */
function findPython({ ask }: Tools): Promise<string> {
  return ask("python3", "-c", WHERE).catch((missing: unknown) =>
    ask("py", "-3", "-c", WHERE)
      .catch(() => ask("python", "-c", WHERE))
      .catch(() => Promise.reject(missing)),
  );
}

const LACKS: [RegExp, Need][] = [
  [/^ModuleNotFoundError/, "package"],
  [/^NameError: name '(display|get_ipython)'/, "notebook"],
  [/TclError|^ImportError: libtk/, "window"],
  [/can't start new thread|emscripten does not support/, "threads"],
];

function writtenFor(message: string): Failure["writtenFor"] {
  if (/Missing parentheses in call to 'print'|name '(xrange|raw_input)' is not defined/.test(message))
    return "python-2";
  return /No module named '(msvcrt|winsound)'/.test(message) ? "windows" : undefined;
}

const CELL = "# %% Cell ";

/** Where a line of a notebook's code stands in the notebook. Every cell counts, from 1. */
export function placeInNotebook(code: string, line: number): { cell: number; line: number } {
  const above = code.split("\n", line);
  const start = above.findLastIndex((each) => each.startsWith(CELL));
  return { cell: Number(above[start]?.slice(CELL.length)), line: line - start - 1 };
}

/** A notebook's code cells, in order. Lines for the notebook itself, such as `%time` and `!pip`, are left out. */
function codeCellsOf(notebook: string): string {
  const { cells }: { cells: { cell_type: string; source: string | string[] }[] } = JSON.parse(notebook);
  const code = cells.flatMap(({ cell_type, source }, index) =>
    cell_type === "code" && !/^%%(?!time|capture)/.test([source].flat().join(""))
      ? [`${CELL}${index + 1}`, [source].flat().join("")]
      : [],
  );
  return code.join("\n").replace(/^([ \t]*)(?=[%!]+[a-z])/gm, "$1pass  # ");
}
