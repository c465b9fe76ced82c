/** What an unmet goal is called, going by the output alone. It is all there is for pasted output and other languages. */

import { joinWords, rulesSaidFor } from "../../rules/answer.ts";
import type { Rule, RuleSet } from "../../rules/rule-set.ts";
import type { Ending } from "../languages/ending.ts";
import type { Fault } from "../mark/faults.ts";
import { rowsIn } from "../mark/grid-claims.ts";
import type { Trial } from "../mark/judging.ts";
import type { Marking } from "../mark/mark.ts";
import { isUnmet } from "../mark/score.ts";
import type { Answer, Reading } from "../run/reading/answers.ts";
import { getsWord } from "../run/reading/expected.ts";
import { hasNone, miscasedIn, textAfter } from "../run/reading/observations.ts";
import { neverStarted } from "../run/run.ts";
import type { Exercise, Goal, Style } from "../tasks/exercise.ts";
import { wantedBy } from "../tasks/exercise.ts";
import { ranksFor } from "../tasks/goals.ts";
import { lettersOf } from "./edits/text-edits.ts";
import { areSwapped, countsTwice, ofLimit, ofRefusal, ofRows } from "./exercise-symptoms.ts";
import { patternOf } from "./facts/pattern.ts";
import type { Unmet } from "./headway.ts";
import { unmetIn } from "./headway.ts";
import type { MistakeId } from "./mistake-ids.ts";
import type { Mistake } from "./mistakes.ts";

export interface Symptom extends Mistake {
  readonly goal: Goal;
}

type Sign = (unmet: Unmet, trial: Trial, marking: Marking, exercise: Exercise) => Mistake | false | undefined;

const FOR_ENDINGS: Partial<Record<Ending["kind"], MistakeId>> = {
  stopped: "never-stops",
  exit: "crashes",
  error: "crashes",
  "syntax-error": "does-not-compile",
  "out-of-input": "asks-for-input",
  "no-main": "no-main",
  "no-function": "no-function",
};

/** Fewer answers than this would fit too many patterns. */
const ENOUGH_ANSWERS = 5;

/** A few words round one number would fit too many counts, and the same number again and again is none. */
function isACount({ answers }: Reading): boolean {
  const numbers = answers.filter(({ kind }) => kind === "number").map(({ said }) => said);
  return numbers.length > 1 ? new Set(numbers).size > 1 : answers.length >= ENOUGH_ANSWERS;
}

const SIGNS: Partial<Record<Goal["kind"], Sign>> = {
  ends: ({ fault }, trial, { trials }) =>
    fault.kind === "ending" && ofEnding(fault.ending, trial === trials[0]),
  prints: () => ({ id: "prints-nothing" }),
  returns: () => ({ id: "prints-not-returns" }),
  introduces: () => ({ id: "no-opening" }),
  first: (_, { linedUp: { first, last } = {}, probe, reading }) =>
    first !== undefined && last !== undefined && last < first
      ? { id: "counts-down" }
      : first === 0n && isACount(reading) && { id: "starts-at-zero", wanted: String(probe.from) },
  last: (_, { linedUp: { first, last } = {}, probe: { to, answered }, reading }) =>
    last !== undefined &&
    isACount(reading) &&
    !answered &&
    last >= (first ?? last) &&
    (last === to - 1n ? { id: "stops-short" } : { id: "wrong-limit", got: String(last), wanted: String(to) }),
  each: (_, trial) => ofAmount(trial),
  single: (_, trial) => ofAmount(trial),
  plain: (_, { linedUp, reading: { answers, expected } }) =>
    linedUp?.placed.length === 0 &&
    answers.length >= ENOUGH_ANSWERS &&
    answers.length < wantedBy(expected) && { id: "numbers-missing" },
  word: ({ goal }, trial, { trials, outcomes }) =>
    goal.kind === "word" &&
    !isUnmet(outcomes, "follows", "reads") &&
    ofWord(goal.rank, trial.probe.ruleSet, trials),
  together: ({ fault }, trial, { outcomes }) => !isUnmet(outcomes, "word") && ofWords(fault, trial),
  spelling: ({ fault }, { reading }, { outcomes }, { style }) =>
    !isUnmet(outcomes, "plain") && ofSpelling(fault, reading, style),
  layout: ({ fault }, { reading }) => ofLayout(fault, reading),
  rows: ({ fault }, { reading, symbols }) =>
    fault.kind === "runsOn"
      ? { id: "row-left-open" }
      : fault.kind === "row" && ofRows(rowsIn((fault.noun === "symbol" && symbols) || reading)),
  symbol: (_, { symbols }) => symbols && areSwapped(symbols) && { id: "symbols-swapped" },
  limit: (_, trial, { trials, outcomes }) => !isUnmet(outcomes, "follows", "reads") && ofLimit(trial, trials),
  total: (_, trial) =>
    trial.repeatsCounts ? { id: "totals-in-loop" } : countsTwice(trial) && { id: "double-count" },
  refuses: ({ fault }, trial, { trials }) => ofRefusal(fault, trial, trials),
  case: ({ goal }, _, __, { cases, probes }) =>
    goal.kind === "case" && {
      id: "case-unmet",
      probe: { ...probes[0], input: cases?.[goal.index]?.input ?? {} },
    },
  uses: (_, __, { outcomes }) => ({
    id: "requirement-unmet",
    demands: unmetIn({ outcomes }).flatMap(({ goal }) => (goal.kind === "uses" ? [goal.construct] : [])),
  }),
};

