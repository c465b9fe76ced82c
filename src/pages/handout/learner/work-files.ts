/** A learner's work as a file: saving one, and opening one. */

import { InputError } from "../../../base/errors.ts";
import { safeName } from "../../../base/paths.ts";
import { quote } from "../../../base/text.ts";
import { suits } from "../../../check/class/programs.ts";
import { sourceOf } from "../../../check/class/unpacking.ts";
import { javascript } from "../../../check/languages/javascript/javascript.ts";
import { languageOf } from "../../../check/languages/languages.ts";
import { python } from "../../../check/languages/python/python.ts";
import type { Locale } from "../../../check/report/locale.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { download } from "../../../ui/file-buttons.tsx";
import { handed } from "../browser-files.ts";
import type { Kind } from "../work.ts";

export const EDITED = { python, javascript };
export const EDITED_KINDS = ["python", "javascript"] as const;
const MAX_PROGRAM_KB = 500;

export function downloadWork(owner: string, exerciseName: string, kind: Kind, text: string): void {
  const ending = kind === "pasted" ? ".txt" : EDITED[kind].extensions[0];
  download(`${owner} - ${safeName(exerciseName)}${ending}`, text);
}

/** Pasted output shows no source, and a function can be called only where it runs. */
export function kindsFor(exercise: Exercise): Kind[] {
  const { languages, require, function: name } = exercise;
  const runnable = EDITED_KINDS.filter((kind) => suits(EDITED[kind], exercise));
  const hasOthers =
    runnable.length === 0 || (!require && !name && (languages?.length ?? Infinity) > runnable.length);
  return hasOthers ? [...runnable, "pasted"] : runnable;
}

export function nameOfKind(kind: Kind, { screen }: Locale): string {
  return kind === "pasted" ? screen.anotherLanguage : EDITED[kind].name;
}

export async function workIn(
  file: File,
  exercise: Exercise,
  say: Locale,
): Promise<{ kind: Kind; text: string }> {
  const { screen, phrases } = say;
  const language = languageOf(file.name);
  const isOutput = !language && /\.txt$/i.test(file.name);
  const kind = isOutput ? "pasted" : EDITED_KINDS.find((each) => EDITED[each] === language);
  const kinds = kindsFor(exercise);
  if (!kind) throw new InputError(screen.notRunnable(quote(file.name)));
  if (!kinds.includes(kind))
    throw new InputError(screen.onlyIn(phrases.oneOf(kinds.map((each) => nameOfKind(each, say)))));
  if (file.size > MAX_PROGRAM_KB * 1000)
    throw new InputError(screen.tooLarge(quote(file.name), MAX_PROGRAM_KB));
  return { kind, text: (await sourceOf(handed([file.name, file]))).replace(/\r\n?/g, "\n") };
}
