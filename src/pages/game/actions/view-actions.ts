/** Moving between screens, and between the phases of a turn. */

import { firstPhase } from "../../../game/turn.ts";
import type { Form } from "../form.ts";
import type { Change, Place, Round, Screen, State, Stored, View } from "../state.ts";
import { chooseRules, edited, keepDraft } from "./rule-actions.ts";

export function openRound({ rounds, view }: State): Round | undefined {
  return rounds.find(({ id }) => id === view.round);
}

export function setForm({ form }: State, changes: Partial<Form>): Change {
  return { form: { ...form, ...changes } };
}

export function open(state: State, screen: Screen, round = state.view.round): Change {
  return goTo(state, { screen, round });
}

/** A whole draft comes into play on the way. */
export function goTo(state: State, place: Place): Change {
  return { ...keepDraft(state), view: viewAt(state, place) };
}

export function playWithEdited(state: State): Change {
  const kept = keepDraft(state);
  const now = { ...state, ...kept };
  return {
    ...kept,
    ...(now.view.editing && chooseRules(now, edited(now).ruleSet)),
    view: viewAt(now, { screen: "setup", round: now.view.round }),
  };
}

/** What was being read is shown again, and no clock runs. A game or round that has gone gives way to its set-up. */
export function viewAt({ play, rounds }: Stored, place: Place): View {
  const { screen } = place;
  if (screen === "game") {
    const isOwed = play?.game.last?.forfeit && play.paidAt !== play.game.steps;
    return { ...place, screen: play ? "game" : "setup", phase: isOwed ? "forfeit" : "paused" };
  }
  const round = rounds.find(({ id }) => id === place.round);
  // Whoever goes to the set-up has put their round away.
  if (screen === "practice" || (!round && (screen === "round" || screen === "report")))
    return { screen: "practice", phase: "paused" };
  const { attempts, settings } = round?.practice ?? {};
  const hasSlipped = attempts && attempts.first.verdict !== "right";
  return { ...place, phase: hasSlipped ? "explaining" : settings?.seconds ? "paused" : "running" };
}

export function pause(state: State): Change {
  const { view } = state;
  const canPause = view.screen === "game" || isTimed(state);
  return canPause && view.phase === "running" ? { view: { ...view, phase: "paused" } } : {};
}

export function pauseIfTimed(state: State): Change {
  return isTimed(state) ? pause(state) : {};
}

/** A forfeit's card hides the next player, so their clock waits for one more go. */
export function goOn({ view, play }: State): Change {
  if (view.phase !== "forfeit" || !play) return { view: { ...view, phase: "running" } };
  return {
    play: { ...play, paidAt: play.game.steps },
    view: { ...view, phase: firstPhase(play.game.settings) },
  };
}

function isTimed(state: State): boolean {
  const { settings } = (state.view.screen === "game" ? state.play?.game : openRound(state)?.practice) ?? {};
  return settings?.seconds !== undefined;
}
