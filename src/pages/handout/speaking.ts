/** The locale in which the page speaks to a learner. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { present } from "../../base/groups.ts";
import { en } from "../../check/report/en/en.ts";
import type { Locale } from "../../check/report/locale.ts";
import { findLocale } from "../../check/report/locale.ts";
import type { Choice } from "../../check/tasks/choice.ts";

export const Speaking = createContext<Locale>(en);

export const useSay = (): Locale => useContext(Speaking);

/** What the teacher chose when they wrote this file. */
export const LOCALE_OF_FILE = document.documentElement.dataset.locale;

/** The teacher's choice comes before the browser's. */
export function firstLocaleFor(choice: Choice): Locale {
  const wishes = [
    LOCALE_OF_FILE,
    typeof choice === "string" ? undefined : choice.locale,
    ...navigator.languages,
  ];
  return present(wishes).map(findLocale).find(Boolean) ?? en;
}
