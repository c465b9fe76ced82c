/** Text where a number is needed, and the other way round. */

import type { Node } from "../../languages/syntax.ts";
import { insert, placed, replace } from "../edits.ts";
import { found, matches, nearError, swapped, together, touches } from "../findings.ts";
import { ANY_STAGE, type Entry, ERRORS, type Scene } from "../mistake.ts";
import {
  after,
  all,
  argumentsOf,
  around,
  assignmentsTo,
  callsTo,
  contentOf,
  countsIn,
  definitionsIn,
  givenBy,
  holds,
  inside,
  mentions,
  namesOfInputs,
  numberAt,
  printsIn,
  spelling,
  statementOf,
  statementsOf,
  targetOf,
  zerosIn,
} from "../outline.ts";

function variablesIn(scene: Scene): string[] {
  return [
    ...all(scene, "assign").map((node) => targetOf(node) ?? ""),
    ...countsIn(scene).map(({ name }) => name),
    ...definitionsIn(scene).flatMap(({ parameters }) => parameters.map(({ text }) => text)),
  ].filter((name) => /^\w+$/.test(name));
}

const isTotal = (scene: Scene, name: string): boolean =>
  zerosIn(scene).some(({ parts }) => parts.some(({ text }) => text === name));

export const VALUES = {
  "quoted-number": {
    title: "A number in quotes",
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
    say: ({ got, wanted }) => [
      `in quotes, ${got} is text, and not the number ${wanted}.`,
      "Take the quotes away.",
    ],
  },
  "quoted-variable": {
    title: "A variable in quotes",
    showsFix: true,
    find: (scene) =>
      together(
        all(scene, "text").flatMap((node) => {
          const [, wanted = ""] = /^(?:\$?\{|str\()?(\w+)[})]?$/.exec(contentOf(node).text) ?? [];
          if (node.parts.some(({ text }) => text.includes("{")) || !variablesIn(scene).includes(wanted))
            return [];
          const isFormat = /^(printf|puts)\b/.test(statementOf(node).text);
          const edit = isFormat
            ? replace(statementOf(node), `${scene.grammar.print(wanted)};`)
            : replace(node, scene.language === "C++" ? wanted : scene.grammar.asText(wanted));
          const isPrinted = node.parent?.kind === "arguments" && !isFormat;
          return [
            found(
              node,
              isPrinted &&
                (scene.language !== "Java" || printsIn(scene).includes(node.parent?.parent as Node))
                ? replace(node, wanted)
                : edit,
              {
                got: node.text,
                wanted,
              },
            ),
          ];
        }),
      ),
    say: ({ got, wanted }) => [
      `in quotes, ${got} is just text, so that is what comes out. It isn't the value of your variable ${wanted}.`,
      "Take the quotes away.",
    ],
  },
  "number-as-text": {
    title: "A number used as text",
    stages: [...ERRORS, "wrong"],
    find(scene) {
      // C++ takes a number that is put in a string for a character's code, and doesn't complain.
      if (scene.language === "C++")
        return together(
          all(scene, "assign").flatMap((node) => {
            const number = givenBy(node);
            const isString = new RegExp(`\\bstring +${targetOf(node)?.replace(/\W/g, "")}\\b`).test(
              scene.code,
            );
            return isString && number && number.text === numberAt(scene, node)
              ? [swapped(number, scene.grammar.asText(number.text))]
              : [];
          }),
        );
      if (
        !/concatenate|'int' and 'str'|expected str|int cannot be converted to [\w.]*String/.test(scene.error)
      )
        return [];
      const uses = all(scene, "name").filter((name) => {
        const { kind, op, parts = [] } = name.parent ?? {};
        const isJoined =
          kind === "return" ||
          kind === "arguments" ||
          (kind === "binary" && op === "+" && !parts.some((part) => part.kind === "number")) ||
          (kind === "assign" && parts[0] !== name) ||
          name.parent?.body === name;
        return (
          (name.text === numberAt(scene, name) || (op === "+" && isTotal(scene, name.text))) &&
          isJoined &&
          name.parent?.parent?.kind !== "function" &&
          !/^(str|print)\(/.test(name.parent?.parent?.text ?? "")
        );
      });
      const findings = uses.map((name) => swapped(name, scene.grammar.asText(name.text)));
      const near = findings.filter((finding) =>
        nearError(scene)
          .slice(-1)
          .some((line) => touches(finding, line)),
      );
      return near.length > 0 ? together(near) : findings.slice(0, 3);
    },
    say: ({ got, wanted, language }) => [
      `your variable ${got} holds a number, and ${language} needs text here.`,
      `Turn it into text first: ${wanted}.`,
    ],
  },
  "starts-as-nothing": {
    title: "Text that starts as null or None",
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
          scene.language === "Java" ? ".isEmpty()" : ' == ""',
        );
        return isAddedTo ? [{ ...start, other, edits: [start, ...tests].flatMap(({ edits }) => edits) }] : [];
      }),
    say: ({ got, other }) => [
      `your ${other} starts as ${got}, which isn't empty text. So adding a word to it goes wrong.`,
      `Start it as "", and look for "" wherever you now look for ${got}.`,
    ],
  },
  "join-not-stored": {
    title: "Joined text that isn't kept",
    find: (scene) =>
      together(
        all(scene, "statement").flatMap((statement) => {
          const [, got] = /^(\w+)(?: *\+ *["']|\.concat\()/.exec(statement.text) ?? [];
          return got ? [found(statement, insert(statement.from, `${got} = `), { got })] : [];
        }),
      ),
    say: ({ got }) => [
      `this makes a longer text, but nothing keeps it. So ${got} stays as it was.`,
      `Store the result: put ${got} = in front of it.`,
    ],
  },
  "answers-overwritten": {
    title: "One answer replaces the earlier ones",
    find: (scene) =>
      all(scene, "assign").flatMap((store) => {
        const [got, loop] = [targetOf(store), around(store, "loop")];
        const others = assignmentsTo(scene, got).filter((each) => each !== store && holds(loop, each));
        const isOddOneOut =
          store.op === "=" &&
          !mentions(givenBy(store), got) &&
          others.length > 1 &&
          others.every(({ op }) => op === "+=");
        return isOddOneOut &&
          around(store, "branch") &&
          loop &&
          after(loop).some((each) => mentions(each, got))
          ? [found(store.sign, replace(store.sign, "+="), { got })]
          : [];
      }),
    say: ({ got }) => [
      `a plain = throws away whatever ${got} held already, so the earlier answers are lost.`,
      "Add this answer on to the end, with +=.",
    ],
  },
  "append-stored": {
    title: "The result of append is stored",
    stages: ["crashes", "wrong"],
    showsFix: true,
    find: (scene) => together(matches(scene, /\b(\w+) *= *(?=\1\.(?:append|push)\()/, "")),
    say: () => [
      "adding to a list changes the list itself, and doesn't hand the list back. So this = puts something else in its place.",
      "Take out the = and the name before it.",
    ],
  },
  "not-appended": {
    title: "An answer that isn't added to the list",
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
          const wanted = `${got}.${spelling(scene, "append", "push")}`;
          return isSuspect && value
            ? [found(node, replace(node, `${wanted}(`, value, ")"), { got, wanted, form: index })]
            : [];
        }),
      );
    },
    say: ({ got, wanted, form }) => [
      form
        ? `the list ${got} starts empty, so this isn't its next place.`
        : `with +=, the answer doesn't go into ${got} as one item.`,
      `Add each answer with ${wanted}(…).`,
    ],
  },
  "length-of-number": {
    title: "The length of a number",
    stages: [...ERRORS, "wrong"],
    find(scene) {
      const [got] = namesOfInputs(scene, "to");
      return got
        ? together(
            matches(scene, new RegExp(`\\b${got}\\.(?:length|size)\\b(?:\\(\\))?|\\blen\\(${got}\\)`), got),
          )
        : [];
    },
    say: ({ wanted }) => [
      `your ${wanted} is a number, not a list, so it has no length.`,
      `Use ${wanted} by itself.`,
    ],
  },
  "number-overwritten": {
    title: "The number is replaced by a word",
    stages: ["crashes", "wrong"],
    find: (scene) =>
      countsIn(scene).flatMap(({ loop, name }) => {
        const [first] = statementsOf(loop.body);
        const stores = assignmentsTo(scene, name).filter(
          (each) => holds(loop.body, each) && givenBy(each)?.kind === "text",
        );
        const uses = [
          ...stores.map(({ parts }) => parts[0] as Node),
          ...printsIn(scene, loop.body).flatMap((print) =>
            inside(print, "name").filter(({ text }) => text === name),
          ),
        ];
        return stores[0] && first
          ? [
              found(
                stores[0],
                [
                  ...placed(scene, `${name}_said = ${name}`, "before", first),
                  ...uses.map((use) => replace(use, `${name}_said`)),
                ],
                { got: name },
              ),
            ]
          : [];
      }),
    say: ({ got }) => [
      `this puts a word in ${got}, so your number is gone, and the next test can't use it.`,
      "Keep the word in a variable of its own.",
    ],
  },
  "printf-number": {
    title: "printf with no format",
    stages: ANY_STAGE,
    showsFix: true,
    find: (scene) =>
      together(
        callsTo(scene, /^(printf|puts)$/).flatMap((call) => {
          const [first, second] = argumentsOf(call);
          const number = numberAt(scene, call) ?? "";
          const isLacking =
            first?.kind === "text" &&
            (second
              ? second.text === `&${number}` || (second.text === number && !/%[-\d]*l*[diu]/.test(first.text))
              : /%d/.test(first.text));
          return first?.text === number || isLacking
            ? [found(call, replace(call, `printf("%d\\n", ${number})`))]
            : [];
        }),
      ),
    say: () => [
      "to print a number, printf needs two things: a text with %d in it, and then just the number.",
      "Give it both.",
    ],
  },
} satisfies Record<string, Entry>;
