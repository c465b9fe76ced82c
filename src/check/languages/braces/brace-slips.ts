/** Slips of the languages that have braces and semicolons. */

import { present } from "../../../base/groups.ts";
import { insert, replace } from "../../source/changes.ts";
import {
  closing,
  endOf,
  everywhere,
  found,
  type Line,
  linesIn,
  matches,
  nearError,
  together,
  touches,
} from "../../source/findings.ts";
import { all, inside, targetOf } from "../../source/outline.ts";
import { ANY_STAGE, ERRORS, type FailingSource, type Finding, type Slips } from "../../source/slip.ts";
import type { Node, Span } from "../../source/tree.ts";

const MOST_SHAPES = 4;

/** Each `if (…)`, `for (…)` and `while (…)`, from its keyword to its closing bracket. */
function headersIn({ code }: FailingSource): { keyword: string; from: number; open: number; to: number }[] {
  return [...code.matchAll(/\b(if|for|while)\s*\(/g)].flatMap(({ index, 0: all, 1: keyword = "" }) => {
    const open = index + all.length - 1;
    return closing(code, open) < 0 ? [] : [{ keyword, from: index, open, to: closing(code, open) + 1 }];
  });
}

const countOf = ({ code }: FailingSource, mark: string): number => code.split(mark).length;

function unclosedBraces(source: FailingSource): Finding[] {
  const lacking = countOf(source, "{") - countOf(source, "}");
  const lines = linesIn(source);
  if (lacking <= 0) return [];
  const suspects = lines.filter((line) => {
    const end = endOf(lines, line);
    const isInline = line.code.split("{").length > line.code.replace(/^\}/, "").split("}").length;
    return isInline && !(end?.code.startsWith("}") && end.indent === line.indent);
  });
  const opening = (line: Line, end: number): Finding => {
    const from = line.from + line.code.lastIndexOf("{");
    return found({ from, to: from }, insert(end, "\n}\n"));
  };
  const stray = lines.find(({ number, code }) => number === source.errorLine && /^else\b/.test(code));
  const above = lines.findLast(({ number, code }) => number < (stray?.number ?? 0) && code.endsWith("{"));
  const outermost = lines.findLast(
    ({ indent, code }) => indent === "" && code.endsWith("{") && /\b(class|main)\b/.test(code),
  );
  // With no indentation to go by, nothing says which brace it is.
  const likeliest = suspects.length <= lacking + 2 ? suspects.reverse() : [];
  return present([
    stray && above && opening(above, stray.from),
    ...likeliest.map((line) => opening(line, endOf(lines, line)?.from ?? source.text.length)),
    outermost && opening(outermost, source.text.length),
  ]);
}

function spareBraces(source: FailingSource): Finding[] {
  const lines = linesIn(source);
  if (countOf(source, "}") <= countOf(source, "{")) return [];
  return lines
    .flatMap((line) => {
      const start = lines.findLast(
        ({ number, indent }) => number < line.number && indent.length <= line.indent.length,
      );
      if (!line.code.startsWith("}") || (start?.code.endsWith("{") && start.indent === line.indent))
        return [];
      const isHeader = start?.indent === line.indent && /(\)|\belse|\bclass \w+)$/.test(start.code);
      return isHeader
        ? [found({ from: start.to, to: start.to }, insert(start.to, " {"), { form: "opening" })]
        : [found(line, replace({ from: line.from, to: line.from + 1 }))];
    })
    .slice(0, MOST_SHAPES);
}

