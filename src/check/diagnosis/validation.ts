/** Mistakes in what a program accepts: the lab's limit, and Bizz Buzz's exception. */
import { HIGHEST_LIMIT, LOWEST_LIMIT } from "../../exercises/lab.ts";
import { isRefusal, playsAfterAll, type Trial } from "../judging/verdict.ts";
import type { MistakeId } from "./mistakes.ts";

type IsValid = (limit: number) => boolean;

/** The limit that a program would count to, given these inputs. 0 stands for no count at all. */
type Asking = (inputs: number[], isValid: IsValid) => number;

const ASKINGS: [MistakeId[], Asking][] = [
  [[], (inputs, isValid) => inputs.find(isValid) ?? 0],
  [["never-validates"], ([first = 0]) => first],
  [["if-not-while"], ([first = 0, second = 0], isValid) => (isValid(first) ? first : second)],
  [["if-not-while"], (inputs, isValid) => inputs.slice(0, 2).find(isValid) ?? 0],
];

const BOUNDS: [MistakeId[], IsValid][] = [
  [[], (limit) => limit >= LOWEST_LIMIT && limit <= HIGHEST_LIMIT],
  [["bounds-exclusive"], (limit) => limit > LOWEST_LIMIT && limit < HIGHEST_LIMIT],
  [["bounds-exclusive"], (limit) => limit > LOWEST_LIMIT && limit <= HIGHEST_LIMIT],
  [["bounds-exclusive"], (limit) => limit >= LOWEST_LIMIT && limit < HIGHEST_LIMIT],
];

export function limitMistakes([plain, longer, ...others]: Trial[]): MistakeId[] {
  // Going by size tells the limit taken whatever else is wrong with the grids.
  const size = ({ got }: Trial): number => got.rows.join("").length;
  // That needs grids, and grids that grow with the limit.
  if (!plain || !longer || size(plain) === 0 || size(longer) < 2 * size(plain)) return [];
  const sizeOfOne = size(plain) / Number(plain.probe.input[0]);
  const observed = others
    .filter(({ run }) => !run.stoppedAt)
    .map((trial) => {
      const inputs = trial.probe.input.map(Number);
      const distance = (limit: number): number =>
        Math.abs(Math.log((limit + 1) / (size(trial) / sizeOfOne + 1)));
      const [taken] = [0, ...inputs.filter((limit) => limit > 0)].sort(
        (one, other) => distance(one) - distance(other),
      );
      return { inputs, taken };
    });
  if (observed.length === 0) return [];
  for (const [boundsIds, isValid] of BOUNDS) {
    for (const [askingIds, ask] of ASKINGS) {
      if (observed.every(({ inputs, taken }) => Math.max(0, ask(inputs, isValid)) === taken))
        return [...askingIds, ...boundsIds];
    }
  }
  return [];
}

export function exceptionMistakes(trials: Trial[]): MistakeId[] {
  const second = trials.find(({ probe }) => probe.tests === "no second try");
  // One that asks again has thrown nothing, unless it says that it caught something.
  if (second && playsAfterAll(second)) return second.hasThrown ? [] : ["no-exception"];
  const [zero, negative] = trials.filter(({ probe }) => probe.tests === "exception");
  if (!zero || !negative || isRefusal(zero)) return [];
  if (isRefusal(negative)) return ["zero-accepted"];
  // Java that throws some other exception has thrown one all the same.
  return /^Exception in thread/m.test(negative.run.stderr) && negative.got.rest.length < 3
    ? []
    : ["no-exception"];
}
