/** What one run shows of the goals that are about its answers. */

import { larger } from "../../base/numbers.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Answer, Reading } from "../run/reading/answers.ts";
import type { Expected } from "../run/reading/expected.ts";
import { getsWord, numberFor } from "../run/reading/expected.ts";
import {
  hasNone,
  isAsExpected,
  LONGEST_SAMPLE,
  miscasedIn,
  noneAfter,
  textAfter,
} from "../run/reading/observations.ts";
import { read } from "../run/reading/read.ts";
import type { Reply } from "../run/reading/replies.ts";
import { gist } from "../run/reading/tokens.ts";
import type { Run } from "../run/run.ts";
import type { Exercise, Probe, Style } from "../tasks/exercise.ts";
import { answerIn, numbersIn, wantedBy } from "../tasks/exercise.ts";
import type { Witness } from "./differences.ts";
import { differingIn, faultInGaps, isSpelledRight, witnessIn } from "./differences.ts";
import type { Fault, Shown } from "./faults.ts";
import { isFault } from "./faults.ts";
import type { LinedUp } from "./lining-up.ts";
import { lineUp } from "./lining-up.ts";

export interface CountClaims {
  readonly first?: Shown;
  readonly last?: Shown;
  readonly each?: Shown;
  readonly plain?: Shown;
  /** By the rule's place in its set. */
  readonly words?: readonly Shown[];
  readonly together?: Shown;
  readonly spelling?: Shown;
  readonly layout?: Shown;
  readonly linedUp?: LinedUp;
}

/** What comes before a crash may only be a sample, unless there is more of it than this. */
const LONGEST_PREAMBLE = 10;

/** Fewer answers than this, after the count, could be totals. */
const SHORTEST_SECOND_COUNT = 4;

/**
 * `habits` are the labels that stand beside most of the program's answers. With `wentThrough`, a recording
 * shows that it went through the task's numbers, where its answers may not.
 */
export function claimsAbout(
  reply: Reply,
  exercise: Exercise,
  habits: ReadonlySet<string>,
  wentThrough: boolean,
): CountClaims {
  const { style, probes } = exercise;
  const { run, probe, text } = reply;
  const isCutShort = run.ending !== undefined || run.isCut;
  const reading = isCutShort ? beforeItsEnd(reply.reading) : reply.reading;
  const { answers, expected } = reading;
  // A program that answers number after number may say which each answer is for.
  const freeLabels = style.freeLayout || probes[0].asked ? habits : undefined;
  const witness = witnessIn(reply.reading, style, freeLabels, text, run.isCut);

  if (isCutShort && answers.length <= (expected.isSingle ? 0 : LONGEST_PREAMBLE)) return {};
  if (answers.length === 0 && (wantedBy(expected) > 0 || run.returned === null)) {
    const fault =
      run.returned === null && text.trim() === "" ? ({ kind: "returnsNothing" } as const) : witness(0);
    if (expected.isSingle || wentThrough) return { each: fault };
    return wantedBy(expected) === 1 ? { last: fault } : { first: fault };
  }
  if (answers.length === 0) return {};

  const labels = freeLabels ?? withoutSecondAnswers(habits, reading);
  const byOutput = lineUp(reading, style, labels);
  const isOffRange = byOutput.first !== expected.from || byOutput.last !== expected.to;
  const linedUp =
    wentThrough && isOffRange
      ? { ...byOutput, first: expected.from, last: expected.to, isUneven: true }
      : byOutput;
  const [firstDifference] = differingIn(reading, style, freeLabels);
  const { isWhole, isUneven, isSplit } = linedUp;
  const uneven = (isUneven || isSplit) && witness(firstDifference ?? 0);
  const claims = {
    ...rangeClaims(linedUp, reading, witness, isCutShort),
    each:
      uneven || (isCountedAgain(reading, false) ? ({ kind: "countsTwice" } as const) : isWhole || undefined),
    ...wordClaims(linedUp, reading, probe.ruleSet, labels, witness),
    ...(isSplit && { together: uneven || undefined }),
    spelling: spellingIn(reading, style, witness),
    layout: layoutIn(reply, exercise, labels, freeLabels, witness),
    linedUp,
  };
  // Answers that are right letter by letter, and yet differ, have run together or have something among them.
  const isExplained = [
    claims.first,
    claims.last,
    claims.each,
    claims.plain,
    ...claims.words,
    claims.together,
    claims.spelling,
  ].some(isFault);
  const isSetOutBadly = firstDifference !== undefined && !isExplained && !isCutShort;
  return isSetOutBadly ? { ...claims, layout: witness(firstDifference) } : claims;
}

