/** The copy of a program that writes a note at each test, statement and turn of a loop. */

import type { Recorder } from "../../languages/language.ts";
import { applied, indentAt, insert, lineStart } from "../../source/changes.ts";
import {
  all,
  argumentsOf,
  around,
  bindingsIn,
  calleeOf,
  callsTo,
  givenBy,
  inside,
  isComparison,
  namesSetBy,
  statementsIn,
  statementsOf,
  targetOf,
  usesIn,
} from "../../source/outline.ts";
import type { Node, Source, Span } from "../../source/tree.ts";

export type SiteKind = "test" | "statement" | "loop" | "turn" | "stores";

/** What a note is about. A variable's value is noted just before the step that it belongs to. */
export type Site =
  | { readonly role: "variable"; readonly name: string }
  | {
      /** A step that takes time has a note at each end. Others are only passed. */
      readonly role: "begin" | "end" | "pass";
      readonly kind: SiteKind;
      readonly node: Node;
      /** The list, text or function that its value goes to. */
      readonly into?: string | undefined;
    };

interface Wrapping extends Span {
  readonly before: string;
  readonly after: string;
}

const MOST_VARIABLES = 4;
const ADDER = /\.(append|push|add|push_back)$/;

/** `ownSource` is the recorder, ready to stand in the copy. */
export function recordedCopy(
  source: Source,
  recorder: Recorder,
  ownSource: string,
): { text: string; sites: Site[] } {
  const { text, grammar } = source;
  const sites: Site[] = [];
  const bindings = bindingsIn(source);
  const [bound, used] = [new Set(bindings), new Set(usesIn(source, bindings))];

  const call = (name: string, site: Site, ...values: string[]): string =>
    `${recorder.prefix}${name}(${[sites.push(site) - 1, ...values].join(", ")}`;
  const note = (site: Site): string => `${call("note", site)})`;
  const seen = (names: readonly Node[]): string[] =>
    [...new Set(names.map((name) => name.text))]
      .slice(0, MOST_VARIABLES)
      .map((name) => `${call("see", { role: "variable", name }, recorder.deferred(name))})`);

  /** The variables that have their values before this begins. */
  function readBy(node: Node | undefined): Node[] {
    const names = inside(node, "name");
    const own = names.filter((name) => bound.has(name) && !used.has(name)).map((name) => name.text);
    const scope = node && around(node, "function");
    return names.filter(
      (name) => used.has(name) && !own.includes(name.text) && around(name, "function") === scope,
    );
  }

  function aroundStatement(node: Node, before: readonly string[], after: readonly string[] = []): Wrapping {
    const indent = indentAt(text, node.from);
    const isOnOwnLine = lineStart(text, node.from) + indent.length === node.from;
    const gap = grammar.isIndented && isOnOwnLine ? `\n${indent}` : "; ";
    const [open, close] = grammar.isIndented || node.parent?.kind === "block" ? ["", ""] : ["{", "}"];
    const ending =
      after.map((each) => `; ${each}`).join("") + (after.length > 0 && !grammar.isIndented ? ";" : "");
    return { ...node, before: open + before.join("; ") + gap, after: ending + close };
  }

  const aroundValue = (value: Node, site: Site): Wrapping => ({
    ...value,
    before: ` ${call("gives", site)}, (`,
    after: "))",
  });

  function forTurn(node: Node): Wrapping[] {
    const first = grammar.isIndented ? statementsOf(node.body)[0] : node.body;
    const header = node.parts
      .filter(({ to }) => to <= (node.body?.from ?? 0))
      .flatMap((part) => inside(part, "name"));
    const isOwn = (name: Node): boolean =>
      bound.has(name) && around(name, "function", "comprehension", "loop") === node;
    const names = [
      ...header.filter(isOwn),
      ...(node.op === "do" && !grammar.isScript ? [] : readBy(node.test)),
    ];
    return first
      ? [aroundStatement(first, [...seen(names), note({ role: "pass", kind: "turn", node })])]
      : [];
  }

  function forStatement(node: Node): Wrapping[] {
    const kind = "statement";
    const [value] = node.parts;
    if (node.kind === "chain") return [];
    if (node.kind === "loop") return [aroundStatement(node, [note({ role: "pass", kind: "loop", node })])];
    if (node.kind === "switch" && value)
      return [
        aroundStatement(node, [...seen(readBy(value)), note({ role: "pass", kind: "test", node: value })]),
      ];
    const begin = (role: "begin" | "pass"): string[] => [...seen(readBy(node)), note({ role, kind, node })];
    if (node.kind === "return" && value && isPlainValue(value) && node.parts.length === 1) {
      const into = String(around(node, "function")?.from);
      return [aroundStatement(node, begin("begin")), aroundValue(value, { role: "end", kind, node, into })];
    }
    if (/^(return|jump|yield)$/.test(node.kind)) return [aroundStatement(node, begin("pass"))];
    const stored = (node.kind === "assign" ? [node] : node.parts).filter(
      (part) => part.kind === "assign" && part.op,
    );
    const end = [...seen(stored.flatMap(namesSetBy)), note({ role: "end", kind, node })];
    return [aroundStatement(node, begin("begin"), end)];
  }

  function forTest(node: Node): Wrapping {
    const calls = [
      ...seen(readBy(node)),
      note({ role: "begin", kind: "test", node }),
      call("test", { role: "end", kind: "test", node }),
    ];
    // A space would indent a comparison that is a whole statement.
    const gap = /\w/.test(text.charAt(node.from - 1)) ? " " : "";
    return { ...node, before: `${gap}(${calls.join(` ${grammar.and} `)}, (`, after: ")))" };
  }

  const wrappings = [
    ...all(source, "loop").flatMap(forTurn),
    ...statementsIn(source).flatMap(forStatement),
    ...storesIn(source).map(({ node, into }) =>
      aroundValue(node, { role: "pass", kind: "stores", node, into }),
    ),
    ...testsIn(source).map(forTest),
  ].sort((one, other) => other.to - other.from - (one.to - one.from));
  // Where two begin at one place the outer opens first, and where they end together it closes last.
  const changes = [
    insert(recorder.placeIn(text), `\n${ownSource}\n`),
    ...wrappings.toReversed().map(({ to, after }) => insert(to, after)),
    ...wrappings.map(({ from, before }) => insert(from, before)),
  ];
  return { text: applied(text, changes), sites };
}

