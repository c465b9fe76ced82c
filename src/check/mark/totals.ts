/** Whether three totals follow the answers. */
import { tally } from "../../rules/tally.ts";
import { textAfter } from "../run/reading/observations.ts";
import type { Reply } from "../run/reading/replies.ts";
import type { Probe } from "../tasks/exercise.ts";
import type { CountClaims } from "./count-claims.ts";
import type { Shown } from "./faults.ts";

/** Bizzes, Buzzes and BizzBuzzes. */
export type Counts = readonly [number, number, number];

/** They may be the totals of the numbers that were really counted, as the range has goals of its own. */
export function totalIn(
  { reading, probe, run, repeatsCounts }: Reply,
  { linedUp }: CountClaims,
  rank: number,
): Shown {
  if (!linedUp || run.ending) return undefined;
  if (repeatsCounts) return { kind: "repeatsCounts" };
  const closing = textAfter(reading);
  const counted = { ...probe, from: linedUp.first ?? probe.from, to: linedUp.last ?? probe.to };
  if (showsCounts(closing, countsFor(probe)) || showsCounts(closing, countsFor(counted))) return true;
  // Where some totals are wrong, labels can still show that this one is right.
  const areRight = numbersByLabel(closing).map((numbers, each) =>
    numbers.includes(countsFor(probe)[each] as number),
  );
  if (areRight[rank] && !areRight.every(Boolean)) return true;
  const got = closing.split("\n").filter((line) => /\d/.test(line));
  return { kind: "counts", expected: countsFor(probe), got: got.slice(0, 3) };
}

export function countsFor({ from, to, ruleSet }: Probe): Counts {
  const { Bizz = 0n, Buzz = 0n, BizzBuzz = 0n } = from <= to ? tally(from, to, ruleSet).answers : {};
  return [Number(Bizz), Number(Buzz), Number(BizzBuzz)];
}

const LABELS_AND_NUMBERS = /(bizz(?:es)? ?(?:-|and|&|\+)? ?buzz|both)|(bizz)|(buzz)|\d+/gi;

/**
 * The numbers that stand by each label. "Bizzes up to 33: 9" has two, and either may be the count. A wrong
 * count can't hide behind the other one, which won't be right for every probe.
 */
function numbersByLabel(closing: string): [number[], number[], number[]] {
  const found: [number[], number[], number[]] = [[], [], []];
  let labelAbove: number[] | undefined;
  for (const line of closing.split(/\n+/)) {
    const tokens = [...line.slice(0, 1000).matchAll(LABELS_AND_NUMBERS)];
    let label = tokens.some(([token]) => !/\d/.test(token)) ? undefined : labelAbove;
    let sinceLabel: number[] = [];
    for (const [token, both, bizz, buzz] of tokens) {
      if (both || bizz || buzz) {
        label = found[both ? 2 : bizz ? 0 : 1];
        label.push(...sinceLabel);
        sinceLabel = [];
      } else {
        label?.push(Number(token));
        sinceLabel.push(Number(token));
      }
    }
    labelAbove = sinceLabel.length === 0 ? label : undefined;
  }
  return found;
}

export function showsCounts(closing: string, counts: Counts): boolean {
  const [bizzes, buzzes, both] = numbersByLabel(closing);
  const numbers = (closing.match(/\d+/g) ?? []).map(Number);
  if (bizzes.length > 0 && buzzes.length > 0) {
    // The third may have a label that we don't know, such as "Together".
    const isUnlabelled = both.length === 0 || numbers.length > 3;
    return (
      bizzes.includes(counts[0]) &&
      buzzes.includes(counts[1]) &&
      (both.includes(counts[2]) || (isUnlabelled && numbers.length >= 3 && numbers.includes(counts[2])))
    );
  }
  // Without labels to go by, the three have to come in order.
  return numbers.reduce((next, number) => (number === counts[next] ? next + 1 : next), 0) === counts.length;
}
