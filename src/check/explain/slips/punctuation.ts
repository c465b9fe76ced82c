/** Marks that are missing, to spare, or the wrong ones. These read the text, as the tree of such a program is broken. */

import { insert, replace } from "../../source/changes.ts";
import type { Line } from "../../source/findings.ts";
import {
  closing,
  endOf,
  everywhere,
  found,
  linesIn,
  matches,
  together,
  touches,
} from "../../source/findings.ts";
import { all } from "../../source/outline.ts";
import { ANY_STAGE, ERRORS, type FailingSource, type Finding, type Slips } from "../../source/slip.ts";

function elseWithTest(source: FailingSource): Finding[] {
  const pattern = source.grammar.isIndented
    ? /\belse\b( *(?!if\b)[^:\s][^:\n]*)(?=:)/
    : /\belse(\s*\((?!\w+\))[^;{\n]*[=<>][^;{\n]*?\))(?:;(?=\s*\{)|(?=\s*[{\w]))/;
  const asElse = matches(source, pattern, "else");
  const asTest = matches(source, pattern, `${source.grammar.elseIf}$1`);
  return asElse.flatMap((finding, index) => {
    const both = [finding, asTest[index] as Finding];
    return /== *0/.test(finding.got ?? "") ? both.reverse() : both;
  });
}

/** The lines of an elif that follows its else go above that. */
function elifAfterElse(source: FailingSource): Finding[] {
  const lines = linesIn(source);
  return lines.flatMap((line) => {
    const late = /^(\} *)?else(?! *if)\b/.test(line.code)
      ? lines.find(
          ({ number, indent, code }) =>
            number > line.number && indent.length <= line.indent.length && code !== "}",
        )
      : undefined;
    if (!late || late.indent !== line.indent || !/^(\} *)?(elif|else if)\b/.test(late.code)) return [];
    const keywordOf = ({ from, code }: Line): number => from + code.indexOf("el");
    const braces = source.grammar.isIndented ? -1 : source.code.indexOf("{", late.from);
    const last = lines.findLast(({ number }) => number < (endOf(lines, late)?.number ?? Infinity)) ?? late;
    const moved = { from: keywordOf(late), to: braces < 0 ? last.to : closing(source.code, braces) + 1 };
    const changes = [insert(keywordOf(line), moved, `\n${line.indent}`), replace(moved)];
    return [found(moved, changes, { beside: line.from })];
  });
}

export const PUNCTUATION: Slips = {
  "else-with-test": {
    stages: ["unbuilt", "wrong"],
    isGuess: true,
    find: elseWithTest,
  },
  "elif-without-test": {
    showsFix: true,
    find: everywhere(/\b(?:elif|else if)(?=\s*[:{])/, "else"),
  },
  "elif-after-else": {
    find: elifAfterElse,
  },
  "in-words": {
    stages: ERRORS,
    showsFix: true,
    find: everywhere(
      /(?<=[\w)]) +(?:is +|==? *)?(?:an? +)?(?:multiple +of|divisible +by) +(\w+)/i,
      " % $1 == 0",
    ),
  },
  "missing-operand": {
    find: (source) => matches(source, /(?<=[\w)] *%)(?: +%)? *(?=[=!]=)/, " 1 ", { wanted: undefined }),
  },
  "single-equals": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (source) =>
      together(
        matches(
          source,
          /(?<=(?:\b(?:if|elif|while)\b(?:(?!\) *\w)[^:;{\n])*[\w)]|\w *% *\w+\)?) *)=(?= *[\d"'])/,
          "==",
        ).filter(({ at }) => !/\b(end|sep) *$/.test(source.code.slice(0, at))),
      ),
  },
  "double-equals": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (source) =>
      together(
        all(source, "binary")
          .filter(
            ({ op, parent, parts }) =>
              op === "==" && parent?.kind === "statement" && parts[0]?.kind === "name",
          )
          .map(({ sign }) => found(sign, replace(sign, "="))),
      ),
  },
  "letter-for-digit": {
    stages: ERRORS,
    showsFix: true,
    find: everywhere(/(?<=\b\d[\dOo]*|%.*[=!]= *)[Oo](?=[\dOo]*\b)/, "0"),
  },
  "joining-tests": {
    stages: ["unbuilt", "wrong"],
    showsFix: true,
    find: (source) =>
      together(
        matches(
          source,
          /(?<=\bif\b.*%.*== *0) *(?:,|(?:and|&&) +if\b|\+| ) *(?=\w+ *% *\w+ *==)/,
          ` ${source.grammar.and} `,
        ),
      ),
  },
  "half-a-test": {
    find: everywhere(/(?<=(\w+) *%.*(?:and|&&) *)%(?= *\d)/, "$1 %"),
  },
  "square-call": {
    stages: ANY_STAGE,
    showsFix: true,
    find: everywhere(/(?<=\b(?:print(?:ln|f)?|console\.log|\.append|\.push)) *[[{]([^\]}\n]*)[\]}]/, "($1)"),
  },
  "library-spelling": {
    showsFix: true,
    find: (source) => [
      ...together(matches(source, /\bstd(?::|\.|;;)(?=\w)/, "std::")),
      ...together(matches(source, /\bSystem\.(?=print)|(?<![\w.])out\.(?=print)/, "System.out.")),
      ...together(matches(source, /^include(?= *<)/, "#include")),
      ...matches(source, /\bnew Scanner *\( *\)/, "new Scanner(System.in)"),
    ],
  },
  "call-needs-brackets": {
    stages: ["unbuilt", "crashes", "wrong"],
    showsFix: true,
    find: everywhere(/(?<=[=(] *)(input|prompt|\w+\.next(?:Int|Line))(?= *(?:[);]|$))/, "$1()"),
  },
  "slash-n": {
    stages: ["wrong"],
    showsFix: true,
    find: (source) => together(matches({ ...source, code: source.text }, /\/n(?=["'])/, "\\n")),
  },
  "missing-quote": {
    showsFix: true,
    find(source) {
      const lines = linesIn(source).filter(({ code }) => /["']/.test(code.replace(/(["'])·*\1/g, "")));
      const raw = { ...source, code: source.text };
      return [
        ...matches(
          raw,
          /(?<=(["']))([\p{L}%\\][\p{L}\w\\%! ]*?|)(?:(?!\1)["'])?(?= *(?:[),;+]|\bif\b|\belse\b|<<|:(?= *["'\w])|$))/u,
          "$2$1",
        ),
        ...matches(
          raw,
          /(?<=(?:[(,=?:+<]|return|else) *)([\p{L}%][\p{L}\w\\%!]*(?: \p{L}+)*)(?=(["']))/u,
          "$2$1",
          { form: "opening" },
        ),
      ]
        .filter((finding) => lines.slice(0, 1).some((line) => touches(finding, line)))
        .sort((one, other) => Number(!one.got) - Number(!other.got));
    },
  },
};
