/** The goals that no one run can show, as they are about the program as a whole. */

import type { Replies } from "../run/probing.ts";
import { hasAnswers } from "../run/reading/observations.ts";
import type { Reply } from "../run/reading/replies.ts";
import type { Literals } from "../run/source-notes.ts";
import { numbersIn } from "../tasks/exercise.ts";
import type { Shown } from "./faults.ts";

/** With fewer plain numbers than this in a count, a loop's own numbers could be all of them. */
const ENOUGH_NUMBERS = 6;

/** A program may list one round of the game, and go through that again and again. */
const ENOUGH_WORDS = 30;
const MOST = 0.8;

const answersIn = ({ reading }: Reply): string[] =>
  reading.answers.filter(({ kind }) => kind === "word" || kind === "number").map(({ said }) => said);

/** Whether some view of the replies differs between them. One alone can't show that. */
function differ(replies: readonly Reply[], view: (reply: Reply) => unknown): boolean | undefined {
  return replies.length > 1
    ? new Set(replies.map((reply) => JSON.stringify(view(reply)))).size > 1
    : undefined;
}

export function printsSomething(replies: readonly Reply[]): Shown {
  if (replies.some(({ run }) => `${run.stdout}${run.returned ?? ""}`.trim() !== "")) return true;
  return replies.some(({ run }) => run.ending) ? undefined : { kind: "silent" };
}

export function readsInput(replies: readonly Reply[]): Shown {
  const differs = differ(replies, ({ run }) => [run.stdout, run.returned]);
  return differs === undefined ? countsToInput(replies) : differs || { kind: "sameOutput" };
}

export function followsInput(replies: readonly Reply[]): Shown {
  const differs = differ(
    replies.filter(({ probe }) => !probe.isRefused),
    answersIn,
  );
  return differs === undefined ? countsToInput(replies) : differs || { kind: "sameAnswers" };
}

/** One count that ends just where its input says is no accident. */
function countsToInput([lead]: readonly Reply[]): true | undefined {
  const { answers = [], expected } = lead?.reading ?? {};
  return (answers.length > 1 && answers.at(-1)?.number === expected?.to) || undefined;
}

export function variesAnswers(replies: readonly Reply[]): Shown {
  // A lone number in some text is no count.
  const counts = replies.filter(({ reading }) => reading.expected.isSingle || reading.answers.length > 1);
  if (new Set(counts.flatMap(answersIn)).size > 1) return true;
  const wanted = replies.flatMap(({ reading: { expected } }) =>
    numbersIn(expected).slice(0, 100).map(expected.answerFor),
  );
  return new Set(wanted).size > 1 ? { kind: "oneAnswer" } : undefined;
}

/** Most of what it printed doesn't stand in its source. */
export function computesAnswers(
  [lead]: readonly Reply[],
  { numbers, words, hasRemainder, hasLogic }: Literals,
): Shown {
  const answers = lead?.reading.answers ?? [];
  const plain = [...new Set(answers.filter(({ kind }) => kind === "number").map(({ said }) => said))];
  const worded = answers.filter(({ kind }) => kind === "word").length;
  const areNumbersWritten = plain.filter((number) => numbers.has(number)).length > MOST * plain.length;
  const isTypedOut =
    (areNumbersWritten && plain.length >= (hasLogic ? ENOUGH_NUMBERS : 2)) ||
    (worded >= ENOUGH_WORDS && words > MOST * worded);
  return isTypedOut && !hasRemainder ? { kind: "typedOut" } : true;
}

export function introducesItself({ opening, replies: [lead, ...others] }: Replies): Shown {
  if (opening.trim() !== "" || lead?.run.stderr.trim()) return true;
  // One that reads nothing has no opening, and all its output is its start.
  if (lead && !hasAnswers(lead.reading)) return lead.run.stdout.trim() !== "" || undefined;
  // The game's name alone reads as an answer or two.
  const isTitle = ({ run }: Reply): boolean => run.stdout === lead?.run.stdout && !/\d/.test(run.stdout);
  if (others.length > 0 && others.every(isTitle)) return true;
  return lead?.run.ending ? undefined : { kind: "noOpening" };
}

/** A word that stands in the source with other capitals may only be waiting for its turn to be printed. */
export function showsSpelling(replies: readonly Reply[], literals: Literals | undefined): true | undefined {
  return (replies.some(({ reading }) => hasAnswers(reading)) && !literals?.hasOtherCapitals) || undefined;
}
