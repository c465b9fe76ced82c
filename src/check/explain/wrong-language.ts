/** A whole program in another language than its file's, or its tab's. */

import type { Language } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import type { SourceFile } from "../run/runnable.ts";
import { printsIn } from "../source/outline.ts";
import { parse } from "../source/parse.ts";

/** Of the two that the handout runs, the one whose grammar it follows without a fault, and in whose way alone it prints. */
export async function otherLanguageOf({ language, text }: SourceFile): Promise<Language | undefined> {
  const own = await parse(language, text);
  if (!own || printsIn(own).length > 0) return undefined;
  for (const other of LANGUAGES.filter((each) => each !== language && each.grammar?.isScript)) {
    const source = await parse(other, text);
    if (source?.isSound && printsIn(source).length > 0) return other;
  }
  return undefined;
}
