/** Mends the slips that keep a program from compiling, or that crash it. One is named only if its error then goes. */

import type { Language } from "../languages/language.ts";
import { applied, type Change, lineStart, placeBefore } from "../source/changes.ts";
import type { Finding, Slip } from "../source/slip.ts";
import type { Exercise } from "../tasks/exercise.ts";
import type { MistakeId } from "./mistake-ids.ts";
import { type Mistake, slipsListed, slipsOf } from "./mistakes.ts";
import type { TryCopy, Version } from "./versions.ts";
import { failingSourceOf } from "./versions.ts";

export interface Mended extends Version {
  readonly slips: readonly Mistake[];
  /** Where a place in its text is in the learner's own. */
  origin(place: number): number;
}

/** A count and not a clock, so that the result is the same on any machine. */
const MOST_COPIES = 30;

/** Slips on one line hide each other, and no mending helps alone. */
const MOST_AT_ONCE = { unbuilt: 5, crashes: 3, endless: 0, wrong: 0 };

export async function mend(
  original: Version,
  exercise: Exercise,
  language: Language,
  tryCopy: TryCopy,
): Promise<Mended> {
  const slips = slipsListed(slipsOf(language));
  const tried = new Map<string, Version>([[original.text, original]]);

  async function attempt(
    from: Mended,
    id: MistakeId,
    slip: Slip,
    finding: Finding,
  ): Promise<Mended | undefined> {
    const text = applied(from.text, finding.changes);
    if (!tried.has(text) && tried.size <= MOST_COPIES) tried.set(text, await tryCopy(text));
    const made = tried.get(text);
    const origin = (place: number): number => from.origin(placeBefore(from.text, finding.changes, place));
    return made && { ...made, origin, slips: [...from.slips, mistakeOf(id, slip, finding, from)] };
  }

  /** The fewest mendings that help, so that each of them is needed. */
  async function improved(base: Mended): Promise<Mended | undefined> {
    const queue = [base];
    const seen = new Set([base.text]);
    for (const from of queue) {
      const source = tried.size <= MOST_COPIES && (await failingSourceOf(from, language, exercise));
      if (!source) return undefined;
      for (const [id, slip] of slips.filter(([, { stages = ["unbuilt"] }]) => stages.includes(from.stage))) {
        const helpful: Mended[] = [];
        for (const finding of slip.find(source)) {
          const next = await attempt(from, id, slip, finding);
          if (!next) break;
          if (next.passes) return next;
          if (helps(base, next)) helpful.push(next);
          else if (!seen.has(next.text) && leadsOn(base, next, slip)) queue.push(next);
          seen.add(next.text);
          if (helpful.length > 0 && !slip.isGuess) break;
        }
        if (helpful.length > 0)
          return helpful.reduce((best, next) => (meritOf(next) > meritOf(best) ? next : best));
      }
    }
    return undefined;
  }

  let best: Mended = { ...original, slips: [], origin: (place) => place };
  while (MOST_AT_ONCE[best.stage] > 0) {
    const next = await improved(best);
    if (!next) break;
    best = next;
  }
  return best;
}

const meritOf = ({ stage, progress }: Version): number => (stage === "unbuilt" ? -1 : progress);

/** The error is gone and nothing is lost by it, or the next one comes further down. */
function helps(before: Mended, after: Mended): boolean {
  if (after.stage === before.stage)
    return errorAt(after) > errorAt(before) && after.progress >= before.progress;
  if (before.stage === "crashes") return after.stage !== "unbuilt" && after.progress > before.progress;
  // On a busy machine, a copy can run out of time before it has even been compiled.
  return after.stage !== "endless" || after.marking.trials.some(({ run }) => run.stdout !== "");
}

/** Where in the learner's own text the line of its error ends, as a mending may have added lines. */
function errorAt({ text, origin, errorLine }: Mended): number {
  return errorLine ? origin(text.split("\n", errorLine).join("\n").length) : Number.NaN;
}

function leadsOn(base: Mended, next: Mended, { isGuess, showsFix }: Slip): boolean {
  const isNews = next.error !== base.error || (next.stage === "unbuilt" && !isGuess && Boolean(showsFix));
  return (
    next.stage === base.stage && isNews && next.slips.length - base.slips.length < MOST_AT_ONCE[base.stage]
  );
}

export function mistakeOf(
  id: MistakeId,
  { showsFix }: Slip,
  { at, beside, changes, ...particulars }: Finding,
  from: Mended,
): Mistake {
  return {
    id,
    ...particulars,
    at: from.origin(at),
    beside: beside === undefined ? undefined : from.origin(beside),
    mended: applied(from.text, changes),
    corrected: showsFix ? lineMended(from.text, at, changes) : undefined,
  };
}

function lineMended(text: string, at: number, changes: readonly Change[]): string | undefined {
  const start = lineStart(text, at);
  const end = start + (/.*/.exec(text.slice(start))?.[0].length ?? 0);
  const onLine = changes.filter(({ from, to }) => from >= start && to <= end);
  return onLine.length > 0 ? /.*/.exec(applied(text, onLine).slice(start))?.[0].trim() : undefined;
}
