/** Edits that put one token in the place of another of its kind: an operator, a number, a name or a keyword. */

import { replace } from "../../source/changes.ts";
import { matches } from "../../source/findings.ts";
import {
  all,
  argumentsOf,
  around,
  bindingsIn,
  calleeOf,
  callsTo,
  definitionAround,
  definitionsIn,
  holds,
  isComparison,
  mentions,
  nodeAt,
  printsIn,
  targetOf,
  usesIn,
} from "../../source/outline.ts";
import type { FailingSource } from "../../source/slip.ts";
import type { Node, Source, Span } from "../../source/tree.ts";
import type { Exercise } from "../../tasks/exercise.ts";
import type { MistakeId } from "../mistake-ids.ts";
import type { Edit } from "./edit.ts";
import type { TaskTerms } from "./terms.ts";

/** For each operator, the others of its kind, with their costs. */
const OPERATORS: Record<string, Record<string, number>> = {
  "<": { "<=": 1, ">": 3, ">=": 3, "==": 3, "!=": 4 },
  "<=": { "<": 1, ">=": 3, ">": 3, "==": 3 },
  ">": { ">=": 1, "<": 2, "<=": 2, "==": 2, "!=": 4 },
  ">=": { ">": 1, "<=": 2, "<": 2, "==": 3 },
  "==": { "!=": 2, "<=": 3, ">": 3, "<": 4, ">=": 4 },
  "!=": { "==": 1, "<=": 3, "<": 4, ">": 4 },
  "/": { "%": 1, "//": 3 },
  "//": { "%": 1 },
  "%": { "//": 5 },
  "*": { "%": 3, "+": 4 },
  "+": { "-": 3, "%": 4, "*": 5 },
  "-": { "+": 2, "%": 4, "&": 5 },
  "^": { "%": 3 },
  "&": { and: 2, "%": 3, "|": 4 },
  "|": { and: 2, or: 3, "&": 3 },
  and: { or: 2 },
  or: { and: 1, "+": 4 },
  "=": { "+=": 2 },
  "+=": { "=": 3, "-=": 3 },
  "-=": { "+=": 2, "=": 4 },
  "*=": { "+=": 2 },
  "++": { "--": 3 },
  "--": { "++": 2 },
};

const MOST_NAMES = 8;

export function tokenEdits(source: FailingSource, terms: TaskTerms): Edit[] {
  const bindings = bindingsIn(source);
  const namesAt = (node: Node): string[] => {
    const inReach = bindings.filter(
      (name) => name.from < node.from && holds(around(name, "function") ?? node, node),
    );
    const comprehension = around(node, "comprehension");
    const own = bindings.filter((name) => holds(comprehension, name));
    return [...new Set([...inReach, ...own].map(({ text }) => text).reverse())].slice(0, MOST_NAMES);
  };
  const targets = bindings.filter(
    ({ parent, from }) => parent?.kind === "assign" && parent.from === from && !isDeclared(parent),
  );
  return [
    ...source.nodes.flatMap((node) => operatorEdits(node, source)),
    ...all(source, "number").flatMap((node) => numberEdits(node, terms, namesAt(node), source)),
    ...[...new Set([...usesIn(source, bindings), ...targets])].flatMap((node) =>
      nameEdits(node, namesAt(node), source),
    ),
    ...all(source, "assign")
      .filter(({ op }) => op === "++")
      .flatMap((node) =>
        [...terms.divisors, ...namesAt(node)].map((size) =>
          tokenEdit("wrong-number", node, node, `${node.parts[0]?.text} += ${size}`, 4.5),
        ),
      ),
    ...callsTo(source, /^range$/).flatMap((call) => rangeEdits(call, source.exercise)),
    ...calleeEdits(source),
    ...keywordEdits(source),
    ...alternativeEdits(source),
  ];
}

const isDeclared = ({ parent, from }: Node): boolean => parent?.kind === "statement" && parent.from < from;

export function tokenEdit(
  id: MistakeId,
  node: Node,
  span: Span & { text: string },
  wanted: string,
  cost: number,
): Edit {
  const alike = `${span.text} ${wanted}`;
  return {
    kind: "token",
    id,
    node,
    at: span.from,
    changes: [replace(span, wanted)],
    cost,
    got: span.text,
    wanted,
    alike,
  };
}

