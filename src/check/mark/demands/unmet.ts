/** Holds a program to what its assignment demands. This is part of its mark, so it is done before any search. */

import { fileName } from "../../../base/paths.ts";
import type { Program } from "../../languages/language.ts";
import { record, type Studio } from "../../run/recording/recording.ts";
import type { Requirement } from "../../tasks/assignment.ts";
import type { Marked } from "../mark.ts";
import { isMetIn, isWrittenIn } from "./demands.ts";

const MOST_FILES = 5;

export async function unmetIn(
  { trials }: Marked,
  demands: readonly Requirement[],
  { language, main, sources }: Program,
  studioFor: (path: string) => Promise<Studio | undefined>,
): Promise<Requirement[]> {
  const trial = trials.find(({ fault }) => !fault);
  const isNamed = (path: string): boolean =>
    [...sources].some(
      ([other, text]) => other !== path && text.includes(fileName(path).replace(/\.\w+$/, "")),
    );
  let unmet = [...demands];
  for (const path of [main, ...[...sources.keys()].filter((other) => other !== main && isNamed(other))].slice(
    0,
    MOST_FILES,
  )) {
    const text = sources.get(path) ?? "";
    const written = unmet.filter((demand) => isWrittenIn(text, language.grammar?.isIndented, demand));
    const studio = trial && written.length > 0 && (await studioFor(path));
    const recording = studio && (await record(studio, trial.input ?? trial.probe.input, trial.run));
    unmet = unmet.filter(
      (demand) =>
        !written.includes(demand) || (recording && !recording.isCut && !isMetIn(recording, trial, demand)),
    );
  }
  return unmet;
}

/** It fails every test, and each earns half of what it would. With part marks it costs only its own criterion. */
export function withUnmet(marked: Marked, unmet: readonly Requirement[]): Marked {
  if (unmet.length === 0) return marked;
  const outcomes = marked.outcomes.map((outcome) => ({
    ...outcome,
    fault: outcome.fault ?? { kind: "unmet" as const, unmet },
    credit: outcome.credit / 2,
  }));
  return { ...marked, outcomes, passed: false, missed: [...marked.missed, "required"] };
}
