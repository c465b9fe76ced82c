/** From a learner's file or folder to a command that runs a temporary copy of it. */
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { InputError } from "../../rules/errors.ts";
import { grouped, quote, shorten } from "../../rules/text.ts";
import type { Task } from "../tasks.ts";
import { type Language, languageOf, SOURCE_KINDS } from "./languages.ts";
import { type Command, type Run, run } from "./run.ts";

export interface Program {
  readonly command: Command;
  readonly language?: Language;
}

/** A submission with no program in it that could be run. */
export class Unrunnable extends InputError {}

export class CompileFailure extends Error {
  readonly run: Run;
  constructor(failed: Run) {
    super("it doesn't compile");
    this.run = failed;
  }
}

const MAX_FILES = 500;
const MAX_MB = 20;
const COMPILE_MILLISECONDS = 60_000;
const TOOLCHAIN_VARIABLES = ["PATH", "JAVA_HOME", "LD_LIBRARY_PATH", "SDKROOT", "DEVELOPER_DIR"];

/** What archives, editors and package managers leave beside people's work. */
export function isClutter(name: string): boolean {
  return /^(\..*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$/i.test(name);
}

export async function prepare(path: string, task: Task, folder: string): Promise<Program> {
  const files = copySubmission(path, folder);
  const read = (file: string): string => readFileSync(join(folder, file), "latin1");
  const { language, sources } = chooseSources(files, task, read);
  const bytes = sources.reduce((sum, source) => sum + statSync(join(folder, source)).size, 0);
  if (task.maxSourceBytes && bytes > task.maxSourceBytes) {
    throw new Unrunnable(
      `the source is ${grouped(bytes)} bytes, and the task allows ${grouped(task.maxSourceBytes)}: shorten it`,
    );
  }

  const inherited = Object.fromEntries(TOOLCHAIN_VARIABLES.map((name) => [name, process.env[name]]));
  const setting = { cwd: folder, env: { ...inherited, HOME: folder, TMPDIR: folder, LANG: "C.UTF-8" } };
  const argv = await language.build(sources, folder, async (compiler) => {
    const compiled = await run({ argv: compiler, ...setting }, COMPILE_MILLISECONDS);
    if (compiled.status !== 0) throw new CompileFailure(compiled);
  });
  return { command: { argv, ...setting }, language };
}

/** Returns the copies' paths. Each starts with `./`, so that no name can pass for an option. */
function copySubmission(path: string, folder: string): string[] {
  const copies: string[] = [];
  let [entries, bytes] = [0, 0];

  function copy(from: string, to: string): void {
    const stats = statSync(from);
    entries++;
    bytes += stats.size;
    if (entries > MAX_FILES || bytes > MAX_MB * 2 ** 20) {
      throw new Unrunnable(
        `it is past the limit of ${MAX_FILES} files or ${MAX_MB} MB: hand in only the source`,
      );
    }
    if (stats.isFile()) {
      const name = to.replace(/\.\w+$/, (extension) =>
        languageOf(to) ? extension.toLowerCase() : extension,
      );
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), readFileSync(from));
      copies.push(name);
    } else if (stats.isDirectory()) {
      for (const entry of readdirSync(from, { withFileTypes: true })) {
        if (!isClutter(entry.name) && !entry.isSymbolicLink())
          copy(join(from, entry.name), `${to}/${entry.name}`);
      }
    }
  }

  copy(path, statSync(path).isDirectory() ? "." : `./${basename(path)}`);
  return copies;
}

/** The file where the program starts, then those that are compiled with it. */
function chooseSources(
  files: string[],
  task: Task,
  read: (file: string) => string,
): { language: Language; sources: string[] } {
  const all = files.filter(languageOf);
  const starts = all.filter((file) => languageOf(file)?.mainPattern?.test(read(file)) ?? true);
  const candidates = starts.length > 0 ? starts : all;
  const stem = (file: string): string =>
    basename(file, extname(file))
      .toLowerCase()
      .replace(/[^a-z]/g, "");
  const named = [task.name, "main", "fizzbuzz", "solution", "index"].map((name) =>
    candidates.filter((file) => stem(file) === name),
  );
  const [main] = [candidates, ...named].find((choice) => choice.length === 1) ?? [];
  const language = main === undefined ? undefined : languageOf(main);
  if (main === undefined || !language) {
    const list = (paths: string[]): string => shorten(paths.map((file) => basename(file)).join(", "), 200);
    if (all.length > 0)
      throw new Unrunnable(
        `it holds several programs (${list(candidates)}): name the one to check ${quote(task.name)} or "main"`,
      );
    const advice = files.some((file) => /\.(zip|tar|gz|7z|rar)$/i.test(file)) ? ": unpack it first" : "";
    throw new Unrunnable(
      `it holds no source file (${SOURCE_KINDS})${files.length > 0 ? `, only ${list(files)}` : ""}${advice}`,
    );
  }
  const companions = all.filter((file) => languageOf(file) === language && !candidates.includes(file));
  return { language, sources: [main, ...companions] };
}
