/** A learner's own functions. */

import { plainName } from "../../languages/language.ts";
import { insert, replace } from "../../source/changes.ts";
import { found, matches, nearError, together, touches } from "../../source/findings.ts";
import {
  all,
  argumentsOf,
  around,
  calleeOf,
  callsOf,
  counterAround,
  definitionsIn,
  holds,
  inside,
  printsIn,
  returnsValue,
  statementOf,
  statementsOf,
} from "../../source/outline.ts";
import { ERRORS, type Scene, type Slips } from "../../source/slip.ts";
import type { Node } from "../../source/tree.ts";

const NEW_FUNCTION = { form: "function" };

const asked = (scene: Scene): ReturnType<typeof definitionsIn>[number] | undefined =>
  definitionsIn(scene).find(({ name }) => plainName(name) === plainName(scene.exercise.function ?? ""));

export const FUNCTIONS: Slips = {
  "missing-keyword": {
    showsFix: true,
    find: (scene) =>
      [
        ...together(matches(scene, /(?<=\bfor \w+ )(?=range\b)/, "in ", { form: "loop" })),
        ...matches(
          scene,
          /(?<=^ *)(?!(?:if|elif|while|for|return|print)\b)(?=\w+ *\([\w, ]*\): *$)/,
          "def ",
          NEW_FUNCTION,
        ),
        ...matches(
          scene,
          /^(?!(?:if|while|for|switch|function|main)\b)(?=\w+ *\([\w, ]*\) *\{)/,
          "function ",
          NEW_FUNCTION,
        ),
        ...matches(scene, /(?<== *)(?=(?:Scanner|ArrayList|StringBuilder) *[(<])/, "new ", {
          form: "object",
        }),
      ].filter((finding) => nearError(scene).some((line) => touches(finding, line))),
  },
  "no-function": {
    find: (scene) =>
      (asked(scene) || scene.error
        ? []
        : definitionsIn(scene).filter(({ parameters }) => parameters.length > 0)
      ).flatMap(({ name }) =>
        together(
          matches(scene, new RegExp(`\\b${name.replace(/\W/g, "")}\\b`), scene.exercise.function ?? ""),
        ).slice(0, 1),
      ),
  },
  "missing-argument": {
    stages: [...ERRORS, "wrong"],
    find: (scene) =>
      definitionsIn(scene).flatMap(({ node, name, parameters }) =>
        all(scene, "call")
          .filter(
            (call) =>
              calleeOf(call) === name &&
              !holds(node, call) &&
              parameters.length === 1 &&
              argumentsOf(call).length === 0,
          )
          .map((call) => {
            const number = around(call, "loop") ? (counterAround(scene, call) ?? "") : String(scene.probe.to);
            return found(call, insert(call.to - 1, number), { got: name, other: parameters[0]?.text });
          }),
      ),
  },
  "extra-parameter": {
    isGuess: true,
    stages: ["unbuilt", "crashes", "wrong"],
    find(scene) {
      const { node, parameters = [] } = asked(scene) ?? {};
      const list = inside(node, "arguments")[0];
      if (!list || parameters.length !== 2 || scene.exercise.inputs?.length !== 1) return [];
      return parameters.map((spare, index) => {
        const uses = inside(node?.body, "name").filter(({ text }) => text === spare.text);
        const kept = list.parts.filter((part) => !holds(part, spare)).map(({ text }) => text);
        return found(parameters[index] as Node, [
          replace(list, `(${kept.join(", ")})`),
          ...uses.map((use) => replace(use, String(scene.probe.from))),
        ]);
      });
    },
  },
  "helper-without-return": {
    stages: [...ERRORS, "wrong"],
    showsFix: true,
    find: (scene) =>
      together(
        definitionsIn(scene).flatMap((helper) => {
          const last = statementsOf(helper.node.body).at(-1);
          const isAsked = callsOf(scene, helper).some(({ parent }) => parent?.kind !== "statement");
          const isValue =
            last?.kind === "statement" && /^(binary|chain|name)$/.test(last.parts[0]?.kind ?? "");
          return isAsked &&
            isValue &&
            !returnsValue(helper) &&
            !printsIn(scene).some((print) => holds(last, print))
            ? [found(last, insert(last.from, "return "), { got: helper.name })]
            : [];
        }),
      ),
  },
  "function-printed": {
    stages: ["unbuilt", "wrong"],
    showsFix: true,
    find: (scene) =>
      printsIn(scene).flatMap((print) => {
        const [name] = argumentsOf(print);
        const named = definitionsIn(scene).find((each) => each.name === name?.text);
        const number = counterAround(scene, print) ?? scene.probe.to;
        return name && named
          ? [
              found(name, insert(name.to, `(${named.parameters.length > 0 ? number : ""})`), {
                got: name.text,
              }),
            ]
          : [];
      }),
  },
  "return-outside-function": {
    stages: ["unbuilt", "wrong"],
    find: (scene) =>
      together(
        all(scene, "return").flatMap((node) =>
          node.parts[0] && !around(node, "function")
            ? [found(node, replace(node, `${scene.grammar.print(node.parts[0].text)};`))]
            : [],
        ),
      ),
  },
  "endless-recursion": {
    stages: ["crashes", "endless"],
    find: (scene) =>
      definitionsIn(scene).flatMap((definition) => {
        const [call] = callsOf(scene, definition).filter((each) => holds(definition.node, each));
        const number = definition.parameters[0]?.text;
        const isBounded = inside(definition.node, "binary").some(
          ({ op, parts }) => /^([<>]=?|[!=]=)$/.test(op) && parts.some(({ text }) => text === number),
        );
        const test = `if (${number} < ${scene.probe.to})${scene.grammar.isIndented ? ":" : ""} `;
        return call && number && !isBounded
          ? [found(call, insert(statementOf(call).from, test), { got: definition.name, other: number })]
          : [];
      }),
  },
};
