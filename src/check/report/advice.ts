/** Mistakes in words, in the exercise's own terms, each with the learner's own line. */

import { present } from "../../base/groups.ts";
import { asSeen, asSentence, capitalised, shorten, visible } from "../../base/text.ts";
import { answer, rulesSaidFor } from "../../rules/answer.ts";
import { type RuleSet, wordsOf } from "../../rules/rule-set.ts";
import type { Edit } from "../explain/edits/edit.ts";
import type { MistakeId } from "../explain/mistake-ids.ts";
import type { Mistake } from "../explain/mistakes.ts";
import type { Reason } from "../explain/reasons.ts";
import { placeInNotebook } from "../languages/python/python.ts";
import type { SourceFile } from "../run/runnable.ts";
import { lineStart } from "../source/changes.ts";
import { lineAt } from "../source/tree.ts";
import type { Exercise } from "../tasks/exercise.ts";
import { firstWithSeveralWords } from "../tasks/probes.ts";
import type { LineNamer } from "./fact-text.ts";
import { describeFact, oneLine } from "./fact-text.ts";
import { describeFault, describeProbe } from "./fault-text.ts";
import type { Locale } from "./locale.ts";
import type { MistakeTerms } from "./mistake-words.ts";
import { describeDemands } from "./task-text.ts";

export interface Advice {
  readonly id: MistakeId;
  readonly cause: string;
  /** Empty where a more precise mistake before it says what to do. */
  readonly hint: string;
  /** Its cause was seen in a recording of the run, and is no guess. */
  readonly isRecorded?: boolean;
  /** Where it is. In a notebook, that is the line of a cell. */
  readonly line?: number | undefined;
  readonly cell?: number;
  /** Given only if it isn't the file that was checked. */
  readonly file?: string;
  /** That line, the column of the place in it from 1, and for punctuation the line as it should be. */
  readonly code?: string;
  readonly column?: number;
  readonly corrected?: string;
  /** The language's own message. */
  readonly said?: string;
}

export type ShownFile = Omit<SourceFile, "copy">;

const WIDTH = 100;

export function adviceFor(
  mistakes: readonly Mistake[],
  exercise: Exercise,
  say: Locale,
  file?: ShownFile,
): Advice[] {
  const { and = say.phrases.anyAnd, elseIf = "else if" } = file?.language.grammar ?? {};
  const nameLine: LineNamer = (at) => (file ? describePlace(placeIn(file, at), say) : "");
  return mistakes.map((mistake, index) => {
    const { id, edit, beside, isGeneral, writtenFor, form, complaint, reason } = mistake;
    const shown = (text: string | undefined): string | undefined =>
      id === "wrong-separator" ? text?.slice(0, 60) : text && shorten(text, 120);
    const terms: MistakeTerms = {
      ...gameTermsOf(exercise.probes[0].ruleSet, say),
      function: exercise.function,
      returns: exercise.returns,
      language: file?.language.name ?? say.phrases.computer,
      and,
      elseIf,
      otherLine: file && beside !== undefined ? placeIn(file, beside).line : undefined,
      got: shown(namedIn(mistake, exercise, say)),
      wanted: shown(mistake.wanted),
      word: shown(mistake.word),
      other: shown(mistake.other),
      form,
      writtenFor,
    };
    const needed = index === 0 ? say.hints.goesWrongHere : say.hints.needsChangeToo;
    const saying =
      complaint && !writtenFor ? say.complaints[complaint](terms) : say.mistakes[id].say?.(terms);
    const [cause = "", hint = ""] =
      edit && edit !== "slip"
        ? [witnessOf(mistake, exercise, say) ?? needed, hintFor(edit, mistake, nameLine, file, say)]
        : (saying ?? []);
    const story = storyOf(mistake, exercise, nameLine, say);
    return {
      id,
      cause:
        complaint && story
          ? `${story} ${asSentence(cause)}`
          : story || cause || (witnessOf(mistake, exercise, say) ?? ""),
      hint: isGeneral ? "" : present([reason && describeReason(reason, say), hint]).join(" "),
      ...(mistake.facts?.[0] && { isRecorded: true }),
      ...(file && shownAt(file, mistake)),
      ...(file &&
        mistake.error && {
          said: say.labels.languageSaid(file.language.name, shorten(mistake.error, 300)),
        }),
    };
  });
}

/** What a mistake is about, where that has to be put into words. */
function namedIn({ got, id, probe, demands }: Mistake, exercise: Exercise, say: Locale): string | undefined {
  if (demands) return describeDemands(demands, say);
  return id === "case-unmet" && probe ? describeProbe(probe, exercise, say) : got;
}

