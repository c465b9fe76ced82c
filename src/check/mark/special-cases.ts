/** A teacher's own cases. Each may end as it likes, by asking again or with an error of its own, once it has said its words. */

import type { Reply } from "../run/reading/replies.ts";
import type { Run } from "../run/run.ts";
import type { CaseRun } from "../run/runs.ts";
import type { Style } from "../tasks/exercise.ts";
import type { Shown } from "./faults.ts";

export function caseIn(
  { run, wentOn }: CaseRun,
  prints: string,
  replies: readonly Reply[],
  { freeCapitals }: Style,
): Shown {
  const plain = (text: string): string =>
    (freeCapitals ? text.toLowerCase() : text).replace(/\s+/g, " ").trim();
  const times = (each: Run): number => timesIn(plain(allSaidIn(each)), plain(prints));
  // Words that come for a good input too, as in a prompt, are no answer to this one.
  const usual = Math.min(...(wentOn ? replies.slice(0, 1) : replies).map((reply) => times(reply.run)));
  const got = allSaidIn(run).trim();
  const { ending } = run;
  if (ending?.kind === "stopped") return { kind: "ending", ending };
  if (times(run) > usual) return true;
  if (ending?.kind === "error" && got === "") return { kind: "ending", ending };
  return { kind: times(run) > 0 ? "case-always" : "case", prints, got };
}

/** A traceback quotes the source, so of a crash only its message counts. */
function allSaidIn({ stdout, stderr, returned, ending }: Run): string {
  const output = [stdout, ...[returned ?? []].flat()];
  if (ending?.kind === "error") return [...output, ending.isAccident ? "" : ending.message].join("\n");
  return [...output, ending?.kind === "out-of-input" ? "" : stderr].join("\n");
}

/** "Fizz" isn't found in "FizzBuzz". */
function timesIn(text: string, words: string): number {
  const isLetter = (character = ""): boolean => /[\p{L}\p{N}]/u.test(character);
  const pieces = text.split(words);
  return pieces
    .slice(1)
    .filter(
      (after, index) =>
        !(isLetter(words[0]) && isLetter(pieces[index]?.at(-1))) &&
        !(isLetter(words.at(-1)) && isLetter(after[0])),
    ).length;
}
