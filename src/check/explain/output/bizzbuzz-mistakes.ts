/** Mistakes in Bizz Buzz's own parts, read from its output. */

import { present } from "../../../base/groups.ts";
import type { Counts } from "../../mark/bizzbuzz-marking.ts";
import { closingsOf, hasThrown, isJava, playsOn, refuses, showsCounts } from "../../mark/bizzbuzz-marking.ts";
import type { Trial } from "../../mark/trial.ts";
import { hasAnswers } from "../../run/reading/observations.ts";
import type { Exercise } from "../../tasks/exercise.ts";
import type { Mistake } from "../mistakes.ts";
import { mistakesInCounts } from "./in-counts.ts";

export function bizzbuzzMistakes(trials: readonly Trial[], { style, probes }: Exercise): Mistake[] {
  const games = trials.filter(({ probe }) => !probe.isRefused);
  const mistakes = mistakesInCounts(games, probes[0].ruleSet, style);
  const isDouble = closingsOf(games, style).every(({ closing, counts: [bizzes, buzzes, both] }) => {
    const doubled: Counts[] = [
      [bizzes + both, buzzes + both, both],
      [bizzes + both, buzzes + both, 0],
      [bizzes + both, buzzes, both],
      [bizzes, buzzes + both, both],
      [buzzes + both, bizzes + both, both],
    ];
    return both > 0 && doubled.some((counts) => showsCounts(closing, counts));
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
  if (playsOn(second)) return !hasThrown(second, lead) && { id: "no-exception" };
  if (refuses(zero, lead)) return false;
  if (refuses(negative, lead)) return { id: "zero-accepted" };
  // Java that throws some other exception has thrown one all the same.
  const { ending } = negative.run;
  return (
    !(isJava(negative) && ending?.kind === "error" && !/\d/.test(negative.text)) && { id: "no-exception" }
  );
}