/** A run that is stopped may leave half an answer. */
function beforeItsEnd(reading: Reading): Reading {
  return reading.answers.at(-1)?.isRight ? reading : { ...reading, answers: reading.answers.slice(0, -1) };
}

/** A bare number after its word, as in "Fizz 9", is what a missing else prints. That is a second answer, and no label. */
function withoutSecondAnswers(habits: ReadonlySet<string>, { answers, text }: Reading): ReadonlySet<string> {
  const endsInNumber = ({ label, kind, start, end }: Answer): boolean =>
    label === "#" && kind === "word" && /[\p{L}!] *-?\d+$/u.test(text.slice(start, end));
  return habits.has("#") && answers.some(endsInNumber)
    ? new Set([...habits].filter((label) => label !== "#"))
    : habits;
}

function rangeClaims(
  { first, last }: LinedUp,
  { answers, expected }: Reading,
  witness: Witness,
  isCutShort: boolean,
): CountClaims {
  const atFirst = first === undefined ? undefined : first === expected.from || witness(0);
  if (last === undefined || (isCutShort && last < expected.to)) return { first: atFirst };
  if (last === expected.to) return { first: atFirst, last: true };
  if (last < expected.to)
    return { first: atFirst, last: witness(answers.length, larger(last + 1n, expected.from)) };
  const beyond = answers.findIndex(({ number }) => number > expected.to);
  return { first: atFirst, last: witness(beyond < 0 ? answers.length - 1 : beyond, expected.to + 1n) };
}

/** A wrong answer counts against the goal of its own number, and against that of any word which doesn't belong in it. */
function wordClaims(
  { placed, isWhole }: LinedUp,
  { answers, expected }: Reading,
  ruleSet: RuleSet,
  labels: ReadonlySet<string>,
  witness: Witness,
): { plain: Shown; words: Shown[]; together: Shown } {
  const words = ruleSet.rules.map(({ word }) => word.trim().toLowerCase());
  const shown = new Map<number | "plain" | "together", Shown>();
  for (const { number, answer } of placed) {
    if (number < expected.from || number > expected.to) continue;
    const ranks = expected.ranksFor(number);
    const own = ranks.length > 1 ? "together" : (ranks[0] ?? "plain");
    if (!answer || isRightFor(answer, number, expected, labels)) {
      if (isWhole && !shown.has(own)) shown.set(own, true);
      continue;
    }
    const [said, wanted] = [answer.said.toLowerCase(), expected.answerFor(number).toLowerCase()];
    const intruders = [...words.keys()].filter(
      (rank) => said.includes(words[rank] ?? "") && !wanted.includes(words[rank] ?? ""),
    );
    const isOnlyIntruded = intruders.length > 0 && (own === "plain" || said.includes(wanted));
    for (const goal of isOnlyIntruded ? intruders : ([own, ...intruders] as const)) {
      if (!isFault(shown.get(goal))) shown.set(goal, witness(answers.indexOf(answer), number));
    }
  }
  const lacksNumbers =
    !expected.isSingle && placed.length === 0 && !answers.some(({ kind }) => kind === "number");
  const firstPlain = lacksNumbers
    ? numbersIn(expected).findIndex((number) => !getsWord(number, expected))
    : -1;
  return {
    plain: firstPlain < 0 ? shown.get("plain") : witness(firstPlain),
    words: words.map((_, rank) => shown.get(rank)),
    together: shown.get("together"),
  };
}

