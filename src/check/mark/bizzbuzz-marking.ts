/** How Bizz Buzz is marked: an exception for a number that isn't positive; otherwise a count, and three totals. */

import { countsOf, present } from "../../base/groups.ts";
import { tally } from "../../rules/tally.ts";
import type { Reading } from "../run/reading/answers.ts";
import { hasAnswers, textAfter } from "../run/reading/observations.ts";
import type { Observed } from "../run/reading/observed.ts";
import { readEach } from "../run/reading/read.ts";
import type { Criterion, Probe, Style } from "../tasks/exercise.ts";
import { missedIn } from "./criteria.ts";
import type { Fault } from "./faults.ts";
import { faultInAnswers, faultInGaps, faultInRun } from "./judging.ts";
import { countIn } from "./span.ts";
import type { Marker, Trial } from "./trial.ts";

/** Bizzes, Buzzes and BizzBuzzes. */
export type Counts = readonly [number, number, number];

/** Three counts, their labels and a title, each on a line of its own. */
const MOST_BARE_CLOSING_LINES = 7;

export const bizzbuzzMarker: Marker = {
  judge(observed, { style }) {
    const once = observed.map(withCountsOnce);
    const played = readEach(once, style).map((reading, index): Trial => {
      const each = observed[index] as Observed;
      const repeatsCounts = once[index]?.text !== each.text;
      return { ...each, reading: withoutBareCounts(reading), repeatsCounts, fault: undefined };
    });
    return played.map((trial) => ({
      ...trial,
      fault: trial.probe.isRefused ? faultInRefusal(trial, played[0] as Trial) : faultInGame(trial, style),
    }));
  },

  missed(trials, { style }) {
    const games = trials.filter(({ probe }) => !probe.isRefused);
    const refusals = trials.filter(({ probe }) => probe.isRefused);
    const hasRightCounts =
      games.every(({ fault, repeatsCounts }) => !repeatsCounts && fault?.kind !== "counts") &&
      closingsOf(games, style).every(({ closing, counts }) => showsCounts(closing, counts));
    return present<Criterion>([
      ...missedIn(games, style),
      !hasRightCounts && "counts",
      (refusals.length === 0 || refusals.some(({ fault }) => fault)) && "exception",
    ]);
  },
};

/** The two long games' counts are held against the range that was really counted, which has its own criterion. */
export function closingsOf(games: readonly Trial[], style: Style): { closing: string; counts: Counts }[] {
  return games.slice(0, 2).map(({ reading, probe }) => {
    const { first = probe.from, last = probe.to } = countIn(reading, style, new Set()).span ?? {};
    return { closing: textAfter(reading), counts: countsFor({ ...probe, from: first, to: last }) };
  });
}

/** A line about the words that comes for most numbers is a count printed in the loop. Its last copy stays. */
function withCountsOnce(observed: Observed): Observed {
  const lines = observed.text.split("\n");
  const shapes = lines.map((line) =>
    /\d/.test(line) && /bizz|buzz/i.test(line) ? line.replace(/\d+/g, "0") : "",
  );
  const copies = countsOf(shapes);
  const often = Math.max(10, 0.4 * Number(observed.probe.to));
  const isRepeat = (shape: string, index: number): boolean =>
    shape !== "" && (copies.get(shape) ?? 0) > often && shapes.indexOf(shape, index + 1) > 0;
  return {
    ...observed,
    text: lines.filter((_, index) => !isRepeat(shapes[index] as string, index)).join("\n"),
  };
}

/** Counts such as "9" or "Bizz 9" look like answers. They begin where the numbers stop following on. */
function withoutBareCounts(reading: Reading): Reading {
  const { answers } = reading;
  if ((textAfter(reading).match(/\d+/g)?.length ?? 0) >= 3) return reading;
  const earliest = Math.max(1, answers.length - MOST_BARE_CLOSING_LINES);
  let end = answers.findIndex(
    ({ number }, index) => index >= earliest && number <= (answers[index - 1]?.number ?? 0n),
  );
  if (end < 0) return reading;
  while (answers[end - 1]?.kind === "word" && (answers[end - 1]?.number ?? 0n) > reading.expected.to) end--;
  return { ...reading, answers: answers.slice(0, end) };
}

function countsFor({ from, to, ruleSet }: Probe): Counts {
  const { Bizz = 0n, Buzz = 0n, BizzBuzz = 0n } = from <= to ? tally(from, to, ruleSet).answers : {};
  return [Number(Bizz), Number(Buzz), Number(BizzBuzz)];
}

