/** Lezer parses a source, broken or not, and this gives its tree our shape. */

import type { SyntaxNode } from "@lezer/common";
import { codeOf, everythingIn, type Grammar, type Kind, type Node, type Source, type Span } from "./tree.ts";

const AS_IN_PYTHON: Record<string, string> = {
  "&&": "and",
  "||": "or",
  "!": "not",
  "===": "==",
  "!==": "!=",
};

const MAX_SEARCHED_CHARACTERS = 20_000;
const LONGEST_LINE = 1000;
const DEEPEST = 200;

/** Gives nothing for a language that we can't read, or a source too large or too deep to be a beginner's. */
export async function parse(
  { name: language, grammar }: { readonly name: string; readonly grammar?: Grammar },
  text: string,
): Promise<Source | undefined> {
  if (!grammar || text.length > MAX_SEARCHED_CHARACTERS) return undefined;
  if (text.split("\n").some(({ length }) => length > LONGEST_LINE)) return undefined;
  const parsed = grammar.parsable?.(text) ?? text;
  const tree = (await grammar.load(text)).parser.parse(parsed);
  const open: number[] = [];
  let isSound = true;
  for (const cursor = tree.cursor(); cursor.next(); open.push(cursor.to)) {
    while ((open.at(-1) ?? Infinity) <= cursor.from) open.pop();
    isSound &&= !cursor.type.isError;
    if (open.length > DEEPEST) return undefined;
  }
  const nodes = everythingIn(shaped(tree.topNode, text, parsed, grammar));
  for (const node of nodes) for (const part of node.parts) part.parent = node;
  return { language, grammar, text, code: codeOf(text, grammar.isIndented), isSound, nodes };
}

function shaped(top: SyntaxNode, text: string, parsed: string, { isIndented, nodes }: Grammar): Node {
  const kinds = new Map(
    Object.entries(nodes).flatMap(([kind, names]) => names.split(" ").map((name) => [name, kind as Kind])),
  );

  function nodeOf(syntax: SyntaxNode): Node {
    const kind = kinds.get(syntax.name) ?? "other";
    const children = childrenOf(syntax);
    const sign =
      (kind === "assign" && children.findLast(({ name }) => name.endsWith("Op"))) || children.find(isSign);
    const op = sign ? parsed.slice(sign.from, sign.to) : "";
    const parts = children
      .filter((child) => !isSign(child))
      .map(nodeOf)
      .flatMap(withoutNesting);
    const [first, last] = [parts[0], parts.at(-1)];
    if (first && /^(ParenthesizedExpression|ConditionClause|MethodName)$/.test(syntax.name)) return first;
    // Python's blocks take in the blank lines and comments after them.
    const isOpenEnded = isIndented && /^(Body|\w+Statement|\w+Definition)$/.test(syntax.name);
    const span = { from: syntax.from, to: syntax.to };
    if (isOpenEnded && last && (last.kind === "block" || kind === "block")) span.to = last.to;
    const own = { op: AS_IN_PYTHON[op] ?? op, sign: { from: (sign ?? span).from, to: (sign ?? span).to } };

    if (syntax.name === "IfStatement") return made(kind, span, branchesOf(children, parts), own);
    if (kind === "chain") return made(kind, span, choicesOf(parts), { op: "?" });
    if (syntax.name === "VariableDeclaration") return made(kind, span, declared(children, parts), own);
    if (kind === "function") return made(kind, span, parts, { body: last });
    if (kind === "loop") {
      const body = op === "do" ? first : isIndented ? parts.find((part) => part.kind === "block") : last;
      const test = parts.find((part) => part !== body && (op !== "for" || /^([<>]=?|[!=]=)$/.test(part.op)));
      return made(kind, span, parts, { ...own, body, test });
    }
    if (kind === "unary" && /^(\+\+|--)$/.test(op)) return made("assign", span, parts, own);
    // The grammar of C has no node for "=".
    const hasEquals = kind === "assign" && !sign && first && first !== last;
    return made(kind, span, parts, hasEquals ? equalsAfter(first) : own);
  }

  function equalsAfter({ to }: Span): Pick<Node, "op" | "sign"> {
    const from = parsed.indexOf("=", to);
    return { op: "=", sign: { from, to: from + 1 } };
  }

  function made(kind: Kind, { from, to }: Span, parts: readonly Node[], more: Partial<Node> = {}): Node {
    return { kind, from, to, text: text.slice(from, to), parts, op: "", sign: { from, to }, ...more };
  }

  /** The grammar of C puts a case's statements inside it, where the others have them beside it. */
  function withoutNesting(node: Node): Node[] {
    if (node.kind !== "case" || isIndented || node.text.includes("->")) return [node];
    const labels = node.parts.slice(0, node.op === "case" ? 1 : 0);
    const statements = node.parts.slice(labels.length);
    return [made("case", { from: node.from, to: statements[0]?.from ?? node.to }, labels), ...statements];
  }

  /** An operator, a keyword or a mark of punctuation. */
  function isSign({ name, from, to }: SyntaxNode): boolean {
    return /(Op|^Equals|^Arrow)$/.test(name) || name === parsed.slice(from, to);
  }

  function branch(from: number, test: Node | undefined, body: Node): Node {
    const span = { from: Math.min(from, body.from), to: Math.max(body.to, test?.to ?? 0) };
    return made("branch", span, test ? [test, body] : [body], { test, body });
  }

  function branchesOf(children: readonly SyntaxNode[], parts: readonly Node[]): Node[] {
    const keywords = children.filter(({ name }) => /^(if|elif|else)$/.test(name));
    return keywords.flatMap(({ name, from }, index) => {
      const [one, other] = parts.filter(
        (part) => part.from > from && part.from < (keywords[index + 1]?.from ?? Infinity),
      );
      if (name !== "else") return one && other ? [branch(from, one, other)] : [];
      if (one?.kind !== "chain") return one ? [branch(from, undefined, one)] : [];
      return one.parts.map((each, at) => (at === 0 ? branch(from, each.test, each.body as Node) : each));
    });
  }

  function choicesOf([one, two, other]: readonly Node[]): Node[] {
    if (!one || !two || !other) return [];
    const [test, body] = isIndented ? [two, one] : [one, two];
    const rest = other.kind === "chain" ? other.parts : [branch(other.from, undefined, other)];
    return [branch(test.from, test, body), ...rest];
  }

  /** JavaScript's grammar has no node for one variable of a declaration. */
  function declared(children: readonly SyntaxNode[], parts: readonly Node[]): Node[] {
    const starts = children
      .filter(({ name }) => name === "Equals")
      .map(({ from }) => parts.findLastIndex(({ to }) => to <= from));
    return parts.flatMap((name, index) => {
      const value = parts[index + 1];
      if (starts.includes(index) && value)
        return [made("assign", { from: name.from, to: value.to }, [name, value], equalsAfter(name))];
      return starts.includes(index - 1) ? [] : [name];
    });
  }

  return nodeOf(top);
}

function childrenOf(syntax: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = syntax.firstChild; child; child = child.nextSibling) {
    if (/^(For\w*Spec|StatementGroup)$/.test(child.name)) children.push(...childrenOf(child));
    else if (!/Comment$/.test(child.name) && child.to > child.from) children.push(child);
  }
  return children;
}
