/** Chooses among the edits of a program: one or two that make it pass, or else one that meets a further goal. */

import type { SourceFile } from "../run/runnable.ts";
import { applied, lineStart } from "../source/changes.ts";
import { all } from "../source/outline.ts";
import type { FailingSource } from "../source/slip.ts";
import { lineAt } from "../source/tree.ts";
import type { Probe } from "../tasks/exercise.ts";
import type { Edit } from "./edits/edit.ts";
import type { RecordedTrial } from "./facts/facts.ts";
import { gainedBy, losesNone, unmetIn } from "./headway.ts";
import { forNextGoal } from "./next-goal.ts";
import type { Repair } from "./sifting.ts";
import { sieveFor } from "./sifting.ts";
import { lacksAPart } from "./unfinished.ts";
import type { Copies, Version } from "./versions.ts";

/** Edits that cost no more than this are tried first, and in pairs before any others are tried alone. */
const LIKELIEST = 1.3;
const LONG_SHOT = 3.6;
/** How many of the edits that help most are tried with a second. */
const MOST_FIRSTS = 2;
const MOST_CONFIRMED = 3;
/** Where copies can't be run together they are marked one by one, which costs this many times as much. */
const FOR_UNSCREENED = 100;

export async function repairOf(
  base: Version,
  source: FailingSource,
  edits: readonly Edit[],
  file: SourceFile,
  copies: Copies,
  recorded: RecordedTrial | undefined,
): Promise<Repair> {
  const textOf = (some: readonly Edit[]): string =>
    applied(
      base.text,
      some.flatMap(({ changes }) => changes),
    );
  const canPass = !lacksAPart(base, source.exercise);
  const hasSeveralLoops = all(source, "loop").length > 1;
  const isBelievable = async ({ cost, node }: Edit, after: Version): Promise<boolean> =>
    (cost <= LIKELIEST && !hasSeveralLoops) || !(await copies.isLeftDead(after, node));

  async function ifItPasses(some: readonly Edit[]): Promise<Repair | Version> {
    const [first, second] = some as [Edit, Edit?];
    const after = await copies.mark(textOf(some));
    const isAllThatCanBe = !canPass && !second && gainedBy(base.marking, after.marking);
    if (!after.passes && !isAllThatCanBe) return after;
    if (!(await isBelievable(first, after))) return after;
    if (!second) return [{ edit: first, after }];
    return [
      { edit: first, after: await copies.mark(textOf([first])) },
      { edit: second, after },
    ];
  }

  // Where the grammar can't read a source, its tree is too broken to edit.
  const isOnErrorLine = ({ node, kind }: Edit): boolean =>
    source.isSound && kind !== "delete" && lineAt(base.text, node.from) === base.errorLine;
  const alone = base.stage === "unbuilt" ? edits.filter(isOnErrorLine) : edits;
  const sieve = sieveFor(base, source, file, textOf, ifItPasses);
  const upTo = (most: number, some: readonly Edit[]): Edit[] => some.filter(({ cost }) => cost <= most);
  const singly = (some: readonly Edit[]): Edit[][] => some.map((edit) => [edit]);
  const withSeconds = (firsts: readonly Edit[], most: number): Edit[][] =>
    canPass ? pairs(firsts, upTo(most, edits), base.text) : [];
  const likeliest = (): Edit[] => forNextGoal(sieve.gains(), source, recorded).slice(0, 1);

  // Long shots are most of the edits, and are needed only if no likelier one meets a goal.
  const whole =
    (await sieve.firstToPass(singly(upTo(LIKELIEST, alone)), 0.15)) ??
    (await sieve.firstToPass(withSeconds(likeliest(), LIKELIEST), 0.05)) ??
    (await sieve.firstToPass(singly(upTo(LONG_SHOT, alone)), 0.5)) ??
    (await sieve.firstToPass(likeliest().length > 0 ? [] : singly(alone), 0.5)) ??
    (await sieve.firstToPass(
      withSeconds(
        [...new Set([...likeliest(), ...sieve.bestFirsts(MOST_FIRSTS)])].slice(0, MOST_FIRSTS),
        LONG_SHOT,
      ),
      1,
    ));
  if (whole) return whole;
  if (!sieve.isTrusted()) return oneByOne(base, alone, source, file, copies);

  // Seen on one probe alone, a leftover line reads as a heading, so the sieve can't tell.
  const leftovers = alone.filter(({ form }) => form === "left-over");
  for (const edit of [...leftovers, ...forNextGoal(sieve.gains(), source, recorded)].slice(
    0,
    MOST_CONFIRMED,
  )) {
    const after = await copies.mark(textOf([edit]));
    if (gainedBy(base.marking, after.marking) && (await isBelievable(edit, after))) return [{ edit, after }];
  }
  // A slip is wrong in itself, so it is enough that mending it helps at all.
  for (const edit of alone
    .filter(({ kind }) => kind === "slip" && base.stage === "wrong")
    .slice(0, MOST_CONFIRMED)) {
    const after = await copies.mark(textOf([edit]));
    if (
      losesNone(base.marking, after.marking) &&
      (unmetIn(after.marking).length < unmetIn(base.marking).length || after.progress > base.progress)
    )
      return [{ edit, after }];
  }
  // So is a while that asks about a multiple and never ends, whatever its end then lays bare.
  const stuck = base.stage === "endless" && alone.find(isWhileForIf);
  const freed = stuck && (await copies.mark(textOf([stuck])));
  if (stuck && freed && freed.stage === "wrong" && freed.progress > base.progress)
    return [{ edit: stuck, after: freed }];
  return [];
}

const isWhileForIf = ({ id, node }: Edit): boolean =>
  id === "if-or-while" && node.kind === "loop" && Boolean(node.test?.text.includes("%"));

/** Mistakes on one line often come together. */
function pairs(firsts: readonly Edit[], seconds: readonly Edit[], text: string): Edit[][] {
  const lineOf = ({ node }: Edit): number => lineStart(text, node.from);
  const costed = firsts.flatMap((first, rank) =>
    seconds
      .filter((second) => second.node !== first.node)
      .map((second) => ({
        pair: [first, second],
        cost: second.cost + rank * 0.75 - (lineOf(second) === lineOf(first) ? 0.5 : 0),
      })),
  );
  return costed.sort((one, other) => one.cost - other.cost).map(({ pair }) => pair);
}

async function oneByOne(
  base: Version,
  edits: readonly Edit[],
  { exercise: { probes }, probe: failed }: FailingSource,
  { language }: SourceFile,
  copies: Copies,
): Promise<Repair> {
  const some = [...new Set([probes[0], failed])] as [Probe];
  // A program that reads is run once more, for its prompts.
  const runs = some.length + Number(probes.length > 1);
  const most = base.marking.needsMoreInput ? 0 : (language.batch?.most ?? 0) / FOR_UNSCREENED / runs;
  let slowOnes = 0;
  for (const edit of edits.slice(0, most)) {
    const text = applied(base.text, edit.changes);
    const { passes, stage } = await copies.mark(text, some);
    const after = passes ? await copies.mark(text) : undefined;
    if (after?.passes) return [{ edit, after }];
    if ((passes || stage === "endless") && ++slowOnes > 1) break;
  }
  return [];
}
