import type { JSX } from "preact";
import { commentary, outcome, standings } from "../../game/commentary.ts";
import { type Game, hasReachedTarget, isOver, undo, winnerOf } from "../../game/game.ts";
import { rematch } from "../../game/host.ts";
import { Button } from "../../parts/controls.tsx";
import { useShortcuts } from "../../parts/hooks.ts";
import { newSeed } from "../form.ts";
import { Celebration } from "../parts/celebration.tsx";
import type { Page } from "../state.ts";

const MAX_ROWS = 1000;

export function ResultScreen({ page, game }: { page: Page; game: Game }): JSX.Element {
  const goBack = (): boolean => page.update({ game: isOver(game) ? undo(game) : game, stopped: false });
  useShortcuts({ backspace: goBack });

  function playAgain(): void {
    page.update(() => ({ game: rematch(game, newSeed()), stopped: false }));
    page.setPaused(false);
  }

  return (
    <div class="result">
      <Celebration isQuiet={!winnerOf(game) && !hasReachedTarget(game)}>{outcome(game)}</Celebration>
      {isOver(game) && game.last?.action !== "right" && <p class="hint">{commentary(game).join(" ")}</p>}
      <div class="row">
        <Button kind="primary big" onPress={playAgain}>
          Rematch
        </Button>
        <Button onPress={() => page.update({ screen: "setup" })}>New game</Button>
        <Button onPress={goBack}>{isOver(game) ? "Undo" : "Play on"}</Button>
      </div>
      <table class="card">
        <caption class="unseen">Standings</caption>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Right</th>
            <th scope="col">Slips</th>
          </tr>
        </thead>
        <tbody>
          {standings(game)
            .slice(0, MAX_ROWS)
            .map(({ player, note }) => (
              <tr key={player.seat}>
                <th scope="row">
                  <bdi>{player.name}</bdi> <small class="hint">{note}</small>
                </th>
                <td>{player.right}</td>
                <td>{player.slips}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
