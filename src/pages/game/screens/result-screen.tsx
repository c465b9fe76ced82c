import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { plural } from "../../../base/text.ts";
import { commentary, outcome, standings } from "../../../game/commentary.ts";
import { everyone, type Game, hasReachedTarget, isOver, winnerOf } from "../../../game/game.ts";
import { Button } from "../../../ui/controls.tsx";
import { Sums } from "../../../ui/sums.tsx";
import { addPupil, keepPlayers } from "../actions/class-actions.ts";
import { playAgain, playOn, takeBack, UNNAMED_PLAYERS } from "../actions/game-actions.ts";
import { open } from "../actions/view-actions.ts";
import { useShortcuts } from "../keys.ts";
import { newSeed, today } from "../now.ts";
import { attendanceOn } from "../owners.ts";
import { Celebration } from "../parts/celebration.tsx";
import { NameDialog } from "../parts/fields.tsx";
import { called } from "../saved-names.ts";
import type { Page, Play } from "../state.ts";
import { noteTimeSpent } from "../tab.ts";
import { LATE_ANSWER_MILLISECONDS, useWait } from "../taps.ts";
import { ForfeitCard } from "./game-screen.tsx";

const MAX_ROWS = 1000;
const [FEW_PLAYERS, MOST_COLUMNS] = [6, 3];

/** The focus stays on the title: one more Space from the host must not start a rematch. */
export function ResultScreen({ page, play: { game, lesson } }: { page: Page; play: Play }): JSX.Element {
  const { run } = page;
  const { entered } = page.state.view;
  const { isEarly, ifMeant } = useWait(isOver(game) ? LATE_ANSWER_MILLISECONDS : 0);
  const goBack = (): void => run(isOver(game) ? takeBack : playOn);
  const { headline, details, forfeit } = commentary(game);
  // Where the screen judges, Backspace was meant for an answer.
  useShortcuts(game.settings.refereed ? { backspace: goBack, pageup: goBack } : {});
  const [isKeeping, setKeeping] = useState(false);
  const players = everyone(game);
  const slips = players.reduce((sum, player) => sum + player.slips, 0);
  const group = called(page.state.classes, lesson?.className);
  const isUnkept = !group && players.some(({ name }) => !UNNAMED_PLAYERS.includes(name));
  const guests = group && lesson ? attendanceOn(group, lesson.day).guests : [];
  // Undo must give the last turn back with its whole time.
  useLayoutEffect(() => (isOver(game) ? noteTimeSpent("", 0) : undefined), []);

  return (
    <div class={players.length > FEW_PLAYERS ? "result crowded" : "result"}>
      <Celebration isQuiet={!winnerOf(game) && !hasReachedTarget(game)}>{outcome(game)}</Celebration>
      <div class="row">
        <Button
          kind="primary big"
          isEarly={isEarly}
          onPress={ifMeant(() => run(playAgain, today(), newSeed()))}
        >
          Rematch
        </Button>
        <Button isEarly={isEarly} onPress={ifMeant(() => run(open, "setup"))}>
          New game
        </Button>
        <Button isEarly={isEarly} onPress={ifMeant(goBack)}>
          {isOver(game) ? "Undo" : "Play on"}
        </Button>
      </div>
      {isOver(game) && forfeit && <ForfeitCard text={forfeit} />}
      {isOver(game) && game.last?.action !== "right" && (
        <p class="hint">
          {headline} {entered && `Entered: ${entered}.`} <Sums text={details.join(" ")} />
        </p>
      )}
      <div class="row total">
        <b>
          {group && `${group.name}: `}
          {plural(slips, "slip")} in all
        </b>
        {isUnkept && (
          <Button kind="quiet" onPress={() => setKeeping(true)}>
            Keep as a class
          </Button>
        )}
        {guests.map((guest) => (
          <Button key={guest} kind="quiet" onPress={() => run(addPupil, group?.name ?? "", guest)}>
            Add {guest} to {group?.name}
          </Button>
        ))}
      </div>
      <Standings game={game} />
      {isKeeping && (
        <NameDialog
          title="Keep as a class"
          label="Name of the class"
          onKeep={(name) => page.tryTo(keepPlayers, name, today())}
          onClose={() => setKeeping(false)}
        />
      )}
    </div>
  );
}

function Standings({ game }: { game: Game }): JSX.Element {
  const rows = standings(game).slice(0, MAX_ROWS);
  const columns = Math.min(MOST_COLUMNS, Math.ceil(rows.length / FEW_PLAYERS));
  const height = Math.ceil(rows.length / columns);
  return (
    <div class="standings">
      {Array.from({ length: columns }, (_, column) => (
        <table key={column} class="card">
          <caption class="unseen">
            {column === 0 ? "Standings" : `Standings, from place ${column * height + 1}`}
          </caption>
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Right</th>
              <th scope="col">Slips</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(column * height, (column + 1) * height).map(({ player, note }) => (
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
      ))}
    </div>
  );
}
