import { InputError } from "../../../base/errors.ts";
import { isSameData } from "../../../base/stored.ts";
import type { Verdict } from "../../../game/game.ts";
import { type Sitting, sittingsOf, withAnswers } from "../../../game/learner.ts";
import { toArray } from "../../../game/list.ts";
import type { RoundChoices } from "../../../game/practice.ts";
import { attempt, numbersAround, numbersUpTo, type Practice, startPractice } from "../../../game/practice.ts";
import { progressOf } from "../../../game/progress.ts";
import { firstPhase } from "../../../game/turn.ts";
import { type RuleSet, saysTheSame } from "../../../rules/rule-set.ts";
import { asTyped, choicesIn, learnersIn, USUAL_PRACTICE } from "../form.ts";
import { chosenSettings } from "../owners.ts";
import { called } from "../saved-names.ts";
import type { Change, Round, State } from "../state.ts";
import { openRound, viewAt } from "./view-actions.ts";

/** A pair counts until one of them slips, or this far. */
const LONGEST_STREAK = 1000;

/** All that a round is started from. */
export interface Plan {
  readonly learners: readonly string[];
  readonly ruleSet: RuleSet;
  readonly choices: RoundChoices;
  readonly isSet?: boolean | undefined;
}

/** Each learner, and each pair, can have one round under way for each rule set, and one for each link. */
export function roundFor({ rounds }: State, plan: Plan): Round | undefined {
  const party = (names: readonly string[]): string => names.toSorted().join("\n");
  return rounds.find(
    ({ learners, practice, choices, isSet }) =>
      isSameData(isSet && choices, plan.isSet && plan.choices) &&
      party(learners) === party(plan.learners) &&
      saysTheSame(practice.settings.ruleSet, plan.ruleSet),
  );
}

export function sittingsFor({ learners }: State, name: string, ruleSet: RuleSet): readonly Sitting[] {
  return sittingsOf(called(learners, name), ruleSet);
}

export function whoseTurn({ learners, practice }: Round): string {
  return learners[practice.answeredRight % learners.length] as string;
}

/** With the chosen learner's settings. */
export function startRound(state: State, seed: number, only?: "hard numbers"): Change {
  const { form } = state;
  const settings = chosenSettings(state);
  if (form.isPair && form.learner === form.partner)
    throw new InputError("a pair is two learners: choose another partner");
  // A pair isn't shown the range, so a slip in that field mustn't stop it.
  const choices = choicesIn(form.isPair ? { ...settings, practiceTo: USUAL_PRACTICE.practiceTo } : settings);
  return begin(state, { learners: learnersIn(form), ruleSet: settings.ruleSet, choices }, seed, only);
}

/** Another round like this one, whatever has been chosen since. */
export function repeatRound(state: State, round: Round, seed: number, only?: "hard numbers"): Change {
  return begin(state, planOf(round), seed, only);
}

/** Back to the set-up of whoever played it. No learner's own settings change. */
export function changeRound(state: State, round: Round): Change {
  const { form } = state;
  const { learners, ruleSet, choices } = planOf(round);
  const learner = learners.includes(form.learner) ? form.learner : (learners[0] as string);
  const partner = learners.find((name) => name !== learner);
  const ofPair = partner !== undefined && { partner, pair: { ...asTyped(choices), ruleSet } };
  return {
    form: { ...form, learner, isPair: partner !== undefined, ...ofPair },
    view: viewAt(state, { screen: "practice" }),
  };
}

export function begin(state: State, plan: Plan, seed: number, only?: "hard numbers"): Change {
  const { ruleSet, choices, isSet } = plan;
  const { to, mixed, seconds } = choices;
  const isPair = plan.learners.length > 1;
  const { hard } = progressOf(sittingsFor(state, plan.learners[0] ?? "", ruleSet));
  const numbers = isPair
    ? numbersUpTo(LONGEST_STREAK, { ruleSet, mixed: false, seed })
    : only
      ? numbersAround(hard, seed)
      : numbersUpTo(to, { ruleSet, mixed, seed }, hard);
  const practice = startPractice(numbers, { ruleSet, seconds, endsAtSlip: isPair });
  const old = roundFor(state, plan);
  // In a pair, the other one starts this time.
  const learners = old?.learners.toReversed() ?? plan.learners;
  return {
    rounds: [
      ...state.rounds.filter((round) => round !== old && round.practice.queue),
      { id: seed, learners, practice, choices, isSet },
    ],
    view: { screen: "round", round: seed, phase: firstPhase(practice.settings) },
    news: old && isHalfDone(old.practice) ? "This round replaces one that wasn't finished." : undefined,
  };
}

/** A round that was stored without its range goes up to its own highest number. */
function planOf({ learners, practice, choices, isSet }: Round): Plan {
  const { ruleSet, seconds } = practice.settings;
  const numbers = [...toArray(practice.queue), ...toArray(practice.attempts).map(({ number }) => number)];
  const to = numbers.reduce((one, other) => Math.max(one, other), 1);
  return { learners, ruleSet, isSet, choices: choices ?? { to, mixed: to > practice.size, seconds } };
}

export function answerInRound(
  state: State,
  {
    verdict,
    entered,
    milliseconds,
    day,
  }: { verdict: Verdict; entered?: string; milliseconds: number; day: string },
): Change {
  const round = openRound(state);
  if (!round?.practice.queue || state.view.phase !== "running") return {};
  const name = whoseTurn(round);
  const known = called(state.learners, name);
  const sitting = { round: round.id, day, answers: [[round.practice.queue.first, verdict] as const] };
  const learner = withAnswers(known ?? { name, histories: [] }, round.practice.settings.ruleSet, sitting);
  const practice = attempt(round.practice, verdict, Math.round(milliseconds));
  return {
    learners: known
      ? state.learners.map((other) => (other === known ? learner : other))
      : [...state.learners, learner],
    rounds: state.rounds.map((other) => (other === round ? { ...round, practice } : other)),
    view: { ...state.view, phase: verdict === "right" ? "running" : "explaining", entered },
  };
}

export function isHalfDone({ queue, attempts }: Practice): boolean {
  return queue !== undefined && attempts !== undefined;
}

export function deleteRound({ rounds }: State, id: number): Change {
  return { rounds: rounds.filter((round) => round.id !== id), news: "The round has been deleted." };
}
