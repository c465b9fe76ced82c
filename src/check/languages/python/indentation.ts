/** A line that doesn't line up loses the program its shape, so each likely shape is tried. */

import { type Change, replace } from "../../source/changes.ts";
import { endOf, found, type Line, linesIn } from "../../source/findings.ts";
import type { FailingSource, Finding } from "../../source/slip.ts";

const MOST_SHAPES = 4;

const shifted = (line: Line, indent: string): Change =>
  replace({ from: line.from - line.indent.length, to: line.from }, indent);

/** A program with no indentation, set out in the only way that makes sense of most. */
function laidOut(lines: readonly Line[]): Change[] {
  let depth = 0;
  return lines.map((line, index) => {
    const isBody = /^(if|elif|else)\b.*:$/.test(lines[index - 1]?.code ?? "");
    const edit = shifted(line, "    ".repeat(depth + Number(isBody)));
    if (/^(for|while|def)\b.*:$/.test(line.code)) depth++;
    return edit;
  });
}

export function misplacedLines(source: FailingSource): Finding[] {
  const lines = linesIn(source);
  const index = lines.findIndex(({ number }) => number >= (source.errorLine ?? 0));
  const [line, previous] = [lines[index], lines[index - 1]];
  if (!line) return [];
  if (source.error.startsWith("TabError"))
    return [4, 8].map((width) =>
      found(
        line,
        lines.map((each) => shifted(each, each.indent.replaceAll("\t", " ".repeat(width)))),
        { form: "tabs" },
      ),
    );

  const end = endOf(lines, line)?.number ?? Infinity;
  const moved = (indent: string, last = end): Change[] =>
    lines
      .filter(({ number }) => number >= line.number && number < last)
      .map((each) => shifted(each, indent + each.indent.slice(line.indent.length)));
  if (previous?.code.endsWith(":") && line.indent.length <= previous.indent.length) {
    const indent = `${previous.indent}${source.text.includes("\n\t") ? "\t" : "    "}`;
    const blockEnd =
      lines.find((each) => each.number > line.number && each.indent.length < line.indent.length)?.number ??
      Infinity;
    const isFlat = lines.every((each) => each.indent === "");
    const shapes = isFlat ? [laidOut(lines)] : [moved(indent), moved(indent, blockEnd)];
    const next = lines.find(({ number }) => number === blockEnd);
    return [
      ...(next ? [found(previous, shifted(previous, next.indent), { beside: next.from })] : []),
      ...shapes.map((changes) => found(line, changes, { beside: previous.from, form: "under" })),
    ];
  }

  const isBranch = /^el(if|se)\b/.test(line.code);
  if (!isBranch && !source.error.startsWith("IndentationError")) return [];
  const above = lines
    .slice(0, index)
    .reverse()
    .filter(({ code }) => !isBranch || /^(el)?if\b/.test(code));
  const models = above.filter(
    ({ indent }, at) => indent !== line.indent && above.findIndex((each) => each.indent === indent) === at,
  );
  const findings = models
    .slice(0, MOST_SHAPES)
    .flatMap((model) =>
      [[shifted(line, model.indent)], moved(model.indent)].map((changes) =>
        found(line, changes, { beside: model.from }),
      ),
    );
  // The fault may be an earlier line, which has left its block.
  const model = lines[index - 2];
  const strayed = previous && model && previous.indent !== model.indent && !model.code.endsWith(":");
  const opener = lines.slice(0, index).findLast(({ indent }) => indent.length < line.indent.length);
  return [
    ...(opener && /unindent/.test(source.error) && opener !== lines[0]
      ? [found(opener, shifted(opener, line.indent), { beside: line.from })]
      : []),
    ...(strayed ? [found(previous, shifted(previous, model.indent), { beside: model.from })] : []),
    ...(index === 0 ? [found(line, shifted(line, ""))] : findings),
  ];
}
