import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { fizzbuzz, folderWith, shell } from "../support/command.ts";
import { atTerminal } from "../support/terminal.ts";
import { GRADE, needToolFor } from "../support/toolchains.ts";

// The programs here are model-written.
const RIGHT =
  'for (let n = 1; n <= 100; n++) console.log((n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || String(n));\n';
const FIFTEEN_LAST =
  'for (let n = 1; n <= 100; n++) console.log(n % 3 ? (n % 5 ? String(n) : "Buzz") : "Fizz");\n';

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const graded = (path, ...flags) =>
  JSON.parse(fizzbuzz(["grade", "classic", path, "--format", "json", ...flags]).stdout);

test.for([
  ["blackboard-receipts", ["Ann Oak: fizz.py", "Bo Elm: fizz.py"]],
  ["canvas-several-files", ["elmbo: fizz.py", "oakann: Main.java"]],
  ["github-classroom-tests", ["fizz-annoak: fizz.py"]],
  ["learner-zip", ["oakann: project.zip/project/main.py"]],
  ["moodle-onlinetext", ["Ann Oak: fizz.py"]],
  ["projects", ["intellij-template-main: src/FizzBuzz.java", "maven-junit: src/main/java/FizzBuzz.java"]],
])("in %s, each learner gets one row at 100%", ([name, expected], context) => {
  for (const file of ["a.py", "A.java"]) needToolFor(file, context);
  expect(
    graded(`test/downloads/${name}`).map(({ learner, file, score }) => `${learner}: ${file} ${score}`),
  ).toEqual(expected.map((row) => `${row} 1`));
});

describe("a folder", () => {
  function download() {
    const path = folderWith({
      "Zoë/src/main.js": 'require("./count.js")',
      "Zoë/src/count.js": RIGHT,
      ...Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`Zoë/junk/${index}.js`, ""])),
      "Smith, Ann.JS": FIFTEEN_LAST,
      "=HYPERLINK(1).js": FIFTEEN_LAST,
      "-hangs.js": "for (;;);",
      "a;=1+1.js": "document.write(1)",
      "essay/essay.pdf": "",
      "starter/main.js": 'console.log("Fizz goes here")',
      "starter/mine.js": FIFTEEN_LAST,
      "__MACOSX/._x.js": "",
      ".DS_Store": "",
    });
    writeFileSync(Buffer.from(`${path("starter")}/caf\xe9.png`, "latin1"), "");
    symlinkSync("nowhere", path("lost.js"));
    return path();
  }

  test("gets a row for each learner in a CSV, and one bad submission costs no other", () => {
    const { status, stdout } = fizzbuzz([
      "grade",
      "classic",
      download(),
      "--format",
      "csv",
      "--timeout",
      "2",
    ]);
    expect([status, stdout.split("\r")[0]]).toEqual([
      1,
      "\ufeffsubmission,passed,score,mistakes,summary,learner,file,status,feedback,late,checker_score,comment",
    ]);
    expect(stdout).toContain('\n"a;=1+1.js",');
    expect(
      rowsOf(stdout).map((row) => [
        row.submission,
        row.score,
        row.status,
        row.mistakes || row.file || row.summary,
      ]),
    ).toEqual([
      ["'-hangs.js", "0", "failed", "never-stops"],
      ["'=HYPERLINK(1).js", "0", "failed", "fifteen-last"],
      ["a;=1+1.js", "", "needs-a-look", "crashes"],
      ["essay", "", "needs-a-look", expect.stringContaining("no source file")],
      ["lost.js", "", "needs-a-look", expect.stringContaining("couldn't be read")],
      ["Smith, Ann.JS", "0", "failed", "fifteen-last"],
      ["starter", "0", "failed", "fifteen-last"],
      ["Zoë", "100", "passed", "src/count.js"],
    ]);
  });

  test("shows progress at a terminal, then a table and the most common mistakes", async () => {
    const terminal = atTerminal(`${GRADE} classic ${download()} --timeout 1`);
    for (const text of [
      "Marked 7 of 8",
      "? essay",
      "mine.js",
      "✓ Zoë",
      "1 of 8 passed, and 3 need a look",
      "3  fifteen-last",
      "status 1",
    ])
      await terminal.see(text);
  });

  test("--run adds an interpreter", () => {
    const path = folderWith({
      "ann.sh": "seq 100 | sed '3~3s/.*/Fizz/; 5~5s/[0-9]*$/Buzz/'",
      "bo.sh": "seq 100",
    });
    expect(graded(path()).map(({ status }) => status)).toEqual(["needs-a-look", "needs-a-look"]);
    expect(graded(path(), "--run", ".sh=sh").map(({ status }) => status)).toEqual(["passed", "failed"]);
    expect(graded(path(), "--run", ".sh=no-such-shell").map(({ score }) => score)).toEqual([null, null]);
  });
});

