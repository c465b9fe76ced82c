import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";

export const WORK = "build/work";
export const FIZZBUZZ = `'${process.execPath}' dist/cli/main.cjs`;
const ROUNDS = 5;

// Extra certificates slow every start of Node alike, which would flatter the ratio to bare Node.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, PEAK_FILE: `${WORK}/peak` };

export function resetWorkFolder(): void {
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
}

/** With a socket for its input, bash would read the user's .bashrc, and might find other tools than the PATH has. */
export function shell(script: string): string {
  const { status, stdout, stderr } = spawnSync("bash", ["--norc", "-o", "pipefail", "-c", script], {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`"${script}" ended with ${status}:\n${stderr}`);
  return stdout;
}

export function seconds(script: string): number {
  const start = performance.now();
  shell(script);
  return (performance.now() - start) / 1000;
}

export function peakMegabytes(script: string): number {
  shell(script.replace("dist/cli/main.cjs", "--require ./bench/peak.cjs $&"));
  return (Number(readFileSync(env.PEAK_FILE, "utf8")) * 1024) / 1e6;
}

export type Target = { atLeast: number } | { atMost: number };

/** Takes a figure several times, and prints its median and range. A ratio's two sides run by turns. */
export function report(name: string, target: Target, figure: () => number, rounds = ROUNDS): void {
  reportTaken(name, target, Array.from({ length: rounds }, figure));
}

export function reportTaken(name: string, target: Target, taken: readonly number[]): void {
  const figures = taken.toSorted((one, other) => one - other);
  const [lowest = 0, median = 0, highest = 0] = [figures[0], figures[figures.length >> 1], figures.at(-1)];
  const [wanted, holds] =
    "atLeast" in target
      ? [`≥ ${target.atLeast}`, median >= target.atLeast]
      : [`≤ ${target.atMost}`, median <= target.atMost];
  const [middle, low, high] = [median, lowest, highest].map((value) => value.toFixed(value < 20 ? 2 : 0));
  console.log(`| ${name} | ${wanted} | ${middle}${holds ? "" : " **missed**"} | ${low}–${high} |`);
  if (!holds) process.exitCode = 1;
}
