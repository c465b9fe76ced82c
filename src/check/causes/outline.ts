/** What a program is made of, in the terms of this game: its counts, its tests, its words and its prints. */

import { commonestFirst } from "../../base/groups.ts";
import { leastCommonMultiple } from "../../base/numbers.ts";
import { SYMBOLS } from "../../rules/grid.ts";
import { divisorsOf, type Rule } from "../../rules/rule-set.ts";
import { plainName } from "../languages/language.ts";
import { everythingIn, type Kind, type Node, type Source } from "../languages/syntax.ts";
import type { InputName } from "../tasks/assignment.ts";
import type { Scene } from "./mistake.ts";

export const all = ({ nodes }: Source, kind: Kind): Node[] => nodes.filter((node) => node.kind === kind);

export const inside = (node: Node | undefined, kind: Kind): Node[] =>
  everythingIn(node).filter((each) => each.kind === kind);

/** The nearest node of one of these kinds that holds it. */
export function around({ parent }: Node, ...kinds: Kind[]): Node | undefined {
  return !parent || kinds.includes(parent.kind) ? parent : around(parent, ...kinds);
}

export const holds = (outer: Node | undefined, { from, to }: Node): boolean =>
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
export const callsTo = (scene: Source, callee: RegExp): Node[] =>
  all(scene, "call").filter((call) => callee.test(calleeOf(call)));
export const targetOf = ({ parts }: Node): string | undefined => parts[0]?.text;
export const givenBy = ({ parts }: Node): Node | undefined => (parts.length > 1 ? parts.at(-1) : undefined);
export const assignmentsTo = (scene: Source, name: string | undefined): Node[] =>
  all(scene, "assign").filter((node) => targetOf(node) === name);

export const zerosIn = (scene: Source): Node[] =>
  all(scene, "assign").filter((node) => node.op === "=" && givenBy(node)?.text === "0");

const PRINTER = /^(print|printf|puts|console\.log|process\.stdout\.write|(sys\.stdout|System\.out)\.\w+)$/;
const READER = /^(input|prompt|.*\.(next(Int|Long|Line)?|readLine))$/;

/** Calls that print, and whole `cout << …` lines. */
export function printsIn(scene: Source, node?: Node): Node[] {
  const streams = all(scene, "binary").filter(
    ({ text, parent }) => /^(std::)?cout\b/.test(text) && parent?.kind !== "binary",
  );
  return [...callsTo(scene, PRINTER), ...streams].filter((print) => !node || holds(node, print));
}

export const readsIn = (scene: Source): Node[] => callsTo(scene, READER);

export interface Definition {
  readonly node: Node;
  readonly name: string;
  readonly parameters: readonly Node[];
}

export function definitionsIn(scene: Source): Definition[] {
  return all(scene, "function").flatMap((node) => {
    const [list] = inside(node, "arguments");
    const name =
      node.parent?.kind === "assign"
        ? node.parent.parts[0]
        : inside(node, "name").findLast(({ to }) => to <= (list?.from ?? 0));
    const parameters = inside(list, "name").filter(({ text }) => text !== "self");
    return name ? [{ node, name: name.text, parameters }] : [];
  });
}

export const definitionAround = (scene: Source, inner: Node): Definition | undefined =>
  definitionsIn(scene).findLast(({ node }) => holds(node, inner));

export const returnsValue = ({ node }: Definition): boolean =>
  inside(node, "return").some(({ parts }) => parts.length > 0) || node.body?.kind !== "block";

export const callsOf = (scene: Source, { name }: Definition): Node[] =>
  all(scene, "call").filter((call) => calleeOf(call) === name);

export function printedCallsOf(scene: Source, definition: Definition): [print: Node, call: Node][] {
  const calls = callsOf(scene, definition);
  return printsIn(scene).flatMap((print): [Node, Node][] => {
    const call = calls.find((each) => each === argumentsOf(print)[0]);
    return call ? [[print, call]] : [];
  });
}

/** What stands there, or what a variable that is set only once was set to. */
export function settled(scene: Source, node: Node | undefined): Node | undefined {
  const [only, other] = node?.kind === "name" ? assignmentsTo(scene, node.text) : [];
  return (only?.op === "=" && !other && givenBy(only)) || node;
}

