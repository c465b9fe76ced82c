/** `grade --marking`, and the gradebooks that it fills. All the programs are model-written. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { fizzbuzz, folderWith, shell } from "../support/command.ts";
import { frozen } from "../support/device.ts";
import { needToolFor } from "../support/toolchains.ts";

const RIGHT =
  'for (let n = 1; n <= 100; n++) console.log((n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || n);\n';
const SHORT = RIGHT.replace("<=", "<");
const tableIn = (csv) => Papa.parse(csv.trim(), { header: true }).data;

test.for([
  ["moodle-groups", "moodle", "Full name", "Grade", ["Ann Oak 10", "Bo Elm 0", "Cy Ash 10", "Di Fir 0"]],
  ["canvas-points", "canvas", "Student", "Lab 1 (777)", ["Oak, Ann 10", "Elm, Bo 0"]],
  ["usernames", "csv", "learner", "score", ["Ann Oak 100", "Bo Elm 0"]],
])("%s goes into its gradebook", ([name, format, who, mark, expected], context) => {
  needToolFor("a.py", context);
  const { stdout } = fizzbuzz(
    `grade classic test/downloads/${name} --class test/downloads/${name}.csv --format ${format}`,
  );
  expect(tableIn(stdout).map((row) => `${row[who]} ${row[mark]}`)).toEqual(expected);
});

test.for([
  ["autolab", [], ["ann@example.edu", "bo@example.edu"]],
  ["dodona-dutch", ["--folder", "FizzBuzz"], ["An Eik", "Bo Olm"]],
])("%s has two learners, and the first passes", ([name, flags, learners], context) => {
  needToolFor("a.py", context);
  const rows = JSON.parse(
    fizzbuzz(["grade", "classic", `test/downloads/${name}`, "--format", "json", ...flags]).stdout,
  );
  expect([rows.map(({ learner }) => learner), rows[0].status]).toEqual([learners, "passed"]);
});

test("late work is added to a marking, and the teacher's word goes into every format", () => {
  const path = folderWith({
    "first/Zoë Oak_7_assignsubmission_file/a.js": RIGHT,
    "first/Bo Elm_8_assignsubmission_file/a.js": SHORT,
    "late/Bo Elm_8_assignsubmission_file/a.js": RIGHT,
    "late/Cy Ash_9_assignsubmission_file/a.js": SHORT,
  });
  const grade = (line) => fizzbuzz(`grade classic --marking 4B.json ${line}`, "", { cwd: path() });
  grade("first --out-of 20");
  const marking = JSON.parse(readFileSync(path("4B.json"), "utf8"));
  marking.entries.find(({ submission }) => submission.id === "8").own = { score: 0.85, comment: "Nearly." };
  writeFileSync(path("4B.json"), JSON.stringify(marking));

  const { stdout, stderr } = grade("late --format csv --output marks.csv --feedback feedback");
  expect([stdout, stderr]).toEqual([
    "",
    expect.stringMatching(/replaces the earlier work of Bo Elm.*keeps your mark/s),
  ]);
  expect(
    tableIn(readFileSync(path("marks.csv"), "utf8")).map((row) => [
      row.learner,
      row.score,
      row.checker_score,
      row.comment,
    ]),
  ).toEqual([
    ["Bo Elm", "17", "20", "Nearly."],
    ["Zoë Oak", "20", "20", ""],
    ["Cy Ash", "0", "0", ""],
  ]);
  expect(readFileSync(path("feedback/Bo Elm_8_assignsubmission_file/feedback.txt"), "utf8")).toContain(
    "Nearly.",
  );
  expect(tableIn(grade("--format moodle").stdout)[0].Grade).toBe("17");
  expect(JSON.parse(grade("--format json").stdout)[0].teacher).toEqual({ score: 0.85, comment: "Nearly." });
  // The first download again doesn't undo the late work.
  expect(tableIn(grade("first --format csv").stdout)[0].checker_score).toBe("20");
});

test("a write that is cut short, and a file that is no marking, leave the old file whole", () => {
  const path = folderWith({
    "first/ann.js": RIGHT,
    "late/bo.js": RIGHT + "// More\n".repeat(20_000),
    "notes.json": "{}",
  });
  fizzbuzz("grade classic first --marking 4B.json", "", { cwd: path() });
  const before = readFileSync(path("4B.json"));
  const cut = shell(`ulimit -f 200; fizzbuzz grade --no-sandbox classic late --marking 4B.json`, {
    cwd: path(),
  });
  expect([cut.status > 0, cut.stderr]).toEqual([true, expect.stringContaining("4B.json")]);
  expect(readFileSync(path("4B.json"))).toEqual(before);
  for (const [line, complaint] of [
    ["classic late --marking notes.json", "left as it is"],
    ["lab late --marking 4B.json", 'is for "classic"'],
    ["classic late --marking 4B.json --output 4B.json", "give another name"],
    ["classic --marking new.json", "give the download"],
  ])
    expect(fizzbuzz(`grade ${line}`, "", { cwd: path() })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(complaint),
    });
  expect(readdirSync(path()).sort()).toEqual(["4B.json", "first", "late", "notes.json"]);
});

test.each(["marking-1.json", "marking-2.json"])("the frozen %s opens whole", (name) => {
  const { exercise, entries } = JSON.parse(frozen(name));
  const path = folderWith({ "a.json": frozen(name), "task.json": JSON.stringify(exercise) });
  fizzbuzz(["grade", exercise.name ? "task.json" : exercise, "--marking", "a.json"], "", { cwd: path() });
  const gist = ({ submission, earlier, own, verdict }) => ({
    submission,
    earlier,
    own,
    score: submission.doubt ? null : verdict?.score,
  });
  expect(JSON.parse(readFileSync(path("a.json"), "utf8")).entries.map(gist)).toEqual(entries.map(gist));
});

test("a locale changes the words of a report, and no mark, id or key", () => {
  const path = folderWith({
    "class/ann.js": SHORT,
    "nl.json": '{"name": "classic", "locale": "nl-BE"}',
    "xx.json": '{"locale": "xx"}',
  });
  const run = (line) => fizzbuzz(line, "", { cwd: path() });
  const [english, dutch] = ["", "--locale nl"].map(
    (flag) => run(`check classic class/ann.js --format json ${flag}`).stdout,
  );
  const withoutWords = (json) =>
    JSON.parse(json, (key, value) =>
      /^(summary|cause|hints?|title|goal|message|why)$/.test(key) ? "" : value,
    );
  expect(withoutWords(dutch)).toEqual(withoutWords(english));
  expect(JSON.parse(dutch).summary).toContain("het geeft 99 antwoorden");
  expect(run("check nl.json").stdout).toContain("Zeg Fizz als het getal een veelvoud van 3 is.");
  expect(run("check nl.json --locale en").stdout).toContain("Say Fizz");
  run("grade classic class --locale nl --marking m.json --part-marks --out-of 10");
  run("grade classic --marking m.json --feedback out");
  expect(readFileSync(path("out/ann.txt"), "utf8")).toMatch(/Regel 1.*Score: 7,5 op 10/s);
  for (const line of [
    "check classic --locale fr",
    "grade classic class --locale fr",
    "handout --locale fr",
    "check xx.json",
    "handout xx.json",
    "assign --locale fr",
  ])
    expect(run(line)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("choose en (English) or nl (Nederlands)"),
    });
});

test("assign takes a starter from a file", () => {
  const path = folderWith({ "start.py": "print(1)\r\n" });
  expect(JSON.parse(fizzbuzz(["assign", "--starter", path("start.py")]).stdout).starter).toEqual({
    python: "print(1)\n",
  });
});
