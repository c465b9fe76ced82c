/** The circle game. A state is never changed: an action gives a new one, which remembers the one before. */
import { rulesSaidFor } from "../rules/answer.ts";
import { InputError } from "../rules/errors.ts";
import { grouped } from "../rules/text.ts";
import { type Circle, circleOf, inOrder, passTurn, type Shuffle, withLatecomer, without } from "./circle.ts";
import { type List, toArray, toList } from "./list.ts";
import { cleanName, distinctNames } from "./names.ts";
import { randomFractions, shuffled } from "./random.ts";
import {
  canGoOut,
  lastOneWins,
  MAX_ACTIONS,
  requirePlayable,
  requireRoomFor,
  type Settings,
} from "./settings.ts";

export const VERDICTS = ["right", "wrong", "hesitated"] as const;
export type Verdict = (typeof VERDICTS)[number];
type Slip = Exclude<Verdict, "right">;

/** A verdict on the turn, a latecomer's name, or the seat of someone who leaves. */
export type Action = Verdict | { readonly join: string } | { readonly leave: number };

export interface Player {
  /** Counts from 0 round the circle, and never changes. */
  readonly seat: number;
  readonly name: string;
  readonly right: number;
  readonly slips: number;
}

export interface Exit {
  readonly player: Player;
  readonly at: bigint;
  readonly reason: Slip | "left";
}

/** The latest action, and what came of it. */
export interface Step {
  readonly before: Game;
  readonly action: Action;
  readonly player: Player;
  readonly forfeit?: string | undefined;
  readonly skipped?: readonly Player[] | undefined;
}

export interface Game {
  readonly settings: Settings;
  readonly circle: Circle<Player>;
  /** The latest first. */
  readonly out: List<Exit>;
  /** The number to be played next. */
  readonly number: bigint;
  readonly clockwise: boolean;
  /** The forfeits still to be drawn before any comes round again. */
  readonly deck: List<string>;
  readonly steps: number;
  readonly last: Step | undefined;
}

export function start(settings: Settings): Game {
  requirePlayable(settings);
  const players = distinctNames(settings.players).map(newPlayer);
  return {
    settings,
    circle: circleOf(players, shuffleAt(settings, 0)),
    out: undefined,
    number: settings.from,
    clockwise: true,
    deck: undefined,
    steps: 0,
    last: undefined,
  };
}

export function act(game: Game, action: Action): Game {
  if (isOver(game)) throw new InputError("the game is over");
  if (game.steps >= MAX_ACTIONS) {
    throw new InputError(`a game has room for ${grouped(MAX_ACTIONS)} actions: start a new one`);
  }
  if (typeof action === "string") return action === "right" ? answerRight(game) : slip(game, action);
  return "join" in action ? join(game, action.join) : leave(game, action.leave);
}

export function undo(game: Game): Game {
  return game.last?.before ?? game;
}

export function actionsOf(game: Game): Action[] {
  const actions: Action[] = [];
  for (let step = game.last; step; step = step.before.last) actions.push(step.action);
  return actions.reverse();
}

export function isOver(game: Game): boolean {
  return hasReachedTarget(game) || game.circle.size < (lastOneWins(game.settings) ? 2 : 1);
}

export function hasReachedTarget({ number, settings: { target } }: Game): boolean {
  return target !== undefined && number > target;
}

export function winnerOf(game: Game): Player | undefined {
  return isOver(game) && lastOneWins(game.settings) ? game.circle.ahead?.first : undefined;
}

/** Whose turn it is, in a game that isn't over. */
export function speaker({ circle }: Game): Player {
  if (!circle.ahead) throw new Error("the circle is empty");
  return circle.ahead.first;
}

export function livesLeft({ penalty }: Settings, player: Player): number {
  return (penalty.kind === "lives" ? penalty.lives : 1) - player.slips;
}

/** Everyone who has had a seat, in or out, in the order of the seats. */
export function everyone(game: Game): Player[] {
  const players = inOrder(game.circle).concat(toArray(game.out).map(({ player }) => player));
  return players.sort((one, other) => one.seat - other.seat);
}