function operatorEdits(node: Node, { text, grammar }: Source): Edit[] {
  const isOperation = node.kind === "binary" || (node.kind === "assign" && !isDeclared(node));
  const sign = { ...node.sign, text: text.slice(node.sign.from, node.sign.to) };
  const isUnused = node.kind === "binary" && node.parent?.kind === "statement" && node.op === "+";
  const others = isUnused ? { "+=": 1 } : isOperation ? OPERATORS[node.op] : undefined;
  return Object.entries(others ?? {})
    .filter(([op]) => op !== "//" || grammar.isIndented)
    .map(([op, cost]) => {
      const strict = sign.text.length === 3 && /^[!=]=$/.test(op) ? "=" : "";
      const wanted = op === "and" || op === "or" ? grammar[op] : op + strict;
      const id =
        op === "%" && /^\/+$/.test(node.op)
          ? "division"
          : node.op === "or" && op === "and"
            ? "or-for-and"
            : "wrong-operator";
      const edit = tokenEdit(id, node, sign, wanted, cost);
      return { ...edit, changes: [replace(sign, /\w/.test(wanted) ? ` ${wanted} ` : wanted)] };
    });
}

/** It says where a loop begins or ends, or is the like of that in a function that calls itself. */
function isBound(node: Node): boolean {
  const loop = around(node, "loop");
  const { parent } = node;
  const isInHeader = loop !== undefined && !holds(loop.body, node);
  return (
    isInHeader ||
    /range/i.test(parent?.parent?.kind === "call" ? calleeOf(parent.parent) : "") ||
    /^[<>]=?$/.test(parent?.op ?? "")
  );
}

/** It is handed to a function of the program's own, or kept in a variable that bounds a loop. */
function becomesBound(node: Node, source: Source): boolean {
  const { parent } = node;
  if (!parent || around(node, "loop")) return false;
  if (parent.kind === "assign")
    return all(source, "name").some((name) => name.text === targetOf(parent) && isBound(name));
  const owner = parent.kind === "arguments" ? parent.parent : undefined;
  return definitionsIn(source).some(
    ({ node: own, name }) => owner === own || (owner?.kind === "call" && calleeOf(owner) === name),
  );
}

/** Python's range(n) gets its start, and perhaps its end as well. */
function rangeEdits(call: Node, { probes: [{ from }] }: Exercise): Edit[] {
  const [end, other] = argumentsOf(call);
  if (!end || other) return [];
  const further = end.kind === "number" ? String(Number(end.text) + 1) : `${end.text} + 1`;
  return [end.text, further].map((last, index) => ({
    ...tokenEdit("starts-at-zero", end, end, `${from}, ${last}`, 1 + index / 4),
    form: "range",
  }));
}

function numberEdits(
  node: Node,
  { numbers, divisors, hasInput }: TaskTerms,
  names: readonly string[],
  source: Source,
): Edit[] {
  const span = { ...node, text: node.text.trim(), to: node.from + node.text.trim().length };
  if (!/^\d{1,9}$/.test(span.text)) return [];
  const isDivisor = node.parent?.op === "%" && node.parent.parts[1] === node;
  const isForeign = !numbers.includes(span.text);
  const id = isDivisor ? "wrong-divisor" : "wrong-number";
  const bounds = isBound(node) || becomesBound(node, source);
  const costs = new Map<string, number>();
  for (const other of [-1, 1].map((step) => Number(span.text) + step))
    if (other >= 0) costs.set(String(other), bounds ? 1 : 3);
  for (const other of numbers) {
    const fits = isDivisor ? divisors.includes(other) : other.length === 1 || bounds || costs.has(other);
    const isNear = costs.has(other) && !isDivisor && node.parent?.parts[0]?.op !== "%";
    const cost =
      isForeign && fits
        ? 1
        : isNear || (isDivisor && fits) || (other === "0" && node.parent && isComparison(node.parent))
          ? 2
          : 4;
    costs.set(other, Math.min(cost, costs.get(other) ?? cost));
  }
  costs.delete(span.text);
  const isPrintedInLoop =
    around(node, "loop") !== undefined && printsIn(source).includes(node.parent?.parent as Node);
  const isEnd = hasInput && bounds && Number(span.text) > 1;
  return [
    ...[...costs].map(([other, cost]) => ({
      ...tokenEdit(id, node, span, other, cost),
      ...steppedInTest(node, source),
    })),
    ...names.map((name) =>
      tokenEdit("wrong-variable", node, span, name, isEnd || isPrintedInLoop ? 2 : hasInput ? 3.5 : 4.5),
    ),
    ...(isEnd ? names.map((name) => tokenEdit("wrong-variable", node, span, `${name} + 1`, 2)) : []),
  ];
}

