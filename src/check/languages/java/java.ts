import { fileName, folderOf } from "../../../base/paths.ts";
import { codeOf, replacedInCode, type Source } from "../../source/tree.ts";
import { countingTurns } from "../braces/brace-grammar.ts";
import { BRACE_SLIPS } from "../braces/brace-slips.ts";
import { TYPED_SLIPS } from "../braces/typed-slips.ts";
import type { Ending, Failure, Need } from "../ending.ts";
import {
  type BatchSetting,
  filledIn,
  type Helper,
  type Language,
  linesOf,
  type Program,
  plainName,
  type Tools,
} from "../language.ts";

// These keep to Java 11.
import JAVA_COMPILER from "./Compiler.java?raw";
import BATCH from "./FizzbuzzBatch.java?raw";
import JAVA_CALLER from "./FizzbuzzCaller.java?raw";
import JAVA_LAUNCHER from "./FizzbuzzLauncher.java?raw";
import RECORDER from "./FizzbuzzRecorder.java?raw";
import JAVA_RERUNNER from "./FizzbuzzRerunner.java?raw";
import JAVA_IO from "./IO.java?raw";
import { JAVA_ADDITIONS } from "./java-additions.ts";
import EXAMPLES from "./java-examples.txt?raw";
import { JAVA_GRAMMAR } from "./java-grammar.ts";
import { JAVA_COMPLAINTS, JAVA_SLIPS } from "./java-slips.ts";
import { inClass, usesIO, withoutPauses } from "./short-forms.ts";

const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const IN_UTF8 = ["file", "stdin", "stdout", "stderr", "sun.stdout", "sun.stderr"].map(
  (name) => `-D${name}.encoding=UTF-8`,
);
const CLASSES = ".classes";
const CALLER = "FizzbuzzCaller";
const LAUNCHER = "FizzbuzzLauncher";
const RERUNNER = "FizzbuzzRerunner";

/** One compiler serves a whole class, as starting javac takes ten times as long as a warm compile. */
const COMPILER: Helper = {
  argv: ["java", ...QUICK_START, "Compiler.java"],
  file: "Compiler.java",
  source: JAVA_COMPILER,
};

const LACKS: [RegExp, Need][] = [
  [/^package (?!java\.|System\b)\w+\.[\w.]+ does not exist/i, "package"],
  [/java\.io\.Console/, "console"],
  [/HeadlessException|java\.awt|libawt|AWTError/, "window"],
  [/^the compiler passed/, "compiler-room"],
];

interface Compiled {
  /** The classes in the first file that have a `main`, the likeliest first. */
  readonly mains?: string[];
  /** Each class by its name, with a character for each byte. */
  readonly classes: Map<string, string>;
  readonly error?: Pick<Failure, "message" | "file" | "line" | "lines">;
}

/** Ours are the same for every submission. */
let ownClasses: Promise<Compiled> | undefined;

