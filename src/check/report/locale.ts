/// <reference types="vite/types/importMeta.d.ts" />

import { at, InputError } from "../../base/errors.ts";
import { listed, quote } from "../../base/text.ts";
import type { Choice } from "../tasks/choice.ts";
import { en } from "./en/en.ts";

/** A locale is one folder of whole sentences. English gives their shape, so another that lacks one doesn't compile. */
export type Locale = typeof en;

/** Each folder's own file is named after its language, as nl/nl.ts is. */
export const LOCALES: readonly Locale[] = Object.values(
  import.meta.glob<Record<string, Locale>>("./*/[a-z][a-z].ts", { eager: true }),
).flatMap((exported) => Object.values(exported));

/** A region makes no difference: nl-BE is nl. */
export function findLocale(tag: string): Locale | undefined {
  return LOCALES.find((locale) => locale.tag === tag.trim().toLowerCase().split(/[-_]/, 1)[0]);
}

export function localeCalled(tag: string): Locale {
  const locale = findLocale(tag);
  if (locale) return locale;
  const known = LOCALES.map((each) => `${each.tag} (${each.name})`);
  throw new InputError(`there is no locale called ${quote(tag)}: choose ${listed(known, "or")}`);
}

/** The one that was asked for, or else the assignment's, or else English. */
export function localeFor(choice: Choice, asked?: string): Locale {
  const tag = asked ?? (typeof choice === "string" ? undefined : choice.locale);
  return tag === undefined ? en : at("locale", () => localeCalled(tag));
}
