/** Slips that only Python has. */

import {
  indentAt,
  insert,
  lineStart,
  placed,
  reindented,
  removed,
  replace,
  wrap,
} from "../../source/changes.ts";
import {
  everywhere,
  found,
  linesIn,
  matches,
  swapped,
  together,
  unknownName,
} from "../../source/findings.ts";
import {
  all,
  around,
  assignmentsTo,
  definitionsIn,
  givenBy,
  holds,
  readsIn,
  statementsOf,
} from "../../source/outline.ts";
import { ANY_STAGE, ERRORS, type Slips } from "../../source/slip.ts";
import type { Complaints } from "../complaint.ts";
import { misplacedLines } from "./indentation.ts";

const HEADER = /^(if|elif|else|for|while|def|class|try|except)\b/;

export const PYTHON_SLIPS: Slips = {
  "missing-colon": {
    showsFix: true,
    find: (source) =>
      together(
        linesIn(source).flatMap(({ code, from, to }) => {
          const [keyword] = HEADER.exec(code) ?? [];
          const isOpen = code.split("(").length > code.split(")").length || code.endsWith("\\");
          if (!keyword || code.includes(":") || isOpen) return [];
          const end = from + code.search(/ (print|return)\b|[;.,]?$/);
          const span = { from: end, to: to - end === 1 ? to : end };
          return [found(span, replace(span, ":"), { got: keyword })];
        }),
      ),
  },
  "range-comma": {
    stages: ANY_STAGE,
    showsFix: true,
    find: everywhere(/(?<=\brange *\(\d+)(?: *[-:;.]+ *| to | +)(?=\w)/, ", "),
  },
  "dot-for-comma": {
    stages: ERRORS,
    showsFix: true,
    find: (source) =>
      /has no attribute|invalid syntax/.test(source.error)
        ? matches(source, /(?<=["'] *)\.(?= *\w+ *[,)])/, ",")
        : [],
  },
  indentation: {
    isGuess: true,
    find: misplacedLines,
  },
  "else-under-loop": {
    stages: ["wrong"],
    find: (source) =>
      all(source, "loop").flatMap((loop) => {
        const chain = statementsOf(loop.body).findLast(({ kind }) => kind === "chain");
        if (!chain || loop.to === loop.body?.to) return [];
        const span = { from: source.code.indexOf("else", loop.body?.to), to: loop.to };
        const pieces = reindented(source.text, span, indentAt(source.text, chain.from));
        const edit = replace(
          { from: lineStart(source.text, span.from), to: span.to },
          indentAt(source.text, chain.from),
          ...pieces,
        );
        return [found(span, edit, { got: loop.op, beside: chain.from })];
      }),
  },
  "main-guard": {
    stages: ["crashes", "wrong"],
    showsFix: true,
    find: (source) =>
      matches(
        { ...source, code: source.text },
        /(?<=^if )(?!__name__ *== *(["'])__main__\1)["']?_*name_*["']? *== *["']?_*main_*["']?/i,
        '__name__ == "__main__"',
      ),
  },
  "needs-global": {
    stages: ["crashes"],
    find: (source) =>
      definitionsIn(source).flatMap(({ node, name }) => {
        const [, got] = /local variable '(\w+)'/.exec(source.error) ?? [];
        const stores = assignmentsTo(source, got);
        const [change, [first]] = [stores.find((each) => holds(node, each)), statementsOf(node.body)];
        return got && change && first && stores.some((each) => !around(each, "function"))
          ? [found(change, placed(source, `global ${got}`, "before", first), { got, other: name })]
          : [];
      }),
  },
  "called-too-soon": {
    stages: ["crashes"],
    find(source) {
      const { node, name } = definitionsIn(source).find((each) => each.name === unknownName(source)) ?? {};
      const [use] = matches(source, new RegExp(`\\b${name}\\b`), "");
      return node && use && use.at < node.from
        ? [{ ...use, got: name, beside: node.from, changes: [insert(0, node, "\n"), removed(source, node)] }]
        : [];
    },
  },
  "print-for-input": {
    stages: ["crashes"],
    showsFix: true,
    find: everywhere(/(?<=\w *= *(?:int *\( *)?)print(?= *\((?:"·*"|'·*')\))/, "input"),
  },
  "conversion-inside": {
    stages: ["crashes"],
    showsFix: true,
    find: everywhere(/\binput( *\( *)int\b/, "int$1input"),
  },
  "inputs-on-one-line": {
    stages: ["crashes"],
    find(source) {
      const [first, ...others] = readsIn(source);
      const { lines = [] } = source.probe.input;
      const isOneEach = lines.length === 1 && lines[0]?.split(" ").length === others.length + 1;
      return first && others.length > 0 && isOneEach
        ? [
            found(
              first,
              [
                wrap(first, "(_pieces := ", ".split()).pop(0)"),
                ...others.map((read) => replace(read, "_pieces.pop(0)")),
              ],
              { got: lines[0] },
            ),
          ]
        : [];
    },
  },
  "no-range": {
    stages: ["crashes", "wrong"],
    find: (source) =>
      all(source, "loop").flatMap(({ op, parts: [, named] }) => {
        if (op !== "for" || !named) return [];
        const [stored] = assignmentsTo(source, named.text).map(givenBy);
        const items = stored?.kind === "list" && stored.parts.length === 2 ? stored : named;
        const pair =
          items.kind === "list" || /^range *\[/.test(items.text)
            ? /[([](.*,.*)[)\]]$/.exec(items.text)?.[1]
            : undefined;
        const isNumber = /not iterable/.test(source.error) && items.kind !== "call";
        if (!pair && !isNumber) return [];
        return [
          swapped(
            items,
            `range(${pair ?? `${source.probe.from}, ${items.text}`}${pair?.endsWith(`${source.probe.to + 1n}`) ? "" : " + 1"})`,
            {
              form: items.kind === "list" ? "list" : undefined,
            },
          ),
        ];
      }),
  },
};

export const PYTHON_COMPLAINTS: Complaints = [
  [/expected an indented block/, "indent-missing"],
  [/^(?:Indentation|Tab)Error/, "indent-odd"],
  [/unterminated .*string|while scanning/, "open-text"],
  [/'(.)' was never closed|unmatched '(.)'|closing parenthesis '(.)'/, "open-bracket"],
  [/unexpected EOF/, "ends-early"],
  [/cannot assign to|can't assign to/, "cannot-store"],
  [/^SyntaxError: expected '(.+?)'/, "expected"],
  [/^SyntaxError/, "unexpected"],
  [/local variable '(\w+)'/, "unset-local"],
  [/name '(\w+)' is not defined/, "unknown-name"],
  [/NoneType/, "no-value"],
  [/has no attribute '(\w+)'/, "no-such-part"],
  [/(\w+)\(\) (?:takes|missing|got) /, "arguments"],
  [/has no len/, "no-length"],
  [/not callable/, "not-callable"],
  [/not (?:a container or )?iterable|not subscriptable/, "not-a-list"],
  [/^TypeError.*(?:\bstr\b|string formatting)/, "text-and-number"],
  [/invalid literal for int|could not convert string/, "not-a-number"],
  [/^ZeroDivisionError/, "divides-by-zero"],
  [/^IndexError/, "no-such-place"],
  [/^KeyError: (.*)/, "no-such-key"],
  [/^RecursionError/, "too-deep"],
  [/^FileNotFoundError/, "no-file"],
];
