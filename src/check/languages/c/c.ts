import { C_COMPLAINTS } from "./c-slips.ts";
/** C and C++. Their standards are fixed, so that a newer compiler passes the programs that an older one did. */

import { fileName } from "../../../base/paths.ts";
import { codeOf } from "../../source/tree.ts";
import { BRACE_SLIPS } from "../braces/brace-slips.ts";
import { TYPED_SLIPS } from "../braces/typed-slips.ts";
import type { Ending } from "../ending.ts";
import { type Exit, type Language, linesOf } from "../language.ts";
import { batchOf } from "./c-batch.ts";
import C_EXAMPLES from "./c-examples.txt?raw";
import { C_GRAMMAR, CPP_GRAMMAR } from "./c-grammar.ts";
import { C_SLIPS } from "./c-slips.ts";
import CPP_EXAMPLES from "./cpp-examples.txt?raw";
import FLUSH_ON_SIGNAL from "./flush.c?raw";
import RECORDER from "./recorder.h?raw";

const MAIN = /\bmain\s*\(/;

/** What gcc 12 only warned about, and later compilers refuse. */
const OLD_STYLE = [
  "implicit-int",
  "implicit-function-declaration",
  "int-conversion",
  "incompatible-pointer-types",
  "return-type",
];

function compiledBy(compiler: string, flags: string[]): Language["build"] {
  return async ({ main, sources }, { need, write, compile }) => {
    const [toolchain = compiler] = linesOf(await need([compiler, "--version"]));
    write(".flush.c", FLUSH_ON_SIGNAL);
    const link = (paths: string[]): Promise<Exit> =>
      compile([
        compiler,
        "-w",
        ...flags,
        // Visual Studio insists on these, which only add the sizes of any texts that are read.
        ...["-Dscanf_s=scanf", "-Dprintf_s=printf"],
        ...(compiler === "gcc" && /\bvoid\s+main\s*\(/.test(codeOf(sources.get(main) ?? ""))
          ? ["-Dmain=void_main"]
          : []),
        ...paths.map((path) => `./${path}`),
        ".flush.c",
        "-o",
        ".program.exe",
        "-lm",
      ]);
    // Other files come in only if something is missing without them, so a broken stray costs nothing.
    const helpers = [...sources]
      .filter(([path, source]) => path !== main && !MAIN.test(source))
      .map(([path]) => path);
    let exit = await link([main]);
    if (/undefined (reference|symbol)/i.test(exit.stderr) && helpers.length > 0)
      exit = await link([main, ...helpers]);
    return exit.status === 0 ? { argv: ["./.program.exe"], toolchain } : compileError(exit, toolchain);
  };
}

function compileError({ stderr, stoppedAt }: Exit, toolchain: string): Ending {
  if (/undefined reference to .(Win)?main'|"_main", referenced/i.test(stderr)) return { kind: "no-main" };
  const lines = linesOf(stderr);
  const found = lines.find((line) => /undefined reference|\berror\b:/.test(line)) ?? lines[0] ?? "";
  const [, path, line, rest] = /^(.+?):(\d+):\d+: (.*)/.exec(found) ?? [];
  const isForWindows =
    /\b(conio|windows|dos|stdafx|tchar)\.h\b|\b(\w*(scanf|printf)|gets|fopen|str\w+)_s\b/i.test(found);
  // A misspelt stdio.h or iostream is the learner's own slip.
  const lacksHeader = /error: (?!st\w?[di]{1,2}o(\.h)?:|io\w*(\.h)?:)\S+ No such file/.test(found);
  return {
    kind: "syntax-error",
    message: stoppedAt
      ? `the compiler passed its ${stoppedAt} limit`
      : (rest ?? found.replace(/^.*(?=undefined reference)/, "")),
    ...(path && { file: fileName(path), line: Number(line) }),
    lines: lines.flatMap((each) => /^.+?:(\d+):\d+: error/.exec(each)?.[1] ?? []).map(Number),
    writtenFor: isForWindows ? "windows" : undefined,
    needs: stoppedAt ? "compiler-room" : lacksHeader && !isForWindows ? "library" : undefined,
    toolchain,
  };
}

const SHARED = {
  mainPattern: MAIN,
  slips: { ...C_SLIPS, ...BRACE_SLIPS, ...TYPED_SLIPS },
  complaints: C_COMPLAINTS,
  recorder: {
    prefix: "fizzbuzz_",
    source: RECORDER,
    placeIn: (text: string) => /^[\s\S]*#\s*include.*\n/.exec(text)?.[0].length ?? 0,
    deferred: (name: string) => name,
  },
  batch: { most: 1500, programFor: batchOf },
};

export const c: Language = {
  ...SHARED,
  name: "C",
  extensions: [".c"],
  hasArbitraryStatus: true,
  grammar: C_GRAMMAR,
  examples: C_EXAMPLES,
  build: compiledBy("gcc", [
    "-std=gnu17",
    "-fpermissive",
    ...OLD_STYLE.map((name) => `-Wno-error=${name}`),
    "-x",
    "c",
  ]),
};

export const cPlusPlus: Language = {
  ...SHARED,
  name: "C++",
  batch: { most: 350, programFor: batchOf },

  extensions: [".cpp", ".cc", ".cxx"],
  grammar: CPP_GRAMMAR,
  examples: CPP_EXAMPLES,
  build: compiledBy("g++", ["-std=gnu++17", "-x", "c++"]),
};
