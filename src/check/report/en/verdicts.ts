/** The verdict, and how a run differs from the task, for a reader of fourteen. */

import { grouped, plural } from "../../../base/text.ts";
import { explain } from "../../../rules/explain.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import type { Difference } from "../../mark/faults.ts";
import { MAX_DISK_MB, MAX_MEMORY_MB, MAX_OUTPUT_MIB, MAX_PROCESSES } from "../../run/run.ts";
import type { Style } from "../../tasks/exercise.ts";

type Noun = Style["noun"];

export const verdict = {
  everyAnswerRight: "every answer is right.",
  allPass: (tests: number) => `all ${tests} tests pass.`,
  someFail: (failed: number, tests: number, firstTest: string, fault: string) =>
    `${failed} of ${tests} tests fail${failed === 1 ? "s" : ""}. With ${firstTest}, ${fault}.`,
  reasons: (number: bigint, ruleSet: RuleSet) => explain(number, ruleSet).reasons,
  alreadyRight: (parts: readonly string[]) => `Already right: ${parts.join("; ")}.`,
  criteria: {
    runs: "it runs",
    range: "where it starts and stops",
    answers: "which answer each number gets",
    format: "its capitals and layout",
    validation: "how it asks for the limit",
    symbols: "its symbols",
    counts: "its three counts",
    exception: "its exception",
    required: "it uses what the task asks for",
    cases: "the task's special cases",
  },
  goals: {
    first: "where it starts",
    last: "where it stops",
    word: (word: string) => `when it says ${word}`,
  },
  partMarks: "Part marks:",
  partMark: (points: number, outOf: number, criterion: string) => `${points} of ${outOf}: ${criterion}`,
  noMarkYet: "This has no mark yet: a teacher needs to look at it.",
  zeroIsNoMark: "This 0 is not a mark: a teacher needs to look at this work, and give its mark.",
  mark: (points: number, outOf: number) => `Mark: ${points} out of ${outOf}`,
  teachersMark: (points: number, outOf: number) => `Mark: ${points} out of ${outOf}, from your teacher`,
  teachersComment: (comment: string) => `Your teacher says: ${comment}`,
};

export const faults = {
  contrast: (expected: string, got: string) => `expected ${expected}, got ${got}`,
  goesPastEnd: (noun: Noun, last: bigint, got: string) =>
    `the ${noun}s should end at ${last}, but then came ${got}`,
  noAnswers: (noun: Noun, expected: string, got: string) =>
    `expected the first ${noun} to be ${expected}, got ${got}`,
  firstDifference: (number: bigint, contrast: string) => `the first difference is at ${number}: ${contrast}`,
  someWrong: ({ noun, wrong, wanted, number }: Difference, contrast: string) =>
    `${wrong} of ${wanted} ${noun}s ${wrong === 1 ? "is wrong," : "are wrong, the first"} at ${number}: ${contrast}`,
  otherAmount: ({ noun, given = 0, wanted, number }: Difference, contrast: string) =>
    `it gives ${plural(given, noun)}, and the task wants ${wanted}. The first difference is at ${number}: ${contrast}`,
  otherAmountAmong: ({ noun, given = 0, wanted, number }: Difference, lines: number, contrast: string) =>
    `it gives ${plural(given, noun)} in ${plural(lines, "line")} of output, and the task wants ${wanted}. The first difference is at ${number}: ${contrast}`,
  separator: (got: string, wanted: string) =>
    `it prints ${got} after an answer, where the task wants ${wanted}`,
  stray: (got: string) => `expected nothing more at the end, got ${got}`,
  countsTwice: "it counts twice, and the task wants one count",
  notUtf8: (line: string) => `the output has a character that can't be read, as it isn't UTF-8 (${line})`,
  tooMuch: (kibibytes: number) => `it printed more than ${kibibytes} KiB, far more than the task asks for`,
  notRun: "not run, as the first test had to be stopped",
  strict: (expected: string, got: string) =>
    `the exact wording is marked: expected the line ${expected}, got ${got}`,
  caseOther: (prints: string, got: string) => `it should print "${prints}", but it printed "${got}"`,
  caseSilent: (prints: string) => `it should print "${prints}", but it printed nothing`,
  caseAlways: (prints: string) =>
    `it prints "${prints}" for a good input too, so that is no answer to this one`,
  silent: "it prints nothing",
  noOpening: "it prints nothing before it reads its number, and the task wants an explanation and a prompt",
  sameOutput: "its output is the same whatever it is given",
  sameAnswers: "its answers are the same whatever it is given",
  oneAnswer: "it doesn't give different answers for different numbers",
  unmet: (demands: string) => `its answers are right, but it doesn't work them out with ${demands}`,
  typedOut: "its answers are typed out, and not worked out from the rules",
  notText: "the function returns a number, where the task wants text",
  returnsNothing: "the function doesn't return anything",
  oddValue: (got: string) => `the function returns "${got}", which isn't exactly an answer`,
  notAList: (got: string) => `the function should return a list of answers, but it returns ${got}`,
  notOneAnswer: (got: string) => `the function should return one answer, but it returns ${got}`,
  row: (noun: Noun, row: number, length: number) =>
    `row ${row} has ${plural(length, noun)}, but there should be ten to a row`,
  runsOn: "the symbols start on the last row of the words: end that row first",
  otherLimit: (limit: bigint, given: number) =>
    `it should count up to ${limit}, the first limit that is allowed, but it gave ${plural(given, "answer")}`,
  counts: ([bizzes, buzzes, both]: readonly number[], got: string) =>
    `expected ${bizzes} Bizzes, ${buzzes} Buzzes and ${both} BizzBuzzes, got ${got || "no counts"}`,
  repeatsCounts: "the three counts are printed again and again, and not once at the end",
  playsOn: "it went on to play, where it should have thrown an exception",
  neverPlays: "it doesn't play for a good number either",
  noException:
    "expected it to throw an IllegalArgumentException (or, outside Java, an error of its own), but it didn't",
  otherEnding: (ending: string) =>
    `expected it to throw an IllegalArgumentException (or, outside Java, an error of its own), but ${ending}`,
};

