import { rulesSaidFor } from "../rules/answer.ts";
import { grouped } from "../rules/text.ts";
import { act, type Game, speaker, start } from "./game.ts";
import type { Settings } from "./settings.ts";

/** A rehearsal runs this many laps: long enough that a player without a word isn't just unlucky. */
const LAPS = 100;
const MOST_TURNS = 300_000;

/** Says who would be left out if nobody slipped, or nothing if the line-up is fair. */
export function unfairness(settings: Settings): string | undefined {
  if (settings.shuffle) return undefined;
  const { length: players } = settings.players;
  const of = (count: number): string => `${grouped(count)} of the ${grouped(players)} players`;

  if (settings.ruleSet.rules.some(({ turn }) => turn)) {
    const turnsToTarget =
      settings.target === undefined ? Infinity : Number(settings.target - settings.from) + 1;
    const turns = Math.min(Math.max(100, 2 * players), turnsToTarget);
    const spoke = rehearse(settings, turns, () => true);
    if (spoke < Math.min(players, turns)) {
      return `${of(players - spoke)} would get no turn up to ${settings.from + BigInt(turns - 1)}.`;
    }
  }
  const laps = Math.min(LAPS, Math.floor(MOST_TURNS / players));
  const saidWord = rehearse(
    settings,
    laps * players,
    ({ number }) => rulesSaidFor(number, settings.ruleSet).length > 0,
  );
  if (saidWord === 0 || saidWord === players) return undefined;
  return `${of(players - saidWord)} would get no word to say, even in ${laps} laps.`;
}

/** Plays without a slip, and counts the players who get a turn of the kind asked for. */
function rehearse(settings: Settings, turns: number, counts: (game: Game) => boolean): number {
  const seats = new Set<number>();
  let game = start({ ...settings, target: undefined, penalty: { kind: "none" } });
  while (game.steps < turns && seats.size < settings.players.length) {
    if (counts(game)) seats.add(speaker(game).seat);
    // Forget the past now and then: a rehearsal is never undone.
    game = act(game.steps % 100 === 0 ? { ...game, last: undefined } : game, "right");
  }
  return seats.size;
}
