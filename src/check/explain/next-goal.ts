/** Which of the edits that meet a further goal can be believed. Many meet one by accident, and silence is better than those. */

import { all, around, holds } from "../source/outline.ts";
import type { FailingSource } from "../source/slip.ts";
import type { Node } from "../source/tree.ts";
import type { Edit } from "./edits/edit.ts";
import { termsOf } from "./edits/terms.ts";
import type { RecordedTrial } from "./facts/facts.ts";
import { loopingAt } from "./facts/facts.ts";
import type { Gain, Unmet } from "./headway.ts";

export interface Gainer {
  readonly edit: Edit;
  readonly gain: Gain;
}

/** The most that an edit of each kind may cost. Other kinds are believed only for a whole pass. */
const MOST_COST: Partial<Record<Edit["kind"], number>> = {
  slip: 1,
  token: 3.6,
  unquote: 2,
  swap: 2.75,
  branch: 1.75,
  else: 2,
  into: 2.75,
  "out-of": 2.75,
  delete: 3.25,
  step: 2,
  repeat: 2.75,
  jump: 2.5,
  print: 2.5,
  return: 3,
  unprint: 2.5,
};

/** The likeliest first. */
export function forNextGoal(
  gainers: readonly Gainer[],
  source: FailingSource,
  recorded: RecordedTrial | undefined,
): Edit[] {
  const { words } = termsOf(source.exercise);
  const soundLoops = all(source, "loop").filter((loop) => recorded && goesThroughRange(loop, recorded));

  function isCredible({ edit, gain }: Gainer): boolean {
    const { kind, id, node, cost } = edit;
    // A change to a sound test or range could only be making up for a mistake somewhere else.
    const places = kind === "branch" ? [] : [node, ...(edit.others ?? [])];
    const tests = (recorded?.picks ?? []).filter((test) => places.some((place) => holds(test.node, place)));
    if (tests.length > 0)
      return tests.every(({ isSound, goal }) => !isSound && goal !== undefined && gain.met.has(goal));
    // Almost any other variable gets past a crash.
    if (source.stage === "crashes" && id === "wrong-variable") return false;
    const isInHeader = (loop: Node): boolean => holds(loop, node) && !holds(loop.body, node);
    if (kind === "token" && (soundLoops.some(isInHeader) || isInSoundRange(node, source))) return false;
    const takesWordAway =
      kind === "delete" &&
      words.some((word) => node.text.includes(word) && source.text.split(word).length === 2);
    const changesSoundWord = id === "misspelt-word" && words.includes(edit.got ?? "");
    // While answers are missing, a line that is moved can set the layout right by chance.
    const onlyTidies =
      /^(into|out-of|repeat)$/.test(kind) &&
      gain.place > 0 &&
      gain.mended.every(({ goal }) => goal.criterion === "format");
    const takesWordsOut = kind === "out-of" && words.some((word) => node.text.includes(word));
    // A step that is given to another counter sets one total right, and the other further out.
    const onlyMovesAStep =
      id === "wrong-variable" &&
      node.parent?.kind === "assign" &&
      gain.mended.length === 1 &&
      gain.mended[0]?.goal.kind === "total";
    if (onlyMovesAStep || changesSoundWord || onlyTidies || takesWordsOut) return false;
    if (takesWordAway || id === "wrong-order" || (id === "words-swapped" && gain.mended.length < 2))
      return false;
    return cost <= (MOST_COST[kind] ?? 0) && gain.mended.some((unmet) => isAbout(edit, unmet));
  }

  const doubtOf = ({ edit, gain }: Gainer): number =>
    edit.cost - gain.mended.length - gain.shown / 4 + gain.place / 4 + gain.bared / 2;
  return gainers
    .filter(isCredible)
    .sort((one, other) => doubtOf(one) - doubtOf(other))
    .map(({ edit }) => edit);
}

/** Whether an edit of this kind has to do with this goal at all. */
function isAbout({ kind, id, node }: Edit, { goal, fault }: Unmet): boolean {
  if (goal.kind === "spelling") return !/^wrong-(operator|number|variable|divisor|separator|piece)$/.test(id);
  if (goal.kind === "each" && id === "wrong-piece") return false;
  if (goal.criterion === "range") return !holds(around(node, "branch")?.test, node);
  if (goal.kind === "total")
    return fault.kind !== "counts" || (fault.got.join(" ").match(/\d+/g)?.length ?? 0) >= 3;
  // Not to play on after a bad number is easily done without any exception.
  return goal.kind !== "refuses" || (kind === "token" && fault.kind !== "playsOn");
}

function goesThroughRange(loop: Node, recorded: RecordedTrial): boolean {
  const { first = {}, last = {}, goesOn } = loopingAt(loop, recorded) ?? {};
  const { from, to } = recorded.trial.probe;
  const counts = Object.keys(first).some((name) => first[name] === String(from) && last[name] === String(to));
  return counts && !goesOn;
}

function isInSoundRange(node: Node, { exercise: { probes } }: FailingSource): boolean {
  const [{ from, to }] = probes;
  return around(node, "call")?.text.replaceAll(" ", "") === `range(${from},${to + 1n})`;
}
