/** Runs jobs on an engine, one at a time, and replaces the engine when a job has spoilt it. */

import pLimit from "p-limit";
import type { Finished } from "../../../check/run/finished.ts";
import { KEPT_KIB } from "../../../check/run/run.ts";
import type { Engine } from "./engine.ts";
import type { End, Job, Report } from "./job.ts";

export interface Done extends Finished {
  readonly toolchain: string | undefined;
  /** It was stopped where it waited for another line. */
  readonly isWaiting: boolean;
  readonly isSpent?: boolean;
}

export interface Queue {
  /** Starts the engine if need be. */
  ready(): Promise<unknown>;
  run(job: Job, signal: AbortSignal): Promise<Done>;
}

export function queueFor(start: () => Promise<Engine>, graceMilliseconds: number): Queue {
  const inTurn = pLimit(1);
  let starting: Promise<Engine> | undefined;
  const ready = (): Promise<Engine> => (starting ??= start());

  async function run(job: Job, signal: AbortSignal): Promise<Done> {
    const engine = await ready();
    signal.throwIfAborted();
    const finished = await runOn(
      engine,
      job,
      AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(job.milliseconds) + graceMilliseconds)]),
    );
    if (finished.isSpent) {
      engine.discard();
      starting = start();
    }
    signal.throwIfAborted();
    return finished;
  }
  return { ready, run: (job, signal) => inTurn(run, job, signal) };
}

async function runOn(engine: Engine, job: Job, givingUp: AbortSignal): Promise<Done> {
  const started = performance.now();
  const { port1, port2 } = new MessageChannel();
  const output = { stdout: "", stderr: "" };
  const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  let printed = 0;
  const end = await new Promise<End>((resolve) => {
    givingUp.onabort = () => resolve({ status: null, stoppedAt: "time", isSpent: true });
    port1.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("end" in data) return resolve(data.end);
      output[data.stream] += decoders[data.stream].decode(data.bytes, { stream: true });
      if (data.stream === "stdout") printed += data.bytes.length;
    };
    engine.start(job, port2);
  });
  givingUp.onabort = null;
  port1.close();
  const isCut = printed > KEPT_KIB * 1024;
  return {
    ...{ ...end, ...output, isCut, toolchain: engine.toolchain, signal: null },
    // A process that is left waiting runs into its time limit.
    stoppedAt: end.stoppedAt === "input" ? "time" : end.stoppedAt,
    restsOnClock: end.stoppedAt === "input",
    isWaiting: end.stoppedAt === "input",
    isUtf8: isCut || !output.stdout.includes("\ufffd"),
    milliseconds: performance.now() - started,
  };
}
