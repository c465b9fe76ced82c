/** Runs a program once, within limits. */

import { isUtf8 } from "node:buffer";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import type { Limit } from "../check/languages/ending.ts";
import type { Finished } from "../check/run/finished.ts";
import { KEPT_KIB, MAX_DISK_MB, MAX_MEMORY_MB, MAX_OUTPUT_MIB, MAX_PROCESSES } from "../check/run/run.ts";
import { CHECK_MILLISECONDS, diskOf, familyOf, memoryOf, processorTimeOf } from "./family.ts";
import { HAS_GROUPS, runningGroups, signalGroup, signalProcess } from "./leftovers.ts";

export interface User {
  readonly uid: number;
  readonly gid: number;
}

export interface Command {
  readonly argv: readonly string[];
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv | undefined;
  readonly isSandboxed?: boolean;
  readonly user?: User | undefined;
  readonly maxBytes?: number | undefined;
}

/** An open file, or lines typed one at a time with a pause before each. */
type Typing =
  | number
  | { readonly lines: readonly string[]; readonly pause: number; readonly staysOpen?: boolean | undefined };

/** How long a program gets to flush after an interrupt, and its output to arrive after it has ended. */
const GRACE_MILLISECONDS = 250;

/** On a busy machine, a program that is still at work gets up to this many times its limit by the clock. */
const MOST_STRETCH = 5;

export async function run(
  {
    argv: [program = "", ...args],
    cwd,
    env,
    user,
    isSandboxed,
    maxBytes = MAX_OUTPUT_MIB * 2 ** 20,
  }: Command,
  milliseconds: number,
  input?: Typing,
): Promise<Finished> {
  const started = performance.now();
  const stdin = typeof input === "object" ? "pipe" : (input ?? "ignore");
  // Detached, it leads a process group, and so can be ended together with whatever it starts.
  const child = spawn(program, args, {
    cwd,
    env,
    ...user,
    detached: HAS_GROUPS,
    windowsHide: true,
    stdio: [stdin, "pipe", "pipe"],
  });
  const group = child.pid;
  if (group === undefined) throw (await once(child, "error"))[0];
  runningGroups.add(group);

  const timers: NodeJS.Timeout[] = [];
  const after = (delay: number, action: () => void): number => timers.push(setTimeout(action, delay));
  let stoppedAt: Limit | undefined;
  function stop(limit: Limit, signal: NodeJS.Signals = "SIGKILL"): void {
    stoppedAt ??= limit;
    // An interrupt would end bubblewrap, and that would kill the program before it had flushed.
    if (!isSandboxed || signal === "SIGKILL") signalGroup(group as number, signal);
    else
      for (const { pid, name } of familyOf(group as number)) if (name !== "bwrap") signalProcess(pid, signal);
  }

  let printed = 0;
  function count(bytes: number): void {
    printed += bytes;
    if (printed > maxBytes) stop("output");
  }
  const [stdout, stderr] = [
    keepStart(child.stdout as Readable, count),
    keepStart(child.stderr as Readable, count),
  ];

  let worked = 0;
  // One that has printed too much fails however long it is given.
  const mayNeedMoreTime = (): boolean => worked < milliseconds && printed <= KEPT_KIB * 1024;
  function watch(): void {
    const [before, taken] = [worked, performance.now() - started];
    worked = processorTimeOf(group as number);
    if (memoryOf(group as number) > MAX_MEMORY_MB * 2 ** 20) stop("memory");
    if (familyOf(group as number).length > MAX_PROCESSES) stop("processes");
    if (isSandboxed && diskOf(group as number) > MAX_DISK_MB * 2 ** 20) stop("disk");
    const isHeldUp = worked > before && mayNeedMoreTime() && taken < MOST_STRETCH * milliseconds;
    if (taken < milliseconds || isHeldUp) after(CHECK_MILLISECONDS, watch);
    // If this process was the one held up, the program's end may be waiting to be read.
    else setImmediate(stopForTime);
  }
  function stopForTime(): void {
    if (!runningGroups.has(group as number)) return;
    // An interrupt comes first, so that Python and C can write out what they were holding in their buffers.
    stop("time", "SIGINT");
    after(GRACE_MILLISECONDS, () => stop("time"));
  }
  after(Math.min(milliseconds, CHECK_MILLISECONDS), watch);
  if (typeof input === "object") {
    // A program may end without reading its input.
    child.stdin?.on("error", () => {});
    for (const [index, line] of input.lines.entries())
      after(input.pause * (index + 1), () => child.stdin?.write(line));
    if (!input.staysOpen) after(input.pause * (input.lines.length + 1), () => child.stdin?.end());
  }

  child.on("exit", () => {
    for (const timer of timers) clearTimeout(timer);
    if (HAS_GROUPS) signalGroup(group, "SIGKILL");
    runningGroups.delete(group);
    // A child that has left the group could hold the pipes open for ever. Read once more, then let go.
    after(GRACE_MILLISECONDS, () => setImmediate(() => child.stdio.map((stream) => stream?.destroy())));
  });
  const [status, signal] = await once(child, "close");
  for (const timer of timers) clearTimeout(timer);

  const bytes = stdout();
  const isCut = bytes.length > KEPT_KIB * 1024;
  return {
    status,
    signal: signal ?? (isSandboxed ? signalBehind(status) : null),
    stoppedAt,
    restsOnClock: stoppedAt === "time" && mayNeedMoreTime(),
    isCut,
    stdout: bytes.toString(),
    stderr: stderr().toString(),
    isUtf8: isCut || isUtf8(bytes),
    milliseconds: performance.now() - started,
  };
}

/** Bubblewrap reports a death by a signal as a shell does. */
function signalBehind(status: number): string | null {
  const crashes = ["SIGSEGV", "SIGFPE", "SIGABRT", "SIGILL", "SIGBUS", "SIGKILL"] as const;
  return crashes.find((name) => status === 128 + constants.signals[name]) ?? null;
}

/** Reads all of a stream, and keeps only as much as is needed to know that it is too much. */
function keepStart(stream: Readable, count: (bytes: number) => void): () => Buffer {
  const chunks: Buffer[] = [];
  let kept = 0;
  stream.on("data", (chunk: Buffer) => {
    count(chunk.length);
    if (kept > KEPT_KIB * 1024) return;
    chunks.push(chunk);
    kept += chunk.length;
  });
  return () => Buffer.concat(chunks);
}
