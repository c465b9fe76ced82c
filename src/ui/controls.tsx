import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useFocusOnArrival } from "./hooks.ts";

interface ButtonProps {
  onPress(): void;
  children: ComponentChildren;
  kind?: string;
  /** The key that does the same. */
  shortcut?: string | undefined;
  label?: string;
  disabled?: boolean;
  /** Not to be pressed just yet, though it can have the focus. */
  isEarly?: boolean;
  /** The focus starts here. */
  isHome?: boolean;
}

/** A click leaves the focus where it was, so that Space still marks a turn and doesn't press this again. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function Button(props: ButtonProps): JSX.Element {
  const { onPress, children, kind, shortcut, label, disabled, isEarly, isHome } = props;
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={isEarly || undefined}
      data-home={isHome || undefined}
      disabled={disabled}
      onClick={() => onPress()}
      onMouseDown={keepFocus}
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
  complaint?: string | undefined;
  children: (id: string) => JSX.Element;
}): JSX.Element {
  const id = useId();
  return (
    <span class={props.inline ? "field inline" : "field"}>
      <label for={id} class={props.inline ? "unseen" : undefined}>
        {props.label}
      </label>
      {props.children(id)}
      {props.complaint && (
        <span id={`${id}-complaint`} class="complaint" role="alert">
          {props.complaint}
        </span>
      )}
    </span>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  numeric?: boolean;
  rows?: number;
  /** What is wrong with the value. It stands under the field. */
  complaint?: string | undefined;
  isHome?: boolean;
}

export function TextField(props: TextProps): JSX.Element {
  const { value, onChange, placeholder, numeric, rows, complaint, isHome } = props;
  const shared = (id: string) => ({
    ...{ id, value, placeholder, autocomplete: "off", spellcheck: false, "data-home": isHome },
    ...(complaint && { "aria-invalid": true, "aria-describedby": `${id}-complaint` }),
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  });
  return (
    <Labelled label={props.label} inline={props.inline} complaint={complaint}>
      {(id) =>
        rows ? (
          <textarea rows={rows} {...shared(id)} />
        ) : (
          <input inputMode={numeric ? "numeric" : undefined} {...shared(id)} />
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

export function Dialog(props: {
  title: string;
  closeLabel?: string;
  onClose(): void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-home]")?.focus();
    // The browser gives the focus back when a dialog is closed, but not when it is taken away.
    return () => queueMicrotask(() => document.activeElement === document.body && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose}>
      <div class="row spread">
        <h2>{props.title}</h2>
        <Button onPress={() => dialog.current?.close()}>{props.closeLabel ?? "Close"}</Button>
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
