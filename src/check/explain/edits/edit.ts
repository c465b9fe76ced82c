/** A small change to a learner's source, made by kind, with no idea of what it is for. */

import { groupsOf } from "../../../base/groups.ts";
import type { Change } from "../../source/changes.ts";
import type { Particulars, Slip } from "../../source/slip.ts";
import type { Node } from "../../source/tree.ts";
import type { MistakeId } from "../mistake-ids.ts";

export type EditKind =
  | "slip"
  | "token"
  | "unquote"
  | "swap"
  | "negate"
  | "multiple"
  | "branch"
  | "before"
  | "after"
  | "into"
  | "out-of"
  | "else"
  | "delete"
  | "step"
  | "repeat"
  | "jump"
  | "print"
  | "return"
  | "unprint";

export interface Edit extends Particulars {
  readonly kind: EditKind;
  /** The mistake that it mends, if it makes the program pass. */
  readonly id: MistakeId;
  /** The place that the learner is shown, and another that the hint names. */
  readonly node: Node;
  readonly at?: number;
  readonly beside?: Node | undefined;
  readonly besideAt?: number | undefined;
  readonly changes: readonly Change[];
  /** From 1, for what beginners often need, to 5 for a long shot. */
  readonly cost: number;
  /** What it moves. */
  readonly isSeveralLines?: boolean;
  /** Edits that share this are also tried all at once, as a beginner repeats a mistake. */
  readonly alike?: string;
  /** The other places of one that is made all at once. */
  readonly others?: readonly Node[];
  /** The slip that proposed it, which has words of its own. */
  readonly slip?: Slip;
}

/** A mistake in one place is likelier than the same in several, if both would do. */
const FOR_SEVERAL = 0.25;

export function withRepeats(edits: readonly Edit[]): Edit[] {
  const groups = groupsOf(
    edits.filter(({ alike }) => alike),
    ({ alike }) => alike,
  );
  const repeats = [...groups.values()].flatMap((group) => {
    const [first, ...others] = group.toSorted(
      (one, other) => one.cost - other.cost || one.node.from - other.node.from,
    );
    if (!first || others.length === 0) return [];
    const changes = group.flatMap((edit) => edit.changes);
    return [{ ...first, changes, cost: first.cost + FOR_SEVERAL, others: others.map(({ node }) => node) }];
  });
  return [...edits, ...repeats];
}
