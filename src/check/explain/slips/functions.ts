/** A learner's own functions. */

import { plainName } from "../../languages/language.ts";
import { insert, replace } from "../../source/changes.ts";
import { found, matches, nearError, together, touches } from "../../source/findings.ts";
import {
  all,
  argumentsOf,
  around,
  bindingsIn,
  calleeOf,
  counterAround,
  definitionsIn,
  holds,
  inside,
  printsIn,
  statementsIn,
} from "../../source/outline.ts";
import { ERRORS, type FailingSource, type Slips } from "../../source/slip.ts";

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
  "never-called": {
    stages: ["wrong"],
    isGuess: true,
    find(source) {
      const { from, to } = source.probe;
      const isScript =
        source.grammar.isScript && !source.exercise.function && source.exercise.probes.length === 1;
      const uncalled = definitionsIn(source).filter(
        ({ node, name }) =>
          isScript &&
          !around(node, "function") &&
          source.code.split(new RegExp(`\\b${name.replace(/\W/g, "")}\\b`)).length === 2,
      );
      return uncalled.flatMap(({ node, name, parameters }) => {
        const needed = parameters.filter(({ to: end }) => !/^ *=/.test(source.code.slice(end))).length;
        const values = [[], [to], [from, to]][needed];
        const wanted = `${name}(${values?.join(", ")})`;
        return values
          ? [found(node, insert(source.text.length, `\n${wanted}\n`), { got: name, wanted })]
          : [];
      });
    },
  },
  "needs-parameter": {
    stages: ["unbuilt", "crashes", "wrong"],
    showsFix: true,
    find(source) {
      const { node, parameters = [] } = asked(source) ?? {};
      const [list] = inside(node, "arguments");
      const stored = new Set(bindingsIn(source).map(({ text }) => text));
      const number = inside(node?.body, "binary").flatMap(({ parts: [left] }) =>
        left?.kind === "name" && !stored.has(left.text) ? [left.text] : [],
      )[0];
      if (!list || !number || parameters.length > 0 || source.exercise.inputs?.length !== 1) return [];
      return [
        found(list, replace(list, `(${source.grammar.textType ? "int " : ""}${number})`), { got: number }),
      ];
    },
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
  "never-thrown": {
    stages: ["wrong"],
    showsFix: true,
    find(source) {
      const wanted = source.grammar.isIndented ? "raise" : "throw";
      return statementsIn(source)
        .filter(({ text }) => /^(new |std::)?\w*(Error|Exception|_error|invalid_argument) *\(/.test(text))
        .map((statement) => found(statement, insert(statement.from, `${wanted} `), { wanted }));
    },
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
};
