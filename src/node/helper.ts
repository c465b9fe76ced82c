/** A long-lived process of our own that answers a line with a line, for one caller at a time. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { HAS_GROUPS, runningGroups, signalGroup } from "./leftovers.ts";
import type { Command } from "./process.ts";

export interface Running {
  /** Gives nothing if the helper ended, or took too long and was ended. The next request starts it afresh. */
  consult(request: string, milliseconds: number): Promise<string | undefined>;
  stop(): void;
}

interface Started {
  write(line: string): void;
  next(milliseconds: number): Promise<string | undefined>;
  stop(): void;
}

const START_MILLISECONDS = 60_000;

/** The helper says "ready" first. If it doesn't, `failure` is thrown with what it said on standard error. */
export function helperFor(command: Command, failure: (stderr: string) => Error): Running {
  let started: Started | undefined;
  const inTurn = import("p-limit").then(({ default: pLimit }) => pLimit(1));

  async function answer(request: string, milliseconds: number): Promise<string | undefined> {
    started ??= await start(command, failure);
    started.write(`${request}\n`);
    const reply = await started.next(milliseconds);
    if (reply === undefined) started = undefined;
    return reply;
  }

  return {
    consult: async (request, milliseconds) => (await inTurn)(answer, request, milliseconds),
    stop: () => started?.stop(),
  };
}

async function start(
  { argv: [program = "", ...args], cwd, env, user }: Command,
  failure: (stderr: string) => Error,
): Promise<Started> {
  const child = spawn(program, args, { cwd, env, ...user, detached: HAS_GROUPS, windowsHide: true });
  const { pid } = child;
  let stderr = "";
  child.on("error", (error) => {
    stderr = error.message;
  });
  if (pid === undefined) throw failure(stderr);
  runningGroups.add(pid);
  child.on("exit", () => {
    if (HAS_GROUPS) signalGroup(pid, "SIGKILL");
    runningGroups.delete(pid);
  });
  child.stdin.on("error", () => {});
  child.stderr.on("data", (chunk) => {
    if (stderr.length < 1000) stderr += chunk;
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  const stop = (): void => (runningGroups.has(pid) ? signalGroup(pid, "SIGKILL") : undefined);

  async function next(milliseconds: number): Promise<string | undefined> {
    const timer = setTimeout(stop, milliseconds);
    const { value } = await lines.next();
    clearTimeout(timer);
    return value;
  }

  // Java's own notices, such as one about its options, may come first.
  for (let line = await next(START_MILLISECONDS); line !== "ready"; line = await next(START_MILLISECONDS)) {
    if (line === undefined) throw failure(await sleep(100).then(() => stderr));
  }
  return { write: (line) => child.stdin.write(line), next, stop };
}