describe("a zip", () => {
  test("from Moodle gives the worksheet and the feedback zip, in one command", () => {
    const path = folderWith({
      "submissions.zip": zipOf({
        "Zoë Lee_7_assignsubmission_file/fizz.js": RIGHT,
        "Bo_8_assignsubmission_file_/fizz.js": `console.log("<img src=x onerror=alert(1)>")`,
        "Cy_9_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry</p>",
        "Di_10_assignsubmission_file_a.js": FIFTEEN_LAST,
      }),
    });
    const flags = "--format moodle --feedback feedback.zip --out-of 7 --part-marks";
    const { stdout, stderr } = fizzbuzz(`grade classic submissions.zip ${flags}`, "", { cwd: path() });
    expect(stdout).toMatch(/^Identifier,Grade,Last modified \(grade\),Feedback comments\r\n/);
    const rows = rowsOf(stdout);
    expect(rows.map(({ Identifier, Grade }) => `${Identifier}: ${Grade}`)).toEqual([
      "Participant 8: 0",
      "Participant 10: 3.5",
      "Participant 7: 7",
    ]);
    expect(rows[0]["Feedback comments"]).toMatch(/^<pre>[^<]*&lt;img src=x[^<]*<\/pre>$/);
    expect(stderr).toMatch(/To look at:\n {2}Cy /);

    const feedback = unzipSync(readFileSync(path("feedback.zip")));
    expect(Object.keys(feedback)).toEqual([
      "Bo_8_assignsubmission_file_/feedback.txt",
      "Cy_9_assignsubmission_onlinetext/feedback.txt",
      "Di_10_assignsubmission_file_feedback.txt",
      "Zoë Lee_7_assignsubmission_file/feedback.txt",
    ]);
    expect(String(Buffer.from(Object.values(feedback)[2]))).toMatch(
      /The 15th answer should be.*Checked: a\.js\n {2}Part marks:.*✗ 0 of 3\.5: which answer.*Mark: 3\.5 out of 7/s,
    );
  });

  test("from Canvas gives a gradebook, and a folder of feedback", () => {
    const path = folderWith({
      "a.zip": zipOf({ "oakann_41_900_a.js": RIGHT, "=elm_42_901_a.pdf": "", "notes.js": RIGHT }),
    });
    const { stdout, stderr } = fizzbuzz([
      "grade",
      "classic",
      path("a.zip"),
      "--format",
      "canvas",
      "--title",
      "Lab, 1",
      "--feedback",
      path("out"),
    ]);
    expect(stdout).toBe(`Student,ID,Section,"Lab, 1"\r\noakann,41,,100%\r\n`);
    expect(stderr).toMatch(/notes\.js +left out/);
    expect(readdirSync(path("out")).sort()).toEqual(["=elm_42.txt", "notes.txt", "oakann_41.txt"]);
  });

  test("can't write outside its folder, and a learner's bad zip costs only their row", () => {
    const path = folderWith({ "tmp/.keep": "" });
    const liar = Buffer.from(zipOf({ "a.js": " ".repeat(1e7) }));
    liar.writeUInt32LE(10, liar.lastIndexOf("PK\x01\x02") + 24);
    const zip = zipOf({
      "ann\\a.js": RIGHT,
      "ann/../../../escaped.js": RIGHT,
      "broken/a.zip": "PK no zip",
      "deep/a.zip": zipOf({ "b.zip": zipOf({ "c.zip": zipOf({ "a.js": RIGHT }) }) }),
      "huge/a.js": " ".repeat(6e6),
      "liar/a.zip": liar,
      "slip/a.zip": zipOf({
        "../../../escaped.js": "",
        "a.js": RIGHT,
        "a.js/b.txt": "",
        [`${"x".repeat(300)}.txt`]: "",
      }),
    });
    writeFileSync(path("class.zip"), zip);
    const { stdout } = fizzbuzz(["grade", "classic", path("class.zip"), "--format", "json"], "", {
      env: { ...process.env, TMPDIR: path("tmp") },
    });
    expect(JSON.parse(stdout).map(({ learner, passed, summary }) => [learner, passed || summary])).toEqual([
      ["ann", true],
      ["broken", expect.stringContaining("isn't a whole zip")],
      ["deep", expect.stringContaining("2 deep")],
      ["huge", expect.stringContaining("5 MB a file")],
      ["liar", expect.stringContaining("couldn't be read")],
      ["slip", true],
    ]);
    expect(readdirSync(path(), { recursive: true }).sort()).toEqual(["class.zip", "tmp", "tmp/.keep"]);
  });

  test("that is cut short is refused", () => {
    const path = folderWith({ "a.zip": zipOf({ "a.js": RIGHT }).subarray(0, 90) });
    expect(fizzbuzz(["grade", "classic", path("a.zip")])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("download or make it again"),
    });
  });
});

