/**
 * Marks every learner's program in the tests with the oldest and the newest tools that we support, and with a Mac's.
 * No verdict may differ from this machine's, except to "needs a look". It needs micromamba, and about 6 GB.
 */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join, resolve } from "node:path";
import pLimit from "p-limit";
import { createServer } from "vite";

const SETS = {
  oldest: ["python=3.8", "openjdk=11", "gxx=9"],
  mac: ["python=3.9", "openjdk=17", "clangxx"],
  newest: ["python=3.15", "openjdk=25", "gxx=16"],
};
const FOLDER = resolve(process.env.TOOLCHAINS ?? "build/toolchains");

function install(name) {
  const prefix = join(FOLDER, name);
  if (!existsSync(join(prefix, "bin/javac")))
    execFileSync("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", ...SETS[name]], {
      stdio: "inherit",
    });
  if (name !== "mac") return [join(prefix, "bin")];
  // On a Mac, gcc and g++ are names for clang.
  const aliases = join(prefix, "as-on-a-mac");
  if (!existsSync(aliases)) {
    mkdirSync(aliases);
    for (const [alias, tool] of [
      ["gcc", "clang"],
      ["g++", "clang++"],
    ])
      writeFileSync(join(aliases, alias), `#!/bin/sh\nexec '${prefix}/bin/${tool}' "$@"\n`, { mode: 0o755 });
  }
  return [aliases, join(prefix, "bin")];
}

/** Causes are looked for only where a program doesn't compile, as those alone rest on a tool's own words. */
async function markEveryone(path) {
  const vite = await createServer({
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const module = await vite.ssrLoadModule("./test/support/verdicts.ts");
  const verdicts = await pLimit(availableParallelism() + 1).map(module.PROGRAMS, module.verdictOn);
  writeFileSync(path, JSON.stringify(Object.fromEntries(verdicts)));
  module.removeLeftovers();
  process.exit();
}

function verdictsWith(name, folders) {
  const env = { ...process.env, PATH: [...folders, process.env.PATH].join(delimiter) };
  const versions = ["python3", "javac", "gcc"].map((tool) =>
    String(execFileSync(tool, ["--version"], { env })).split("\n", 1),
  );
  console.log(`${name}: ${versions.join("; ")}`);
  const path = join(FOLDER, `${name}.json`);
  execFileSync(process.execPath, [process.argv[1], "--mark", path], { env, stdio: "inherit" });
  return JSON.parse(readFileSync(path, "utf8"));
}

if (process.argv[2] === "--mark") await markEveryone(process.argv[3]);
mkdirSync(FOLDER, { recursive: true });
const here = verdictsWith("here", []);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SETS)) {
  const there = Object.entries(verdictsWith(name, install(name)));
  const isRight = (program) => program.startsWith("machines/");
  const differing = there.filter(([program, verdict]) =>
    isRight(program) ? !/^(passes|needs a look)$/.test(verdict) : verdict !== here[program],
  );
  for (const [program, verdict] of differing) console.log(`  ${program}: ${verdict}; here, ${here[program]}`);
  const looks = there.filter(([program, verdict]) => isRight(program) && verdict === "needs a look");
  console.log(
    `  ${there.length} programs, of which ${differing.length} differ. Right ones that need a look: ${looks.length}.`,
  );
  if (differing.some(([, verdict]) => verdict !== "needs a look")) process.exitCode = 1;
}
