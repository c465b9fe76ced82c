/** Edits to tests and sums: their operands change places, one is dropped, or the question is another. */

import { replace, wrap } from "../../source/changes.ts";
import { all, around, holds, inside, isComparison, printsIn } from "../../source/outline.ts";
import type { Node, Source } from "../../source/tree.ts";
import type { MistakeId } from "../mistake-ids.ts";
import type { Edit } from "./edit.ts";
import type { TaskTerms } from "./terms.ts";
import { wordIn } from "./text-edits.ts";
import { tokenEdit } from "./token-edits.ts";

const LONGEST_SWAPPED_LIST = 8;

export function testEdits(source: Source, terms: TaskTerms): Edit[] {
  const tests = all(source, "branch").flatMap(({ test }) => test ?? []);
  const joined = all(source, "binary").filter(({ op }) => op === "and" || op === "or");
  const truths = [...tests, ...joined.flatMap(({ parts }) => parts)];
  return [
    ...source.nodes.flatMap(swapsIn),
    ...totalsSwapped(source),
    ...all(source, "binary").flatMap(dropsIn),
    ...all(source, "binary").flatMap(comparisonsIn),
    ...truths.flatMap((test) => negationOf(test, source)),
    ...all(source, "unary")
      .filter(({ op }) => op === "not")
      .flatMap(dropsIn),
    ...tests.flatMap((test) => multiplesFor(test, terms)),
    ...all(source, "chain").flatMap((chain) => branchEdits(chain, terms)),
  ];
}

function swap(id: MistakeId, node: Node, beside: Node, cost: number): Edit {
  const changes = [replace(node, beside), replace(beside, node)];
  return { kind: "swap", id, node, beside, changes, cost, got: node.text, wanted: beside.text };
}

/** The variables that are printed after the count may each have the other's label. */
function totalsSwapped(source: Source): Edit[] {
  const closing = printsIn(source).filter((print) => !around(print, "loop"));
  const totals = source.nodes
    .filter(
      (node) =>
        node.kind === "name" && closing.some((print) => holds(print, node) && !holds(print.parts[0], node)),
    )
    .slice(-LONGEST_SWAPPED_LIST);
  return totals.flatMap((one, index) =>
    totals.slice(index + 1).map((other) => swap("wrong-variable", one, other, 2)),
  );
}

function swapsIn({ kind, op, parts, parent }: Node): Edit[] {
  const [left, right] = parts;
  if (kind === "binary" && left && right && /^[%+/-]$/.test(op)) {
    const edit = swap("operands-swapped", left, right, op === "%" ? (left.kind === "number" ? 1 : 2) : 3);
    return [op === "%" ? { ...edit, alike: `swap % ${left.kind}` } : edit];
  }
  const isList =
    (kind === "arguments" && parent?.kind === "call") ||
    kind === "list" ||
    (kind === "assign" && parts.length > 3);
  if (!isList || parts.length > LONGEST_SWAPPED_LIST) return [];
  return parts.slice(1).map((part, index) => ({
    ...swap("wrong-order", parts[index] as Node, part, 2.5),
    alike: `swap ${parent?.parts[0]?.text}`,
  }));
}

function dropsIn(node: Node): Edit[] {
  const isDroppable =
    /^([+*-]|and|or|not)$/.test(node.op) || (isComparison(node) && node.parts[0]?.op !== "%");
  const kept = node.op === "and" || node.op === "or" ? node.parts : node.parts.slice(0, isDroppable ? 1 : 0);
  return kept.map((part) => {
    const isSmall = node.op === "not" || node.parts[1]?.text === "1";
    const edit = tokenEdit("wrong-piece", node, node, part.text, isSmall ? 2.5 : 4);
    return { ...edit, changes: [replace(node, part.kind === "binary" ? `(${part.text})` : part.text)] };
  });
}

/** A remainder by itself gets its comparison, and a comparison with a number gets its remainder. */
function comparisonsIn(node: Node): Edit[] {
  const [left, right] = node.parts;
  if (node.op === "%" && !(node.parent && isComparison(node.parent))) {
    const edit = tokenEdit("missing-comparison", node, node, `${node.text} == 0`, 1.5);
    return [{ ...edit, changes: [wrap(node, "(", " == 0)")], alike: "compared" }];
  }
  if (node.op !== "==" || left?.kind !== "name" || !right || right.text === "0" || right.kind === "text")
    return [];
  const changes = [replace(node, `${left.text} % ${right.text} == 0`)];
  return [
    { kind: "multiple", id: "wrong-test", node, changes, cost: 2.5, wanted: right.text, alike: "remainder" },
  ];
}

function negationOf(node: Node, { grammar }: Source): Edit[] {
  if (isComparison(node) || node.op === "not" || node.op === "%") return [];
  const changes = [wrap(node, `(${grammar.not}(`, "))")];
  return [
    { kind: "negate", id: "wrong-test", node, changes, cost: 3, got: node.text, wanted: grammar.not.trim() },
  ];
}

/** A test that is beyond mending gives way to one for a multiple. */
function multiplesFor(node: Node, { divisors }: TaskTerms): Edit[] {
  const [name] = inside(node, "name");
  return divisors.flatMap((wanted) =>
    name
      ? [
          {
            kind: "multiple",
            id: "wrong-test",
            node,
            changes: [replace(node, `${name.text} % ${wanted} == 0`)],
            cost: 4.75,
            wanted,
          },
        ]
      : [],
  );
}

/** It says more than one of the task's words. */
export function saysSeveral(node: Node, { words }: TaskTerms): boolean {
  const said = inside(node, "text")
    .map((text) => wordIn(text).text.toLowerCase())
    .join();
  return said === "#" || words.filter((word) => said.includes(word.toLowerCase())).length > 1;
}

/** A branch goes to the top of its chain, or above the one before it. An `else` can only change its body. */
function branchEdits(chain: Node, terms: TaskTerms): Edit[] {
  const asking = chain.parts.filter(({ test }) => test);
  const moves = asking.flatMap((branch, index) =>
    [...new Set([0, index - 1])]
      .filter((place) => place >= 0 && place < index && index - place < 12)
      .map((place): Edit => {
        const turned = asking.slice(place, index + 1);
        const changes = turned.flatMap((each, at) => {
          const other = turned.at(at - 1) as Node;
          return [
            replace(each.test as Node, other.test as Node),
            replace(each.body as Node, other.body as Node),
          ];
        });
        const id = saysSeveral(branch.body as Node, terms) ? "fifteen-last" : "wrong-order";
        const alike = `branch ${index} ${place} ${around(chain, "loop")?.op}`;
        return {
          kind: "branch",
          id,
          node: branch.test as Node,
          beside: turned[0]?.test,
          changes,
          cost: id === "wrong-order" ? 2.5 : 1,
          alike,
        };
      }),
  );
  const [one, other] = chain.parts.slice(-2).map(({ body }) => body);
  return one && other && chain.op === "?" ? [...moves, swap("wrong-order", one, other, 2.5)] : moves;
}
