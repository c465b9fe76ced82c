import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { MAX_RULES } from "../../../rules/rule-set.ts";
import { Button, Select, TextField, Title } from "../../../ui/controls.tsx";
import { FileButton } from "../../../ui/file-buttons.tsx";
import { type DraftRule, problemWithText } from "../../../ui/rule-draft.ts";
import { RuleEditor } from "../../../ui/rule-editor.tsx";
import { chooseClass } from "../actions/class-actions.ts";
import {
  changeDraft,
  chooseRules,
  discardDraft,
  edited,
  keepDraft,
  leaveField,
  loadRules,
  openRules,
  saveRules,
  typeInDraft,
} from "../actions/rule-actions.ts";
import { loadFile } from "../actions/saved-actions.ts";
import { playWithEdited } from "../actions/view-actions.ts";
import { draftOf, problemWithName, ruleSetOf } from "../draft.ts";
import { ownedByClass, TYPED } from "../owners.ts";
import { HundredSquare } from "../parts/hundred-square.tsx";
import { RuleSetPicker } from "../parts/rule-picker.tsx";
import { ShareDialog, saveRuleFile } from "../parts/share-dialog.tsx";
import { originalOf } from "../rule-sets.ts";
import { nameFromRules, titleOf, withPresets } from "../saved-names.ts";
import type { Page } from "../state.ts";
import { MAX_STORED_BYTES } from "../storage.ts";

const NEW_RULE: DraftRule = { word: "Whizz", tests: [{ name: "multipleOf", value: "7" }] };

export function RulesScreen({ page }: { page: Page }): JSX.Element {
  const { state, run } = page;
  const [isSharing, setSharing] = useState(false);
  const { ruleSet, draft: unfinished, rivals } = edited(state);
  const { name: owner } = ownedByClass(state);
  const { editing } = state.view;
  const draft = unfinished ?? draftOf(ruleSet);
  const whole = ruleSetOf(draft, rivals);
  const { rules } = draft;
  const shown = whole ?? ruleSet;
  const change = (changed: readonly DraftRule[], news?: string): void =>
    run(changeDraft, { ...draft, rules: changed }, news);

  function save(): void {
    run(keepDraft);
    saveRuleFile(
      unfinished || !ruleSet.name ? { ...shown, name: shown.name || nameFromRules(shown) } : ruleSet,
    );
  }

  function share(): void {
    run(keepDraft);
    setSharing(true);
  }

  return (
    <div class="rules">
      <Title>
        {editing ? `The saved set ${titleOf(ruleSet)}` : owner ? `${owner}'s rules` : "Make your own rules"}
      </Title>
      <div class="stack">
        <div class="row top">
          <WhoseRules page={page} />
          {!editing && (
            <RuleSetPicker
              page={page}
              owner={owner}
              ruleSet={ruleSet}
              onChange={(chosen) => run(chooseRules, chosen)}
            />
          )}
        </div>
        {/* A field's change comes when it is left, or at Enter. */}
        <div class="stack" onChange={() => run(leaveField)}>
          {rules.map((rule, index) => (
            <RuleEditor
              key={index}
              rule={rule}
              position={index + 1}
              onType={(typed) => run(typeInDraft, { ...draft, rules: rules.with(index, typed) })}
              onChange={(changed, news) => change(rules.with(index, changed), news)}
              onRemove={
                rules.length > 1 &&
                (() => change(rules.toSpliced(index, 1), `Rule ${index + 1} has been removed.`))
              }
              onMoveUp={index > 0 && (() => change(rules.toSpliced(index, 1).toSpliced(index - 1, 0, rule)))}
            />
          ))}
          <Button disabled={rules.length >= MAX_RULES} onPress={() => change([...rules, NEW_RULE])}>
            Add a rule
          </Button>
          <div class="row top">
            <TextField
              label="Name of these rules"
              placeholder={nameFromRules(shown)}
              value={draft.name}
              complaint={problemWithName(draft, rivals)}
              onChange={(name) => run(typeInDraft, { ...draft, name })}
            />
            <TextField
              label="Between words"
              placeholder="Nothing"
              value={draft.joiner}
              complaint={problemWithText(draft.joiner)}
              onChange={(joiner) => run(typeInDraft, { ...draft, joiner })}
            />
          </div>
        </div>
        {!whole && (
          <div class="warning">
            <p>This is a draft, and is kept. Mend the marked field to play, save or share it.</p>
            <Button onPress={() => run(discardDraft)}>Discard the edit</Button>
          </div>
        )}
        <div class="row">
          <FileButton
            label="Load a file"
            maxBytes={MAX_STORED_BYTES}
            onFile={(name, read) => run(loadFile, name, read, loadRules)}
          />
          {!editing && (
            <Button
              disabled={!whole || originalOf(state.ruleSets, whole) !== undefined}
              onPress={() => run(saveRules)}
            >
              Keep as a saved set
            </Button>
          )}
          <Button disabled={!whole} onPress={save}>
            Save a file
          </Button>
          <Button disabled={!whole} onPress={share}>
            Share a link
          </Button>
        </div>
        <Button kind="primary big" disabled={!whole} onPress={() => run(playWithEdited)}>
          {editing && owner ? `Give ${owner} these rules` : "Play with these rules"}
        </Button>
      </div>
      <HundredSquare ruleSet={shown} note={whole ? undefined : "The rules before this draft:"} />
      {isSharing && <ShareDialog ruleSet={ruleSet} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** Each class, the typed list, and each saved set. An unfinished edit of a preset is offered as a saved set is. */
function WhoseRules({ page: { state, run } }: { page: Page }): JSX.Element | null {
  const { classes, ruleSets, drafts, view } = state;
  const hasDraft = ({ name }: RuleSet): boolean => drafts.some(({ of }) => of === name);
  const saved = withPresets(ruleSets).filter(
    (each) => ruleSets.includes(each) || hasDraft(each) || each === view.editing,
  );
  const names = [...classes.map(({ name }) => name), TYPED];
  if (names.length + saved.length === 1) return null;
  const labels = [
    ...names.map((name) => name || "Your next game, with no class"),
    ...saved.map((each) => `The saved set ${titleOf(each)}${hasDraft(each) ? " (unfinished)" : ""}`),
  ];
  const chosen = view.editing
    ? names.length + saved.findIndex(({ name }) => name === view.editing?.name)
    : names.indexOf(ownedByClass(state).name);
  function choose(index: number): void {
    run(openRules, saved[index - names.length]);
    if (index < names.length) run(chooseClass, names[index] as string);
  }
  return (
    <Select
      label="Whose rules?"
      value={chosen}
      options={labels.map((label, index) => [index, label])}
      onChange={choose}
    />
  );
}