export const java: Language = {
  name: "Java",
  extensions: [".java"],
  mainPattern: /\bvoid\s+main\s*\(/,
  hasCalls: true,
  grammar: JAVA_GRAMMAR,
  slips: { ...BRACE_SLIPS, ...TYPED_SLIPS, ...JAVA_SLIPS },
  complaints: JAVA_COMPLAINTS,
  additions: JAVA_ADDITIONS,
  examples: EXAMPLES,
  recorder: {
    prefix: "FizzbuzzRecorder.",
    source: RECORDER,
    placeIn: (text) => text.length,
    deferred: (name) => name,
  },
  batch: { most: 850, first: 25, programFor: batchOf },

  supplied: (code) =>
    /\bimport java\.util\b/.test(code)
      ? undefined
      : /(?<![\w.])(\w*List|Arrays|HashMap)\b(?=[<.])/.exec(code)?.[0],

  async build(program, tools) {
    const [version] = await Promise.all([
      tools.need(["javac", "-version"]),
      tools.need(["java", "-version"]),
    ]);
    const toolchain = /javac .*/.exec(version)?.[0] ?? version;
    const files = neededFiles(program).map((path) => {
      const source = withoutPauses(inClass(program.sources.get(path) ?? "", RECORDER.split("\n", 1)[0]));
      return [
        fileName(path),
        program.function
          ? source.replace(/^(?:[\s\S]*?^ *package [\w.]+;)?/m, "$& import java.util.*;")
          : source,
      ];
    });
    const code = files.map(([, source = ""]) => codeOf(source)).join("\n");
    if (usesIO(code)) files.push(["IO.java", JAVA_IO]);
    const { error, classes, mains = [] } = await compile(files, tools);
    if (error)
      return {
        kind: "syntax-error",
        ...error,
        toolchain,
        needs: LACKS.find(([pattern]) => pattern.test(error.message))?.[1],
      };

    const start = program.function
      ? [CALLER, plainName(program.function), [...classes.keys()].join(" ")]
      : mains.slice(0, 1).flatMap((main) => [LAUNCHER, main]);
    if (start.length === 0) return { kind: "no-main" };
    ownClasses ??= compile(
      [
        [`${CALLER}.java`, JAVA_CALLER],
        [`${LAUNCHER}.java`, JAVA_LAUNCHER],
        [`${RERUNNER}.java`, JAVA_RERUNNER],
      ],
      tools,
    );
    for (const [name, bytes] of [...classes, ...(await ownClasses).classes]) {
      tools.write(
        `${CLASSES}/${name.replaceAll(".", "/")}.class`,
        Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
      );
    }
    const jvm = ["java", ...QUICK_START, ...IN_UTF8, "-cp", CLASSES];
    tools.write(`${CLASSES}/start`, start.join("\n"));
    // A batch changes only the standard streams, which the rerunner sets before each run.
    const isPlain = [...classes].every(
      ([name, bytes]) => name.startsWith("FizzbuzzBatch") || keepsToItself(bytes),
    );
    const rerunner = isPlain ? [...jvm, "-Xmx256m", RERUNNER, CLASSES] : undefined;
    return { argv: [...jvm, ...start], toolchain, rerunner };
  },

  readError(stderr): Ending | undefined {
    if (/NoSuchMethodException: .*\n\s+at (java\..*\n\s+at )*FizzbuzzLauncher/.test(stderr))
      return { kind: "no-main" };
    const lines = linesOf(stderr);
    const message = lines
      .find((line) => line.startsWith("Exception in thread"))
      ?.replace(/^Exception in thread ".*?" /, "");
    if (!message) return undefined;
    if (message.startsWith("java.util.NoSuchElementException") && stderr.includes("java.util.Scanner"))
      return { kind: "out-of-input" };
    const [, file, line] =
      lines.map((each) => /^\s+at (?!java\.|jdk\.|IO\.).*?\((.+\.java):(\d+)\)/.exec(each)).find(Boolean) ??
      [];
    const needs = LACKS.find(([pattern]) => pattern.test(message))?.[1];
    return { kind: "error", message, needs, ...(file && { file, line: Number(line) }) };
  },
};

function batchOf(
  edited: readonly string[],
  original: Source,
  { turns, characters, wanted }: BatchSetting,
): string {
  const code = codeOf(inClass(original.text));
  const copies = edited.map((copy) => inClass(copy));
  const TYPE = /(?<=\b(?:class|enum|interface|record)\s+)\w+/g;
  const HEADING = /\b(import|package) +[\w. *]+;/g;
  const starting = code
    .slice(0, code.search(/\bvoid\s+main\b/))
    .match(TYPE)
    ?.at(-1);
  const types = [...new Set([starting ?? [], code.match(TYPE) ?? []].flat())];
  const own = new RegExp(`\\b(${types.join("|")})\\b|\\bSystem\\.exit\\b`, "g");
  const classes = copies.map((copy, index) => {
    const renamed = replacedInCode(copy, own, (name) =>
      types.includes(name) ? `${name}_${index}` : "FizzbuzzBatch.exit",
    );
    return `//copy ${index}\n${countingTurns(
      replacedInCode(renamed, HEADING, () => ""),
      "FizzbuzzBatch.turn()",
      "&&",
    )}`;
  });
  const imports = (code.match(HEADING) ?? []).filter((line) => line.includes("import"));
  const values = {
    COPIES: copies.length,
    CLASSES: `"${types.map((type) => `${type}#`).join(" ")}"`,
    WANTED: `"${wanted}"`,
    TURNS: turns,
    CHARACTERS: characters,
  };
  return ["import java.util.*;", ...imports, filledIn(BATCH, values), ...classes].join("\n");
}

/** Each file is its name and its text. */
async function compile(files: string[][], { consult }: Tools): Promise<Compiled> {
  const reply = await consult(COMPILER, files.flat().map(encodeURIComponent).join(" "));
  if (reply === undefined)
    return { classes: new Map(), error: { message: "the compiler passed its limits" } };
  const { error, classes = {}, mains = [] } = JSON.parse(reply);
  return {
    classes: new Map(
      Object.entries<string>(classes).map(([name, bytes]) => [decodeURIComponent(name), atob(bytes)]),
    ),
    mains: mains.map(decodeURIComponent),
    error: error && {
      message: decodeURIComponent(error.message),
      file: files[error.file]?.[0],
      line: error.line,
      lines: error.lines,
    },
  };
}

/** The parts of Java's library that hold nothing from one run to the next, and start nothing that outlives one. */
const PLAIN_LIBRARY = new RegExp(
  `^java/(${[
    "lang/(Object|String\\w*|CharSequence|Character|Integer|Long|Short|Byte|Double|Float|Boolean|Number|Math|System)",
    "lang/(Iterable|Comparable|Runnable|Enum|Record|AutoCloseable|Throwable|\\w*Exception|invoke/\\w+|runtime/\\w+)",
    "util/(Scanner|\\w*(List|Map|Set|Exception)|Arrays|Collections?|Iterator|Objects|Optional\\w*|StringJoiner|(function|stream|regex)/\\w+)",
    "io/(Print(Stream|Writer)|(Buffered|InputStream)?Reader|(Buffered|OutputStream)?Writer|(In|Out)putStream|\\w*Exception)",
    "math/\\w+",
  ].join("|")})$`,
);
const REACHES_FURTHER =
  /\b(setIn|setOut|setErr|(set|clear)Property|parallel\w*|loadLibrary|findStatic|findVirtual)\b/;

/** Whether a fresh class loader is as good as a fresh JVM for a class. Its bytes name all that it uses. */
function keepsToItself(bytes: string): boolean {
  const names = bytes.match(/(?:javax?|jdk|sun)\/[\w/]+/g) ?? [];
  return names.every((name) => PLAIN_LIBRARY.test(name)) && !REACHES_FURTHER.test(bytes);
}

/** The main file, and the files that declare the types that it uses. JUnit tests and old tries stay out. */
function neededFiles({ main, sources }: Program): string[] {
  const code = new Map([...sources].map(([path, source]) => [path, codeOf(source)]));
  const typesIn = (path: string): string[] =>
    code.get(path)?.match(/(?<=\b(?:class|enum|interface|record)\s{1,9})[\p{L}\d_$]+/gu) ?? [];
  const homes = new Map<string, string>();
  // Of two files that declare a type, the later one here is taken: the one beside the main file.
  const nearness = (path: string): number => Number(folderOf(path) === folderOf(main));
  for (const path of [...code.keys()].sort((one, other) => nearness(one) - nearness(other))) {
    for (const type of typesIn(path)) homes.set(type, path);
  }
  // A set visits what is added during the loop.
  const needed = new Set([main]);
  for (const path of needed) {
    for (const type of typesIn(path)) homes.set(type, path);
    for (const name of new Set(code.get(path)?.match(/[\p{L}\d_$]+/gu))) needed.add(homes.get(name) ?? main);
  }
  return [...needed];
}