/** What the program calls the task's inputs of one kind, if it plainly keeps them all in order. */
export function namesOfInputs(scene: Scene, kind: InputName): string[] {
  const { inputs = [], function: asked } = scene.exercise;
  const stored = all(scene, "assign").filter(
    (node) => readsIn(scene).some((read) => holds(node, read)) || /\bargv\b|\bargs\[/.test(node.text),
  );
  const scanned = scene.code.match(/(?<=(?:scanf *\(.*& *|cin\b.*>> *))\w+/g) ?? [];
  const names = asked
    ? (definitionsIn(scene)
        .find(({ name }) => plainName(name) === plainName(asked))
        ?.parameters.map(({ text }) => text) ?? [])
    : [
        ...stored.flatMap(({ parts }) =>
          parts.slice(0, -1).flatMap((part) => inside(part, "name").map(({ text }) => text)),
        ),
        ...scanned,
      ];
  return names.length === inputs.length ? names.filter((_, index) => inputs[index] === kind) : [];
}

/** A loop's own number, and where it starts and ends. */
export interface Count {
  readonly loop: Node;
  readonly name: string;
  readonly start?: Node | undefined;
  readonly limit?: Node | undefined;
  /** The call of Python's `range`, whose end is left out. */
  readonly range?: Node;
}

export function countsIn(scene: Source): Count[] {
  const ranges = callsTo(scene, /^(IntStream\.)?range$/).flatMap((range): Count[] => {
    const [loop = range, [one, other]] = [range.parent, argumentsOf(range)];
    const name = loop.parts[loop.parts.indexOf(range) - 1]?.text ?? "";
    return [{ loop, name, range, start: other && one, limit: other ?? one }];
  });
  const others = all(scene, "loop").flatMap((loop): Count[] => {
    const [counted, limit] =
      loop.test?.kind === "binary" ? loop.test.parts : loop.test ? [] : [loop.parts[0]];
    const name = counted?.kind === "assign" ? counted.parts[0] : counted;
    if (name?.kind !== "name" || ranges.some((count) => count.loop === loop)) return [];
    const start = assignmentsTo(scene, name.text).findLast(
      ({ op, to }) => op === "=" && to <= Math.min(name.from, loop.body?.from ?? 0),
    );
    return [{ loop, name: name.text, limit, start: start && givenBy(start) }];
  });
  return [...ranges, ...others];
}

export const counterAround = (scene: Source, node: Node): string | undefined =>
  countsIn(scene).findLast(({ loop }) => holds(loop, node))?.name;

export function remaindersIn(node: Node | undefined): Node[] {
  return inside(node, "binary").filter(({ op, parts }) => op === "%" && parts[0]?.kind !== "text");
}

/** What the program calls the number that it is answering, near this place. */
export function numberAt(scene: Source, node: Node): string | undefined {
  const [[divided] = []] = commonestFirst(
    remaindersIn(around(node, "loop", "function") ?? scene.nodes[0]).flatMap(({ parts: [left] }) =>
      left?.kind === "name" ? [left.text] : [],
    ),
  );
  return divided ?? counterAround(scene, node);
}

/** What stands between a text's quotes, without a line end or a separator after it. */
export function contentOf({ text, from }: Node): { text: string; from: number; to: number } {
  const [, opening = "", content = ""] = /^(\w?["'`])(.*?)(?:\\[nt])*["'`]$/s.exec(text) ?? [];
  return { text: content, from: from + opening.length, to: from + opening.length + content.length };
}

export const lettersOf = (text: string): string => text.toLowerCase().replace(/[\s-]/g, "");

/** The rules whose words make up a text, whatever its capitals and spaces. */
export function rulesSpelling(text: string, { probe: { ruleSet, suffix = "" }, exercise }: Scene): Rule[] {
  const { rules } = ruleSet;
  const symbols = {
    [SYMBOLS.first]: rules.slice(0, 1),
    [SYMBOLS.second]: rules.slice(1),
    [SYMBOLS.both]: rules,
  };
  const [symbol] = Object.entries(symbols).filter(
    ([each]) => exercise.kind === "lab" && each === text.trim(),
  );
  if (symbol) return [...symbol[1]];
  const found: Rule[] = [];
  for (let rest = lettersOf(text.replace(suffix, "")); rest !== ""; ) {
    const rule = rules
      .toSorted((one, other) => other.word.length - one.word.length)
      .find(({ word }) => rest.startsWith(lettersOf(word) || " "));
    if (!rule) return [];
    found.push(rule);
    rest = rest.slice(lettersOf(rule.word).length);
    if (rest.startsWith(lettersOf(ruleSet.joiner ?? "")))
      rest = rest.slice(lettersOf(ruleSet.joiner ?? "").length);
  }
  return found;
}

/** A branch that says some of the game's words itself, and not in a branch within it. */
export interface Saying {
  readonly branch: Node;
  readonly test: Node;
  readonly body: Node;
  readonly said: Node;
  readonly rules: readonly Rule[];
}

export function sayingsIn(scene: Scene, node = scene.nodes[0]): Saying[] {
  const given = scene.exercise.inputs?.includes("word") ? namesOfInputs(scene, "word") : [];
  return inside(node, "branch").flatMap((branch) => {
    const { test, body } = branch;
    const spoken = everythingIn(body).flatMap((said) => {
      const rule = scene.probe.ruleSet.rules[given.indexOf(said.text)];
      if (rule && said.kind === "name" && around(said, "branch") === branch) return [{ said, rules: [rule] }];
      const text = settled(scene, said);
      const rules =
        text?.kind === "text" && around(said, "branch") === branch
          ? rulesSpelling(contentOf(text).text, scene)
          : [];
      return rules.length > 0 ? [{ said, rules }] : [];
    });
    return test && body && spoken[0]
      ? [{ branch, test, body, said: spoken[0].said, rules: spoken.flatMap(({ rules }) => rules) }]
      : [];
  });
}

/** The number whose multiples get all these words. */
export function divisorFor(rules: readonly Rule[]): string | undefined {
  return divisorsOf({ rules })?.reduce(leastCommonMultiple, 1n).toString();
}

/** The numbers that a right program might divide by. */
export function divisorsIn({ probe: { ruleSet } }: Scene): string[] {
  const plain = ruleSet.rules.flatMap(({ when: { multipleOf } }) => (multipleOf ? [BigInt(multipleOf)] : []));
  return [
    ...plain.flatMap((one) => plain.map((other) => leastCommonMultiple(one, other))),
    plain.reduce(leastCommonMultiple, 1n),
  ].map(String);
}

export function isInTest(node: Node): boolean {
  return holds(around(node, "branch")?.test, node) || /^[!=]=$/.test(node.parent?.op ?? "");
}

export const spelling = ({ grammar }: Pick<Source, "grammar">, python: string, others: string): string =>
  grammar.isIndented ? python : others;

/** With a test for each word and none for several, it may be putting its answers together piece by piece. */
export function buildsAnswers(scene: Scene): boolean {
  const sayings = sayingsIn(scene);
  return (
    sayings.every(({ rules }) => rules.length === 1) &&
    new Set(sayings.map(({ branch }) => branch.parent)).size > 1
  );
}
