import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { fizzbuzz, folderWith } from "../support/command.ts";

test.each([
  ["web", 220_000, ["<!-- preact"], "handout"],
  [
    "handout",
    11_000_000,
    ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "<!-- @codemirror/view"],
    "web",
  ],
])(
  "%s writes one file of at most %i bytes, over its own page and nothing else",
  (command, most, licences, other) => {
    const path = folderWith({ "mine.html": "mine" });
    for (const attempt of ["new", "again"])
      expect(fizzbuzz([command, path("page.html")]).status, attempt).toBe(0);
    const page = readFileSync(path("page.html"), "utf8");
    expect(statSync(path("page.html")).size).toBeLessThanOrEqual(most);
    expect(licences.filter((licence) => !page.includes(licence))).toEqual([]);

    const refusal = { status: 2, stderr: expect.stringContaining("isn't this page") };
    expect(fizzbuzz([other, path("page.html")])).toMatchObject(refusal);
    expect(fizzbuzz([command, path("mine.html")])).toMatchObject(refusal);
    expect([
      readFileSync(path("page.html"), "utf8") === page,
      readFileSync(path("mine.html"), "utf8"),
    ]).toEqual([true, "mine"]);
  },
);

test("a bad assignment makes no handout", () => {
  const path = folderWith({ "bad.json": '{"task": "all"}' });
  expect(fizzbuzz(["handout", path("bad.json"), path("any.html")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("task: expected"),
  });
});
