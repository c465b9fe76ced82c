import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { fizzbuzz, folderWith, shell, start } from "../support/command.ts";
import { asIfOn } from "../support/other-system.ts";
import { needToolFor } from "../support/toolchains.ts";

// The programs here are model-written.
const RIGHT =
  'for (let n = 1; n <= 100; n++) console.log((n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || String(n));\n';
const FIFTEEN_LAST =
  'for (let n = 1; n <= 100; n++) console.log(n % 3 ? (n % 5 ? String(n) : "Buzz") : "Fizz");\n';

const checkAs = (format, exercise, name, source, flags = [], options = {}) =>
  fizzbuzz(
    ["check", exercise, folderWith({ [name]: source })(name), "--format", format, ...flags],
    "",
    options,
  );

function check(...args) {
  const result = JSON.parse(checkAs("json", ...args).stdout);
  return { ...result, ids: result.mistakes.map(({ id }) => id) };
}

/** A process that has been killed may linger as a zombie, where nothing collects orphans. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

describe("reports", () => {
  test("text names the first difference, the likely cause and what to try", () => {
    const { status, stdout } = checkAs("text", "classic", "mine.js", FIFTEEN_LAST);
    expect(status).toBe(1);
    expect(
      stdout,
    ).toContain(`✗ classic: 6 of 100 answers are wrong, the first at 15: expected FizzBuzz, got Fizz.

    Your output   Expected
    13            13
    14            14
  → Fizz          FizzBuzz
    16            16
`);
    expect(stdout).toMatch(/The 15th answer should be FizzBuzz\. .*\n {2}Add a test for FizzBuzz/);
  });

  test("where no mistake fits, it says why the answer is what it is", () => {
    const { stdout } = checkAs("text", "classic", "mine.js", RIGHT.replace("n % 5", "n % 5 - 1"));
    expect(stdout).toContain("Why: 1 ÷ 3 leaves 1 over, so no Fizz; 1 ÷ 5 leaves 1 over, so no Buzz.\n");
    expect(stdout).not.toContain("Likely");
  });

  test("part marks change the score in every format", () => {
    const score = (format, flags) =>
      JSON.parse(checkAs(format, "classic", "a.js", FIFTEEN_LAST, flags).stdout).score;
    expect([
      score("json", []),
      score("json", ["--part-marks"]),
      score("gradescope", ["--part-marks"]),
    ]).toEqual([0, 0.5, 50]);
  });

  test("with part marks, the learner sees each criterion and what it earned", () => {
    const flags = ["--part-marks", "--out-of", "20"];
    expect(checkAs("text", "classic", "a.js", FIFTEEN_LAST, flags).stdout).toContain(`  Part marks:
    ✓ 2.5 of 2.5: it runs
    ✓ 5 of 5: where it starts and stops
    ✗ 0 of 10: which answer each number gets
    ✓ 2.5 of 2.5: its capitals and layout
  Mark: 10 out of 20
`);
  });

  test("Gradescope gets a score and plain text", () => {
    expect(JSON.parse(checkAs("gradescope", "classic", "mine.js", RIGHT).stdout)).toMatchObject({
      score: 100,
      output_format: "text",
      tests: [{ status: "passed", output_format: "text" }],
    });
  });

  test("free spacing and the edges of say earn notes, and --strict demands the bytes", () => {
    const source = `const n = +require("fs").readFileSync(0);
      console.log([n % 3 || !n ? "" : "fizz", n % 5 || !n ? "" : "buzz"].join(" ").trim() || n, "");`;
    expect(check("say", "a.js", source)).toMatchObject({ passed: true, score: 1, notes: { length: 3 } });
    expect(check("say", "a.js", source, ["--strict"]).summary).toContain(
      'expected the line "fizz buzz\\n", got "fizz buzz \\n"',
    );
  });

  test("an exercise alone prints its task", () => {
    expect(fizzbuzz("check lab").stdout).toContain("Enter limit [10 - 200]");
  });

  test.each([
    ["check fizz a.py", "classic, lab, say, bizzbuzz"],
    ["check lab missing.py", "no such file"],
    ["check lab README.md", "a command after --"],
    ["check lab python3 a.py", "a command after --"],
    ["check lab -- no-such-program", "can't run"],
    ["check lab a.py --timeout 0", "--timeout"],
    ["grade lab package.json", "isn't a folder or a zip"],
    ["grade lab test/downloads/projects --format moodle", "Moodle's own download"],
    ["grade lab test/downloads/projects --feedback test/downloads/projects/out", "lies in it"],
    ["grade lab test/downloads/projects --out-of 0", "--out-of"],
    ["grade lab test/downloads/projects --run ruby", ".rb=ruby"],
  ])("%s can't be done", (args, cause) => {
    expect(fizzbuzz(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });

  test("a missing compiler is never the learner's fault", () => {
    const path = folderWith({ "a.c": "int main() {}", "b.js": RIGHT });
    const options = { env: { PATH: path("empty") } };
    expect(fizzbuzz(["check", "classic", path("a.c")], "", options)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("gcc"),
    });
    const { status, stdout } = fizzbuzz(
      ["grade", "classic", path(), "--format", "json", "--no-sandbox"],
      "",
      options,
    );
    expect([status, JSON.parse(stdout).map(({ score }) => score)]).toEqual([2, [null, 1]]);
  });
});

describe("a program that", () => {
  test("prints for ever is stopped at 8 MiB", () => {
    const result = JSON.parse(fizzbuzz("check classic --format json -- yes Fizz").stdout);
    expect(result).toMatchObject({
      passed: false,
      summary: expect.stringContaining("8 MiB"),
      mistakes: [{ id: "never-stops" }],
    });
  });

  test.for([
    ["hang.py", 'print("got this far")\nwhile True: pass'],
    ["hang.c", '#include <stdio.h>\nint main() { puts("got this far"); for (;;); }'],
  ])("prints, then hangs (%s) keeps its output, and isn't run again and again", ([name, source], context) => {
    needToolFor(name, context);
    const { ids, probes } = check("say", name, source, ["--timeout", "1e0"]);
    expect([ids, probes[0].output[0]]).toEqual([["never-stops"], "got this far"]);
    expect(probes.slice(1).every(({ message }) => message.startsWith("not run"))).toBe(true);
  });

  test("starts a child that outlives it passes, and the child is ended", async () => {
    const path = folderWith({ "right.js": RIGHT });
    const script = `sleep 100 & echo $! > ${path("pid")}; '${process.execPath}' ${path("right.js")}`;
    expect(fizzbuzz(["check", "classic", "--", "sh", "-c", script]).status).toBe(0);
    await vi.waitFor(() => expect(isRunning(readFileSync(path("pid"), "utf8").trim())).toBe(false));
  });

  test.each([
    ["SIGINT", 130],
    ["SIGQUIT", 131],
  ])("is running at %s is ended with its children, and its copy removed", async (signal, status) => {
    const path = folderWith({ "tmp/.keep": "" });
    const source = `const { pid } = require("child_process").spawn("sleep", ["100"]);
      require("fs").writeFileSync(${JSON.stringify(path("pids"))}, process.pid + " " + pid);`;
    const file = folderWith({ "a.js": source })("a.js");
    const { child, ended } = start(["check", "classic", file, "--no-sandbox"], {
      env: { ...process.env, TMPDIR: path("tmp") },
    });
    const pids = () => readFileSync(path("pids"), "utf8").split(" ");
    await vi.waitFor(() => expect(pids().map(isRunning)).toEqual([true, true]), 10_000);
    child.kill(signal);
    expect(await ended).toBe(status);
    await vi.waitFor(() => expect(pids().map(isRunning)).toEqual([false, false]));
    expect(readdirSync(path("tmp"))).toEqual([".keep"]);
  });

  test("crashes its rerunner leaves no child behind", async (context) => {
    needToolFor("a.py", context);
    const pids = folderWith({ pids: "" })("pids");
    const source = `import os, subprocess
print(subprocess.Popen(["sleep", "100"]).pid, file=open(${JSON.stringify(pids)}, "a"), flush=True)
os.abort()`;
    check("say", "a.py", source, ["--no-sandbox"]);
    const started = readFileSync(pids, "utf8").trim().split("\n");
    expect(started.length).toBeGreaterThan(1);
    await vi.waitFor(() => expect(started.filter(isRunning)).toEqual([]));
  });

  test("prints invalid UTF-8 has wrong output", () => {
    const result = check("classic", "a.js", `process.stdout.write(Buffer.from([0xff, 10]));${RIGHT}`);
    expect(result).toMatchObject({ passed: false, summary: expect.stringContaining("UTF-8") });
  });

  test("asks for input that the task doesn't give is told so", () => {
    const source = `require("readline").createInterface(process.stdin, process.stdout).question("Up to? ", () => { ${RIGHT} });`;
    expect(check("classic", "a.js", source).summary).toContain("asks for input that the task doesn't give");
  });

  test("exits without reading its input still gets every probe", () => {
    const { probes } = check("lab", "a.js", 'console.log("1 2 fizz")');
    expect(probes.map(({ output }) => output[0])).toEqual(Array(7).fill("1 2 fizz"));
  });

  test.each(["text", "json", "junit", "gradescope"])(
    "prints escape codes or markup has them shown as text in %s",
    (format) => {
      const { stdout } = checkAs(
        format,
        "classic",
        "a.js",
        String.raw`console.log("\x1b[2J\x9b<b>&]]>\uffff")`,
      );
      expect(stdout).toContain(format === "junit" ? "&lt;b&gt;&amp;]]&gt;" : "<b>&]]>");
      expect(stdout.replaceAll("\\\\", "\\")).toContain(String.raw`\x1b[2J\x9b`);
      expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\uffff]/u);
    },
  );

  test.runIf(process.platform === "linux")("eats memory is stopped at 1,536 MB", () => {
    const source =
      "const kept = []; while (kept.length < 250) kept.push(Buffer.alloc(1e7, 1)); setTimeout(() => kept, 1e5);";
    expect(check("classic", "a.js", source, ["--timeout", "40"]).summary).toContain("1,536 MB");
  });

  test("writes files and reads the environment does so in a copy, without our secrets", () => {
    const source = `const fs = require("fs"); fs.writeFileSync("litter", ""); fs.writeFileSync(__filename, "");
      if (!process.env.SECRET) ${RIGHT}`;
    const path = folderWith({ "a.js": source });
    expect(
      fizzbuzz("check classic a.js", "", { cwd: path(), env: { ...process.env, SECRET: "1" } }).status,
    ).toBe(0);
    expect([readdirSync(path()), readFileSync(path("a.js"), "utf8")]).toEqual([["a.js"], source]);
  });

  test.for([
    [
      "a.py",
      "x = 1\nprint(x + 'a')",
      "TypeError: unsupported operand type(s) for +: 'int' and 'str' (a.py, line 2)",
    ],
    ["a.js", "\nnull.x", "TypeError: Cannot read properties of null (reading 'x') (a.js, line 2)"],
    [
      "A.java",
      "class A { public static void main(String[] a) { int x = 1 / a.length; } }",
      "/ by zero (A.java, line 1)",
    ],
    ["a.cpp", "int main() {\n  oops; }", "(a.cpp, line 2)"],
  ])("fails (%s) is shown the line of its error that matters", ([name, source, line], context) => {
    needToolFor(name, context);
    expect(check("classic", name, source).summary).toContain(line);
  });
});

test("on Windows, Python is found as py, and a time limit ends the program with taskkill", (context) => {
  needToolFor("a.py", context);
  const python = shell("python3 -c 'import sys; print(sys.executable)'").stdout.trim();
  const path = folderWith({
    "bin/py": `#!/bin/sh\nshift; exec '${python}' "$@"`,
    "bin/taskkill": '#!/bin/sh\necho "$1 $3 $4" > "$0.log"; kill -9 "$2"',
  });
  for (const tool of ["py", "taskkill"]) chmodSync(path(`bin/${tool}`), 0o755);
  const env = { ...asIfOn("win32"), PATH: path("bin"), TEMP: path() };
  expect(check("classic", "a.py", "while True: pass", ["--timeout", "0.5"], { env }).ids).toEqual([
    "never-stops",
  ]);
  expect(readFileSync(path("bin/taskkill.log"), "utf8")).toBe("/pid /t /f\n");
});

test("a verdict is printed before a long search, and Ctrl-C ends that at once", async (context) => {
  needToolFor("a.py", context);
  const ifs = Array.from({ length: 450 }, (_, k) => `    if i == ${k}:\n        print("Fizz")\n`).join("");
  const { child, seen, ended } = start([
    "check",
    "classic",
    folderWith({ "a.py": `for i in range(1, 101):\n${ifs}` })("a.py"),
  ]);
  await expect.poll(() => seen.stdout, { interval: 10, timeout: 60_000 }).toContain("✗ classic");
  child.kill("SIGINT");
  expect([await ended, seen.stdout.includes("Checked:")]).toEqual([130, false]);
});