function isRightFor(
  answer: Answer,
  number: bigint,
  expected: Expected,
  labels: ReadonlySet<string>,
): boolean {
  if (answer.label === "#" && !labels.has("#")) return false;
  return answer.number === number ? answer.isRight : gist(answer.tokens) === expected.gistFor(number);
}

function spellingIn(reading: Reading, style: Style, witness: Witness): Fault | undefined {
  const { answers, expected } = reading;
  const miscased = style.freeCapitals ? undefined : miscasedIn(reading);
  const index = answers.findIndex(
    (answer) =>
      (answer.isRight && !isSpelledRight(answer, expected, style)) ||
      (miscased && answer.tokens.includes(miscased)),
  );
  return index < 0 ? undefined : witness(index, expected.isSingle ? expected.to : answers[index]?.number);
}

function layoutIn(
  { reading, run, probe }: Reply,
  exercise: Exercise,
  labels: ReadonlySet<string>,
  freeLabels: ReadonlySet<string> | undefined,
  witness: Witness,
): Shown {
  const { answers } = reading;
  const isLabel = (label: string): boolean => label !== "" && (label !== "#" || labels.has(label));
  const labelled = answers.findIndex(
    ({ isRight, label }) => isRight && isLabel(label) && !freeLabels?.has(label),
  );
  const none = answers.findIndex((answer) => hasNone({ ...reading, text: "", answers: [answer] }));
  const [index] = [labelled, none].filter((each) => each >= 0).sort((one, other) => one - other);
  if (index !== undefined) return witness(index);
  const stray = noneAfter(reading);
  if (stray) return { kind: "stray", got: stray.trim() };
  if (isCountedAgain(reading, true)) return { kind: "countsTwice" };
  return faultInValues(run, reading, exercise, probe) ?? faultInGaps(reading, exercise.style) ?? true;
}

/** Whether another count, with right answers or else with wrong ones, stands before or after this one. A short right one is a sample. */
function isCountedAgain(reading: Reading, isRight: boolean): boolean {
  const { text, answers, expected } = reading;
  if (answers.length <= LONGEST_SAMPLE || answers.length > 2 * wantedBy(expected) || expected.isSingle)
    return false;
  const isCount = (rest: string, shortest: number): boolean => {
    if (rest.trim().length < 2 * shortest - 1) return false;
    const again = read(rest, expected).answers.filter(({ kind, label }) => kind !== "text" && label === "");
    const isAllRight = again.every((answer) => answer.isRight);
    const beginsAgain = again[0]?.isNumbered && again[0].number === expected.from;
    if (isAllRight !== isRight) return false;
    return (
      again.length > LONGEST_SAMPLE ||
      (!isAllRight && again.length >= (beginsAgain ? shortest : 2 * shortest))
    );
  };
  return (
    isCount(text.slice(0, answers[0]?.start), LONGEST_SAMPLE + 1) ||
    isCount(textAfter(reading), SHORTEST_SECOND_COUNT)
  );
}

/** Spaces and blank lines are free in what is printed, but are part of a value. */
function faultInValues(
  { returned, returnedNumbers }: Run,
  reading: Reading,
  { style, returns }: Exercise,
  probe: Probe,
): Fault | undefined {
  const { answers, expected } = reading;
  if (returned === undefined || returned === null || (returned === "" && probe.answered)) return undefined;
  if ((typeof returned === "string") !== Boolean(probe.isSingle)) return undefined;
  const got = [returned].flat().find((value, index) => {
    const { said, number = 0n } = answers[index] ?? {};
    return (
      said === undefined ||
      !(style.freeLayout || value === said || value === answerIn(probe, numberFor(number, expected)))
    );
  });
  if (got !== undefined && isAsExpected(reading)) return { kind: "odd-value", got };
  return returns === "text" && returnedNumbers ? { kind: "notText" } : undefined;
}