/** In the order of their goals. */
export function symptomsOf(marking: Marking, exercise: Exercise): Symptom[] {
  const { trials } = marking;
  const hasStarted = !trials.some(({ run }) => neverStarted(run));
  return unmetIn(marking).flatMap((unmet) => {
    const { goal } = unmet;
    const trial = trials.find(({ probe }) => probe === unmet.probe) ?? (trials[0] as Trial);
    const mistake =
      (hasStarted || goal.kind === "ends") && SIGNS[goal.kind]?.(unmet, trial, marking, exercise);
    return mistake ? [{ ...mistake, goal }] : [];
  });
}

/** To run out of input on a later probe alone is to refuse its number. */
function ofEnding(ending: Ending, isFirstProbe: boolean): Mistake | false {
  const id = FOR_ENDINGS[ending.kind];
  if (!id || ("needs" in ending && ending.needs) || (ending.kind === "out-of-input" && !isFirstProbe))
    return false;
  return { id, writtenFor: "writtenFor" in ending ? ending.writtenFor : undefined };
}

function ofAmount({ reading: { answers, expected }, linedUp }: Trial): Mistake | false {
  if (linedUp?.isSplit) return { id: "separate-ifs" };
  if (expected.numbers || answers.length <= wantedBy(expected)) return false;
  const printed = answers.filter(({ kind }) => kind === "number");
  const isBoth = printed.some(({ number }) => getsWord(number, expected)) && printed.length < answers.length;
  return isBoth ? { id: "number-and-word" } : linedUp?.isWhole === true && { id: "separate-ifs" };
}

function ofWord(rank: number, ruleSet: RuleSet, trials: readonly Trial[]): Mistake | false {
  const placed = trials
    .filter(({ probe }) => probe.ruleSet === ruleSet && !probe.note && !probe.answered)
    .flatMap(({ linedUp }) => linedUp?.placed ?? []);
  const said = new Map(
    placed.flatMap(({ number, answer }) => (answer && number > 0n ? [[number, answer] as const] : [])),
  );
  const asked = [...said.keys()]
    .filter((number) => ranksFor(number, ruleSet).length < 2)
    .sort((one, other) => Number(one - other));
  const { word, when } = ruleSet.rules[rank] as Rule;
  const own = asked.filter((number) => ranksFor(number, ruleSet).includes(rank));
  if (asked.length < ENOUGH_ANSWERS || own.length === 0) return false;

  const says =
    (text: string) =>
    (number: bigint): boolean =>
      lettersOf(said.get(number)?.said ?? "") === lettersOf(text);
  const instead = said.get(own[0] as bigint) as Answer;
  const isAlways = own.every(says(instead.said));
  if (own.every(says(word)))
    return own.some((number) => said.get(number)?.label === "#") && { id: "number-and-word" };
  if (isAlways && instead.kind === "text") return { id: "misspelt-word", got: instead.said, word };
  if (isAlways && says(joinWords(ruleSet.rules, ruleSet))(own[0] as bigint)) return { id: "or-for-and" };

  const pattern = patternOf(asked.filter(says(word)), asked, own);
  const other = ruleSet.rules.find((rule) => isAlways && says(rule.word)(own[0] as bigint));
  const divisor = "of" in pattern ? Number(pattern.of) : undefined;
  if (other && pattern.kind === "multiples" && divisor === Number(other.when.multipleOf))
    return { id: "words-swapped", word, other: other.word };
  if (pattern.kind === "multiples" && when.multipleOf && divisor !== Number(when.multipleOf))
    return { id: "wrong-divisor", word, got: String(divisor), wanted: String(when.multipleOf) };
  if (pattern.kind === "others") return { id: "missing-comparison" };
  return (
    pattern.kind === "none" &&
    !trials.some(({ reading }) =>
      reading.answers.some((answer) => lettersOf(answer.said) === lettersOf(word)),
    ) && { id: "word-missing", word }
  );
}

function ofWords(fault: Fault, { probe: { ruleSet }, reading }: Trial): Mistake | false {
  if (fault.kind !== "difference") return false;
  const words = rulesSaidFor(fault.number, ruleSet).map(({ word }) => lettersOf(word));
  const answer = reading.answers[fault.index];
  const got = lettersOf(answer?.said ?? "");
  if (answer?.kind === "text") return { id: "misspelt-word", got: answer.said, word: fault.expected };
  if (got === words.toReversed().join("")) return { id: "words-reversed" };
  const isShort = words.includes(got) || got === words.slice(0, -1).join("");
  return isShort && fault.isWrongAnswer && { id: "fifteen-last" };
}

function ofSpelling(fault: Fault, reading: Reading, { freeCapitals }: Style): Mistake | false {
  const miscased = !freeCapitals && miscasedIn(reading);
  if (miscased) return { id: "wrong-case", got: miscased.text };
  if (fault.kind !== "difference") return false;
  const { said = "" } = reading.answers[fault.index] ?? {};
  return (
    said.length !== fault.expected?.length && {
      id: said.length > (fault.expected?.length ?? 0) ? "spaced-word" : "joined-word",
    }
  );
}

function ofLayout(fault: Fault, reading: Reading): Mistake | false {
  if (hasNone(reading)) return { id: "prints-none" };
  if (fault.kind === "difference") {
    const { label = "" } = reading.answers[fault.index] ?? {};
    const isShort = reading.answers.length < wantedBy(reading.expected);
    const isRunTogether = isShort && !/\s/.test(fault.got ?? "");
    if (label.includes("#") && !isRunTogether) return { id: "number-and-word" };
    if (isShort) return { id: "missing-newline" };
    return label !== "" && { id: "extra-text" };
  }
  if (fault.kind !== "separator") return false;
  if (fault.gap === "") return { id: "missing-newline" };
  const isList = /^[\s'"]*\]/.test(textAfter(reading));
  return {
    id: "wrong-separator",
    got: fault.gap,
    wanted: reading.expected.separator,
    form: isList ? "list" : undefined,
  };
}
