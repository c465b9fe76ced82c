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
import { ERRORS, type FailingSource, type Slips } from "../../source/slip.ts";
import type { Node } from "../../source/tree.ts";

const NEW_FUNCTION = { form: "function" };

const asked = (source: FailingSource): ReturnType<typeof definitionsIn>[number] | undefined =>
  definitionsIn(source).find(({ name }) => plainName(name) === plainName(source.exercise.function ?? ""));

export const FUNCTIONS: Slips = {
  "missing-keyword": {
    showsFix: true,
    find: (source) =>
      [
        ...together(matches(source, /(?<=\bfor \w+ )(?=range\b)/, "in ", { form: "loop" })),
        ...matches(
          source,
          /(?<=^ *)(?!(?:if|elif|while|for|return|print)\b)(?=\w+ *\([\w, ]*\): *$)/,
          "def ",
          NEW_FUNCTION,
        ),
        ...matches(
          source,
          /^(?!(?:if|while|for|switch|function|main)\b)(?=\w+ *\([\w, ]*\) *\{)/,
          "function ",
          NEW_FUNCTION,
        ),
        ...matches(source, /(?<== *)(?=(?:Scanner|ArrayList|StringBuilder) *[(<])/, "new ", {
          form: "object",
        }),
      ].filter((finding) => nearError(source).some((line) => touches(finding, line))),
  },
  "no-function": {
    find: (source) =>
      (asked(source) || source.error
        ? []
        : definitionsIn(source).filter(({ parameters }) => parameters.length > 0)
      ).flatMap(({ name }) =>
        together(
          matches(source, new RegExp(`\\b${name.replace(/\W/g, "")}\\b`), source.exercise.function ?? ""),
        ).slice(0, 1),
      ),
  },
  "missing-argument": {
    stages: [...ERRORS, "wrong"],
    find: (source) =>
      definitionsIn(source).flatMap(({ node, name, parameters }) =>
        all(source, "call")
          .filter(
            (call) =>
              calleeOf(call) === name &&
              !holds(node, call) &&
              parameters.length === 1 &&
              argumentsOf(call).length === 0,
          )
          .map((call) => {
            const number = around(call, "loop")
              ? (counterAround(source, call) ?? "")
              : String(source.probe.to);
            return found(call, insert(call.to - 1, number), { got: name, other: parameters[0]?.text });
          }),
      ),
  },
  "extra-parameter": {
    isGuess: true,
    stages: ["unbuilt", "crashes", "wrong"],
    find(source) {
      const { node, parameters = [] } = asked(source) ?? {};
      const list = inside(node, "arguments")[0];
      if (!list || parameters.length !== 2 || source.exercise.inputs?.length !== 1) return [];
      return parameters.map((spare, index) => {
        const uses = inside(node?.body, "name").filter(({ text }) => text === spare.text);
        const kept = list.parts.filter((part) => !holds(part, spare)).map(({ text }) => text);
        return found(parameters[index] as Node, [
          replace(list, `(${kept.join(", ")})`),
          ...uses.map((use) => replace(use, String(source.probe.from))),
        ]);
      });
    },
  },
  "helper-without-return": {
    stages: [...ERRORS, "wrong"],
    showsFix: true,
    find: (source) =>
      together(
        definitionsIn(source).flatMap((helper) => {
          const last = statementsOf(helper.node.body).at(-1);
          const isAsked = callsOf(source, helper).some(({ parent }) => parent?.kind !== "statement");
          const isValue =
            last?.kind === "statement" && /^(binary|chain|name)$/.test(last.parts[0]?.kind ?? "");
          return isAsked &&
            isValue &&
            !returnsValue(helper) &&
            !printsIn(source).some((print) => holds(last, print))
            ? [found(last, insert(last.from, "return "), { got: helper.name })]
            : [];
        }),
      ),
  },
  "function-printed": {
    stages: ["unbuilt", "wrong"],
    showsFix: true,
    find: (source) =>
      printsIn(source).flatMap((print) => {
        const [name] = argumentsOf(print);
        const named = definitionsIn(source).find((each) => each.name === name?.text);
        const number = counterAround(source, print) ?? source.probe.to;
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
    find: (source) =>
      together(
        all(source, "return").flatMap((node) =>
          node.parts[0] && !around(node, "function")
            ? [found(node, replace(node, `${source.grammar.print(node.parts[0].text)};`))]
            : [],
        ),
      ),
  },
  "endless-recursion": {
    stages: ["crashes", "endless"],
    find: (source) =>
      definitionsIn(source).flatMap((definition) => {
        const [call] = callsOf(source, definition).filter((each) => holds(definition.node, each));
        const number = definition.parameters[0]?.text;
        const isBounded = inside(definition.node, "binary").some(
          ({ op, parts }) => /^([<>]=?|[!=]=)$/.test(op) && parts.some(({ text }) => text === number),
        );
        const test = `if (${number} < ${source.probe.to})${source.grammar.isIndented ? ":" : ""} `;
        return call && number && !isBounded
          ? [found(call, insert(statementOf(call).from, test), { got: definition.name, other: number })]
          : [];
      }),
  },
};
