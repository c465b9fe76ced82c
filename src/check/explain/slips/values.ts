/** Text where a number is needed, and the other way round; and what is typed in or printed. */

import { insert, placed, replace, wrap } from "../../source/changes.ts";
import { everywhere, found, matches, nearError, swapped, together, touches } from "../../source/findings.ts";
import {
  all,
  argumentsOf,
  around,
  assignmentsTo,
  bindingsIn,
  calleeOf,
  callsTo,
  contentOf,
  counterAround,
  definitionsIn,
  givenBy,
  holds,
  inside,
  mentions,
  printsIn,
  readsIn,
  statementsOf,
  targetOf,
  usesIn,
} from "../../source/outline.ts";
import { ANY_STAGE, ERRORS, type Slips } from "../../source/slip.ts";
import type { Node } from "../../source/tree.ts";

const CONVERSION = /^(int|float|Number|parseInt)$/;

export const VALUES: Slips = {
  "conversion-thrown-away": {
    stages: ANY_STAGE,
    find: (scene) =>
      callsTo(scene, CONVERSION).flatMap((call) => {
        const [name] = argumentsOf(call);
        const isAlone = call.parent?.kind === "statement" && name?.kind === "name";
        return isAlone
          ? [found(call, insert(call.from, `${name.text} = `), { got: name.text, other: calleeOf(call) })]
          : [];
      }),
  },
  "input-is-text": {
    stages: ANY_STAGE,
    find(scene) {
      const { toNumber: wanted, textType } = scene.grammar;
      if (!wanted) return [];
      if (textType) {
        const stored = /\b(?:String|int)( \w+ *= *)(\w+\.next(?:Line)?\(\)|args\[\d\])/;
        return matches(scene, stored, `int$1${wanted}($2)`, { wanted });
      }
      const split = /(?<=\w *= *)(input\([^()\n]*\)\.split\([^()\n]*\)) *$/;
      const pieces = matches(scene, split, "list(map(int, $1))", { wanted, form: "pieces" });
      if (pieces.length > 0 && !scene.exercise.inputs?.includes("word")) return pieces;
      const given = scene.nodes.filter(({ text }) => /^(sys|process)\.argv\[\d\]$/.test(text));
      return together(
        [...readsIn(scene), ...given].flatMap((read) => {
          const name = read.parent?.kind === "assign" ? targetOf(read.parent) : undefined;
          const isConverted = callsTo(scene, CONVERSION).some(
            (call) => call === around(read, "call") || argumentsOf(call)[0]?.text === name,
          );
          const isUnused = read.parent?.kind === "statement";
          return isConverted || isUnused ? [] : [found(read, wrap(read, `${wanted}(`, ")"), { wanted })];
        }),
      );
    },
  },
  "asks-for-input": {
    stages: ["crashes"],
    find(scene) {
      const { input, to } = scene.probe;
      if (input.lines || input.args || input.call) return [];
      const scans = matches(scene, /\bscanf *\(.*& *(\w+)\)|\b(?:std::)?cin *>> *(\w+)/, `$1$2 = ${to}`);
      return [
        ...readsIn(scene).map((read) =>
          swapped(read, /next(Int|Long)/.test(read.text) ? `${to}` : `"${to}"`),
        ),
        ...scans,
      ];
    },
  },
  "decimal-counter": {
    stages: ["unbuilt", "crashes", "wrong"],
    showsFix: true,
    find: (scene) =>
      together([
        ...matches(scene, /\b(?:double|float)(?= +\w+ *[=;,)]|\(input)/, "int"),
        ...matches(scene, /(?<=^ *\w+ *= *)(\d+)\.0\b/, "$1"),
      ]),
  },
  "quoted-number": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (scene) =>
      together(
        all(scene, "text")
          .filter(
            ({ text, parent }) =>
              /^.\d+.$/.test(text) &&
              (/^(%|[<>!=+]=|[<>=])$/.test(parent?.op ?? "") || /^range\b/.test(parent?.parent?.text ?? "")),
          )
          .map((node) => swapped(node, contentOf(node).text)),
      ),
  },
  "number-as-text": {
    stages: [...ERRORS, "wrong"],
    find(scene) {
      const numbers = usesIn(scene, bindingsIn(scene)).filter(
        ({ parent }) => !/^[%<>!=]=?$/.test(parent?.op ?? "") || parent?.kind === "assign",
      );
      const findings = numbers.map((name) => swapped(name, scene.grammar.asText(name.text)));
      // C++ takes a number that is put in a string for a character's code, and doesn't complain.
      if (scene.stage === "wrong")
        return scene.language === "C++"
          ? findings.filter(({ at }) => /[^=!<>]= *$/.test(scene.code.slice(at - 4, at)))
          : [];
      if (
        !/concatenate|'int' and 'str'|expected str|int cannot be converted to [\w.]*String/.test(scene.error)
      )
        return [];
      const line = nearError(scene).at(-1);
      const near = findings.filter((finding) => line && touches(finding, line)).reverse();
      return [...near, ...findings.reverse()].slice(0, 5);
    },
  },
  "starts-as-nothing": {
    stages: ["crashes", "wrong"],
    find: (scene) =>
      matches(scene, /(?<=\w *= *)(?:null|None|undefined)\b/, '""').flatMap((start) => {
        const other = /(\w+) *= *$/.exec(scene.code.slice(0, start.at))?.[1];
        const isAddedTo = assignmentsTo(scene, other).some(
          (each) => each.op === "+=" || mentions(givenBy(each), other),
        );
        const tests = matches(
          scene,
          new RegExp(`(?<=\\b${other}) *(?:===?|is) *${start.got}`),
          scene.grammar.textType ? ".isEmpty()" : ' == ""',
        );
        return isAddedTo
          ? [{ ...start, other, changes: [start, ...tests].flatMap(({ changes }) => changes) }]
          : [];
      }),
  },
  "append-stored": {
    stages: ["crashes", "wrong"],
    showsFix: true,
    find: everywhere(/\b(\w+) *= *(?=\1\.(?:append|push)\()/, ""),
  },
  "not-appended": {
    stages: ["crashes", "wrong"],
    find(scene) {
      const lists = all(scene, "assign")
        .filter((node) => givenBy(node)?.text === "[]")
        .map(targetOf);
      return together(
        all(scene, "assign").flatMap((node) => {
          const [, got, index] = /^(\w+)(\[.*\])?$/.exec(targetOf(node) ?? "") ?? [];
          const value = givenBy(node);
          const isSuspect = lists.includes(got) && value?.kind !== "list" && node.op === (index ? "=" : "+=");
          const wanted = `${got}.${scene.grammar.append}`;
          return isSuspect && value
            ? [found(node, replace(node, `${wanted}(`, value, ")"), { got, wanted, form: index })]
            : [];
        }),
      );
    },
  },
  "length-of-number": {
    stages: [...ERRORS, "wrong"],
    find: (scene) =>
      together(
        definitionsIn(scene).flatMap(({ parameters: [given] }) => {
          const length = new RegExp(
            `\\b${given?.text}\\.(?:length|size)\\b(?:\\(\\))?|\\blen\\(${given?.text}\\)`,
          );
          return given && scene.exercise.function ? matches(scene, length, given.text) : [];
        }),
      ),
  },
  "number-overwritten": {
    stages: ["crashes", "wrong"],
    find: (scene) =>
      all(scene, "loop").flatMap(({ body }) => {
        const [first] = statementsOf(body);
        const got = first && counterAround(scene, first);
        const stores = assignmentsTo(scene, got).filter(
          (each) => holds(body, each) && givenBy(each)?.kind === "text",
        );
        if (!first || !stores[0]) return [];
        const printed = printsIn(scene)
          .filter((print) => holds(body, print))
          .flatMap((print) => inside(print, "name"));
        const uses = [
          ...stores.map(({ parts }) => parts[0] as Node),
          ...printed.filter(({ text }) => text === got),
        ];
        const renamed = uses.map((use) => replace(use, `${got}_said`));
        return [
          found(stores[0], [...placed(scene, `${got}_said = ${got}`, "before", first), ...renamed], { got }),
        ];
      }),
  },
  "to-standard-error": {
    stages: ["wrong"],
    find: (scene) =>
      together([
        ...matches(scene, /\bconsole\.(?:error|warn)\b/, "console.log"),
        ...matches(scene, /\bSystem\.err\b/, "System.out"),
        ...matches(scene, /\bcerr\b/, "cout"),
        ...matches(scene, /\bstderr\b/, "stdout"),
      ]),
  },
};
