/** A learner's source as a tree that has one shape in every language. */

import type { Parser } from "@lezer/common";

export interface Span {
  readonly from: number;
  readonly to: number;
}

export type Kind =
  | "block"
  | "chain"
  | "branch"
  | "loop"
  | "switch"
  | "case"
  | "function"
  | "statement"
  | "return"
  | "yield"
  | "jump"
  | "assign"
  | "call"
  | "arguments"
  | "binary"
  | "unary"
  | "list"
  | "comprehension"
  | "name"
  | "number"
  | "text"
  | "other";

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

/** How a language is parsed, and how it spells the few things that edits and hints write. */
export interface Grammar {
  /** The parser for this text. */
  load(text: string): Promise<{ parser: Parser }>;
  /** Lezer's names for each kind of node, with spaces between them. */
  readonly nodes: Partial<Record<Kind, string>>;
  /** The text as Lezer can parse it, with everything in the same place. */
  parsable?(text: string): string;
  /** Its blocks are made by indenting, where the others have braces. */
  readonly isIndented?: boolean;
  /** A statement can stand outside any function. */
  readonly isScript?: boolean;
  /** The calls that print, and those that read what is typed. */
  readonly printer: RegExp;
  readonly reader: RegExp;
  readonly and: string;
  readonly or: string;
  readonly not: string;
  readonly elseIf: string;
  print(value: string): string;
  asText(value: string): string;
  /** Words and marks that can take each other's place. In what is put, $1 is the pattern's first group. */
  readonly alternatives: readonly Respelling[];
  /** What beginners bring from other languages, and this one's spelling of it. */
  readonly foreign: readonly Respelling[];
  /** Finds the name in its complaint about one that it doesn't know. */
  readonly unknownName: RegExp;
  readonly usualNames: string;
  readonly imports: readonly Respelling[];
  /** The type of a variable that holds text, where variables have types. */
  readonly textType?: string;
  /** What stands round a program's lines, where they must be in a function. */
  readonly main?: string;
  /** Turns typed text into a number, and adds to a list. */
  readonly toNumber?: string;
  readonly append?: string;
}

export type Respelling = readonly [pattern: RegExp, put: string];

export interface Source {
  readonly language: string;
  readonly grammar: Grammar;
  readonly text: string;
  /** The text with its comments blanked, and dots for whatever stands between quotes. */
  readonly code: string;
  /** The grammar found nothing wrong with it. */
  readonly isSound: boolean;
  /** Every node, in the order of the text. */
  readonly nodes: readonly Node[];
}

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

/** Replaces what a pattern matches outside comments and quotes. */
export function replacedInCode(
  text: string,
  pattern: RegExp,
  put: (got: string) => string,
  isIndented = false,
): string {
  const code = codeOf(text, isIndented);
  return text.replace(pattern, (got, ...rest) => {
    const at = rest.find((each) => typeof each === "number") as number;
    return code[at] === got[0] ? put(got) : got;
  });
}

export function everythingIn(node: Node | undefined): Node[] {
  const found: Node[] = [];
  const visit = (each: Node): void => {
    found.push(each);
    each.parts.forEach(visit);
  };
  if (node) visit(node);
  return found;
}

export function lineAt(text: string, at: number): number {
  return text.slice(0, at).split("\n").length;
}
