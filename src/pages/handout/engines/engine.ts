/** Where programs run. Both workers come from a data: address, which gives them no origin and so no storage. */
import { MissingTool } from "../../../check/class/submission.ts";
import type { Job } from "./job.ts";

export interface Engine {
  /** The interpreter, with its version. */
  readonly toolchain?: string;
  /** The worker reports on the port. */
  start(job: Job, port: MessagePort): void;
  discard(): void;
}

/** The build puts each file into an element of its own, in base64. */
function embedded(kind: string): Record<string, string> {
  const elements = [...document.querySelectorAll<HTMLElement>(`script[data-${kind}]`)];
  return Object.fromEntries(elements.map(({ dataset, textContent }) => [dataset[kind], textContent]));
}

const addressOf = (worker: string): string => `data:text/javascript;base64,${embedded("worker")[worker]}`;

export function startPython(): Promise<Engine> {
  return new Promise((resolve, reject) => {
    const fail = (problem: string): void =>
      reject(
        new MissingTool(
          `Python can't start in this browser (${problem}): try a newer Chrome, Edge or Firefox`,
        ),
      );
    const worker = new Worker(addressOf("python"), { type: "module" });
    worker.onerror = (event) => fail(event.message ?? "it allows no worker");
    worker.onmessage = ({ data: { toolchain, problem } }) => {
      if (problem) fail(problem);
      resolve({
        toolchain,
        start: (job, port) => worker.postMessage(job, [port]),
        discard: () => worker.terminate(),
      });
    };
    worker.postMessage(embedded("pyodide"));
  });
}

/** It keeps a new worker ready, as each runs one job. */
const FRAME = `<script>
  let used, spare;
  onmessage = ({ data: { job, address }, ports }) => {
    used?.terminate();
    used = spare ?? new Worker(address);
    used.postMessage(job, ports);
    spare = new Worker(address);
  };
</script>`;

/** A worker that fills its memory crashes its whole process. In a sandboxed frame, that isn't the page's. */
export function startJavaScript(): Promise<Engine> {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  const address = addressOf("javascript");
  frame.sandbox.add("allow-scripts");
  document.body.append(frame);
  return new Promise((resolve) => {
    frame.onload = () =>
      resolve({
        start: (job, port) => frame.contentWindow?.postMessage({ job, address }, "*", [port]),
        discard: () => frame.remove(),
      });
  });
}
