import { writeSync } from "node:fs";

const STDOUT = 1;

/**
 * Writes every byte to standard output. Once this resolves, the caller may reuse them.
 *
 * A blocking `writeSync` is the quickest way, and waits for a slow reader by itself. But the pipe may be
 * non-blocking, by another process's doing too. Then `process.stdout` waits for room without spinning.
 */
export async function writeAll(bytes: Uint8Array): Promise<void> {
  let written = 0;
  try {
    while (written < bytes.length) written += writeSync(STDOUT, bytes, written);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    await writeWhenReady(bytes.subarray(written));
  }
}

function writeWhenReady(bytes: Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.once("error", reject).write(bytes, (error) => {
      if (error) return;
      process.stdout.off("error", reject);
      resolve();
    });
  });
}
