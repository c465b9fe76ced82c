/** Every learner's program in the tests, each with its exercise. All are model-written. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { assignedPrograms } from "./assigned.ts";
import { programs, withEdits } from "./programs.ts";

const FOLDERS = ["beginners", "cases", "causes", "first-steps", "marks", "steps"];

/** A program's name begins with its exercise, unless that is `classic`. */
export function exerciseFor(file) {
  const path = [`test/learners/assignments`, "docs/assignments"]
    .map((folder) => `${folder}/${file.split(".")[0]}.json`)
    .find(existsSync);
  if (path) return JSON.parse(readFileSync(path, "utf8"));
  return /^(say|lab|bizzbuzz)(?=[.-])/.exec(file)?.[0] ?? "classic";
}

const inFolder = (folder) =>
  readdirSync(`test/learners/${folder}`)
    .sort()
    .map((file) => ({
      name: `${folder}/${file}`,
      file,
      exercise: exerciseFor(file),
      source: readFileSync(`test/learners/${folder}/${file}`),
      isFollowed: /beginners|causes|steps/.test(folder) && !/\.ipynb$|^python\.js$/.test(file),
    }));

const withSlips = [...programs, ...assignedPrograms].flatMap(({ exercise, file, source, slips }) =>
  Object.entries({ right: [], ...slips }).map(([slip, edits]) => ({
    name: `${exercise.length ? exercise : "assigned"} ${file}, ${slip}`,
    file,
    exercise,
    source: withEdits(source, edits),
    isRight: slip.startsWith("right"),
    isTraced: slip === "right",
  })),
);

/** Right programs, which pass on a toolchain that can run them and otherwise need a look. So no transcript holds them. */
export const ON_SOME_MACHINES = inFolder("machines");

export const EVERYONE = [...FOLDERS.flatMap(inFolder), ...withSlips];
