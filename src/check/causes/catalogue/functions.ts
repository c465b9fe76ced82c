/** A learner's own functions, and how far their variables reach. */

import type { Node, Span } from "../../languages/syntax.ts";
import { insert, placed, replace } from "../edits.ts";
import { found, matches, together } from "../findings.ts";
import { type Entry, ERRORS } from "../mistake.ts";
import {
  all,
  argumentsOf,
  around,
  assignmentsTo,
  callsOf,
  counterAround,
  definitionsIn,
  holds,
  inside,
  printsIn,
  returnsValue,
  statementsOf,
  targetOf,
} from "../outline.ts";

export const FUNCTIONS = {
  "needs-global": {
    title: "A function changes a variable from outside",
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
    say: ({ got, other }) => [
      `as ${other} changes ${got} here, Python takes ${got} for a new variable inside ${other}, which has no value yet.`,
      `To use the one from outside, begin ${other} with the line global ${got}.`,
    ],
  },
  "made-in-branch": {
    title: "A variable that lives only in its branch",
    stages: [...ERRORS, "wrong"],
    find: (scene) =>
      all(scene, "chain").flatMap((chain) => {
        const made = inside(chain, "assign").filter(
          (each) =>
            each.parent?.kind === "statement" && each.parent.from < each.from && each.parent.op !== "var",
        );
        const [first] = made;
        const got = first && targetOf(first);
        const uses = all(scene, "name").filter(({ text }) => text === got);
        if (!first?.parent || !uses.some(({ from }) => from > chain.to)) return [];
        const typeOf = ({ parent, from }: Node): Span => ({ from: parent?.from ?? from, to: from });
        const type =
          scene.language === "JavaScript" ? "let " : scene.text.slice(first.parent.from, first.from);
        const declaration = uses.some(({ to }) => to < chain.from)
          ? []
          : [insert(chain.from, `${type}${got} = ""; `)];
        const edits = made.filter((each) => targetOf(each) === got).map((each) => replace(typeOf(each)));
        return [found(first.parent, [...declaration, ...edits], { got })];
      }),
    say: ({ got }) => [
      `this makes a new ${got}, which is gone at the next }. So the lines after your tests can't see it.`,
      `Make ${got} once, above your tests. In the branches, write just its name, with nothing in front.`,
    ],
  },
  "helper-without-return": {
    title: "A function doesn't hand its result back",
    stages: [...ERRORS, "wrong"],
    showsFix: true,
    find: (scene) =>
      together(
        definitionsIn(scene).flatMap((helper) => {
          const last = statementsOf(helper.node.body).at(-1);
          const isAsked = callsOf(scene, helper).some(({ parent }) => parent?.kind !== "statement");
          const isValue =
            last?.kind === "statement" && /^(binary|chain|name)$/.test(last.parts[0]?.kind ?? "");
          return isAsked && isValue && !returnsValue(helper) && printsIn(scene, last).length === 0
            ? [found(last, insert(last.from, "return "), { got: helper.name })]
            : [];
        }),
      ),
    say: ({ got }) => [
      `your ${got} works this out, but doesn't hand it back. So whoever called it gets nothing.`,
      "Put return in front.",
    ],
  },
  "function-printed": {
    title: "Prints a function, not its answer",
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
    say: ({ got }) => [
      `with no brackets after it, ${got} is only named, and never runs.`,
      "Call it, with brackets round whatever it needs.",
    ],
  },
  "type-in-call": {
    title: "A type in a call",
    stages: ["unbuilt"],
    showsFix: true,
    find: (scene) =>
      together(
        matches(scene, /(?<=(?:[(=]|<<|^|\breturn)[ \t]*\w+\()(?:int|long|String) +(?=\w+\)+ *[;<])/, ""),
      ),
    say: ({ got }) => [
      `the word ${got} belongs where a function is made. A call gives just the value.`,
      `Take ${got} out here.`,
    ],
  },
} satisfies Record<string, Entry>;
