import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/base/errors.ts";
import { withList, withWork } from "../../src/check/class/arrivals.ts";
import { classListOf } from "../../src/check/class/class-list.ts";
import { describeDownload, readDownload } from "../../src/check/class/download.ts";
import { newMarkbook } from "../../src/check/class/markbook.ts";

const readClassList = (list) => classListOf({ list, columns: "", title: "" });

const RECEIPT = "Name: Ann Oak (a_oak)\r\nFiles:";

/** After a path and a bar comes its text. */
function read(paths, name = "download", arrangement = {}) {
  const files = paths.map((each) => {
    const [path, text = RECEIPT] = each.split("|");
    return { path, size: 30, read: async () => Buffer.from(text) };
  });
  return readDownload(name, files, arrangement);
}

async function sorted(...given) {
  return (await read(...given)).submissions.map(({ learner, id, files }) =>
    [learner, id, ...files.map(({ path }) => path)].filter(Boolean).join(" | "),
  );
}

const TEAMS = ["Ann/Lab/Version 2/old.py", "Ann/Lab/Version 10/new.py", "Bo/Lab/a.py"];
const teams = (submitted, working) => [
  ...TEAMS.map((path) => `Student Work/${submitted}/${path}`),
  ...["Ann", "Cy"].map((name) => `Student Work/${working}/${name}/Lab/draft.py`),
];
const TITLED = ["Ann Oak", "Bo Elm", "Cy Ash"]
  .map((name) => `${name} - While Loops.py`)
  .concat("Di Fir - While Loops final.py");
const DODONA = [
  `info.csv|filename,id,full_name,email,submission_id,name_en
fizz/Ann Oak/9.py,1,Ann Oak,a@example.edu,9,Fizz
fizz/Ann Oak/10.py,1,Ann Oak,a@example.edu,10,Fizz
fizz/Ann Oak-1/11.py,2,Ann Oak,b@example.edu,11,Fizz
fizz/Cy Ash.py,3,Cy Ash,c@example.edu,,Fizz`,
  ...["Ann Oak/9", "Ann Oak/10", "Ann Oak-1/11", "Cy Ash"].map((name) => `fizz/${name}.py`),
];
const BLACKBOARD = "Lab_1_a_oak_attempt_2026-03-0";

