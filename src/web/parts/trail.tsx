import type { JSX } from "preact";
import type { Game, Step } from "../../game/game.ts";
import { answer } from "../../rules/answer.ts";

/** The latest turns, the newest first. */
export function latestTurns(game: Game, count: number): Step[] {
  const turns: Step[] = [];
  for (let step = game.last; step && turns.length < count; step = step.before.last) {
    if (typeof step.action === "string") turns.push(step);
  }
  return turns;
}

export function Trail({ game }: { game: Game }): JSX.Element {
  return (
    <ol class="trail" aria-label="The latest turns">
      {latestTurns(game, 4).map(({ before: { number, steps }, player, action }) => {
        const said = answer(number, game.settings.ruleSet);
        return (
          <li key={steps}>
            <span role="img" aria-label={String(action)}>
              {action === "right" ? "✓" : "✗"}
            </span>
            <bdi>{player.name}</bdi>
            <b>{said === String(number) ? said : `${number} ${said}`}</b>
          </li>
        );
      })}
    </ol>
  );
}
