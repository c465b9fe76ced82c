import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Checkbox, onSubmit, Select, Title } from "../../../ui/controls.tsx";
import { FileButton } from "../../../ui/file-buttons.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { keepClass } from "../actions/class-actions.ts";
import { isUnderWay, loadForfeits, playOn, setGame, startGame } from "../actions/game-actions.ts";
import { chooseRules } from "../actions/rule-actions.ts";
import type { GameForm } from "../form.ts";
import { type Form, gameSettings, OCCASIONS, PENALTIES } from "../form.ts";
import { newSeed, today } from "../now.ts";
import { ownedByClass } from "../owners.ts";
import { AnswerSheet } from "../parts/answer-sheet.tsx";
import { FormField, fieldIn, gameFieldsOf, NameDialog } from "../parts/fields.tsx";
import { ClassDialog, ClassPicker, Players } from "../parts/players.tsx";
import { Opening, RulePicker } from "../parts/rule-picker.tsx";
import type { Class, Page } from "../state.ts";

const CARDS: Record<
  Form["occasion"],
  { emblem: string; title: string; text: string; sets: Partial<GameForm> }
> = {
  circle: {
    emblem: "↻",
    title: "Classic circle",
    text: "One slip and you're out. The last one left wins.",
    sets: { penalty: "out", target: "" },
  },
  together: {
    emblem: "100",
    title: "Together to a target",
    text: "The whole class counts to 100. Nobody sits out.",
    sets: { penalty: "none", target: "100" },
  },
  party: {
    emblem: "★",
    title: "Party with forfeits",
    text: "Each slip costs a life and draws a forfeit.",
    sets: { penalty: "lives and forfeits", target: "" },
  },
};

const AFTER_A_SLIP: Record<Form["penalty"], string> = {
  out: "You are out",
  lives: "You lose a life",
  "lives and forfeits": "You lose a life and draw a forfeit",
  forfeits: "You draw a forfeit and stay in",
  none: "Nothing: you stay in",
};

const WAYS_TO_ANSWER = [
  [true, "Aloud: a host marks each turn"],
  [false, "On this screen: it judges"],
] as const;

export function SetupScreen({ page }: { page: Page }): JSX.Element {
  const { play } = page.state;
  const { name, ruleSet, draft, settings } = ownedByClass(page.state);
  const [dialog, setDialog] = useState<"sheet" | "new class" | Class>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <form class="setup" onSubmit={onSubmit(() => page.run(startGame, today(), newSeed()))}>
        <Title>Count round the circle. Don't slip.</Title>
        <Opening ruleSet={ruleSet} />
        {isUnderWay(play?.game) && (
          <Notice
            text={`Your last game stands at ${play.game.number}.`}
            actions={{ "Go back to it": () => page.run(playOn) }}
          />
        )}
        <ClassPicker page={page} />
        <Occasions page={page} />
        <div class="columns">
          <Players page={page} onKeep={() => setDialog("new class")} onEdit={setDialog} />
          <section class="card" aria-label="Rules">
            <RulePicker
              page={page}
              owner={name}
              ruleSet={ruleSet}
              hasDraft={draft !== undefined}
              onChange={(chosen) => page.run(chooseRules, chosen)}
            />
          </section>
          <MoreSettings page={page} onSheet={() => setDialog("sheet")} />
        </div>
        <button type="submit" class="primary big start">
          Start the game
        </button>
      </form>
      {dialog === "sheet" && (
        <AnswerSheet
          settings={() => gameSettings(settings, ruleSet, { names: [], absent: [] }, 0)}
          onClose={close}
        />
      )}
      {dialog === "new class" && (
        <NameDialog
          title="Keep as a class"
          label="Name of the class"
          onKeep={(name) => page.tryTo(keepClass, name, today())}
          onClose={close}
        />
      )}
      {typeof dialog === "object" && <ClassDialog page={page} group={dialog} onClose={close} />}
    </>
  );
}

function Occasions({ page }: { page: Page }): JSX.Element {
  return (
    <fieldset class="occasions">
      <legend class="unseen">Kind of game</legend>
      {OCCASIONS.map((occasion, index) => (
        <label key={occasion} class="card">
          <input
            type="radio"
            class="cover"
            name="occasion"
            checked={ownedByClass(page.state).settings.occasion === occasion}
            onChange={() => page.run(setGame, { ...CARDS[occasion].sets, occasion })}
          />
          <span class={`emblem tone-${index}`} aria-hidden="true">
            {CARDS[occasion].emblem}
          </span>
          <b>{CARDS[occasion].title}</b>
          <span>{CARDS[occasion].text}</span>
        </label>
      ))}
    </fieldset>
  );
}

function MoreSettings({ page, onSheet }: { page: Page; onSheet(): void }): JSX.Element {
  const { name } = ownedByClass(page.state);
  const fields = gameFieldsOf(page);
  const { penalty } = fields.values;
  return (
    <details class="card">
      <summary>More settings{name && ` for ${name}`}</summary>
      <div class="settings">
        <Select label="Players answer" options={WAYS_TO_ANSWER} {...fieldIn(fields, "refereed")} />
        <Select
          label="After a slip"
          options={PENALTIES.map((each) => [each, AFTER_A_SLIP[each]] as const)}
          {...fieldIn(fields, "penalty")}
        />
        {penalty.includes("lives") && <FormField fields={fields} field="lives" numeric />}
        <FormField fields={fields} field="seconds" numeric placeholder="No limit" />
        <FormField fields={fields} field="from" />
        <FormField fields={fields} field="target" numeric placeholder="None" />
        <div class="wide row">
          <Checkbox label="Shuffle the order each lap" {...fieldIn(fields, "shuffle")} />
          <Checkbox label="Start the count again after a slip" {...fieldIn(fields, "restart")} />
          <Button onPress={onSheet}>Answer sheet</Button>
        </div>
        {penalty.includes("forfeits") && (
          <div class="wide row">
            <FormField
              fields={fields}
              field="forfeits"
              rows={3}
              placeholder="One a line. Leave this empty for harmless ones."
            />
            <FileButton
              isTable
              label="Load forfeits"
              onFile={(name, read) => page.run(loadForfeits, name, read)}
            />
          </div>
        )}
      </div>
    </details>
  );
}
