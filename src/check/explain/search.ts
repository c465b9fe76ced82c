/** Looks for one edit, or two, that make every probe pass. It is bounded by work done, and not by a clock. */

import type { SourceFile } from "../run/runnable.ts";
import { applied, lineStart } from "../source/changes.ts";
import type { FailingSource } from "../source/slip.ts";
import { lineAt } from "../source/tree.ts";
import type { Exercise, Probe } from "../tasks/exercise.ts";
import type { Edit } from "./edits/edit.ts";
import { type Screened, screenFor } from "./screening.ts";
import type { TryCopy, Version } from "./versions.ts";

export type Repair = readonly [Edit] | readonly [Edit, Edit];

/** Edits that cost no more than this are tried first, and in pairs before any others are tried alone. */
const LIKELIEST = 1.3;
/** The first batch is small, as the likeliest edits usually do. */
const FIRST_SHARE = 1 / 200;
/** A copy of a small program is about this much work. */
const USUAL_WORK = 900;
const ROUGHLY = 0.06;
const MOST_MARKINGS = 8;
/** Where copies can't be run together they are marked one by one, which costs this many times as much. */
const FOR_UNSCREENED = 100;
/** How many of the edits that help most are tried with a second. */
const MOST_FIRSTS = 4;

export async function search(
  base: Version,
  source: FailingSource,
  edits: readonly Edit[],
  file: SourceFile,
  tryCopy: TryCopy,
): Promise<Repair | undefined> {
  const screen = screenFor(base, source, file);
  const textOf = (repair: Repair): string =>
    applied(
      base.text,
      repair.flatMap(({ changes }) => changes),
    );
  const tried = new Set([base.text]);
  const helpful: (Screened & { edit: Edit })[] = [];
  const most = file.language.batch?.most ?? 0;
  let work = most * USUAL_WORK;
  let markings = MOST_MARKINGS;
  let isScreened = screen !== undefined;
  let own: Screened | undefined;
  const doesWorseInBatch = (): boolean => (own?.progress ?? Infinity) < (screen?.progress ?? 0) - ROUGHLY;

  /** The first of these that passes, within a share of the work that is left. */
  async function firstOf(repairs: readonly Repair[], share: number): Promise<Repair | undefined> {
    const floor = work * (1 - share);
    const waiting = repairs.values();
    for (
      let size = Math.ceil(most * FIRST_SHARE);
      screen && isScreened && work > floor && markings > 0;
      size *= 4
    ) {
      const batch: { repair: Repair; text: string }[] = [];
      while (batch.length < Math.min(size, screen.room, 250) && work > floor) {
        const { value: repair } = waiting.next();
        if (!repair) break;
        const text = textOf(repair);
        if (tried.has(text)) continue;
        tried.add(text);
        batch.push({ repair, text });
        work -= screen.workFor(text);
      }
      if (batch.length === 0) return undefined;
      // The program itself goes first, to show that a batch can run it at all.
      const isChecked = own !== undefined || base.stage === "unbuilt";
      const results = await screen.run([...(isChecked ? [] : [base.text]), ...batch.map(({ text }) => text)]);
      if (!isChecked) own = results?.shift();
      // A batch's stand-ins for input and output aren't the real ones, and a program may need more than they have.
      isScreened &&=
        isChecked || (own !== undefined && !own.passes && (screen.isCutShort || !doesWorseInBatch()));
      if (!isScreened) return undefined;
      if (!results) continue;
      for (const [index, { repair, text }] of batch.entries()) {
        const result = results[index];
        if (result?.passes && markings-- > 0) {
          const { marking, passes } = await tryCopy(text);
          if (passes) return repair;
          for (const trial of marking.trials.filter(({ fault }) => fault).slice(0, 2)) screen.add(trial);
          // The rest of this batch was tried on too little.
          results.splice(
            index + 1,
            Infinity,
            ...((await screen.run(batch.slice(index + 1).map((each) => each.text))) ?? []),
          );
        }
        if (result && repair.length === 1 && result.behaviour !== own?.behaviour)
          helpful.push({ ...result, edit: repair[0] });
      }
    }
    return undefined;
  }

  /** The edits that got furthest, one for each way of behaving. A likelier edit may get a little less far. */
  function bestFirsts(count: number): Edit[] {
    const worth = ({ progress, edit }: (typeof helpful)[number]): number => progress * (1 - edit.cost / 20);
    const gains = helpful
      .filter(({ progress }) => progress >= (own?.progress ?? 0))
      .sort((one, other) => worth(other) - worth(one));
    const behaviours = gains.map(({ behaviour }) => behaviour);
    return gains
      .filter(({ behaviour }, index) => behaviours.indexOf(behaviour) === index)
      .slice(0, count)
      .map(({ edit }) => edit);
  }

  const gainOf = (edit: Edit): number =>
    (helpful.find((each) => each.edit === edit)?.progress ?? 0) - (own?.progress ?? 0);
  const lineOf = ({ node }: Edit): number => lineStart(base.text, node.from);

  /** Mistakes on one line often come together. */
  function pairs(firsts: readonly Edit[], seconds: readonly Edit[]): Repair[] {
    const all = firsts.flatMap((first, rank) =>
      seconds
        .filter((second) => second.node !== first.node)
        .map((second) => ({
          repair: [first, second] as const,
          cost: second.cost + rank * 0.75 - (lineOf(second) === lineOf(first) ? 0.5 : 0),
        })),
    );
    return all.sort((one, other) => one.cost - other.cost).map(({ repair }) => repair);
  }

  // A program that doesn't compile can only be helped on the line of its error.
  const alone = edits.filter(
    ({ node }) => base.stage !== "unbuilt" || lineAt(base.text, node.from) === base.errorLine,
  );
  const singly = (some: readonly Edit[]): Repair[] => some.map((edit) => [edit]);
  const likeliest = edits.filter(({ cost }) => cost <= LIKELIEST);
  const found =
    (await firstOf(singly(alone.filter(({ cost }) => cost <= LIKELIEST)), 0.15)) ??
    (await firstOf(
      pairs(
        bestFirsts(1).filter((edit) => gainOf(edit) > 0),
        likeliest,
      ),
      0.05,
    )) ??
    (await firstOf(singly(alone), 0.55)) ??
    (await firstOf(pairs(bestFirsts(MOST_FIRSTS), edits), 1));
  return (
    found ??
    (isScreened && !doesWorseInBatch()
      ? undefined
      : oneByOne(base, alone.slice(0, most / FOR_UNSCREENED), source.exercise, tryCopy))
  );
}

async function oneByOne(
  base: Version,
  edits: readonly Edit[],
  { probes }: Exercise,
  tryCopy: TryCopy,
): Promise<Repair | undefined> {
  const failed = base.marking.trials.find(({ fault }) => fault)?.probe ?? probes[0];
  let slowOnes = 0;
  for (const edit of edits) {
    const text = applied(base.text, edit.changes);
    const { passes, stage } = await tryCopy(text, [...new Set([probes[0], failed])] as [Probe]);
    if (passes && (await tryCopy(text)).passes) return [edit];
    if ((passes || stage === "endless") && ++slowOnes > 1) break;
  }
  return undefined;
}
