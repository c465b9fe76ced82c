/** Reads the facts that bear on one place in a program from its recording. */

import { present } from "../../../base/groups.ts";
import type { Trial } from "../../mark/judging.ts";
import { numberFor } from "../../run/reading/expected.ts";
import type { Recording, Step } from "../../run/recording/recording.ts";
import { testsIn } from "../../run/recording/sites.ts";
import { around, callsOf, definitionAround, holds, statementsIn } from "../../source/outline.ts";
import type { Node } from "../../source/tree.ts";
import { wantedBy } from "../../tasks/exercise.ts";
import type { Spot } from "../headway.ts";
import { givenTogether, reasonForSkipping, stepsFor, turnOf } from "./cutting.ts";
import type { Fact, Looping, Picks } from "./fact.ts";

/** A recorded run, and the wrong answer in it that is to be explained. */
export interface RecordedTrial {
  readonly recording: Recording;
  readonly trial: Trial;
  readonly spot: Spot | undefined;
  /** The steps of that answer. */
  readonly steps: readonly Step[];
  readonly picks: readonly Picks[];
}

const LONGEST_ANSWER = 80;

export function recordedTrialOf(
  recording: Recording,
  trial: Trial,
  spot: Spot | undefined,
  picks: readonly Picks[] = [],
): RecordedTrial {
  return { recording, trial, spot, picks, steps: spot ? stepsFor(recording, trial, spot) : [] };
}

export function factsAbout(node: Node | undefined, recorded: RecordedTrial): Fact[] {
  const site = node && siteOf(node, recorded.recording);
  const picks = recorded.picks.find((each) => each.node === site && !each.isSound);
  if (picks) return [picks];
  const together = togetherIn(recorded);
  if (together && (!site || holds(together.turn.node.body, site))) return [together];
  const own = site ? factsAt(site, recorded) : [];
  const ending = endingIn(recorded);
  if (ending?.kind === "loop") return own.some(({ kind }) => kind === "loop") ? own : [ending, ...own];
  if (ending)
    return [...own.filter((fact) => fact.kind !== "step" || fact.step.node !== ending.step.node), ending];
  const { spot, steps } = recorded;
  if (!spot || own.some((fact) => fact.kind === "loop" && fact.turns === 0)) return own;

  const silent = silentIn(recorded);
  if (silent) return [wantedAt(spot), ...own.filter(({ kind }) => kind !== "step"), silent];
  if (spot.reading.answers.length === 0 && !spot.reading.expected.isSingle)
    return own.filter(({ kind }) => kind !== "step");

  // Where only the gap after an answer is wrong, how the answer came about is beside the point.
  if (isAsWanted(spot)) return own;

  const told = own.flatMap((fact) => (fact.kind === "step" ? [fact.step] : []));
  const isAnswered = spot.index < spot.reading.answers.length;
  const isAboutLoop = own.some(({ kind }) => kind === "loop");
  const hasTest = told.some(({ kind }) => kind === "test");
  const deciding = isAnswered ? steps.findLast(isDeciding) : steps.findLast(({ kind }) => kind === "test");
  const answering = isAnswered
    ? steps.findLast((step) => step.printed?.trim() || (step.into && step.value))
    : undefined;
  // Where one print holds the whole count, the test before it was about the last number.
  const holdsAll = (answering?.printed?.length ?? 0) > LONGEST_ANSWER;
  const others = present([!hasTest && !isAboutLoop && !holdsAll && deciding, answering]).filter(
    (step) => !told.includes(step),
  );
  return [wantedAt(spot), ...inOrder([...own, ...others.map(asFact)], recorded)];
}

function isAsWanted(spot: Spot): boolean {
  const answer = spot.reading.answers[spot.index];
  return answer !== undefined && answer.label === "" && answer.said === wantedAt(spot).expected;
}

const asFact = (step: Step): Fact => ({ kind: "step", step });

export const isDeciding = ({ kind, node, value }: Step): boolean =>
  kind === "test" &&
  (node.parent?.kind === "switch" || (value === "true" && /^(branch|case)$/.test(node.parent?.kind ?? "")));

