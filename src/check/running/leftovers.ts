/** Processes and folders that must not outlast the checker, however it ends. */
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const runningGroups = new Set<number>();
const folders = new Set<string>();

export function signalGroup(group: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-group, signal);
  } catch {
    // Every member has ended already.
  }
}

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "fizzbuzz-"));
  folders.add(folder);
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}

export function removeLeftovers(): void {
  for (const group of runningGroups) signalGroup(group, "SIGKILL");
  for (const folder of folders) remove(folder);
}

function remove(folder: string): void {
  folders.delete(folder);
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // A program can lock its own files away. That shouldn't cost it, or anyone, a result.
  }
}
