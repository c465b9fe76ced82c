/** The idea that a learner has missed, which a hint gives before it says what to type. */

import { joinWords, rulesSaidFor } from "../../rules/answer.ts";
import { around, givenBy, holds, inside, targetOf } from "../source/outline.ts";
import type { FailingSource } from "../source/slip.ts";
import type { Node } from "../source/tree.ts";
import { everythingIn } from "../source/tree.ts";
import type { Exercise, Goal } from "../tasks/exercise.ts";
import type { Edit } from "./edits/edit.ts";
import type { Unmet } from "./headway.ts";
import type { MistakeId } from "./mistake-ids.ts";

export type Reason =
  /** A word is for the multiples of one number; or words are for those of several, and so of the least that they all divide. */
  | {
      readonly kind: "multiples";
      readonly word: string;
      readonly divisors: readonly string[];
      readonly least: string;
    }
  | { readonly kind: "begins"; readonly number: bigint | undefined }
  | { readonly kind: "ends"; readonly number: bigint | undefined }
  | { readonly kind: Idea };

export type Idea =
  | "division"
  | "remainder"
  | "bare-remainder"
  | "bare-number"
  | "equals-list"
  | "equals-number"
  | "chained-equals"
  | "not-first"
  | "bits"
  | "needs-both"
  | "needs-either"
  | "range-start"
  | "range-end"
  | "less-than"
  | "capitals"
  | "spelling"
  | "separate-ifs"
  | "joined-ifs"
  | "first-fit"
  | "asks-once"
  | "asks-again"
  | "adds"
  | "replaces"
  | "keeps-value"
  | "falls-through"
  | "left-over"
  | "second-count"
  | "number-too"
  | "other-count"
  | "own-number"
  | "line-end";

const BY_ID: Partial<Record<MistakeId, Idea>> = {
  division: "division",
  "missing-comparison": "bare-remainder",
  "or-for-and": "needs-both",
  "wrong-case": "capitals",
  "spaced-word": "spelling",
  "joined-word": "spelling",
  "words-reversed": "spelling",
  "misspelt-word": "spelling",
  "separate-ifs": "separate-ifs",
  "joined-ifs": "joined-ifs",
  "fifteen-last": "first-fit",
  "never-reset": "keeps-value",
  "number-and-word": "number-too",
};

/** By what is replaced, and what takes its place. */
const BY_TOKENS: [RegExp, Idea][] = [
  [/^[&|] (and|&&|or|\|\|)$/, "bits"],
  [/^(and|&&) (or|\|\|)$/, "needs-either"],
  [/^< <=$/, "less-than"],
  [/^if while$/, "asks-once"],
  [/^while if$/, "asks-again"],
  [/^= \+=$/, "replaces"],
  [/^\+= =$/, "adds"],
];

/** `met` are the goals that the edit meets. */
export function reasonFor(
  edit: Edit,
  { exercise, stage }: FailingSource,
  met: readonly Unmet[],
): Reason | undefined {
  const { id, kind, node, got, wanted = "", form } = edit;
  const meets = (goal: Goal["kind"]): boolean => met.some((each) => each.goal.kind === goal);
  if (kind === "multiple") return reasonAbout(node, exercise);
  if (id === "wrong-divisor") return multiplesOf(wanted, exercise);
  const idea = BY_ID[id] ?? BY_TOKENS.find(([pattern]) => pattern.test(`${got} ${wanted}`))?.[1];
  if (idea) return { kind: idea };

  const isInRange = around(node, "call")?.text.startsWith("range") ?? false;
  const isOfRemainder = (node.kind === "number" ? node.parent : node)?.parts[0]?.op === "%";
  const { from, to } = exercise.probes[0];
  if (kind === "token" && isOfRemainder && /^(0|===?)$/.test(wanted)) return { kind: "remainder" };
  if (form === "range") return { kind: "range-start" };
  const isBound =
    stage !== "crashes" &&
    kind === "token" &&
    /^wrong-(number|operator|variable|piece)$/.test(id) &&
    !holds(around(node, "branch")?.test, node);
  const isFar = (one: unknown, other: unknown): boolean => Math.abs(Number(one) - Number(other)) > 1;
  if (isBound && meets("first") && !isFar(wanted, from))
    return { kind: "begins", number: exercise.inputs?.includes("from") ? undefined : from };
  if (isBound && meets("last") && isInRange && !isFar(got, wanted)) return { kind: "range-end" };
  if (isBound && (meets("last") || meets("first")))
    return { kind: "ends", number: exercise.probes.length === 1 ? to : undefined };
  if (id === "wrong-variable" && meets("total") && !around(node, "loop")) return { kind: "other-count" };
  if (id === "wrong-variable" && node.parent?.op === "%" && node.parent.parts[0] === node)
    return { kind: "own-number" };
  if (form === "left-over" || form === "second-count") return { kind: form };
  if (kind === "jump" && node.kind === "case") return { kind: "falls-through" };
  return id === "wrong-piece" && /\bend\b|print|write|log|endl|\\n/.test(`${got} ${wanted}`)
    ? { kind: "line-end" }
    : undefined;
}

/** Why a test picks out the wrong numbers, where its shape shows that. */
export function reasonAbout(test: Node, { probes: [{ ruleSet }] }: Exercise): Reason | undefined {
  const parts = everythingIn(test);
  const isJoined = ({ op }: Node): boolean => op === "or" || op === "and";
  const truths = [test, ...parts.filter(isJoined).flatMap((joined) => joined.parts)];
  const equalities = parts.filter(({ op }) => op === "==");
  const shapes: [Idea, boolean][] = [
    ["bare-number", truths.some(({ kind }) => kind === "number")],
    ["division", parts.some(({ op }) => op === "/" || op === "//")],
    ["bits", parts.some(({ op }) => op === "&" || op === "|")],
    ["chained-equals", equalities.some((each) => each.parts.some(({ op }) => op === "=="))],
    ["not-first", parts.some(({ op, parts: [left] }) => op === "%" && left?.op === "not")],
    ["bare-remainder", truths.some(({ op }) => op === "%")],
    ["equals-list", equalities.some(({ parts: [, right] }) => right?.kind === "list" || isList(right))],
    [
      "equals-number",
      equalities.length > 0 &&
        equalities.every((each) => each.parts.every(({ kind }) => /^(name|number)$/.test(kind))) &&
        equalities.every((each) => each.parts.some(({ kind }) => kind === "number")),
    ],
    ["remainder", equalities.some(({ parts: [left, right] }) => left?.op === "%" && right?.text !== "0")],
  ];
  const [kind] = shapes.find(([, fits]) => fits) ?? [];
  return kind && ruleSet.rules.every(({ when }) => when.multipleOf) ? { kind } : undefined;
}

/** It is a variable that is given a list. */
function isList(name: Node | undefined): boolean {
  let top = name;
  while (top?.parent) top = top.parent;
  return inside(top, "assign").some(
    (each) => targetOf(each) === name?.text && givenBy(each)?.kind === "list",
  );
}

function multiplesOf(least: string, { probes: [{ ruleSet }], inputs }: Exercise): Reason | undefined {
  const rules = rulesSaidFor(BigInt(least), ruleSet);
  const own = rules.filter(({ when }) => String(when.multipleOf) === least);
  const meant = own.length > 0 ? own : rules;
  if (meant.length === 0 || inputs?.includes("divisor") || !meant.every(({ when }) => when.multipleOf))
    return undefined;
  return {
    kind: "multiples",
    word: joinWords(meant, ruleSet),
    divisors: meant.map(({ when }) => String(when.multipleOf)),
    least,
  };
}
