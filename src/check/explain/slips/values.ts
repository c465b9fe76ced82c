/** Text where a number is needed, and the other way round; and what is typed in or printed. */

import { insert, replace, wrap } from "../../source/changes.ts";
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
  givenBy,
  mentions,
  readsIn,
  targetOf,
  usesIn,
} from "../../source/outline.ts";
import { ANY_STAGE, ERRORS, type Slips } from "../../source/slip.ts";

const CONVERSION = /^(int|float|Number|parseInt)$/;

export const VALUES: Slips = {
  "conversion-thrown-away": {
    stages: ANY_STAGE,
    find: (source) =>
      callsTo(source, CONVERSION).flatMap((call) => {
        const [name] = argumentsOf(call);
        const isAlone = call.parent?.kind === "statement" && name?.kind === "name";
        return isAlone
          ? [found(call, insert(call.from, `${name.text} = `), { got: name.text, other: calleeOf(call) })]
          : [];
      }),
  },
  "input-is-text": {
    stages: ANY_STAGE,
    find(source) {
      const { toNumber: wanted, textType } = source.grammar;
      if (!wanted) return [];
      if (textType) {
        const stored = /\b(?:String|int)( \w+ *= *)(\w+\.next(?:Line)?\(\)|args\[\d\])/;
        return matches(source, stored, `int$1${wanted}($2)`, { wanted });
      }
      const split = /(?<=\w *= *)(input\([^()\n]*\)\.split\([^()\n]*\)) *$/;
      const pieces = matches(source, split, "list(map(int, $1))", { wanted, form: "pieces" });
      if (pieces.length > 0 && !source.exercise.inputs?.includes("word")) return pieces;
      const given = source.nodes.filter(({ text }) => /^(sys|process)\.argv\[\d\]$/.test(text));
      return together(
        [...readsIn(source), ...given].flatMap((read) => {
          const name = read.parent?.kind === "assign" ? targetOf(read.parent) : undefined;
          const isConverted = callsTo(source, CONVERSION).some(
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
    isGuess: true,
    find(source) {
      const { input, to } = source.probe;
      if (input.args || input.call) return [];
      const reads = readsIn(source);
      // Of more reads than there are lines, any one may be the one too many.
      if (input.lines)
        return reads.length > input.lines.length && !source.error
          ? reads.map((read) => swapped(read, /next(Int|Long)/.test(read.text) ? "1" : '"1"'))
          : [];
      const scans = matches(source, /\bscanf *\(.*& *(\w+)\)|\b(?:std::)?cin *>> *(\w+)/, `$1$2 = ${to}`);
      return [
        ...reads.map((read) => swapped(read, /next(Int|Long)/.test(read.text) ? `${to}` : `"${to}"`)),
        ...scans,
      ];
    },
  },
  "decimal-counter": {
    stages: ["unbuilt", "crashes", "wrong"],
    showsFix: true,
    find: (source) =>
      together([
        ...matches(source, /\b(?:double|float)(?= +\w+ *[=;,)]|\(input)/, "int"),
        ...matches(source, /(?<=^ *\w+ *= *)(\d+)\.0\b/, "$1"),
      ]),
  },
  "quoted-number": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (source) =>
      together(
        all(source, "text")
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
    find(source) {
      const numbers = usesIn(source, bindingsIn(source)).filter(
        ({ parent }) => !/^[%<>!=]=?$/.test(parent?.op ?? "") || parent?.kind === "assign",
      );
      const findings = numbers.map((name) => swapped(name, source.grammar.asText(name.text)));
      // C++ takes a number that is put in a string for a character's code, and doesn't complain.
      if (source.stage === "wrong")
        return source.language === "C++"
          ? findings.filter(({ at }) => /[^=!<>]= *$/.test(source.code.slice(at - 4, at)))
          : [];
      if (
        !/concatenate|'int' and 'str'|expected str|int cannot be converted to [\w.]*String/.test(source.error)
      )
        return [];
      const line = nearError(source).at(-1);
      const near = findings.filter((finding) => line && touches(finding, line)).reverse();
      return [...near, ...findings.reverse()].slice(0, 5);
    },
  },
  "starts-as-nothing": {
    stages: ["crashes", "wrong"],
    find: (source) =>
      matches(source, /(?<=\w *= *)(?:null|None|undefined)\b/, '""').flatMap((start) => {
        const other = /(\w+) *= *$/.exec(source.code.slice(0, start.at))?.[1];
        const isAddedTo = assignmentsTo(source, other).some(
          (each) => each.op === "+=" || mentions(givenBy(each), other),
        );
        const tests = matches(
          source,
          new RegExp(`(?<=\\b${other}) *(?:===?|is) *${start.got}`),
          source.grammar.textType ? ".isEmpty()" : ' == ""',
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
    find(source) {
      const lists = all(source, "assign")
        .filter((node) => givenBy(node)?.text === "[]")
        .map(targetOf);
      return together(
        all(source, "assign").flatMap((node) => {
          const [, got, index] = /^(\w+)(\[.*\])?$/.exec(targetOf(node) ?? "") ?? [];
          const value = givenBy(node);
          const isSuspect = lists.includes(got) && value?.kind !== "list" && node.op === (index ? "=" : "+=");
          const wanted = `${got}.${source.grammar.append}`;
          return isSuspect && value
            ? [found(node, replace(node, `${wanted}(`, value, ")"), { got, wanted, form: index })]
            : [];
        }),
      );
    },
  },
  "to-standard-error": {
    stages: ["wrong"],
    find: (source) =>
      together([
        ...matches(source, /\bconsole\.(?:error|warn)\b/, "console.log"),
        ...matches(source, /\bSystem\.err\b/, "System.out"),
        ...matches(source, /\bcerr\b/, "cout"),
        ...matches(source, /\bstderr\b/, "stdout"),
      ]),
  },
};
