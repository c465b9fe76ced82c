import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, shorten } from "../../../base/text.ts";
import { everyone } from "../../../game/game.ts";
import { describeRule } from "../../../rules/explain.ts";
import { Button, Title } from "../../../ui/controls.tsx";
import { FileButton } from "../../../ui/file-buttons.tsx";
import { deleteClass, deleteNames } from "../actions/class-actions.ts";
import { deleteLearner, renameLearner } from "../actions/learner-actions.ts";
import { deleteRound } from "../actions/practice-actions.ts";
import { deleteRules, openRules } from "../actions/rule-actions.ts";
import { deleteGame, loadEverything, loadFile } from "../actions/saved-actions.ts";
import { open } from "../actions/view-actions.ts";
import { learnersAmong, rulesOfClass } from "../owners.ts";
import { NameDialog } from "../parts/fields.tsx";
import { ClassDialog } from "../parts/players.tsx";
import { describeRules, inOrder, titleOf } from "../saved-names.ts";
import type { Class, Page } from "../state.ts";
import { MAX_STORED_BYTES } from "../storage.ts";
import { describeRound } from "./practice-screen.tsx";

interface Item {
  readonly name: string;
  readonly about: string;
  /** Each button's text, and what it does. */
  readonly buttons: Record<string, () => void>;
}

export function SavedScreen({ page, onSave }: { page: Page; onSave(): void }): JSX.Element {
  const { state, run } = page;
  const { play, form } = state;
  const [editing, setEditing] = useState<Class>();
  const [renaming, setRenaming] = useState<string>();

  const classes = state.classes.map((group) => ({
    name: group.name,
    about: `${plural(group.pupils.length, "pupil")}, ${describeRules(rulesOfClass(state, group.name))}`,
    buttons: { Edit: () => setEditing(group), Delete: () => run(deleteClass, group.name) },
  }));
  const ruleSets = state.ruleSets.map((ruleSet) => ({
    name: titleOf(ruleSet),
    about: shorten(ruleSet.rules.map(describeRule).join(" "), 120),
    buttons: { Edit: () => run(openRules, ruleSet), Delete: () => run(deleteRules, ruleSet.name) },
  }));
  const learners = inOrder(learnersAmong(state.learners)).map(({ name, histories }) => ({
    name,
    about: histories.map(({ ruleSet }) => titleOf(ruleSet)).join("; ") || "No answers yet",
    buttons: { Rename: () => setRenaming(name), Delete: () => run(deleteLearner, name) },
  }));
  const others: Item[] = state.rounds.map((round) => ({
    name: "A round",
    about: describeRound(round),
    buttons: { Delete: () => run(deleteRound, round.id) },
  }));
  if (play) {
    const about = `${plural(everyone(play.game).length, "player")}, at ${play.game.number}`;
    others.push({ name: "The game", about, buttons: { Delete: () => run(deleteGame) } });
  }
  if (form.roster.text) {
    const about = shorten(form.roster.text.slice(0, 100).replace(/\s+/g, " "));
    others.push({ name: "The typed names", about, buttons: { Delete: () => run(deleteNames) } });
  }

  return (
    <div class="saved">
      <Title>Saved on this device</Title>
      <p class="hint">
        It stays in this browser. One file takes all of it to another device, and adds it to what is there.
      </p>
      <div class="row">
        <Button kind="primary" onPress={onSave}>
          Save everything
        </Button>
        {learners.length > 0 && <Button onPress={() => run(open, "overview")}>Who finds what hard</Button>}
        <FileButton
          label="Load a file"
          maxBytes={MAX_STORED_BYTES}
          onFile={(name, read) => run(loadFile, name, read, loadEverything)}
        />
      </div>
      <Shelf
        title="Classes"
        items={classes}
        ifEmpty="On Play, paste the names and press “Keep as a class”."
      />
      <Shelf
        title="Rule sets"
        items={ruleSets}
        ifEmpty="Those that you keep on Rules, load or get by link. A class or a learner gets a copy."
      />
      <Shelf
        title="Learners"
        items={learners}
        ifEmpty="Whoever practises has their hard numbers kept here."
      />
      {others.length > 0 && <Shelf title="In use" items={others} />}
      {editing && <ClassDialog page={page} group={editing} onClose={() => setEditing(undefined)} />}
      {renaming && (
        <NameDialog
          title="Rename a learner"
          label="Learner's name"
          name={renaming}
          onKeep={(name) => page.tryTo(renameLearner, renaming, name)}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </div>
  );
}

function Shelf({
  title,
  items,
  ifEmpty,
}: {
  title: string;
  items: readonly Item[];
  ifEmpty?: string;
}): JSX.Element {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {items.length === 0 && <p class="hint">{ifEmpty}</p>}
      {items.map(({ name, about, buttons }) => (
        <div key={name + about} class="row item">
          <p>
            <bdi>{name}</bdi> <small class="hint">{about}</small>
          </p>
          {Object.entries(buttons).map(([text, press]) => (
            <Button key={text} label={`${text} ${name}`} onPress={press}>
              {text}
            </Button>
          ))}
        </div>
      ))}
    </section>
  );
}
