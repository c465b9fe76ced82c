/** Who is who, and what each gradebook is given. Here a file's text stands for the mark that its work would get. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import {
  describeHeld,
  seemsAnotherClass,
  withList,
  withoutDownload,
  withWork,
} from "../../src/check/class/arrivals.ts";
import { readDownload } from "../../src/check/class/download.ts";
import { feedbackFiles } from "../../src/check/class/feedback-files.ts";
import { parseMark } from "../../src/check/class/full-mark.ts";
import { GRADEBOOKS, unplaced } from "../../src/check/class/gradebooks.ts";
import { judged, newMarkbook, withMoved, withOwn, withOwnForGroup } from "../../src/check/class/markbook.ts";
import { changeBetween, undoingOf, withChange } from "../../src/check/class/markbook-changes.ts";
import { formatMarkbook, kept, parseMarkbook } from "../../src/check/class/markbook-file.ts";
import { keyOf, markOf } from "../../src/check/class/rows.ts";

const EMPTY = newMarkbook("classic");
const listIn = (name) => readFileSync(`test/downloads/${name}.csv`, "utf8");
const textOf = ({ base64 }) => atob(base64);

async function arrivalsOf(book, files, arrangement) {
  const handed = Object.entries(files).map(([path, text]) => ({
    path,
    size: String(text).length,
    read: async () => Buffer.from(String(text)),
  }));
  const { submissions } = await readDownload("download", handed, {
    hasList: book.list !== "",
    task: "Task",
    ...arrangement,
  });
  return Promise.all(submissions.map(kept));
}

function marked(book) {
  const verdictOn = ([file]) => {
    const score = file ? Number.parseFloat(textOf(file)) : null;
    const status = file ? (score === 1 ? "passed" : "failed") : "missing";
    const mistakes = status === "failed" ? [{ id: "stops-short", cause: "", hint: "Go on." }] : [];
    return {
      status,
      score,
      summary: status,
      headline: status,
      file: null,
      place: "",
      mistakes,
      report: `✓ ${status}\n`,
      isOneEditAway: false,
      isPending: false,
    };
  };
  const rows = book.rows.map((row) =>
    row.verdict ? row : judged(row, row.submission, verdictOn(row.submission.files)),
  );
  return { ...book, rows };
}

let downloads = 0;
const added = async (book, files, arrangement) =>
  marked(withWork(book, `download ${++downloads}`, await arrivalsOf(book, files, arrangement)));
const listed = (list) => withList(EMPTY, { list });
const marksIn = (book) =>
  book.rows.map(
    (row) => `${row.submission.learner} ${row.submission.doubt ? "?" : (markOf(row, 100) ?? "-")}`,
  );
const rowOf = (book, learner) => book.rows.find((row) => row.submission.learner === learner);
const tableOf = (name, book) => Papa.parse(GRADEBOOKS[name].write(book).trim(), { header: true }).data;
const inMoodle = (name, id, file = "a.py") => `${name}_${id}_assignsubmission_file/${file}`;
const worksheetOf = (rows, headings = "Identifier,Full name,Status") =>
  [`${headings},Grade,Maximum grade,Last modified (grade),Feedback comments`, ...rows].join("\n");

describe("who is who", () => {
  test.each([
    [
      "a longer name",
      ["Ann Lee"],
      [{ [inMoodle("Ann Lee", 7)]: 1 }, { [inMoodle("Mary Ann Lee", 9)]: 0 }],
      ["Ann Lee 100", "Mary Ann Lee ?"],
    ],
    [
      "a namesake with another number",
      ["Ann Lee"],
      [{ [inMoodle("Ann Lee", 7)]: 1 }, { [inMoodle("Ann Lee", 9)]: 0 }],
      ["Ann Lee (7) 100", "Ann Lee (9) ?"],
    ],
    [
      "names that only hold a pupil's",
      ["Ann Lee", "Bo Elm"],
      [{ "JoAnn Lee.py": 1 }, { [inMoodle("Bo Elm Jr", 3)]: 1 }],
      ["Ann Lee -", "Bo Elm -", "JoAnn Lee ?", "Bo Elm Jr ?"],
    ],
    [
      "a number that is no id",
      ["No,Name", "1,Ann Lee", "2,Bo Elm"],
      [{ "fizzbuzz - 1.py": 1 }],
      ["Ann Lee -", "Bo Elm -", "fizzbuzz - 1 ?"],
    ],
    [
      "the same words in another order",
      ["James Scott", "Scott James"],
      [{ "James Scott.py": 1, "Scott James.py": 0 }],
      ["James Scott 100", "Scott James 0"],
    ],
    [
      "a surname that a comma puts first",
      ["Name", '"Oak, Ann"', "Bo Elm", "Cy Ash"],
      [{ "Ann Oak.py": 1, "Elm, Bo.py": 1, "Ash Cy.py": 1 }],
      ["Oak, Ann 100", "Bo Elm 100", "Cy Ash -", "Ash Cy ?"],
    ],
    ["Canvas's names", ["Ann Oak"], [{ "oakann_41_900_a.py": 1 }], ["Ann Oak 100"]],
    [
      "accents and vowels",
      ["An", "Ân", "राम", "रमा"],
      [{ "An.py": 1, "Ân.py": 0, "राम.py": 0, "रमा.py": 1 }],
      ["An 100", "Ân 0", "राम 0", "रमा 100"],
    ],
    [
      "user names",
      [listIn("usernames")],
      [{ "aoak_3f2a9c.py": 1, "belm_77aa01.py": 0 }],
      ["Ann Oak 100", "Bo Elm 0"],
    ],
    [
      "a second try from the handout",
      [],
      [{ "Bo Elm - Task.py": 0 }, { "Bo Elm - Task (1).py": 1 }],
      ["Bo Elm 100"],
    ],
    [
      "two tasks from the handout",
      [],
      [{ "Bo Elm - Task.py": 1, "Bo Elm - lab.py": 0, "Cy - Task.py": 0, "Cy - lab.py": 1 }],
      ["Bo Elm 100", "Cy 0"],
    ],
    ["the first version again", [], [{ "Bo.py": 1 }, { "Bo.py": 0 }, { "Bo.py": 1 }], ["Bo 100"]],
  ])("%s", async (_, names, arrivals, expected) => {
    let book = listed(names.join("\n"));
    for (const files of arrivals) book = await added(book, files);
    expect(marksIn(book)).toEqual(expected);
  });

  test("choosing Teams' other assignment, and choosing back, loses nothing", async () => {
    const files = { "Submitted files/Ann/One/a.py": 1, "Submitted files/Ann/Two/b.py": 0 };
    const taking = (book, name) => added(withoutDownload(book, EMPTY), files, { folder: [name] });
    const first = await taking(EMPTY, "One");
    const other = await taking(withOwn(first, keyOf(first.rows[0]), { comment: "Neat" }), "Two");
    const back = await taking(other, "One");
    expect([marksIn(other), marksIn(back), back.rows[0].own.comment]).toEqual([
      ["Ann 0"],
      ["Ann 100"],
      "Neat",
    ]);
  });

  test("a download of strangers may be another class", async () => {
    const book = await added(EMPTY, { "Ann.py": 1, "Bo.py": 1, "Cy.py": 1 });
    const seems = async (files) => seemsAnotherClass(book, await arrivalsOf(book, files));
    expect([await seems({ "Ann.py": 0, "Di.py": 1 }), await seems({ "Di.py": 1, "Ed.py": 1 })]).toEqual([
      false,
      true,
    ]);
  });
});

describe("the gradebook that was given has the last word", () => {
  const TEAMS = { [inMoodle("Team Red", 2)]: 1, [inMoodle("Team Blue", 3)]: 0 };

  test("each member of a Moodle group gets its mark, whichever came first", async () => {
    const list = listIn("moodle-groups");
    for (const book of [
      await added(listed(list), TEAMS),
      marked(withList(await added(EMPTY, TEAMS), { list })),
    ]) {
      expect(tableOf("moodle", book).map((row) => `${row["Full name"]} ${row.Grade}`)).toEqual([
        "Ann Oak 10",
        "Bo Elm 0",
        "Cy Ash 10",
        "Di Fir 0",
      ]);
      expect([...feedbackFiles(book).keys()][0]).toBe(inMoodle("Ann Oak", 1, "feedback.txt"));
    }
  });

  test("with no worksheet, a group's number is given to no pupil", async () => {
    const book = await added(EMPTY, TEAMS);
    expect(() => unplaced("moodle", book)).toThrow("named like groups");
  });

  test("Canvas gets its own points, or else a percentage", async () => {
    const files = { "oakann_101_5001_a.py": 0.5 };
    expect(tableOf("canvas", await added(listed(listIn("canvas-points")), files))[0]["Lab 1 (777)"]).toBe(
      "5",
    );
    expect(tableOf("canvas", await added(EMPTY, files))[0].classic).toBe("50%");
  });

  test("marks and comments that it holds are the teacher's, and ours that come back in it aren't", async () => {
    const list = worksheetOf([
      "Participant 1,Ann Oak,,17.00,20.00,-,<p>Agreed in class</p>",
      "Participant 2,Bo Elm,,,20.00,-,",
    ]);
    const book = await added(listed(list), { [inMoodle("Ann Oak", 1)]: 0, [inMoodle("Bo Elm", 2)]: 0 });
    expect(describeHeld(book)).toBe("It holds 1 mark and 1 comment already, taken as your own.");
    expect(tableOf("moodle", book)[0]).toMatchObject({
      Grade: "17",
      "Feedback comments": expect.stringContaining("Agreed in class"),
    });
    const again = await added(listed(GRADEBOOKS.moodle.write(book)), {
      [inMoodle("Ann Oak", 1)]: 0,
      [inMoodle("Bo Elm", 2)]: 1,
    });
    expect(marksIn(again)).toEqual(["Ann Oak 85", "Bo Elm 100"]);
    expect(again.rows.map(({ own }) => own?.comment)).toEqual(["Agreed in class", undefined]);
  });

  test("a scale gets no number", async () => {
    const [row] = tableOf(
      "moodle",
      await added(listed(listIn("moodle-scale")), { [inMoodle("Ann Oak", 11)]: 1 }),
    );
    expect([row.Grade, row["Feedback comments"]]).toEqual(["", "<pre>✓ passed</pre>"]);
  });

  test("a blind worksheet with a marker has participants", () => {
    const rows = [11, 12].map((id) => `Participant ${id},Submitted for grading,Di Fir,,20.00,-,`);
    expect(marksIn(listed(worksheetOf(rows, "Identifier,Status,Marker")))).toEqual([
      "Participant 11 -",
      "Participant 12 -",
    ]);
  });
});

test.each([
  ["7,5", 0.75],
  ["85%", 0.85],
  ["7/10", 0.7],
  ["8.", 0.8],
  [" 15 / 20 ", 0.75],
  ["", undefined],
])("the mark %j is taken as meant", (typed, share) => {
  expect(parseMark(typed, 10)).toBe(share);
});

test.each(["11", "-1", "7/0", "good", "1,2,3"])("the mark %j is refused", (typed) => {
  expect(() => parseMark(typed, 10)).toThrow("from 0 to 10");
});

test("what is written to a group replaces what it was given before, and no learner's own", async () => {
  let book = await added(EMPTY, { "Ann.py": 0, "Bo.py": 0, "Cy.py": 1 });
  book = withOwn(book, keyOf(rowOf(book, "Ann")), { score: 0.9, comment: "Nearly." });
  book = withOwnForGroup(book, "stops-short", { score: 0.5, comment: "Cuont." });
  book = withOwnForGroup(book, "stops-short", { score: 0.6, comment: "Count." });
  expect([marksIn(book), book.rows.map(({ own }) => own?.comment)]).toEqual([
    ["Ann 90", "Bo 60", "Cy 100"],
    ["Nearly.\nCount.", "Count.", undefined],
  ]);
});

describe("against a plain model", () => {
  const NAMES = ["Ann Lee", "Mary Ann Lee", "Ann Lee", "Lee Ann", "Bo Elm", "Bo Elm Jr", "An", "Ân"];
  const person = fc.nat(NAMES.length - 1);
  const people = fc.uniqueArray(person, { minLength: 1, maxLength: 5 });
  // Namesakes can't be told apart by a name alone, so these two never go by one.
  const unique = people
    .map((ids) => ids.filter((id) => NAMES[id] !== "Ann Lee"))
    .filter((ids) => ids.length > 0);
  const step = fc.oneof(
    fc.record({ moodle: people }),
    fc.record({ loose: unique }),
    fc.record({ worksheet: people }),
    fc.record({ names: fc.constant(NAMES.filter((name) => name !== "Ann Lee")) }),
    fc.record({ remark: fc.nat(), score: fc.nat(10) }),
    fc.record({ move: fc.nat(), to: fc.nat() }),
    fc.record({ undo: fc.constant(true) }),
    fc.record({ reload: fc.constant(true) }),
  );
  const filesOf = ({ submission, earlier = [] }) => [...submission.files, ...earlier].map(textOf);
  const stored = (book) =>
    formatMarkbook({
      ...book,
      rows: book.rows.toSorted((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1)),
    });

  /** The model is every file that has come, and each thing that the teacher has written. */
  function holdsAll(book, { files, remarks, hasMoved }) {
    expect(new Set(book.rows.map(keyOf)).size).toBe(book.rows.length);
    expect(book.rows.flatMap(filesOf).sort()).toEqual(files.toSorted());
    const written = book.rows.flatMap(({ own }) => (own ? [[own.comment, own.score]] : []));
    expect(written.sort()).toEqual(
      Object.entries(remarks)
        .map(([comment, { score }]) => [comment, score])
        .sort(),
    );
    if (hasMoved) return;
    for (const row of book.rows) {
      const owners = filesOf(row).map((text) => Number(text.split(" ")[1]));
      const about = remarks[row.own?.comment]?.about;
      expect(new Set([...owners, ...(about === undefined ? [] : [about])]).size).toBeLessThan(2);
      if (row.submission.id && !row.submission.doubt)
        for (const owner of owners) expect(row.submission.id).toBe(String(owner));
    }
  }

  async function after({ book, model }, action, turn) {
    const rowAt = (index) => book.rows[index % book.rows.length];
    const ids = action.moodle ?? action.loose;
    if (ids) {
      const files = ids.map((id) => [
        action.moodle ? inMoodle(NAMES[id], id) : `${NAMES[id]}.py`,
        `${turn % 2} ${id} ${turn}`,
      ]);
      return {
        book: await added(book, Object.fromEntries(files)),
        model: { ...model, files: [...model.files, ...files.map(([, text]) => text)] },
      };
    }
    if (action.worksheet || action.names) {
      const list =
        action.names?.join("\n") ??
        worksheetOf(action.worksheet.map((id) => `Participant ${id},${NAMES[id]},,,10.00,-,`));
      return { book: marked(withList(book, { list })), model };
    }
    if (book.rows.length === 0) return { book, model };
    if ("remark" in action) {
      const row = rowAt(action.remark);
      const [comment, score] = [`Turn ${turn}`, action.score / 10];
      const { [row.own?.comment]: _, ...others } = model.remarks;
      const about = filesOf(row).map((text) => Number(text.split(" ")[1]))[0];
      return {
        book: withOwn(book, keyOf(row), { comment, score }),
        model: { ...model, remarks: { ...others, [comment]: { score, about } } },
      };
    }
    const from = rowAt(action.move);
    if (from.submission.files.length === 0) return { book, model };
    return {
      book: marked(withMoved(book, keyOf(from), from.submission.files, rowAt(action.to).submission)),
      model: { ...model, hasMoved: true },
    };
  }

  test("no pupil is lost or merged, and no mark of the teacher's changes unless they change it", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 14, size: "max" }), async (actions) => {
        let now = { book: EMPTY, model: { files: [], remarks: {}, hasMoved: false } };
        const history = [];
        for (const [turn, action] of actions.entries()) {
          const before = now;
          if (action.reload) {
            now = { ...now, book: parseMarkbook(formatMarkbook(now.book)) };
            expect(JSON.parse(stored(now.book))).toEqual(JSON.parse(stored(before.book)));
          } else if (action.undo) {
            const { undoing, ...earlier } = history.pop() ?? now;
            now = { ...earlier, book: undoing ? withChange(now.book, undoing) : now.book };
            expect(JSON.parse(stored(now.book))).toEqual(JSON.parse(stored(earlier.book)));
          } else {
            now = await after(now, action, turn);
            history.push({ ...before, undoing: undoingOf(before.book, now.book) });
            // Another tab is told only of the change.
            const elsewhere = withChange(before.book, changeBetween(before.book, now.book));
            expect(JSON.parse(stored(elsewhere))).toEqual(JSON.parse(stored(now.book)));
          }
          holdsAll(now.book, now.model);
        }
      }),
      { numRuns: 600 },
    );
  });
});
