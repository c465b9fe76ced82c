/** What a count's own output shows. Logic, range and layout are each read by themselves, so none hides another. */

import { commonestFirst, groupsOf, present } from "../../../base/groups.ts";
import { SYMBOLS, symbolFor } from "../../../rules/grid.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { faultInGaps } from "../../mark/differences.ts";
import { separates } from "../../mark/lining-up.ts";
import type { Reading } from "../../run/reading/answers.ts";
import { getsWord } from "../../run/reading/expected.ts";
import type { Followed, Span } from "../../run/reading/follow.ts";
import { saidIn } from "../../run/reading/follow.ts";
import {
  answersOf,
  habitualLabels,
  hasNone,
  isInStep,
  miscasedIn,
  textAfter,
  usualGap,
} from "../../run/reading/observations.ts";
import type { Reply } from "../../run/reading/replies.ts";
import { tidyGap } from "../../run/reading/tokens.ts";
import type { Style } from "../../tasks/exercise.ts";
import { lettersOf } from "../edits/text-edits.ts";
import type { Mistake } from "../mistakes.ts";
import { habitsBehind } from "./habits.ts";

/** Fewer answers than this would fit too many habits. */
const ENOUGH_ANSWERS = 10;

type Counted = Pick<Reply, "run" | "reading">;

/** A crash before an answer isn't a missing answer, and a count of one shows nothing of a pattern. */
function tellingOf(trials: readonly Counted[]): Counted[] {
  return trials.filter(({ run, reading: { answers, expected } }) =>
    expected.isSingle
      ? !run.ending || answers.some(({ isRight }) => isRight)
      : answers.length > (run.ending ? ENOUGH_ANSWERS : 0) &&
        (trials.length === 1 || expected.to > expected.from),
  );
}

export function mistakesInCounts(trials: readonly Counted[], ruleSet: RuleSet, style: Style): Mistake[] {
  const telling = tellingOf(trials);
  const readings = telling.map(({ reading }) => reading);
  const labels = habitualLabels(readings);
  const [first] = readings;
  if (!first) return [];
  // The habits and the range are read from answers that stand for one number after another.
  const isPlain =
    !first.expected.numbers &&
    first.expected.words.length <= Math.max(ruleSet.rules.length, style.noun === "symbol" ? 4 : 0);
  const given = readings.flatMap(({ answers }) => answers.map(({ said }) => said));
  const { mistakes = [], counts = [] } =
    (isPlain &&
    new Set(given).size > 1 &&
    given.length >= (first.expected.isSingle ? ENOUGH_ANSWERS / 2 : ENOUGH_ANSWERS)
      ? habitsBehind(
          readings.map((reading) => ({ reading, said: saidIn(reading, labels) })),
          ruleSet,
          (said, number) =>
            style.noun === "symbol"
              ? symbolFor(said, ruleSet)
              : said.map(({ word }) => lettersOf(word)).join("") || String(number),
        )
      : undefined) ?? {};
  const inside = counts.flatMap((count) => [...count.inside]);
  const isSplit = inside.some((gap) => separates(gap, first, style));
  const hasOwnNumbers = !style.freeLayout && [...labels].some((label) => label.includes("#"));
  const joinsOn = counts.some(({ between }) => between.has(""));
  const miscased = readings.map(miscasedIn).find(Boolean);
  return present<Mistake>([
    ...mistakes.filter(({ id }) => id !== "numbers-missing" || !readings.some(hasNone)),
    isSplit
      ? { id: "separate-ifs" }
      : !style.freeLayout && !ruleSet.joiner && inside.includes(" ") && { id: "spaced-word" },
    !style.freeLayout && counts.length > 0 && readings.some(lacksJoiner) && { id: "joined-word" },
    isPlain && misspelling(readings),
    ...(first.expected.isSingle || !isPlain ? [] : rangeMistakes(telling, counts)),
    hasOwnNumbers && { id: "number-and-word" },
    miscased && !style.freeCapitals && { id: "wrong-case", got: miscased.text },
    readings.some(hasNone) && { id: "prints-none" },
    joinsOn && { id: "missing-newline" },
    separatorMistake(first, style, joinsOn),
  ]);
}

