/** What a recording shows, what to change, and a number's path. `line` is a place such as "line 4", and `values` comes from `valuesWere`. */
import { grouped, listed, plural } from "../../../base/text.ts";
import type { Pattern } from "../../explain/facts/pattern.ts";
import type { Values } from "../mistake-words.ts";

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

function ordinal(place: number): string {
  return grouped(place) + (ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
}

const when = (values: string): string => values && ` when ${values}`;
const each = (values: Values, verb: string): string =>
  listed(values.map(([name, value]) => `${name} ${verb} ${value}`));

function truthFor(pattern: Pattern): string {
  switch (pattern.kind) {
    case "all":
      return "true for every number";
    case "none":
      return "never true";
    case "multiples":
      return `true for the multiples of ${pattern.of}`;
    case "others":
      return `true for just the numbers that aren't multiples of ${pattern.of}`;
    case "until":
      return `true for the right numbers up to ${pattern.last}, and for none after that`;
    case "some": {
      const numbers = pattern.numbers.map(String);
      return numbers.length > 4
        ? `true for ${numbers.slice(0, 4).join(", ")} and others`
        : `true for ${listed(numbers)} alone`;
    }
  }
}

export const facts = {
  valuesWere: (values: Values) => each(values, "was"),
  withTest: (test: string, fact: string) => `with ${test}, ${fact}`,
  earlier: (fact: string) => `earlier, ${fact}`,
  thisTime: (fact: string) => `this time, ${fact}`,
  afterRightAnswers: (fact: string) => `every answer is right. Then ${fact}`,

  wantedAlone: (answer: string) => `the answer should be ${answer}`,
  wanted: (place: number, answer: string) => `the ${ordinal(place)} answer should be ${answer}`,
  unwanted: (place: number) => `there should be no ${ordinal(place)} answer`,
  unsaid: (answer: string) => `the answer ${answer} never came in the whole run`,

  asked: (line: string, test: string, values: string, isTrue: boolean) =>
    `${line} asked ${test}${when(values)}, and that was ${isTrue}`,
  lookedAt: (line: string, code: string, values: string) => `${line} looked at ${code}${when(values)}`,
  printed: (line: string, text: string) => `${line} printed ${text || "a gap"}`,
  returned: (line: string, value: string) => `${line} returned ${value}`,
  stored: (line: string, value: string) => `${line} stored ${value}`,
  set: (line: string, values: Values) => `${line} set ${each(values, "to")}`,
  ran: (line: string, code: string, values: string) => `${line} ran ${code}${when(values)}`,
  skipped: (line: string, test: string) => `so ${test} on ${line} wasn't asked`,
  always: (line: string, test: string, times: number, isTrue: boolean) =>
    `in the whole run, ${test} on ${line} was asked ${plural(times, "time")}, and was always ${isTrue}`,
  neverReached: (line: string, code: string) => `in the whole run, ${code} on ${line} was never reached`,
  ranOnce: (line: string, code: string) => `in the whole run, ${code} on ${line} ran only once`,

  silentTurn: (line: string, values: string) =>
    `one turn of the loop on ${line}${when(values)} printed nothing`,
  inOneTurn: (line: string, values: string, deeds: readonly string[]) =>
    `in one turn of the loop on ${line}${when(values)}, ${listed(deeds)}`,
  noTurns: (line: string, test: string) =>
    `the loop on ${line} didn't go round at all${test && `, as ${test} was false from the start`}`,
  oneTurn: (line: string, values: string) => `the loop on ${line} went round once${when(values)}`,
  turns: (line: string, turns: number) => `the loop on ${line} went round ${plural(turns, "time")}`,
  firstAndLastTurn: (first: string, last: string) =>
    `Its first turn began${when(first)}, and its last${when(last)}`,
  stillTurning: (line: string, turns: number) =>
    `the loop on ${line} had gone round ${plural(turns, "time")} when the checker stopped watching`,
  stuck: (turns: number, values: string) => `In each of the last ${grouped(turns)} turns, ${values}`,
  byThen: (values: string) => `By then, ${values}`,

  exited: (line: string, status: number | null) =>
    `${line} ended the program with the status ${status}, which tells the computer that it failed`,
  failed: (line: string, code: string, values: string) =>
    `${line} stopped with an error in ${code}${when(values)}`,
  waitedForArguments: (line: string) =>
    `${line} waited for something to be typed, but the task gives its numbers as arguments`,
  waited: (line: string) => `${line} waited for something to be typed, but the task has nothing to type`,
  gotNoMore: (line: string) => `${line} tried to read more input, and got none`,
  /** `among` is the whole count, the numbers that earlier tests let through, or those of the checker's tests. */
  picks(line: string, test: string, pattern: Pattern, among: "all" | "rest" | "tests"): string {
    const scope = {
      all: "",
      rest: "of the numbers that got that far, ",
      tests: "of the numbers that were tried, ",
    };
    return `${line} asks ${test}, and ${scope[among]}that was ${truthFor(pattern)}`;
  },
  isFor: (answer: string, numbers: readonly bigint[]) => `${answer} is for ${numbers.join(", ")} and so on`,
  loops: (lines: readonly string[]) =>
    `the loops on ${listed(lines)} each printed some of the answers, one loop after the other`,
};

export const trace = {
  heading: (number: string) => `For ${number}, your program:`,
  expected: (answer: string) => `Expected: ${answer}`,
  valuesAre: (values: Values) => values.map(([name, value]) => `${name} is ${value}`).join(", "),
  truth: (isTrue: boolean) => String(isTrue),
  set: (name: string, value: string) => `set ${name} to ${value}`,
  stored: (value: string) => `stored ${value}`,
  printed: (text: string) => `printed ${text || "only a gap"}`,
  returned: (text: string) => `returned ${text || "an empty text"}`,
  omitted: (count: number) => `… ${plural(count, "more step")} …`,
  neverAsked: (tests: readonly string[], reason: string) =>
    `It never asked ${listed(tests, "or")}, because ${reason} was true.`,
  goesOn: (number: bigint) => `It went on and on with ${number}, so this is only the start.`,
  none: (number: bigint, reason: string) => `There is no trace of ${number}: ${reason}.`,
  whyNone: {
    language: "only a source file in Python, JavaScript, Java, C or C++ can be traced",
    outside: "the task never asks for that number. Choose one that it does",
    unbuilt: "your program doesn't run yet",
    "too-large": "your program is too large to follow",
    differs: "your program didn't do the same again when it was watched",
    unreached: "your program never reached that number",
    unclear: "the checker can't tell which of your program's steps are for that number",
  },
};
