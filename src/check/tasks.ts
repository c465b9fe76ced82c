/** What each exercise asks, the probes that test it, and what the model solution prints for them. */
import { bizzbuzz } from "../exercises/bizzbuzz.ts";
import { lab } from "../exercises/lab.ts";
import { say } from "../exercises/say.ts";
import type { Terminal } from "../exercises/terminal.ts";
import { sequence } from "../rules/answer.ts";
import { InputError } from "../rules/errors.ts";
import { presets } from "../rules/presets.ts";
import type { RuleSet } from "../rules/rule-set.ts";

export const EXERCISES = ["classic", "lab", "say", "bizzbuzz"] as const;
export type Exercise = (typeof EXERCISES)[number];

export interface Probe {
  /** One number a line. */
  readonly input: readonly bigint[];
  /** What it tests, beyond the answers: the lab's limits, the exception, or that no second number is read. */
  readonly tests?: "validation" | "exception" | "no second try";
  /** The task can be read either way here, so a miss earns this note and no failure. */
  readonly note?: string;
}

export interface Task {
  readonly name: Exercise;
  readonly text: string;
  readonly ruleSet: RuleSet;
  /** The first is a plain one. */
  readonly probes: readonly Probe[];
  readonly maxSourceBytes?: number;
  solve(terminal: Terminal): Promise<void>;
}

export const CLASSIC_LIMIT = 100n;

const plain = (...numbers: bigint[]): Probe[] => numbers.map((number) => ({ input: [number] }));
const ANY_SIZE = "The task names no upper bound, so think about numbers past 2^31.";

export const tasks: Record<Exercise, Task> = {
  classic: {
    name: "classic",
    text: `Print the numbers from 1 to 100, one a line. For a multiple of 3 print Fizz instead,
for a multiple of 5 Buzz, and for a multiple of both FizzBuzz. Read no input.`,
    ruleSet: presets.classic,
    probes: [{ input: [] }],
    solve: ({ print }) =>
      print(`${[...sequence({ from: 1n, to: CLASSIC_LIMIT }, presets.classic)].join("\n")}\n`),
  },
  lab: {
    name: "lab",
    text: `Print "== Fizz Buzz ==" and the prompt "Enter limit [10 - 200]: ". Ask again, in a loop,
until the input is a whole number from 10 to 200, both included. Print a newline and
"Fizz-Buzz up to 30 ..." with your limit. Count from 1 to the limit, ten to a row, with a
space after each item: fizz for a multiple of 3, buzz of 5, fizzbuzz of both. End a short
last row, and print a blank line. Then count again in the same layout, with symbols:
+ for a multiple of 3, * of 5, # of both, and . otherwise.`,
    ruleSet: presets.lab,
    probes: [
      ...plain(48n, 125n),
      // The numbers of one probe lie far apart, so the size of a grid tells which one a program took.
      ...[
        [10n, 75n],
        [200n, 33n],
        [9n, 64n],
        [201n, 18n],
        [-5n, 4n, 500n, 9n, 60n],
      ].map((input): Probe => ({ input, tests: "validation" })),
    ],
    solve: lab,
  },
  say: {
    name: "say",
    text: `Read one whole number, 0 or more, with no prompt. Print fizz if it is a multiple of 3,
buzz if of 5, "fizz buzz" with a space if of both, and otherwise the number itself.
For 75, print: fizz buzz. The source may be at most 50,000 bytes.`,
    ruleSet: presets.spoken,
    probes: [
      ...plain(75n, 1n, 3n, 10n, 35n, 42n, 53n, 999n, 2147483640n, 2147483647n),
      {
        input: [0n],
        note: "0 is a multiple of every number, though not everyone counts it as a natural one.",
      },
      { input: [10n ** 30n + 5n], note: ANY_SIZE },
    ],
    maxSourceBytes: 50_000,
    solve: say,
  },
  bizzbuzz: {
    name: "bizzbuzz",
    text: `Explain in a few lines what the program does, and ask for a positive number. If it is zero
or negative, throw an IllegalArgumentException (or your language's own error); don't ask
again. Otherwise loop from 1 to the number and print one answer a line: Bizz for a multiple
of 3, Buzz of 5, BizzBuzz of both, or the number. Then print how many Bizzes, Buzzes and
BizzBuzzes there were, and say goodbye. A BizzBuzz is neither a Bizz nor a Buzz.`,
    ruleSet: presets.bizzbuzz,
    probes: [
      ...plain(33n, 250n, 1n),
      { input: [-4n, 20n], tests: "no second try" },
      { input: [0n], tests: "exception" },
      { input: [-7n], tests: "exception" },
    ],
    solve: bizzbuzz,
  },
};

/** The model solution's standard output for a probe. */
export async function modelOutput(task: Task, { input }: Probe): Promise<string> {
  const lines = input.map(String);
  let output = "";
  const terminal: Terminal = {
    print: async (text) => {
      output += text;
    },
    warn: async () => {},
    readLine: async () => lines.shift(),
  };
  await task.solve(terminal).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
  });
  return output;
}
