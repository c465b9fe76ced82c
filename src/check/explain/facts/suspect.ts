/** Where no edit helps, the place that a program's recording points to. */

import { present } from "../../../base/groups.ts";
import type { Marking } from "../../mark/mark.ts";
import { isUnmet } from "../../mark/score.ts";
import { hasAnswers, isInStep } from "../../run/reading/observations.ts";
import type { Step } from "../../run/recording/recording.ts";
import type { Definition } from "../../source/outline.ts";
import { all, around, callsOf, definitionsIn, holds } from "../../source/outline.ts";
import type { Node } from "../../source/tree.ts";
import type { Goal } from "../../tasks/exercise.ts";
import { wantedBy } from "../../tasks/exercise.ts";
import { lettersOf, wordIn } from "../edits/text-edits.ts";
import type { Spot } from "../headway.ts";
import type { MistakeId } from "../mistake-ids.ts";
import { endsOf, reasonForSkipping, turnOf } from "./cutting.ts";
import type { Fact } from "./fact.ts";
import type { RecordedTrial } from "./facts.ts";
import { endingIn, isDeciding, loopingAt, silentIn, togetherIn, wantedAt } from "./facts.ts";

export interface Suspect {
  readonly node: Node | undefined;
  /** The mistake that was seen there or, failing that, the goals whose symptoms would name it. */
  readonly id?: MistakeId;
  readonly goals?: readonly Goal["kind"][];
  readonly facts?: readonly Fact[];
  /** An answer that never came. */
  readonly unsaid?: string;
}

export function suspectIn(recorded: RecordedTrial, { outcomes }: Marking): Suspect | undefined {
  const { trial, spot, picks } = recorded;
  const ending = endingIn(recorded);
  if (ending) return { node: ending.kind === "loop" ? ending.node : ending.step.node, goals: ["ends"] };
  const wrongTest = picks.find(({ isSound }) => !isSound);
  if (wrongTest) return { node: wrongTest.node, id: "wrong-test" };
  const counting = recorded.recording.steps.findLast(
    ({ kind, node }) => kind === "loop" && !around(node, "loop"),
  )?.node;
  if (counting && isUnmet(outcomes, "reads", "follows") && hasAnswers(trial.reading))
    return { node: counting, id: "ignores-input", facts: present([loopingAt(counting, recorded)]) };
  const late = counting && wordsAfter(counting, recorded);
  if (late) return { node: late, id: "after-the-loop", facts: [] };
  const loops = answeringLoops(recorded);
  if (loops.length > 1)
    return { node: loops[1], id: "several-loops", facts: [{ kind: "loops", nodes: loops }] };
  const together = togetherIn(recorded);
  if (together) return { node: together.steps.at(-1)?.node, id: "several-answers" };
  if (!spot || trial.run.ending) return undefined;
  const silent = silentIn(recorded);
  if (silent) return { node: silent.test ?? silent.turn.node, id: "numbers-missing" };
  if (spot.reading.answers.length === 0) return unrunIn(recorded);
  return offRangeIn(recorded, spot) ?? wrongAnswerIn(recorded, spot);
}

/** The outermost loops that printed the answers, where there are too many of those. */
export function answeringLoops({ recording, trial }: RecordedTrial): Node[] {
  const { reading } = trial;
  if (reading.answers.length <= wantedBy(reading.expected)) return [];
  const printing = endsOf(recording, trial, trial).flatMap((end) => recording.steps[end]?.node ?? []);
  const loops = all(recording.source, "loop").filter((loop) => !around(loop, "loop"));
  return loops.filter((loop) => printing.some((node) => holds(loop, node)));
}

/** The first of the task's words in a source, where all of them stand after its last loop. */
function wordsAfter(loop: Node, { recording: { source }, trial }: RecordedTrial): Node | undefined {
  const words = trial.reading.expected.words.map(lettersOf);
  const texts = all(source, "text").filter((text) => words.includes(lettersOf(wordIn(text).text)));
  const isAfter = (text: Node): boolean =>
    text.from >= loop.to && !around(text, "loop") && around(text, "function") === around(loop, "function");
  return texts.every(isAfter) && hasAnswers(trial.reading) ? texts[0] : undefined;
}

