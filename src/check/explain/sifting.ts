/** Puts edits through the screen, a batch at a time, for as long as there is work left to spend. */

import { groupsOf } from "../../base/groups.ts";
import type { SourceFile } from "../run/runnable.ts";
import type { FailingSource } from "../source/slip.ts";
import type { Edit } from "./edits/edit.ts";
import { gainedBy } from "./headway.ts";
import type { Gainer } from "./next-goal.ts";
import type { Screen, Screened } from "./screening.ts";
import { screenFor } from "./screening.ts";
import type { Version } from "./versions.ts";

/** Each edit, with the program as it is once that and those before it are made. */
export type Repair = readonly { readonly edit: Edit; readonly after: Version }[];

export interface Sieve {
  /** The first of these that passes, within a share of the work that is left. */
  firstToPass(candidates: readonly (readonly Edit[])[], share: number): Promise<Repair | undefined>;
  /** The single edits that got furthest, one for each way of behaving. */
  bestFirsts(count: number): Edit[];
  /** The single edits that met a further goal, and lost none. */
  gains(): Gainer[];
  /** A batch's stand-ins for input and output aren't the real ones, and a program may need more than they have. */
  isTrusted(): boolean;
}

/** Each batch has to be built and started, and each copy in it judged. */
const LARGEST_BATCH = 250;
/** A copy of a small program is about this much work. */
const USUAL_WORK = 900;
const [ROUGHLY, MOSTLY] = [0.06, 0.9];
const MOST_MARKINGS = 6;

/** `confirm` marks a copy in earnest, and gives its repair or else how it did. */
export function sieveFor(
  base: Version,
  source: FailingSource,
  file: SourceFile,
  textOf: (edits: readonly Edit[]) => string,
  confirm: (edits: readonly Edit[]) => Promise<Repair | Version>,
): Sieve {
  const screen = screenFor(base, source, file);
  const tried = new Set([base.text]);
  const singles: (Screened & { edit: Edit })[] = [];
  const { most = 0, first: firstSize = 0 } = file.language.batch ?? {};
  let work = most * USUAL_WORK;
  let markings = MOST_MARKINGS;
  let isScreened = screen !== undefined;
  /** How the program itself does in a batch. */
  let own: Screened | undefined;
  const doesWorseInBatch = (): boolean => (own?.progress ?? Infinity) < (screen?.progress ?? 0) - ROUGHLY;

  function batchFrom(waiting: Iterator<readonly Edit[]>, size: number, floor: number): (readonly Edit[])[] {
    const batch: (readonly Edit[])[] = [];
    while (batch.length < size && work > floor) {
      const { value: edits, done } = waiting.next();
      if (done) break;
      const text = textOf(edits);
      if (tried.has(text)) continue;
      tried.add(text);
      batch.push(edits);
      work -= screen?.workFor(text) ?? 0;
    }
    return batch;
  }

  /** The program itself goes with the first batch, to show that a batch can run it at all. */
  async function resultsOf(
    batch: readonly (readonly Edit[])[],
    { run, isCutShort }: Screen,
  ): Promise<(Screened | undefined)[]> {
    const texts = batch.map(textOf);
    if (own || base.stage === "unbuilt") return (await run(texts, batch[0]?.length === 2)) ?? [];
    const [first, ...results] = (await run([base.text, ...texts], false)) ?? [];
    own = first;
    isScreened = own !== undefined && !own.passes && (isCutShort || !doesWorseInBatch());
    return isScreened ? results : [];
  }

  async function firstIn(batch: readonly (readonly Edit[])[], screen: Screen): Promise<Repair | undefined> {
    for (const [index, result] of (await resultsOf(batch, screen)).entries()) {
      const edits = batch[index] as [Edit];
      if (result && edits.length === 1 && result.behaviour !== own?.behaviour)
        singles.push({ ...result, edit: edits[0] });
      if (!result?.passes || markings-- <= 0) continue;
      const confirmed = await confirm(edits);
      if (!("marking" in confirmed)) return confirmed;
      const failed = confirmed.marking.trials.filter(({ fault }) => fault).slice(0, 2);
      // The rest of this batch was tried on too little.
      if (failed.filter(screen.add).length > 0) return firstIn(batch.slice(index + 1), screen);
    }
    return undefined;
  }

  return {
    async firstToPass(candidates, share) {
      const floor = work * (1 - share);
      const waiting = candidates.values();
      for (let size = firstSize; screen && isScreened && markings > 0; size *= 4) {
        const batch = batchFrom(waiting, Math.min(size, screen.room, LARGEST_BATCH), floor);
        const repair = batch.length > 0 ? await firstIn(batch, screen) : undefined;
        if (repair || batch.length === 0) return repair;
      }
      return undefined;
    },
    bestFirsts(count) {
      // A likelier edit may get a little less far.
      const worth = ({ progress, edit }: Screened & { edit: Edit }): number =>
        progress * (1 - edit.cost / 20);
      const best = singles
        .filter(({ progress }) => progress >= (own?.progress ?? 0))
        .sort((one, other) => worth(other) - worth(one));
      const byBehaviour = [...groupsOf(best, ({ behaviour }) => behaviour).values()];
      return byBehaviour.slice(0, count).flatMap(([first]) => first?.edit ?? []);
    },
    gains: () =>
      singles.flatMap((single) => {
        const gain = own && gainedBy(own, single);
        // A count that is cut down to a few answers has few to get wrong.
        const isCutDown =
          single.miscount > MOSTLY &&
          single.miscount <= 1 &&
          !gain?.mended.some(({ goal }) => goal.criterion === "range");
        return gain && !isCutDown ? [{ edit: single.edit, gain }] : [];
      }),
    isTrusted: () => isScreened && (Boolean(screen?.isCutShort) || !doesWorseInBatch()),
  };
}
