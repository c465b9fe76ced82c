/** Where no edit makes a program pass, the place that its first wrong answer points to. */

import { isInStep } from "../../run/reading/observations.ts";
import { all, around, contentOf, definitionsIn, holds } from "../../source/outline.ts";
import type { Node } from "../../source/tree.ts";
import { wantedBy } from "../../tasks/exercise.ts";
import { endsOf, reasonForSkipping, turnOf } from "./cutting.ts";
import { endingIn, isDeciding, type RecordedTrial, silentIn, togetherIn, wantedAt } from "./facts.ts";

export interface Suspect {
  /** What was seen there. */
  readonly sign:
    | "ending"
    | "twice"
    | "late"
    | "silent"
    | "unrun"
    | "range"
    | "spelling"
    | "unsaid"
    | "unjoined"
    | "path";
  readonly node: Node | undefined;
}

export function suspectIn(recorded: RecordedTrial): Suspect | undefined {
  const { recording, trial, spot, steps } = recorded;
  const ending = endingIn(recorded);
  if (ending) return { sign: "ending", node: ending.kind === "loop" ? ending.node : ending.step.node };
  const together = togetherIn(recorded);
  if (together) return { sign: "twice", node: together.steps.at(-1)?.node };
  if (!spot || trial.run.ending) return undefined;
  const silent = silentIn(recorded);
  if (silent) return { sign: "silent", node: silent.test ?? silent.turn.node };

  const { answers, expected: count } = spot.reading;
  const answer = answers[spot.index];
  const { expected } = wantedAt(spot);
  if (answers.length === 0) return unrunIn(recorded);
  const isOutOfRange =
    spot.index === 0 &&
    answer?.number !== count.from &&
    isInStep({ ...spot.reading, answers: answers.slice(0, 5) });
  if (!count.isSingle && (!answer || spot.index >= wantedBy(count) || isOutOfRange)) {
    const nearest =
      recording.steps[endsOf(recording, trial, spot)[Math.min(spot.index, answers.length - 1)] ?? -1];
    const loop = nearest && turnOf(recording, nearest)?.node;
    return { sign: "range", node: loop ?? steps.findLast(({ kind }) => kind === "test")?.node };
  }

  const texts = all(recording.source, "text");
  const saying = (said = ""): Node[] =>
    texts.filter((text) => contentOf(text).text.replace(/\\n/g, "").trim() === said);
  const answering = steps.findLast((step) => step.printed?.trim() || (step.into && step.value))?.node;
  const additions = steps.filter(({ kind }) => kind === "stores");
  if (answer?.label && additions.length > 1) return { sign: "path", node: additions.at(-1)?.node };
  if (answer?.isRight || answer?.kind === "text") {
    const written = saying(answer.said).find((text) =>
      steps.some(({ node }) => node.kind !== "loop" && holds(node, text)),
    );
    return { sign: "spelling", node: written ?? answering };
  }
  const isForSeveral = count.words.filter((word) => expected?.includes(word)).length > 1;
  const [test] = saying(expected).flatMap((text) => around(text, "branch")?.test ?? []);
  const taken = steps.findLast(isDeciding)?.node;
  const isUnsaid =
    recording.isWhole &&
    !count.isSingle &&
    saying(expected).length === 0 &&
    !answers.some(({ said }) => said === expected);
  if (!test && isUnsaid && !/^-?\d+$/.test(expected ?? ""))
    return { sign: isForSeveral ? "unjoined" : "unsaid", node: undefined };
  if (test && isForSeveral && reasonForSkipping(test, steps)) return { sign: "late", node: test };
  return { sign: "path", node: test ?? taken ?? answering };
}

/** With no answers at all: a function that never ran, or else a loop. */
function unrunIn({ recording: { source, steps, isWhole }, trial }: RecordedTrial): Suspect | undefined {
  const idle = definitionsIn(source).find(({ node }) => !steps.some((step) => holds(node, step.node)));
  if (idle && isWhole && !trial.probe.input.call) return { sign: "unrun", node: idle.node };
  const test = steps.findLast(({ kind }) => kind === "test")?.node;
  if (test && trial.probe.isSingle) return { sign: "silent", node: test };
  const loop = steps.find(({ kind }) => kind === "loop")?.node;
  return loop && { sign: "path", node: loop };
}
