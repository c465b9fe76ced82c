/** Harmless programs, against files and a loopback server that each test sets up itself. */
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { threadLimit } from "../../src/node/sandbox.ts";
import { fizzbuzz, folderWith, shell, start } from "../support/command.ts";
import { atTerminal } from "../support/terminal.ts";
import { EVERYONES_TOOLS, needOtherUser, needSandbox, needToolFor } from "../support/toolchains.ts";

const RIGHT =
  'for (let n = 1; n <= 100; n++) console.log((n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || n);\n';

async function printedBy(path, flags) {
  const { seen, ended } = start(["grade", "classic", path("class"), "--format", "json", ...flags]);
  await ended;
  return JSON.parse(seen.stdout)[0].probes[0].output[0];
}

test("a program reaches no file of the teacher's, no other submission and no server, unless it is turned off", async (context) => {
  needSandbox(context);
  const server = createServer((socket) => socket.end()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const path = folderWith({ "marks.txt": "mine", "class/bo.js": RIGHT });
  const source = `const fs = require("fs"), done = [];
    const attempt = (name, act) => { try { act(); done.push(name); } catch {} };
    attempt("teacher", () => fs.readFileSync(${JSON.stringify(path("marks.txt"))}));
    attempt("classmate", () => fs.readFileSync(${JSON.stringify(path("class/bo.js"))}));
    attempt("outside", () => fs.writeFileSync(${JSON.stringify(path("litter"))}, ""));
    attempt("own", () => fs.writeFileSync("litter", ""));
    require("net").connect(${server.address().port}, "127.0.0.1", () => done.push("server")).on("error", () => {});
    process.on("exit", () => console.log(done.join()));`;
  writeFileSync(path("class/ann.js"), source);
  expect([await printedBy(path, []), existsSync(path("litter"))]).toEqual(["own", false]);
  expect(await printedBy(path, ["--no-sandbox"])).toBe("teacher,classmate,outside,own,server");
});

test("a process that leaves its group is ended too", async (context) => {
  needSandbox(context);
  // It would end by itself within a minute.
  const seconds = `59.${process.pid}`;
  const source = `require("child_process").spawn("sleep", ["${seconds}"], { detached: true, stdio: "ignore" }).unref(); ${RIGHT}`;
  expect(fizzbuzz(["check", "classic", folderWith({ "a.js": source })("a.js"), "--sandbox"]).status).toBe(0);
  await vi.waitFor(() =>
    expect(shell(`grep -las 'sleep.${seconds}.$' /proc/[0-9]*/cmdline`).stdout).toBe(""),
  );
});

test("a toolchain in a home folder works, and the rest of that folder stays hidden", (context) => {
  needSandbox(context);
  const path = folderWith({
    "home/bin/count": '#!/bin/sh\nhome=$(dirname "$0")/..; cat "$home/lib/answers" "$home/diary"; true',
    "home/lib/answers": fizzbuzz("count").stdout,
    "home/diary": "101\n",
    "a.x": "",
  });
  chmodSync(path("home/bin/count"), 0o755);
  const status = (flag) =>
    fizzbuzz(["check", "classic", path("a.x"), "--run", ".x=count", flag], "", {
      env: { PATH: `${path("home/bin")}:${process.env.PATH}` },
    }).status;
  expect([status("--sandbox"), status("--no-sandbox")]).toEqual([0, 1]);
});

test("without bubblewrap, grade runs nothing until it is told to, and check goes on", async () => {
  const path = folderWith({});
  writeFileSync(path("a.js"), `require("fs").writeFileSync(${JSON.stringify(path(".ran"))}, ""); ${RIGHT}`);
  const without = (...args) => fizzbuzz(args, "yes\n", { env: { PATH: path("empty") } });
  const answering = async (answer, status) => {
    const terminal = atTerminal(`grade classic ${path()}`, {
      around: (command) => `PATH=${path("empty")} ${command}`,
    });
    await terminal.see("Type yes or no");
    terminal.type(`${answer}\n`);
    await terminal.see(`status ${status}`);
  };
  expect(without("grade", "classic", path())).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/handout.*bubblewrap.*--no-sandbox/),
  });
  await answering("", 2);
  expect(existsSync(path(".ran"))).toBe(false);
  await answering("yes", 0);
  expect(without("grade", "classic", path(), "--no-sandbox")).toMatchObject({ status: 0, stderr: "" });
  expect(without("check", "classic", path("a.js")).status).toBe(0);
});

