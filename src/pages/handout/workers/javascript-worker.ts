/** The worker that runs one JavaScript program, once, with the globals that it would have in Node. */

import { format, inspect } from "node-inspect-extracted";
import type { Failure } from "../../../check/languages/ending.ts";
import { call } from "../../../check/languages/javascript/call.mjs";
import { javascriptFailure } from "../../../check/languages/javascript/failure.ts";
import type { End, Job, Stream } from "../engines/job.ts";
import { inputFrom } from "./node-input.ts";
import { loadMain, NotHere, OWN, unparsed } from "./node-modules.ts";
import { encode, type Streams, streamsFor } from "./streams.ts";

/** Thrown to leave the program once its run has ended. */
const LEAVE = Symbol("leave");
const PLACE = new RegExp(`${OWN}([^\\s:]+):(\\d+)`);

const { setTimeout, setInterval, clearTimeout, reportError } = self as Window;

/** In a worker with no origin, WebKit leaves the error out of its event. */
let reported: unknown;

function report(error: unknown): void {
  reported = error;
  reportError(error);
}

const tick = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

addEventListener("message", ({ data, ports: [port] }) => run(data, streamsFor(data, port as MessagePort)), {
  once: true,
});

async function run(job: Job, streams: Streams): Promise<void> {
  const [main = "", wanted] = job.command;
  // Whatever the rest of a file does, such as a demonstration, is silenced and can't fail a call.
  let isMuted = wanted !== undefined;

  function leave(end: End): never {
    if (!isMuted) streams.end(end);
    throw LEAVE;
  }
  function withinLimits<T>(result: T): T {
    return streams.stoppedAt() ? leave({ status: null }) : result;
  }
  const writerFor =
    (stream: Stream) =>
    (text: unknown): boolean =>
      isMuted ||
      withinLimits(streams.write(stream, text instanceof Uint8Array ? text : encode(String(text)))) ===
        undefined;

  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    report(event.reason);
  });
  addEventListener("error", (event) => {
    event.preventDefault();
    const error = event.error ?? reported;
    if (
      error === LEAVE ||
      (isMuted && !unparsed.has(error) && !(error instanceof NotHere && /no module/.test(error.message)))
    )
      return;
    const failure = failureOf({ error, filename: event.filename, lineno: event.lineno }, job);
    streams.write("stderr", encode(`${failure.message}\n`));
    streams.end({
      status: 1,
      failure: failure.message.includes("EOFError") ? { kind: "out-of-input" } : failure,
    });
  });

  const readLine = (): string | undefined => withinLimits(streams.readLine());
  const input = inputFrom(readLine);
  const [out, err] = [writerFor("stdout"), writerFor("stderr")];
  const process = {
    ...{ argv: ["node", main, ...job.args], env: {}, exitCode: 0, platform: "linux" },
    ...{ stdin: input.stdin, stdout: { write: out }, stderr: { write: err } },
    exit: (status?: number) => leave({ status: status ?? process.exitCode }),
    nextTick: queueMicrotask.bind(globalThis),
    on: () => process,
  };
  function readFileSync(path: unknown): string {
    if (path !== 0 && path !== "/dev/stdin") throw new NotHere("this page has no files to read");
    let text = "";
    for (let line = readLine(); line !== undefined; line = readLine()) text += line;
    return text;
  }
  function prompt(question = ""): string | null {
    if (question !== "") out(`${question}\n`);
    return readLine()?.slice(0, -1) ?? null;
  }
  const alert = (text = ""): void => void out(`${text}\n`);
  const printing =
    (write: typeof out) =>
    (...values: unknown[]): void =>
      void write(`${format(...values)}\n`);
  Object.assign(console, {
    log: printing(out),
    info: printing(out),
    debug: printing(out),
    error: printing(err),
    warn: printing(err),
  });
  Object.assign(globalThis, { process, prompt, alert, global: globalThis });

  const timers = countedTimers(!job.echoes);
  /** As in Node, a program is over when nothing more can happen in it. */
  async function untilIdle(): Promise<void> {
    do await tick();
    while (attempt(input.deliver) !== false || timers.size > 0);
    // A promise that failed is reported a moment later.
    await tick();
  }

  const readline = { createInterface: input.createInterface };
  const builtIn = {
    ...{ process, fs: { readFileSync }, util: { format, inspect }, os: { EOL: "\n" } },
    ...{ readline: { ...readline, promises: readline }, "readline/promises": readline },
  };
  const module = attempt(() => loadMain(main, job.files, builtIn));
  await untilIdle();
  if (wanted !== undefined) {
    isMuted = false;
    process.exitCode = 0;
    const exported = Object(module?.exports);
    if (module && exported.__esModule) module.exports = exported.default;
    out(await call(String(job.files.get(main)), exported, wanted, job.args));
  }
  streams.end({ status: process.exitCode });
}

/** The program's errors go where its uncaught ones do. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    report(error);
    return undefined;
  }
}

/** Replaces the timers with ones that can be counted, and gives those that are still to come. Under test, long ones are cut short. */
function countedTimers(isHurried: boolean): ReadonlySet<number> {
  const timers = new Set<number>();
  const shortened = (delay = 0): number => (isHurried ? Math.min(delay, 10 + delay / 200) : delay);
  function counted(timer: number): number {
    timers.add(timer);
    return timer;
  }
  function clear(timer: number): void {
    timers.delete(timer);
    clearTimeout(timer);
  }
  function once(action: (...values: unknown[]) => void, delay?: number, ...values: unknown[]): number {
    const timer = setTimeout(() => {
      timers.delete(timer);
      attempt(() => action(...values));
    }, shortened(delay));
    return counted(timer);
  }
  Object.assign(globalThis, {
    setTimeout: once,
    setImmediate: (action: () => void, ...values: unknown[]) => once(action, 0, ...values),
    setInterval: (action: (...values: unknown[]) => void, delay?: number, ...values: unknown[]) =>
      counted(setInterval(() => attempt(() => action(...values)), shortened(delay))),
    ...{ clearTimeout: clear, clearInterval: clear },
  });
  return timers;
}

function failureOf(
  { error, filename, lineno }: Pick<ErrorEvent, "error" | "filename" | "lineno">,
  { files }: Job,
): Failure {
  const isSyntax = unparsed.has(error);
  const [, name, traced] = PLACE.exec(`${error?.stack} ${filename}:${lineno}`) ?? [];
  // A syntax error isn't in its own trace. Firefox has its line on the error, and Chromium on the event.
  // WebKit, known by its sourceURL, gives a line of this worker, and no line is better than a wrong one.
  const syntaxLine = error?.sourceURL ? undefined : String(error?.lineNumber ?? lineno);
  const [file, line] = isSyntax
    ? [unparsed.get(error), syntaxLine]
    : [name && decodeURIComponent(name), traced];
  const lines = String(files.get(file ?? ""))
    .trimEnd()
    .split("\n");
  const at = Math.min(Number(line), lines.length);
  const said = error instanceof Error ? `${error.name}: ${error.message}` : format("%s", error);
  // The checker knows an unknown name by Node's words for it, not WebKit's.
  const message = said.replace(/Can't find variable: (\S+)/, "$1 is not defined");
  const failure = javascriptFailure(message, {
    isSyntax,
    code: lines[at - 1] ?? "",
    file,
    line: line && String(at),
    toolchain: undefined,
  });
  return error instanceof NotHere ? { ...failure, needs: "more-node" } : failure;
}
