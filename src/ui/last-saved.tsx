/** Safari clears a site's storage after seven days unvisited. Where a browser won't promise to keep it, a file is the safe copy. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Shelf } from "./shelf.tsx";
import { load, save } from "./shelf.tsx";

const keyFor = (what: string): string => `fizzbuzz-saved-to-file ${what}`;

const shelfFor = (what: string): Shelf<string> => ({
  key: keyFor(what),
  what: "time of saving",
  empty: "",
  parse: String,
  format: (time) => time || undefined,
});

export const forgetFileCopy = (what: string): void => void save(shelfFor(what), "");

export interface FileCopy {
  /** Missing while the browser has promised to keep the data, or there is none. */
  readonly warning?: { readonly time: Date | undefined } | undefined;
  noteSaved(): void;
}

/** It asks the browser only once there is something to lose, as some browsers ask the user. */
export function useFileCopy(what: string, hasData: boolean): FileCopy {
  const [isLasting, setLasting] = useState<boolean>();
  const [, redraw] = useState({});
  const shelf = shelfFor(what);
  const { value } = load(shelf);

  useEffect(() => {
    if (hasData)
      Promise.resolve(navigator.storage?.persist?.() ?? false).then(setLasting, () => setLasting(false));
  }, [hasData]);

  function note(time: string): void {
    save(shelf, time);
    redraw({});
  }

  return {
    warning: hasData && isLasting !== true ? { time: value ? new Date(value) : undefined } : undefined,
    noteSaved: () => note(new Date().toISOString()),
  };
}

export const showTime = (time: Date, locale?: string): string =>
  time.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

const inEnglish = (time = "never"): string =>
  `Last saved to a file: ${time}. This browser may clear what it keeps.`;

interface Props {
  copy: FileCopy;
  words?: (time: string | undefined) => string;
  locale?: string;
}

export function LastSaved({ copy: { warning }, words = inEnglish, locale }: Props): JSX.Element | null {
  return warning ? (
    <p class="hint last-saved">{words(warning.time && showTime(warning.time, locale))}</p>
  ) : null;
}
