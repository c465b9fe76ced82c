/** Mistakes in reading what is typed in. */

import { insert, placed, replace, wrap } from "../edits.ts";
import { found, matches, swapped, together } from "../findings.ts";
import { ANY_STAGE, type Entry } from "../mistake.ts";
import {
  all,
  argumentsOf,
  around,
  calleeOf,
  callsTo,
  givenBy,
  holds,
  mentions,
  readsIn,
  spelling,
  statementsOf,
  targetOf,
} from "../outline.ts";

const CONVERSION = /^(int|float|Number|parseInt)$/;

export const TYPED_INPUT = {
  "conversion-thrown-away": {
    title: "A conversion that isn't kept",
    stages: ANY_STAGE,
    find: (scene) =>
      callsTo(scene, CONVERSION).flatMap((call) => {
        const [name] = argumentsOf(call);
        const isAlone = call.parent?.kind === "statement" && name?.kind === "name";
        return isAlone
          ? [found(call, insert(call.from, `${name.text} = `), { got: name.text, other: calleeOf(call) })]
          : [];
      }),
    say: ({ got, other }) => [
      `here ${other}(${got}) works out the number, but nothing keeps it. So ${got} is still text.`,
      `Store the result: begin the line with ${got} =.`,
    ],
  },
  "input-is-text": {
    title: "Input used as a number",
    stages: ANY_STAGE,
    find(scene) {
      if (scene.language === "Java")
        return matches(
          scene,
          /\b(?:String|int)( \w+ *= *)(\w+\.next(?:Line)?\(\)|args\[\d\])/,
          "int$1Integer.parseInt($2)",
          { wanted: "Integer.parseInt" },
        );
      const pieces = scene.exercise.inputs?.includes("word")
        ? []
        : matches(scene, /(?<=\w *= *)(input\([^()\n]*\)\.split\([^()\n]*\)) *$/, "list(map(int, $1))");
      if (pieces.length > 0) return pieces.map((each) => ({ ...each, wanted: "int", form: "pieces" }));
      const wanted = spelling(scene, "int", "Number");
      const given = scene.nodes.filter(({ text }) => /^(sys|process)\.argv\[\d\]$/.test(text));
      return together(
        [...readsIn(scene), ...given].flatMap((read) => {
          const name = read.parent?.kind === "assign" ? targetOf(read.parent) : undefined;
          const isConverted = callsTo(scene, CONVERSION).some(
            (call) => call === around(read, "call") || argumentsOf(call)[0]?.text === name,
          );
          const isWord = read.parent?.kind === "statement" || scene.language.startsWith("C");
          return isConverted || isWord ? [] : [found(read, wrap(read, `${wanted}(`, ")"), { wanted })];
        }),
      );
    },
    say: ({ wanted, language, form }) => [
      `what is typed in arrives as text, even when it looks like a number. ${language !== "JavaScript" ? `${language} can't do sums with text` : 'With text, + joins: "47" + 1 is "471"'}.`,
      `Turn ${form ? "each piece" : "it"} into a number, by putting ${wanted}(…) round it.`,
    ],
  },
  "print-for-input": {
    title: "print in place of input",
    stages: ["crashes"],
    showsFix: true,
    find: (scene) =>
      together(matches(scene, /(?<=\w *= *(?:int *\( *)?)print(?= *\((?:"·*"|'·*')\))/, "input")),
    say: () => [
      "a print only shows your question. It doesn't wait for an answer.",
      "To ask, and get what is typed, use input.",
    ],
  },
  "conversion-inside": {
    title: "int is inside input",
    stages: ["crashes"],
    showsFix: true,
    find: (scene) => together(matches(scene, /\binput( *\( *)int\b/, "int$1input")),
    say: () => [
      "the inner brackets are done first, so int never gets what is typed.",
      "Let int and input change places.",
    ],
  },
  "inputs-on-one-line": {
    title: "Reads one line as several",
    stages: ["crashes"],
    find(scene) {
      const [first, ...others] = readsIn(scene);
      const { lines = [] } = scene.probe.input;
      const isOneEach = lines.length === 1 && lines[0]?.split(" ").length === others.length + 1;
      return scene.grammar.isIndented && first && others.length > 0 && isOneEach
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
    say: ({ got }) => [
      `each input() reads a whole line, and this task gives everything on one line: ${got}.`,
      "Read that line once, and cut it into pieces with .split().",
    ],
  },
  "never-reads-again": {
    title: "The loop never reads the next number",
    stages: ["endless"],
    find: (scene) =>
      (scene.probe.input.lines?.length ?? 0) <= (scene.exercise.inputs?.length ?? 1)
        ? []
        : all(scene, "loop").flatMap((loop) => {
            const stores = all(scene, "assign").filter((node) => mentions(loop.test, targetOf(node)));
            const [read, last] = [stores[0] && givenBy(stores[0]), statementsOf(loop.body).at(-1)];
            const isReadOnce =
              stores.length === 1 && readsIn(scene).some((each) => holds(read, each) && !holds(loop, each));
            const got = stores[0] && targetOf(stores[0]);
            return isReadOnce && last
              ? [found(loop, placed(scene, `${got} = ${read?.text}`, "after", last), { got })]
              : [];
          }),
    say: ({ got }) => [
      `your ${got} is read only once, before this loop. So it never changes, and the loop goes round for ever.`,
      `Read ${got} again at the end of each turn.`,
    ],
  },
  "cin-commas": {
    title: "Commas in cin",
    stages: ["crashes", "endless", "wrong"],
    showsFix: true,
    find: (scene) => together(matches(scene, /(?<=\bcin *>>[\w ,>]*),/, " >>")),
    say: () => [
      "the reading stops at the comma, so the variables after it are never read.",
      "Write >> in front of each variable.",
    ],
  },
  "scanf-address": {
    title: "scanf without &",
    stages: ANY_STAGE,
    showsFix: true,
    find: (scene) =>
      together(
        matches(scene, /(?<=\bscanf *\("·*"[^()\n]*, *)(\w+)/, "&$1").filter(
          ({ got }) => !new RegExp(`\\b${got} *\\[`).test(scene.code),
        ),
      ),
    say: () => ["you must tell scanf where to put the number.", "Write & in front of each variable."],
  },
  "asks-for-input": {
    title: "Asks for more input",
    stages: ["crashes", "wrong"],
    find(scene) {
      const { input, to } = scene.probe;
      if (input.lines || input.args || input.call || !scene.missed.includes("runs")) return [];
      const scans = matches(scene, /\bscanf *\(.*& *(\w+)\)|\b(?:std::)?cin *>> *(\w+)/, `$1$2 = ${to}`);
      return [
        ...readsIn(scene).map((read) =>
          swapped(read, /next(Int|Long)/.test(read.text) ? `${to}` : `"${to}"`),
        ),
        ...scans,
      ];
    },
    say: () => [
      "the program asks for something that the task doesn't give it.",
      "Read only what the task names, in the way that it names. Write any other number straight into your program.",
    ],
  },
} satisfies Record<string, Entry>;