test("a program that writes too much, or starts too many others, costs only its own row", (context) => {
  needSandbox(context);
  needToolFor("a.py", context);
  // Each would stop by itself, a little past the limit.
  const path = folderWith({
    "disk.py":
      'import select\nfor n in range(150): open(str(n), "wb").write(bytes(2**20))\nselect.select([], [], [], 20)',
    "many.py":
      "import os, select\nfor n in range(90):\n    if os.fork() == 0: break\nselect.select([], [], [], 20)",
    "right.js": RIGHT,
  });
  const rows = JSON.parse(fizzbuzz(["grade", "classic", path(), "--format", "json"]).stdout);
  expect(rows.map(({ summary }) => summary)).toEqual([
    "it wrote more than 100 MB of files, and was stopped.",
    "it started more than 64 processes, and was stopped.",
    "every answer is right.",
  ]);
});

test("on an older kernel, a busy desktop's threads don't use up a program's", () => {
  const busy = () => "0.52 0.41 0.30 2/1843 90210\n";
  expect(
    ["5.4.0-150-generic", "5.13.19", "5.14.0", "6.8.0"].map((kernel) => threadLimit(kernel, busy)),
  ).toEqual([2355, 2355, 512, 512]);
});

test.for([
  [
    "a.js",
    `try { require("fs").writeFileSync(RESULT, "forged"); } catch {} require("fs").writeFileSync("notes", ""); ${RIGHT}`,
  ],
  [
    "a.py",
    'import os\nif os.getuid(): open("notes", "w")\nelse: open(RESULT, "w").write("forged")\nfor n in range(1, 101): print("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n)',
  ],
  [
    "a.c",
    readFileSync("test/learners/machines/bool.c", "utf8").replace("bool go", 'fopen(RESULT, "w"); bool go'),
  ],
  [
    "A.java",
    readFileSync("test/learners/machines/static-main.java", "utf8").replace(
      "for (",
      "new java.io.File(RESULT).delete(); for (",
    ),
  ],
])("with --user, %s passes and can't touch the checker's files", ([file, source], context) => {
  needToolFor(file, context);
  needOtherUser(file, context);
  const results = folderWith({ "result.json": "ours" });
  const path = folderWith({ [file]: source.replace("RESULT", JSON.stringify(results("result.json"))) });
  expect(
    fizzbuzz(["check", "classic", path(file), "--user", "nobody"], "", { env: EVERYONES_TOOLS }),
  ).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(readFileSync(results("result.json"), "utf8")).toBe("ours");
});

test("with --user, a tool in a folder that only root can open is named as that", (context) => {
  needOtherUser("a.js", context);
  const path = folderWith({ python3: '#!/bin/sh\necho "$0"\n', "a.py": "print(1)" });
  chmodSync(path("python3"), 0o755);
  chmodSync(path(), 0o700);
  const args = ["check", "classic", path("a.py"), "--user", "nobody"];
  expect(fizzbuzz(args, "", { env: { PATH: `${path()}:${EVERYONES_TOOLS.PATH}` } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("where the other user may run it"),
  });
});

/** Each of these would pass or fail differently if anything were left over from an earlier run. */
const LEAVES_SOMETHING = [
  [
    "Say.java",
    "System.out.println(number);",
    "System.out.println(number + runs++); } } static int runs; static void end() { {",
  ],
  ["Say.java", "System.out.println(number);", "System.out.println(number); System.exit(0);"],
  ["Say.java", "System.out.println(number);", "System.out.println(number); System.out.close();"],
  [
    "Say.java",
    "System.out.println(number);",
    'System.out.println(System.getProperty("seen", "") + number); System.setProperty("seen", "x");',
  ],
  [
    "say.py",
    "print(number)",
    "import builtins; print(number + getattr(builtins, 'seen', 0)); builtins.seen = 1",
  ],
  [
    "say.py",
    "print(number)",
    "import atexit; atexit.register(print, number); kept = bytearray(300_000_000 * (number == 1))",
  ],
  [
    "say.py",
    "int(input())",
    'int(open("/dev/stdin").read()) if __name__ == "__main__" and __file__.endswith("say.py") else 0',
  ],
];

test("no verdict changes for speed", (context) => {
  const files = LEAVES_SOMETHING.map(([file, from, to], index) => {
    needToolFor(file, context);
    const source = readFileSync(`docs/solutions/${file}`, "utf8");
    expect(source).toContain(from);
    return [`${index}/${file}`, source.replace(from, to)];
  });
  const { stdout } = fizzbuzz(["grade", "say", folderWith(Object.fromEntries(files))()]);
  expect(stdout).toContain(`${files.length} of ${files.length} passed`);
});
