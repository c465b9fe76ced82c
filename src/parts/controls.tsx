import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useFocusOnArrival } from "./hooks.ts";

interface ButtonProps {
  onPress(): void;
  children: ComponentChildren;
  kind?: string;
  /** The key that does the same. */
  shortcut?: string;
  label?: string;
  disabled?: boolean;
}

export function Button({ onPress, children, kind, shortcut, label, disabled }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={onPress}
      // A click leaves the focus where it was, so that Space still marks a turn and doesn't press this again.
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
      {shortcut && (
        <span class="key" aria-hidden="true">
          {shortcut}
        </span>
      )}
    </button>
  );
}

export function Title({ children, hidden }: { children: ComponentChildren; hidden?: boolean }): JSX.Element {
  return (
    <h1 ref={useFocusOnArrival<HTMLHeadingElement>()} tabIndex={-1} class={hidden ? "unseen" : undefined}>
      {children}
    </h1>
  );
}

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  /** Inside a sentence, the words around a field are its visible label. */
  inline?: boolean;
}

function Labelled(props: {
  label: string;
  inline?: boolean;
  children: (id: string) => JSX.Element;
}): JSX.Element {
  const id = useId();
  return (
    <span class={props.inline ? "field inline" : "field"}>
      <label for={id} class={props.inline ? "unseen" : undefined}>
        {props.label}
      </label>
      {props.children(id)}
    </span>
  );
}

export function TextField(
  props: FieldProps<string> & { placeholder?: string; numeric?: boolean; rows?: number },
): JSX.Element {
  const { value, onChange, placeholder, numeric, rows } = props;
  const shared = { value, placeholder, autocomplete: "off", spellcheck: false };
  return (
    <Labelled label={props.label} inline={props.inline}>
      {(id) =>
        rows ? (
          <textarea
            id={id}
            rows={rows}
            {...shared}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        ) : (
          <input
            id={id}
            inputMode={numeric ? "numeric" : undefined}
            {...shared}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        )
      }
    </Labelled>
  );
}

export function Select<T>(
  props: FieldProps<T> & { options: readonly (readonly [T, string])[] },
): JSX.Element {
  const { value, onChange, options } = props;
  return (
    <Labelled label={props.label} inline={props.inline}>
      {(id) => (
        <select
          id={id}
          value={String(value)}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] as T)}
        >
          {options.map(([option, text]) => (
            <option key={String(option)} value={String(option)}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** A few options, side by side. */
export function Choices<T>(props: {
  legend: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange(value: T): void;
}): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend class="unseen">{props.legend}</legend>
      {props.options.map(([option, text]) => (
        <label key={text}>
          <input
            type="radio"
            class="cover"
            name={name}
            checked={option === props.value}
            onChange={() => props.onChange(option)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose}>
      <div class="row spread">
        <h2>{props.title}</h2>
        <Button onPress={() => dialog.current?.close()}>Close</Button>
      </div>
      {props.children}
    </dialog>
  );
}

export function onSubmit(handler: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    handler();
  };
}
