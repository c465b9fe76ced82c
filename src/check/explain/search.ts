/**
 * The one search. It edits copies of a source: first past each error, then to a whole pass by one edit or two, and
 * failing that to one more goal. It is bounded by work done, and not by a clock.
 */

import type { SourceFile } from "../run/runnable.ts";
import { applied, placeBefore } from "../source/changes.ts";
import type { FailingSource } from "../source/slip.ts";
import type { Exercise } from "../tasks/exercise.ts";
import type { Edit } from "./edits/edit.ts";
import { rankedEdits, slipEdits } from "./edits/ranked.ts";
import type { RecordedTrial } from "./facts/facts.ts";
import { slipsOf } from "./mistakes.ts";
import { repairOf } from "./repair.ts";
import type { Copies, Version } from "./versions.ts";
import { failingSourceOf } from "./versions.ts";

/** An edit that was seen to help. */
export interface Mend {
  readonly edit: Edit;
  /** The source that it was made in, and where a place in that is in the learner's own. */
  readonly source: FailingSource;
  origin(place: number): number;
  /** The program just before it, and just after. */
  readonly before: Version;
  readonly after: Version;
}

interface Draft extends Version {
  readonly mends: readonly Mend[];
  origin(place: number): number;
}

/** How many copies are run by themselves, to see whether an error goes. */
const MOST_ALONE = 30;
/** Slips on one line hide each other, so up to this many are mended before an error has to go. */
const MOST_AT_ONCE = { unbuilt: 5, crashes: 3, endless: 0, wrong: 0 };

export async function search(
  original: Version,
  exercise: Exercise,
  file: SourceFile,
  copies: Copies,
  recorded: RecordedTrial | undefined,
): Promise<readonly Mend[]> {
  const sourceOf = (version: Version): Promise<FailingSource | undefined> =>
    failingSourceOf(
      version,
      file.language,
      exercise,
      version.text === original.text ? recorded?.recording.source : undefined,
    );
  const tried = new Set([original.text]);

  /** The fewest slips whose mending gets past the error, so that each of them is needed. */
  async function pastError(base: Draft): Promise<Draft | undefined> {
    const queue = [base];
    for (const draft of queue) {
      const source = await sourceOf(draft);
      const helpful: Draft[] = [];
      for (const edit of source ? slipEdits(source, slipsOf(file.language)) : []) {
        const text = applied(draft.text, edit.changes);
        const rival = helpful[0]?.mends.at(-1)?.edit;
        if (tried.size > MOST_ALONE || (rival && !(rival.slip?.isGuess && rival.id === edit.id))) break;
        if (tried.has(text)) continue;
        tried.add(text);
        const next = after(draft, source as FailingSource, edit, await copies.mark(text));
        if (next.passes) return next;
        if (isPastError(base, next)) helpful.push(next);
        else if (leadsOn(base, next, edit)) queue.push(next);
      }
      if (helpful.length > 0)
        return helpful.reduce((best, next) => (meritOf(next) > meritOf(best) ? next : best));
    }
    // A wrong capital is a slip, even if nothing mends the next one on its line.
    return queue.find(({ mends }) => mends.length === base.mends.length + 1 && mendsCapitals(mends.at(-1)));
  }

  let draft: Draft = { ...original, mends: [], origin: (place) => place };
  while (MOST_AT_ONCE[draft.stage] > 0) {
    const next = await pastError(draft);
    if (!next) break;
    draft = next;
  }
  const source = draft.passes ? undefined : await sourceOf(draft);
  if (!source) return draft.mends;

  // The recording is of the learner's own program, so it says nothing of a mended one.
  const own = draft.mends.length === 0 ? recorded : undefined;
  const edits = rankedEdits(source, slipsOf(file.language), own);
  const repair = await repairOf(draft, source, edits, file, copies, own);
  const { origin } = draft;
  const mends = repair.map(
    (each, index): Mend => ({ ...each, source, origin, before: repair[index - 1]?.after ?? draft }),
  );
  return [...draft.mends, ...mends];
}

function after(before: Draft, source: FailingSource, edit: Edit, version: Version): Draft {
  return {
    ...version,
    mends: [...before.mends, { edit, source, origin: before.origin, before, after: version }],
    origin: (place) => before.origin(placeBefore(before.text, edit.changes, place)),
  };
}

function mendsCapitals(mend: Mend | undefined): boolean {
  const { got, wanted } = mend?.edit ?? {};
  return got !== undefined && got.toLowerCase() === wanted?.toLowerCase();
}

const meritOf = ({ stage, progress }: Version): number => (stage === "unbuilt" ? -1 : progress);

/** The error is gone and nothing is lost by it, or the next one comes further down. */
function isPastError(before: Draft, after: Draft): boolean {
  if (after.stage === before.stage)
    return errorAt(after) > errorAt(before) && after.progress >= before.progress;
  if (before.stage === "crashes") return after.stage !== "unbuilt" && after.progress > before.progress;
  // On a busy machine, a copy can run out of time before it has even been compiled.
  return after.stage !== "endless" || after.marking.trials.some(({ run }) => run.stdout !== "");
}

/** Where in the learner's own text the line of its error ends, as an edit may have added lines. */
function errorAt({ text, origin, errorLine }: Draft): number {
  return errorLine ? origin(text.split("\n", errorLine).join("\n").length) : Number.NaN;
}

function leadsOn(base: Draft, next: Draft, { slip }: Edit): boolean {
  const isPlainSlip = next.stage === "unbuilt" && !slip?.isGuess && Boolean(slip?.showsFix);
  const isNews = next.error !== base.error || isPlainSlip;
  return (
    next.stage === base.stage && isNews && next.mends.length - base.mends.length < MOST_AT_ONCE[base.stage]
  );
}
