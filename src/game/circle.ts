/**
 * The order of turns, as two lists that start either side of the turn and meet across the circle.
 * A turn moves one player from `ahead` to `behind`, and a reversal swaps the lists, so neither depends on
 * the size of the circle. When `ahead` runs out, it is dealt again from `behind`.
 */
import { type List, toArray, toList } from "./list.ts";
import { shuffled } from "./random.ts";

export interface Circle<T> {
  /** Whoever has the turn, then those who follow. */
  readonly ahead: List<T>;
  /** Whoever had the turn last, then those before. */
  readonly behind: List<T>;
  readonly size: number;
}

/** Given to shuffle each lap; left out to go round the circle. */
export type Shuffle = (() => number) | undefined;

export function circleOf<T>(order: readonly T[], shuffle?: Shuffle): Circle<T> {
  return { ahead: toList(shuffle ? shuffled(order, shuffle) : order), behind: undefined, size: order.length };
}

export function inOrder<T>({ ahead, behind }: Circle<T>): T[] {
  return toArray(ahead).concat(toArray(behind).reverse());
}

/** Ends a turn. `stays` goes to the back, in place of whoever had it; without it, they leave the circle. */
export function passTurn<T>(
  circle: Circle<T>,
  stays: T | undefined,
  shuffle: Shuffle,
  reverse = false,
): Circle<T> {
  const [ahead, behind] = reverse ? [circle.behind, circle.ahead?.rest] : [circle.ahead?.rest, circle.behind];
  if (stays === undefined) return dealt({ ahead, behind, size: circle.size - 1 }, shuffle);
  return dealt({ ahead, behind: { first: stays, rest: behind }, size: circle.size }, shuffle);
}

export function withLatecomer<T>({ ahead, behind, size }: Circle<T>, latecomer: T): Circle<T> {
  return { ahead, behind: { first: latecomer, rest: behind }, size: size + 1 };
}

export function without<T>(circle: Circle<T>, leaver: T, shuffle: Shuffle): Circle<T> {
  const others = (list: List<T>): List<T> => toList(toArray(list).filter((other) => other !== leaver));
  return dealt(
    { ahead: others(circle.ahead), behind: others(circle.behind), size: circle.size - 1 },
    shuffle,
  );
}

function dealt<T>(circle: Circle<T>, shuffle: Shuffle): Circle<T> {
  if (circle.ahead) return circle;
  const order = inOrder(circle);
  if (shuffle) {
    const lap = shuffled(order, shuffle);
    // Nobody speaks twice running, except in a pair, which could otherwise only alternate.
    return circleOf(lap.length > 2 && lap[0] === order.at(-1) ? lap.reverse() : lap);
  }
  // Half stay behind, so that a reversal right after this doesn't deal everyone again.
  const half = Math.ceil(order.length / 2);
  return {
    ahead: toList(order.slice(0, half)),
    behind: toList(order.slice(half).reverse()),
    size: order.length,
  };
}
