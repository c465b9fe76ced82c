/** A learner's source as a tree that has one shape in every language. Lezer parses it, broken or not. */

import type { Parser, SyntaxNode } from "@lezer/common";

/** How a language is parsed, and how it spells the few things that our edits write. */
export interface Grammar {
  load(): Promise<{ parser: Parser }>;
  /** Its blocks are made by indenting, where the others have braces. */
  readonly isIndented?: boolean;
  print(value: string): string;
  asText(value: string): string;
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

export type Kind = keyof typeof KINDS | "branch" | "other";

/** Brackets round an expression leave no node. `if`, `else if` and `else` are one chain, and so is `a ? b : c`. */
export interface Node extends Span {
  readonly kind: Kind;
  readonly text: string;
  readonly parts: readonly Node[];
  /** Its operator or first keyword, as Python spells it, and where that stands. */
  readonly op: string;
  readonly sign: Span;
  /** Of a branch, a loop or a function. An `else` has no test. */
  readonly test?: Node | undefined;
  readonly body?: Node | undefined;
  parent?: Node;
}

export interface Source {
  readonly language: string;
  readonly grammar: Grammar;
  readonly text: string;
  /** The text with its comments blanked, and dots for whatever stands between quotes. */
  readonly code: string;
  /** Every node, in the order of the text. */
  readonly nodes: readonly Node[];
}

/** Lezer's names for each kind, in all four grammars. */
const KINDS = {
  block: /^(Script|Program|Body|Block|CompoundStatement|ClassBody)$/,
  chain: /^(IfStatement|ConditionalExpression|TernaryExpression)$/,
  loop: /^((While|Do|For|EnhancedFor)Statement|ForRangeLoop)$/,
  function:
    /^(Function(Definition|Declaration|Expression)|MethodDeclaration|ArrowFunction|LambdaExpression)$/,
  statement: /^(ExpressionStatement|(Local)?VariableDeclaration|Declaration|FieldDeclaration)$/,
  return: /^ReturnStatement$/,
  jump: /^(Break|Continue|Raise|Throw)Statement$/,
  case: /^(CaseLabel|DefaultLabel|SwitchLabel|CaseStatement|MatchClause)$/,
  assign: /^((Assign|Update)Statement|(Assignment|Update|Postfix)Expression|(Variable|Init)Declarator)$/,
  call: /^(CallExpression|MethodInvocation)$/,
  arguments: /^(ArgList|ArgumentList|ParamList|FormalParameters|ParameterList)$/,
  binary: /^BinaryExpression$/,
  unary: /^UnaryExpression$/,
  list: /^(Tuple|Array)Expression$/,
  comprehension: /ComprehensionExpression$/,
  name: /^(VariableName|VariableDefinition|Identifier|Definition|PropertyDefinition)$/,
  number: /^(Number|IntegerLiteral)$/,
  text: /^(String|FormatString|TemplateString|StringLiteral|CharacterLiteral|CharLiteral)$/,
};

const AS_IN_PYTHON: Record<string, string> = {
  "&&": "and",
  "||": "or",
  "!": "not",
  "===": "==",
  "!==": "!=",
};
const WORD_OPERATORS: Record<string, string> = { and: "&& ", or: "||", not: "!  " };

const MAX_SEARCHED_CHARACTERS = 20_000;
const [LONGEST_LINE, DEEPEST] = [1000, 200];

const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const NOT_CODE = {
  indented: new RegExp(`(#.*)|"""[^]*?"""|'''[^]*?'''|${STRING}`, "g"),
  braced: new RegExp(`(//.*|/\\*[^]*?(?:\\*/|$))|\`[^\`]*\`|${STRING}`, "g"),
};

export function codeOf(text: string, isIndented = false): string {
  return text.replace(NOT_CODE[isIndented ? "indented" : "braced"], (all, comment) =>
    comment ? all.replace(/./g, " ") : all[0] + all.slice(1, -1).replace(/./gs, "·") + all.at(-1),
  );
}

/** Gives nothing for a language that we can't read, or a source too large or too deep to be a beginner's. */
export async function parse(
  { name: language, grammar }: { readonly name: string; readonly grammar?: Grammar },
  text: string,
): Promise<Source | undefined> {
  if (!grammar || text.length > MAX_SEARCHED_CHARACTERS) return undefined;
  if (text.split("\n").some(({ length }) => length > LONGEST_LINE)) return undefined;
  const code = codeOf(text, grammar.isIndented);
  // Lezer's C++ doesn't know the operators that are words.
  const parsed =
    language === "C++"
      ? text.replace(
          /\b(and|or|not)\b/g,
          (word, _, at) => (code[at] === word[0] && WORD_OPERATORS[word]) || word,
        )
      : text;
  const tree = (await grammar.load()).parser.parse(parsed);
  const open: number[] = [];
  for (const cursor = tree.cursor(); cursor.next(); open.push(cursor.to)) {
    while ((open.at(-1) ?? Infinity) <= cursor.from) open.pop();
    if (open.length > DEEPEST) return undefined;
  }
  const nodes = everythingIn(shaped(tree.topNode, text, parsed, grammar));
  for (const node of nodes) for (const part of node.parts) part.parent = node;
  return { language, grammar, text, code, nodes };
}

export function everythingIn(node: Node | undefined): Node[] {
  return node ? [node, ...node.parts.flatMap(everythingIn)] : [];
}

export function lineAt(text: string, at: number): number {
  return text.slice(0, at).split("\n").length;
}

function shaped(top: SyntaxNode, text: string, parsed: string, { isIndented }: Grammar): Node {
  function nodeOf(syntax: SyntaxNode): Node {
    const kind = kindOf(syntax.name);
    const children = childrenOf(syntax);
    const sign = children.find((child) => isSign(child));
    const op = sign ? parsed.slice(sign.from, sign.to) : "";
    const parts = children.filter((child) => !isSign(child)).map((child) => nodeOf(child));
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
      const body = op === "do" || isIndented ? parts.find((part) => part.kind === "block") : last;
      const test = parts.find((part) => part !== body && (op !== "for" || /^([<>]=?|[!=]=)$/.test(part.op)));
      return made(kind, span, parts, { ...own, body, test });
    }
    if (kind === "unary" && /^(\+\+|--)$/.test(op)) return made("assign", span, parts, own);
    // The grammar of C has no node for "=".
    const equals = kind === "assign" && !sign && parts.length > 1 ? parsed.indexOf("=", first?.to) : -1;
    return made(kind, span, parts, equals < 0 ? own : { op: "=", sign: { from: equals, to: equals + 1 } });
  }

  function made(kind: Kind, { from, to }: Span, parts: readonly Node[], more: Partial<Node> = {}): Node {
    return { kind, from, to, text: text.slice(from, to), parts, op: "", sign: { from, to }, ...more };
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
        return [made("assign", { from: name.from, to: value.to }, [name, value], { op: "=" })];
      return starts.includes(index - 1) ? [] : [name];
    });
  }

  return nodeOf(top);
}

const kinds = new Map<string, Kind>();

function kindOf(name: string): Kind {
  if (!kinds.has(name))
    kinds.set(name, (Object.entries(KINDS).find(([, names]) => names.test(name))?.[0] ?? "other") as Kind);
  return kinds.get(name) as Kind;
}

function childrenOf(syntax: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = syntax.firstChild; child; child = child.nextSibling) {
    if (/^For\w*Spec$/.test(child.name)) children.push(...childrenOf(child));
    else if (!/Comment$/.test(child.name) && child.to > child.from) children.push(child);
  }
  return children;
}