test.each([
  [
    "Moodle",
    ["Ann Oak_7_assignsubmission_file/src/a.py", "Ann Oak_7_assignsubmission_onlinetext/onlinetext.html"],
    ["Ann Oak | 7 | src/a.py | onlinetext.html"],
  ],
  [
    "Moodle before 4.1, with namesakes",
    ["Bo_7_assignsubmission_file_/a.py", "Bo_8_assignsubmission_file_/a.py"],
    ["Bo (7) | 7 | a.py", "Bo (8) | 8 | a.py"],
  ],
  [
    "flat Moodle, marked blind",
    ["Participant_7_assignsubmission_file_my_fizz.py"],
    ["Participant | 7 | my_fizz.py"],
  ],
  [
    "Canvas",
    ["oakann_LATE_41_900_Main-1.java", "oakann_LATE_41_901_a_b.java", "elmbo_42_text.html"],
    ["elmbo | 42 | text.html", "oakann | 41 | Main.java | a_b.java"],
  ],
  ["Canvas, with a file sent twice", ["zoë_41_900_a.py", "zoë_41_901_a-1.py"], ["zoë | 41 | a.py"]],
  [
    "anonymous Canvas",
    ["LATE_anon_x7Kq2_900_a.py", "anon_12345_901_a.py"],
    ["anon_12345 | a.py", "anon_x7Kq2 | a.py"],
  ],
  [
    "Blackboard's latest attempt",
    [`${BLACKBOARD}1-10-00-00_old.py`, `${BLACKBOARD}2-10-00-00_new.py`, `${BLACKBOARD}2-10-00-00.txt`],
    ["Ann Oak | new.py"],
  ],
  ["GitHub Classroom", ["fizz-buzz-submissions/fizz-buzz-ann-oak/a.py"], ["ann-oak | a.py"]],
  ["Teams", teams("Submitted files", "Working files"), ["Ann | new.py", "Bo | a.py", "Cy"]],
  ["Teams in Dutch", teams("Ingeleverde bestanden", "Werkbestanden"), ["Ann | new.py", "Bo | a.py", "Cy"]],
  ["Teams, from its learners' folders down", TEAMS, ["Ann | new.py", "Bo | a.py"]],
  [
    "Brightspace",
    [
      "13-80 - Ann Oak - Oct 10, 2026 1205 PM - new.py",
      "13-80 - Ann Oak - Oct 10, 2026 11_55 AM - old.py",
      "13-80 - Ann Oak - Sep 30, 2026 6:31 PM - older.py",
      "14-80 - Bo Elm - Oct 9, 2026 631 PM/a - b.py",
      "index.html",
    ],
    ["Ann Oak | new.py", "Bo Elm | a - b.py"],
  ],
  [
    "a Canvas quiz",
    ["oak_ann101_question_900_5008_f.py", "elm_bo102_question_900_5009_f.py"],
    ["elm_bo | 102 | f.py", "oak_ann | 101 | f.py"],
  ],
  [
    "Classroom 50",
    ["cs-fizz-ann/a.py", "cs-fizz-bo-2/a.py", "scores.csv"].map(
      (path) => `cs-fizz_submissions_2026_10_01_T_09_00_00/${path}`,
    ),
    ["ann | a.py", "bo-2 | a.py"],
  ],
  ["Google Forms", ["main - Ann Oak.py", "main - Bo Elm.py"], ["Ann Oak | main.py", "Bo Elm | main.py"]],
  ["a title after each name", TITLED, TITLED.map((name) => `${name.slice(0, -3)} | ${name}`)],
  [
    "a second try among them",
    [...TITLED.slice(0, 3), "Bo Elm - Week 3 (1).py"],
    [
      "Ann Oak - While Loops | Ann Oak - While Loops.py",
      "Bo Elm - While Loops | Bo Elm - Week 3 (1).py",
      "Cy Ash - While Loops | Cy Ash - While Loops.py",
    ],
  ],
  [
    "Autolab",
    ["a_n@example.edu_9_old.py", "a_n@example.edu_10_new.py", "bo@example.edu_1_a.py"],
    ["a_n@example.edu | new.py", "bo@example.edu | a.py"],
  ],
  ["Dodona", DODONA, ["Ann Oak (a@example.edu) | 10.py", "Ann Oak (b@example.edu) | 11.py", "Cy Ash"]],
  [
    "tables and a handout beside the class",
    [
      "marks.csv",
      "info.json",
      'lab.html|<meta content="fizzbuzz-kit">',
      "all/ann.py",
      "all/bo/a.py",
      "all/bo/data.csv",
      "all/grades.csv",
    ],
    ["ann | ann.py", "bo | a.py | data.csv"],
  ],
  ["two loose files of one stem", ["ann.py", "ann.js"], ["ann (ann.js) | ann.js", "ann (ann.py) | ann.py"]],
  [
    "names before a dash",
    ["Ann - fizz.py", "Bo - fizz.py"],
    ["Ann - fizz | Ann - fizz.py", "Bo - fizz | Bo - fizz.py"],
  ],
  [
    "Blackboard without receipts",
    ["ann_oak", "bo"].map((user) => `Lab_1_${user}_attempt_2026-03-01-10-00-00_a.py`),
    ["ann_oak | a.py", "bo | a.py"],
  ],
  ["Moodle's learner with one name", [". Sukarno_12_assignsubmission_file/a.py"], [". Sukarno | 12 | a.py"]],
  ["a learner called env", ["env/a.py", "bo/a.py"], ["bo | a.py", "env | a.py"]],
  [
    "loose files, one of them main.py",
    ["main.py", "main(1).py", "ann.py"],
    ["ann | ann.py", "main | main.py", "main(1) | main(1).py"],
  ],
  [
    "files and folders",
    ["ann.py", "bo/a.py", "cy/", ".DS_Store", "__MACOSX/x"],
    ["ann | ann.py", "bo | a.py", "cy"],
  ],
  [
    "numbered files that aren't Canvas's",
    ["lab_1_2_ann.py", "lab_1_2_bo.py"],
    ["lab_1_2_ann | lab_1_2_ann.py", "lab_1_2_bo | lab_1_2_bo.py"],
  ],
])("%s, with or without a wrapping folder", async (_, paths, expected) => {
  expect(await sorted(paths)).toEqual(expected);
  expect(await sorted(["wrap/", ...paths.map((path) => `wrap/${path}`)])).toEqual(expected);
});

test("GitHub Classroom's own folder may be the download", async () => {
  expect(await sorted(["fizz-ann/a.py", "fizz-bo/"], "fizz-submissions")).toEqual(["ann | a.py", "bo"]);
});

test("a lone folder with one program in it is one learner", async () => {
  expect(await sorted(["ann/a.py", "ann/a.png"])).toEqual(["ann | a.py | a.png"]);
  expect(await sorted(["ann/a.py", "ann/test_a.py|import a"])).toEqual(["ann | a.py | test_a.py"]);
});

