/** How far a run gets before it goes wrong. */

import { differingIn } from "../mark/differences.ts";
import type { Trial } from "../mark/judging.js";
import type { Reading } from "../run/reading/answers.ts";
import { habitualLabels } from "../run/reading/observations.ts";
import { IN_SYMBOLS } from "../run/reading/replies.ts";
import type { Style } from "../tasks/exercise.ts";
import { wantedBy } from "../tasks/exercise.ts";

/** One of a count's answers, or the place where one is missing. */
export interface Spot {
  readonly reading: Reading;
  readonly index: number;
}

export function firstWrongIn({ reading, symbols, fault, probe }: Trial, style: Style): Spot | undefined {
  if (probe.isRefused || fault?.kind === "other-limit") return undefined;
  const [index] = differingIn(reading, style, style.freeLayout ? habitualLabels([reading]) : undefined);
  if (index !== undefined) return { reading, index };
  if (fault?.kind === "separator") return { reading, index: fault.index };
  const [inSymbols] = symbols ? differingIn(symbols, IN_SYMBOLS) : [];
  return symbols && inSymbols !== undefined ? { reading: symbols, index: inSymbols } : undefined;
}

/** Each trial is worth 1 if it passes. Otherwise it is worth less, by how late it goes wrong and how much is right. */
export function progressIn(trials: readonly Trial[], style: Style): number {
  return trials.reduce((sum, trial) => sum + progressOf(trial, style), 0);
}

function progressOf(trial: Trial, style: Style): number {
  const { fault, reading, symbols, run } = trial;
  if (!fault) return 1;
  const counts = symbols ? [reading, symbols] : [reading];
  const wanted = Math.max(1, wantedBy(reading.expected));
  const spot = firstWrongIn(trial, style);
  const lead = spot
    ? counts.indexOf(spot.reading) * wanted + Math.min(spot.index, wanted)
    : counts.length * wanted;
  const right = counts.flatMap(({ answers, expected: { from, to } }) =>
    answers.slice(0, wanted).filter(({ isRight, number }) => isRight && number >= from && number <= to),
  );
  const isWhole = !run.ending && counts.every(({ answers }) => answers.length === wanted);
  return (
    (0.4 * (lead + right.length)) / (counts.length * wanted) + (run.ending ? 0 : 0.05) + (isWhole ? 0.05 : 0)
  );
}
