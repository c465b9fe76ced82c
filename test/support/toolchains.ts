import { spawnSync } from "node:child_process";
import { extname } from "node:path";

const TOOLS = {
  ".py": "python3",
  ".txt": "python3",
  ".ipynb": "python3",
  ".java": "javac",
  ".c": "gcc",
  ".cpp": "g++",
};

export const HAS_SANDBOX = spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status === 0;

/** The tests' own programs can be trusted where there is no sandbox. */
export const GRADE = HAS_SANDBOX ? "grade" : "grade --no-sandbox";

export function needSandbox({ skip }) {
  if (!HAS_SANDBOX) skip("bubblewrap doesn't work here");
}

const installed = new Map();

/** Skips the test, by name, where the tool for this file is absent. */
export function needToolFor(file, { skip }) {
  const tool = TOOLS[extname(file)];
  if (tool && !installed.has(tool)) installed.set(tool, spawnSync(tool, ["--version"]).status === 0);
  if (tool && !installed.get(tool)) skip(`${tool} isn't installed`);
}

/** Root's own tools, such as a Python in its home, are out of another user's reach. */
export const EVERYONES_TOOLS = { PATH: "/usr/bin:/bin" };

/** Only root can become another user. */
export function needOtherUser(file, context) {
  const tool = { js: process.execPath, py: "python3", c: "gcc", java: "javac" }[file.split(".").at(-1)];
  if (spawnSync(tool, ["--version"], { uid: 65534, gid: 65534, env: EVERYONES_TOOLS }).status !== 0)
    context.skip();
}