function storyOf(
  { facts = [], probe }: Mistake,
  exercise: Exercise,
  nameLine: LineNamer,
  say: Locale,
): string {
  if (!probe || facts.length === 0) return "";
  const [first, ...rest] = facts.map((fact) => `${describeFact(fact, nameLine, probe, say)}.`) as [
    string,
    ...string[],
  ];
  // What a test picks out is the same whatever the input.
  const opening =
    exercise.probes.length > 1 && facts[0]?.kind !== "picks"
      ? say.facts.withTest(describeProbe(probe, exercise, say), first)
      : first;
  return [opening, ...rest.map(asSentence)].join(" ");
}

function witnessOf({ unmet }: Mistake, exercise: Exercise, say: Locale): string | undefined {
  if (!unmet) return undefined;
  const fault = `${describeFault(unmet.fault, exercise, say, true)}.`;
  return unmet.probe && exercise.probes.length > 1
    ? say.facts.withTest(describeProbe(unmet.probe, exercise, say), fault)
    : fault;
}

function describeReason(reason: Reason, { hints }: Locale): string {
  if (reason.kind === "begins" || reason.kind === "ends") return hints[reason.kind](reason.number);
  if (reason.kind !== "multiples") return hints.ideas[reason.kind];
  const { word, divisors, least } = reason;
  return divisors.length > 1 ? hints.commonMultiples(word, divisors, least) : hints.multiples(word, least);
}

function hintFor(
  kind: Exclude<Edit["kind"], "slip">,
  mistake: Mistake,
  nameLine: LineNamer,
  file: ShownFile | undefined,
  { hints, phrases }: Locale,
): string {
  const { got = "", wanted = "", form = "", isSeveralLines = false, at = 0, beside, others = [] } = mistake;
  const hint = hints.byKind[kind]({
    got: oneLine(got),
    wanted: oneLine(wanted),
    other: beside === undefined ? "" : nameLine(beside),
    form,
    isSeveralLines,
    isIndented: file?.language.grammar?.isIndented ?? false,
  });
  const lines = [...new Set(others.map(nameLine))].filter((line) => line !== nameLine(at));
  if (others.length === 0) return hint;
  if (lines.length === 0) return `${hint} ${hints.againOnLine}`;
  return `${hint} ${lines.length > 4 ? hints.againElsewhere : hints.againOn(phrases.allOf(lines))}`;
}

export function placeIn(
  { path, text }: Pick<SourceFile, "path" | "text">,
  at: number,
): { line: number; cell?: number } {
  return path.endsWith(".ipynb") ? placeInNotebook(text, lineAt(text, at)) : { line: lineAt(text, at) };
}

function shownAt(file: ShownFile, { at, corrected }: Mistake): Partial<Advice> {
  if (at === undefined) return {};
  const { text, path, isMain } = file;
  const before = text.slice(lineStart(text, at), at).trimStart();
  const lead = visible(before.length > WIDTH ? `…${before.slice(-WIDTH / 2)}` : before);
  const code = (lead + asSeen(/.*/.exec(text.slice(at))?.[0] ?? "", WIDTH)).trimEnd();
  return {
    ...placeIn(file, at),
    ...(!isMain && { file: shorten(path) }),
    code,
    column: lead.length + 1,
    ...(corrected && corrected.length <= WIDTH && { corrected: visible(corrected) }),
  };
}

export function describePlace(
  { line = 0, cell, file }: Pick<Advice, "line" | "cell" | "file">,
  { phrases }: Locale,
): string {
  if (file) return phrases.lineOfFile(line, file);
  return cell ? phrases.lineOfCell(line, cell) : phrases.line(line);
}

/** The same, at the start of a line. A file's name keeps its spelling. */
export function headingFor(advice: Advice, say: Locale): string {
  const place = describePlace(advice, say);
  return advice.file ? place : capitalised(place);
}

function gameTermsOf(
  ruleSet: RuleSet,
  { phrases }: Locale,
): Pick<MistakeTerms, "both" | "bothAnswer" | "words" | "divisor" | "allWords"> {
  const both = firstWithSeveralWords(ruleSet, 1n) ?? 0n;
  const rules = [...new Set(rulesSaidFor(both, ruleSet))];
  return {
    both: String(both),
    bothAnswer: answer(both, ruleSet),
    words: phrases.allOf(rules.map(({ word }) => word)),
    divisor: String(ruleSet.rules.find(({ when }) => when.multipleOf)?.when.multipleOf),
    allWords: phrases.allOf(wordsOf(ruleSet)),
  };
}

/** A stored marking may hold an id that is no longer used. */
export function titleOf(id: string, { mistakes }: Locale): string {
  return Object.hasOwn(mistakes, id) ? mistakes[id as MistakeId].title : id;
}