function lacksJoiner({ answers, expected: { joiner, answerFor } }: Reading): boolean {
  return answers.some(
    ({ isRight, said, number }) =>
      joiner !== "" && isRight && answerFor(number).includes(joiner) && /^\p{L}+$/u.test(said),
  );
}

/** Other text that stands only where the task wants words. */
function misspelling(readings: readonly Reading[]): Mistake | undefined {
  const strays = readings.filter(isInStep).flatMap(({ answers, expected }) =>
    answers
      .filter(({ kind }) => kind === "text")
      .map(({ said, number }) => ({
        said,
        wanted: getsWord(number, expected) && expected.answerFor(number),
      })),
  );
  // Among strays that are all different, one may stand in a word's place by chance.
  const [got, places = []] =
    [...groupsOf(strays, ({ said }) => said)].find(
      ([, some]) =>
        some.every(({ wanted }) => wanted) && (some.length > 1 || strays.every(({ wanted }) => wanted)),
    ) ?? [];
  return got === undefined
    ? undefined
    : { id: "misspelt-word", got, word: commonestFirst(places.map(({ wanted }) => wanted))[0]?.[0] || "" };
}

function rangeMistakes(trials: readonly Counted[], counts: readonly Followed[]): Mistake[] {
  const spans = trials.flatMap(({ run, reading }, index) => {
    const answers = answersOf(reading);
    const isSure =
      isInStep(reading) && answers.filter(({ isNumbered }) => isNumbered).length >= ENOUGH_ANSWERS / 2;
    const seen: Span | undefined = isSure
      ? { first: answers[0]?.number ?? 0n, last: answers.at(-1)?.number ?? 0n }
      : undefined;
    const span = counts[index] ?? seen;
    // Where the numbers aren't printed, the last word doesn't show where the count ended.
    const showsEnd =
      !run.ending && answers.some(({ kind, said }) => kind === "number" || said === SYMBOLS.neither);
    return span ? [{ ...span, ...reading.expected, showsEnd }] : [];
  });
  const [lead] = spans;
  if (!lead || spans.length < trials.length) return [];
  if (spans.every(({ first, last }) => last < first)) return [{ id: "counts-down" }];
  return present<Mistake>([
    spans.every(({ first, from }) => first === 0n && from !== 0n) && {
      id: "starts-at-zero",
      wanted: String(lead.from),
    },
    spans.every(({ showsEnd, last, to }) => showsEnd && last === to - 1n)
      ? { id: "stops-short" }
      : spans.every(({ showsEnd, last, to }) => showsEnd && last !== to) && {
          id: "wrong-limit",
          got: String(lead.last),
          wanted: String(lead.to),
        },
  ]);
}

function separatorMistake(reading: Reading, style: Style, joinsOn: boolean): Mistake | undefined {
  const fault = faultInGaps(reading, style);
  if (fault?.kind !== "separator") return undefined;
  const { text, answers, expected } = reading;
  const usual = usualGap(reading) ?? fault.gap;
  // A label's colon or bracket may stand in the gap too.
  const tidied = answers.some(({ label }) => label) ? usual.replace(/^[^\n]*(?=\n)/, "") : usual;
  const isUsualRight =
    tidied.replace("\n\n", "\n") === tidyGap(expected.separator) || (style.isGrid && usual.trim() === "");
  const isList = /^[\s'"]*\]/.test(textAfter(reading));
  if (isList || (!isUsualRight && usual !== "" && answers.length > 1)) {
    return {
      id: "wrong-separator",
      got: usual,
      wanted: expected.separator,
      form: isList ? "list" : undefined,
    };
  }
  if (joinsOn || answers.some(({ label, isRight, kind }) => label || (!isRight && kind !== "text")))
    return undefined;
  if (fault.gap === "") return { id: "missing-newline" };
  // Marks on the words alone, as in "Fizz!", are part of their spelling.
  const marked = answers.find(({ end }) => tidyGap(text.slice(end, end + 20)).startsWith(fault.gap));
  return marked?.kind === "word" && /^\S/.test(fault.gap)
    ? { id: "misspelt-word", got: marked.said + fault.gap.trim(), word: expected.answerFor(marked.number) }
    : { id: "wrong-separator", got: fault.gap, wanted: expected.separator };
}
