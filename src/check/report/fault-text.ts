/** Chooses the sentence for a fault, an ending or a note. */

import { asSeen, quote, shorten } from "../../base/text.ts";
import type { Ending, Failure } from "../languages/ending.ts";
import type { Difference, Fault } from "../mark/faults.ts";
import type { Note } from "../mark/mark.ts";
import { KEPT_KIB } from "../run/run.ts";
import type { Exercise, Probe } from "../tasks/exercise.ts";
import type { Locale } from "./locale.ts";
import { describeCall, describeDemands } from "./task-text.ts";

export function describeProbe(
  { input }: Pick<Probe, "input">,
  exercise: Exercise,
  { phrases }: Locale,
): string {
  if (input.call) return describeCall(exercise.function, input.call);
  return input.args ? phrases.arguments(input.args) : phrases.input(input.lines ?? []);
}

export function describeNote(note: Note, exercise: Exercise, say: Locale): string {
  switch (note.kind) {
    case "optional": {
      const reason = say.notes.whyOptional[note.reason];
      return say.notes.optional(
        describeProbe(note.probe, exercise, say),
        describeFault(note.fault, exercise, say),
        reason,
      );
    }
    case "farewell":
      return say.notes.farewell(asSeen(note.words, 200));
    case "supplied":
      return say.notes.supplied(note.name);
    default:
      return say.notes[note.kind];
  }
}

/** A brief one leaves out the language's own message, for when a card shows that after our words. */
export function describeFault(fault: Fault, exercise: Exercise, say: Locale, isBrief = false): string {
  const { faults, phrases } = say;
  switch (fault.kind) {
    case "ending":
      return describeEnding(fault.ending, exercise, say, isBrief);
    case "difference":
      return describeDifference(fault, say);
    case "separator":
      return faults.separator(phrases.gap(fault.gap), phrases.gap(fault.separator));
    case "stray":
      return faults.stray(asSeen(fault.got));
    case "not-utf8":
      return faults.notUtf8(quote(fault.line));
    case "strict": {
      const shown = (line?: string): string =>
        line ? `"${asSeen(line.replace("\n", "\\n"), 100)}"` : phrases.nothing;
      return faults.strict(shown(fault.expected), shown(fault.got));
    }
    case "case": {
      const got = asSeen(fault.got.replace(/\s*\n\s*/g, " "), 100);
      return got
        ? faults.caseOther(asSeen(fault.prints, 200), got)
        : faults.caseSilent(asSeen(fault.prints, 200));
    }
    case "case-always":
      return faults.caseAlways(asSeen(fault.prints, 200));
    case "unmet":
      return faults.unmet(describeDemands(fault.unmet, say));
    case "odd-value":
      return faults.oddValue(asSeen(fault.got));
    case "wrong-type":
      return (fault.wantsList ? faults.notAList : faults.notOneAnswer)(asSeen(fault.got));
    case "row":
      return faults.row(fault.noun, fault.row, fault.length);
    case "other-limit":
      return faults.otherLimit(fault.limit, fault.given);
    case "counts":
      return faults.counts(fault.expected, fault.got.map(quote).join(", "));
    case "no-exception":
      return fault.ending
        ? faults.otherEnding(describeEnding(fault.ending, exercise, say, isBrief))
        : faults.noException;
    case "too-much":
      return faults.tooMuch(KEPT_KIB);
    default:
      return faults[fault.kind];
  }
}

function describeDifference(difference: Difference, { faults, phrases }: Locale): string {
  const { noun, number, expected, wanted, given, lines } = difference;
  const got = difference.got === undefined ? phrases.nothing : asSeen(difference.got);
  if (wanted === 0) return faults.contrast(phrases.nothing, got);
  if (expected === undefined) return faults.goesPastEnd(noun, number - 1n, got);
  const contrast = faults.contrast(asSeen(expected), got);
  if (wanted === 1) return contrast;
  if (given === undefined) return faults.firstDifference(number, contrast);
  if (given === 0) return faults.noAnswers(noun, asSeen(expected), got);
  if (given === wanted) return faults.someWrong(difference, contrast);
  if (lines !== undefined && lines > given) return faults.otherAmountAmong(difference, lines, contrast);
  return faults.otherAmount(difference, contrast);
}

export function describeEnding(ending: Ending, exercise: Exercise, say: Locale, isBrief = false): string {
  const { endings } = say;
  switch (ending.kind) {
    case "stopped":
      return endings.stopped[ending.limit];
    case "exit":
      if (ending.signal === "SIGSEGV") return endings.badMemory;
      if (ending.signal === "SIGFPE") return endings.badArithmetic;
      return ending.signal ? endings.signal(ending.signal) : endings.status(ending.status);
    case "out-of-input":
      return exercise.probes.some(({ input }) => (input.lines?.length ?? 0) > 1)
        ? endings.noMoreInput
        : endings.outOfInput;
    case "too-long":
      return endings.tooLong(ending.bytes, ending.most);
    case "unchanged":
      return endings.unchanged;
    case "no-main":
      return endings.noMain;
    case "no-function":
      return endings.noFunction(exercise.function ?? "", exercise.inputs?.length ?? 1);
    default:
      return describeFailure(ending, say, isBrief);
  }
}

function describeFailure(failure: Failure, { endings, phrases }: Locale, isBrief: boolean): string {
  const { kind, message, file, line, writtenFor, needs, version } = failure;
  const toolchain = failure.toolchain && shorten(failure.toolchain, 100);
  const place =
    file && line && !file.endsWith(".ipynb") ? ` (${phrases.lineOfFile(line, shorten(file))})` : "";
  const withMessage = (sentence: string): string => `${sentence}: ${shorten(message, 300)}${place}`;
  if (version) return withMessage(endings.needsVersion(version, toolchain ?? ""));
  if (needs && message === "") return endings.needs(endings.needed[needs]);
  if (needs) return withMessage(endings.lacks(endings.needed[needs], toolchain));
  if (writtenFor === "python-2" && isBrief) return endings.writtenFor(endings.elsewhere[writtenFor]);
  if (writtenFor) return withMessage(endings.doesNotRunWith(endings.elsewhere[writtenFor], toolchain));
  if (kind === "error") return isBrief ? endings.crashed : withMessage(endings.crashed);
  if (isBrief) return endings.doesNotCompile;
  return withMessage(toolchain ? endings.doesNotCompileWith(toolchain) : endings.doesNotCompile);
}