export const BRACE_SLIPS: Slips = {
  "stray-semicolon": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (source) =>
      together([
        ...headersIn(source).flatMap(({ keyword, from, to }) => {
          const semicolon = to + source.code.slice(to).search(/\S/);
          const endsDo =
            keyword === "while" && /\bdo\b/.test(source.code) && /[};]\s*$/.test(source.code.slice(0, from));
          const span = { from: semicolon, to: semicolon + 1 };
          return source.code[semicolon] === ";" && !endsDo
            ? [found(span, replace(span), { got: keyword })]
            : [];
        }),
        ...matches(source, /(?<=^ *(?:[\w<>[\]]+ +)+\w+ *\([^()]*\)) *;(?=\s*\{)/, "", { got: "function" }),
        ...matches(source, /(?<=\belse) *;/, "", { got: "else" }),
        ...matches(source, /(?<=\}) *;(?=\s*else\b)/, "", { got: "if" }),
      ]),
  },
  "test-needs-brackets": {
    showsFix: true,
    find: (source) =>
      together([
        ...matches(source, /(?<=(?<!#)\b(?:if|while) +)([\w!][^{;\n]*?)(?= *\{| *$)/, "($1)"),
        ...matches(
          source,
          /(?<=\b(?:if|while) *)(\([^()\n]*\) *(?:&&|\|\||==)[^{;\n]*?)(?= *\{| *$)/,
          "($1)",
        ),
      ]),
  },
  "commas-in-for": {
    showsFix: true,
    find: everywhere(/(?<=\bfor *\((?![^;\n]*;[^;\n]*;[^;\n]*\))[^()\n]*)[,:](?=[^()\n]*[<>+])/, ";"),
  },
  "semicolon-after-step": {
    showsFix: true,
    find: everywhere(/(?<=\bfor *\([^;\n]*;[^;\n]*;[^;\n]*);(?= *\))/, ""),
  },
  "for-parts-swapped": {
    stages: ["unbuilt", "endless", "wrong"],
    showsFix: true,
    find: (source) =>
      matches(source, /(?<=\bfor *\([^;\n]*; *)(\w+(?:\+\+| *\+= *1)) *; *([^;)\n]*<[^;)\n]*)/, "$2; $1"),
  },
  "loop-test-stores": {
    stages: ["unbuilt", "endless"],
    find: (source) => matches(source, /(?<=\bfor *\([^;\n]*; *\w+ *)=(?= *\w+ *;)/, "<="),
  },
  "missing-semicolon": {
    showsFix: true,
    find(source) {
      const headers = headersIn(source);
      const ends = matches(
        source,
        /(?<=[\w)"'\]]|\+\+|--)(?<!\b(?:else|do)|^ *[#@].*|\b(?:case|default)\b.*)[:,]?(?= *\r?$(?!\s*[-+*%&|?:.<{)])| *\}| +else\b)/,
        ";",
      ).filter(
        ({ at, got }) =>
          !headers.some(({ from, to }) => at > from && at <= to) && (!got || source.code[at - 1] === ")"),
      );
      const near = ends.filter((finding) => nearError(source).some((line) => touches(finding, line)));
      return near.length > 0 ? [...together(ends).slice(0, 1), ...near] : [];
    },
  },
  "unclosed-brace": {
    isGuess: true,
    find: unclosedBraces,
  },
  "unopened-brace": {
    isGuess: true,
    find: spareBraces,
  },
  "needs-braces": {
    stages: ["unbuilt", "crashes", "endless", "wrong"],
    isGuess: true,
    find(source) {
      const lines = linesIn(source);
      return lines.flatMap((line, index) => {
        const end = lines.indexOf(endOf(lines, line) as Line);
        const body = lines.slice(index + 1, end < 0 ? undefined : end);
        const statements = body.filter(
          ({ indent, code }) => indent === body[0]?.indent && !/^(else\b|[{}])/.test(code),
        );
        if (!/^(else )?(if|for|while) *\(.*\)$|^else$/.test(line.code) || statements.length < 2) return [];
        return [found(line, [insert(line.to, " {"), insert(body.at(-1)?.to ?? 0, " }")])];
      });
    },
  },
  "made-in-branch": {
    stages: [...ERRORS, "wrong"],
    find: (source) =>
      all(source, "chain").flatMap((chain) => {
        const made = inside(chain, "assign").filter(
          (each) =>
            each.parent?.kind === "statement" && each.parent.from < each.from && each.parent.op !== "var",
        );
        const [first] = made;
        const got = first && targetOf(first);
        const uses = all(source, "name").filter(({ text }) => text === got);
        if (!first?.parent || !uses.some(({ from }) => from > chain.to)) return [];
        const typeOf = ({ parent, from }: Node): Span => ({ from: parent?.from ?? from, to: from });
        const type = source.grammar.textType ?? "let";
        const declaration = uses.some(({ to }) => to < chain.from)
          ? []
          : [insert(chain.from, `${type} ${got} = ""; `)];
        const changes = made.filter((each) => targetOf(each) === got).map((each) => replace(typeOf(each)));
        return [found(first.parent, [...declaration, ...changes], { got })];
      }),
  },
};