test.each([
  [["ann/main.py|import words", "ann/words.py"], { layout: "one" }, ["ann | ann/main.py | ann/words.py"]],
  [["ann/main.py|import words", "ann/words.py"], { layout: "files" }, ["main | main.py", "words | words.py"]],
  [["ann/src/a.py", "ann/lib/b.py"], { layout: "folders" }, ["lib | b.py", "src | a.py"]],
  [["a - ann.py", "b - ann.py", "a - bo.py"], { layout: "google-forms" }, ["ann | a.py | b.py", "bo | a.py"]],
  [
    ["main - Ann Oak.py", "words - Ann Oak.py", "main - Bo Elm.py"],
    { layout: "google-forms" },
    ["Ann Oak | main.py | words.py", "Bo Elm | main.py"],
  ],
  [
    ["Ann/One/a.py", "Ann/Two/b.py", "Bo/One/c.py"].map((path) => `Submitted files/${path}`),
    { folder: ["two"] },
    ["Ann | b.py", "Bo"],
  ],
])("%j is asked about, and read with %j", async (paths, answer, expected) => {
  const question = await read(paths).catch((error) => error);
  expect(question.choices.map((choice) => choice.toLowerCase())).toContain(answer.layout ?? answer.folder[0]);
  expect(await sorted(paths, "download", answer)).toEqual(expected);
});

test("the reading is said, with what it passed over", async () => {
  expect(describeDownload(await read([...teams("Submitted files", "Working files"), ".DS_Store"]))).toBe(
    'Read as a download from Microsoft Teams, taking each learner\'s latest version of "Lab". That makes 3 learners. Passed over: 1 file hidden or made by a program, 1 file from earlier attempts and 2 files in other folders or for other tasks.',
  );
});

test("every file belongs to a row, or is counted as passed over", async () => {
  const name = fc.constantFrom(
    ...[
      "a.py",
      "main.py",
      "b - Ann Oak.py",
      "index.html",
      ".git",
      "env",
      "src",
      "Ann",
      "Submitted files",
      "Version 1",
      "Version 2",
    ],
    ...[
      "Bo_7_assignsubmission_file",
      "x_41_900_a.py",
      `${BLACKBOARD}1-10-00-00_a.py`,
      `${BLACKBOARD}2-10-00-00.txt`,
      "1-2 - Cy - Oct 1, 2026 100 PM - a.py",
    ],
  );
  const paths = fc.uniqueArray(
    fc.array(name, { minLength: 1, maxLength: 5 }).map((names) => names.join("/")),
    { minLength: 1 },
  );
  const layout = fc.constantFrom(undefined, undefined, "files", "folders", "one", "teams", "google-forms");
  await fc.assert(
    fc.asyncProperty(paths, layout, async (all, chosen) => {
      const download = await read(all, "download", { layout: chosen }).catch((error) => error);
      if (download instanceof InputError) return;
      const counts = [
        ...download.submissions.map(({ files }) => files.length),
        ...download.passedOver.values(),
      ];
      expect(counts.reduce((sum, count) => sum + count)).toBe(all.length);
    }),
    { numRuns: 1000 },
  );
});

test("one file with a dash keeps its whole name, and an empty zip is called empty", async () => {
  expect(await sorted([TITLED[0]])).toEqual(["Ann Oak - While Loops | Ann Oak - While Loops.py"]);
  await expect(read([])).rejects.toThrow("has no submissions in it");
});

async function listed(paths, list) {
  const { submissions } = await read(paths, "download", { hasList: true });
  const { rows } = withWork(withList(newMarkbook("classic"), { list }), "download", submissions);
  return rows.map(({ submission }) => submission);
}

const WORKSHEET = `ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung),Feedback als Kommentar
Teilnehmer/in7,Bo Elm,,,"20,00",-,
Teilnehmer/in8,Bo Elm,,,"20,00",-,
Teilnehmer/in9,Cy Ash,,,"20,00",-,`;

