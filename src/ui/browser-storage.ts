/** The one way into the browser's storage, and to hear what other tabs have done to it. Storage may be off, or full. */

import { useWindowEvent } from "./hooks.ts";

/** It throws where the browser refuses. */
export const storedText = (key: string): string | undefined => localStorage.getItem(key) ?? undefined;

/** With no text, the key is removed. Says whether that worked. */
export function store(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).sort();
  } catch {
    return [];
  }
}

/** Follows other tabs, so that this one never saves something old over something newer. */
export function useOtherTabs(onChange: (key: string, text: string | undefined) => void): void {
  useWindowEvent("storage", ({ key, newValue }) => key !== null && onChange(key, newValue ?? undefined));
}

/** For a change to something that is kept elsewhere. Other tabs hear it, and nothing stays behind. */
export function tellOtherTabs(key: string, news: string): void {
  store(key, news);
  store(key, undefined);
}
