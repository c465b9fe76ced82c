/** Small changes to a copy of a learner's source. Each character of a copy knows where in the original it came from. */

import type { Node, Source, Span } from "../languages/syntax.ts";

/** New text, or a stretch of the source that is moved or repeated. */
export type Piece = string | Span;

export interface Edit extends Span {
  readonly put: readonly Piece[];
}

export interface Copy {
  readonly text: string;
  /** For each character, and for the end. */
  readonly origins: readonly number[];
}

export function unedited(text: string): Copy {
  return { text, origins: Array.from({ length: text.length + 1 }, (_, at) => at) };
}

/** Of two edits that overlap, the first is made. */
export function edited(copy: Copy, edits: readonly Edit[]): Copy {
  const pieces: [Piece, number][] = [];
  let done = 0;
  for (const { from, to, put } of edits.toSorted((one, other) => one.from - other.from)) {
    if (from < done) continue;
    for (const piece of [{ from: done, to: from }, ...put]) pieces.push([piece, from]);
    done = to;
  }
  pieces.push([{ from: done, to: copy.text.length + 1 }, 0]);
  return {
    text: pieces
      .map(([piece]) => (typeof piece === "string" ? piece : copy.text.slice(piece.from, piece.to)))
      .join(""),
    origins: pieces.flatMap(([piece, at]) =>
      typeof piece === "string"
        ? Array<number>(piece.length).fill(copy.origins[at] ?? 0)
        : copy.origins.slice(piece.from, piece.to),
    ),
  };
}

export const replace = ({ from, to }: Span, ...put: Piece[]): Edit => ({ from, to, put });
export const insert = (at: number, ...put: Piece[]): Edit => ({ from: at, to: at, put });
export const wrap = (span: Span, before: string, after: string): Edit => replace(span, before, span, after);

/** A stretch of the source, with something else in place of one part. */
export function changed(whole: Span, part: Span, ...put: Piece[]): Piece[] {
  return [{ from: whole.from, to: part.from }, ...put, { from: part.to, to: whole.to }];
}

export function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

export function indentAt(text: string, at: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, at)))?.[0] ?? "";
}

/** Lines, moved left or right together so that the first has this indentation. */
export function reindented(text: string, span: Span, indent: string): Piece[] {
  const { length } = indentAt(text, span.from);
  const later = [...text.slice(span.from, span.to).matchAll(/\n[ \t]*/g)];
  const ends = [...later.map(({ index }) => span.from + index), span.to];
  return [
    { from: span.from, to: ends[0] as number },
    ...later.flatMap(({ index, 0: gap }, at) => [
      `\n${indent}`,
      { from: span.from + index + Math.min(gap.length, length + 1), to: ends[at + 1] as number },
    ]),
  ];
}

/** Puts a statement, new or taken from elsewhere, before or after another in the same block. */
export function placed(
  { text, grammar }: Source,
  statement: Piece,
  side: "before" | "after",
  neighbour: Node,
): Edit[] {
  const indent = indentAt(text, neighbour.from);
  const isInline = lineStart(text, neighbour.from) + indent.length < neighbour.from;
  const between = grammar.isIndented && isInline ? "; " : `\n${indent}`;
  const pieces = typeof statement === "string" ? [statement] : reindented(text, statement, indent);
  const [open, close] = grammar.isIndented || neighbour.parent?.kind === "block" ? ["", ""] : ["{", "}"];
  const end = grammar.isIndented || typeof statement !== "string" ? "" : ";";
  return side === "before"
    ? [insert(neighbour.from, open, ...pieces, end, between), insert(neighbour.to, close)]
    : [insert(neighbour.from, open), insert(neighbour.to, between, ...pieces, end, close)];
}

/** Takes whole statements out, and leaves a block that still parses. */
export function removed({ text, grammar }: Source, first: Node, last = first): Edit {
  const siblings = first.parent?.kind === "block" ? first.parent.parts : [];
  const span = { from: first.from, to: last.to };
  if (!grammar.isIndented) return replace(span, siblings.length > 0 ? "" : "{}");
  if (siblings[0] === first && siblings.at(-1) === last) return replace(span, "pass");
  return replace({ from: lineStart(text, first.from), to: last.to });
}

export function moved(
  source: Source,
  statements: readonly Node[],
  side: "before" | "after",
  neighbour: Node,
): Edit[] {
  const [first, last] = [statements[0] as Node, statements.at(-1) as Node];
  return [
    removed(source, first, last),
    ...placed(source, { from: first.from, to: last.to }, side, neighbour),
  ];
}
