/** Whether an edited copy does better than the program that it came from. */

import { groupsOf } from "../../base/groups.ts";
import { faultInGaps, isSpelledRight } from "../marking/judging.ts";
import type { Marked } from "../marking/mark.ts";
import type { Reading } from "../reading/answers.ts";
import type { Expected } from "../reading/expected.ts";
import { getsWord, numbersIn, wantedBy } from "../reading/expected.ts";
import { hasNone } from "../reading/observations.ts";
import { neverStarted } from "../run/run.ts";
import type { Criterion, Exercise, Style } from "../tasks/exercise.ts";
import type { Stage } from "./mistake.ts";

export interface Progress {
  readonly marked: Marked;
  readonly stage: Stage;
  readonly error: string;
  readonly errorLine: number | undefined;
  /** All that it gets right, of which an edit may lose nothing. */
  readonly rights: ReadonlySet<string>;
  /** Signs of good order. Mending the logic may upset them, but a gain in these alone may not. */
  readonly merits: ReadonlySet<string>;
}

export function progressOf(marked: Marked, { probes, style, weights }: Exercise): Progress {
  const trials = marked.trials.filter(({ probe }) => probes.includes(probe) && !probe.note);
  const { run } = trials.find(({ fault }) => fault?.kind === "ending") ?? {};
  const { message = "", line } = run?.ending && "message" in run.ending ? run.ending : {};
  const rights = marked.needsMoreInput
    ? []
    : trials.flatMap(({ probe, fault, reading, symbols }) =>
        [
          ...(fault ? [] : ["passes"]),
          ...(probe.isRefused
            ? []
            : [
                ...rightsIn(reading, style),
                ...(symbols ? rightsIn(symbols, style).map((right) => `${right} symbol`) : []),
              ]),
        ].map((right) => `${probes.indexOf(probe)} ${right}`),
      );
  const merits = trials.flatMap(({ reading, symbols, repeatsCounts, fault }) => [
    ...[reading, symbols ?? reading].flatMap((each) => [
      each.answers.length === wantedBy(each.expected),
      each.answers.every(({ number }) => number >= each.expected.from),
      each.answers.every(({ number }) => number <= each.expected.to),
    ]),
    ...[!faultInGaps(reading, style), !hasNone(reading), !repeatsCounts, fault?.kind !== "returns-nothing"],
  ]);
  return {
    marked,
    stage: !run
      ? "wrong"
      : neverStarted(run)
        ? "unbuilt"
        : run.ending?.kind === "stopped"
          ? "endless"
          : "crashes",
    ...{ error: message, errorLine: line, rights: new Set(rights) },
    merits: new Set([
      ...merits.flatMap((isMet, index) => (isMet ? [String(index)] : [])),
      ...Object.keys(weights).filter((id) => !marked.missed.includes(id as Criterion)),
    ]),
  };
}

function rightsIn({ answers, expected }: Reading, style: Style): string[] {
  // With no number among them, words are right only by chance.
  const isAnchored =
    expected.isSingle ||
    style.isGrid ||
    (answers.length === wantedBy(expected) && goesByPlace(expected)) ||
    answers.some(({ isNumbered }) => isNumbered);
  return [...groupsOf(isAnchored ? answers : [], ({ number }) => number)].flatMap(
    ([number, [answer, another]]) => {
      if (!answer?.isRight || another || number < expected.from || number > expected.to) return [];
      return isSpelledRight(answer, expected, style) && !answer.label
        ? [`${number}`, `${number} exactly`]
        : [`${number}`];
    },
  );
}

function goesByPlace(expected: Expected): boolean {
  return expected.numbers !== undefined || numbersIn(expected).every((number) => getsWord(number, expected));
}

/** The fault is gone, or more is right, and nothing that was right has become wrong. */
export function helps(before: Progress, after: Progress, hasLaterError: boolean): boolean {
  const failsLater = hasLaterError && after.stage === before.stage;
  if (before.stage === "unbuilt") return hasStarted(after) || failsLater;
  if (after.stage === "unbuilt" || ![...before.rights].every((right) => after.rights.has(right)))
    return false;
  const gains = after.rights.size > before.rights.size;
  if (before.stage !== "wrong") return gains || after.stage === "wrong" || failsLater;
  const isTidier =
    after.merits.size > before.merits.size && [...before.merits].every((merit) => after.merits.has(merit));
  return after.stage === "wrong" && (gains || (isTidier && after.rights.size > 0));
}

/** On a busy machine, a copy can run out of time before it has even been compiled. */
function hasStarted({ stage, marked: { trials } }: Progress): boolean {
  return stage !== "unbuilt" && (stage !== "endless" || trials.some(({ run }) => run.stdout !== ""));
}

export function meritOf({ marked, stage, rights, merits }: Progress): number {
  return marked.passed ? Infinity : rights.size + merits.size + (stage === "wrong" ? 1 : 0);
}

/** What a user would see of its runs. */
export function behaviourOf({ marked, error, errorLine }: Progress): string {
  return JSON.stringify([
    error,
    errorLine,
    marked.trials.map(({ run }) => [run.stdout.slice(0, 5000), run.returned]),
  ]);
}
