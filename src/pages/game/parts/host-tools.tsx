/** What a host does beyond marking turns. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { stillIn } from "../../../game/circle.ts";
import { playersAway } from "../../../game/host.ts";
import { Button, Dialog, Select, TextField } from "../../../ui/controls.tsx";
import {
  backToEarlierGame,
  doubtAboutLatecomer,
  join,
  leave,
  markSlipAt,
  stopGame,
} from "../actions/game-actions.ts";
import type { Page, Play } from "../state.ts";
import { useRefusable } from "./fields.tsx";

interface Props {
  page: Page;
  play: Play;
  onSheet(): void;
  onClose(): void;
}

export function HostTools({ page, play: { game, earlier }, onSheet, onClose }: Props): JSX.Element {
  const [latecomer, setLatecomer] = useState("");
  const [leaver, setLeaver] = useState(-1);
  const [slip, setSlip] = useState("");
  const expected = playersAway(game).map(({ name }) => name);
  const [asked, setAsked] = useState<string>();

  function welcome(): string | undefined {
    const doubt = asked === latecomer ? undefined : doubtAboutLatecomer(game, latecomer);
    setAsked(latecomer);
    return doubt ?? page.tryTo(join, latecomer);
  }

  const andClose = (action: () => void) => (): void => {
    action();
    onClose();
  };

  return (
    <Dialog title="Players and more" onClose={onClose}>
      <Tool button="Join" onDone={onClose} onSubmit={welcome}>
        <TextField label="Latecomer's name" value={latecomer} onChange={setLatecomer} />
      </Tool>
      {expected.length > 0 && (
        <div class="row">
          {expected.map((name) => (
            <Button key={name} onPress={andClose(() => page.run(join, name))}>
              {`${name} is back`}
            </Button>
          ))}
        </div>
      )}
      <Tool
        button="Leave"
        onDone={onClose}
        onSubmit={() => (leaver < 0 ? "Choose a player." : page.tryTo(leave, leaver))}
      >
        <Select
          label="Who is leaving?"
          value={leaver}
          options={[
            [-1, "Choose a player"],
            ...stillIn(game.circle).map(({ seat, name }) => [seat, name] as const),
          ]}
          onChange={setLeaver}
        />
      </Tool>
      {game.settings.refereed && (
        <Tool button="Mark it" onDone={onClose} onSubmit={() => page.tryTo(markSlipAt, slip)}>
          <TextField label="The slip was at" numeric value={slip} onChange={setSlip} />
        </Tool>
      )}
      <div class="row">
        <Button onPress={onSheet}>Answer sheet</Button>
        <Button onPress={() => page.run(stopGame)}>End the game</Button>
        {earlier && (
          <Button onPress={andClose(() => page.run(backToEarlierGame))}>Back to the earlier game</Button>
        )}
      </div>
    </Dialog>
  );
}

/** A field and its button. `onSubmit` returns a complaint, if it has one. */
function Tool(props: {
  button: string;
  onSubmit(): string | undefined;
  onDone(): void;
  children: ComponentChildren;
}): JSX.Element {
  const { complaint, submit } = useRefusable(props.onSubmit, props.onDone);
  return (
    <form class="row" onSubmit={submit}>
      {props.children}
      <button type="submit">{props.button}</button>
      {complaint && (
        <p class="complaint whole" role="alert">
          {complaint}
        </p>
      )}
    </form>
  );
}
