/** One live program for each language and way of giving input. All are model-written. */
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fizzbuzz, folderWith, MAIN } from "../support/command.ts";
import { needToolFor } from "../support/toolchains.ts";

const ANSWER = 'n % 15 == 0 ? "FizzBuzz" : n % 3 == 0 ? "Fizz" : n % 5 == 0 ? "Buzz"';
const inC = (header, get) =>
  `#include <${header}.h>\n#include <stdlib.h>\nint main(int count, char **args) { int n; ${get}; printf(${ANSWER} : "%d", n); }`;
const inJava = (get) =>
  `class A { static String fizz_buzz(int n) { return ${ANSWER} : "" + n; } public static void main(String[] args) { System.out.println(fizz_buzz(${get})); } }`;
const inPython = (get) =>
  `import sys\ndef FizzBuzz(n): return "Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n\nprint(FizzBuzz(int(${get})))`;
const inJavaScript = (get) =>
  `function fizzBuzz(n) { return ${ANSWER} : n; }\nconsole.log(fizzBuzz(+${get}));`;

function check(assignment, files, options) {
  const path = folderWith({
    "task.json": JSON.stringify(assignment),
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`work/${name}`, text])),
  });
  return fizzbuzz(["check", path("task.json"), path("work")], "", options);
}

test.for([
  ["a.py", "stdin", inPython('input("N? ")')],
  ["a.py", "argument", inPython("sys.argv[1]")],
  ["a.py", "function", inPython("input()")],
  ["a.js", "stdin", inJavaScript('prompt("N?")')],
  ["a.mjs", "argument", inJavaScript("process.argv[2]")],
  ["a.js", "function", inJavaScript("alert()")],
  ["A.java", "stdin", inJava("new java.util.Scanner(System.in).nextInt()")],
  ["A.java", "argument", inJava("Integer.parseInt(args[0])")],
  ["A.java", "function", inJava("3")],
  ["a.c", "stdin", inC("stdio", 'printf("Up to 9"); scanf("%d", &n)')],
  ["a.c", "argument", inC("stdio", "n = atoi(args[1])")],
  ["a.cpp", "stdin", inC("stdio", 'scanf("%d", &n)')],
])("%s is given its number by %s", ([file, given, source], context) => {
  needToolFor(file, context);
  expect(check({ task: "one", given }, { [file]: source })).toMatchObject({ status: 0, stderr: "" });
});

describe("the machine doesn't change the mark", () => {
  const COUNT = 'for n in range(1, 101): print("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n)\n';
  const cases = (name) => readFileSync(`test/learners/cases/${name}`);
  test.for([
    [
      "Windows-1252 in a comment and a prompt",
      "a.py",
      Buffer.from(`# Zoë\nprint("Voilà")\n${COUNT}`, "latin1"),
    ],
    ["a declared encoding", "a.py", Buffer.from(`# coding: ascii\nprint("Voilà")\n${COUNT}`, "latin1")],
    ["UTF-16", "a.py", Buffer.from(`\ufeff${COUNT}`, "utf16le")],
    ["a name that Notepad gave it", "fizzbuzz.py.txt", COUNT],
    [
      "a notebook with a line for the notebook",
      "a.ipynb",
      JSON.stringify({ cells: [{ cell_type: "code", source: `%pip list\n${COUNT}` }] }),
    ],
    ["a helper with a main of its own", "renamed-1.java", cases("TwoMains.java")],
    ["old-style C", "old.c", cases("implicit-int.c")],
  ])("%s", ([, file, source], context) => {
    needToolFor(file, context);
    expect(check({}, { [file]: source }).stdout).toMatch(/^✓/);
  });

  test("a C helper is linked, and a broken stray is left out", (context) => {
    needToolFor("a.c", context);
    const main =
      '#include <stdio.h>\n#include "say.h"\nint main() { for (int n = 1; n <= 100; n++) say(n); }';
    const say = `#include <stdio.h>\nvoid say(int n) { printf(${ANSWER} : "%d", n); puts(""); }`;
    expect(check({}, { "main.c": main, "say.h": "void say(int);", "say.c": say }).status).toBe(0);
    expect(check({}, { "old.c": cases("implicit-int.c"), "notes.c": "oops" }).status).toBe(0);
  });

  test("a compiler that lacks one of its own parts is status 2", () => {
    const path = folderWith({
      gcc: '#!/bin/sh\n[ "$1" = --version ] && echo gcc && exit\necho "gcc: fatal error: cannot execute cc1" >&2; exit 1',
    });
    chmodSync(path("gcc"), 0o755);
    const env = { PATH: `${path()}:${process.env.PATH}` };
    expect(check({}, { "a.c": "int main() {}" }, { env })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("cannot execute cc1"),
    });
  });

  test("a shim that needs the user's environment is status 2", () => {
    const path = folderWith({
      gcc: '#!/bin/sh\n[ -n "$MANAGER" ] || { echo "no version is set" >&2; exit 126; }',
    });
    chmodSync(path("gcc"), 0o755);
    const env = { PATH: `${path()}:${process.env.PATH}`, MANAGER: "1" };
    expect(check({}, { "a.c": "int main() {}" }, { env })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("shim"),
    });
  });
});

test.for(["lab", "say", "bizzbuzz"])("the model solutions of %s pass --strict", (exercise, context) => {
  const files = readdirSync("docs/solutions").filter((file) => file.toLowerCase().startsWith(exercise));
  for (const file of files) needToolFor(file, context);
  const path = folderWith(
    Object.fromEntries(
      files.map((file) => [`${file}-model/${file}`, readFileSync(`docs/solutions/${file}`)]),
    ),
  );
  expect(fizzbuzz(["grade", exercise, path(), "--strict"]).stdout).toContain("2 of 2 passed");
});

test.each(["classic", "lab", "say", "bizzbuzz"])("our own %s passes --strict", (exercise) => {
  const command = [process.execPath, MAIN, exercise === "classic" ? "count" : exercise];
  const { status, stdout } = fizzbuzz(["check", exercise, "--strict", "--", ...command]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^✓ [^\n]*\n$/)]);
});

test("a teacher sets Ping and Pong with one command, and a learner is told of them and of 12", () => {
  const path = folderWith({
    "ping.json": fizzbuzz("assign --task count-to --rule 4=Ping --rule 6=Pong").stdout,
    "mine.js":
      'for (let n = 1, last = +prompt("N?"); n <= last; n++) console.log(n % 4 ? (n % 6 ? n : "Pong") : "Ping");',
  });
  expect(fizzbuzz(["check", path("ping.json")]).stdout).toMatch(/^Read a whole number N.*12 is PingPong/s);
  const { status, stdout } = fizzbuzz(["check", path("ping.json"), path("mine.js")]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("the 12th answer should be PingPong")]);
  expect(stdout).not.toMatch(/Fizz|Buzz|15/);
  expect(fizzbuzz("assign --task all")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("--task: expected"),
  });
});
