/** The answers that a reader looks for. They come from a probe's rules, never from a model's output. */

import { rulesSaidFor } from "../../../rules/answer.ts";
import { SYMBOLS, symbolFor } from "../../../rules/grid.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { wordsOf } from "../../../rules/rule-set.ts";
import type { Probe, Style } from "../../tasks/exercise.ts";
import { answerIn } from "../../tasks/exercise.ts";
import { ranksFor } from "../../tasks/goals.ts";
import type { Vocabulary } from "./tokens.ts";
import { gist, tokensOf } from "./tokens.ts";

export interface Expected extends Vocabulary, Pick<Probe, "from" | "to" | "isSingle"> {
  answerFor(number: bigint): string;
  gistFor(number: bigint): string;
  /** The places, in their set, of the rules whose words are said. */
  ranksFor(number: bigint): number[];
  /** Where not every number of a range gets an answer, answers go by their places, from 1. These are their numbers. */
  readonly numbers?: readonly bigint[] | undefined;
}

type Shared = Omit<Expected, "from" | "to" | "isSingle">;

const MOST_REMEMBERED = 30_000;

/** A class is given the same probes again and again. */
const known = new WeakMap<RuleSet, Map<string, Shared>>();

export function expectedFor(probe: Probe, { noun, separator }: Style): Expected {
  const { ruleSet, from, to, isSingle, answered, otherwise, suffix } = probe;
  const key = JSON.stringify([noun, separator, otherwise, suffix]);
  const words = [...wordsOf(ruleSet), ...[otherwise, suffix].flatMap((text) => text || [])];
  const ofRules = known.get(ruleSet) ?? new Map<string, Shared>();
  const shared =
    ofRules.get(key) ??
    (noun === "symbol"
      ? expecting({ words: Object.values(SYMBOLS), joiner: "", separator }, ruleSet, (number) =>
          symbolFor(rulesSaidFor(number, ruleSet), ruleSet),
        )
      : expecting({ words, joiner: ruleSet.joiner ?? "", separator }, ruleSet, (number) =>
          answerIn(probe, number),
        ));
  known.set(ruleSet, ofRules.set(key, shared));
  if (!answered) return { ...shared, from, to, isSingle };
  const atPlace =
    (say: Shared["answerFor"]) =>
    (place: bigint): string => {
      const number = answered[Number(place) - 1];
      return number === undefined ? "" : say(number);
    };
  return {
    ...shared,
    from: 1n,
    to: BigInt(answered.length),
    numbers: answered,
    answerFor: atPlace(shared.answerFor),
    gistFor: atPlace(shared.gistFor),
    ranksFor: (place) => shared.ranksFor(answered[Number(place) - 1] ?? 0n),
  };
}

/** The number that an answer is for. Past the last place, they go on by ones. */
export function numberFor(place: bigint, { numbers, to }: Expected): bigint {
  return numbers ? (numbers[Number(place) - 1] ?? (numbers.at(-1) ?? 0n) + place - to) : place;
}

export function getsWord(number: bigint, { answerFor }: Expected): boolean {
  return answerFor(number) !== String(number);
}

function expecting(vocabulary: Vocabulary, ruleSet: RuleSet, say: (number: bigint) => string): Shared {
  const answerFor = remembered((number) => say(number).trim());
  return {
    ...vocabulary,
    answerFor,
    ranksFor: remembered((number) => ranksFor(number, ruleSet)),
    gistFor: remembered((number) => gist(tokensOf(answerFor(number), vocabulary))),
  };
}

function remembered<T>(work: (number: bigint) => T): (number: bigint) => T {
  // A list is much quicker to look in than a map whose keys are bigints.
  const results: T[] = [];
  return (number) => {
    const place = Number(number);
    if (place < 0 || place >= MOST_REMEMBERED) return work(number);
    results[place] ??= work(number);
    return results[place];
  };
}
