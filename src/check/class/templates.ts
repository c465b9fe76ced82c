/** A program that most of the class handed in unchanged, beside another, came with the template. */

import { countsOf } from "../../base/groups.ts";
import { fileName, stemOf } from "../../base/paths.ts";
import type { Submission } from "./download.ts";
import { usedIn } from "./handed-files.ts";
import { sourceFilesIn, sourceOf } from "./unpacking.ts";

/** How many learners have each such source, by its print. */
export type Templates = ReadonlyMap<string, number>;

interface Source {
  readonly path: string;
  readonly text: string;
}

const [MOST_COMPARED, LARGEST_COMPARED] = [20, 20_000];

/** So many learners may simply have written the same. */
const BY_CHANCE = 2;

/** Editors change the ends of lines. */
const printOf = ({ path, text }: Source): string =>
  `${stemOf(fileName(path))}\n${text.trim().replace(/\s*\n/g, "\n")}`;

export async function templatesIn(submissions: readonly Submission[]): Promise<Templates> {
  const handedIn = submissions.filter(({ files }) => files.length > 0);
  const prints: string[] = [];
  for (const { files } of handedIn) {
    const sources = (await sourceFilesIn(files)).filter(({ size }) => size < LARGEST_COMPARED);
    const read = sources
      .slice(0, sources.length > 1 ? MOST_COMPARED : 0)
      .map(async (file) => printOf({ path: file.path, text: await sourceOf(file).catch(() => "") }));
    prints.push(...new Set(await Promise.all(read)));
  }
  return new Map(
    [...countsOf(prints)].filter(([, count]) => count > Math.max(BY_CHANCE, handedIn.length / 2)),
  );
}

export const isTemplate = (source: Source, templates: Templates): boolean => templates.has(printOf(source));

/** The least shared of a learner's programs always count, and so does a template's that runs one of those. */
export function withoutTemplates<Each extends Source>(
  programs: readonly Each[],
  all: readonly Source[],
  templates: Templates,
): Each[] {
  const sharing = (source: Source): number => templates.get(printOf(source)) ?? 0;
  const least = Math.min(...programs.map(sharing));
  const own = all.filter((source) => sharing(source) <= least).map(({ path }) => stemOf(fileName(path)));
  return programs.filter((program) => sharing(program) === least || usedIn(program.text, own));
}
