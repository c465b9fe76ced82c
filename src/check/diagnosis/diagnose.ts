/**
 * Names mistakes from behaviour alone. Each side of a program is explained by itself (its counting, its
 * spacing, its validation, its totals), so that a fault we can't name doesn't hide the ones that we can.
 */
import { ROW_LENGTH } from "../../rules/grid.ts";
import { wordsOf } from "../../rules/rule-set.ts";
import { type Counts, showsCounts } from "../judging/counts.ts";
import { isAnswerLike, NOTHINGS } from "../judging/lines.ts";
import type { Block } from "../judging/reading.ts";
import type { Trial } from "../judging/verdict.ts";
import { CLASSIC_LIMIT, type Task } from "../tasks.ts";
import { MISTAKES, type MistakeId } from "./mistakes.ts";
import { type Found, factsOf, inSymbols, inWords, type Replay, replay, type Spelling } from "./replay.ts";
import { exceptionMistakes, limitMistakes } from "./validation.ts";

type Maybe = MistakeId | false | undefined;

export function diagnose(task: Task, trials: Trial[]): MistakeId[] {
  const answered = trials.filter(({ probe }) => !probe.tests && !probe.note);
  const plain = answered.filter((trial) => task.name === "say" || limitOf(trial) > ROW_LENGTH);
  const words = explain(task, plain, ({ got }) => got, inWords(task.ruleSet));
  const found = [
    ...endingMistakes(trials),
    ...spellingMistakes(task, answered),
    ...(words ? countingMistakes(task, words, plain) : []),
    ...(task.name === "lab" ? labMistakes(task, trials, plain, words) : []),
    ...(task.name === "bizzbuzz" ? [...totalsMistakes(plain, words), ...exceptionMistakes(trials)] : []),
  ];
  return (Object.keys(MISTAKES) as MistakeId[]).filter((id) => found.includes(id));
}

function limitOf({ probe }: Trial): number {
  return Number(probe.input[0] ?? CLASSIC_LIMIT);
}

function explain(
  task: Task,
  trials: Trial[],
  blockOf: (trial: Trial) => Block | undefined,
  spelling: Spelling,
): Replay | undefined {
  const samples = trials.map((trial) => ({
    text: blockOf(trial)?.rows.join("\n") ?? "",
    number: limitOf(trial),
    isSingle: task.name === "say",
  }));
  // A crash before the answer isn't a missing answer, and nor is a number in some other form.
  const isObscured = ({ ending, got }: Trial): boolean =>
    got.rows.length === 0 && (ending !== undefined || /\d/.test(got.rest[0] ?? ""));
  const cutShort = task.name === "say" && trials.some(isObscured);
  return samples.length === 0 || cutShort ? undefined : replay(samples, spelling);
}

function endingMistakes(trials: Trial[]): Maybe[] {
  const [first] = trials;
  return (
    trials
      .filter(({ probe }) => !probe.note && (!probe.tests || probe.tests === "validation"))
      // Running out of input on a later probe means that a valid number was refused.
      .filter((trial) => trial.ending?.id !== "asks-for-input" || trial === first)
      .map(({ ending }) => ending?.id)
  );
}

function spellingMistakes({ ruleSet }: Task, trials: Trial[]): Maybe[] {
  const lines = trials.flatMap(({ got }) => got.rows).filter(isAnswerLike);
  const words = wordsOf(ruleSet);
  const isMiscased = (text: string): boolean =>
    !words.includes(text) && words.some((word) => word.toLowerCase() === text.toLowerCase());
  const others = trials
    .flatMap(({ got }) => [...got.rest, ...(got.symbols?.rows ?? [])])
    .filter(isAnswerLike);
  return [
    lines.some((line) => line.match(/[fb]izz|buzz/gi)?.some(isMiscased)) && "wrong-case",
    [...lines, ...others].some((line) => line.search(NOTHINGS) >= 0) && "prints-none",
  ];
}

/** What the variation changed, and what the spacing and the end of its count add. */
function countingMistakes({ name, ruleSet }: Task, { ids, traces }: Replay, trials: Trial[]): Maybe[] {
  const found = traces.flatMap((trace) => trace.found);
  const separates = ({ gap }: Found): boolean => (name === "lab" ? gap !== "" : gap.includes("\n"));
  const joinsOn = traces.some((trace) =>
    trace.found.slice(1).some((part) => part.startsAnswer && !separates(part)),
  );
  const endsEarly = trials.every(
    (trial, index) => !trial.ending && traces[index]?.last === limitOf(trial) - 1,
  );
  const spacesWords = trials.some(({ got }) => got.rows.some((row) => /zz [bf]/i.test(row)));
  const halves = found.filter(({ endsBoth }) => endsBoth);
  return [
    ...ids,
    joinsOn && "missing-newline",
    endsEarly && "stops-short",
    halves.some(separates) && "separate-ifs",
    ruleSet.joiner !== "" && halves.some(({ gap }) => gap === "") && !spacesWords && "joined-word",
  ];
}

function labMistakes(task: Task, trials: Trial[], plain: Trial[], words: Replay | undefined): Maybe[] {
  const symbols = explain(task, plain, ({ got }) => got.symbols, inSymbols);
  const inSecondGrid = symbols ? countingMistakes(task, symbols, plain) : [];
  return [
    ...limitMistakes(trials),
    ...inSecondGrid.map((id) => (id === "words-swapped" ? "symbols-swapped" : id)),
    wrapMistake(plain[0]?.got, words),
    wrapMistake(plain[0]?.got.symbols, symbols),
  ];
}

function wrapMistake(block: Block | undefined, explained: Replay | undefined): Maybe {
  const rows = (block?.rows ?? [])
    .filter((row) => row.replace(NOTHINGS, "") !== "")
    .map((row) => row.split(" ").length);
  const [first = 0, second] = rows;
  if (rows.length === 1) return first > ROW_LENGTH && "no-wrap";
  // Other mistakes change how many items a row has, so go by the numbers at which rows start, where known.
  const starts = explained?.traces[0]?.found.filter(({ gap, number }) => gap.includes("\n") && number > 1);
  if (!starts) return first === ROW_LENGTH - 1 && second === ROW_LENGTH && "wrap-before-item";
  const isEarly = starts.length > 0 && starts.every(({ number }, row) => number === (row + 1) * ROW_LENGTH);
  return isEarly && explained?.solution.start === 1 && "wrap-before-item";
}

function totalsMistakes(trials: Trial[], words: Replay | undefined): Maybe[] {
  const doubleCounts = (trial: Trial, index: number): Counts[] => {
    const start = words?.solution.start ?? 1;
    const last = words?.traces[index]?.last ?? limitOf(trial);
    const counted = Array.from({ length: last - start + 1 }, (_, offset) => factsOf(start + offset));
    const both = counted.filter(({ byFirst, bySecond }) => byFirst && bySecond).length;
    const firsts = counted.filter(({ byFirst }) => byFirst).length;
    const seconds = counted.filter(({ bySecond }) => bySecond).length;
    return [
      [firsts, seconds, both],
      [firsts, seconds, 0],
      [firsts, seconds - both, both],
      [firsts - both, seconds, both],
      [seconds, firsts, both],
    ];
  };
  const isDouble =
    trials.length > 0 &&
    trials.every((trial, index) =>
      doubleCounts(trial, index).some((counts) => showsCounts(trial.got.rest, counts)),
    );
  return [isDouble && "double-count", trials.some(({ got }) => got.repeatsCounts) && "totals-in-loop"];
}
