/** A result as plain text. */

import { present } from "../../base/groups.ts";
import { asSentence } from "../../base/text.ts";
import type { Comparison } from "../mark/faults.ts";
import type { Earned } from "../mark/score.ts";
import { pointsOf } from "../mark/score.ts";
import type { Advice } from "./advice.ts";
import { headingFor } from "./advice.ts";
import type { Locale } from "./locale.ts";
import type { Result } from "./result.ts";
import { cardsOf, headlineOf, isUnfinished } from "./result.ts";
import type { NextStep } from "./step-text.ts";
import { traceText } from "./trace-text.ts";

/** A result, and the file that it is for. */
export interface Reported extends Omit<Result, "score"> {
  /** `null` if it couldn't be run here, and so needs a look. */
  readonly score: number | null;
  readonly file?: string | undefined;
}

export function asText(result: Reported, say: Locale): string {
  return verdictText(result, headlineOf(result), say) + adviceAsText(result, say);
}

/** The part that is known before any cause is. */
export function verdictText(
  { exercise, passed, score, probes }: Reported,
  headline: string,
  say: Locale,
): string {
  const { why, comparison } = probes.find((probe) => !probe.passed) ?? {};
  const sign = score === null ? "?" : passed ? "✓" : "✗";
  const details = [
    ...(comparison ? ["", ...sideBySide(comparison, say)] : []),
    ...(why ? ["", say.labels.why(why)] : []),
  ];
  return `${sign} ${exercise}: ${headline}\n${indented(details)}`;
}

/** At a terminal, a learner gets one mistake at a time. */
export function adviceAsText(result: Reported, say: Locale, { isOneAtATime = false } = {}): string {
  const { file, score, notes, probes, trace, next } = result;
  const { why, comparison } = probes.find((probe) => !probe.passed) ?? {};
  const earned = score === null ? say.verdict.noMarkYet : result.alreadyRight;
  const cards = cardsOf(result);
  const shown = isOneAtATime ? cards.slice(0, 1) : cards;
  return indented(
    present([
      comparison && !why && "",
      ...(next && isUnfinished(result)
        ? nextStepText(cards[0] as Advice, next, say)
        : shown.flatMap((card) => adviceText(card, say))),
      cards.length === 0 && next && say.labels.nextStep(next.goal),
      ...(next && result.needsStepHelp && !isUnfinished(result) ? helpText(next, say) : []),
      cards.length > shown.length && say.labels.moreCanWait(cards.length - shown.length),
      ...(trace ? ["", ...traceText(trace, say), ""] : []),
      ...notes.map(say.labels.note),
      !isUnfinished(result) && earned,
      file ? say.labels.checked(file) : undefined,
    ]),
  );
}

const block = (lines: readonly string[]): string[] => [...lines.map((line) => `    ${line}`), ""];

function nextStepText({ cause }: Advice, next: NextStep, say: Locale): string[] {
  return [
    "",
    say.labels.soFar(cause),
    say.labels.nextStep(next.goal),
    ...block(next.sample),
    ...helpText(next, say),
  ];
}

function helpText({ hints: [idea = "", example] }: NextStep, { labels }: Locale): string[] {
  return [labels.idea(idea), ...(example ? [labels.example, ...block(example.split("\n"))] : [])];
}

/** No blank line comes last, or after another. */
function indented(lines: readonly string[]): string {
  return lines
    .filter((line, index) => line || lines[index + 1])
    .map((line) => `${`  ${line}`.trimEnd()}\n`)
    .join("");
}

export function adviceText(advice: Advice, say: Locale): string[] {
  const { cause, hint, code, column = 1, corrected, said } = advice;
  if (hint === "") return [];
  if (
    /^(requirement-unmet|no-opening|case-unmet|wrong-language)$/.test(advice.id) ||
    (advice.isRecorded && code === undefined)
  )
    return present([asSentence(cause), hint, said]);
  if (code === undefined) return present([say.labels.likelyCause(cause), say.labels.try(hint), said]);
  const place = `${headingFor(advice, say)}:  `;
  const lines = [place + code, `${" ".repeat(place.length + column - 1)}^`, asSentence(cause), hint];
  return ["", ...present([...lines, corrected && say.labels.likeThis(corrected), said]), ""];
}

function sideBySide({ yours, expected, row, column }: Comparison, { labels }: Locale): string[] {
  const width = Math.max(labels.yourOutput.length, ...yours.map((line) => line.length)) + 3;
  const lines = Array.from({ length: Math.max(yours.length, expected.length) }, (_, at) => {
    return `${at === row ? "→" : " "} ${(yours[at] ?? "").padEnd(width)}${expected[at] ?? ""}`;
  });
  if (column) lines.splice(row + 1, 0, `  ${" ".repeat(column)}^`);
  return [`  ${labels.yourOutput.padEnd(width)}${labels.expected}`, ...lines];
}

/** Each criterion, and what it earned. */
export function partMarksText(criteria: readonly Earned[], outOf: number, { verdict }: Locale): string {
  const lines = criteria.map((criterion) => {
    const points = pointsOf(criterion, criteria, outOf);
    return `  ${criterion.passed ? "✓" : "✗"} ${verdict.partMark(criterion.passed ? points : 0, points, verdict.criteria[criterion.id])}`;
  });
  return indented([verdict.partMarks, ...lines]);
}
