/** The four exercises that need no assignment file. */

import { InputError } from "../../base/errors.ts";
import { SYMBOLS } from "../../rules/grid.ts";
import { presets } from "../../rules/presets.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { PROMPT, bizzbuzz as solveBizzbuzz } from "../../solutions/bizzbuzz.ts";
import { HIGHEST_LIMIT, LOWEST_LIMIT, lab as solveLab } from "../../solutions/lab.ts";
import type { Terminal } from "../../solutions/terminal.ts";
import { assigned } from "./assigned.ts";
import { type Assignment, MAX_ANSWERS, USUAL_ASSIGNMENT } from "./assignment.ts";
import type { Exercise, Goal, Probe } from "./exercise.ts";
import { SHARED_WEIGHTS } from "./exercise.ts";
import { probeFor } from "./given.ts";
import { withGoals } from "./goals.ts";

/** What a `bizzbuzz` that asks again is given, and would play up to. */
const SECOND_TRY = 20;

const classic: Assignment = {
  ...USUAL_ASSIGNMENT,
  name: "classic",
};

const say: Assignment = {
  ...USUAL_ASSIGNMENT,
  name: "say",
  rules: presets.spoken,
  task: "one",
  from: 0,
};

const saying = (number: bigint): Probe => probeFor(say, [String(number)]);

const SAY_NUMBERS = [1n, 3n, 10n, 35n, 42n, 53n, 999n, 2147483640n, 2147483647n];

const sayProbes: Exercise["probes"] = [
  saying(75n),
  ...SAY_NUMBERS.map((number) => saying(number)),
  {
    ...saying(0n),
    note: "zero",
  },
  {
    ...saying(10n ** 30n + 5n),
    note: "huge",
  },
];

/** The numbers are typed one a line, and the count goes up to the first that is allowed. */
function typing(numbers: number[], ruleSet: RuleSet, isAllowed: (number: number) => boolean): Probe {
  const to = BigInt(numbers.find(isAllowed) ?? SECOND_TRY);
  return { input: { lines: numbers.map(String) }, ruleSet, from: 1n, to };
}

export const isValidLimit = (limit: number): boolean => limit >= LOWEST_LIMIT && limit <= HIGHEST_LIMIT;

// The numbers of one probe lie far apart, so the size of a grid tells which one a program took.
const labProbes = [[48], [125], [10, 75], [200, 33], [9, 64], [201, 18], [-5, 4, 500, 9, 60]].map((limits) =>
  typing(limits, presets.lab, isValidLimit),
) as [Probe];

const LAB_GOALS: Goal[] = [
  { kind: "rows", step: "layout", criterion: "format" },
  { kind: "second-count", step: "symbols", criterion: "symbols" },
  ...Object.values(SYMBOLS).map(
    (symbol): Goal => ({ kind: "symbol", symbol, step: "symbols", criterion: "symbols" }),
  ),
  ...labProbes.map((probe): Goal => ({ kind: "limit", probe, step: "validation", criterion: "validation" })),
];

const lab: Omit<Exercise, "goals"> = {
  name: "lab",
  choice: "lab",
  closing: "symbols",
  probes: labProbes,
  style: { noun: "answer", separator: "\n", isGrid: true },
  weights: { ...SHARED_WEIGHTS, validation: 2, symbols: 2 },
  model: (probe) => outputOf(solveLab, probe),
};

const bizzbuzzProbes = [[33], [250], [1], [-4, SECOND_TRY], [0], [-7]].map(
  (numbers): Probe => ({
    ...typing(numbers, presets.bizzbuzz, (number) => number > 0),
    isRefused: numbers.some((number) => number <= 0),
  }),
) as [Probe];

const refused = bizzbuzzProbes.filter(({ isRefused }) => isRefused);

const BIZZBUZZ_GOALS: Goal[] = [
  { kind: "introduces", step: "print", criterion: "format" },
  { kind: "uses", construct: "loop", step: "count", criterion: "range" },
  ...[0, 1, 2].map((rank): Goal => ({ kind: "total", rank, step: "counts", criterion: "counts" })),
  // Whether it asks again matters only once it throws.
  ...[...refused.slice(1), ...refused.slice(0, 1)].map(
    (probe): Goal => ({ kind: "refuses", probe, step: "exception", criterion: "exception" }),
  ),
];

const bizzbuzz: Omit<Exercise, "goals"> = {
  name: "bizzbuzz",
  choice: "bizzbuzz",
  closing: "counts",
  probes: bizzbuzzProbes,
  style: { noun: "answer", separator: "\n" },
  weights: { ...SHARED_WEIGHTS, counts: 2, exception: 2 },
  reaching: (number) =>
    number > 0 && number <= MAX_ANSWERS ? typing([Number(number)], presets.bizzbuzz, () => true) : undefined,
  model: (probe) => outputOf(solveBizzbuzz, probe),
  strictFrom: PROMPT,
};

export const BUILT_IN: readonly Exercise[] = [
  { ...assigned(classic), choice: "classic" },
  withGoals(lab, LAB_GOALS),
  withGoals({ ...assigned(say), choice: "say", probes: sayProbes, maxSourceBytes: 50_000 }),
  withGoals(bizzbuzz, BIZZBUZZ_GOALS),
];

/** What one of the command's own exercises prints for a probe. */
async function outputOf(solve: (terminal: Terminal) => Promise<void>, { input }: Probe): Promise<string> {
  const lines = [...(input.lines ?? [])];
  let output = "";
  const terminal: Terminal = {
    print: async (text) => {
      output += text;
    },
    warn: async () => {},
    readLine: async () => lines.shift(),
  };
  await solve(terminal).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
  });
  return output;
}
