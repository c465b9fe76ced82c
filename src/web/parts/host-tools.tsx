/** The dialogs that a host opens during a game. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { stillIn } from "../../game/circle.ts";
import { act, type Game } from "../../game/game.ts";
import { slipAt } from "../../game/host.ts";
import { Button, Dialog, onSubmit, Select, TextField } from "../../parts/controls.tsx";
import { Why } from "../../parts/why.tsx";
import { requireAnswerable, sequence } from "../../rules/answer.ts";
import { InputError, orComplaint } from "../../rules/errors.ts";
import { describeRule } from "../../rules/explain.ts";
import { parseNumber } from "../../rules/numbers.ts";
import type { Page } from "../state.ts";
import { latestTurns } from "./trail.tsx";

interface Props {
  page: Page;
  game: Game;
  onClose(): void;
}

const SHEET_LENGTH = { usual: 100n, longest: 500n };
const MAX_TYPED_DIGITS = 100;

export function HostTools({ page, game, onClose }: Props): JSX.Element {
  const [showsSheet, setShowsSheet] = useState(false);
  const [latecomer, setLatecomer] = useState("");
  const [leaver, setLeaver] = useState(-1);
  const [slip, setSlip] = useState("");
  const [complaint, setComplaint] = useState("");
  if (showsSheet) return <AnswerSheet game={game} onClose={onClose} />;

  /** The page's own notice would be hidden behind the dialog, so a complaint is shown here. */
  const play = (next: () => Game): ((event: Event) => void) =>
    onSubmit(() => {
      const result = orComplaint(next);
      if (result instanceof InputError) return setComplaint(`Nothing changed: ${result.message}.`);
      page.update({ game: result });
      onClose();
    });
  const players = stillIn(game.circle);

  return (
    <Dialog title="Players and more" onClose={onClose}>
      <form class="row" onSubmit={play(() => act(game, { join: latecomer }))}>
        <TextField label="Latecomer's name" value={latecomer} onChange={setLatecomer} />
        <button type="submit">Join</button>
      </form>
      <form class="row" onSubmit={play(() => act(game, { leave: leaver }))}>
        <Select
          label="Who is leaving?"
          value={leaver}
          options={[[-1, "Choose a player"], ...players.map(({ seat, name }) => [seat, name] as const)]}
          onChange={setLeaver}
        />
        <button type="submit" disabled={leaver < 0}>
          Leave
        </button>
      </form>
      {game.settings.refereed && (
        <form class="row" onSubmit={play(() => slipAt(game, parseNumber(slip)))}>
          <TextField label="The slip was at" numeric value={slip} onChange={setSlip} />
          <button type="submit">Mark it</button>
        </form>
      )}
      <p class="complaint" role="alert">
        {complaint}
      </p>
      <div class="row">
        <Button onPress={() => setShowsSheet(true)}>Answer sheet</Button>
        <Button onPress={() => page.update({ stopped: true })}>End the game</Button>
      </div>
    </Dialog>
  );
}

function AnswerSheet({ game, onClose }: Omit<Props, "page">): JSX.Element {
  const { from, target = from + SHEET_LENGTH.usual - 1n, ruleSet } = game.settings;
  const to = target - from < SHEET_LENGTH.longest ? target : from + SHEET_LENGTH.longest - 1n;
  return (
    <Dialog key="sheet" title="Answer sheet" onClose={onClose}>
      <div class="row spread">
        <p>{ruleSet.rules.map(describeRule).join(" ")}</p>
        <Button kind="primary" onPress={() => print()}>
          Print
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <ul class="sheet" tabIndex={0} aria-label="Answers">
        {[...sequence({ from, to }, ruleSet)].map((said, index) => {
          const number = String(from + BigInt(index));
          return (
            <li key={number}>
              {number} {said !== number && <b>{said}</b>}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

/** Explains any number, starting with the one that has the turn, and lists the latest turns. */
export function WhyDialog({ game, onClose }: Omit<Props, "page">): JSX.Element {
  const { ruleSet } = game.settings;
  const [typed, setTyped] = useState(String(game.number));
  const number = orComplaint(() => {
    const from = parseNumber(typed);
    if (Math.abs(Number(from)) >= 10 ** MAX_TYPED_DIGITS)
      throw new InputError("that is too long to show here");
    requireAnswerable({ from }, ruleSet);
    return from;
  });
  const latest = latestTurns(game, 5)
    .map(({ number }) => number)
    .reverse();
  return (
    <Dialog title="Why?" onClose={onClose}>
      <div role="status" class="large">
        {number instanceof InputError ? (
          <p class="complaint">{number.message}</p>
        ) : (
          <Why number={number} ruleSet={ruleSet} />
        )}
      </div>
      <div class="row">
        <TextField label="Number to explain" numeric value={typed} onChange={setTyped} />
        {[...new Set(latest)].map((earlier) => (
          <Button key={earlier} label={`Why ${earlier}?`} onPress={() => setTyped(String(earlier))}>
            {String(earlier)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