export function wantedAt({ reading: { expected }, index }: Spot): Extract<Fact, { kind: "wanted" }> {
  const place = expected.from + BigInt(expected.isSingle ? 0 : index);
  const isWanted = expected.isSingle || index < wantedBy(expected);
  return {
    kind: "wanted",
    place: expected.isSingle ? undefined : index + 1,
    number: numberFor(place, expected),
    expected: isWanted ? expected.answerFor(place) : undefined,
  };
}

/** Steps are told as they happened. What holds for the whole run comes last, and any other fact keeps its place. */
function inOrder(facts: readonly Fact[], { recording }: RecordedTrial): Fact[] {
  let time = -1;
  const timed = facts.map((fact) => {
    if (fact.kind === "step") time = recording.steps.indexOf(fact.step);
    return { fact, time: fact.kind === "times" ? recording.steps.length : time };
  });
  return timed.sort((one, other) => one.time - other.time).map(({ fact }) => fact);
}

/** The test, statement or loop that a node is part of, as far as the recording knows them. */
function siteOf(node: Node, { source }: Recording): Node | undefined {
  const sites = new Set([
    ...testsIn(source).filter(({ parent }) => parent?.kind !== "loop"),
    ...statementsIn(source),
  ]);
  let site: Node | undefined =
    node.kind === "function" ? statementsIn(source).find((each) => holds(node, each)) : node;
  while (site && !sites.has(site)) site = site.parent;
  return site?.kind === "chain" ? site.parts[0]?.test : site?.kind === "switch" ? site.parts[0] : site;
}

function factsAt(site: Node, recorded: RecordedTrial): Fact[] {
  const { recording, steps, trial } = recorded;
  if (site.kind === "loop") return present([loopingAt(site, recorded)]);
  const isHere = ({ node, kind }: Step): boolean =>
    node === site && (kind === "test" || kind === "statement");
  const everywhen = recording.steps.filter(isHere);
  // What a function's file does while it is loaded isn't recorded.
  const isSeenWhole =
    recording.isWhole && !trial.run.ending && (!trial.probe.input.call || around(site, "function"));
  const values = new Set(everywhen.map(({ value }) => value));
  const always =
    everywhen[0]?.kind === "test" && values.size === 1 && everywhen.length > 1
      ? everywhen[0].value
      : undefined;
  const isOnce = everywhen.length === 1 && !trial.probe.isSingle;
  const isNotable = everywhen.length === 0 || always || (isOnce && isBesideLoop(site));
  const times =
    isSeenWhole && isNotable
      ? ({ kind: "times", node: site, times: everywhen.length, always } as const)
      : undefined;

  const step = steps.findLast(isHere);
  if (step) return present([isTelling(step) && asFact(step), times]);
  const reason = reasonForSkipping(site, steps);
  if (reason) return [asFact(reason), times ?? { kind: "skipped", node: site }];
  const start = steps[0] ? recording.steps.indexOf(steps[0]) : recording.steps.length;
  const earlier = recording.steps
    .slice(0, start)
    .findLast((each) => isHere(each) && each.kind === "statement");
  const statement = site.parent?.test === site ? (site.parent.parent ?? site) : site;
  const guard = steps.findLast(({ node }) => node === around(statement, "branch")?.test);
  return present([
    earlier && isTelling(earlier) && { kind: "step", step: earlier, isEarlier: true },
    guard && asFact(guard),
    times,
  ]);
}

const isBesideLoop = ({ parent }: Node): boolean =>
  Boolean(parent?.parts.some(({ kind }) => kind === "loop"));

function isTelling({ kind, node, value, stored = {} }: Step): boolean {
  return (
    kind === "test" ||
    value !== undefined ||
    Object.keys(stored).length > 0 ||
    /^(jump|return)$/.test(node.kind)
  );
}

