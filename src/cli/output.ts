import { writeAll } from "../stream/write.ts";
import { exitOn } from "./exit.ts";

export interface Printer {
  /** Resolves at once, unless the reader is behind. */
  print(text: string): Promise<void>;
  flush(): Promise<void>;
}

/** Gathers small pieces into few writes. They go out when the batch is full, or the program pauses. */
export function batching(write: (text: string) => Promise<void>, batchSize = 64 * 1024): Printer {
  let batch = "";
  let writing = Promise.resolve();
  let willFlush = false;

  function flush(): Promise<void> {
    const text = batch;
    batch = "";
    if (text !== "") writing = writing.then(() => write(text)).catch(exitOn);
    return writing;
  }

  function print(text: string): Promise<void> {
    batch += text;
    if (!willFlush) {
      willFlush = true;
      setImmediate(() => {
        willFlush = false;
        flush();
      });
    }
    return batch.length >= batchSize ? flush() : writing;
  }

  return { print, flush };
}

export const { print, flush } = batching((text) => writeAll(Buffer.from(text)));

export function printError(text: string): Promise<void> {
  return new Promise((resolve) => process.stderr.write(text, () => resolve()));
}

export async function warn(message: string): Promise<void> {
  await flush();
  await printError(`${message}\n`);
}

/** Rewrites one line on standard error, if that is a terminal. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
