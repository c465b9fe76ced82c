/**
 * The worker that runs Python. Python takes seconds to start, so it starts once, and before each run its memory is
 * put back as it was then. That does what a fork does: nothing of one run is left for the next.
 */

import type { PyodideAPI } from "pyodide";
import { folderOf } from "../../../base/paths.ts";
import type { Ending } from "../../../check/languages/ending.ts";
import { MAX_MEMORY_MB } from "../../../check/run/run.ts";
import type { End, Job } from "../engines/job.ts";
import { fenceIn } from "./fence.ts";
import harness from "./harness.py?raw";
import { type Packed, startPyodide } from "./pyodide.ts";
import { encode, type Streams, streamsFor } from "./streams.ts";

/** The parts of Emscripten's module that are used here. Pyodide doesn't promise them, so its version is pinned. */
interface Runtime {
  readonly HEAPU8: Uint8Array;
  readonly memory: WebAssembly.Memory;
  readonly FS: PyodideAPI["FS"] & { streams: unknown[]; closeStream(descriptor: number): void };
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(increment: number): number;
  _PyRun_SimpleString(code: number): number;
}

const NEW_MODULE =
  "vars(__import__('sys').modules.setdefault('_harness', type(__import__('sys'))('_harness')))";
const FOLDER = "/tmp/work";
const [SIGINT, PAGE_BYTES] = [2, 2 ** 16];

/** Memory can't be given back, so a worker that has grown past this is replaced. */
const SPENT_BYTES = 256 * 2 ** 20;

const OUT_OF_BOUNDS: Ending = {
  kind: "error",
  message: "",
  needs: "more-python",
};

let current: { streams: Streams; deadline: number; stoppedAt?: End["stoppedAt"] } | undefined;

fenceIn((name) => {
  if (!current) return;
  current.streams.end({ status: null, failure: OUT_OF_BOUNDS, isSpent: true });
  throw new Error(`${name} is closed to programs`);
});

self.onmessage = async ({ data }: MessageEvent<Packed>) => {
  try {
    const pyodide = await startPyodide(data);
    const toolchain = `Python ${pyodide.runPython("__import__('sys').version.split()[0]")}`;
    const run = runnerIn(pyodide);
    self.onmessage = ({ data: job, ports: [port] }: MessageEvent<Job>) =>
      run(job, streamsFor(job, port as MessagePort));
    postMessage({ toolchain });
  } catch (error) {
    postMessage({ problem: String(error) });
  }
};

function runnerIn(pyodide: PyodideAPI): (job: Job, streams: Streams) => void {
  const runtime = (pyodide as unknown as { _module: Runtime })._module;
  const { FS, memory } = runtime;
  pyodide.runPython(harness, { globals: pyodide.runPython(NEW_MODULE), filename: "<harness>" });
  FS.mount(FS.filesystems.MEMFS, {}, "/tmp");

  // Python looks here for a signal every few steps. A page on a disk can't share memory, so this looks at the clock.
  pyodide.setInterruptBuffer({
    get 0() {
      if (!current || current.stoppedAt) return 0;
      current.stoppedAt =
        current.streams.stoppedAt() ?? (performance.now() > current.deadline ? "time" : undefined);
      return current.stoppedAt ? SIGINT : 0;
    },
    set 0(_) {},
  } as unknown as Int32Array);
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * PAGE_BYTES <= MAX_MEMORY_MB * 2 ** 20)
      return WebAssembly.Memory.prototype.grow.call(memory, pages);
    current?.streams.end({ status: null, stoppedAt: "memory", isSpent: true });
    throw new RangeError("out of memory");
  };

  // Outside /tmp there is just this file, which a determined program could write to.
  const library = pyodide.runPython("__import__('sys').path[1]");
  const libraryTime = (): number => Number(FS.stat(library).mtime);
  const untouched = libraryTime();

  const start = runtime.stringToNewUTF8("__import__('_harness').run()");
  const [stack, snapshot] = [runtime.stackSave(), runtime.HEAPU8.slice(0, runtime._sbrk(0))];

  return (job, streams) => {
    connect(runtime, pyodide, streams);
    placeFiles(runtime, job);
    runtime.HEAPU8.fill(0, snapshot.length).set(snapshot);
    runtime.stackRestore(stack);
    current = { streams, deadline: performance.now() + job.milliseconds };
    let status: number | null = 1;
    try {
      runtime._PyRun_SimpleString(start);
    } catch (error) {
      // The harness ends with an exit, which arrives as an exception. Anything else is a crash of Python itself.
      status = (error as { status?: number }).status ?? null;
      if (status === null) streams.write("stderr", encode(`${error}\n`));
    }
    // A crash can change what Emscripten keeps in JavaScript, which no snapshot puts back.
    const isSpent = status === null || memory.buffer.byteLength > SPENT_BYTES || libraryTime() !== untouched;
    streams.end({ status, stoppedAt: current.stoppedAt, isSpent });
    current = undefined;
  };
}

/** Closes whatever the last run left open. Pyodide opens the three standard streams afresh as each is set. */
function connect({ FS }: Runtime, pyodide: PyodideAPI, streams: Streams): void {
  for (const descriptor of FS.streams.keys()) FS.closeStream(descriptor);
  let unread: Uint8Array = new Uint8Array();
  pyodide.setStdin({
    read(buffer) {
      if (unread.length === 0) unread = encode(streams.readLine() ?? "");
      const taken = unread.subarray(0, buffer.length);
      buffer.set(taken);
      unread = unread.subarray(taken.length);
      return taken.length;
    },
  });
  const writerFor = (stream: "stdout" | "stderr"): { write(bytes: Uint8Array): number } => ({
    write(bytes) {
      streams.write(stream, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writerFor("stdout"));
  pyodide.setStderr(writerFor("stderr"));
}

function placeFiles(
  { FS }: Runtime,
  { files, command: [script, ...leading], args, staysOpen, echoes }: Job,
): void {
  FS.chdir("/");
  FS.unmount("/tmp");
  FS.mount(FS.filesystems.MEMFS, {}, "/tmp");
  FS.mkdirTree(FOLDER);
  for (const [path, content] of files) {
    try {
      FS.mkdirTree(`${FOLDER}/${folderOf(path)}`);
      FS.writeFile(`${FOLDER}/${path}`, content);
    } catch {
      // A name that is both a file's and a folder's costs only that file.
    }
  }
  // A prompt must be out before the program waits, and in order with what is typed.
  FS.writeFile("/tmp/.job", JSON.stringify([script, [...leading, ...args], !staysOpen && !echoes, echoes]));
  FS.chdir(FOLDER);
}
