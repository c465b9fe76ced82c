/** Practice alone. Like the game, a round is its settings and its attempts, and a state is never changed. */
import { answer, requireAnswerable } from "../rules/answer.ts";
import { InputError } from "../rules/errors.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import type { Verdict } from "./game.ts";
import { type List, toArray, toList } from "./list.ts";
import { randomFractions, shuffled } from "./random.ts";

export interface PracticeSettings {
  readonly ruleSet: RuleSet;
  readonly to: number;
  readonly mixed: boolean;
  readonly seed: number;
  readonly seconds?: number | undefined;
}

interface Attempt {
  readonly number: number;
  readonly verdict: Verdict;
  readonly milliseconds: number;
}

export interface Practice {
  readonly settings: PracticeSettings;
  /** The numbers still to be answered. The round is over when there are none. */
  readonly queue: List<number>;
  /** The latest first. */
  readonly attempts: List<Attempt>;
  readonly size: number;
  readonly answeredRight: number;
}

export const USUAL_TO = 30;
export const MAX_TO = 100_000;
const NUMBERS_BEFORE_RETURN = 3;
const MIXED_WORDS = 12;
const NEAR_MISSES_PER_WORD = 2 / 3;

export function startPractice(settings: PracticeSettings): Practice {
  requireAnswerable({ from: 1n, to: BigInt(settings.to) }, settings.ruleSet);
  const all = Array.from({ length: settings.to }, (_, index) => index + 1);
  const numbers = settings.mixed ? mixedRound(all, settings) : all;
  return { settings, queue: toList(numbers), attempts: undefined, size: numbers.length, answeredRight: 0 };
}

/** Records an attempt at the first number in the queue. After a slip, it comes back a little later. */
export function attempt(practice: Practice, verdict: Verdict, milliseconds: number): Practice {
  if (!practice.queue) throw new InputError("the round is over");
  const { first: number, rest } = practice.queue;
  const isRight = verdict === "right";
  return {
    ...practice,
    queue: isRight ? rest : inserted(rest, number, NUMBERS_BEFORE_RETURN),
    attempts: { first: { number, verdict, milliseconds }, rest: practice.attempts },
    answeredRight: practice.answeredRight + (isRight ? 1 : 0),
  };
}

/** Accuracy, pace and the numbers to work on, as sentences. */
export function practiceReport(practice: Practice): string[] {
  const attempts = toArray(practice.attempts);
  if (attempts.length === 0) return ["No numbers were answered."];
  const asked = new Set(attempts.map(({ number }) => number)).size;
  const slipped = new Set(attempts.filter(({ verdict }) => verdict !== "right").map(({ number }) => number));
  const right = asked - slipped.size;
  const seconds = attempts.reduce((sum, { milliseconds }) => sum + milliseconds, 0) / 1000;
  const toWorkOn = [...slipped]
    .sort((one, other) => one - other)
    .map((number) => {
      const said = answer(BigInt(number), practice.settings.ruleSet);
      return said === String(number) ? said : `${number} (${said})`;
    });
  return [
    `Accuracy: ${right} of ${asked} right first time (${Math.floor((100 * right) / asked)}%).`,
    `Pace: ${(seconds / attempts.length).toFixed(1)} seconds an answer.`,
    `Numbers to work on: ${toWorkOn.join(", ") || "none"}.`,
  ];
}

function inserted<T>(list: List<T>, item: T, position: number): List<T> {
  if (!list || position === 0) return { first: item, rest: list };
  return { first: list.first, rest: inserted(list.rest, item, position - 1) };
}

/** Numbers with words, of every kind that there is, and rather fewer of their plain neighbours. */
function mixedRound(all: number[], { ruleSet, seed }: PracticeSettings): number[] {
  const random = randomFractions(seed);
  const answerFor = (number: number): string => answer(BigInt(number), ruleSet);
  const isPlain = (number: number): boolean => answerFor(number) === String(number);

  // Rank each number among those with the same answer. The lowest ranks then take in every answer.
  const seen = new Map<string, number>();
  const ranked = shuffled(all, random)
    .filter((number) => !isPlain(number))
    .map((number) => {
      const rank = seen.get(answerFor(number)) ?? 0;
      seen.set(answerFor(number), rank + 1);
      return { number, rank };
    });
  if (ranked.length === 0)
    throw new InputError(`no number up to ${all.length} has a word: go up to a higher one`);
  const words = ranked
    .sort((one, other) => one.rank - other.rank)
    .slice(0, MIXED_WORDS)
    .map(({ number }) => number);

  const neighbours = new Set(words.flatMap((number) => [number - 1, number + 1]));
  const nearMisses = shuffled([...neighbours], random)
    .filter((number) => number >= 1 && number <= all.length && isPlain(number))
    .slice(0, Math.round(words.length * NEAR_MISSES_PER_WORD));
  return shuffled([...words, ...nearMisses], random);
}
