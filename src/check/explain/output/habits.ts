/**
 * Logic, from output alone. A habit is a way of getting the rules wrong. It is named only if the rules, with no more
 * than two habits, give everything that was printed.
 */

import { greatestCommonDivisor, leastCommonMultiple } from "../../../base/numbers.ts";
import { rulesSaidFor } from "../../../rules/answer.ts";
import { divisorsOf, type Rule, type RuleSet } from "../../../rules/rule-set.ts";
import type { Reading } from "../../run/reading/answers.ts";
import type { Followed, Said } from "../../run/reading/follow.ts";
import { follow } from "../../run/reading/follow.ts";
import { lettersOf } from "../edits/text-edits.ts";
import type { Mistake } from "../mistakes.ts";

/** A habit, and what it makes of the step before it. */
type Habit<From, To> = readonly [Mistake | undefined, (given: From, number: bigint) => To];

/** A number's answers. One with no rules in it is the number itself. */
type Answers = Rule[][];

const WAYS: Habit<Rule[], Answers>[] = [
  [undefined, (said) => [said]],
  [{ id: "words-reversed" }, (said) => [said.toReversed()]],
  [{ id: "fifteen-last" }, (said) => [said.slice(0, 1)]],
  [{ id: "fifteen-last" }, (said) => [said.slice(-1)]],
  [{ id: "fifteen-last" }, (said) => [said.slice(0, 2)]],
  ...[0, 1, 2].map(
    (place): Habit<Rule[], Answers> => [
      { id: "separate-ifs" },
      (said) =>
        said.length > 1
          ? said
              .map((rule) => [rule])
              .toSpliced(2 * (place % 2), 0, said)
              .slice(0, place === 2 ? 2 : undefined)
          : [said],
    ],
  ),
];

function finishes([first, ...later]: readonly Rule[]): Habit<Answers, Answers>[] {
  const withNumber = (isFor: (said: Rule[]) => boolean): Habit<Answers, Answers> => [
    { id: "number-and-word" },
    (answers) => (answers[0]?.length && isFor(answers.flat()) ? [...answers, []] : answers),
  ];
  return [
    [undefined, (answers) => answers],
    [{ id: "numbers-missing" }, (answers) => answers.filter((said) => said.length > 0)],
    [{ id: "number-and-word" }, (answers) => (answers[0]?.length ? [[], ...answers] : answers)],
    withNumber(() => true),
    withNumber((said) => !said.includes(first as Rule)),
    withNumber((said) => !said.includes(later.at(-1) as Rule)),
  ];
}

/** Which rules a program takes a number to fit. */
function tests(ruleSet: RuleSet, readings: readonly Reading[]): Habit<void, Rule[]>[] {
  const { rules } = ruleSet;
  const using = (mistake: Mistake, changed: readonly Rule[]): Habit<void, Rule[]> => {
    const changedSet = { rules: changed };
    return [
      mistake,
      (_, number) =>
        rulesSaidFor(number, changedSet).map((rule) => rules.find(({ word }) => word === rule.word) as Rule),
    ];
  };
  const divisors = divisorsOf(ruleSet) ?? [];
  const both = divisorSeen(rules.map(({ word }) => word).join(""), readings);
  const product = divisors.reduce(leastCommonMultiple, 1n);
  return [
    [undefined, (_, number) => rulesSaidFor(number, ruleSet)],
    ...rules.flatMap((rule, index) => {
      const [wanted, used] = [divisorsOf({ rules: [rule] })?.[0], divisorSeen(rule.word, readings)];
      const wrong = {
        id: "wrong-divisor",
        word: rule.word,
        got: String(used),
        wanted: String(wanted),
      } as const;
      return [
        ...rules
          .slice(0, index)
          .map((earlier, at) =>
            using(
              { id: "words-swapped", word: earlier.word, other: rule.word },
              rules.with(at, { ...rule, word: earlier.word }).with(index, { ...earlier, word: rule.word }),
            ),
          ),
        ...(wanted && used && used !== wanted
          ? [using(wrong, rules.with(index, { ...rule, when: { multipleOf: used } }))]
          : []),
        using({ id: "word-missing", word: rule.word }, rules.toSpliced(index, 1)),
        [
          { id: "word-missing", word: rule.word },
          (_, number) =>
            rulesSaidFor(number, ruleSet).length > 1
              ? rulesSaidFor(number, ruleSet)
              : rulesSaidFor(number, ruleSet).filter((each) => each !== rule),
        ],
      ] as Habit<void, Rule[]>[];
    }),
    ...(divisors.length !== 2
      ? []
      : ([
          [{ id: "or-for-and" }, (_, number) => (rulesSaidFor(number, ruleSet).length > 0 ? [...rules] : [])],
          [
            { id: "missing-comparison" },
            (_, number) => rules.filter((_, index) => number % (divisors[index] as bigint) !== 0n),
          ],
          [
            { id: "division" },
            (_, number) => rules.filter((_, index) => number < (divisors[index] as bigint)),
          ],
          [
            { id: "wrong-divisor", got: String(both), wanted: String(product) },
            (_, number) =>
              both && number % both === 0n
                ? [...rules]
                : rulesSaidFor(number, ruleSet).slice(0, both ? 1 : undefined),
          ],
        ] as Habit<void, Rule[]>[])),
  ];
}

/** The numbers that got a word show which divisor was used. */
function divisorSeen(word: string, readings: readonly Reading[]): bigint | undefined {
  const numbers = readings
    .flatMap(({ answers }) => answers)
    .filter(({ said, number }) => number > 0n && lettersOf(said) === lettersOf(word))
    .map(({ number }) => number);
  const divisor = numbers.reduce(greatestCommonDivisor, 0n);
  return new Set(numbers).size > 1 && divisor > 1n ? divisor : undefined;
}

export interface Explained {
  readonly mistakes: readonly Mistake[];
  readonly counts: readonly Followed[];
}

const MOST_HABITS = 2;

/** `spell` writes an answer as it would be read. */
export function habitsBehind(
  outputs: readonly { reading: Reading; said: Said }[],
  ruleSet: RuleSet,
  spell: (said: readonly Rule[], number: bigint) => string,
): Explained | undefined {
  const combinations = tests(
    ruleSet,
    outputs.map(({ reading }) => reading),
  )
    .flatMap((test) =>
      WAYS.flatMap((way) =>
        finishes(ruleSet.rules).map((finish) => ({
          test,
          way,
          finish,
          mistakes: [test[0], way[0], finish[0]].filter((each) => each !== undefined),
        })),
      ),
    )
    .filter(({ mistakes }) => mistakes.length <= MOST_HABITS)
    .sort((one, other) => one.mistakes.length - other.mistakes.length);
  for (const { test, way, finish, mistakes } of combinations) {
    const say = (number: bigint): string[] =>
      finish[1](way[1](test[1](undefined, number), number), number).map((said) => spell(said, number));
    const counts: Followed[] = [];
    const fits = outputs.every(({ reading: { expected, answers }, said }) => {
      const count = expected.isSingle
        ? say(expected.to).join("") === said.text &&
          (follow(said, expected.to, say) ?? {
            first: expected.to,
            last: expected.to,
            between: new Set<string>(),
            inside: new Set<string>(),
          })
        : [expected.from, 0n, answers[0]?.number ?? 0n]
            .map((first) => follow(said, first, say))
            .find(Boolean);
      return count && counts.push(count);
    });
    if (fits) return { mistakes, counts };
  }
  return undefined;
}
