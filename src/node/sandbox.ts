/** Bubblewrap: a command sees the system's programs, the toolchains that it needs, and its own folder. */

import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { release } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { MAX_DISK_MB, MAX_PROCESSES } from "../check/run/run.ts";
import { type Command, run } from "./process.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];

/** Each mount costs a third of a millisecond a run, so Java's settings are there only once a class needs Java. */
const JAVA_SETTINGS = /^(java.*|crypto-policies)$/;

/** The parts of an installation. The rest of its folder, which might be a home folder, stays out of sight. */
const TOOLCHAIN_PARTS = /^(bin|lib|lib64|libexec|include|conf|pyvenv\.cfg|\w+-\w+-linux-gnu)$/;

/** As root, bubblewrap would leave a program the right to mount its folders again, for writing. */
const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"];

/** The kernel holds these between two of our looks at a program. */
function limits(): string[] {
  const threads = threadLimit(release(), () => readFileSync("/proc/loadavg", "utf8"));
  return ["/usr/bin/prlimit", `--nproc=${threads}`, `--fsize=${2 * MAX_DISK_MB * 2 ** 20}`, "--core=0", "--"];
}

/** Before Linux 5.14 the limit counts the user's threads outside the sandbox too, so those that there are come on top. */
export function threadLimit(kernel: string, loadAverage: () => string): number {
  const [major = 0, minor = 0] = kernel.split(/\D/).map(Number);
  const countsAll = major < 5 || (major === 5 && minor < 14);
  return 8 * MAX_PROCESSES + (countsAll ? Number(/\/(\d+)/.exec(loadAverage())?.[1] ?? 0) : 0);
}

const HANDED_IN = "/handed-in";

let system: string[] | undefined;
const toolchains = new Set<string>();

function systemMounts(): string[] {
  return [
    ...SYSTEM.filter(existsSync).flatMap((path) =>
      lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : readOnly(path),
    ),
    ...["/etc/ld.so.cache", "/etc/alternatives"].flatMap(readOnly),
    ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
  ];
}

function readOnly(path: string): string[] {
  return ["--ro-bind-try", path, path];
}

function onPath(tool: string): string | undefined {
  const places = tool.includes("/")
    ? [tool]
    : (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, tool));
  return places.find(existsSync);
}

/** Lets programs see a tool, wherever it is installed, and these other installations. */
export function admit(tool: string, prefixes: readonly string[]): void {
  const found = onPath(tool);
  const places = found ? [found, realpathSync(found)] : [];
  const installed = places
    .filter((place) => basename(dirname(place)) === "bin")
    .map((place) => dirname(dirname(place)));
  const parts = [...installed, ...prefixes].filter(existsSync).flatMap((prefix) =>
    readdirSync(prefix)
      .filter((name) => TOOLCHAIN_PARTS.test(name))
      .map((name) => join(prefix, name)),
  );
  const settings = readdirSync("/etc").filter((name) => tool.startsWith("java") && JAVA_SETTINGS.test(name));
  for (const path of [...parts, ...places, ...settings.map((name) => `/etc/${name}`)]) {
    if (![...SYSTEM, ...toolchains].some((seen) => `${path}/`.startsWith(`${seen}/`))) toolchains.add(path);
  }
}

/** A copy of its folder, in memory, which ends with it; or all of this root round its folder, to read. */
export type Access = "copy" | { readonly root: string };

export const WORK = "/tmp/work";

/** With no `access` it writes to its folder itself, as a compiler must. */
export function sandboxed({ argv, cwd, env }: Command & { cwd: string }, access?: Access): Command {
  system ??= systemMounts();
  const isCopy = access === "copy";
  const own = isCopy
    ? ["--ro-bind", cwd, HANDED_IN, "--dir", WORK]
    : access
      ? readOnly(access.root)
      : ["--bind", cwd, cwd];
  const mounts = [...system, ...[...toolchains].flatMap(readOnly), ...own, "--remount-ro", "/"];
  const copying = isCopy ? ["/bin/sh", "-c", `/bin/cp -R ${HANDED_IN}/. . && exec "$@"`, "sh"] : [];
  return {
    argv: [
      "bwrap",
      ...ISOLATION,
      ...mounts,
      "--chdir",
      isCopy ? WORK : cwd,
      "--",
      ...limits(),
      ...copying,
      ...argv,
    ],
    cwd,
    env,
    isSandboxed: true,
  };
}

/** Why the sandbox can't be used here, and how to get it; or nothing if it can. */
export async function sandboxProblem(folder: string): Promise<string | undefined> {
  if (process.platform !== "linux") return "install bubblewrap, in Linux or WSL";
  if (!onPath("bwrap")) return "install bubblewrap, as with: sudo apt install bubblewrap";
  const { status, stderr } = await run(
    sandboxed({ argv: ["/usr/bin/env"], cwd: folder, env: { PATH: process.env.PATH } }, "copy"),
    30_000,
  );
  return status === 0
    ? undefined
    : `bubblewrap says "${stderr.trim().split("\n", 1)}": allow it user namespaces (on Ubuntu 24.04, with an AppArmor profile for /usr/bin/bwrap that says "userns,": see docs/grading.md), or use a container`;
}
