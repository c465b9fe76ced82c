/** What a program printed for a probe, without its prompts. */

import type { Input, Probe } from "../../tasks/exercise.ts";
import type { Run } from "../run.ts";
import { tidyGap } from "./tokens.ts";

export interface Observed {
  readonly probe: Probe;
  readonly run: Run;
  /** What it was really given, where that wasn't just the probe's own input. */
  readonly input?: Input;
  /** What it printed once it had its input, without colours or carriage returns. */
  readonly text: string;
  readonly prompts: string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they colour a terminal's text, or clear it
const TERMINAL_CODES = /\x1b\[[\d;?]*[a-z]/gi;

const LONGEST_SPACE = 200;

export function observedOf(probe: Probe, run: Run, prompts: string): Observed {
  const text = withoutPrompts({ probe, run, prompts }, () => "");
  return { probe, run, prompts, text: text.replace(/[\r\ufeff]/g, "").replace(/\s+/g, shortened) };
}

/** The output, with something else in place of its prompts and its codes for the terminal. */
export function withoutPrompts(
  { probe, run, prompts }: Omit<Observed, "text">,
  blank: (text: string) => string,
): string {
  const shared = sharedStart([run.stdout, prompts]);
  // If they part before the prompts end, the last letters or digits that they share may be an answer's.
  const opening = shared === prompts ? shared : shared.replace(/[\p{L}\p{N}]{1,100}$/u, "");
  // A program that answers number after number may ask again before each.
  const again = (probe.asked && /.*\S.*\n?$/.exec(prompts.slice(-200))?.[0]) || "";
  const rest = run.stdout.slice(opening.length);
  const answers = /\p{L}|[>?:]/u.test(again) ? rest.replaceAll(again, blank) : rest;
  return blank(opening) + answers.replace(TERMINAL_CODES, blank);
}

/** Space is free, and so long a stretch of it would only slow every search. */
function shortened(space: string): string {
  return space.length > LONGEST_SPACE ? tidyGap(space).slice(0, LONGEST_SPACE) : space;
}

export function withoutTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODES, "");
}

export function isColoured({ stdout }: Run): boolean {
  return stdout.search(TERMINAL_CODES) >= 0;
}

export function sharedStart([first = "", ...others]: readonly string[]): string {
  let length = 0;
  while (length < first.length && others.every((other) => other[length] === first[length])) length++;
  return first.slice(0, length);
}
