/** A teacher's own cases. Each may end as it likes, by asking again or with an error of its own, once it has said its words. */

import type { Run, Runner } from "../run/run.ts";
import { neverStarted } from "../run/run.ts";
import type { Exercise } from "../tasks/exercise.ts";
import type { Marked, Outcome } from "./mark.ts";

export async function withCases(
  marked: Marked,
  exercise: Exercise,
  runner: Runner,
  seconds: number,
): Promise<Marked> {
  const { cases = [], probes, style } = exercise;
  const [lead] = marked.trials;
  const isRunnable = lead && !neverStarted(lead.run) && lead.run.ending?.kind !== "stopped";
  const plain = (text: string): string =>
    (style.freeCapitals ? text.toLowerCase() : text).replace(/\s+/g, " ").trim();

  const outcomes: Outcome[] = [];
  for (const { input, prints } of cases) {
    const probe = { ...probes[0], input };
    const run = isRunnable ? await runner(input, 1000 * seconds) : undefined;
    const times = (each: Run): number => timesIn(plain(saidIn(each)), plain(prints));
    // Words that come for every input, as in a prompt, are no answer to this one.
    const usual = Math.min(...marked.trials.map((trial) => times(trial.run)));
    const isMet = run && run.ending?.kind !== "stopped" && times(run) > usual;
    const missed = { kind: "case", prints, got: run ? saidIn(run).trim() : "" } as const;
    const ending =
      run?.ending?.kind === "stopped" || (run?.ending?.kind === "error" && !missed.got)
        ? run.ending
        : undefined;
    const fault = !run
      ? lead?.fault
      : isMet
        ? undefined
        : ending
          ? ({ kind: "ending", ending } as const)
          : missed;
    outcomes.push({ probe, run, fault, credit: Number(!fault) });
  }
  const arePassed = outcomes.every(({ fault }) => !fault);
  return {
    ...marked,
    outcomes: [...marked.outcomes, ...outcomes],
    passed: marked.passed && arePassed,
    missed: arePassed ? marked.missed : [...marked.missed, "cases"],
  };
}

/** A traceback quotes the source, so of a crash only its message counts. */
function saidIn({ stdout, stderr, returned, ending }: Run): string {
  const error =
    ending?.kind === "error"
      ? ending.isAccident
        ? ""
        : ending.message
      : ending?.kind === "out-of-input"
        ? ""
        : stderr;
  return [stdout, ...[returned ?? []].flat(), error].join("\n");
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