function faultInGame(trial: Trial, style: Style): Fault | undefined {
  const { run, probe, reading, repeatsCounts } = trial;
  const fault = faultInRun(run) ?? faultInAnswers(reading, style, trial) ?? faultInGaps(reading, style);
  if (fault || repeatsCounts) return fault ?? { kind: "repeatsCounts" };
  const [closing, counts] = [textAfter(reading), countsFor(probe)];
  if (showsCounts(closing, counts)) return undefined;
  return {
    kind: "counts",
    expected: counts,
    got: closing
      .split("\n")
      .filter((line) => /\d/.test(line))
      .slice(0, 3),
  };
}

const LABELS_AND_NUMBERS = /(bizz(?:es)? ?(?:-|and|&|\+)? ?buzz|both)|(bizz)|(buzz)|\d+/gi;

/**
 * The numbers that stand by each label. "Bizzes up to 33: 9" has two, and either may be the count. A wrong
 * count can't hide behind the other one, which won't be right for every probe.
 */
function numbersByLabel(closing: string): [number[], number[], number[]] {
  const found: [number[], number[], number[]] = [[], [], []];
  let labelAbove: number[] | undefined;
  for (const line of closing.split(/\n+/)) {
    const tokens = [...line.slice(0, 1000).matchAll(LABELS_AND_NUMBERS)];
    let label = tokens.some(([token]) => !/\d/.test(token)) ? undefined : labelAbove;
    let sinceLabel: number[] = [];
    for (const [token, both, bizz, buzz] of tokens) {
      if (both || bizz || buzz) {
        label = found[both ? 2 : bizz ? 0 : 1];
        label.push(...sinceLabel);
        sinceLabel = [];
      } else {
        label?.push(Number(token));
        sinceLabel.push(Number(token));
      }
    }
    labelAbove = sinceLabel.length === 0 ? label : undefined;
  }
  return found;
}

export function showsCounts(closing: string, counts: Counts): boolean {
  const [bizzes, buzzes, both] = numbersByLabel(closing);
  const numbers = (closing.match(/\d+/g) ?? []).map(Number);
  if (bizzes.length > 0 && buzzes.length > 0) {
    // The third may have a label that we don't know, such as "Together".
    const isUnlabelled = both.length === 0 || numbers.length > 3;
    return (
      bizzes.includes(counts[0]) &&
      buzzes.includes(counts[1]) &&
      (both.includes(counts[2]) || (isUnlabelled && numbers.length >= 3 && numbers.includes(counts[2])))
    );
  }
  // Without labels to go by, the three have to come in order.
  return numbers.reduce((next, number) => (number === counts[next] ? next + 1 : next), 0) === counts.length;
}

function faultInRefusal(trial: Trial, lead: Trial): Fault | undefined {
  if (isSecondTry(trial) ? playsOn(trial) : !refuses(trial, lead)) {
    return isSecondTry(trial) ? { kind: "playsOn" } : { kind: "no-exception", ending: trial.run.ending };
  }
  // A program that fails on everything hasn't refused anything on purpose.
  return hasAnswers(lead.reading) ? undefined : { kind: "neverPlays" };
}

const isSecondTry = ({ probe }: Trial): boolean => probe.input.lines?.length === 2;
export const playsOn = ({ reading, probe }: Trial): boolean => reading.answers.length > probe.to / 2n;
export const isJava = ({ run }: Trial): boolean =>
  run.language === "Java" || /\bjava\.lang\./.test(run.stdout + run.stderr);

/** Where a language has no IllegalArgumentException, any error will do, whether it escapes or is shown. */
export function hasThrown(trial: Trial, lead: Trial): boolean {
  const { ending, stderr, status } = trial.run;
  if (ending?.kind === "stopped" || (ending?.kind === "error" && ending.isAccident)) return false;
  if (ending?.kind === "exit" && (ending.signal === "SIGSEGV" || ending.signal === "SIGFPE")) return false;
  // The explanation may well mention the exception. Only what a good number doesn't bring counts.
  const said = [
    stderr,
    ...trial.text.split("\n", 100).filter((line) => !lead.run.stdout.includes(line)),
  ].join("\n");
  if (isJava(trial)) return said.includes("IllegalArgumentException");
  return ending !== undefined || Boolean(status) || /[a-z](Exception|Error)\b|invalid_argument/.test(said);
}

/** An error that came instead of the game, and not after it. */
export function refuses(trial: Trial, lead: Trial): boolean {
  const gaveCounts = showsCounts(trial.text.replace(/^.*(Exception|Error).*$/gm, ""), [0, 0, 0]);
  return hasThrown(trial, lead) && !gaveCounts && trial.run.ending?.kind !== "out-of-input";
}
