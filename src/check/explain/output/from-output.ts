/** The mistakes that a program's output shows. */

import { present } from "../../../base/groups.ts";
import type { Ending } from "../../languages/ending.ts";
import type { Trial } from "../../mark/judging.js";
import { printsItsAnswer } from "../../mark/judging.js";
import type { Marking } from "../../mark/mark.ts";
import { neverStarted } from "../../run/run.ts";
import type { Exercise } from "../../tasks/exercise.ts";
import type { MistakeId } from "../mistake-ids.ts";
import type { Mistake } from "../mistakes.ts";
import { bizzbuzzMistakes } from "./bizzbuzz-mistakes.ts";
import { mistakesInCounts } from "./in-counts.ts";
import { labMistakes } from "./lab-mistakes.ts";

const FINDERS: Record<
  "assigned" | "symbols" | "counts",
  (trials: readonly Trial[], exercise: Exercise) => Mistake[]
> = {
  assigned: (trials, { probes, style, function: name }) =>
    present<Mistake>([
      ...mistakesInCounts(
        trials.filter(({ probe }) => probe.ruleSet === probes[0].ruleSet),
        probes[0].ruleSet,
        style,
      ).filter(({ id }) => !name || id !== "wrong-separator"),
      trials.some(printsItsAnswer) && { id: "prints-not-returns" },
    ]),
  symbols: labMistakes,
  counts: bizzbuzzMistakes,
};

const FOR_ENDINGS: Record<Exclude<Ending["kind"], "too-long">, MistakeId> = {
  stopped: "never-stops",
  exit: "crashes",
  error: "crashes",
  "syntax-error": "does-not-compile",
  "out-of-input": "asks-for-input",
  "no-main": "no-main",
  "no-function": "no-function",
};

export const ENDINGS = Object.values(FOR_ENDINGS);

export function mistakesInOutput({ trials, needsMoreInput }: Marking, exercise: Exercise): Mistake[] {
  const required = trials.filter(({ probe }) => !probe.note);
  const endings = required.flatMap(({ run: { ending }, probe }, index): Mistake[] =>
    // To run out of input on a later probe alone is to refuse its number.
    !ending ||
    ending.kind === "too-long" ||
    ("needs" in ending && ending.needs) ||
    probe.isRefused ||
    (ending.kind === "out-of-input" && index > 0)
      ? []
      : [
          {
            id: FOR_ENDINGS[ending.kind],
            writtenFor: "writtenFor" in ending ? ending.writtenFor : undefined,
          },
        ],
  );
  if (trials.some(({ run }) => neverStarted(run))) return endings;
  const isSilent = required.every(
    ({ run, text, probe }) => probe.isRefused || (!run.ending && text.trim() === ""),
  );
  return present<Mistake>([
    needsMoreInput && { id: "asks-for-input" },
    ...(isSilent
      ? [{ id: "prints-nothing" as const }]
      : required.some(({ fault }) => fault)
        ? FINDERS[exercise.closing ?? "assigned"](required, exercise)
        : []),
    ...endings,
  ]);
}