/** The others take their type from where they stand, and so can't be handed to the recorder. */
function isPlainValue({ kind, text }: Node): boolean {
  return kind !== "function" && kind !== "number" && !/^([{*]|\.\.\.|NULL|null)/.test(text);
}

/** A comparison is a test wherever it stands, as in "Fizz" * (n % 3 == 0). A loop's `true` is none. */
export function testsIn(source: Source): Node[] {
  const asked = new Set(source.nodes.flatMap(({ test }) => test ?? []));
  const isInTest = ({ parent }: Node): boolean =>
    parent !== undefined &&
    parent.kind !== "function" &&
    (asked.has(parent) || isComparison(parent) || isInTest(parent));
  return source.nodes
    .filter((node) => asked.has(node) || (isComparison(node) && !isInTest(node)))
    .filter(
      (node) => !/^(true|1)$/i.test(node.text) && (source.grammar.isScript || around(node, "function")),
    );
}

/** The values that a program may be gathering, to print them later. */
function storesIn(source: Source): { node: Node; into: string | undefined }[] {
  const added = callsTo(source, ADDER).map((call) => ({ values: argumentsOf(call), into: calleeOf(call) }));
  const joined = all(source, "assign")
    .filter((node) => node.op === "+=" && source.grammar.toNumber)
    .map((node) => ({ values: [givenBy(node)], into: targetOf(node) }));
  const made = [
    ...all(source, "comprehension").map((node) => ({
      values: node.parts.slice(0, 1),
      into: String(node.from),
    })),
    ...all(source, "yield").map(({ parts }) => ({ values: parts, into: "yield" })),
    ...all(source, "function")
      .filter(({ body }) => body?.kind !== "block" && (source.grammar.isScript || body?.op === "?"))
      .map(({ body, from }) => ({ values: [body], into: String(from) })),
  ];
  return [...added, ...joined, ...made].flatMap(({ values: [node, other], into }) =>
    node && !other && isPlainValue(node) ? [{ node, into }] : [],
  );
}
