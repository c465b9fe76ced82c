/** Every edit of a source, the likeliest first. */

import type { Step } from "../../run/recording/recording.ts";
import { around, holds, nodeAt, printsIn, statementOf } from "../../source/outline.ts";
import type { FailingSource, Slips } from "../../source/slip.ts";
import type { Node } from "../../source/tree.ts";
import { wantedBy } from "../../tasks/exercise.ts";
import type { RecordedTrial } from "../facts/facts.ts";
import { answeringLoops } from "../facts/suspect.ts";
import { slipsListed } from "../mistakes.ts";
import { type Edit, withRepeats } from "./edit.ts";
import { statementEdits } from "./statement-edits.ts";
import { termsOf } from "./terms.ts";
import { testEdits } from "./test-edits.ts";
import { textEdits } from "./text-edits.ts";
import { tokenEdits } from "./token-edits.ts";

/** What is added to the cost of an edit to a line that the first wrong answer never met, and of one that mixes kinds of value. */
const FOR_ELSEWHERE = 0.5;
const FOR_ANOTHER_KIND = 2;
const AT_A_CRASH = 0.6;
const FOR_A_SLIP = 0.5;
const FOR_A_LEFTOVER = 1;
const MOST_FINDINGS = 12;

export function rankedEdits(
  source: FailingSource,
  slips: Slips,
  recorded: RecordedTrial | undefined,
): Edit[] {
  const terms = termsOf(source.exercise);
  const edits = [tokenEdits, textEdits, testEdits, statementEdits].flatMap((editsOf) =>
    editsOf(source, terms),
  );
  // Before the first answer comes all the setting up, which is less likely to be at fault than the count.
  const steps = recorded?.steps ?? [];
  const counting = steps.findLastIndex(({ kind, node }) => kind === "loop" && !around(node, "loop"));
  const ran = new Set(steps.slice(Math.max(0, counting)).map(({ node }) => node));
  const failed = source.stage === "crashes" ? recorded?.recording.unfinished?.node : undefined;
  const hasRun = (node: Node | undefined): boolean => {
    let site = node;
    while (site && !ran.has(site)) site = site.parent;
    return site !== undefined && node !== undefined && !holds(site.body, node);
  };
  const kinds = kindsOfVariables(recorded?.recording.steps ?? []);
  const kindOf = (name = ""): string | undefined =>
    /^\d/.test(name) ? "number" : kinds.get(name.replace(" + 1", ""));
  const isUnlike = ({ id, got, wanted }: Edit): boolean =>
    id === "wrong-variable" && kindOf(got) !== undefined && kindOf(got) !== kindOf(wanted);
  // Where a function is what is marked, the lines that try it out are no part of the answer.
  const demonstrations = source.exercise.function
    ? printsIn(source).filter((print) => !around(print, "function"))
    : [];
  // Any print that is moved in between would end an open row, and be out of its place.
  const isRowOpen = recorded?.trial.fault?.kind === "runsOn";
  const isCountedAgain =
    recorded !== undefined && (recorded.trial.fault?.kind === "countsTwice" || countsAgain(recorded));
  // A print outside any loop that gave the first wrong answer of a count is likely left from an earlier step.
  const answering = steps.findLast(({ printed }) => printed?.trim())?.node;
  const isLeftOver = ({ kind, form, node }: Edit): boolean =>
    kind === "delete" &&
    form === "print" &&
    answering !== undefined &&
    holds(node, answering) &&
    !around(node, "loop", "function", "branch");
  // Of two counts, any edit that spoils one gives a pass. The right one takes a loop, a call or a second round away.
  const isOneTooMany = ({ kind, form, node, got, wanted }: Edit): boolean =>
    (kind === "delete" && form === undefined && (node.kind === "loop" || !around(node, "loop"))) ||
    (got === "2" && wanted === "1");
  const ranked = edits
    .filter((edit) => !isCountedAgain || isOneTooMany(edit))
    .filter(({ id }) => !(isRowOpen && id === "wrong-order"))
    .filter(({ node }) => !demonstrations.some((print) => holds(statementOf(print), node)))
    .map((edit) => {
      if (isLeftOver(edit)) return { ...edit, form: "left-over", cost: FOR_A_LEFTOVER };
      if (isCountedAgain) return { ...edit, form: "second-count" };
      if (holds(failed, edit.node)) return { ...edit, cost: edit.cost * AT_A_CRASH };
      const isElsewhere = !hasRun(edit.node) && !hasRun(edit.beside);
      return {
        ...edit,
        cost: edit.cost + (isElsewhere ? FOR_ELSEWHERE : 0) + (isUnlike(edit) ? FOR_ANOTHER_KIND : 0),
      };
    });
  const ofEndless = source.stage === "endless" ? slipEdits(source, slips) : [];
  return [...ofEndless, ...slipEdits({ ...source, stage: "wrong" }, slips), ...withRepeats(ranked)].sort(
    (one, other) => one.cost - other.cost,
  );
}

/** Two loops each give every answer, and rightly. */
function countsAgain(recorded: RecordedTrial): boolean {
  const { answers, expected } = recorded.trial.reading;
  const wanted = wantedBy(expected);
  return (
    answers.length === 2 * wanted &&
    answers.every(
      ({ said }, index) => answers[index % wanted]?.isRight && answers[index % wanted]?.said === said,
    ) &&
    answeringLoops(recorded).length > 1
  );
}

function kindsOfVariables(steps: readonly Step[]): Map<string, string> {
  const kindOf = (value: string): string =>
    /^-?\d/.test(value) ? "number" : /^[tf]/i.test(value) ? "truth" : value.charAt(0);
  const seen = steps
    .slice(0, 2000)
    .flatMap(({ variables, stored }) => Object.entries({ ...variables, ...stored }));
  return new Map(seen.map(([name, value]) => [name, kindOf(value)]));
}

/** What the slips of this stage propose, in the order of their table. */
export function slipEdits(source: FailingSource, slips: Slips): Edit[] {
  return slipsListed(slips)
    .filter(([, { stages = ["unbuilt"] }]) => stages.includes(source.stage))
    .flatMap(([id, slip]) =>
      slip
        .find(source)
        .slice(0, MOST_FINDINGS)
        .map(
          ({ beside, ...finding }): Edit => ({
            ...finding,
            kind: "slip",
            id,
            slip,
            node: nodeAt(source, finding.at),
            besideAt: beside,
            cost: FOR_A_SLIP,
          }),
        ),
    );
}
