import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { groupsOf } from "../../src/base/groups.ts";

const PIPELINE = ["tasks", "source", "languages", "run", "mark", "explain", "report", "check.ts", "class"];
const PURE = ["base", "rules", "roster", "solutions", "game", "check"];

/** What each folder may import, besides itself. "Node" is Node's own modules. */
const BELOW = {
  base: [],
  rules: ["base"],
  solutions: ["base", "rules"],
  roster: ["base"],
  game: ["base", "rules", "roster"],
  ...Object.fromEntries(
    PIPELINE.map((step, index) => [
      `check/${step}`,
      [
        "base",
        "rules",
        "roster",
        "solutions",
        ...PIPELINE.slice(0, index).map((earlier) => `check/${earlier}`),
      ],
    ]),
  ),
  stream: ["base", "rules", "Node"],
  node: ["base", "check", "Node"],
  ui: ["base", "rules"],
  "pages/game": ["base", "rules", "roster", "game", "ui"],
  "pages/handout": ["base", "rules", "roster", "check", "ui"],
  cli: [...PURE, "stream", "node", "Node", ".."],
  "index.ts": ["base", "rules"],
};

const slashed = (path) => path.replaceAll(sep, "/");
const isIn = (path, folder) => `${path}/`.startsWith(`${folder}/`);
const entries = readdirSync("src", { recursive: true }).map(slashed);

const IMPORTS = new Map(
  entries
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => [
      path,
      [...readFileSync(join("src", path), "utf8").matchAll(/(?:from |import\()"((?:\.|node:)[^"]*)"/g)].map(
        ([, target]) =>
          target.startsWith("node:") ? "Node" : slashed(relative("src", join("src", dirname(path), target))),
      ),
    ]),
);

test("imports point down, inside the checker too", () => {
  const upwards = [...IMPORTS].flatMap(([path, targets]) => {
    const [own, below] = Object.entries(BELOW).find(([folder]) => isIn(path, folder)) ?? [];
    if (!own) return [`${path} is in no known folder`];
    return targets
      .filter((target) => ![own, ...below].some((folder) => isIn(target, folder)))
      .map((target) => `${path} imports ${target}`);
  });
  expect([IMPORTS.get("check/check.ts").length > 0, upwards]).toEqual([true, []]);
});

test("no file of the checker's leads back to itself, even for a type", () => {
  const inCircles = [...IMPORTS.keys()].filter((path) => {
    const reached = new Set(isIn(path, "check") ? IMPORTS.get(path) : []);
    for (const target of reached) for (const next of IMPORTS.get(target) ?? []) reached.add(next);
    return reached.has(path);
  });
  expect(inCircles).toEqual([]);
});

test("only entry points, and the files of locales, share a name", () => {
  const files = entries
    .filter((path) => /\.(tsx?|css)$/.test(path) && !/^check\/report\/\w+\//.test(path))
    .map((path) => basename(path).split(".")[0]);
  const shared = [...groupsOf(files, String)].filter(([, copies]) => copies.length > 1).map(([name]) => name);
  expect(shared.sort()).toEqual(["app", "main"]);
});
