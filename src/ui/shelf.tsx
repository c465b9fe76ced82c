/** Data that outlasts a reload. Each shelf has its own key, so damage to one hides no other. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { store, storedText, useOtherTabs } from "./browser-storage.ts";
import { download } from "./file-buttons.tsx";
import { Notice } from "./notice.tsx";

export interface Shelf<T> {
  readonly key: string;
  /** What a message calls it. */
  readonly what: string;
  readonly empty: T;
  parse(text: string): T;
  /** With no text, the key is removed. */
  format(value: T): string | undefined;
}

export interface Loaded<T> {
  readonly value: T;
  /** Storage may be switched off, or full. */
  readonly isSaved: boolean;
  /** Nothing is saved over this until the user discards it. */
  readonly unreadable?: { readonly text: string; readonly cause: string };
}

export interface Kept<T> extends Loaded<T> {
  readonly what: string;
  set(value: T): void;
  discard(): void;
}

/** What the user may have to be told about a shelf. */
export type Status = Omit<Kept<unknown>, "set">;

export function useShelf<T>(shelf: Shelf<T>): Kept<T> {
  const [loaded, setLoaded] = useState(() => load(shelf));
  useOtherTabs((key) => key === shelf.key && setLoaded(load(shelf)));
  return {
    ...loaded,
    what: shelf.what,
    set: (value) => setLoaded(saveOver(loaded, shelf, value)),
    discard: () => setLoaded(save(shelf, loaded.value)),
  };
}

/** What couldn't be read isn't written over. */
export function saveOver<T>(loaded: Loaded<T> | undefined, shelf: Shelf<T>, value: T): Loaded<T> {
  return loaded?.unreadable ? { ...loaded, value } : save(shelf, value);
}

export function load<T>({ key, empty, parse }: Omit<Shelf<T>, "what" | "format">): Loaded<T> {
  let text: string | undefined;
  try {
    text = storedText(key);
    return { value: text === undefined ? empty : parse(text), isSaved: true };
  } catch (error) {
    // With no text, it was the storage itself that the browser refused.
    if (text === undefined) return { value: empty, isSaved: false };
    return { value: empty, isSaved: true, unreadable: { text, cause: (error as Error).message } };
  }
}

export function save<T>({ key, format }: Shelf<T>, value: T): Loaded<T> {
  return { value, isSaved: store(key, format(value)) };
}

interface Words {
  unreadable(cause: string): string;
  readonly downloadIt: string;
  readonly discardIt: string;
}

const inEnglish = (what: string): Words => ({
  unreadable: (cause) =>
    `The ${what} that this browser saved can't be read (${cause}). It has been kept, and nothing is saved over it.`,
  downloadIt: "Download it",
  discardIt: "Discard it",
});

export function Unreadable({
  kept,
  words = inEnglish(kept.what),
}: {
  kept: Status;
  words?: Words;
}): JSX.Element | null {
  const { unreadable, discard } = kept;
  if (!unreadable) return null;
  return (
    <Notice
      isError
      text={words.unreadable(unreadable.cause)}
      actions={{
        [words.downloadIt]: () => download("fizzbuzz-saved.json", unreadable.text),
        [words.discardIt]: discard,
      }}
    />
  );
}