export const endings = {
  stopped: {
    time: "it was still running at the time limit, and was stopped",
    output: `it printed more than ${MAX_OUTPUT_MIB} MiB, and was stopped`,
    memory: `it used more than ${grouped(MAX_MEMORY_MB)} MB of memory, and was stopped`,
    disk: `it wrote more than ${MAX_DISK_MB} MB of files, and was stopped`,
    processes: `it started more than ${MAX_PROCESSES} processes, and was stopped`,
  },
  status: (status: number | null) => `it ended with exit status ${status}`,
  signal: (signal: string) => `it ended with ${signal}`,
  badMemory: "it ended with a segmentation fault (SIGSEGV)",
  badArithmetic: "it ended with an arithmetic fault, such as dividing by zero (SIGFPE)",
  outOfInput: "it asks for input that the task doesn't give",
  /** Where some is given, the program may have closed or lost the rest. */
  noMoreInput: "it tries to read more input, and gets none",
  tooLong: (bytes: number, most: number) =>
    `the source is ${grouped(bytes)} bytes, and the task allows ${grouped(most)}: shorten it`,
  unchanged: "this is still the text that the task began with: nothing in it has been changed",
  noMain: "it has no main to start from",
  noFunction: (name: string, inputs: number) =>
    `it has no function called ${name} that takes ${["no parameter", "a number"][inputs] ?? `${inputs} inputs`}`,
  crashed: "it crashed",
  doesNotCompile: "it doesn't compile",
  doesNotCompileWith: (toolchain: string) => `it doesn't compile with ${toolchain}`,
  writtenFor: (where: string) => `it was written for ${where}`,
  doesNotRunWith: (where: string, toolchain: string | undefined) =>
    `it was written for ${where}, and doesn't run ${toolchain ? `with ${toolchain}` : "here"}`,
  elsewhere: {
    "python-2": "Python 2",
    windows: "Windows",
    browser: "a browser",
  },
  needsVersion: (version: string, toolchain: string) =>
    `it needs ${version} or later, and this is ${toolchain}`,
  needs: (thing: string) => `it needs ${thing}`,
  lacks: (thing: string, toolchain: string | undefined) =>
    `it needs ${thing}, which isn't here${toolchain ? ` (this is ${toolchain})` : ""}`,
  needed: {
    package: "a package",
    library: "a library",
    console: "a console",
    window: "a window",
    notebook: "a notebook",
    threads: "threads or other processes",
    time: "more time: it was still printing right answers at the time limit, so it may pause between them",
    "compiler-room": "more time or memory to compile",
    "later-version": "a later compiler",
    "more-node": "more of Node than this page has",
    "more-python": "a part of Python that this page doesn't run",
  },
};

/** Remarks that cost nothing. */
export const notes = {
  optional: (test: string, fault: string, reason: string) =>
    `With ${test}, ${fault}. ${reason} This doesn't count against you.`,
  whyOptional: {
    zero: "0 is a multiple of every number, though not everyone counts it as a natural one.",
    huge: "The task names no largest number, so think about those past 2^31.",
  },
  farewell: (words: string) =>
    `Your program ends with the message "${words}", which goes out as an error. To say goodbye, print it.`,
  accident: "A test earns no mark if it passes by chance, or because it needs no word.",
  enter: "After its answers, your program waits for Enter or for another reply. The task doesn't need that.",
  colours: "Your program prints colours, or other codes for the terminal. The checker looked past them.",
  unlikeModel:
    "The wording or spacing isn't exactly the model solution's. That is fine, unless the exact wording is marked.",
  supplied: (name: string) =>
    `Your program uses ${name} without importing it. Sites such as LeetCode supply it, and so did the checker. Anywhere else, it needs an import.`,
  typedOut: "Write the rules as tests in a loop, and let the program work the answers out.",
};

/** The headings of a report. */
export const labels = {
  yourOutput: "Your output",
  expected: "Expected",
  why: (reasons: string) => `Why: ${reasons}.`,
  printed: "It printed:",
  likelyCause: (cause: string) => `Likely cause: ${cause}`,
  try: (hint: string) => `Try: ${hint.charAt(0).toLowerCase()}${hint.slice(1)}`,
  likeThis: (line: string) => `Like this:  ${line}`,
  languageSaid: (language: string, message: string) => `${language} said: ${message}`,
  moreCanWait: (count: number) => `${plural(count, "more thing")} can wait. Mend this one, and check again.`,
  soFar: (sentence: string) => `So far: ${sentence}`,
  nextStep: (goal: string) => `Next step: ${goal}`,
  idea: (idea: string) => `The idea: ${idea}`,
  example: "The same idea, on another problem:",
  note: (note: string) => `Note: ${note}`,
  checked: (file: string) => `Checked: ${file}`,
};
