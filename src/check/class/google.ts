/** Google Forms names an upload `main - Ann Oak.py`, and Google Classroom a copy `Ann Oak - Week 3.py`. Drive adds (1) to a second one. */

import { commonestFirst, present } from "../../base/groups.ts";
import { fileName, stemOf } from "../../base/paths.ts";
import type { HandedFile } from "./handed-files.ts";
import { isWork, wrappingOf } from "./loose.ts";
import type { Listing, Owned, Sorting } from "./platform.ts";
import { Question } from "./platform.ts";

interface Dashed {
  readonly before: string;
  readonly after: string;
  readonly copy: number;
  readonly ending: string;
}

const DASHED = /^(.+) - ([^/]+?)(?: ?\((\d+)\))?(\.\w+(?:\.txt)?)$/;

const isName = (text: string): boolean => /^\p{Lu}[^\d]* [^\d]+$/u.test(text) && !/fizz|buzz/i.test(text);
const areDistinct = (texts: readonly string[]): boolean => new Set(texts).size === texts.length;

function dashedAt({ path }: HandedFile, depth: number): Dashed | undefined {
  const [, before, after = "", copy = 0, ending = ""] =
    (path.split("/").length === depth + 1 && DASHED.exec(fileName(path))) || [];
  return before === undefined ? undefined : { before, after, copy: Number(copy), ending };
}

/** Unless it is known to be Forms, this reading is taken only where it puts no two files together. */
export function ownersInForms({ files, paths, folders, isChosen, hasList }: Listing): Sorting | undefined {
  const isKnown = isChosen || /file responses/i.test(paths[0]?.join("/") ?? "");
  if (!isKnown && (hasList || folders.length > 0)) return undefined;
  const depth = wrappingOf(files.filter(isWork));
  const parts = files.map((file) => dashedAt(file, depth));
  const all = parts.filter((each) => each !== undefined);
  if (!isKnown) {
    const [stems, learners] = [all.map(({ before }) => before), all.map(({ after }) => after)];
    const firsts = all.filter(({ copy }) => copy === 0).map(({ before }) => before);
    if (files.some((file, index) => isWork(file) && !parts[index])) return undefined;
    if (new Set(learners).size < 2 || (firsts.every(isName) && areDistinct(firsts))) return undefined;
    if (!areDistinct(learners) && !areDistinct(stems))
      throw new Question(
        "layout",
        ["google-forms", "files"],
        "in these files' names, what follows \" - \" could be the learner, or each file could be one learner's; a class list would also settle it",
      );
    if (!areDistinct(learners) || !learners.every(isName)) return undefined;
  }
  const owners = parts.map(
    (each, index) =>
      each && {
        key: each.after,
        learner: each.after,
        original: each.before + each.ending,
        revision: each.copy,
        place: fileName(files[index]?.path ?? ""),
      },
  );
  return { owners };
}

/** The handout saves `Ann Oak - TASK.py`, and a browser numbers a second copy. A file for another task doesn't count. */
export function savedByHandout(files: readonly HandedFile[], task: string): (Owned | undefined)[] {
  const depth = wrappingOf(files.filter(isWork));
  const parts = files.map((file) => dashedAt(file, depth));
  const own = present(parts).filter(({ after }) => after === task);
  const learners = new Set(own.map(({ before }) => before));
  const otherTasks = new Set(
    present(parts)
      .filter(({ before }) => learners.has(before))
      .map(({ after }) => after),
  );
  return parts.map((each, index) => {
    if (!each || !otherTasks.has(each.after)) return undefined;
    const place = fileName(files[index]?.path ?? "");
    const original = each.after === task ? `${each.before} - ${task}${each.ending}` : "";
    return { key: each.before, learner: each.before, original, revision: each.copy, place };
  });
}

/** Where most files are a name of their own and one title, a numbered copy is that learner's later try. */
export function triesInClassroom(files: readonly HandedFile[], depth: number): (Owned | undefined)[] {
  const parts = files.map((file) => dashedAt(file, depth));
  const firsts = files.flatMap(({ path }, index) => {
    const dashed = parts[index];
    return dashed?.copy === 0 ? [{ ...dashed, name: fileName(path) }] : [];
  });
  const [, sharing = 0] = commonestFirst(firsts.map(({ after }) => after))[0] ?? [];
  const byLearner = new Map(firsts.map((first) => [first.before, first]));
  const isClassroom = sharing > Math.max(1, firsts.length / 2) && byLearner.size === firsts.length;
  return parts.map((each, index) => {
    const first = isClassroom && each?.copy ? byLearner.get(each.before) : undefined;
    if (!each || !first || !(isName(each.before) || (first.after === each.after && sharing > 2)))
      return undefined;
    const original = fileName(files[index]?.path ?? "");
    return {
      key: first.name,
      learner: stemOf(first.name),
      original,
      attempt: String(each.copy).padStart(6, "0"),
    };
  });
}
