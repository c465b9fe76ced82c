/** Where a learner can go after a pass. Each challenge is an assignment, made from the one before it. */

import { InputError, orComplaint } from "../../base/errors.ts";
import { divisorsOf } from "../../rules/rule-set.ts";
import type { Assignment, LanguageKey } from "./assignment.ts";
import { USUAL_ASSIGNMENT } from "./assignment.ts";
import { parseAssignment } from "./assignment-file.ts";
import { choiceAsData } from "./choice.ts";
import type { Exercise } from "./exercise.ts";
import { inputsOf } from "./given.ts";

export type ChallengeKind = "count-to" | "divisors" | "word" | "function";

export interface Challenge {
  readonly kind: ChallengeKind;
  /** Its exercise takes a while to make, so that waits until the learner gets there. */
  readonly assignment: Assignment;
}

/** It stands in the name of each challenge, and so of its file, by which the checker knows that file for no task's. */
const SIGN = "go-further-";
export const isOfChallenge = (name: string): boolean => new RegExp(`${SIGN}\\d`, "i").test(name);

const MOST_GIVEN = 3;
const [NEW_WORDS, NEW_DIVISORS] = [
  ["Whizz", "Bang", "Pop"],
  [7, 11, 13, 17],
];

const CHANGES: Record<ChallengeKind, (before: Assignment) => Partial<Assignment> | false> = {
  "count-to": (before) =>
    before.task !== "count-to" && {
      task: "count-to",
      from: before.task === "one" ? 1 : before.from,
      inputs: [...inputsOf(before).filter((name) => name !== "number"), "to"],
    },
  divisors(before) {
    const { rules } = before.rules;
    const canBeGiven = rules.length <= MOST_GIVEN && divisorsOf(before.rules) !== undefined;
    const inputs = inputsOf(before);
    return (
      canBeGiven &&
      !inputs.includes("divisor") && { inputs: [...rules.map(() => "divisor" as const), ...inputs] }
    );
  },
  word({ rules: { rules, joiner } }) {
    const taken = rules.map(({ word }) => word.trim().toLowerCase());
    const word = NEW_WORDS.find((each) => !taken.includes(each.toLowerCase()));
    const multipleOf = NEW_DIVISORS.find((each) =>
      rules.every(({ when }) => Number(when.multipleOf) !== each),
    );
    const isLower = rules.every((rule) => rule.word === rule.word.toLowerCase());
    if (!word || !multipleOf) return false;
    return {
      rules: {
        joiner,
        rules: [...rules, { word: isLower ? word.toLowerCase() : word, when: { multipleOf } }],
      },
    };
  },
  function: ({ given, languages }) =>
    given !== "function" &&
    (languages?.some(isCallable) ?? true) && {
      given: "function",
      separator: USUAL_ASSIGNMENT.separator,
      ...(languages && { languages: languages.filter(isCallable) }),
    },
};

const isCallable = (language: LanguageKey): boolean => language === "python" || language === "javascript";

/** The count in an exercise, without the teacher's wording, tests and demands, which are for that task alone. */
function plainFormOf({ choice, probes: [{ ruleSet, isSingle }], probes }: Exercise): Assignment {
  if (typeof choice === "string")
    return {
      ...USUAL_ASSIGNMENT,
      rules: ruleSet,
      task: isSingle ? "one" : probes.length > 1 ? "count-to" : "count",
    };
  const { text, tests, cases, weights, require, file, starter, repeat, ...plain } = choice;
  return { ...plain, to: USUAL_ASSIGNMENT.to };
}

export function challengesAfter(exercise: Exercise): Challenge[] {
  const challenges: Challenge[] = [];
  let before = plainFormOf(exercise);
  for (const [kind, changeOf] of exercise.hints === false ? [] : Object.entries(CHANGES)) {
    const change = changeOf(before);
    const name = `${[...exercise.name].slice(0, 60).join("")} - ${SIGN}${challenges.length + 1}`;
    // A challenge that makes no sense with the teacher's keys is left out.
    const next = change && orComplaint(() => parseAssignment(choiceAsData({ ...before, ...change, name })));
    if (!next || next instanceof InputError) continue;
    challenges.push({ kind: kind as ChallengeKind, assignment: next });
    before = next;
  }
  return challenges;
}
