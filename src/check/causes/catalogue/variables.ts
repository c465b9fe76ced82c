/** Names that the language doesn't know, or that have no value yet. */

import { distance } from "fastest-levenshtein";
import { insert, placed, removed, replace } from "../edits.ts";
import { found, matches, nearError, together, touches } from "../findings.ts";
import { ANY_STAGE, type Entry, ERRORS, type Finding, type Scene } from "../mistake.ts";
import {
  all,
  around,
  assignmentsTo,
  countsIn,
  definitionAround,
  definitionsIn,
  givenBy,
  holds,
  inside,
  mentions,
  numberAt,
  printsIn,
  rulesSpelling,
  statementOf,
} from "../outline.ts";

/** How each language says that it doesn't know a name. */
const UNKNOWN = [
  /name '(\w+)' is not defined|local variable '(\w+)'|no attribute '(\w+)'/,
  /(\w+) is not (?:defined|a function)/,
  /symbol: (?:variable|method|class) (\w+)|package (\w+) does not exist|variable (\w+) might not have been/,
  /[‘'](\w+)[’'] (?:undeclared|was not declared|is not a member|does not name)|undefined reference to .(\w+)/,
];

const USUAL_NAMES: Record<string, string> = {
  Python: "print input range int str len append join True False",
  JavaScript: "console log prompt Number String parseInt push join length true false",
  Java: "System out println print String Scanner nextInt Integer parseInt true false",
  C: "printf scanf puts",
  "C++": "cout cin endl std string printf true false",
};

const IMPORTS: Record<string, [RegExp, string][]> = {
  Python: [[/^(sys|math)$/, "import $&"]],
  Java: [[/^(Scanner|ArrayList|List)$/, "import java.util.$&;"]],
  "C++": [
    [/^(cout|cin|endl|string)$/, "#include <iostream>"],
    [/^(cout|cin|endl|string)$/, "using namespace std;"],
    [/^printf$/, "#include <cstdio>"],
  ],
};

function unknownName({ error }: Scene): string {
  return UNKNOWN.map((pattern) => pattern.exec(error)?.slice(1).find(Boolean)).find(Boolean) ?? "";
}

/** Every use of the unknown name, changed to this. The finding stands at the one that the error names. */
function renamed(scene: Scene, put: string): Finding[] {
  const uses = matches(scene, new RegExp(`\\b(${unknownName(scene) || "$^"})\\b`), put);
  const near = uses.filter((use) =>
    nearError(scene)
      .slice(-1)
      .some((line) => touches(use, line)),
  );
  const [first] = [...near, ...uses];
  return first
    ? [{ ...first, edits: uses.flatMap(({ edits }) => edits) }, ...together(near).slice(0, 1)]
    : [];
}

const isStored = (scene: Scene, name: string): boolean =>
  assignmentsTo(scene, name).length > 0 ||
  countsIn(scene).some((count) => count.name === name && !count.loop.test) ||
  definitionsIn(scene).some((each) => each.name === name);

