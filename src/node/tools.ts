/** The machine's compilers and interpreters, as the languages use them. */
import { chownSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { shorten } from "../base/text.ts";
import { MissingTool } from "../check/class/submission.ts";
import type { Helper, Tools } from "../check/languages/language.ts";
import { helperFor, type Running } from "./helper.ts";
import { inScratchFolder, scratchFolder } from "./leftovers.ts";
import { letRead } from "./other-user.ts";
import type { User } from "./process.ts";
import { type Command, run } from "./process.ts";
import { type Access, admit, sandboxed, WORK } from "./sandbox.ts";

const TOOL_MILLISECONDS = 30_000;
const COMPILE_MILLISECONDS = 60_000;
const TOOLCHAIN_VARIABLES = ["PATH", "JAVA_HOME", "LD_LIBRARY_PATH", "SDKROOT", "DEVELOPER_DIR"];

/** What a shell, or a shim written in one, ends with when it can't run something. */
const CANNOT_RUN = [126, 127];

const answers = new Map<string, Promise<string>>();
const helpers = new Map<Helper, Running>();

export interface Confinement {
  readonly inSandbox?: boolean;
  readonly user?: User | undefined;
}

/** A command as a learner's program meets it: in its own folder, and with none of the user's secrets. */
export function confined(
  argv: readonly string[],
  folder: string,
  { inSandbox, user }: Confinement,
  access?: Access,
): Command {
  if (user) letRead(folder);
  const inherited = Object.fromEntries(TOOLCHAIN_VARIABLES.map((name) => [name, process.env[name]]));
  const home = inSandbox && access === "copy" ? WORK : folder;
  const places = Object.fromEntries(
    ["HOME", "TMPDIR", "TEMP", "TMP", "USERPROFILE"].map((name) => [name, home]),
  );
  // On Windows, Python ignores LANG.
  const command = {
    argv,
    user,
    cwd: folder,
    env: { ...inherited, ...places, LANG: "C.UTF-8", PYTHONUTF8: "1" },
  };
  return inSandbox ? sandboxed(command, access) : command;
}

export function toolsIn(folder: string, confinement: Confinement): Tools {
  return {
    node: process.execPath,
    ask: (...argv) => once(["ask", ...argv], () => answerOf(argv, { argv })),
    need: (argv, { prefixes = [], mayRefuse = false } = {}) =>
      once(["need", ...argv], () => {
        if (confinement.inSandbox) admit(argv[0] ?? "", prefixes);
        return inScratchFolder((scratch) => answerOf(argv, confined(argv, scratch, confinement), mayRefuse));
      }),
    write(path, content) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      // Never through a link, which a program of another user could have left here.
      rmSync(join(folder, path), { force: true });
      writeFileSync(join(folder, path), content, { flag: "wx" });
    },
    async compile(argv) {
      const { user } = confinement;
      if (user) chownSync(folder, user.uid, user.gid);
      const exit = await run(confined(argv, folder, confinement), COMPILE_MILLISECONDS);
      if (user) chownSync(folder, 0, 0);
      return exit;
    },
    consult(helper, request) {
      const running = helpers.get(helper) ?? startable(helper, confinement);
      helpers.set(helper, running);
      return running.consult(request, COMPILE_MILLISECONDS);
    },
  };
}

function once(question: string[], ask: () => Promise<string>): Promise<string> {
  const key = JSON.stringify(question);
  const answer = answers.get(key) ?? ask();
  answers.set(key, answer);
  return answer;
}

/** That also shows that a tool is installed, and not only a stub or a version manager's shim. */
async function answerOf(argv: readonly string[], command: Command, mayRefuse = false): Promise<string> {
  const { status, stdout, stderr } = await run(command, TOOL_MILLISECONDS).catch(() =>
    Promise.reject(missing(argv, "", command.user)),
  );
  const hasStarted = !CANNOT_RUN.includes(status ?? 127) && !stderr.startsWith("bwrap:");
  if (status === 0 || (mayRefuse && hasStarted)) return (stdout || stderr).trim();
  throw missing(argv, stderr.startsWith("bwrap: execvp") ? "" : stderr, command.user);
}

function startable({ argv, file, source }: Helper, confinement: Confinement): Running {
  const folder = scratchFolder();
  writeFileSync(join(folder, file), source);
  return helperFor(confined(argv, folder, confinement), (stderr) => missing(argv, stderr, confinement.user));
}

function missing([tool]: readonly string[], stderr: string, user: User | undefined): MissingTool {
  const said = stderr.trim() === "" ? "" : ` (${shorten(stderr.trim().replace(/\s+/g, " "), 200)})`;
  const remedy = user
    ? "install it where the other user may run it, and put its folder first on the PATH"
    : "install it, and put the folder of the real one, not a version manager's shim, first on the PATH";
  return new MissingTool(`${tool} is needed to check this program, but won't run here${said}: ${remedy}`);
}
