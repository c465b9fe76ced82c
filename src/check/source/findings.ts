/** Ways to make findings, which the slips share. */

import { type Change, type Piece, replace } from "./changes.ts";
import type { FailingSource, Finding, Particulars } from "./slip.ts";
import type { Node, Source, Span } from "./tree.ts";

const MOST_ALONE = 3;

export function found(
  at: Span,
  changes: Change | readonly Change[],
  particulars?: Particulars & Pick<Finding, "beside">,
): Finding {
  return { at: at.from, changes: [changes].flat(), ...particulars };
}

export function swapped(
  node: Node | (Span & { text: string }),
  wanted: string,
  particulars?: Particulars & Pick<Finding, "beside">,
): Finding {
  return found(node, replace(node, wanted), { got: node.text, wanted, ...particulars });
}

/** A beginner repeats a mistake, so all its places are mended at once. Failing that, the first few are tried alone. */
export function together(findings: readonly Finding[]): Finding[] {
  const [first, ...others] = findings.toSorted((one, other) => one.at - other.at);
  if (!first || others.length === 0) return [...findings];
  return [
    { ...first, changes: findings.flatMap(({ changes }) => changes) },
    first,
    ...others.slice(0, MOST_ALONE - 1),
  ];
}

/** Where a pattern matches outside comments and quotes. In `put`, $1 stands for the source's own first group. */
export function matches(
  { code, text }: Source,
  pattern: RegExp,
  put: string,
  particulars?: Particulars,
): Finding[] {
  return [...code.matchAll(new RegExp(pattern, `${pattern.flags}dgm`))].map(
    ({ index, 0: { length }, indices }) => {
      const pieces = put.split(/\$(\d)/).map((piece, at): Piece => {
        const [from = 0, to = 0] = indices?.[Number(piece)] ?? [];
        return at % 2 === 0 ? piece : { from, to };
      });
      const span = { from: index, to: index + length };
      return found(span, replace(span, ...pieces), {
        got: text.slice(index, span.to).trim(),
        wanted: put.trim(),
        ...particulars,
      });
    },
  );
}

/** Finds a pattern, and mends it in every place at once. */
export function everywhere(pattern: RegExp, put: string): (source: Source) => Finding[] {
  return (source) => together(matches(source, pattern, put));
}

/** A line that has code on it. Its span leaves out its indentation, and any comment after it. */
export interface Line extends Span {
  readonly number: number;
  readonly indent: string;
  readonly code: string;
}

const knownLines = new WeakMap<Source, Line[]>();

export function linesIn(source: Source): Line[] {
  const lines = knownLines.get(source) ?? linesOfCode(source);
  knownLines.set(source, lines);
  return lines;
}

function linesOfCode({ code }: Source): Line[] {
  let start = 0;
  return code.split("\n").flatMap((line, index) => {
    const indent = line.slice(0, line.length - line.trimStart().length);
    const from = start + indent.length;
    start += line.length + 1;
    return line.trim() === ""
      ? []
      : [{ number: index + 1, indent, code: line.trim(), from, to: from + line.trim().length }];
  });
}

/** An error is often noticed only on the line after its cause. */
export function nearError(source: FailingSource): Line[] {
  return linesIn(source)
    .filter(({ number }) => number <= (source.errorLine ?? 0))
    .slice(-2);
}

export const touches = ({ at, changes }: Finding, { from, to }: Span): boolean =>
  [{ from: at, to: at }, ...changes].some((edit) => edit.from <= to && edit.to >= from);

/** The index of the bracket that closes the one at `at`, or -1. */
export function closing(code: string, at: number): number {
  const closer = code[at] === "{" ? "}" : ")";
  let depth = 0;
  for (let index = at; index < code.length; index++) {
    if (code[index] === code[at]) depth++;
    if (code[index] === closer && --depth === 0) return index;
  }
  return -1;
}

/** The first line below that is no further right. */
export const endOf = (lines: readonly Line[], line: Line): Line | undefined =>
  lines.find(({ number, indent }) => number > line.number && indent.length <= line.indent.length);

/** The name that the language says it doesn't know. */
export function unknownName({ error, grammar }: FailingSource): string {
  return grammar.unknownName.exec(error)?.slice(1).find(Boolean) ?? "";
}