/** Where a loop's own test moves its counter on, the counter's first value is off because of that step. */
function steppedInTest(start: Node, source: Source): Partial<Edit> {
  const name = start.parent?.kind === "assign" ? start.parent.parts[0]?.text : undefined;
  const step = all(source, "assign").find(
    (each) => name && holds(around(each, "loop")?.test, each) && mentions(each, name),
  );
  return step ? { node: step, at: step.from, beside: start } : {};
}

function nameEdits(node: Node, names: readonly string[], source: FailingSource): Edit[] {
  const isTarget = node.parent?.kind === "assign" && node.parent.from === node.from;
  const isDividend = node.parent?.op === "%" && node.parent.parts[0] === node;
  const swaps = names
    .filter((name) => name !== node.text)
    .map((name) => tokenEdit("wrong-variable", node, node, name, isDividend ? 2.5 : 3))
    .flatMap((edit) => [edit, ...(isDividend ? [{ ...edit, alike: `% ${edit.alike}` }] : [])]);
  if (isTarget) return swaps;
  const brackets = /^[%*/]/.test(node.parent?.op ?? "") ? ["(", ")"] : ["", ""];
  const isEnd = isBound(node) && node.parent?.parts.at(-1) === node;
  // Where a call gives a bound its value, a teacher would mend the call.
  const isGivenItsValue =
    definitionAround(source, node)?.parameters.some(({ text }) => text === node.text) &&
    !source.exercise.function;
  const shifts = ["+", "-"].map((sign) => {
    const edit = tokenEdit(
      "wrong-number",
      node,
      node,
      brackets.join(`${node.text} ${sign} 1`),
      isEnd && !isGivenItsValue ? 1.5 : isEnd ? 2.5 : 4,
    );
    return isDividend ? { ...edit, alike: `% ${edit.alike}` } : edit;
  });
  const truths = node.parent?.kind === "switch" ? [tokenEdit("wrong-test", node, node, "true", 2)] : [];
  return [...swaps, ...shifts, ...truths];
}

function calleeEdits(source: Source): Edit[] {
  const names = definitionsIn(source)
    .map(({ name }) => name)
    .filter((name) => name !== "main")
    .slice(0, MOST_NAMES);
  return all(source, "call").flatMap(({ parts: [callee] }) =>
    callee && names.includes(callee.text)
      ? names
          .filter((name) => name !== callee.text)
          .map((name) => tokenEdit("wrong-variable", callee, callee, name, 3))
      : [],
  );
}

function keywordEdits({ nodes, code, grammar }: Source): Edit[] {
  return nodes.flatMap((node): Edit[] => {
    const keyword = (text: string): Span & { text: string } => ({
      from: node.from,
      to: node.from + text.length,
      text,
    });
    const [elseIf] = /^(elif|else\s+if)\b/.exec(code.slice(node.from, node.from + 40)) ?? [];
    if (node.kind === "branch" && elseIf)
      return [tokenEdit("joined-ifs", node.test ?? node, keyword(elseIf), "if", 2)];
    if (node.kind === "loop" && node.op === "while")
      return [tokenEdit("if-or-while", node, keyword("while"), "if", 3)];
    if (node.kind === "jump" && node.op === "break")
      return [tokenEdit("wrong-jump", node, keyword("break"), "continue", 3)];
    if (node.kind === "jump" && node.op === "continue")
      return [tokenEdit("wrong-jump", node, keyword("continue"), "break", 3)];
    if (node.kind !== "chain" || node.op !== "if") return [];
    const siblings = node.parent?.kind === "block" ? node.parent.parts : [];
    const previous = siblings[siblings.indexOf(node) - 1];
    const canJoin = previous?.kind === "chain" && previous.parts.at(-1)?.test;
    return [
      ...(canJoin ? [tokenEdit("separate-ifs", node, keyword("if"), grammar.elseIf, 1)] : []),
      ...(node.parts.length === 1 ? [tokenEdit("if-or-while", node, keyword("if"), "while", 3)] : []),
    ];
  });
}

function alternativeEdits(source: Source): Edit[] {
  return source.grammar.alternatives.flatMap(([pattern, put]) =>
    matches(source, pattern, put).map(({ at, changes, got }): Edit => {
      const pieces = changes.flatMap((change) => change.put);
      const wanted = pieces
        .map((piece) => (typeof piece === "string" ? piece : source.text.slice(piece.from, piece.to)))
        .join("");
      const cost = /^\d|\d$/.test(wanted.trim()) ? 1.5 : 2.5;
      return {
        kind: "token",
        id: "wrong-piece",
        node: nodeAt(source, at),
        at,
        changes,
        cost,
        got,
        wanted: wanted.trim(),
        alike: pattern.source + put,
      };
    }),
  );
}
