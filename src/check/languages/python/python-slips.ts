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

import { misplacedLines } from "./indentation.ts";

const HEADER = /^(if|elif|else|for|while|def|class|try|except)\b/;

export const PYTHON_SLIPS: Slips = {
  "missing-colon": {
    showsFix: true,
    find: (scene) =>
      together(
        linesIn(scene).flatMap(({ code, from, to }) => {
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
    find: (scene) =>
      /has no attribute|invalid syntax/.test(scene.error)
        ? matches(scene, /(?<=["'] *)\.(?= *\w+ *[,)])/, ",")
        : [],
  },
  indentation: {
    isGuess: true,
    find: misplacedLines,
  },
  "else-under-loop": {
    stages: ["wrong"],
    find: (scene) =>
      all(scene, "loop").flatMap((loop) => {
        const chain = statementsOf(loop.body).findLast(({ kind }) => kind === "chain");
        if (!chain || loop.to === loop.body?.to) return [];
        const span = { from: scene.code.indexOf("else", loop.body?.to), to: loop.to };
        const pieces = reindented(scene.text, span, indentAt(scene.text, chain.from));
        const edit = replace(
          { from: lineStart(scene.text, span.from), to: span.to },
          indentAt(scene.text, chain.from),
          ...pieces,
        );
        return [found(span, edit, { got: loop.op, beside: chain.from })];
      }),
  },
  "main-guard": {
    stages: ["crashes", "wrong"],
    showsFix: true,
    find: (scene) =>
      matches(
        { ...scene, code: scene.text },
        /(?<=^if )(?!__name__ *== *(["'])__main__\1)["']?_*name_*["']? *== *["']?_*main_*["']?/i,
        '__name__ == "__main__"',
      ),
  },
  "needs-global": {
    stages: ["crashes"],
    find: (scene) =>
      definitionsIn(scene).flatMap(({ node, name }) => {
        const [, got] = /local variable '(\w+)'/.exec(scene.error) ?? [];
        const stores = assignmentsTo(scene, got);
        const [change, [first]] = [stores.find((each) => holds(node, each)), statementsOf(node.body)];
        return got && change && first && stores.some((each) => !around(each, "function"))
          ? [found(change, placed(scene, `global ${got}`, "before", first), { got, other: name })]
          : [];
      }),
  },
  "called-too-soon": {
    stages: ["crashes"],
    find(scene) {
      const { node, name } = definitionsIn(scene).find((each) => each.name === unknownName(scene)) ?? {};
      const [use] = matches(scene, new RegExp(`\\b${name}\\b`), "");
      return node && use && use.at < node.from
        ? [{ ...use, got: name, beside: node.from, changes: [insert(0, node, "\n"), removed(scene, node)] }]
        : [];
    },
  },
  "missing-self": {
    stages: ["crashes"],
    showsFix: true,
    find: (scene) =>
      /positional argument/.test(scene.error) && /^class /m.test(scene.code)
        ? together(matches(scene, /(?<=^[ \t]+def \w+\()(?!self\b)/, "self, "))
        : [],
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
    find(scene) {
      const [first, ...others] = readsIn(scene);
      const { lines = [] } = scene.probe.input;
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
    find: (scene) =>
      all(scene, "loop").flatMap(({ op, parts: [, named] }) => {
        if (op !== "for" || !named) return [];
        const [stored] = assignmentsTo(scene, named.text).map(givenBy);
        const items = stored?.kind === "list" && stored.parts.length === 2 ? stored : named;
        const pair =
          items.kind === "list" || /^range *\[/.test(items.text)
            ? /[([](.*,.*)[)\]]$/.exec(items.text)?.[1]
            : undefined;
        const isNumber = /not iterable/.test(scene.error) && items.kind !== "call";
        if (!pair && !isNumber) return [];
        return [
          swapped(
            items,
            `range(${pair ?? `${scene.probe.from}, ${items.text}`}${pair?.endsWith(`${scene.probe.to + 1n}`) ? "" : " + 1"})`,
            {
              form: items.kind === "list" ? "list" : undefined,
            },
          ),
        ];
      }),
  },
};