function offRangeIn({ recording, trial, steps }: RecordedTrial, spot: Spot): Suspect | undefined {
  const { answers, expected } = spot.reading;
  const answer = answers[spot.index];
  const beginsElsewhere =
    spot.index === 0 &&
    answer?.number !== expected.from &&
    isInStep({ ...spot.reading, answers: answers.slice(0, 5) });
  if (expected.isSingle || (answer && spot.index < wantedBy(expected) && !beginsElsewhere)) return undefined;
  const nearest =
    recording.steps[endsOf(recording, trial, spot)[Math.min(spot.index, answers.length - 1)] ?? -1];
  const loop = nearest && turnOf(recording, nearest)?.node;
  return { node: loop ?? steps.findLast(({ kind }) => kind === "test")?.node, goals: ["first", "last"] };
}

function wrongAnswerIn({ recording, steps }: RecordedTrial, spot: Spot): Suspect {
  const { answers, expected: count } = spot.reading;
  const answer = answers[spot.index];
  const { expected = "" } = wantedAt(spot);
  const saying = (said: string): Node[] =>
    all(recording.source, "text").filter((text) => lettersOf(wordIn(text).text) === lettersOf(said));
  const answering = steps.findLast((step) => step.printed?.trim() || (step.into && step.value))?.node;
  const additions = steps.filter(({ kind }) => kind === "stores");
  // Where a list was filled first, its steps are those of every answer.
  const isOfOneTurn = steps.filter(({ kind }) => kind === "turn").length <= 1;
  if (answer?.label && additions.length > 1 && isOfOneTurn)
    return { node: additions.at(-1)?.node, goals: ["layout"] };
  const overwriting = isOfOneTurn && answer?.kind === "number" && overwritingIn(steps, expected);
  if (overwriting) return { node: overwriting.node, id: "word-overwritten" };
  if (answer?.isRight || answer?.kind === "text") {
    const hasRun = (text: Node): boolean =>
      steps.some(({ node }) => node.kind !== "loop" && holds(node, text));
    return {
      node: saying(answer.said).find(hasRun) ?? answering,
      goals: ["spelling", "word", "each", "layout"],
    };
  }

  const isForSeveral = count.words.filter((word) => expected.includes(word)).length > 1;
  const [test] = saying(expected).flatMap((text) => around(text, "branch")?.test ?? []);
  const taken = steps.findLast(isDeciding)?.node;
  if (test && isForSeveral && reasonForSkipping(test, steps)) return { node: test, id: "fifteen-last" };
  const guard = test?.parent?.parent && around(test.parent.parent, "branch")?.test;
  if (test && steps.some(({ node, value }) => node === guard && value === "false"))
    return { node: test, id: "nested-test" };
  const isUnsaid =
    recording.isWhole &&
    !count.isSingle &&
    saying(expected).length === 0 &&
    !answers.some(({ said }) => said === expected);
  if (isUnsaid && !/^-?\d+$/.test(expected))
    return { node: taken, id: isForSeveral ? "fifteen-last" : "word-missing", unsaid: expected };
  return { node: test ?? taken ?? answering };
}

/** The step that put something else in the variable that held this word. */
function overwritingIn(steps: readonly Step[], word: string): Step | undefined {
  const holderIn = ({ stored = {} }: Step): string | undefined =>
    Object.keys(stored).find((name) => lettersOf(stored[name] ?? "") === lettersOf(`"${word}"`));
  const last = word === "" ? undefined : steps.findLast(holderIn);
  const name = last && holderIn(last);
  return name ? steps.slice(steps.indexOf(last) + 1).find(({ stored }) => stored?.[name]) : undefined;
}

/** With no answers at all: a function that never ran, or else a loop. */
function unrunIn({ recording: { source, steps, isWhole }, trial }: RecordedTrial): Suspect | undefined {
  const idle = definitionsIn(source).filter(({ node }) => !steps.some((step) => holds(node, step.node)));
  // A call in a loop that never goes round is there all the same.
  const isCalledOutside = (each: Definition): boolean =>
    callsOf(source, each).some((call) => !idle.some(({ node }) => holds(node, call)));
  const uncalled =
    idle.find((each) => callsOf(source, each).length === 0) ??
    (idle.some(isCalledOutside) ? undefined : idle[0]);
  if (uncalled && isWhole && !trial.probe.input.call)
    return { node: uncalled.node, id: "never-called", facts: [] };
  const test = steps.findLast(({ kind }) => kind === "test")?.node;
  if (test && trial.probe.isSingle) return { node: test, id: "numbers-missing" };
  const loop = steps.find(({ kind }) => kind === "loop")?.node;
  const hasTurned = steps.some(({ kind, node }) => kind === "turn" && node === loop);
  return loop && (hasTurned ? { node: loop } : { node: loop, id: "loop-never-runs" });
}
