import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { parseForfeits } from "../../game/forfeits.ts";
import { isOver, start } from "../../game/game.ts";
import { parseRoster } from "../../game/roster.ts";
import { Checkbox, onSubmit, Select, TextField, Title } from "../../parts/controls.tsx";
import { FileButton } from "../../parts/files.tsx";
import { Notice } from "../../parts/notice.tsx";
import { at, InputError, orComplaint } from "../../rules/errors.ts";
import { plural } from "../../rules/text.ts";
import { type Form, gameSettings, OCCASIONS } from "../form.ts";
import { Opening, RulePicker } from "../parts/rule-picker.tsx";
import type { Page } from "../state.ts";

const PENALTIES = [
  ["out", "You are out"],
  ["lives", "You lose a life"],
  ["lives and forfeits", "You lose a life and draw a forfeit"],
  ["forfeits", "You draw a forfeit and stay in"],
  ["none", "Nothing: you stay in"],
] as const;

const WAYS_TO_ANSWER = [
  [true, "Aloud: a host marks each turn"],
  [false, "On this screen: it judges"],
] as const;

/** Ties a control to one field of the form. */
export function fieldOf<Key extends keyof Form>(
  { state: { form }, update }: Page,
  key: Key,
): { value: Form[Key]; onChange(value: Form[Key]): void } {
  return { value: form[key], onChange: (value) => update({ form: { ...form, [key]: value } }) };
}

export function SetupScreen({ page }: { page: Page }): JSX.Element {
  const { form, ruleSet, game } = page.state;
  const players = useMemo(() => orComplaint(() => parseRoster(form.names)), [form.names]);

  function begin(): void {
    page.update(() => ({ game: start(gameSettings(form, ruleSet)), stopped: false, screen: "game" }));
    page.setPaused(false);
  }

  const loadInto =
    (key: "names" | "forfeits", check: (text: string) => unknown) => (name: string, read: () => string) =>
      page.update(() =>
        at(`The file ${name}`, () => {
          check(read());
          return { form: { ...form, [key]: read() } };
        }),
      );

  return (
    <form class="setup" onSubmit={onSubmit(begin)}>
      <Title>Count round the circle. Don't slip.</Title>
      <Opening ruleSet={ruleSet} />
      {game && !isOver(game) && (
        <Notice
          text={`Your last game stands at ${game.number}. A new one will replace it.`}
          actions={{ "Go back to it": () => page.update({ screen: "game", stopped: false }) }}
        />
      )}
      <fieldset class="occasions">
        <legend class="unseen">Kind of game</legend>
        {Object.entries(OCCASIONS).map(([occasion, { title, text, sets }], index) => (
          <label key={occasion} class="card">
            <input
              type="radio"
              class="cover"
              name="occasion"
              checked={form.occasion === occasion}
              onChange={() =>
                page.update({ form: { ...form, ...sets, occasion: occasion as Form["occasion"] } })
              }
            />
            <span class={`emblem tone-${index}`} aria-hidden="true">
              {["↻", "100", "★"][index]}
            </span>
            <b>{title}</b>
            <span>{text}</span>
          </label>
        ))}
      </fieldset>
      <div class="columns">
        <section class="card stack" aria-label="Players">
          <TextField
            label="Names"
            rows={4}
            placeholder="Type or paste the names, one a line"
            {...fieldOf(page, "names")}
          />
          <div class="row spread">
            {players instanceof InputError ? (
              <p class="complaint">{players.message}</p>
            ) : (
              <p class="hint">
                {players.length > 0 ? plural(players.length, "player") : "No names? Four will play."}
              </p>
            )}
            <FileButton label="Load names" onFile={loadInto("names", parseRoster)} />
          </div>
        </section>
        <section class="card" aria-label="Rules">
          <RulePicker page={page} />
        </section>
      </div>
      <details class="card">
        <summary>More settings</summary>
        <div class="settings">
          <Select label="Players answer" options={WAYS_TO_ANSWER} {...fieldOf(page, "refereed")} />
          <Select label="After a slip" options={PENALTIES} {...fieldOf(page, "penalty")} />
          {form.penalty.includes("lives") && <TextField label="Lives" numeric {...fieldOf(page, "lives")} />}
          <TextField
            label="Seconds for a turn"
            numeric
            placeholder="No limit"
            {...fieldOf(page, "seconds")}
          />
          <TextField label="First number" {...fieldOf(page, "from")} />
          <TextField label="Target" numeric placeholder="None" {...fieldOf(page, "target")} />
          <div class="wide row">
            <Checkbox label="Shuffle the order each lap" {...fieldOf(page, "shuffle")} />
            <Checkbox label="Start the count again after a slip" {...fieldOf(page, "restart")} />
          </div>
          {form.penalty.includes("forfeits") && (
            <div class="wide row">
              <TextField
                label="Your own forfeits"
                rows={3}
                placeholder="One a line. Leave this empty for harmless ones."
                {...fieldOf(page, "forfeits")}
              />
              <FileButton label="Load forfeits" onFile={loadInto("forfeits", parseForfeits)} />
            </div>
          )}
        </div>
      </details>
      <button type="submit" class="primary big start">
        Start the game
      </button>
    </form>
  );
}
