/** Builds C and C++ so that no mark depends on the compiler: to the standard of 2017 and, failing that, its newest. */

import { distance } from "fastest-levenshtein";
import { fileName } from "../../../base/paths.ts";
import { codeOf } from "../../source/tree.ts";
import type { Ending, Failure } from "../ending.ts";
import type { Built, Exit, Program, Tools } from "../language.ts";
import { linesOf } from "../language.ts";
import FLUSH_ON_SIGNAL from "./flush.c?raw";

export interface Dialect {
  readonly compiler: string;
  readonly usual: string;
  readonly newest: string;
  readonly flags: readonly string[];
  /** What came after 2017, each with a source that only a compiler which has it will take. */
  readonly additions: readonly (readonly [use: RegExp, trial: string])[];
}

export const MAIN = /\bmain\s*\(/;

/** What gcc 12 only warned about, and later compilers refuse. */
const OLD_STYLE =
  "implicit-int implicit-function-declaration int-conversion incompatible-pointer-types return-type";

export const C_DIALECT: Dialect = {
  compiler: "gcc",
  usual: "gnu17",
  newest: "gnu2x",
  flags: ["-fpermissive", ...OLD_STYLE.split(" ").map((name) => `-Wno-error=${name}`), "-x", "c"],
  additions: [
    [/\bconstexpr\b/, "constexpr int one = 1;"],
    [/\bnullptr\b/, "void *none = nullptr;"],
    [/\bauto +\w+ *=/, 'void trial(void) { auto text = ""; *text; }'],
    [/\d'\d/, "int many = 1'000;"],
    [/\w+ *: *(\}|(int|char|long|bool)\b)/, "void trial(void) { here: int one; there: }"],
    [/\bstatic_assert\b/, "static_assert(1);"],
    [/\[\[/, "[[maybe_unused]] int one;"],
  ],
};

export const CPP_DIALECT: Dialect = {
  compiler: "g++",
  usual: "gnu++17",
  newest: "gnu++2b",
  flags: ["-x", "c++"],
  additions: [
    [
      /\b(concept|requires|consteval|constinit|co_yield)\b|<=>|[(,] *(const +)?auto\b[^;:=]*[,)]/,
      "consteval int same(auto one) { return one; }",
    ],
    [/\bformat *\(/, '#include <format>\nauto text = std::format("");'],
    [/\bprint(ln)? *\(/, '#include <print>\nvoid trial() { std::print(""); }'],
    [/\b(ranges|views)\b/, "#include <ranges>\nauto all = std::views::iota(1, 2) | std::views::enumerate;"],
    [
      /\b(contains|starts_with|ends_with|ssize|erase_if)\b/,
      "#include <string>\nbool has = std::string().contains('a');",
    ],
  ],
};

/** Windows' courses pause and clear the screen with these. They are used only where the system has none. */
const STAND_INS = {
  "conio.h": "#include <stdio.h>\n#define getch getchar\n#define _getch getchar\n#define clrscr()\n",
  "windows.h": "#include <stdlib.h>\n#define Sleep(milliseconds)\n",
  "stdafx.h": "#include <stdio.h>\n",
};
const STAND_IN_FOLDER = ".stand-ins";
const OF_WINDOWS = /^(conio|windows|dos|stdafx|tchar)\.h$/i;
const USUAL_HEADERS = ["stdio.h", "stdlib.h", "iostream", "string"];
const INCLUDED = /^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"]/;

/** The header that was meant by one that doesn't exist. */
export const headerMeantBy = (name: string): string | undefined =>
  USUAL_HEADERS.find((usual) => distance(name, usual) <= 2);

export async function build(dialect: Dialect, program: Program, tools: Tools): Promise<Built | Ending> {
  const { main, sources, isCopy } = program;
  const [toolchain = dialect.compiler] = linesOf(await tools.need([dialect.compiler, "--version"]));
  tools.write(".flush.c", FLUSH_ON_SIGNAL);
  for (const [name, text] of Object.entries(STAND_INS)) tools.write(`${STAND_IN_FOLDER}/${name}`, text);
  const code = codeOf(sources.get(main) ?? "");
  const isRecent = dialect.additions.some(([use]) => use.test(code));
  // Most copies that don't compile are simply broken, and a second try would double the search's time.
  const standards = isRecent ? [dialect.newest, dialect.usual] : [dialect.usual, dialect.newest];
  const failures: Failure[] = [];
  for (const standard of standards.slice(0, isCopy ? 1 : 2)) {
    const exit = await link(dialect, standard, program, tools);
    if (exit.status === 0) return { argv: ["./.program.exe"], toolchain };
    if (/undefined reference to .(Win)?main'|"_main", referenced/i.test(exit.stderr))
      return { kind: "no-main" };
    failures.push({ ...failureIn(exit), toolchain });
  }
  // The standard that takes it further is the one that it was written to.
  const failure = failures.reduce((best, next) => ((next.line ?? 0) > (best.line ?? 0) ? next : best));
  return isCopy ? failure : { ...failure, ...(await lackOf(failure, dialect, program, tools)) };
}

async function link(
  dialect: Dialect,
  standard: string,
  { main, sources }: Program,
  { compile }: Tools,
): Promise<Exit> {
  const code = codeOf(sources.get(main) ?? "");
  const isC = dialect === C_DIALECT;
  const hasOwnTruth =
    /\b(typedef|enum|int)\b[^;(]*\b(bool|true|false)\b *[;,}=]|\} *bool *;|#\s*define +(bool|true|false)\b/.test(
      code,
    );
  const flags = [
    ...["-w", `-std=${standard}`, "-idirafter", STAND_IN_FOLDER],
    // Visual Studio insists on these, which only add the sizes of any texts that are read.
    ...["-Dscanf_s=scanf", "-Dprintf_s=printf"],
    ...(isC && /\bvoid\s+main\s*\(/.test(code) ? ["-Dmain=void_main"] : []),
    ...(isC && /\b(bool|true|false)\b/.test(code) && !hasOwnTruth ? ["-include", "stdbool.h"] : []),
    ...dialect.flags,
  ];
  const linking = (paths: string[]): Promise<Exit> =>
    compile([
      dialect.compiler,
      ...flags,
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
  const exit = await linking([main]);
  return /undefined (reference|symbol)/i.test(exit.stderr) && helpers.length > 0
    ? linking([main, ...helpers])
    : exit;
}

function failureIn({ stderr, stoppedAt }: Exit): Failure {
  if (stoppedAt)
    return {
      kind: "syntax-error",
      message: `the compiler passed its ${stoppedAt} limit`,
      needs: "compiler-room",
    };
  const lines = linesOf(stderr);
  const found = lines.find((line) => /undefined reference|\berror\b:/.test(line)) ?? lines[0] ?? "";
  const [, path, line, rest] = /^(.+?):(\d+):\d+: (.*)/.exec(found) ?? [];
  return {
    kind: "syntax-error",
    message: rest ?? found.replace(/^.*(?=undefined reference)/, ""),
    ...(path && { file: fileName(path), line: Number(line) }),
    lines: lines.flatMap((each) => /^.+?:(\d+):\d+: error/.exec(each)?.[1] ?? []).map(Number),
  };
}

/** Each header, and each recent thing, that it uses is put to the compiler by itself. What is refused there is no slip. */
async function lackOf(
  { message, line }: Failure,
  dialect: Dialect,
  { sources, others }: Program,
  { write, compile, need }: Tools,
): Promise<Partial<Failure>> {
  // A compiler that lacks one of its own parts refuses even an empty source.
  if (line === undefined) await need([dialect.compiler, "-fsyntax-only", "-x", "c", "-"]);
  async function isRefused(trial: string): Promise<boolean> {
    write(".trial.c", `${trial}\n`);
    const flags = ["-w", `-std=${dialect.newest}`, "-fsyntax-only", ...dialect.flags];
    return (await compile([dialect.compiler, ...flags, ".trial.c"])).status !== 0;
  }
  const lines = [...sources.values()].flatMap((source) =>
    source.split("\n").map((text, index) => ({ text, isAtFault: index + 1 === line })),
  );
  const own = [...sources.keys(), ...others.keys()].map(fileName);
  const headerOn = (text: string): string | undefined => INCLUDED.exec(text)?.[1];
  for (const { text, isAtFault } of lines) {
    const header = isAtFault ? headerOn(text) : undefined;
    if (
      header &&
      !own.includes(fileName(header)) &&
      !headerMeantBy(header) &&
      (await isRefused(`#include <${header}>`))
    )
      return OF_WINDOWS.test(header) ? { writtenFor: "windows" } : { needs: "library" };
  }
  const code = codeOf([...sources.values()].join("\n"));
  for (const [use, trial] of dialect.additions)
    if (use.test(code) && (await isRefused(trial))) return { needs: "later-version" };
  // Our stand-ins have little of what Windows' headers do, and an unknown name may be one of the rest.
  const hasStandIn = lines.some(({ text }) => OF_WINDOWS.test(headerOn(text) ?? ""));
  const namesWindows =
    /\b(gotoxy|text\w+|_?kbhit|_?getche|delay|c(printf|puts)|Beep|[GS]et[A-Z]\w+|[A-Z]{4,}\w*|_t[a-z]+)\b/.test(
      message,
    );
  return (hasStandIn && namesWindows) || /\b(\w*(scanf|printf)|gets|fopen|str\w+)_s\b/.test(message)
    ? { writtenFor: "windows" }
    : {};
}