export const VARIABLES = {
  "word-without-quotes": {
    title: "A word without quotes",
    stages: ERRORS,
    showsFix: true,
    find(scene) {
      const pattern = new RegExp(
        `(?<![\\w.])(?:(?:${scene.probe.ruleSet.rules.map(({ word }) => word.replace(/\P{L}/gu, "")).join("|")}) ?)+\\b(?!\\s*[(={%])`,
        "iu",
      );
      return together(
        matches(scene, new RegExp(`(${pattern.source})`, "iu"), '"$1"').filter(
          ({ got = "", at }) =>
            rulesSpelling(got, scene).length > 0 &&
            !isStored(scene, got) &&
            !/\bclass +$/.test(scene.code.slice(0, at)),
        ),
      );
    },
    say: ({ got, language }) => [
      `without quotes, ${language} takes ${got} for the name of a variable, and there is none.`,
      `To use the word itself, put quotes round it: "${got}".`,
    ],
  },
  "missing-import": {
    title: "A missing import",
    stages: ERRORS,
    find(scene) {
      const [got, [use]] = [unknownName(scene), renamed(scene, "")];
      const at = Math.max(
        0,
        ...[...scene.code.matchAll(/^(#include|package)\b.*\n/gm)].map(
          ({ index, 0: line }) => index + line.length,
        ),
      );
      return (IMPORTS[scene.language] ?? []).flatMap(([names, line]) => {
        const wanted = got.replace(names, line);
        return use && names.test(got) && !scene.text.includes(wanted)
          ? [{ ...use, wanted, edits: [insert(at, `${wanted}\n`)] }]
          : [];
      });
    },
    say: ({ got, wanted, language }) => [
      `${language} doesn't know ${got} until you say where it comes from.`,
      `Add this line near the top: ${wanted}`,
    ],
  },
  "called-too-soon": {
    title: "A function is used above its def",
    stages: ["crashes"],
    find(scene) {
      const { node, name } = definitionsIn(scene).find((each) => each.name === unknownName(scene)) ?? {};
      const [use] = renamed(scene, "");
      return node && use && use.at < node.from
        ? [{ ...use, got: name, beside: node.from, edits: [insert(0, node, "\n"), removed(scene, node)] }]
        : [];
    },
    say: ({ got, otherLine }) => [
      `Python reads from the top, and doesn't learn what ${got} is until line ${otherLine}.`,
      "Move this part below the function.",
    ],
  },
  "misspelt-name": {
    title: "A name spelled differently",
    stages: ERRORS,
    showsFix: true,
    find(scene) {
      const got = unknownName(scene);
      const own = all(scene, "name")
        .filter(({ text, parent }) => isStored(scene, text) || parent?.kind === "arguments")
        .map(({ text }) => text);
      const gap = (name: string): number => distance(name.toLowerCase(), got.toLowerCase());
      return [...new Set([...own, ...(USUAL_NAMES[scene.language]?.split(" ") ?? [])])]
        .filter(
          (name) => name !== got && gap(name) <= Math.min(2, (Math.max(got.length, name.length) - 1) / 2),
        )
        .sort((one, other) => gap(one) - gap(other))
        .slice(0, 2)
        .flatMap((name) => renamed(scene, name));
    },
    say: ({ got = "", wanted = "", language }) => [
      `${language} knows nothing called ${got}. ${got.toLowerCase() === wanted.toLowerCase() ? "Capitals matter in a name" : "A name must be spelled exactly"}.`,
      `Write ${wanted}.`,
    ],
  },
  "undeclared-variable": {
    title: "A variable with no type",
    stages: ["unbuilt"],
    showsFix: true,
    find(scene) {
      const [first] = assignmentsTo(scene, unknownName(scene));
      const text = { Java: "String", "C++": "std::string" }[scene.language];
      const wanted = first && givenBy(first)?.kind === "text" && text ? text : "int";
      return first?.op === "="
        ? [found(first, insert(first.from, `${wanted} `), { got: unknownName(scene), wanted })]
        : [];
    },
    say: ({ got, wanted, language }) => [
      `${language} must be told what kind of thing ${got} holds, the first time that you use it.`,
      `Put ${wanted} in front of it.`,
    ],
  },
  "no-starting-value": {
    title: "A variable with no starting value",
    stages: ANY_STAGE,
    find: (scene) =>
      all(scene, "assign").flatMap((update) => {
        const [target] = update.parts;
        const got = target?.text;
        const isUpdate = update.op.length > 1 || mentions(givenBy(update), got);
        const first = all(scene, "name").find(({ text }) => text === got);
        const isGiven =
          first?.parent?.kind === "arguments" ||
          first?.parent?.parent?.kind === "arguments" ||
          (first?.parent?.kind === "loop" && !first.parent.test);
        if (
          target?.kind !== "name" ||
          !first ||
          !isUpdate ||
          isGiven ||
          assignmentsTo(scene, got).some(
            (each) => each.op === "=" && each.from < update.from && !mentions(givenBy(each), got),
          )
        )
          return [];
        const loop = around(first, "loop");
        const isText = inside(update, "text").length > 0;
        const value = isText
          ? '""'
          : countsIn(scene).some(({ name }) => name === got)
            ? String(scene.probe.from)
            : "0";
        const isDeclared =
          first.parent?.kind === "statement" || (first.parent?.parts.length === 1 && first.parent.op === "");
        const start = (isText ? around(first, "chain") : loop) ?? statementOf(first);
        return [
          found(
            first,
            isDeclared
              ? insert(first.to, ` = ${value}`)
              : placed(scene, `${got} = ${value}`, "before", start),
            { got },
          ),
        ];
      }),
    say: ({ got }) => [
      `your program uses ${got} before it has been given a value.`,
      `Give ${got} a starting value with =, before the line that first uses it.`,
    ],
  },
  "printed-too-soon": {
    title: "Prints a variable that has no value yet",
    find: (scene) =>
      printsIn(scene).flatMap((print) => {
        const name = inside(print.parts.at(-1), "name").find(({ text }) => {
          const [first] = assignmentsTo(scene, text);
          return first && first.from > print.to && !around(print, "loop", "function");
        });
        return name ? [found(name, removed(scene, statementOf(print)), { got: name.text })] : [];
      }),
    say: ({ got }) => [
      `this prints ${got} before ${got} has been given a value.`,
      "Take this line out, or move it to where the value is there.",
    ],
  },
  "space-in-name": {
    title: "A space in a name",
    stages: ["unbuilt"],
    showsFix: true,
    find(scene) {
      const twoWords =
        /^(?:for +(?:\(? *(?:int|let|var) +)?|(?:int|String|let|const|var) +)?(?!(?:if|elif|while|else|for|int|String|let|const|var)\b)([a-z]\w* [a-z]\w*) *(?:=(?!=)|in\b)/i;
      const [, name] = twoWords.exec(nearError(scene).at(-1)?.code ?? "") ?? [];
      const isUsed = name && scene.code.split(name).length > 2;
      return isUsed
        ? together(matches(scene, new RegExp(`\\b${name}\\b`), name.replace(" ", "_"))).slice(0, 1)
        : [];
    },
    say: ({ got, wanted }) => [
      `a name can't have a space in it, and ${got} has one.`,
      `Write ${wanted}, wherever you use it.`,
    ],
  },
  "unknown-name": {
    title: "A name that stands for nothing",
    stages: ERRORS,
    find(scene) {
      const use = all(scene, "name").find(({ text }) => text === unknownName(scene));
      const isInHeader = use && countsIn(scene).some(({ limit }) => holds(limit, use));
      if (!use || isInHeader || use.parent?.kind === "call" || isStored(scene, use.text)) return [];
      const count = countsIn(scene).findLast(({ loop }) => holds(loop.body, use))?.name;
      const parameter = definitionAround(scene, use)?.parameters[0]?.text;
      const wanted = [count, parameter, numberAt(scene, use)].find((name) => name && name !== use.text);
      return wanted ? renamed(scene, wanted) : [];
    },
    say: ({ got, wanted }) => [
      `nothing in your program is called ${got}.`,
      `Your number is called ${wanted}, so use that name here.`,
    ],
  },
  "missing-self": {
    title: "A method without self",
    stages: ["crashes"],
    showsFix: true,
    find: (scene) =>
      /positional argument/.test(scene.error) && /^class /m.test(scene.code)
        ? together(matches(scene, /(?<=^[ \t]+def \w+\()(?!self\b)/, "self, "))
        : [],
    say: () => [
      "a function inside a class is always handed its object first, and this one has no place for it.",
      "Make self its first parameter.",
    ],
  },
  "needs-static": {
    title: "A method that isn't static",
    stages: ["unbuilt"],
    showsFix: true,
    find(scene) {
      const [, name] = /^non-static (?:method|variable) (\w+)/.exec(scene.error) ?? [];
      return name
        ? matches(scene, new RegExp(`([\\w<>[\\]]+ ${name})\\b(?= *[(=;])`), "static $1", {
            got: name,
          }).slice(0, 1)
        : [];
    },
    say: ({ got }) => [
      `your main is static, so it can use ${got} only if that is static too.`,
      "Add the word static.",
    ],
  },
  "return-outside-function": {
    title: "return outside a function",
    stages: ["unbuilt", "wrong"],
    find: (scene) =>
      together(
        all(scene, "return").flatMap((node) =>
          node.parts[0] && !around(node, "function")
            ? [found(node, replace(node, `${scene.grammar.print(node.parts[0].text)};`))]
            : [],
        ),
      ),
    say: () => [
      "a return hands an answer back from a function, and this line isn't in one.",
      "To show an answer, print it.",
    ],
  },
  "assigns-to-print": {
    title: "= after print",
    stages: ANY_STAGE,
    showsFix: true,
    find: (scene) =>
      together([
        ...matches(scene, /(?<=\b(?:print|println|printf|console\.log)) *= *(?=\()/, ""),
        ...matches(scene, /(?<=\b(?:print|println|printf|console\.log)) *= *([\w"'][^;\n]*)/, "($1)"),
      ]),
    say: () => [
      "with = after it, print doesn't print. The = stores something under that name instead.",
      "Take out the =.",
    ],
  },
  "assigns-to-const": {
    title: "Changes a const",
    stages: ["crashes"],
    showsFix: true,
    find: (scene) =>
      together(
        all(scene, "statement").flatMap(({ op, sign, parts }) => {
          const got = parts[0]?.parts[0]?.text;
          return op === "const" && assignmentsTo(scene, got).length > 1
            ? [found(sign, replace(sign, "let"), { got })]
            : [];
        }),
      ),
    say: ({ got }) => [
      `the word const means that ${got} will never change, but your program changes it later.`,
      "Make it with let.",
    ],
  },
} satisfies Record<string, Entry>;
