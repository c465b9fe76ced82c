/** What a program is made of: its statements, functions, variables, counts and prints. */

import { everythingIn, type Kind, type Node, type Source, type Span } from "./tree.ts";

export const all = ({ nodes }: Source, kind: Kind): Node[] => nodes.filter((node) => node.kind === kind);

export const inside = (node: Node | undefined, kind: Kind): Node[] =>
  everythingIn(node).filter((each) => each.kind === kind);

/** The nearest node of one of these kinds that holds it. */
export function around({ parent }: Node, ...kinds: Kind[]): Node | undefined {
  return !parent || kinds.includes(parent.kind) ? parent : around(parent, ...kinds);
}

export const holds = (outer: Span | undefined, { from, to }: Span): boolean =>
  outer !== undefined && outer.from <= from && to <= outer.to;

export const mentions = (node: Node | undefined, name: string | undefined): boolean =>
  inside(node, "name").some(({ text }) => text === name);

export function statementOf(node: Node): Node {
  const { parent } = node;
  const isBody = parent?.body === node && parent.parent?.op !== "?";
  return !parent || parent.kind === "block" || isBody ? node : statementOf(parent);
}

export function statementsOf(body: Node | undefined): readonly Node[] {
  return body?.kind === "block" ? body.parts : body ? [body] : [];
}

/** The statements that follow it in its block. */
export function after(statement: Node): Node[] {
  const siblings = statement.parent?.kind === "block" ? statement.parent.parts : [];
  return siblings.slice(siblings.indexOf(statement) + 1);
}

export const argumentsOf = (node: Node): readonly Node[] =>
  inside(node, "arguments").find(({ parent }) => parent === node)?.parts ?? [];
export const calleeOf = (call: Node): string =>
  call.text.slice(0, (call.parts.at(-1)?.from ?? 0) - call.from).trim();
export const callsTo = (source: Source, callee: RegExp): Node[] =>
  all(source, "call").filter((call) => callee.test(calleeOf(call)));
export const targetOf = ({ parts }: Node): string | undefined => parts[0]?.text;
export const givenBy = ({ parts }: Node): Node | undefined => (parts.length > 1 ? parts.at(-1) : undefined);
export const assignmentsTo = (source: Source, name: string | undefined): Node[] =>
  all(source, "assign").filter((node) => targetOf(node) === name);

/** Calls that print, and whole `cout << …` lines. */
export function printsIn(source: Source): Node[] {
  const streams = all(source, "binary").filter(
    ({ text, parent }) => /^(std::)?cout\b/.test(text) && parent?.kind !== "binary",
  );
  return [...callsTo(source, source.grammar.printer), ...streams];
}

export const readsIn = (source: Source): Node[] => callsTo(source, source.grammar.reader);

export const isComparison = ({ kind, op }: Node): boolean => kind === "binary" && /^([<>]=?|[!=]=)$/.test(op);

const STATEMENTS: readonly Kind[] = [
  "statement",
  "assign",
  "return",
  "yield",
  "jump",
  "chain",
  "loop",
  "switch",
];

/** The statements that run, as opposed to imports, classes' fields and the like. */
export function statementsIn({ nodes, grammar }: Source): Node[] {
  return nodes.filter((node) => {
    const { parent } = node;
    const isBody = parent?.body === node && parent.kind !== "function" && parent.parent?.op !== "?";
    const runs = grammar.isScript || around(node, "function");
    return STATEMENTS.includes(node.kind) && (parent?.kind === "block" || isBody) && runs;
  });
}

/** The variables that an assignment sets. For `list[k] = …` there are none. */
export function namesSetBy(assign: Node): Node[] {
  const isStep = /^(\+\+|--|)$/.test(assign.op);
  const isDeclared = assign.parent?.kind === "statement" && assign.parent.from < assign.from;
  return assign.parts
    .filter(({ to }) => isStep || to <= assign.sign.from)
    .flatMap((target) =>
      target.kind === "name" || isDeclared || /^[[({]/.test(target.text) ? inside(target, "name") : [],
    );
}

/** Each name that is given a value there: by an assignment, a declaration, a loop or a call. */
export function bindingsIn(source: Source): Node[] {
  const headers = [...source.code.matchAll(/\bfor\b[^;{\n]{1,200}?(?:\bin\b|\bof\b|(?<!:):(?!:))/g)].map(
    ({ index, 0: { length } }) => ({ from: index, to: index + length }),
  );
  const declared = all(source, "statement").flatMap(({ from, parts }) =>
    parts.filter((part) => part.kind === "name" && part.from > from),
  );
  const parameters = all(source, "function").flatMap(({ parts, body, text }) =>
    parts
      .filter((part) => part !== body)
      .flatMap((part) => (/^\w+ *->/.test(text) ? [part] : inside(inside(part, "arguments")[0], "name"))),
  );
  return [
    ...all(source, "assign").flatMap(namesSetBy),
    ...all(source, "name").filter((name) => headers.some((header) => holds(header, name))),
    ...declared,
    ...parameters,
  ];
}

/** The names that read a variable's value. */
export function usesIn(source: Source, bindings: readonly Node[]): Node[] {
  const names = new Set(bindings.map(({ text }) => text));
  const given = new Set(bindings.filter(({ parent }) => parent?.kind !== "assign" || /^=?$/.test(parent.op)));
  return all(source, "name").filter((name) => {
    const isMember = /(?<!\.)\.$|::$/.test(source.code.slice(Math.max(0, name.from - 2), name.from));
    const isCalledOrSet = /^ ?(\(|=(?![=>]))/.test(source.code.slice(name.to, name.to + 3));
    return names.has(name.text) && !given.has(name) && !isMember && !isCalledOrSet;
  });
}

export interface Definition {
  readonly node: Node;
  readonly name: string;
  readonly parameters: readonly Node[];
}

export function definitionsIn(source: Source): Definition[] {
  return all(source, "function").flatMap((node) => {
    const [list] = inside(node, "arguments");
    const name =
      node.parent?.kind === "assign"
        ? node.parent.parts[0]
        : inside(node, "name").findLast(({ to }) => to <= (list?.from ?? 0));
    const parameters = inside(list, "name").filter(({ text }) => text !== "self");
    return name ? [{ node, name: name.text, parameters }] : [];
  });
}

export const definitionAround = (source: Source, inner: Node): Definition | undefined =>
  definitionsIn(source).findLast(({ node }) => holds(node, inner));

export const callsOf = (source: Source, { name }: Definition): Node[] =>
  all(source, "call").filter((call) => calleeOf(call) === name);

/** The variable that the nearest loop round a place counts with, or else its function's first parameter. */
export function counterAround(source: Source, node: Node): string | undefined {
  const loop = around(node, "loop");
  const [counter] = inside(loop?.test ?? loop?.parts[0], "name");
  return (counter ?? definitionAround(source, node)?.parameters[0])?.text;
}

/** What stands between a text's quotes. */
export function contentOf({ text, from }: Node): Span & { text: string } {
  const [, opening = "", content = ""] = /^(\w?["'`])(.*)["'`]$/s.exec(text) ?? [];
  return { text: content, from: from + opening.length, to: from + opening.length + content.length };
}

/** The innermost node at a place. */
export const nodeAt = ({ nodes }: Source, at: number): Node =>
  nodes.findLast(({ from, to }) => from <= at && at < to) ?? (nodes[0] as Node);
