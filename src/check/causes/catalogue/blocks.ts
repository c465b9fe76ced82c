/** Statements that are inside or outside the wrong block. */

import type { Node } from "../../languages/syntax.ts";
import { indentAt, insert, lineStart, moved, placed, reindented, replace } from "../edits.ts";
import { found, together } from "../findings.ts";
import type { Entry, Scene } from "../mistake.ts";
import {
  after,
  all,
  around,
  assignmentsTo,
  calleeOf,
  countsIn,
  definitionAround,
  definitionsIn,
  givenBy,
  holds,
  inside,
  mentions,
  printedCallsOf,
  printsIn,
  remaindersIn,
  statementOf,
  statementsOf,
  targetOf,
} from "../outline.ts";

const isEmpty = (node: Node | undefined): boolean =>
  /^(""|''|``|\[\]|new \w+(<\w*>)?\(\))$/.test(node?.text ?? "");

/** The texts and lists that a program starts empty, to build its answers in. */
const emptiesIn = (scene: Scene): Node[] =>
  all(scene, "assign").filter((node) => node.op === "=" && isEmpty(givenBy(node)));

const isLineEnd = ({ text }: Node): boolean => /\(\s*("\\n")?\s*\)|cout *<< *(std::)?endl/.test(text);

export const BLOCKS = {
  "else-under-loop": {
    title: "else lines up with the loop",
    find: (scene) =>
      all(scene, "loop").flatMap((loop) => {
        const chain = statementsOf(loop.body).findLast(({ kind }) => kind === "chain");
        if (!scene.grammar.isIndented || !chain || loop.to === loop.body?.to) return [];
        const span = { from: scene.code.indexOf("else", loop.body?.to), to: loop.to };
        const pieces = reindented(scene.text, span, indentAt(scene.text, chain.from));
        const edit = replace(
          { from: lineStart(scene.text, span.from), to: span.to },
          indentAt(scene.text, chain.from),
          ...pieces,
        );
        return [found(span, edit, { got: loop.op, beside: chain.from })];
      }),
    say: ({ got, otherLine }) => [
      `this else lines up with ${got}, so it belongs to the loop. It runs just once, when the loop has finished.`,
      `Indent it, and the lines under it, to line up with the if on line ${otherLine}.`,
    ],
  },
  "outside-loop": {
    title: "Lines that are outside the loop",
    find: (scene) =>
      countsIn(scene).flatMap(({ loop, name }) => {
        const names = [
          name,
          ...inside(loop.body, "assign")
            .filter((each) => inside(each, "text").length > 0)
            .map(targetOf),
        ];
        const later = after(loop);
        const belongs = (each: Node): boolean =>
          names.some((used) => mentions(each, used)) ||
          (!scene.exercise.style.isGrid && printsIn(scene, each).some(isLineEnd));
        const end = later.findIndex(
          (each) => each.kind === "loop" || each.kind === "return" || !belongs(each),
        );
        const strays = later.slice(0, end < 0 ? undefined : end);
        const body = statementsOf(loop.body);
        const step =
          loop.op === "while" &&
          assignmentsTo(scene, name)
            .map(statementOf)
            .find((each) => each === body.at(-1));
        if (!strays[0] || !loop.body) return [];
        const form = strays[0].kind === "chain" ? "tests" : undefined;
        const brace = { from: loop.to - 1, to: loop.to };
        const edits = body[0]
          ? moved(scene, strays, step ? "before" : "after", body.at(-1) as Node)
          : [replace(brace), insert(strays.at(-1)?.to ?? 0, "}")];
        return [found(strays[0], edits, { beside: loop.from, form })];
      }),
    say: ({ form, otherLine, language }) => [
      `${form ? "these tests are" : "this line is"} outside the loop on line ${otherLine}. So ${form ? "they run" : "it runs"} only once, when the loop has finished.`,
      language === "Python"
        ? `Indent ${form ? "them" : "it"}, to be inside the loop.`
        : `Move ${form ? "them" : "it"} in between the loop's { and }.`,
    ],
  },
  "return-in-loop": {
    title: "return ends the loop",
    stages: ["unbuilt", "wrong"],
    find: (scene) =>
      countsIn(scene).flatMap(({ loop, start, limit }) => {
        const returns = inside(loop.body, "return").filter(
          (each) => around(each, "function") === around(loop, "function"),
        );
        const [first, last] = [returns[0], returns.at(-1) as Node];
        const home = definitionAround(scene, loop);
        const given = home?.parameters[0]?.text;
        if (!first || (scene.stage === "unbuilt" && scene.language !== "Java")) return [];
        if (scene.probe.isSingle)
          return start && given && mentions(limit, given)
            ? [found(first, replace(start, given), { form: "one" })]
            : [];
        const printing = returns.flatMap(({ parts: [value], ...each }) =>
          value
            ? [replace(each, `${scene.grammar.print(value.text)}${scene.grammar.isIndented ? "" : ";"}`)]
            : [],
        );
        // Once it prints, it returns nothing. To go on printing that would be our mistake, not theirs.
        const unprinted = home
          ? printedCallsOf(scene, home).map(([print, call]) => replace(print, call))
          : [];
        return [
          ...(returns.length === 1
            ? [found(last, moved(scene, [last], "after", loop), { form: "last" })]
            : []),
          ...(scene.exercise.function ? [] : [found(first, [...printing, ...unprinted])]),
        ];
      }),
    say: ({ form }) => [
      "a return leaves the whole function at once, so the loop ends here, before it has been through its numbers.",
      {
        one: "You are asked about one number, so you need no loop. Test the number that the function is given.",
        last: "Return once, after the loop has finished.",
      }[form ?? ""] ?? "Print each answer here, rather than returning it.",
    ],
  },
  "never-reset": {
    title: "The text is never emptied",
    find: (scene) =>
      [
        ...emptiesIn(scene).map((start) => ({ start, got: targetOf(start), empty: givenBy(start)?.text })),
        // C++ starts a string empty by itself.
        ...all(scene, "statement").map((start) => ({
          start,
          got: /^(?:std::)?string +(\w+);$/.exec(start.text)?.[1],
          empty: '""',
        })),
      ].flatMap(({ start, got, empty }) => {
        const loop = [
          ...assignmentsTo(scene, got),
          ...all(scene, "call").filter((call) => calleeOf(call) === `${got}.append`),
        ]
          .map((each) => around(each, "loop"))
          .find((each) => each && !holds(each, start));
        const [first] = statementsOf(loop?.body);
        return first && loop && !after(loop).some((each) => mentions(each, got))
          ? [found(start, placed(scene, `${got} = ${empty}`, "before", first), { got })]
          : [];
      }),
    say: ({ got }) => [
      `your variable ${got} is emptied only once, before the loop. So each number starts with whatever the last one left in it.`,
      `Empty ${got} inside the loop, at the start of each turn.`,
    ],
  },
  "flag-never-reset": {
    title: "A flag that stays true",
    find: (scene) =>
      together(
        all(scene, "assign").flatMap((start) => {
          const [got, value] = [targetOf(start), givenBy(start)?.text ?? ""];
          const loop = assignmentsTo(scene, got)
            .map((each) => around(each, "branch") && around(each, "loop"))
            .find((each) => each && each.from > start.to && remaindersIn(each).length > 0);
          const [first] = statementsOf(loop?.body);
          return /^false$/i.test(value) && first
            ? [found(start, placed(scene, `${got} = ${value}`, "before", first), { got, wanted: value })]
            : [];
        }),
      ),
    say: ({ got, wanted }) => [
      `your variable ${got} is set to ${wanted} only once, before the loop. Once a number has changed it, it stays that way for the next ones.`,
      "Set it inside the loop, at the start of each turn.",
    ],
  },
  "tested-before-loop": {
    title: "A remainder worked out only once",
    find: (scene) =>
      countsIn(scene).flatMap(({ loop, name }) => {
        const early = all(scene, "assign").filter(
          (each) =>
            each.to < loop.from &&
            statementOf(each).parent === loop.parent &&
            remaindersIn(each).some((remainder) => mentions(remainder, name)),
        );
        const [first] = statementsOf(loop.body);
        const edits = early.flatMap((each) => (first ? placed(scene, each.text, "before", first) : []));
        return early[0] && first ? [found(early[0], edits, { got: targetOf(early[0]), other: name })] : [];
      }),
    say: ({ got, other }) => [
      `this line runs once, before the loop. So ${got} keeps its first value, however ${other} changes.`,
      "Work it out inside the loop, at the start of each turn.",
    ],
  },
  "reset-in-loop": {
    title: "The list is emptied in the loop",
    find: (scene) =>
      emptiesIn(scene).flatMap((start) => {
        const loop = around(start, "loop");
        const isUsedLater = loop && after(loop).some((each) => mentions(each, targetOf(start)));
        return isUsedLater
          ? [found(start, moved(scene, [statementOf(start)], "before", loop), { got: targetOf(start) })]
          : [];
      }),
    say: ({ got }) => [
      `your variable ${got} is emptied in every turn of the loop, so only the last answer is left in it.`,
      "Make it once, before the loop.",
    ],
  },
  "shared-list": {
    title: "One list for every call",
    find: (scene) =>
      emptiesIn(scene).flatMap((start) => {
        const got = targetOf(start);
        const [first] = statementsOf(
          definitionsIn(scene).find(({ node }) => mentions(node.body, got) && !holds(node, start))?.node.body,
        );
        const emptied = scene.language === "JavaScript" ? `${got}.length = 0` : `${got}.clear()`;
        return first && scene.exercise.function
          ? [found(start, placed(scene, emptied, "before", first), { got })]
          : [];
      }),
    say: ({ got }) => [
      `the list ${got} is made outside the function, so it still holds the answers from the last call.`,
      "Make the list inside the function, so that each call starts with an empty one.",
    ],
  },
  "inside-branch": {
    title: "A line that is inside a branch",
    find: (scene) =>
      [...printsIn(scene), ...all(scene, "return")].map(statementOf).flatMap((statement) => {
        const branch = around(statement, "branch");
        const siblings = statementsOf(branch?.body);
        const isBuilt = inside(branch, "assign").some((each) => mentions(statement, targetOf(each)));
        const isLast =
          siblings.length > 1 && siblings.at(-1) === statement && branch?.parent?.parts.at(-1) === branch;
        return isLast && (isBuilt || isLineEnd(statement))
          ? [
              found(statement, moved(scene, [statement], "after", branch?.parent as Node), {
                beside: branch?.from,
              }),
            ]
          : [];
      }),
    say: ({ otherLine }) => [
      `this line is inside the branch on line ${otherLine}, so it runs only for the numbers that take that branch.`,
      "Move it out of the branch, so that it runs for every number.",
    ],
  },
  "totals-in-loop": {
    title: "Printed in the loop, not after it",
    find: (scene) =>
      countsIn(scene).flatMap(({ loop, name }) => {
        const body = statementsOf(loop.body).filter(
          (each) => !assignmentsTo(scene, name).some((step) => statementOf(step) === each),
        );
        const isTotal = (each: Node): boolean =>
          each.kind === "statement" && printsIn(scene, each).length > 0 && !mentions(each, name);
        const totals = body.slice(body.findLastIndex((each) => !isTotal(each)) + 1);
        return totals[0] && totals.length < body.length
          ? [found(totals[0], moved(scene, totals, "after", loop))]
          : [];
      }),
    say: ({ language }) => [
      "this is printed inside the loop, so it comes again in every turn.",
      `Move it to after the loop${language === "Python" ? ", by indenting it less" : "'s }"}.`,
    ],
  },
} satisfies Record<string, Entry>;
