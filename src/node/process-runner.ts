/** The runner that starts processes: a learner's program in a temporary copy, or the user's own command. */

import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import type { Ending } from "../check/languages/ending.ts";
import type { Built, Language, Program, Tools } from "../check/languages/language.ts";
import { copyOf, filesOf } from "../check/languages/language.ts";
import type { Finished } from "../check/run/finished.ts";
import { neverStarting, runFrom } from "../check/run/finished.ts";
import type { Copier, Runner } from "../check/run/run.ts";
import { COPY_OUTPUT_BYTES } from "../check/run/run.ts";
import type { Input } from "../check/tasks/exercise.ts";
import { helperFor, type Running } from "./helper.ts";
import { inScratchFolder, removeScratch, scratchFolder } from "./leftovers.ts";
import { handOver, letRead } from "./other-user.ts";
import { type Command, run } from "./process.ts";
import type { Confinement } from "./tools.ts";
import { confined, toolsIn } from "./tools.ts";

type Start = (input: Input, args: readonly string[], milliseconds: number) => Promise<Finished>;

/** A run that takes longer in a rerunner is done again as a process, where the limits are watched. */
const RERUN_MILLISECONDS = 1000;

/** A copy is there to show an edit's effect, so it needs no report or picture. */
const LARGEST_COPIED_BYTES = 100_000;

export async function withRunner<T>(
  program: Program,
  use: (runner: Runner, copy: Copier) => Promise<T>,
  confinement: Confinement = {},
): Promise<T> {
  const { inSandbox, user } = confinement;
  const rerunners = new Map<string, Running>();

  /** The programs under one root share a rerunner. It can't write to a root of copies, which we go on adding to. */
  async function runnerIn(root: string, name: string, version: Program): Promise<Runner> {
    const [{ language }, folder] = [version, join(root, name)];
    const isCopy = folder !== root;
    if (user) letRead(root);
    const result = await build(version, toolsIn(folder, confinement));
    if ("kind" in result) return neverStarting(result, language);
    const maxBytes = isCopy ? COPY_OUTPUT_BYTES : undefined;
    // Each run begins with the files as they were handed in.
    const asProcess: Start = (input, args, milliseconds) => {
      const startIn = (place: string): Promise<Finished> =>
        start(
          { ...confined([...result.argv, ...args], place, confinement, "copy"), maxBytes },
          input,
          place,
          milliseconds,
        );
      return inSandbox
        ? startIn(folder)
        : inScratchFolder((place) => cp(folder, place, { recursive: true }).then(() => startIn(place)));
    };
    if (!result.rerunner) return runnerFor(asProcess, language, result.toolchain);
    const key = JSON.stringify([root, result.rerunner]);
    const rerunner =
      rerunners.get(key) ??
      helperFor(
        confined(result.rerunner, folder, confinement, isCopy ? { root } : "copy"),
        (stderr) => new Error(stderr),
      );
    rerunners.set(key, rerunner);
    return runnerFor(
      preferring(rerunner, isCopy ? `../${name}` : name, asProcess),
      language,
      result.toolchain,
    );
  }

  let [copies, made] = ["", 0];
  const copy: Copier = (path, text, standsAlone) => {
    copies ||= scratchFolder();
    const others = new Map([...program.others].filter(([, { length }]) => length <= LARGEST_COPIED_BYTES));
    return runnerIn(copies, String(++made), copyOf({ ...program, others }, path, text, standsAlone));
  };
  // It is built only if it is run: a search for causes needs nothing but copies.
  let own = "";
  let building: Promise<Runner> | undefined;
  const runner: Runner = async (input, milliseconds) => {
    own ||= scratchFolder();
    building ??= runnerIn(own, ".", program);
    return (await building)(input, milliseconds);
  };
  try {
    return await use(runner, copy);
  } finally {
    for (const rerunner of rerunners.values()) rerunner.stop();
    await Promise.all([own, copies].filter(Boolean).map(removeScratch));
  }
}

function build(program: Program, tools: Tools): Promise<Built | Ending> {
  for (const [path, content] of filesOf(program)) {
    try {
      tools.write(path, content);
    } catch (error) {
      // A name that this disk won't take costs only that file.
      if (path === program.main) throw error;
    }
  }
  return program.language.build(program, tools);
}

/** The command runs where the user is, with their environment. */
export function withCommand<T>(argv: readonly string[], use: (runner: Runner) => Promise<T>): Promise<T> {
  return inScratchFolder((folder) =>
    use(
      runnerFor((input, args, milliseconds) =>
        start({ argv: [...argv, ...args] }, input, folder, milliseconds),
      ),
    ),
  );
}

function runnerFor(begin: Start, language?: Language, toolchain?: string): Runner {
  return async (input, milliseconds) => {
    const { call, args = [] } = input;
    return runFrom(await begin(input, call ?? args, milliseconds), input, language, toolchain);
  };
}

/** Uses the rerunner for as long as it answers. Typing and waiting need a real process, and one run gains nothing. */
function preferring(rerunner: Running, folder: string, asProcess: Start): Start {
  let hasGivenUp = false;

  async function rerun(
    lines: readonly string[],
    args: readonly string[],
    milliseconds: number,
  ): Promise<Finished> {
    const started = performance.now();
    const request = [
      folder,
      ...[lines.map((line) => `${line}\n`).join(""), ...args].map(encodeURIComponent),
    ].join(" ");
    const reply = await rerunner.consult(request, Math.min(milliseconds, RERUN_MILLISECONDS));
    // Output that isn't UTF-8 throws here too.
    const [status, stdout = "", stderr] = reply?.split(" ").map(decodeURIComponent) ?? [];
    if (stderr === undefined) throw new Error("the rerunner has ended");
    return {
      status: Number(status),
      signal: null,
      stdout,
      stderr,
      isUtf8: true,
      isCut: false,
      milliseconds: performance.now() - started,
    };
  }

  return async (input, args, milliseconds) => {
    const { lines, pause, staysOpen } = input;
    const isOnlyRun = folder === "." && !lines && args.length === 0;
    if (hasGivenUp || pause !== undefined || staysOpen || isOnlyRun)
      return asProcess(input, args, milliseconds);
    return rerun(lines ?? [], args, milliseconds).catch(() => {
      hasGivenUp = true;
      return asProcess(input, args, milliseconds);
    });
  };
}

async function start(
  command: Command,
  input: Input,
  folder: string,
  milliseconds: number,
): Promise<Finished> {
  const { pause, staysOpen } = input;
  const lines = (input.lines ?? []).map((line) => `${line}\n`);
  const isTyped = pause !== undefined || staysOpen;
  const path = join(folder, ".input");
  if (!isTyped && lines.length > 0) {
    rmSync(path, { force: true });
    writeFileSync(path, lines.join(""), { flag: "wx" });
  }
  // The input is a file because Node's pipes are sockets, and a program can't open one as /dev/stdin.
  const file = isTyped || lines.length === 0 ? undefined : openSync(path, "r");
  if (command.user) handOver(folder, command.user);
  try {
    return await run(command, milliseconds, isTyped ? { lines, pause: pause ?? 0, staysOpen } : file);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