/** The time round the wrong answer that the program came to this loop, or else the last. */
export function loopingAt(node: Node, { recording, steps, trial }: RecordedTrial): Looping | undefined {
  const own = recording.steps.filter((step) => step.node === node);
  const entries = own.filter(({ kind }) => kind === "loop");
  const home = definitionAround(recording.source, node);
  // Where a function calls itself, the turns of its loops are mixed up.
  if (entries.length > 1 && home && callsOf(recording.source, home).some((call) => holds(home.node, call)))
    return undefined;
  const now = steps[0] && !trial.run.ending ? recording.steps.indexOf(steps[0]) : Infinity;
  const entry = entries.findLast((each) => recording.steps.indexOf(each) <= now) ?? entries[0];
  if (!entry) return undefined;
  const next = entries[entries.indexOf(entry) + 1];
  const turns = own.slice(own.indexOf(entry) + 1, next && own.indexOf(next));
  const last = turns.at(-1)?.variables ?? {};
  const latest = recording.steps.at(-1);
  const goesOn = recording.isCut && !next;
  if (goesOn && !(latest && isDuring(node, latest))) return undefined;
  const alike =
    turns.length -
    1 -
    turns.findLastIndex(({ variables }) => JSON.stringify(variables) !== JSON.stringify(last));
  const first = turns[0]?.variables ?? {};
  return {
    kind: "loop",
    node,
    turns: turns.length,
    first,
    last,
    goesOn,
    alike,
    isOneOfSeveral: entries.length > 1,
  };
}

function isDuring(loop: Node, step: Step | undefined): boolean {
  let open = step;
  while (open && !holds(loop, open.node)) open = open.within;
  return open !== undefined;
}

export function togetherIn({
  recording,
  trial,
  spot,
}: RecordedTrial): Extract<Fact, { kind: "together" }> | undefined {
  if (!spot || trial.run.ending || spot.reading.answers.length <= wantedBy(spot.reading.expected))
    return undefined;
  const steps = givenTogether(recording, trial, spot);
  const turn = steps[0] && turnOf(recording, steps[0]);
  return turn && steps.length > 1 ? { kind: "together", turn, steps } : undefined;
}

/** A turn that printed nothing, of the loop that then printed this answer. */
export function silentIn({
  recording,
  steps,
  spot,
}: RecordedTrial): Extract<Fact, { kind: "silent" }> | undefined {
  const last = steps.at(-1);
  if (!spot || last?.kind !== "prints" || spot.reading.answers.length >= wantedBy(spot.reading.expected))
    return undefined;
  const loop = turnOf(recording, last)?.node;
  const [turn, next] = steps.filter(({ kind, node }) => kind === "turn" && node === loop);
  const during = turn && next ? steps.slice(steps.indexOf(turn), steps.indexOf(next)) : [];
  if (!turn || !next || during.some(({ kind }) => kind === "prints")) return undefined;
  return {
    kind: "silent",
    turn,
    test: during.findLast(({ kind, node }) => kind === "test" && node !== loop?.test)?.node,
  };
}

/** How a run ended badly: the loop that was going round, or the step at which it stopped. */
export function endingIn(recorded: RecordedTrial): Extract<Fact, { kind: "ended" | "loop" }> | undefined {
  const { recording, trial, spot } = recorded;
  const { ending } = trial.run;
  if (!ending || trial.fault?.kind !== "ending") return undefined;
  if (ending.kind === "stopped") {
    const loops = new Set(recording.steps.filter(({ kind }) => kind === "turn").map(({ node }) => node));
    const going = present([...loops].map((loop) => loopingAt(loop, recorded))).filter(({ goesOn }) => goesOn);
    return going.sort((one, other) => other.turns - one.turns)[0];
  }
  const last = recording.steps.at(-1);
  const step = last && (last.node.kind === "jump" || !recording.unfinished) ? last : recording.unfinished;
  if (!step || recording.isCut) return undefined;
  // A step that an exception left open long ago isn't where the run ended.
  const line = "line" in ending ? ending.line : undefined;
  const lines = [step.node.from, step.node.to].map(
    (at) => recording.source.text.slice(0, at).split("\n").length,
  );
  const isThere = line
    ? line >= (lines[0] ?? 0) && line <= (lines[1] ?? 0)
    : step === recording.unfinished ||
      (ending.kind === "exit" && !ending.signal && step.node.kind === "return");
  return isThere
    ? { kind: "ended", step, ending, wasRight: !spot && trial.reading.answers.length > 0 }
    : undefined;
}
