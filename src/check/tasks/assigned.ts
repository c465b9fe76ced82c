/** The exercise that an assignment sets. */

import { at, InputError } from "../../base/errors.ts";
import { grouped } from "../../base/text.ts";
import { type Assignment, MAX_ANSWERS } from "./assignment.ts";
import { answersFor, type Exercise, type Probe, weightsOf } from "./exercise.ts";
import { checkedTest, handedOver, inputsOf, probeFor, valuesFor, withGiven } from "./given.ts";
import { withGoals } from "./goals.ts";
import { LARGEST_GIVEN, lastThatFits, MOST_CHARACTERS, probeNumbers } from "./probes.ts";

/** Each input takes other values in turn. The first divisors share a factor, which catches a test for their product. */
const OTHERS = [
  { divisors: [4, 6, 9, 10, 14, 15, 21, 22], words: "Ping Pong Zip Zap Hop Pop Tick Tock", later: 6 },
  { divisors: [2, 7, 11, 13, 17, 19, 23, 29], words: "Cat Dog Emu Fox Gnu Hen Owl Yak", later: 13 },
];

const [NUMBERS_IN_A_RUN, SINGLES_FOR_OTHERS] = [12, 8];

function variantsOf(assignment: Assignment): Assignment[] {
  const names = inputsOf(assignment);
  const each = (name: string): number[] => names.filter((one) => one === name).map((_, rank) => rank);
  if (names.every((name) => /^(to|before|number)$/.test(name))) return [];
  return OTHERS.map(({ divisors, words, later }) => ({
    ...assignment,
    from: assignment.from + later * each("from").length,
    rules: withGiven(
      assignment.rules,
      each("divisor").map((rank) => String(divisors[rank] ?? 23 + rank)),
      each("word").map((rank) => `${words.split(" ")[rank % 8]}${rank < 8 ? "" : "py"}`),
    ),
  }));
}

function ownTests(assignment: Assignment, most = Infinity): string[][] {
  const { repeat } = assignment;
  const numbers = probeNumbers(assignment)
    .filter((number) => String(number) !== repeat)
    .slice(0, most);
  if (repeat === undefined) return numbers.map((number) => valuesFor(assignment, number));
  const runs = [numbers.slice(0, NUMBERS_IN_A_RUN), numbers.toReversed(), numbers.slice(1, 2)].slice(
    0,
    most === Infinity ? 3 : 1,
  );
  return runs.map(([first = 1n, ...others]) => [...valuesFor(assignment, first), ...others.map(String)]);
}

function requireRoom(assignment: Assignment, probe: Probe): Probe {
  if (new TextEncoder().encode(answersFor(probe).join(assignment.separator)).length <= MOST_CHARACTERS)
    return probe;
  throw new InputError(
    `the answers can take up at most ${grouped(MOST_CHARACTERS)} bytes; choose a lower end`,
  );
}

export function assigned(assignment: Assignment): Exercise {
  const { name, task, from, to, given, separator, free, returns, require, languages, cases } = assignment;
  const ours = [
    ...ownTests(assignment),
    ...variantsOf(assignment).flatMap((variant) =>
      ownTests(variant, task === "one" ? SINGLES_FOR_OTHERS : 1),
    ),
  ];
  const probes = [
    ...ours.map((values) =>
      task === "count"
        ? at("to", () => requireRoom(assignment, probeFor(assignment, values)))
        : probeFor(assignment, values),
    ),
    ...(assignment.tests ?? []).map((test, index) =>
      at(`tests[${index}]`, () =>
        requireRoom(assignment, probeFor(assignment, checkedTest(assignment, test))),
      ),
    ),
  ];
  return withGoals({
    name,
    require,
    languages,
    hints: assignment.hints,
    file: assignment.file,
    starter: assignment.starter,
    cases: cases?.map(({ input, prints }) => ({ input: handedOver(assignment, input), prints })),
    inputs: inputsOf(assignment),
    choice: assignment,
    probes: [...new Map(probes.map((probe) => [JSON.stringify(probe.input), probe])).values()] as [Probe],
    style: {
      noun: "answer",
      separator,
      freeCapitals: free.includes("capitals"),
      freeLayout: free.includes("layout"),
    },
    weights: weightsOf(assignment),
    ...(given === "function" && { function: assignment.function, returns: returns ?? "answer" }),
    reaching(number) {
      const last =
        task === "one" ? LARGEST_GIVEN : task === "count" ? to : lastThatFits(assignment, MAX_ANSWERS);
      const isAsked = number >= from && number <= last && String(number) !== assignment.repeat;
      return isAsked ? probeFor(assignment, valuesFor(assignment, number)) : undefined;
    },
    model: async (probe) => `${answersFor(probe).join(separator)}\n`,
  });
}