function answerRight(game: Game): Game {
  const { settings, number } = game;
  const shuffle = shuffleAt(settings, game.steps + 1);
  const effects = [...new Set(rulesSaidFor(number, settings.ruleSet))].map(({ turn }) => turn);
  // A shuffled lap has no direction to reverse.
  const reverses = !shuffle && effects.filter((effect) => effect === "reverse").length % 2 === 1;
  const player = { ...speaker(game), right: speaker(game).right + 1 };
  let circle = passTurn(game.circle, player, shuffle, reverses);
  let skipped: Player[] | undefined;
  for (const effect of effects) {
    if (effect !== "skip" || !circle.ahead) continue;
    skipped = [...(skipped ?? []), circle.ahead.first];
    circle = passTurn(circle, circle.ahead.first, shuffle);
  }
  const changes = { circle, number: number + 1n, clockwise: game.clockwise !== reverses };
  return after({ before: game, action: "right", player, skipped }, changes);
}

function slip(game: Game, reason: Slip): Game {
  const { settings } = game;
  const player = { ...speaker(game), slips: speaker(game).slips + 1 };
  const isOut = canGoOut(settings) && livesLeft(settings, player) === 0;
  const deck = game.deck ?? newDeck(game);
  return after(
    { before: game, action: reason, player, forfeit: deck?.first },
    {
      circle: passTurn(game.circle, isOut ? undefined : player, shuffleAt(settings, game.steps + 1)),
      out: isOut ? { first: { player, at: game.number, reason }, rest: game.out } : game.out,
      number: settings.restart ? settings.from : game.number + 1n,
      deck: deck?.rest,
    },
  );
}

/** A latecomer takes a new last seat, between the last player and the first. */
function join(game: Game, typedName: string): Game {
  const name = cleanName(typedName);
  if (name === "") throw new InputError("give the name of the player who joins");
  const names = everyone(game).map((player) => player.name);
  const seats = names.length + 1;
  requireRoomFor(seats);
  const player = newPlayer(distinctNames([...names, name]).at(-1) ?? name, names.length);
  const distance = ({ seat }: Player): number =>
    ((seat - speaker(game).seat) * (game.clockwise ? 1 : -1) + seats) % seats;
  const joined = withLatecomer(game.circle, player);
  const circle = game.settings.shuffle
    ? joined
    : circleOf(inOrder(joined).sort((one, other) => distance(one) - distance(other)));
  return after({ before: game, action: { join: name }, player }, { circle });
}

function leave(game: Game, seat: number): Game {
  const player = inOrder(game.circle).find((other) => other.seat === seat);
  if (!player) throw new InputError(`nobody in the circle has seat ${seat}`);
  return after(
    { before: game, action: { leave: seat }, player },
    {
      circle: without(game.circle, player, shuffleAt(game.settings, game.steps + 1)),
      out: { first: { player, at: game.number, reason: "left" }, rest: game.out },
    },
  );
}

function after(last: Step, changes: Partial<Game>): Game {
  // Field by field: spreading two objects into a third would double the cost of a turn.
  const { before } = last;
  return {
    settings: before.settings,
    circle: changes.circle ?? before.circle,
    out: changes.out ?? before.out,
    number: changes.number ?? before.number,
    clockwise: changes.clockwise ?? before.clockwise,
    deck: "deck" in changes ? changes.deck : before.deck,
    steps: before.steps + 1,
    last,
  };
}

function newPlayer(name: string, seat: number): Player {
  return { seat, name, right: 0, slips: 0 };
}

function newDeck({ settings: { penalty, seed }, steps }: Game): List<string> {
  if (!("forfeits" in penalty && penalty.forfeits)) return undefined;
  return toList(shuffled(penalty.forfeits, randomFractions(seed, -1 - steps)));
}

function shuffleAt({ shuffle, seed }: Settings, step: number): Shuffle {
  return shuffle ? randomFractions(seed, step) : undefined;
}
