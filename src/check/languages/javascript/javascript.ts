import { codeOf, replacedInCode } from "../../source/tree.ts";
import { countingTurns } from "../braces/brace-grammar.ts";
import { BRACE_SLIPS } from "../braces/brace-slips.ts";
import type { Ending } from "../ending.ts";
import { filledIn, type Language, linesOf, plainName } from "../language.ts";
import BATCH from "./batch.cjs?raw";
import CALL from "./call.mjs?raw";
import { javascriptFailure } from "./failure.ts";
import { JAVASCRIPT_ADDITIONS } from "./javascript-additions.ts";
import EXAMPLES from "./javascript-examples.txt?raw";
import { JAVASCRIPT_GRAMMAR } from "./javascript-grammar.ts";
import { JAVASCRIPT_COMPLAINTS, JAVASCRIPT_SLIPS } from "./javascript-slips.ts";
import LOAD_AND_CALL from "./load-and-call.mjs?raw";
import PROMPT from "./prompt.cjs?raw";
import PROMPT_SYNC from "./prompt-sync.cjs?raw";
import READLINE_SYNC from "./readline-sync.cjs?raw";
import RECORDER from "./recorder.cjs?raw";

const READS = /\b(prompt|question\w*|readSync)\s*\(/;

/**
 * Lets the caller see a file's own names, exported or not. It shares the first line, so line numbers stay. Until the
 * caller looks, a loop that may be asking for input is ended after many turns, as a demonstration gets none.
 */
export function withLookUp(source: string): string {
  const lookUp =
    "globalThis._turnsLeft = 5000; globalThis.lookUpName = (name) => { globalThis._turnsLeft = Infinity; return eval(name); };";
  const wayOut =
    'globalThis._mayGoOn = () => { if (--globalThis._turnsLeft < 0) throw new Error("EOFError"); return true; };';
  const own = source.replace(/^#!/, "//");
  return READS.test(codeOf(own)) ? lookUp + wayOut + countingTurns(own, "_mayGoOn()", ",") : lookUp + own;
}

/** Blockly reads and prints through the window. There is none here, as a program that looks for one must find. */
export const withoutWindow = (source: string): string =>
  replacedInCode(source, /\bwindow\.(?=(prompt|alert)\s*\()/g, () => "global.");

/** Courses teach these for input. */
export const PACKAGES = new Map([
  ["node_modules/prompt-sync/index.js", PROMPT_SYNC],
  ["node_modules/readline-sync/index.js", READLINE_SYNC],
]);

/** A batch runs each copy as the body of a function, which can't import or export. */
function asScript(source: string): string {
  return source
    .replace(
      /^import +(?:\* as )?(.+?) from ("[^"]+"|'[^']+')/gm,
      (_, names, path) => `const ${names.replaceAll(" as ", ": ")} = require(${path})`,
    )
    .replace(/^export +(default +)?(?=function|const|let|class|async)/gm, "");
}

const PLACE = /([^(/\\]+\.[cm]?js):(\d+)(?::\d+\)?)?$/;

export const javascript: Language = {
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  hasCalls: true,
  grammar: JAVASCRIPT_GRAMMAR,
  slips: { ...BRACE_SLIPS, ...JAVASCRIPT_SLIPS },
  complaints: JAVASCRIPT_COMPLAINTS,
  additions: JAVASCRIPT_ADDITIONS,
  toRun: withoutWindow,
  examples: EXAMPLES,
  recorder: {
    prefix: "_fizzbuzz.",
    source: RECORDER,
    placeIn: (text) => /^#!.*\n/.exec(text)?.[0].length ?? 0,
    deferred: (name) => `() => ${name}`,
  },
  batch: {
    most: 4000,
    first: 60,
    programFor(copies, _, { turns, characters, wanted }) {
      const counted = copies.map((copy) =>
        withLookUp(countingTurns(asScript(withoutWindow(copy)), "_fizzbuzzTurn()", ",")),
      );
      const values = {
        COPIES: JSON.stringify(counted),
        WANTED: `"${wanted}"`,
        TURNS: turns,
        CHARACTERS: characters,
      };
      return CALL.replace("export ", "") + filledIn(BATCH, values);
    },
  },

  async build({ main, sources, function: name }, { node, need, write }) {
    const toolchain = `Node ${await need([node, "--version"])}`;
    write(".fizzbuzz/prompt.cjs", PROMPT);
    for (const [path, source] of PACKAGES) write(path, source);
    const argv = [node, "--require", "./.fizzbuzz/prompt.cjs"];
    if (!name) return { argv: [...argv, `./${main}`], toolchain };
    write(main, withLookUp(withoutWindow(sources.get(main) ?? "")));
    write(".fizzbuzz/call.mjs", CALL);
    write(".fizzbuzz/load-and-call.mjs", LOAD_AND_CALL);
    return { argv: [...argv, "./.fizzbuzz/load-and-call.mjs", `./${main}`, plainName(name)], toolchain };
  },

  guardedImports: (source) =>
    /\btry\b/.test(source) ? source.match(/\brequire\(["'][^"'\n]+["']\)/g)?.join(";\n") : undefined,

  readError(stderr, toolchain): Ending | undefined {
    const lines = linesOf(stderr);
    const message = lines.find((line) => /^[\w$]*(Error|Exception)\b/.test(line));
    const place = lines
      .filter((line) => !/node:|[/\\]\.fizzbuzz[/\\]/.test(line))
      .map((line) => PLACE.exec(line))
      .find(Boolean);
    if (!message || !lines.some((line) => /^\s+at |^Node\.js v/.test(line))) return undefined;
    if (message.includes("EOFError")) return { kind: "out-of-input" };
    // Node reports a syntax error before running anything, so none of the program's own calls is in the trace.
    const isSyntax =
      message.startsWith("SyntaxError") &&
      (lines.find((line) => /^\s+at /.test(line))?.includes("node:") ?? true);
    const code = lines[lines.findIndex((line) => /^\s*\^+$/.test(line)) - 1] ?? "";
    return javascriptFailure(message, {
      isSyntax,
      code,
      file: place?.[1]?.replace(/^\s*at /, ""),
      line: place?.[2],
      toolchain,
    });
  },
};
