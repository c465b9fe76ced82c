import { at } from "../../base/errors.ts";
import { localeCalled, localeFor } from "../../check/report/locale.ts";
import { parseAssignment } from "../../check/tasks/assignment-file.ts";
import { BUILT_IN } from "../../check/tasks/built-in.ts";
import { exerciseFor } from "../../check/tasks/choice.ts";
import type { Exercise } from "../../check/tasks/exercise.ts";
import { parseFile } from "../user-files.ts";

export async function chooseExercise(name: string, locale?: string): Promise<Exercise> {
  if (locale !== undefined) at("--locale", () => localeCalled(locale));
  const found = await nameOrFile(name, (text) => {
    const assignment = parseAssignment(text);
    localeFor(assignment);
    return exerciseFor(assignment);
  });
  return typeof found === "string" ? exerciseFor(found) : found;
}

/** The name itself if it is a built-in exercise's, or else what is in the assignment file of that name. */
async function nameOrFile<T>(name: string, parse: (text: string) => T): Promise<string | T> {
  const names = BUILT_IN.map((each) => each.name);
  const advice = `give an assignment file or an exercise (${names.join(", ")})`;
  return names.includes(name) ? name : parseFile(name, parse, { advice });
}
