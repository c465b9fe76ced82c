/** A task as learners read it. */

import { listed } from "../../../base/text.ts";
import type { TestName } from "../../../rules/number-tests.ts";
import { numberTests } from "../../../rules/number-tests.ts";
import type { Rule } from "../../../rules/rule-set.ts";
import type { Assignment } from "../../tasks/assignment.ts";

export const task = {
  builtIn: {
    classic: `Print the numbers from 1 to 100, one a line. For a multiple of 3 print Fizz instead,
for a multiple of 5 Buzz, and for a multiple of both FizzBuzz. Read no input.

It begins:

    1
    2
    Fizz
    4
    Buzz`,
    say: `Read one whole number, 0 or more, with no prompt. Print fizz if it is a multiple of 3,
buzz if of 5, "fizz buzz" with a space if of both, and otherwise the number itself.
The source may be at most 50,000 bytes.

For 75, print:

    fizz buzz`,
    lab: `Print "== Fizz Buzz ==" and the prompt "Enter limit [10 - 200]: ". Ask again, in a loop,
until the input is a whole number from 10 to 200, both included. Print a newline and
"Fizz-Buzz up to 30 ..." with your limit. Count from 1 to the limit, ten to a row, with a
space after each item: fizz for a multiple of 3, buzz of 5, fizzbuzz of both. End a short
last row, and print a blank line. Then count again in the same layout, with symbols:
+ for a multiple of 3, * of 5, # of both, and . otherwise.

For 15, the two grids are:

    1 2 fizz 4 buzz fizz 7 8 fizz buzz
    11 fizz 13 14 fizzbuzz

    . . + . * + . . + *
    . + . . #`,
    bizzbuzz: `Explain in a few lines what the program does, and ask for a positive number. If it is zero
or negative, throw an IllegalArgumentException (or your language's own error); don't ask
again. Otherwise loop from 1 to the number and print one answer a line: Bizz for a multiple
of 3, Buzz of 5, BizzBuzz of both, or the number. Then print how many Bizzes, Buzzes and
BizzBuzzes there were, and say goodbye. A BizzBuzz is neither a Bizz nor a Buzz.

For 25, the counts are:

    The number of Bizzes was 7
    The number of Buzzes was 4
    And the number of BizzBuzzes was 1`,
  },

  /** A given divisor has a letter for its value. */
  test(name: TestName, value: string): string {
    const { phrase, bounds } = numberTests[name];
    return bounds ? `${phrase} ${value}` : phrase;
  },
  rule: ({ word, only, repeat }: Rule, tests: readonly string[]) =>
    `Say ${word}${only ? ", and nothing else," : ""} when the number ${tests.join(" or ")}${repeat ? ", once for each hit" : ""}.`,
  together: "If more than one of these fits, say their words in that order.",
  togetherAs: (number: bigint, answer: string) =>
    `If more than one of these fits, say their words in that order: ${number} is ${answer}`,
  suffix: (suffix: string) => `After the words comes "${suffix}", once.`,
  otherwiseNumber: "Otherwise say the number.",
  otherwiseNothing: "Otherwise say nothing: leave that number out.",
  otherwise: (text: string) => `Otherwise say "${text}".`,

  mustUse: (things: string) => `You must use ${things}.`,
  languages: (names: string) => `Write it in ${names}.`,
  file: (name: string) => `Call your file ${name}.`,
  free: (things: Assignment["free"]) => `The ${listed(things)} won't be marked.`,
  specialCase(given: Assignment["given"], values: string, prints: string): string {
    const noun = given === "argument" ? "argument" : "input";
    const input = values === "" ? `no ${noun}` : `the ${noun} ${values}`;
    return `With ${input}, ${given === "function" ? "return or print" : "print"} "${prints}".`;
  },

  word: (letter: string) => `a word ${letter}`,
  number: (letter: string) => `a whole number ${letter}`,
  numberFrom: (letter: string, least: number) => `a whole number ${letter}, ${least} or more`,
  oneAnswer: "the answer for N",
  answersTo: (from: string, to: string) => `the answers for the numbers from ${from} to ${to}`,
  answersBefore: (from: string) => `the answers for the numbers from ${from} up to N, leaving out N itself`,
  listOf: (answers: string) => `a list of ${answers}`,
  oneALine: (answers: string) => `${answers}, one a line`,
  separatedBy: (answers: string, gap: string) => `${answers}, with ${gap} between them`,

  print: (answers: string) => `Print ${answers}.`,
  readNothing: "Read no input.",
  read: (input: string) => `Read ${input}.`,
  readLines: (inputs: string) => `Read ${inputs}, each on its own line.`,
  readLine: (inputs: string, count: number) =>
    count === 1
      ? `Read one line, with ${inputs}.`
      : `Read one line, with ${inputs} on it, and spaces between them.`,
  getArguments: (inputs: string, count: number) =>
    `Your program gets ${inputs}, as its command-line argument${count === 1 ? "" : "s"}.`,
  repeatToEnd: "Do that for one N after another, one a line, until the input ends.",
  repeatUntil: (last: string) =>
    `Do that for one N after another, one a line, until you read ${last}, which gets no answer.`,
  noParameter: "no parameter",
  functionPrints: (name: string, inputs: string, answers: string) =>
    `Write a function called ${name} that takes ${inputs}, and prints ${answers}.`,
  functionReturns: (name: string, inputs: string, answers: string) =>
    `Write a function called ${name} that takes ${inputs}, and returns ${answers}.`,
  functionReturnsText: (name: string, inputs: string, answers: string) =>
    `Write a function called ${name} that takes ${inputs}, and returns ${answers}, as text even where it is a number.`,

  begins: "It begins:",
  letterIs: (letter: string, value: string) => `${letter} is ${value}`,
  inputIs: (values: string) => `the input is ${values}`,
  beginsWhen: (inputs: string) => `For example, when ${inputs}, it begins:`,
  printWhen: (inputs: string) => `For example, when ${inputs}, print:`,
  callBegins: (call: string) => `For example, ${call} begins:`,
  callPrints: (call: string) => `For example, ${call} prints:`,
  callReturns: (call: string, value: string) => `For example, ${call} returns ${value}.`,
};
