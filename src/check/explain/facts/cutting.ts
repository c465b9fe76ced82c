/** Cuts a recording by answer. An answer's steps are those since the one before it was printed, or stored to be printed. */

import { groupsOf } from "../../../base/groups.ts";
import type { Trial } from "../../mark/judging.ts";
import { withoutPrompts } from "../../run/reading/observed.ts";
import type { Recording, Step } from "../../run/recording/recording.ts";
import { holds } from "../../source/outline.ts";
import type { Node } from "../../source/tree.ts";
import type { Spot } from "../headway.ts";

/** For each answer of a count that the recording reaches, the index of its last step. */
export function endsOf(recording: Recording, trial: Trial, { reading }: Pick<Spot, "reading">): number[] {
  const printed = printedEnds(recording, trial, reading);
  const stored = storedEnds(recording, reading);
  const isPrintedLater = (stored[1] ?? Infinity) < (printed[0] ?? Infinity);
  return isPrintedLater || printed.length === 0 ? stored : printed;
}

/** After the last answer come the steps that ended the run. */
export function stepsFor(recording: Recording, trial: Trial, spot: Spot): readonly Step[] {
  const { steps } = recording;
  const { reading, index } = spot;
  if (reading.expected.isSingle) return steps;
  const ends = endsOf(recording, trial, spot);
  const before = reading === trial.reading ? -1 : (endsOf(recording, trial, trial).at(-1) ?? -1);
  const last = Math.min(index, reading.answers.length);
  if (last > ends.length) return [];
  const end = ends[last] ?? steps.length;
  // One print may hold several answers.
  return steps.slice(Math.min((ends[last - 1] ?? before) + 1, end), end + 1);
}

function printedEnds({ steps }: Recording, trial: Trial, reading: Spot["reading"]): number[] {
  if (trial.run.returned) return [];
  const output = withoutPrompts(trial, ({ length }) => "\0".repeat(length));
  const skipped =
    reading === trial.reading ? "" : trial.reading.text.slice(0, trial.reading.answers.at(-1)?.end);
  const text = skipped + reading.text;
  const ends: number[] = [];
  let [place, inOutput, step] = [0, -1, 0];
  for (const { end } of reading.answers) {
    // The text that was read is the output with parts left out.
    for (; place < skipped.length + end; place++) {
      if (/\S/.test(text.charAt(place))) inOutput = output.indexOf(text.charAt(place), inOutput + 1);
    }
    while (
      step < steps.length &&
      (steps[step]?.at ?? 0) + (steps[step]?.printed?.length ?? -Infinity) <= inOutput
    )
      step++;
    if (step === steps.length) break;
    // It was printed before this stretch of the recording began.
    ends.push((steps[step]?.at ?? 0) > inOutput ? -1 : step);
  }
  return ends;
}

const squeezed = (text: string): string => text.replace(/\\[nt]|["\s]/g, "");

/** Finds a list, a text or a function that was given all the answers in order, and nothing else. */
function storedEnds({ steps }: Recording, { answers, text }: Spot["reading"]): number[] {
  const wanted = answers.map(({ start, end }) => squeezed(text.slice(start, end)));
  const stores = [...steps.entries()].filter(([, { into, value }]) => into && value);
  for (const stream of groupsOf(stores, ([, { into }]) => into).values()) {
    const ends: number[] = [];
    let gathered = "";
    for (const [index, { value = "" }] of stream) {
      gathered += squeezed(value);
      if (gathered !== wanted[ends.length]) continue;
      ends.push(index);
      gathered = "";
    }
    if (ends.length === wanted.length && gathered === "") return ends;
  }
  return [];
}

/** The latest turn of a loop that a step was part of. */
export function turnOf({ steps }: Recording, step: Step): Step | undefined {
  const nodes: Node[] = [];
  for (let open: Step | undefined = step; open; open = open.within) nodes.push(open.node);
  return steps
    .slice(0, steps.indexOf(step))
    .findLast(({ kind, node }) => kind === "turn" && nodes.some((each) => holds(node.body, each)));
}

/** The last steps of this answer and of its neighbours, where one turn of a loop gave them all. */
export function givenTogether(recording: Recording, trial: Trial, spot: Spot): Step[] {
  const ends = endsOf(recording, trial, spot).map((end) => recording.steps[end]);
  const own = ends[spot.index];
  const turn = own && turnOf(recording, own);
  const near = new Set(ends.slice(Math.max(0, spot.index - 3), spot.index + 4));
  return [...near].filter(
    (step): step is Step => turn !== undefined && step !== undefined && turnOf(recording, step) === turn,
  );
}

/** The true test that kept this one from being asked: an earlier one of its chain, or one whose branch then left. */
export function reasonForSkipping(test: Node, steps: readonly Step[]): Step | undefined {
  const chain = test.parent?.parent;
  if (test.parent?.test !== test || steps.some(({ node }) => node === test)) return undefined;
  return steps.findLast(({ kind, node, value }) => {
    const branch = node.parent;
    if (kind !== "test" || value !== "true" || branch?.kind !== "branch" || node.from > test.from)
      return false;
    const leaves = steps.some(
      (step) => /^(return|jump)$/.test(step.node.kind) && holds(branch.body, step.node),
    );
    return branch.parent === chain || (leaves && branch.parent?.parent === chain?.parent);
  });
}
