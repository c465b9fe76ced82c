/** Finds a mistake, tries its edit on a copy, and names it only if the copy does better. Then goes on from that copy. */

import type { Language } from "../languages/language.ts";
import { parse } from "../languages/syntax.ts";
import type { Marked } from "../marking/mark.ts";
import { wantedBy } from "../reading/expected.ts";
import type { Exercise } from "../tasks/exercise.ts";
import { type Copy, edited, lineStart, unedited } from "./edits.ts";
import { nearError } from "./findings.ts";
import { behaviourOf, helps, meritOf, type Progress, progressOf } from "./improvement.ts";
import type { Finding, Scene } from "./mistake.ts";
import { entryFor, IDS, type Mistake, type MistakeId } from "./mistakes.ts";

/** The file of a learner's that is searched. */
export interface Subject {
  readonly language: Language;
  readonly path: string;
  readonly text: string;
  readonly isMain: boolean;
}

/** A copy, how it does, and the mistakes that were mended to make it. */
export interface Attempt extends Copy, Progress {
  readonly mended: readonly Mistake[];
}

/** A count and not a clock, so that the result is the same on any machine. */
const MAX_COPIES = 30;

/** Some mistakes hide each other, and neither edit helps alone. A program that won't compile can hide more. */
const MOST_AT_ONCE = { unbuilt: 5, crashes: 3, endless: 2, wrong: 3 };

export async function search(
  subject: Subject,
  marked: Marked,
  exercise: Exercise,
  markCopy: (text: string) => Promise<Marked>,
): Promise<Attempt> {
  const tried = new Map<string, Progress>([[subject.text, progressOf(marked, exercise)]]);

  async function attempt(from: Attempt, id: MistakeId, finding: Finding): Promise<Attempt | undefined> {
    const copy = edited(from, finding.edits);
    if (!tried.has(copy.text) && tried.size <= MAX_COPIES)
      tried.set(copy.text, progressOf(await markCopy(copy.text), exercise));
    const progress = tried.get(copy.text);
    return progress && { ...copy, ...progress, mended: [...from.mended, mistakeOf(id, finding, from)] };
  }

  /** The fewest edits that help, so that each of them is needed; and of those, the one that helps most. */
  async function improved(base: Attempt): Promise<Attempt | undefined> {
    const [queue, seen] = [[base], new Set([behaviourOf(base)])];
    for (const from of queue) {
      const depth = from.mended.length - base.mended.length + 1;
      const scene = tried.size <= MAX_COPIES && (await sceneOf(from, subject, exercise));
      const helpful: Attempt[] = [];
      for (const id of scene ? IDS : []) {
        for (const finding of findingsFor(id, scene as Scene)) {
          const next = await attempt(from, id, finding);
          if (!next) continue;
          if (next.marked.passed) return next;
          const mendsError = next.mended.slice(-depth).every((mistake) => aimsAtError(mistake.id, base));
          if (helps(base, next, mendsError && errorAt(next) > errorAt(base))) {
            helpful.push(next);
            if (!entryFor(id).isGuess) break;
          } else if (depth < MOST_AT_ONCE[base.stage] && leadsOn(base, next, seen)) {
            seen.add(behaviourOf(next));
            queue.push(next);
          }
        }
        // Any edit that ends an error is as good as another, so the catalogue's order decides.
        if (helpful.length > 0 && base.error) break;
      }
      if (helpful.length > 0)
        return helpful.reduce((best, next) => (meritOf(next) > meritOf(best) ? next : best));
    }
    return undefined;
  }

  let best: Attempt = { ...unedited(subject.text), ...(tried.get(subject.text) as Progress), mended: [] };
  for (let next = await improved(best); next; next = next.marked.passed ? undefined : await improved(best))
    best = next;
  return best;
}

/** A guess, or an edit to the logic, may only have put the same error off. */
function aimsAtError(id: MistakeId, { stage }: Progress): boolean {
  const { isGuess, stages } = entryFor(id);
  return !isGuess && (stage === "unbuilt" || stages?.includes(stage) === true);
}

/** Where in the learner's own text the line of its error ends, as an edit may have added lines. */
function errorAt({ text, origins, errorLine }: Attempt): number {
  return errorLine ? (origins[text.split("\n", errorLine).join("\n").length] ?? Number.NaN) : Number.NaN;
}

/** An edit that changed nothing is a dead end, unless it mended part of a line that has more wrong with it. */
function leadsOn(base: Attempt, next: Attempt, seen: ReadonlySet<string>): boolean {
  if (next.stage === "unbuilt" && base.stage !== "unbuilt") return false;
  const { id, place } = next.mended.at(-1) as Mistake;
  const isPartial = next.stage === "unbuilt" && !entryFor(id).isGuess && place?.mended !== undefined;
  return isPartial || !seen.has(behaviourOf(next));
}

async function sceneOf(
  { text, marked, stage, error, errorLine }: Attempt,
  { language }: Subject,
  exercise: Exercise,
): Promise<Scene | undefined> {
  const source = await parse(language, text);
  const probe = marked.outcomes.find(({ fault }) => fault)?.probe ?? exercise.probes[0];
  const saysTooMuch = marked.trials.some(({ reading }) =>
    reading.expected.isSingle || reading.expected.numbers
      ? reading.answers.length > wantedBy(reading.expected)
      : new Set(reading.answers.map(({ number }) => number)).size < reading.answers.length,
  );
  return (
    source && { ...source, saysTooMuch, exercise, probe, stage, missed: marked.missed, error, errorLine }
  );
}

function findingsFor(id: MistakeId, scene: Scene): Finding[] {
  const { find, stages = ["wrong"] } = entryFor(id);
  if (stages.includes(scene.stage)) return find?.(scene) ?? [];
  const [line] = stages.includes("wrong") ? nearError(scene).slice(-1) : [];
  return line ? (find?.(scene) ?? []).filter(({ at }) => at >= line.from && at <= line.to) : [];
}

function mistakeOf(id: MistakeId, { at, beside, edits, ...particulars }: Finding, from: Attempt): Mistake {
  const start = lineStart(from.text, at);
  const end = start + (/.*/.exec(from.text.slice(start))?.[0].length ?? 0);
  const onLine = edits.filter((edit) => edit.from >= start && edit.to <= end);
  const mended =
    entryFor(id).showsFix && onLine.length > 0
      ? /.*/.exec(edited(from, onLine).text.slice(start))?.[0].trim()
      : undefined;
  const origin = (place: number): number => from.origins[place] ?? 0;
  return {
    id,
    ...particulars,
    place: {
      at: origin(at),
      beside: beside === undefined ? undefined : origin(beside),
      mended,
      error: from.error,
    },
  };
}
