/** Which numbers each test picked out, beside those that the word in its branch is for. */

import { joinWords } from "../../../rules/answer.ts";
import type { Rule, RuleSet } from "../../../rules/rule-set.ts";
import type { Trial } from "../../mark/judging.ts";
import type { Marking } from "../../mark/mark.ts";
import type { Recording, Step } from "../../run/recording/recording.ts";
import { all, inside } from "../../source/outline.ts";
import type { Node } from "../../source/tree.ts";
import type { Probe } from "../../tasks/exercise.ts";
import { numbersIn } from "../../tasks/exercise.ts";
import { ranksFor } from "../../tasks/goals.ts";
import { lettersOf, wordIn } from "../edits/text-edits.ts";
import type { Picks } from "./fact.ts";
import { patternOf } from "./pattern.ts";

interface Asking {
  readonly number: bigint;
  readonly isTrue: boolean;
}

export interface Watched {
  readonly recording: Recording;
  readonly trial: Trial;
}

/** Fewer than this show no pattern. */
const ENOUGH_ASKINGS = 4;
const WHOLE_NUMBER = /^-?\d{1,15}$/;

/** `watched` is one count, or several runs that each answer one number under the same rules. */
export function picksIn(watched: readonly Watched[], { outcomes }: Marking): Picks[] {
  const [{ recording, trial }] = watched as [Watched];
  const { probe } = trial;
  const numbers = probe.isSingle
    ? watched.map((each) => each.trial.probe.to)
    : (probe.asked ?? numbersIn(probe));

  return all(recording.source, "branch").flatMap(({ test, body }): Picks[] => {
    const ranks = test && ranksSaidIn(body, probe.ruleSet);
    const askings =
      ranks && (probe.isSingle ? askedOfEach(test, watched) : askedInCount(test, recording, probe));
    if (!askings || askings.length < ENOUGH_ASKINGS) return [];

    const isFor = (number: bigint): boolean =>
      ranks.every((rank) => ranksFor(number, probe.ruleSet).includes(rank));
    // A number that needs more words than these may get them here or elsewhere.
    const isFree = (number: bigint): boolean =>
      isFor(number) && ranksFor(number, probe.ruleSet).length > ranks.length;
    const isSound = askings.every(({ number, isTrue }) => isFree(number) || isTrue === isFor(number));
    const goal = outcomes.find(({ goal }) =>
      ranks.length > 1 ? goal.kind === "together" : goal.kind === "word" && goal.rank === ranks[0],
    );
    const asked = askings.map(({ number }) => number);
    const picked = askings.filter(({ isTrue }) => isTrue).map(({ number }) => number);
    // A test that is never given one of its own numbers hasn't shown what it would do with one.
    if (isSound ? picked.length === 0 : goal?.state === "met" && ranks.length === 1) return [];

    const wanted = numbersIn({
      from: probe.isSingle ? 1n : probe.from,
      to: probe.isSingle ? 200n : probe.from + 200n,
    }).filter(isFor);
    return [
      {
        kind: "picks",
        node: test,
        pattern: patternOf(picked, asked, asked.filter(isFor)),
        isAskedOfAll: numbers.length <= asked.length + 1,
        isSample: Boolean(probe.isSingle),
        answer: joinWords(
          ranks.map((rank) => probe.ruleSet.rules[rank] as Rule),
          probe.ruleSet,
        ),
        wanted: wanted.slice(0, 3),
        isSound,
        goal: goal?.goal,
      },
    ];
  });
}

/** The rules whose words a branch says, if it says one of the task's answers and asks nothing more. */
function ranksSaidIn(body: Node | undefined, { rules }: RuleSet): number[] | undefined {
  if (inside(body, "branch").length > 0) return undefined;
  const said = inside(body, "text")
    .map((text) => lettersOf(wordIn(text).text))
    .join("");
  const ranks = [...rules.keys()].filter((rank) => said.includes(lettersOf(rules[rank]?.word ?? "")));
  return said !== "" && ranks.map((rank) => lettersOf(rules[rank]?.word ?? "")).join("") === said
    ? ranks
    : undefined;
}

const askingsOf = (test: Node, { steps }: Recording): Step[] =>
  steps.filter(
    ({ kind, node, value }) => kind === "test" && node.from === test.from && node.to === test.to && value,
  );

function askedOfEach(test: Node, watched: readonly Watched[]): Asking[] | undefined {
  const askings = watched.flatMap(({ recording, trial: { probe } }) =>
    askingsOf(test, recording).map(({ variables, value }) => ({
      number: probe.to,
      isTrue: value === "true",
      isAboutNumber: Object.values(variables).includes(String(probe.to)),
    })),
  );
  const isOnceEach = new Set(askings.map(({ number }) => number)).size === askings.length;
  return isOnceEach && askings.every(({ isAboutNumber }) => isAboutNumber)
    ? askings.sort((one, other) => Number(one.number - other.number))
    : undefined;
}

function askedInCount(test: Node, recording: Recording, { from, to }: Probe): Asking[] | undefined {
  const steps = askingsOf(test, recording);
  const name = Object.keys(steps[0]?.variables ?? {}).find((each) => isTheNumber(each, recording, from));
  const values = steps.map(({ variables }) => variables[name ?? ""] ?? "");
  if (!values.every((value) => WHOLE_NUMBER.test(value)) || new Set(values).size < values.length)
    return undefined;
  return steps
    .map(({ value }, index) => ({ number: BigInt(values[index] as string), isTrue: value === "true" }))
    .filter(({ number }) => number >= from && number <= to)
    .sort((one, other) => Number(one.number - other.number));
}

/** It is what gets printed for a plain number or, where none is, what the loop counts with. A tally is neither. */
function isTheNumber(name: string, { steps }: Recording, from: bigint): boolean {
  const plain = steps.flatMap(({ printed, into, value, variables, within }) => {
    const said = (printed ?? (into ? value : undefined))?.replaceAll('"', "").trim() ?? "";
    const own = variables[name] ?? within?.variables[name];
    return own !== undefined && WHOLE_NUMBER.test(said) ? [said === own] : [];
  });
  if (plain.length > 0) return plain.every(Boolean);
  return (
    steps.find(({ kind, variables }) => kind === "turn" && name in variables)?.variables[name] ===
    String(from)
  );
}
