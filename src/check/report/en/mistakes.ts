/** Each mistake's title, cause and hint. */

import type { MistakeId } from "../../explain/mistake-ids.ts";
import type { Mistake } from "../../explain/mistakes.ts";
import type { MistakeWords, Saying, SomeMistakeWords } from "../mistake-words.ts";
import { languageSlips } from "./language-slips.ts";
import { describeGap } from "./phrases.ts";
import { slips } from "./slips.ts";

const ELSEWHERE: Record<NonNullable<Mistake["writtenFor"]>, Saying> = {
  "python-2": [
    "it was written for Python 2, and this is Python 3.",
    "Use print(…) with brackets, range for xrange, and input for raw_input.",
  ],
  windows: [
    "it uses something that only Windows has.",
    "Use what standard C or Python has for it. If it only pauses or clears the screen, as getch() does, take it out.",
  ],
  browser: [
    "it was written for a browser's page, and there is no page here.",
    "Print each answer with console.log.",
  ],
};

/** An edit finds these, and the recording gives their cause. */
const BY_EDITS = {
  "wrong-operator": { title: "The wrong sign" },
  "wrong-number": { title: "The wrong number" },
  "wrong-variable": { title: "The wrong variable" },
  "wrong-test": {
    title: "A test asks the wrong question",
    say: () => [
      "this test is true for the wrong numbers.",
      "Change the test, so that it is true for just those numbers.",
    ],
  },
  "wrong-piece": { title: "A small piece is wrong or missing" },
  "quoted-variable": { title: "A variable in quotes" },
  "operands-swapped": { title: "A sum is the wrong way round" },
  "joined-ifs": { title: "A test that needs an if of its own" },
  "if-or-while": { title: "if and while mixed up" },
  "wrong-order": { title: "Things in the wrong order" },
  "wrong-block": { title: "A line in the wrong block" },
  "wrong-jump": { title: "A wrong or missing break, continue or return" },
  "extra-line": { title: "A line too many" },
  "no-step": { title: "A counter doesn't move on" },
  "never-reset": { title: "A variable isn't set again" },
  "helper-without-return": { title: "A function hands nothing back" },
} satisfies SomeMistakeWords;

const BY_FACTS = {
  unfinished: { title: "Not finished yet" },
  "wrong-language": {
    title: "Written in another language",
    say: ({ wanted, other, language }) => [
      `this looks like ${wanted}, but it was run as ${language}.`,
      `Run it as ${wanted}: the name of its file must end in ${other}.`,
    ],
  },
  /** Its hint is the goal that it misses. */
  "wrong-answer": { title: "A wrong answer" },
  "several-answers": {
    title: "More than one answer for a number",
    say: ({ elseIf }) => [
      "a number gets more than one answer.",
      `Each number needs just one. Put each print in a branch of one chain of if, ${elseIf} and else, so that only one of them runs.`,
    ],
  },
  "ignores-input": {
    title: "The input isn't used",
    say: () => [
      "the answers are the same whatever the input is.",
      "The answers are the same whatever the input is. Use the number that you were given to say where this loop ends.",
    ],
  },
  "after-the-loop": {
    title: "Words after the loop",
    say: () => [
      "this stands after the loop, so it runs just once, when the count is over.",
      "Only what is inside a loop runs for every number. Choose each number's answer inside the loop, with an if.",
    ],
  },
  "nested-test": {
    title: "A test inside another's branch",
    say: ({ elseIf }) => [
      "this test stands inside another test's branch.",
      `A test inside a branch is asked only when that branch is taken. Give this word a branch of its own, with ${elseIf}.`,
    ],
  },
  "loop-never-runs": {
    title: "A loop that never goes round",
    say: () => [
      "this loop never goes round.",
      "A loop goes round only while its test is true, or its range has numbers left. Check what it starts from, and what it is to stop at.",
    ],
  },
  "several-loops": {
    title: "A loop for each kind of answer",
    say: () => [
      "the answers come from more than one loop.",
      "One loop finishes before the next begins, so their answers can't take turns. Use one loop, and let an if inside it choose each number's answer.",
    ],
  },
} satisfies SomeMistakeWords;

