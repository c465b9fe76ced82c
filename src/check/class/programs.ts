/** Which of a learner's files are programs to mark. */

import { countsOf } from "../../base/groups.ts";
import { fileName, folderOf, stemOf } from "../../base/paths.ts";
import { shorten } from "../../base/text.ts";
import { wordsOf } from "../../rules/rule-set.ts";
import type { Language, Program } from "../languages/language.ts";
import { LANGUAGES, languageOf, withoutTxt } from "../languages/languages.ts";
import type { Locale } from "../report/locale.ts";
import { LANGUAGE_NAMES } from "../tasks/assignment.ts";
import { isOfChallenge } from "../tasks/challenges.ts";
import type { Exercise } from "../tasks/exercise.ts";
import { type HandedFile, TEST_FILE } from "./handed-files.ts";
import { isTemplate, type Templates, withoutTemplates } from "./templates.ts";
import { MAX_FILE_MB, MAX_FILES, MAX_MB, sourceOf } from "./unpacking.ts";

export interface Choosing {
  readonly exercise: Exercise;
  readonly say: Locale;
  /** Those that can be run here. */
  readonly languages: readonly Language[];
  readonly templates?: Templates;
  /** The path of the file to mark, where the others are only there to be imported. */
  readonly main?: string | undefined;
}

interface Found {
  readonly file: HandedFile;
  readonly language: Language;
  readonly path: string;
  readonly text: string;
}

/** The programs in some files, the likeliest first, and what is wrong with any source that can't be one. */
export async function programsIn(
  files: readonly HandedFile[],
  choosing: Choosing,
  problems: string[],
): Promise<{ program: Program; file: HandedFile }[]> {
  const { exercise, languages, say } = choosing;
  const { obstacles } = say;
  const sources = new Map<Language, Map<string, string>>();
  const others = new Map<string, Uint8Array>();
  const found: Found[] = [];
  const languageIn = ({ path }: HandedFile): Language | undefined =>
    languageOf(path, [...languages, ...LANGUAGES]);
  // Sources first, and of those the ones in small, shallow folders: a crowded one is a library's.
  const crowds = countsOf(files.map(({ path }) => folderOf(path)));
  const distance = (file: HandedFile): number =>
    (languageIn(file) ? 0 : 1e6) + (crowds.get(folderOf(file.path)) ?? 0) / 10 + file.path.split("/").length;

  let room = MAX_MB * 2 ** 20;
  const nearestFirst = files.toSorted((one, other) => distance(one) - distance(other));
  if (nearestFirst.slice(MAX_FILES).some(languageIn)) problems.push(obstacles.tooManySources(MAX_FILES));
  for (const file of nearestFirst.slice(0, MAX_FILES)) {
    const language = languageIn(file);
    // Only a source is missed. A picture that can't be read costs nothing.
    const miss = (problem: string): unknown =>
      language && !TEST_FILE.test(file.path) && problems.push(problem);
    if (file.size > Math.min(room, MAX_FILE_MB * 2 ** 20)) {
      miss(obstacles.tooLarge(shorten(file.path), MAX_FILE_MB, MAX_MB));
      continue;
    }
    try {
      room -= file.size;
      if (!language) {
        others.set(file.path, await file.read());
        continue;
      }
      const text = await sourceOf(file, language);
      if (text.startsWith("{\\rtf")) {
        miss(obstacles.richText(shorten(file.path)));
        continue;
      }
      const path = withoutTxt(file.path).replace(/\.\w+$/, (extension) => extension.toLowerCase());
      sources.set(language, (sources.get(language) ?? new Map()).set(path, text));
      if (languages.includes(language) && suits(language, exercise))
        found.push({ file, language, path, text });
      else miss(describeUnsuited(shorten(file.path), language, choosing));
    } catch (error) {
      miss(obstacles.unreadable(shorten(file.path), shorten((error as Error).message, 200)));
    }
  }
  return toMark(found, choosing, problems).map(({ file, language, path }) => ({
    file,
    program: {
      language,
      main: path,
      sources: sources.get(language) ?? new Map(),
      others,
      function: exercise.function,
      bytes: file.size,
    },
  }));
}

function toMark(
  all: readonly Found[],
  { exercise, say, main, templates = new Map() }: Choosing,
  problems: string[],
): Found[] {
  if (main !== undefined) return all.filter(({ file }) => file.path === main);
  const found = all.filter(({ path }) => isOfChallenge(exercise.name) || !isOfChallenge(fileName(path)));
  if (found.length === 0 && all.length > 0)
    problems.unshift(
      say.obstacles.onlyChallenges(shorten(say.phrases.allOf(all.map(({ path }) => path)), 200)),
    );
  const words = wordsOf(exercise.probes[0].ruleSet).map((word) => word.toLowerCase());
  const starts = ({ language, text }: Found): boolean =>
    Boolean(exercise.function) || (language.mainPattern?.test(text) ?? true);
  const unlikeliness = (each: Found): number =>
    (TEST_FILE.test(each.path) ? 4 : 0) +
    (starts(each) ? 0 : 1) +
    (words.some((word) => each.text.toLowerCase().includes(word)) ? 0 : 2);
  // A helper is no program, where its language has one with a start.
  const started = new Set(found.filter(starts).map(({ language }) => language));
  const programs = found
    .filter((each) => starts(each) || !started.has(each.language))
    .map((each) => ({ ...each, rank: unlikeliness(each) }))
    .sort((one, other) => one.rank - other.rank);
  const wanted = exercise.file?.toLowerCase();
  if (wanted === undefined) return withoutTemplates(programs, found, templates);

  const isWanted = ({ path }: Found): boolean =>
    [path, stemOf(path)].some((name) => `/${name.toLowerCase()}`.endsWith(`/${wanted}`));
  const named = programs.filter(isWanted);
  if (named.length > 0) return named;
  if (programs.length < 2 && !programs.some((program) => isTemplate(program, templates))) return programs;
  problems.unshift(
    say.obstacles.noSuchFile(
      exercise.file ?? "",
      shorten(say.phrases.allOf(programs.map(({ path }) => path)), 200),
    ),
  );
  return [];
}

/** It can be called, its source can be read, and the teacher allows it, as far as the exercise needs those. */
export function suits({ name, hasCalls, grammar }: Language, exercise: Exercise): boolean {
  const isAllowed = exercise.languages?.some((each) => LANGUAGE_NAMES[each] === name) ?? true;
  return isAllowed && Boolean(hasCalls || !exercise.function) && Boolean(grammar || !exercise.require);
}

function describeUnsuited(file: string, language: Language, { exercise, languages, say }: Choosing): string {
  const usable = languages.filter((each) => suits(each, exercise)).map(({ name }) => name);
  if (usable.length === 0) return say.obstacles.commandOnly(file, language.name);
  return say.obstacles.otherLanguage(file, language.name, say.phrases.oneOf(usable));
}
