/** A program that is right as far as it goes needs its next step, and no mistake. */

import { distance } from "fastest-levenshtein";
import { present } from "../../base/groups.ts";
import { wordsOf } from "../../rules/rule-set.ts";
import type { Trial } from "../mark/judging.ts";
import type { Marking } from "../mark/mark.ts";
import { nextOutcome } from "../mark/rungs.ts";
import { isUnmet } from "../mark/score.ts";
import type { SourceFile } from "../run/runnable.ts";
import { codeOf } from "../source/tree.ts";
import type { Exercise } from "../tasks/exercise.ts";
import type { RecordedTrial } from "./facts/facts.ts";
import { loopingAt } from "./facts/facts.ts";
import type { Mistake } from "./mistakes.ts";
import type { Version } from "./versions.ts";

/** It lacks its next step's word, has no loop yet, or has all its answers and hasn't begun the next part. */
export function unfinishedAt(
  marking: Marking,
  exercise: Exercise,
  file: SourceFile,
  recorded: RecordedTrial | undefined,
): Mistake | undefined {
  const next = nextOutcome(marking)?.goal;
  const [{ run, symbols, fault }] = marking.trials as [Trial];
  if (!next || (run.ending && run.ending.kind !== "no-function")) return undefined;

  const lacking = wordsLackingIn(file.text, exercise);
  const wordOf = (rank: number): string => exercise.probes[0].ruleSet.rules[rank]?.word ?? "";
  const hasNoWord = lacking.length === wordsOf(exercise.probes[0].ruleSet).length;
  const isUnbegun =
    (next.kind === "word" && lacking.includes(wordOf(next.rank))) ||
    (/^(function|print|read|count)$/.test(next.step) && hasNoWord) ||
    (next.step === "read" && !couldRepeat(file)) ||
    (/^(layout|symbols)$/.test(next.step) && symbols?.answers.length === 0) ||
    (fault?.kind === "counts" && fault.got.length === 0);
  if (!isUnbegun && !isByHand(marking, file)) return undefined;

  // Where the learner has had a try at counting, what came of it is worth knowing.
  const loop = next.step === "count" && recorded?.recording.steps.find(({ kind }) => kind === "turn")?.node;
  return {
    id: "unfinished",
    facts: loop && recorded ? present([loopingAt(loop, recorded)]) : [],
    probe: recorded?.trial.probe,
  };
}

/** It should count next, and has nothing that could repeat or choose. */
export function isByHand(marking: Marking, file: SourceFile): boolean {
  return nextOutcome(marking)?.goal.step === "count" && !couldRepeat(file);
}

function couldRepeat({ text, language }: SourceFile): boolean {
  const repeats =
    /\b(if|for|while|def|function|map|range|forEach|goto)\b|[=-]>|\b(?!main)\w+ *\([^()]*\) *\{/;
  return repeats.test(codeOf(text, language.grammar?.isIndented));
}

/** No small edit adds a word, or the code that refuses a bad number. */
export function lacksAPart({ text, marking }: Version, exercise: Exercise): boolean {
  const couldRefuse = /\b(while|goto|raise|throw)\b|\bif\b.*[<>]/.test(text);
  return (
    wordsLackingIn(text, exercise).length > 0 ||
    (isUnmet(marking.outcomes, "limit", "refuses") && !couldRefuse)
  );
}

/** A longer text is a title or a prompt, which may name the game's words without saying them. */
function shortTextsIn(source: string): string[] {
  const quoted = source.toLowerCase().match(/"[^"\n]*"|'[^'\n]*'|`[^`\n]*`/g) ?? [];
  return quoted.filter((text) => text.trim().split(/\s+/).length <= 3);
}

/** The task's words that a source has nothing like. A program that lacks one can't be finished. */
function wordsLackingIn(source: string, { probes, inputs = [] }: Exercise): string[] {
  const quoted = shortTextsIn(source);
  const words = wordsOf(probes[0].ruleSet);
  const plain = (word: string): string => word.trim().toLowerCase();
  const plainWords = words.map(plain);
  // Ping is no misspelling of Pong, where the task has both.
  const isNear = (text: string, word: string): boolean =>
    distance(text, word) <= 1 && !plainWords.includes(text);
  const isThere = (word: string): boolean =>
    quoted.some((text) => text.includes(word) || isNear(text.slice(1, -1), word));
  return inputs.includes("word") ? [] : words.filter((word) => !isThere(plain(word)));
}
