import { FIRST_STATE, formatState, parseState, type State } from "./state.ts";

export const STORAGE_KEY = "fizzbuzz";

interface Unreadable {
  readonly text: string;
  readonly cause: string;
}

export function load(): { state: State; unreadable?: Unreadable } {
  let text: string | null = null;
  try {
    text = localStorage.getItem(STORAGE_KEY);
    return { state: text === null ? FIRST_STATE : parseState(text) };
  } catch (error) {
    // With no text, it was the storage itself that the browser refused.
    if (text === null) return { state: FIRST_STATE };
    return { state: FIRST_STATE, unreadable: { text, cause: (error as Error).message } };
  }
}

/** Returns whether it worked: storage may be switched off, or full. */
export function save(state: State): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, formatState(state));
    return true;
  } catch {
    return false;
  }
}
