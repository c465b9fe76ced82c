/** What to change for each kind of edit, and the idea behind it. */

import { listed } from "../../../base/text.ts";
import type { Edit } from "../../explain/edits/edit.ts";
import type { Idea } from "../../explain/reasons.ts";
import type { HintTerms } from "../mistake-words.ts";

const PLACES: Record<string, string> = {
  start: "at the start of each turn of the loop",
  end: "at the end of each turn of the loop",
  last: "at the end of this function",
  before: "just before this line",
  after: "just after this line, in the same block",
};

function into({ wanted, other, form, isIndented, isSeveralLines }: HintTerms): string {
  const lines = isSeveralLines ? "this line and those that go with it" : "this line";
  const block = `the ${form} on ${other}`;
  const why = form === "loop" ? "Only what is inside a loop runs for every number. " : "";
  if (wanted === "start") return `${why}Move ${lines} inside ${block}, to its start.`;
  return isIndented
    ? `${why}Indent ${lines}, to be inside ${block}.`
    : `${why}Move ${lines} inside the braces of ${block}, near their end.`;
}

function outOf({ wanted, other, form, isIndented, isSeveralLines }: HintTerms): string {
  const lines = isSeveralLines ? "this line and those that go with it" : "this line";
  const block = `the ${form} on ${other}`;
  const why =
    form === "loop"
      ? "What is inside a loop runs again for every number."
      : "What is inside a branch runs only when that branch is taken.";
  if (wanted === "before") return `${why} Move ${lines} above ${block}.`;
  return isIndented
    ? `${why} Move ${lines} out of ${block}: put it just after that, with less indent.`
    : `${why} Move ${lines} out of ${block}, to just after its closing brace.`;
}

const BY_KIND: Record<Exclude<Edit["kind"], "slip">, (terms: HintTerms) => string> = {
  token({ got, wanted, other }) {
    const place = other && ` on ${other}`;
    if (got === "") return `Add ${wanted} here.`;
    return wanted === "" ? `Take out ${got}.` : `Try ${wanted} in place of ${got}${place}.`;
  },
  unquote: ({ wanted }) =>
    `In quotes, it is just the ${wanted.length === 1 ? "letter" : "word"} ${wanted}. Take the quotes away, to get what the variable holds.`,
  swap: ({ got, wanted }) => `Let ${got} and ${wanted} change places.`,
  negate: ({ got, wanted }) => `You need the opposite of ${got} here. Put ${wanted} in front of it.`,
  multiple: ({ wanted }) =>
    `To pick out the multiples of ${wanted}, ask whether the number % ${wanted} is 0: % gives what is left over after dividing.`,
  branch: ({ other }) => `Ask this test before the one on ${other}, and move what belongs to it too.`,
  before: ({ other }) => `Lines run from the top down. Move this to before ${other}.`,
  after: ({ other }) => `Lines run from the top down. Move this to after what begins on ${other}.`,
  into,
  "out-of": outOf,
  else: ({ other, isIndented }) =>
    `This line runs whatever the if on ${other} finds. It should run only when no test fits, so put ${isIndented ? "else: above it, and indent it" : "it in an else"}.`,
  delete: ({ form }) => (form === "else" ? "Take this out, with its else." : "Take this out."),
  step: ({ got, wanted }) =>
    `A counter moves on only when a line adds to it. Add 1 to ${got} ${PLACES[wanted]}.`,
  repeat: ({ got, wanted, other }) =>
    `Set ${got} again ${PLACES[wanted]}${wanted === "start" ? "" : `, as ${other} does`}.`,
  jump: ({ got, wanted }) => `Put ${got} ${PLACES[wanted]}.`,
  print: () => "A value is shown only if it is printed. Print this one.",
  return: () => "Whoever calls a function gets only what it returns. Hand this value back with return.",
  unprint: () =>
    "This function prints its own answers, and hands nothing back. Call it by itself, with no print round it.",
};

const IDEAS: Record<Idea, string> = {
  division: "/ divides. To know whether a number is a multiple you need what is left over, and % gives that.",
  remainder: "A multiple leaves nothing over, so its remainder is 0.",
  "bare-remainder":
    "By itself, a remainder counts as true whenever it isn't 0. A multiple is a number whose remainder is 0.",
  "bare-number":
    'Each side of "or" or "and" is a test of its own, and a number by itself always counts as true.',
  "equals-list": "A number is never equal to a whole list.",
  "equals-number": "== with one number is true for that number alone, and not for its multiples.",
  "chained-equals": "One == compares two things. Compare each remainder with 0 by itself.",
  "not-first": "A ! works only on the name right after it, before the remainder is taken.",
  bits: "A single & or | works on the digits inside numbers, and doesn't join two tests.",
  "needs-both": 'With "or", one true half is enough. With "and", both must be true.',
  "needs-either": 'With "and", both halves must be true at once. With "or", one is enough.',
  "range-start": "A range starts at 0 unless it is told otherwise, and stops just before its last number.",
  "range-end":
    "A range stops just before its last number, so that must be one more than the last that you want.",
  "less-than": "< leaves the last number out, and <= takes it in.",
  capitals: "The words must be just as the task has them, capitals and all.",
  spelling: "The words must be just as the task has them, letter by letter.",
  "separate-ifs":
    "Each if is asked by itself, so one number can get two answers. In a chain, only the first branch that fits runs.",
  "joined-ifs":
    "In a chain, only the first branch that fits runs. A test that must always be asked needs an if of its own.",
  "first-fit": "The first test that fits wins, so the one that asks for the most must come first.",
  "asks-once": "An if asks just once. A while loop asks again and again, until its test is false.",
  "asks-again": "A while loop repeats for as long as its test is true. To ask just once, use an if.",
  adds: "+= adds to what is there already, and = starts afresh.",
  replaces: "= throws away what was there, and += adds to it.",
  "keeps-value":
    "A variable keeps its value from one turn of a loop to the next, until a line sets it again.",
  "falls-through": "Without a break, a case runs on into the next one.",
  "left-over":
    "This prints something that the task doesn't ask for. An earlier step may have needed it, but it has done its job.",
  "second-count": "Your program counts twice, and the task wants one count.",
  "number-too": "A word takes its number's place, so print the word alone.",
  "other-count": "This line prints another count than the one that its words name.",
  "own-number": "A test must ask about the number whose turn it is.",
  "line-end": "What a print ends with decides what stands between the answers.",
};

export const hints = {
  byKind: BY_KIND,
  ideas: IDEAS,
  multiples: (word: string, divisor: string) => `${word} is for the multiples of ${divisor}.`,
  commonMultiples: (word: string, divisors: readonly string[], least: string) =>
    `${word} is for the numbers that ${listed(divisors)} ${divisors.length > 2 ? "all" : "both"} go into, and the first of those is ${least}.`,
  begins: (number: bigint | undefined) =>
    `The count must begin at ${number ?? "the first number that it is given"}.`,
  ends: (number: bigint | undefined) => `The count must end at ${number ?? "the number that it is given"}.`,
  goesWrongHere: "this is where your program goes wrong.",
  needsChangeToo: "this needs a change as well.",
  againOnLine: "This line needs that more than once.",
  againOn: (lines: string) => `Do the like on ${lines} too.`,
  againElsewhere: "Do the like on the other lines that need it too.",
};
