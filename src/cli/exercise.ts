import type { Exercise } from "../check/exercise.ts";
import { BUILT_IN } from "../check/exercises/built-in.ts";
import { type Choice, exerciseFor, parseChoice } from "../check/exercises/choice.ts";
import { parseFile } from "./files.ts";

/** The built-in exercise of this name, or the assignment in this file. */
export async function readChoice(name: string): Promise<Choice> {
  const names = BUILT_IN.map((each) => each.name);
  const advice = `give an assignment file or an exercise (${names.join(", ")})`;
  return names.includes(name) ? name : parseFile(name, parseChoice, { advice });
}

export async function chooseExercise(name: string): Promise<Exercise> {
  return exerciseFor(await readChoice(name));
}
