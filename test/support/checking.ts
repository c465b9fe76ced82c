/** Checks a source as the command does, with real processes, but without starting the command. */

import { afterAll } from "vitest";
import { checkPasted } from "../../src/check/check.ts";
import { explainOutput } from "../../src/check/explain/explanation.ts";
import { shareOf } from "../../src/check/mark/score.ts";
import { en } from "../../src/check/report/en/en.ts";
import { cardsOf, headlineOf, resultOf } from "../../src/check/report/result.ts";
import { removeLeftovers } from "../../src/node/leftovers.ts";
import { exerciseOf, marked as markedOnly } from "./verdicts.ts";

afterAll(removeLeftovers);

export { exerciseOf };

export async function check(exercise, file, source, { skipsCauses, ...options } = {}) {
  const marked = await markedOnly(exercise, file, source, options);
  const { result, needsALook, explanation, marking } =
    skipsCauses || !marked.explained ? marked : await marked.explained();
  return {
    ...result,
    inLocale: (say) => (marking ? resultOf(exerciseOf(exercise), marking, explanation, say) : result),
    beforeSearch: marked.result,
    needsALook,
    outcomes: marked.marking?.outcomes,
    causes: explanation?.mistakes,
    fromOutput:
      marked.marking && explainOutput(exerciseOf(exercise), marked.marking).mistakes.map(({ id }) => id),
    verdict: result.passed ? "passes" : [...new Set(cardsOf(result).map(({ id }) => id))].sort(),
  };
}

export const pasted = (exercise, text) => checkPasted(exercise, text, { say: en });

/** Each card's id, and its line. */
export const told = ({ mistakes }) =>
  mistakes
    .filter(({ hint }) => hint)
    .map(({ id, line }) => (line ? `${id}@${line}` : id))
    .join(" ");

/** A result as the transcript holds it. The language's own message is left out, as each version has its own, and so
 * are what varies from run to run: addresses, and which limit an endless loop meets first. */
export function entryFor(result) {
  const { passed, needsALook, score, criteria, ladder = [], next, mistakes, notes, trace } = result;
  const missed = criteria.filter((criterion) => !criterion.passed).map(({ id }) => id);
  const done = ladder.filter(({ isDone }) => isDone).map(({ step }) => step);
  const cards = cardsOf({ mistakes }).flatMap(({ id, line, cause, hint, corrected }) => [
    `${line ? `line ${line}, ` : ""}${id}: ${cause}`,
    `  ${hint}`,
    corrected && `  Like this: ${corrected}`,
  ]);
  const mark = `${score}, or ${shareOf(criteria)} with part marks; missed: ${missed.join(" ")}`;
  return [
    needsALook ? "needs a look" : passed ? "passes" : `fails: ${mark}`,
    !passed &&
      !/at 0x/.test(result.probes[0].output) &&
      headlineOf(result).replace(
        /(, and doesn't run|, which isn't here|, en werkt niet|, en dat is er hier niet).*/,
        ".",
      ),
    next && `next step: ${next.step}; done: ${done.join(" ")}`,
    ...cards,
    result.fromOutput?.length > 0 && `from its output alone: ${result.fromOutput.join(" ")}`,
    ...notes.map((note) => `note: ${note}`),
    trace && `with a trace of ${trace.number}`,
  ]
    .filter(Boolean)
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/0x[\da-f]{6,}|-?\d{7,10}\b/g, "…")
    .replace(/it (printed more than 8 MiB|was still running at the time limit), and was/g, "it was")
    .replace(/het (printte meer dan 8 MiB|liep nog toen de tijd om was), en is/g, "het is");
}

/** Doing only what the first card says leads on, and never back. */
export async function followCards({ exercise, file, source }, first, { expect }) {
  const seen = [String(source)];
  for (let { passed, next, causes } = first; !passed && !(next && !causes[0]?.mended); ) {
    const { mended } = causes[0];
    expect(mended, `${seen.at(-1)} has a card that leads nowhere`).toBeDefined();
    expect(seen).not.toContain(mended);
    seen.push(mended);
    ({ passed, next, causes } = await check(exercise, file, mended, { seconds: 1 }));
  }
}
