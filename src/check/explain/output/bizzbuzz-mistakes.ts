/** Mistakes in Bizz Buzz's own parts, read from its output. */

import { present } from "../../../base/groups.ts";
import type { Trial } from "../../mark/judging.js";
import { isJava, showsError } from "../../mark/refusals.ts";
import type { Counts } from "../../mark/totals.ts";
import { countsFor, showsCounts } from "../../mark/totals.ts";
import { hasAnswers, textAfter } from "../../run/reading/observations.ts";
import type { Exercise } from "../../tasks/exercise.ts";
import type { Mistake } from "../mistakes.ts";
import { mistakesInCounts } from "./in-counts.ts";

export function bizzbuzzMistakes(trials: readonly Trial[], { style, probes }: Exercise): Mistake[] {
  const games = trials.filter(({ probe }) => !probe.isRefused);
  const mistakes = mistakesInCounts(games, probes[0].ruleSet, style);
  const isDouble = games.slice(0, 2).every(({ reading, probe }) => {
    const [bizzes, buzzes, both] = countsFor(probe);
    const doubled: Counts[] = [
      [bizzes + both, buzzes + both, both],
      [bizzes + both, buzzes + both, 0],
      [bizzes + both, buzzes, both],
      [bizzes, buzzes + both, both],
      [buzzes + both, bizzes + both, both],
    ];
    return both > 0 && doubled.some((counts) => showsCounts(textAfter(reading), counts));
  });
  const repeats = games.some(({ repeatsCounts }) => repeatsCounts);
  const refusals = trials.filter((trial) => !games.includes(trial));
  return present<Mistake>([
    ...mistakes,
    isDouble && { id: "double-count" },
    repeats && { id: "totals-in-loop" },
    exceptionMistake(refusals, trials[0] as Trial),
  ]);
}

function exceptionMistake([second, zero, negative]: readonly Trial[], lead: Trial): Mistake | false {
  if (!second || !zero || !negative || !hasAnswers(lead.reading)) return false;
  // One that asks again has thrown nothing, unless it says that it caught something.
  if (second.fault?.kind === "playsOn") return !showsError(second, lead) && { id: "no-exception" };
  if (zero.fault?.kind !== "no-exception") return false;
  if (negative.fault?.kind !== "no-exception") return { id: "zero-accepted" };
  // Java that throws some other exception has thrown one all the same.
  const { ending } = negative.run;
  return (
    !(isJava(negative) && ending?.kind === "error" && !/\d/.test(negative.text)) && { id: "no-exception" }
  );
}
