/** Controls that are tied to the form, and one for giving something a name. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoundForm } from "../../../game/learner.ts";
import { Checkbox, Dialog, onSubmit, TextField } from "../../../ui/controls.tsx";
import { setGame } from "../actions/game-actions.ts";
import { setForm } from "../actions/view-actions.ts";
import type { GameForm } from "../form.ts";
import { complaintAbout, type Form, TYPED_FIELDS, type TypedField } from "../form.ts";
import { ownedByClass } from "../owners.ts";
import type { Page } from "../state.ts";

export function fieldOf<Key extends keyof Form>(
  { state, run }: Page,
  key: Key,
): { value: Form[Key]; onChange(value: Form[Key]): void } {
  return { value: state.form[key], onChange: (value) => run(setForm, { [key]: value }) };
}

/** The fields' values and where their changes go: the page's form, or a dialog's own. */
export interface Fields<Values> {
  readonly values: Values;
  change(changes: Partial<Values>): void;
}

/** The chosen class's settings. */
export function gameFieldsOf({ state, run }: Page): Fields<GameForm> {
  return { values: ownedByClass(state).settings, change: (changes) => run(setGame, changes) };
}

export function fieldIn<Values, Key extends keyof Values>(
  { values, change }: Fields<Values>,
  key: Key,
): { value: Values[Key]; onChange(value: Values[Key]): void } {
  return {
    value: values[key],
    onChange: (value) => change({ [key]: value } as Pick<Values, Key> & Partial<Values>),
  };
}

export function FormField<Field extends TypedField>(props: {
  fields: Fields<Record<Field, string>>;
  field: Field;
  placeholder?: string;
  numeric?: boolean;
  rows?: number;
}): JSX.Element {
  const { fields, field, ...look } = props;
  const value = fields.values[field];
  return (
    <TextField
      label={TYPED_FIELDS[field].label}
      complaint={complaintAbout(field, value)}
      value={value}
      onChange={(typed) => fields.change({ [field]: typed } as Record<Field, string>)}
      {...look}
    />
  );
}

export function RangeFields({ fields }: { fields: Fields<RoundForm> }): JSX.Element {
  return (
    <>
      <FormField fields={fields} field="practiceTo" numeric />
      <Checkbox
        label="Mix the numbers up"
        value={fields.values.practiceMixed}
        onChange={(practiceMixed) => fields.change({ practiceMixed })}
      />
    </>
  );
}

/** For a dialog's form. `action` returns a complaint, if it has one, and then the dialog stays open. */
export function useRefusable(
  action: () => string | undefined,
  onDone: () => void,
): { complaint: string | undefined; submit(event: Event): void } {
  const [complaint, setComplaint] = useState<string>();
  const submit = onSubmit(() => {
    const refusal = action();
    if (refusal) setComplaint(refusal);
    else onDone();
  });
  return { complaint, submit };
}

export function NameDialog(props: {
  title: string;
  label: string;
  name?: string;
  /** Returns a complaint, if it has one. */
  onKeep(name: string): string | undefined;
  onClose(): void;
  children?: ComponentChildren;
}): JSX.Element {
  const [name, setName] = useState(props.name ?? "");
  const { complaint, submit } = useRefusable(() => props.onKeep(name), props.onClose);
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField isHome label={props.label} value={name} complaint={complaint} onChange={setName} />
        {props.children}
        <button type="submit" class="primary keep">
          Keep
        </button>
      </form>
    </Dialog>
  );
}
