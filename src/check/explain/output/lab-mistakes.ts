/** Mistakes in the lab's own parts, read from its output. */

import { present } from "../../../base/groups.ts";
import { ROW_LENGTH } from "../../../rules/grid.ts";
import { HIGHEST_LIMIT, LOWEST_LIMIT } from "../../../solutions/lab.ts";
import { hasOneLimit, limitsIn, limitTaken, rowsIn } from "../../mark/grid-claims.ts";
import type { Trial } from "../../mark/judging.js";
import type { Reading } from "../../run/reading/answers.ts";
import { IN_SYMBOLS } from "../../run/reading/replies.ts";
import { isValidLimit } from "../../tasks/built-in.ts";
import type { Exercise } from "../../tasks/exercise.ts";
import type { MistakeId } from "../mistake-ids.ts";
import type { Mistake } from "../mistakes.ts";
import { mistakesInCounts } from "./in-counts.ts";

export function labMistakes(
  trials: readonly Trial[],
  { style, probes: [{ ruleSet: rules }] }: Exercise,
): Mistake[] {
  const refused = trials.filter((trial) => hasOneLimit(trial) && trial.fault?.kind === "other-limit");
  const plain = trials.filter((trial) => hasOneLimit(trial) && !refused.includes(trial));
  const validating = trials.filter((trial) => !hasOneLimit(trial));
  const symbols = mistakesInCounts(
    plain.flatMap(({ run, symbols: reading }) => (reading ? [{ run, reading }] : [])),
    rules,
    IN_SYMBOLS,
  );
  return present<Mistake>([
    ...mistakesInCounts(plain, rules, style),
    ...symbols.filter(({ id }) => IN_SYMBOLS_TOO.includes(id)),
    symbols.some(({ id }) => id === "words-swapped") && { id: "symbols-swapped" },
    ...refused.map(({ probe }) => ({ id: "refuses-valid" as const, got: String(probe.to) })),
    ...limitMistakes(validating, plain, refused).map((id) => ({ id })),
    wrapMistake(plain[0]?.reading),
    wrapMistake(plain[0]?.symbols),
  ]);
}

/** The mistakes whose words make sense for the second grid as well. */
const IN_SYMBOLS_TOO: string[] = [
  "starts-at-zero",
  "stops-short",
  "fifteen-last",
  "separate-ifs",
  "or-for-and",
  "missing-comparison",
  "division",
  "numbers-missing",
  "number-and-word",
  "missing-newline",
  "prints-none",
];

function wrapMistake(reading: Reading | undefined): Mistake | false {
  const rows = reading ? rowsIn(reading) : [];
  const [first = 0, second] = rows;
  if (rows.length <= 1) return first > ROW_LENGTH && { id: "no-wrap" };
  if (rows.length > ROW_LENGTH && rows.every((length) => length === 1))
    return { id: "wrong-separator", got: "\n", wanted: " " };
  return first === ROW_LENGTH - 1 && second === ROW_LENGTH && { id: "wrap-before-item" };
}

type Bounds = (limit: number) => boolean;

/** The limit that each way of asking would take. */
const ASKINGS: [MistakeId[], (limits: number[], accepts: Bounds) => number][] = [
  [[], (limits, accepts) => limits.find(accepts) ?? 0],
  [["never-validates"], ([first = 0]) => first],
  [["if-not-while"], ([first = 0, second = 0], accepts) => (accepts(first) ? first : second)],
  [["if-not-while"], (limits, accepts) => limits.slice(0, 2).find(accepts) ?? 0],
];

function limitMistakes(
  validating: readonly Trial[],
  plain: readonly Trial[],
  refused: readonly Trial[],
): MistakeId[] {
  // That needs grids that grow with the limit.
  const [shorter, longer] = plain.map(({ reading }) => reading.answers.length);
  if (shorter && longer && longer < 2 * shorter) return [];
  const tooHigh = Math.min(...refused.flatMap(limitsIn));
  const taken = validating
    .map((trial) => ({ limits: limitsIn(trial), limit: limitTaken(trial, plain) }))
    .filter(({ limit }) => limit !== undefined);
  for (const excluded of [[], [LOWEST_LIMIT], [HIGHEST_LIMIT], [LOWEST_LIMIT, HIGHEST_LIMIT]]) {
    const accepts: Bounds = (limit) => isValidLimit(limit) && limit < tooHigh && !excluded.includes(limit);
    const [ids] =
      ASKINGS.find(([, ask]) =>
        taken.every(({ limits, limit }) => Math.max(0, ask(limits, accepts)) === limit),
      ) ?? [];
    if (ids) return excluded.length > 0 ? [...ids, "bounds-exclusive"] : ids;
  }
  return [];
}