const IN_OUTPUT = {
  "fifteen-last": {
    title: "The test for both words is late or missing",
    say: ({ both, bothAnswer, words, word }) => [
      `${both} needs ${words}. Your program says one word too few, as it would if it stopped at the first test that fits.`,
      word
        ? `Add a test for ${word}, above the tests for fewer words.`
        : `Make the test for ${bothAnswer} your first one, above the tests for single words. If you have none for ${bothAnswer} yet, add it.`,
    ],
  },
  "separate-ifs": {
    title: "Separate ifs",
    say: ({ both, bothAnswer, elseIf }) => [
      `${both} gets more than one answer, as it would from tests that are separate.`,
      `Join the tests with ${elseIf}, with the test for ${bothAnswer} first.`,
    ],
  },
  "number-and-word": {
    title: "The number as well as its word",
    say: () => [
      "the number is printed as well as its answer.",
      "A word takes its number's place. Print the number only when it gets no word.",
    ],
  },
  "extra-text": {
    title: "More than the answer",
    say: () => [
      "something else is printed beside the answer.",
      "The task wants each answer by itself. Print nothing before it or after it.",
    ],
  },
  "word-overwritten": {
    title: "The word is replaced",
    say: () => [
      "this line puts another value in the place of the word.",
      "A variable holds one value, so this line throws the word away. Let it run only for a number that has no word.",
    ],
  },
  "numbers-missing": {
    title: "A number gets no answer",
    say: () => [
      "the words come out, but the numbers that get no word don't.",
      "A number that fits no test still needs an answer, and that is what else is for. Give the number itself under an else.",
    ],
  },
  "word-missing": {
    title: "One answer never comes",
    say: ({ word }) => [
      `the answer ${word} never comes.`,
      `Add a test for ${word}, or see why yours doesn't give it.`,
    ],
  },
  division: { title: "Divides, where it needs the remainder" },
  "missing-comparison": {
    title: "A remainder not compared with 0",
    say: ({ divisor }) => [
      "the words come just when the number is not a multiple.",
      `Compare every remainder with 0, as in n % ${divisor} == 0.`,
    ],
  },
  "or-for-and": {
    title: '"or" in place of "and"',
    say: ({ bothAnswer, and }) => [
      `${bothAnswer} comes when only one of its rules fits.`,
      `It needs both, so join the halves of its test with ${and}.`,
    ],
  },
  "wrong-divisor": {
    title: "Tests for another number",
    say: ({ bothAnswer, word = bothAnswer, got, wanted }) => [
      `the word ${word} comes at the multiples of ${got}, and the task wants it at the multiples of ${wanted}.`,
      `In the test for ${word}, use ${wanted} in place of ${got}.`,
    ],
  },
  "starts-at-zero": {
    title: "Starts at 0",
    say: ({ wanted }) => ["the count begins at 0.", `Start your count at ${wanted}.`],
  },
  "stops-short": {
    title: "Stops one short",
    say: () => [
      "the count ends one number early.",
      "Let it go one further, so that the last number gets its answer too.",
    ],
  },
  "wrong-limit": {
    title: "Stops at another number",
    say: ({ got, wanted }) => [
      `the count stops at ${got}, where it should stop at ${wanted}.`,
      "Look at the number that ends your count. If the task gives you a number, use that one.",
    ],
  },
  "prints-not-returns": {
    title: "Prints, where it should return",
    say: ({ function: name }) => [
      `your ${name} prints its answer, so whoever called it gets nothing back.`,
      "Hand the answer back with return, in place of printing it.",
    ],
  },
  "prints-nothing": {
    title: "No answers",
    say: ({ function: name, returns }) =>
      name && returns !== "nothing"
        ? [`your ${name} ends without returning anything.`, "End it with return and your answer."]
        : ["no answer is ever printed.", "Check that your program reaches a line that prints each answer."],
  },
  "prints-none": {
    title: "Prints None",
    say: () => [
      "it shows a value that isn't there (None, undefined or null).",
      "If that comes from a function, make the function return an answer in every branch, or call it without printing its result.",
    ],
  },
  "missing-newline": {
    title: "Answers run together",
    say: () => [
      "one answer has nothing after it, so the next answer joins on.",
      "End every answer in the same way. Look for one print that is different from the others.",
    ],
  },
  "totals-in-loop": {
    title: "Printed in the loop, not after it",
    say: () => ["the counts are printed again and again.", "Print them once, after the loop."],
  },
  "counts-down": {
    title: "Counts backwards",
    say: () => ["the count runs backwards.", "Start at the lowest number, and go up by 1."],
  },
  "words-swapped": {
    title: "Words swapped",
    say: ({ word, other }) => [
      `the words ${word} and ${other} have changed places.`,
      `Put ${word} where you have ${other}, and ${other} where you have ${word}.`,
    ],
  },
  "symbols-swapped": {
    title: "+ and * swapped",
    say: () => ["+ and * have changed places.", "Print + for a multiple of 3, and * for a multiple of 5."],
  },
  "wrong-case": {
    title: "Wrong capitals",
    say: ({ allWords, got }) => [
      `the capitals in ${got} aren't the task's.`,
      `Copy the words exactly, capital letters and all: ${allWords}.`,
    ],
  },
  "spaced-word": {
    title: "A space between the words",
    say: ({ both, bothAnswer }) => [
      `the words for ${both} have something between them.`,
      `Write them as one word: ${bothAnswer}.`,
    ],
  },
  "joined-word": {
    title: "Nothing between the words",
    say: ({ both, bothAnswer }) => [
      `the words for ${both} have nothing between them.`,
      `Write them just as the task does: "${bothAnswer}".`,
    ],
  },
  "words-reversed": {
    title: "Words in the wrong order",
    say: ({ both, bothAnswer }) => [
      `the words for ${both} come in the wrong order.`,
      `Put them in the task's order: ${bothAnswer}.`,
    ],
  },
  "misspelt-word": {
    title: "A word spelled differently",
    say: ({ got, word }) => [
      `it says ${got} where the task says ${word}.`,
      `Copy ${word} from the task, letter by letter.`,
    ],
  },
  "wrong-separator": {
    title: "Something else between the answers",
    say: ({ got = "", wanted = "", form }) => [
      form === "list"
        ? "it prints a whole list at once, with its brackets and commas."
        : `it has ${describeGap(got)} between its answers.`,
      `Print the answers one by one, with ${describeGap(wanted)} between them.`,
    ],
  },
  "if-not-while": {
    title: "Asks again only once",
    say: () => [
      "a bad limit is asked for again only once.",
      "Use while rather than if, so that it keeps asking until the limit is allowed.",
    ],
  },
  "never-validates": {
    title: "Takes any limit",
    say: () => [
      "any limit is taken.",
      'Ask again while the limit is below 10 or above 200. That needs "or": no number is both.',
    ],
  },
  "bounds-exclusive": {
    title: "Refuses 10 or 200",
    say: () => [
      "10 or 200 is refused, though both are allowed.",
      "Refuse a limit only if it is < 10 or > 200.",
    ],
  },
  "refuses-valid": {
    title: "Refuses a good limit",
    say: ({ got }) => [
      `${got} is refused, though every limit from 10 to 200 is allowed.`,
      "Check the two numbers in your test for a bad limit.",
    ],
  },
  "no-wrap": {
    title: "One long row",
    say: () => [
      "the answers are all on one long row.",
      "Start a new line after every tenth answer: when the number % 10 is 0.",
    ],
  },
  "row-left-open": {
    title: "The last row isn't ended",
    say: () => [
      "the symbols start on the same line as the last words.",
      "A short last row has no tenth answer to end it. Start a new line after the loop that prints the words.",
    ],
  },
  "wrap-before-item": {
    title: "A first row of nine",
    say: () => [
      "the new line comes before every tenth answer, so the first row has nine.",
      "Print the answer first, and then see whether the row is full.",
    ],
  },
  "double-count": {
    title: "Counts a BizzBuzz twice",
    say: () => [
      "each BizzBuzz is counted as a Bizz or a Buzz too.",
      "Add to just one counter for each number, in the branch that prints its word.",
    ],
  },
  "no-exception": {
    title: "Throws nothing",
    say: () => [
      "the program doesn't throw an exception of its own for zero or a negative number.",
      "Throw an IllegalArgumentException, or your language's own error, when the number is <= 0. Let it end the program, or print its name if you catch it.",
    ],
  },
  "zero-accepted": {
    title: "Accepts 0",
    say: () => [
      "negative numbers are refused, but 0 isn't.",
      "Test with <= 0 rather than < 0: zero isn't positive.",
    ],
  },
  "no-opening": {
    title: "No explanation or prompt",
    say: () => [
      "your program waits for its number without a word, so whoever runs it can't know what to type.",
      "Before you read the number, print what the program does, and ask for a positive number.",
    ],
  },
  "case-unmet": {
    title: "A special case",
    say: ({ got }) => [
      `the task has a special case for ${got}, and the program doesn't meet it.`,
      "Test for that input before the game begins, and print just the words that the task gives.",
    ],
  },
  "requirement-unmet": {
    title: "Doesn't use what the task asks for",
    say: ({ got }) => [
      `the task says that you must use ${got}, and none has a part in your answers.`,
      `Work the answers out with ${got}.`,
    ],
  },
  "never-stops": {
    title: "Never stops",
    say: () => [
      "a loop never reaches its end, or the program waits for something that never comes.",
      "Make sure that something in the loop brings its test nearer to being false.",
    ],
  },
  crashes: {
    title: "Crashes",
    say: ({ writtenFor }) =>
      writtenFor
        ? ELSEWHERE[writtenFor]
        : [
            "an error ends the program.",
            "The program's own message says what it couldn't do. Check what each name on that line holds by then.",
          ],
  },
  "does-not-compile": {
    title: "Doesn't compile",
    say: ({ writtenFor }) =>
      writtenFor
        ? ELSEWHERE[writtenFor]
        : [
            "the computer can't make sense of a line, so the program never ran.",
            "Fix the first error and try again. If that line looks right, look at the line before it.",
          ],
  },
} satisfies SomeMistakeWords;

export const mistakes: Record<MistakeId, MistakeWords> = {
  ...slips,
  ...languageSlips,
  ...BY_EDITS,
  ...BY_FACTS,
  ...IN_OUTPUT,
};
