/** Who is still in, and whose turn it is. No change here visits every player, except dealing a shuffled lap. */
import { type List, toArray, toList } from "./list.ts";
import { shuffled } from "./random.ts";
import { following, get, indexed, remove, type SortedMap, set, valuesOf } from "./sorted-map.ts";

export interface Player {
  /** Counts from 0 round the circle, and never changes. */
  readonly seat: number;
  readonly name: string;
  readonly right: number;
  readonly slips: number;
}

export interface Circle {
  readonly bySeat: SortedMap<number, Player>;
  readonly size: number;
  /** The seat that has the turn. */
  readonly turn: number;
  readonly clockwise: boolean;
  readonly lap: Lap | undefined;
}

/** A shuffled order: the seats to come, and those that have had their turn, the latest first. */
interface Lap {
  readonly ahead: List<number>;
  readonly behind: List<number>;
}

/** Given to shuffle each lap; left out to go round the circle. */
export type Shuffle = (() => number) | undefined;

export function circleOf(players: readonly Player[], shuffle: Shuffle): Circle {
  const circle = { bySeat: indexed(players), size: players.length, turn: 0, clockwise: true, lap: undefined };
  return shuffle ? newLap(circle, shuffled([...players.keys()], shuffle)) : circle;
}

export function playerAt({ bySeat }: Circle, seat: number): Player | undefined {
  return get(bySeat, seat);
}

export function stillIn({ bySeat }: Circle): Player[] {
  return valuesOf(bySeat);
}

/** The circle with a player's new record, or with a latecomer, who waits for the next shuffled lap. */
export function withPlayer(circle: Circle, player: Player): Circle {
  const { size, turn, clockwise, lap } = circle;
  const bySeat = set(circle.bySeat, player.seat, player);
  if (playerAt(circle, player.seat)) return { bySeat, size, turn, clockwise, lap };
  const longerLap = lap && { ahead: lap.ahead, behind: { first: player.seat, rest: lap.behind } };
  return { bySeat, size: size + 1, turn, clockwise, lap: longerLap };
}

export function without(
  { bySeat, size, turn, clockwise, lap }: Circle,
  seat: number,
  shuffle: Shuffle,
): Circle {
  const others = { bySeat: remove(bySeat, seat), size: size - 1, turn, clockwise, lap };
  return seat === turn ? passTurn(others, shuffle) : others;
}

export function passTurn(circle: Circle, shuffle: Shuffle, reverse = false): Circle {
  const { bySeat, size, turn, lap } = circle;
  if (!lap || !shuffle) {
    const clockwise = circle.clockwise !== reverse;
    const next =
      following(bySeat, turn, clockwise) ?? following(bySeat, clockwise ? -Infinity : Infinity, clockwise);
    return { bySeat, size, turn: next?.key ?? turn, clockwise, lap };
  }
  const behind = { first: turn, rest: lap.behind };
  // The seats of those who have left stay in a lap, and are passed over.
  for (let ahead = lap.ahead; ahead; ahead = ahead.rest) {
    if (playerAt(circle, ahead.first))
      return { ...circle, turn: ahead.first, lap: { ahead: ahead.rest, behind } };
  }
  // Someone who left and came back is in the lap twice.
  const order = [...new Set(toArray(behind))].filter((seat) => playerAt(circle, seat)).reverse();
  const seats = shuffled(order, shuffle);
  // Nobody speaks twice running, except in a pair, which could otherwise only alternate.
  return newLap(circle, seats.length > 2 && seats[0] === order.at(-1) ? seats.reverse() : seats);
}

function newLap(circle: Circle, [turn = circle.turn, ...others]: number[]): Circle {
  return { ...circle, turn, lap: { ahead: toList(others), behind: undefined } };
}
