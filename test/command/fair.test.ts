/** A fair mark with no flags. All the programs are model-written. */
import { chmodSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";
import { fizzbuzz, folderWith, shell } from "../support/command.ts";
import { needToolFor } from "../support/toolchains.ts";

const SAY = '"Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n';
const FOR = `for n in range(1, 101):\n    print(${SAY})\n`;
const UP_TO = FOR.replace("101", "int(input()) + 1");
const IN_C =
  'if (n % 3 && n % 5) printf("%d\\n", n); else printf("%s%s\\n", n % 3 ? "" : "Fizz", n % 5 ? "" : "Buzz");';
const ANSWERS = Array.from({ length: 100 }, (_, at) => answer(at + 1));
const shared = (name) => ({ [name]: readFileSync(`test/learners/verdicts/${name}`) });
const [COUNT_TO, WHILE, FUNCTION] = [{ task: "count-to" }, { require: ["while"] }, { require: ["function"] }];

function checked(task, files, ...flags) {
  const path = folderWith({ ...files, "task.json": JSON.stringify(task) });
  const main = path(Object.keys(files)[0]);
  return JSON.parse(
    fizzbuzz(["check", path("task.json"), main, "--format", "json", "--timeout", "2", ...flags]).stdout,
  );
}

test.for([
  ["the same output for every input", COUNT_TO, shared("count-to.constant.py"), 0, 0],
  ["a count that ignores its input", COUNT_TO, { "a.py": `input()\n${FOR.replace("101", "16")}` }, 0, 0],
  [
    "one that also repeats its input",
    COUNT_TO,
    { "a.py": `print("Up to", input(), "it goes:")\n\n${FOR.replace("101", "16")}` },
    0,
    0.12,
  ],
  ["a starter that prints None", COUNT_TO, shared("count-to.starter.py"), 0, 0],
  ["a starter that returns 0", COUNT_TO, { "a.py": UP_TO.replace(SAY, "0") }, 0, 0],
  ["the number, whatever it is", { task: "one" }, { "a.py": "print(input())" }, 0, 0.5],
  ["a count with no words", COUNT_TO, { "a.py": UP_TO.replace(SAY, "n") }, 0, 0.5],
  ["a count with one word right", COUNT_TO, { "a.py": UP_TO.replace("% 5", "% 7") }, 0.25, 0.5],
  ["a file that it adds to", COUNT_TO, shared("count-to.keeps-a-file.py"), 1],
  [
    "a folder that it makes",
    COUNT_TO,
    { "a.py": `import os, tempfile\nos.mkdir("out")\nos.mkdir(tempfile.gettempdir() + "/more")\n${UP_TO}` },
    1,
  ],
  ["for in place of while", WHILE, shared("while-loop.uses-for.py"), 0.5, 0.8],
  ["a while that never runs", WHILE, shared("while-loop.never-runs.py"), 0.5],
  ["a while that only counts", WHILE, { "a.py": `i = 0\nwhile i < 100:\n    i += 1\n${FOR}` }, 0.5],
  [
    "a while that only asks again",
    { ...WHILE, ...COUNT_TO },
    { "a.py": `last = 0\nwhile last < 1:\n    last = int(input())\n${FOR.replace("101", "last + 1")}` },
    0.5,
  ],
  [
    "a while in an old file",
    WHILE,
    { "a.py": `${FOR}# Better than old.py`, "old.py": "n = 0\nwhile n < 100:\n    n += 1\n    print(n)" },
    0.5,
  ],
  [
    "a while that fills a list",
    WHILE,
    {
      "a.py": `said = []\nwhile len(said) < 100:\n    n = len(said) + 1\n    said.append(${SAY})\nprint(*said, sep="\\n")`,
    },
    1,
  ],
  [
    "a while in a helper",
    WHILE,
    { "a.py": "import counting", "counting.py": `n = 0\nwhile n < 100:\n    n += 1\n    print(${SAY})` },
    1,
  ],
  [
    "do and while, in C",
    WHILE,
    { "a.c": `#include <stdio.h>\nint main() { int n = 1; do { ${IN_C} } while (++n <= 100); }` },
    1,
  ],
  [
    "a comprehension for a for",
    { require: ["for"] },
    { "a.py": `print("\\n".join([str(${SAY}) for n in range(1, 101)]))` },
    1,
  ],
  ["a function that never runs", FUNCTION, { "a.py": `def unused(n):\n    return n\n${FOR}` }, 0.5],
  [
    "a function that only greets",
    FUNCTION,
    { "a.py": `def greet():\n    print("Welcome to the game")\ngreet()\n${FOR}` },
    0.5,
  ],
  [
    "a function that gives the answers",
    FUNCTION,
    { "a.py": `def say(n):\n    return ${SAY}\n${FOR.replace(SAY, "say(n)")}` },
    1,
  ],
  [
    "only main, in C",
    FUNCTION,
    { "a.c": `#include <stdio.h>\nvoid no() {}\nint main() { for (int n = 1; n <= 100; n++) ${IN_C} }` },
    0.5,
  ],
  ["typed-out lines", {}, shared("typed-out.py"), null],
  [
    "a typed-out list",
    {},
    { "a.js": `for (const each of ${JSON.stringify(ANSWERS)}) console.log(each);` },
    null,
  ],
  [
    "answers in a file",
    {},
    { "a.py": 'print(open("answers.txt").read())', "answers.txt": ANSWERS.join("\n") },
    null,
  ],
  ["a goodbye", {}, shared("goodbye.py"), 1],
  ["display", {}, shared("display.ipynb"), null],
  ["an exported notebook", {}, shared("exported-notebook.py"), null],
  ["a guarded import", {}, shared("guarded-import.py"), null],
  ["a guarded require", {}, { "a.js": 'try { require("chalk"); } catch { process.exit(1); }' }, null],
  ["a pause after each answer", {}, shared("slow-on-purpose.py"), 1],
  [
    "slow work for each answer",
    {},
    { "a.py": `import time\n${FOR}    until = time.time() + 0.15\n    while time.time() < until: pass` },
    null,
  ],
  ["a loop that gets stuck", {}, { "a.py": `${FOR}    while n == 14: pass` }, 0],
  ["scanf_s", COUNT_TO, shared("count-to.scanf-s.c"), 1],
  ["a .pyw file", {}, shared("windowed.pyw"), 1],
  [
    "a helper of its own",
    {},
    {
      "main.py": `from lib.words import say\n${FOR.replace(SAY, "say(n)")}`,
      "lib/words.py": `say = lambda n: ${SAY}`,
    },
    1,
  ],
])("%s", ([, task, files, score, withPartMarks], context) => {
  for (const file of ["a.py", ...Object.keys(files)]) needToolFor(file, context);
  const result = checked(task, files);
  expect([result.score, result.passed]).toEqual([score, score === 1]);
  if (withPartMarks !== undefined) expect(checked(task, files, "--part-marks").score).toBe(withPartMarks);
});

test("a program that writes files passes with no sandbox too", (context) => {
  needToolFor("a.py", context);
  expect(checked(COUNT_TO, shared("count-to.keeps-a-file.py"), "--no-sandbox").passed).toBe(true);
});

test("a None with a label is named", (context) => {
  needToolFor("a.py", context);
  expect(checked({}, shared("labelled-none.py")).mistakes[0]).toMatchObject({ id: "prints-none", line: 12 });
});

test("Gradescope's 0 for work that needs a look says first that it is no mark", () => {
  const { stdout } = fizzbuzz([
    "check",
    "classic",
    folderWith({ "a.js": 'require("chalk")' })("a.js"),
    "--format",
    "gradescope",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    output: expect.stringMatching(/^This 0 is not a mark/),
    tests: [],
  });
});

test("a Python that is only called python, in a folder with an accent, and that writes code page 1252", (context) => {
  needToolFor("a.py", context);
  const real = shell("python3 -c 'import sys; print(sys.executable)'").stdout.trim();
  // As on Windows, only UTF-8 mode changes its encoding.
  const python = `#!/bin/sh\n[ "$PYTHONUTF8" ] || export PYTHONIOENCODING=cp1252\nPYTHONEXECUTABLE="$0" exec '${real}' "$@"`;
  const path = folderWith({
    "José/python": python,
    "lab.py": readFileSync("docs/solutions/lab.py", "utf8").replaceAll("Enter limit", "Podaj granicę 🙂"),
  });
  chmodSync(path("José/python"), 0o755);
  expect(fizzbuzz(["check", "lab", path("lab.py")], "", { env: { PATH: path("José") } })).toMatchObject({
    status: 0,
  });
});

test.each([
  ["check a.json", "[]", "it holds a list"],
  ["count --rules a.json", '{\n  "name": "a"\n  "rules": []\n}', "line 3, column 3"],
  ["count --rules a.json", '{ "format": 2, "require": ["while"] }', "this is an assignment"],
])("%s says what is wrong with %j", (command, text, cause) => {
  expect(fizzbuzz(command, "", { cwd: folderWith({ "a.json": text })() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
