/** What each learner has answered, by rule set and by day. All that is said of their progress comes from this. */

import { type RuleSet, saysTheSame } from "../rules/rule-set.ts";
import type { Verdict } from "./game.ts";

export type Answer = readonly [number: number, verdict: Verdict];

/** A learner's answers in one round on one day. A pair's sittings have the same round. */
export interface Sitting {
  readonly round: number;
  /** As in 2026-03-31, by the learner's own calendar. */
  readonly day: string;
  readonly answers: readonly Answer[];
}

export interface History {
  readonly ruleSet: RuleSet;
  /** The earliest first. */
  readonly sittings: readonly Sitting[];
}

/** A round's range and clock, as they are typed. */
export interface RoundForm {
  readonly practiceTo: string;
  readonly practiceMixed: boolean;
  readonly practiceSeconds: string;
}

export interface LearnersSettings extends RoundForm {
  readonly ruleSet: RuleSet;
}

export interface Learner {
  readonly name: string;
  readonly settings?: LearnersSettings | undefined;
  readonly histories: readonly History[];
}

export function sittingsOf(learner: Learner | undefined, ruleSet: RuleSet): readonly Sitting[] {
  return learner?.histories.find((history) => saysTheSame(history.ruleSet, ruleSet))?.sittings ?? [];
}

export function withAnswers(learner: Learner, ruleSet: RuleSet, added: Sitting): Learner {
  const sittings = sittingsOf(learner, ruleSet);
  const earlier = sittings.find((sitting) => idOf(sitting) === idOf(added));
  const sitting = { ...added, answers: [...(earlier?.answers ?? []), ...added.answers] };
  return withHistory(learner, {
    ruleSet,
    sittings: [...sittings.filter((other) => other !== earlier), sitting],
  });
}

/** Takes in the learners of another device. Those of one name are one learner, and no answer counts twice. */
export function together(here: readonly Learner[], there: readonly Learner[]): Learner[] {
  const byName = new Map<string, Learner>();
  for (const learner of [...here, ...there]) {
    const known = byName.get(learner.name.toLowerCase());
    byName.set(learner.name.toLowerCase(), known ? joined(known, learner) : learner);
  }
  return [...byName.values()];
}

/** Their settings here come first. */
function joined(here: Learner, { settings, histories }: Learner): Learner {
  const learner = here.settings || !settings ? here : { ...here, settings };
  return histories.reduce((known, { ruleSet, sittings }) => {
    const fullest = new Map<string, Sitting>();
    for (const sitting of [...sittingsOf(known, ruleSet), ...sittings]) {
      const { length } = fullest.get(idOf(sitting))?.answers ?? [];
      if (sitting.answers.length > length) fullest.set(idOf(sitting), sitting);
    }
    const byDay = [...fullest.values()].sort((one, other) => one.day.localeCompare(other.day));
    return withHistory(known, { ruleSet, sittings: byDay });
  }, learner);
}

function withHistory(learner: Learner, history: History): Learner {
  const others = learner.histories.filter(({ ruleSet }) => !saysTheSame(ruleSet, history.ruleSet));
  return { ...learner, histories: [...others, history] };
}

function idOf({ round, day }: Sitting): string {
  return `${round} ${day}`;
}