test("the run_autograder in the docs writes a result, even if checking fails", () => {
  const [, script] = /```sh\n(#![^`]*--user[^`]*)```/.exec(readFileSync("docs/grading.md", "utf8"));
  const path = folderWith({ "submission/mine.js": RIGHT, "results/.keep": "" });
  const scoreFor = (exercise) => {
    shell(
      script
        .replaceAll("/autograder", path())
        .replace(/--user \w+/, "")
        .replace("check lab", `check ${exercise}`),
    );
    return JSON.parse(readFileSync(path("results/results.json"), "utf8")).score;
  };
  expect([scoreFor("classic"), scoreFor("missing.json")]).toEqual([100, 0]);
});

describe("no verdict depends on what else is running", () => {
  const RIGHT_PYTHON =
    'for n in range(1, 101):\n    print("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n)\n';
  const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join("\n");
  const classOf = (size, source) =>
    Object.fromEntries(Array.from({ length: size }, (_, index) => [`right-${index}.py`, source]));
  const failing = (rows) => rows.filter(({ passed }) => !passed).map(({ learner }) => learner);

  test("beside long searches for causes, every right program passes", (context) => {
    needToolFor("a.py", context);
    const path = folderWith({
      "a-long.py": `for i in range(1, 101):\n${lines(120, (k) => `    if i == ${k}:\n        print("Fizz")`)}\n`,
      "b-broken.py": lines(600, (k) => `if i % ${k} = 0 print("x"`),
      ...classOf(100, RIGHT_PYTHON),
    });
    expect(failing(graded(path(), "--timeout", "1"))).toEqual(["a-long", "b-broken"]);
  });

  test("a program that needs a third of its time passes among many more jobs than cores", (context) => {
    needToolFor("a.py", context);
    const busy = `import time\nwhile time.process_time() < 0.35: pass\n${RIGHT_PYTHON}`;
    expect(failing(graded(folderWith(classOf(16, busy))(), "--timeout", "1", "--jobs", "16"))).toEqual([]);
  });
});