test.each([
  [
    ["oak_ann_fizz.py", "ZoeElmV2.py", "main - Cy.py", "words - Cy.py", "main.py"],
    "First name;Surname\r\nAnn;Oak\r\nZoë;Elm\r\nCy;\r\nDi;Fir",
    [
      "Ann Oak 0",
      "Zoë Elm 0",
      "Cy 2",
      "Di Fir 0",
      "main 1: its name fits nobody on the class list",
      `oak_ann_fizz 1: its name is like "Ann Oak", but isn't the same`,
      `ZoeElmV2 1: its name is like "Zoë Elm", but isn't the same`,
    ],
  ],
  [["Ann Oak - a.py", "Ann - a.py"], "Ann\nAnn Oak", ["Ann 1", "Ann Oak 1"]],
  [
    ["Ann Oak.py", "Ann Oak Smith.py"],
    "Ann Oak",
    ["Ann Oak 1", `Ann Oak Smith 1: its name is like "Ann Oak", but isn't the same`],
  ],
  [
    ["Bo Elm.py", "s123456_lab.py"],
    "Name,Email\nBo Elm,s123456@example.edu\nBo Elm,s654321@example.edu",
    [
      "Bo Elm (s123456@example.edu) 1",
      "Bo Elm (s654321@example.edu) 0",
      'Bo Elm 1: its name fits "Bo Elm (s123456@example.edu)" and "Bo Elm (s654321@example.edu)" on the class list',
    ],
  ],
  [
    ["5A/Ann Oak.py", "5A/Bo Elm.py", "5B/Cy Ash/a.py"],
    "Ann Oak\nBo Elm",
    ["Ann Oak 1", "Bo Elm 1", "5B 1: its name fits nobody on the class list"],
  ],
  [["Bo Elm_8_assignsubmission_file/a.py"], WORKSHEET, ["Bo Elm (7) 0", "Bo Elm (8) 1", "Cy Ash 0"]],
  [
    ["Team-Bo Elm_9_assignsubmission_file/a.py"],
    WORKSHEET,
    [
      "Bo Elm (7) 0",
      "Bo Elm (8) 0",
      "Cy Ash 0",
      `Team-Bo Elm 1: its number is that of "Cy Ash", and its name isn't`,
    ],
  ],
  [
    ["x_41_900_a.py"],
    'Student,ID,SIS Login ID,Section,Lab (7)\n    Points Possible,,,,10\n"Oak, Ann",41,aoak,A,\n"Elm, Bo",42,belm,A,',
    ["Oak, Ann 1", "Elm, Bo 0"],
  ],
])("%j meets a class list", async (paths, list, expected) => {
  const rows = await listed(paths, list);
  expect(
    rows.map(({ learner, files, doubt }) => `${learner} ${files.length}${doubt ? `: ${doubt}` : ""}`),
  ).toEqual(expected);
});

test("with any names, no two people's files share a row", async () => {
  const word = fc.constantFrom("Ann", "Bo", "Oak", "Elm", "While", "Loops", "Week", "Lee");
  const people = fc.uniqueArray(
    fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" ")),
    { minLength: 2, maxLength: 6 },
  );
  const title = fc.constantFrom("While Loops", "While Loops final", "main", "Week 3", "My Code", "fizz (1)");
  const styles = [
    (name, own) => `${name} - ${own}`,
    (name, own) => `${own} - ${name}`,
    (name, own) => `${name}_${own}`,
    (name) => name,
  ];
  const naming = fc.array(fc.tuple(fc.constantFrom(...styles), title), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(people, naming, fc.boolean(), async (names, ways, hasList) => {
      const paths = [
        ...new Set(
          names.map((name, index) => {
            const [style, own] = ways[index % ways.length];
            return `${style(name, own)}.py`;
          }),
        ),
      ];
      const rows = await (hasList
        ? listed(paths, names.join("\n"))
        : read(paths).then(({ submissions }) => submissions)
      ).catch((error) => error);
      if (rows instanceof InputError) return void expect(rows.choices).toContain("files");
      expect(rows.filter(({ files }) => files.length > 0).map(({ files }) => files.length)).toEqual(
        paths.map(() => 1),
      );
    }),
    { numRuns: 3000 },
  );
});

test.for([
  ["a spreadsheet's whole numbers", (text) => text.replace(/"?(\d+)[.,]00"?/g, "$1")],
  ["a title", (text) => `Lab 1\n\n${text}`],
  ["Excel's first line", (text) => `sep=,\r\n${text}`],
  ["mixed line ends", (text) => text.replace("\n", "\r\n")],
  ["spaces round its cells", (text) => text.replaceAll("Bo Elm", " Bo Elm ")],
  ["a total", (text) => `${text}\nTotal,,,0,,,`],
])("Moodle's worksheet is the same with %s", ([, change]) => {
  const gist = ({ pupils, outOf, worksheet }) => [pupils, outOf, worksheet.markColumn, worksheet.headings];
  expect(change(WORKSHEET)).not.toBe(WORKSHEET);
  expect(gist(readClassList(change(WORKSHEET)))).toEqual(gist(readClassList(WORKSHEET)));
});

test("a school's own list, with a year in every row, is no worksheet", () => {
  const list =
    "ID,Name,Score,Year,Email (school)\nST12,Ann Oak,3,7,a@example.edu\nST13,Bo Elm,4,7,b@example.edu";
  expect(readClassList(list).worksheet).toBeUndefined();
});
