/** A locale is one folder of whole sentences. English gives their shape, so another that lacks one doesn't compile. */
import { en } from "./en/en.ts";

export type Locale = typeof en;

export const LOCALES: readonly Locale[] = [en];
