/** Loops that never end, and loops that count the wrong numbers. */

import type { Node } from "../../languages/syntax.ts";
import { insert, moved, placed, removed, replace, wrap } from "../edits.ts";
import { found, matches, swapped, together } from "../findings.ts";
import type { Entry, Finding, Scene } from "../mistake.ts";
import {
  all,
  argumentsOf,
  around,
  assignmentsTo,
  type Count,
  callsOf,
  countsIn,
  definitionsIn,
  givenBy,
  holds,
  inside,
  mentions,
  namesOfInputs,
  numberAt,
  readsIn,
  remaindersIn,
  sayingsIn,
  spelling,
  statementOf,
  statementsOf,
  targetOf,
} from "../outline.ts";

/** Each count that has a test, with the statements that change its number. */
function tested(scene: Scene): (Count & { steps: Node[]; last: Node })[] {
  return countsIn(scene).flatMap((count) => {
    const steps = assignmentsTo(scene, count.name).filter(
      (step) =>
        holds(count.loop, step) && step.from > (count.loop.op === "for" ? (count.loop.test?.from ?? 0) : 0),
    );
    const last = statementsOf(count.loop.body).at(-1);
    return last && count.loop.test && !readsIn(scene).some((read) => holds(count.loop, read))
      ? [{ ...count, steps, last }]
      : [];
  });
}

/** The same for a loop that goes on until a break. */
function leftByBreak(scene: Scene): ReturnType<typeof tested> {
  return all(scene, "loop").flatMap((loop) => {
    const [name, last] = [numberAt(scene, loop.body ?? loop), statementsOf(loop.body).at(-1)];
    const steps = assignmentsTo(scene, name).filter((step) => holds(loop, step));
    return isAlwaysTrue(loop.test) && inside(loop, "jump").length > 0 && name && last
      ? [{ loop, name, steps, last }]
      : [];
  });
}

const isAlwaysTrue = (test: Node | undefined): boolean => /^(true|1)$/i.test(test?.text ?? "");

function ofRange(
  scene: Scene,
  find: (count: Count & { limit: Node; isOpen: boolean }) => Finding | false | undefined,
): Finding[] {
  if (!scene.missed.includes("range") || scene.probe.isSingle) return [];
  return together(
    countsIn(scene).flatMap(({ limit, ...count }) => {
      const isCount =
        limit &&
        (count.range || /^(<=?|!=)$/.test(count.loop.test?.op ?? "")) &&
        !readsIn(scene).some((read) => holds(count.loop, read));
      return (isCount && find({ ...count, limit, isOpen: count.loop.test?.op !== "<=" })) || [];
    }),
  );
}

/** What the program calls the number that it was given. */
function givenName(scene: Scene, loop: Node): string | undefined {
  const [named] = [...namesOfInputs(scene, "to"), ...namesOfInputs(scene, "before")];
  if (named) return named;
  const read = readsIn(scene)
    .map((each) => around(each, "assign"))
    .find(Boolean);
  return (
    definitionsIn(scene).findLast(({ node, name }) => holds(node, loop) && name !== "main")?.parameters[0]
      ?.text ??
    (read && targetOf(read))
  );
}

/** A limit's value, if it is written out: 100, 100 + 1, or a variable that is set to one of those. */
function constant(scene: Scene, node: Node | undefined): bigint | undefined {
  if (node?.kind === "number") return /^\d+$/.test(node.text) ? BigInt(node.text) : undefined;
  const [only, other] = node?.kind === "name" ? assignmentsTo(scene, node.text) : [];
  const isRead = /scanf|cin\b/.test(scene.code);
  if (only && !other && !isRead && givenBy(only)?.kind === "number") return constant(scene, givenBy(only));
  const [left, right] = node?.op === "+" ? node.parts.map((part) => constant(scene, part)) : [];
  return left === undefined || right === undefined ? undefined : left + right;
}

export const LOOPS = {
  "step-not-stored": {
    title: "A step that changes nothing",
    stages: ["endless"],
    find: (scene) =>
      tested(scene).flatMap(({ loop, name }) =>
        scene.nodes
          .filter(
            (node) =>
              holds(loop, node) &&
              node.kind !== "statement" &&
              node.parent?.kind !== "assign" &&
              node.parent?.kind !== "binary",
          )
          .filter(
            (node) =>
              !holds(loop.test, node) &&
              new RegExp(`^(${name}(\\+1|=\\+1|=${name}\\+\\+|--|-=1|=${name}-1)|\\+\\+${name})$`).test(
                node.text.replace(/\s/g, ""),
              ),
          )
          .map((node) => swapped(node, `${name} += 1`, { other: name })),
      ),
    say: ({ got, other }) => [
      `writing ${got} doesn't make ${other} any bigger, so the loop never reaches its end.`,
      `To add one and keep it, write ${other} += 1.`,
    ],
  },
  "step-outside-loop": {
    title: "The step is outside the loop",
    stages: ["endless"],
    find: (scene) =>
      tested(scene).flatMap(({ loop, name, steps, last }) => {
        const step = assignmentsTo(scene, name).find(
          (each) =>
            each.from >= loop.to &&
            around(each, "loop") === around(loop, "loop") &&
            (each.op !== "=" || mentions(givenBy(each), name)),
        );
        if (!step || steps.length > 0) return [];
        return [
          found(
            step,
            [...placed(scene, statementOf(step), "after", last), removed(scene, statementOf(step))],
            { got: name, beside: loop.from },
          ),
        ];
      }),
    say: ({ got, otherLine }) => [
      `this line is after the loop on line ${otherLine}, not inside it. So ${got} never changes, and the loop never ends.`,
      "Move it inside the loop, as its last line.",
    ],
  },
  "no-step": {
    title: "The counter never moves",
    stages: ["endless"],
    find: (scene) =>
      [...tested(scene), ...leftByBreak(scene)].flatMap(({ loop, name, steps, last }) =>
        steps.length > 0 ? [] : [found(loop, placed(scene, `${name} += 1`, "after", last), { got: name })],
      ),
    say: ({ got }) => [
      `nothing in this loop changes ${got}. Its test stays true, so the loop goes round for ever.`,
      `Add 1 to ${got} at the end of each turn.`,
    ],
  },
  "step-in-branch": {
    title: "The counter moves in one branch only",
    stages: ["endless"],
    find: (scene) =>
      tested(scene).flatMap(({ loop, name, steps, last }) => {
        const skips = inside(loop, "jump").filter(({ op }) => op === "continue");
        const isGuarded = steps.every((step) =>
          holds(loop, around(step, "branch") ?? (scene.nodes[0] as Node)),
        );
        const lacking =
          isGuarded &&
          steps.length > 1 &&
          inside(loop, "branch").find(
            (branch) => !steps.some((step) => holds(branch, step) || holds(statementOf(step).parent, branch)),
          );
        const [first] = isGuarded ? steps : loop.op === "for" ? [] : skips;
        if (!first) return [];
        const edits = [
          ...(isGuarded ? steps.map((step) => removed(scene, statementOf(step))) : []),
          ...skips.flatMap((skip) => placed(scene, `${name} += 1`, "before", skip)),
          ...(isGuarded ? placed(scene, `${name} += 1`, "after", last) : []),
        ];
        const form = !isGuarded ? "continue" : lacking ? "lacking" : steps.length > 1 ? "some" : undefined;
        return [found(lacking || first, edits, { got: name, form })];
      }),
    say({ got, form }) {
      const cause =
        {
          continue: `this continue jumps over the line that adds to ${got}`,
          lacking: `this branch doesn't add to ${got}`,
          some: `your counter ${got} goes up only in some branches`,
        }[form ?? ""] ?? `your counter ${got} goes up only when this branch is taken`;
      return [
        `${cause}. For some numbers it stays the same, so the loop never ends.`,
        `Make ${got} go up once in every turn, whichever branch was taken.`,
      ];
    },
  },
  "counter-changed": {
    title: "The counter is changed in the loop",
    stages: ["endless", "wrong"],
    find: (scene) =>
      tested(scene).flatMap(({ loop, name, steps }) =>
        steps.length < 2
          ? []
          : steps
              .filter(
                (step) =>
                  holds(loop.body, step) &&
                  (loop.op === "for" || (givenBy(step)?.kind === "number" && step.op === "=")),
              )
              .map((step) => found(step, removed(scene, statementOf(step)), { got: name })),
      ),
    say: ({ got }) => [
      `the loop already moves ${got} on. This line changes it again, and upsets the count.`,
      "Take this line out of the loop.",
    ],
  },
  "no-range": {
    title: "A loop without range",
    stages: ["crashes", "wrong"],
    find: (scene) =>
      all(scene, "loop").flatMap(({ op, parts: [, named] }) => {
        if (!scene.grammar.isIndented || op !== "for" || !named) return [];
        const [stored] = assignmentsTo(scene, named.text).map(givenBy);
        const items = stored?.kind === "list" && stored.parts.length === 2 ? stored : named;
        const pair =
          items.kind === "list" || /^range *\[/.test(items.text)
            ? /[([](.*,.*)[)\]]$/.exec(items.text)?.[1]
            : undefined;
        const isNumber = /not iterable/.test(scene.error) && items.kind !== "call";
        if (!pair && !isNumber) return [];
        return [
          swapped(items, `range(${pair ?? `${scene.probe.from}, ${items.text} + 1`})`, {
            form: items.kind === "list" ? "list" : undefined,
          }),
        ];
      }),
    say: ({ got, form }) => [
      form
        ? `without range, ${got} is just those two numbers, so the loop goes round only twice.`
        : `a for loop can't count through ${got}.`,
      "To count from one number up to another, use range(…).",
    ],
  },
  "if-for-loop": {
    title: "An if in place of a loop",
    find: (scene) =>
      all(scene, "branch").flatMap((branch) => {
        const [name] = /^<=?$/.test(branch.test?.op ?? "") ? (branch.test?.parts ?? []) : [];
        const isStepped = assignmentsTo(scene, name?.text).some((step) => holds(branch.body, step));
        const keyword = { from: branch.from, to: branch.from + "if".length, text: "if" };
        return isStepped && !around(branch, "loop") && branch.parent?.parts.length === 1
          ? [swapped(keyword, "while")]
          : [];
      }),
    say: () => [
      "an if asks its question once, so the lines under it run for one number only.",
      "To go round again for as long as the test is true, use while.",
    ],
  },
  "while-for-if": {
    title: "A while in place of an if",
    stages: ["endless"],
    find: (scene) =>
      together(
        all(scene, "loop")
          .filter(({ op, test }) => op === "while" && remaindersIn(test).length > 0)
          .map(({ from }) => swapped({ from, to: from + "while".length, text: "while" }, "if")),
      ),
    say: () => [
      "a while goes round for as long as its test is true, and here that is for ever.",
      "To ask a question just once, use if.",
    ],
  },
  "no-way-out": {
    title: "A loop with no end",
    stages: ["endless"],
    find: (scene) =>
      all(scene, "loop").flatMap((loop) => {
        const [{ test }, number] = [loop, numberAt(scene, loop.body ?? loop)];
        const end = scene.exercise.probes.length === 1 ? scene.probe.to : givenName(scene, loop);
        const isEndless = test && isAlwaysTrue(test) && inside(loop, "jump").length === 0;
        return isEndless && number && end ? [swapped(test, `${number} <= ${end}`, { other: number })] : [];
      }),
    say: ({ other }) => [
      "this loop's test is always true, and nothing in the loop leaves it.",
      `Give it a test that turns false once ${other} is past the last number.`,
    ],
  },
  "endless-recursion": {
    title: "A function that calls itself for ever",
    stages: ["crashes", "endless"],
    find: (scene) =>
      definitionsIn(scene).flatMap((definition) => {
        const [call] = callsOf(scene, definition).filter((each) => holds(definition.node, each));
        const number = definition.parameters[0]?.text;
        const isBounded = inside(definition.node, "binary").some(
          ({ op, parts }) => /^([<>]=?|[!=]=)$/.test(op) && parts.some(({ text }) => text === number),
        );
        const test = spelling(
          scene,
          `if ${number} < ${scene.probe.to}: `,
          `if (${number} < ${scene.probe.to}) `,
        );
        return call && number && !isBounded
          ? [found(call, insert(statementOf(call).from, test), { got: definition.name, other: number })]
          : [];
      }),
    say: ({ got, other }) => [
      `your ${got} calls itself here every time, and nothing tells it when to stop.`,
      `Make this call only while ${other} hasn't reached the last number.`,
    ],
  },
  "in-for-of": {
    title: "for … in, in place of for … of",
    showsFix: true,
    find: (scene) =>
      scene.language === "JavaScript"
        ? together(matches(scene, /(?<=\bfor *\( *(?:\w+ +)?\w+ +)in\b/, "of"))
        : [],
    say: () => [
      "with in, the loop goes through the list's places: 0, 1, 2 and so on. It doesn't give what is in them.",
      "Write of in place of in.",
    ],
  },
  "for-parts-swapped": {
    title: "A for loop's parts in the wrong order",
    stages: ["unbuilt", "endless", "wrong"],
    showsFix: true,
    find: (scene) =>
      matches(scene, /(?<=\bfor *\([^;\n]*; *)(\w+(?:\+\+| *\+= *1)) *; *([^;)\n]*<[^;)\n]*)/, "$2; $1"),
    say: () => [
      "the three parts of a for loop are the start, then the test, then the step.",
      "Let the last two change places.",
    ],
  },
  "leaves-loop": {
    title: "break ends the loop",
    find: (scene) =>
      together(
        all(scene, "jump")
          .filter(
            (jump) => jump.op === "break" && around(jump, "branch") && !/\b(switch|match)\b/.test(scene.code),
          )
          .filter((jump) => sayingsIn(scene).some(({ body }) => holds(body, jump)))
          .map((jump) => found(jump, removed(scene, jump))),
      ),
    say: () => [
      "a break leaves the whole loop, so the numbers after this one get no answer.",
      "Take it out: the loop goes on to the next number by itself.",
    ],
  },
  "wrong-step": {
    title: "Counts in bigger steps",
    find: (scene) =>
      countsIn(scene).flatMap(({ loop, name, range }) => {
        const added = assignmentsTo(scene, name).filter(
          (step) => holds(loop, step) && /^\w+ *(\+=|= *\w+ *\+) *\d+;?$/.test(step.text),
        );
        const sizes = range ? argumentsOf(range).slice(2) : added.flatMap((step) => inside(step, "number"));
        return sizes
          .filter(({ kind, text }) => kind === "number" && text !== "1")
          .map((size) => swapped(size, "1"));
      }),
    say: ({ got }) => [
      `the loop goes up by ${got} each time, so it jumps over numbers.`,
      "Every number needs an answer, so go up by 1.",
    ],
  },
  "loop-test-stores": {
    title: "= in a loop's test",
    stages: ["unbuilt", "endless"],
    find: (scene) => matches(scene, /(?<=\bfor *\([^;\n]*; *\w+ *)=(?= *\w+ *;)/, "<="),
    say: () => [
      "the middle part of a for loop must be a test, and one = stores a value.",
      "Write a test that is true for every number that you want.",
    ],
  },
  "loop-test-backwards": {
    title: "The loop's test is the wrong way round",
    find: (scene) =>
      tested(scene).flatMap(({ loop: { test }, start }) =>
        test && start?.text === String(scene.probe.from) && /^(>=?|==)$/.test(test.op)
          ? [found(test.sign, replace(test.sign, "<="), { got: test.text })]
          : [],
      ),
    say: ({ got }) => [
      `a loop goes on while its test is true. ${got} is false from the start, so the loop never runs.`,
      "Write a test that is true for every number that you want.",
    ],
  },
  "starts-at-zero": {
    title: "Starts at 0",
    find: (scene) =>
      ofRange(scene, ({ start, limit, range }) => {
        const wanted = String(scene.probe.from);
        if (start) return start.text === "0" && wanted !== "0" && swapped(start, wanted);
        return range && found(limit, insert(limit.from, `${wanted}, `), { wanted, form: "range" });
      }),
    say: ({ wanted, form }) => [
      form ? "with only one number, range starts counting at 0." : "the count begins at 0.",
      `Start your loop at ${wanted}.`,
    ],
  },
  "wrong-start": {
    title: "Starts at another number",
    find: (scene) =>
      ofRange(
        scene,
        ({ start }) =>
          start?.kind === "number" &&
          !["0", String(scene.probe.from)].includes(start.text) &&
          swapped(start, String(scene.probe.from)),
      ),
    say: ({ got, wanted }) => [
      `the count begins at ${got}, and the task begins at ${wanted}.`,
      `Start your loop at ${wanted}.`,
    ],
  },
  "stepped-too-soon": {
    title: "The step comes before the tests",
    find: (scene) =>
      tested(scene).flatMap(({ loop, name, start, steps: [step], last }) => {
        const isFirst =
          step &&
          statementOf(step) === statementsOf(loop.body)[0] &&
          start?.text === String(scene.probe.from);
        return isFirst ? [found(step, moved(scene, [statementOf(step)], "after", last), { got: name })] : [];
      }),
    say: ({ got }) => [
      `your counter ${got} goes up before it has been answered, so the first number is skipped.`,
      "Move this line to the end of the loop.",
    ],
  },
  "stops-short": {
    title: "Stops one short",
    find: (scene) =>
      ofRange(scene, ({ loop, limit, range, isOpen }) => {
        const value = constant(scene, limit);
        if (!isOpen || (value === undefined ? limit.op === "+" : value !== scene.probe.to)) return false;
        return range || !loop.test
          ? found(limit, wrap(limit, "", " + 1"), { form: "range" })
          : found(loop.test.sign, replace(loop.test.sign, "<="), { form: "test" });
      }),
    say: ({ form }) =>
      form === "range"
        ? [
            "a range stops just before its last number, so the loop ends one number early.",
            "Make the end of your range one higher.",
          ]
        : [
            "the loop ends one number early.",
            `Include the last number: use <= rather than <${form ? "" : ", or add 1 to the end of your range"}.`,
          ],
  },
  "wrong-limit": {
    title: "Stops at another number",
    find: (scene) =>
      ofRange(scene, ({ loop, limit, isOpen }) => {
        const isFixed = scene.exercise.probes.length === 1;
        const [value, end] = [
          constant(scene, limit),
          isFixed ? String(scene.probe.to) : givenName(scene, loop),
        ];
        const isOneOver = limit.op === "+" && limit.parts[1]?.text === (isOpen ? "2" : "1");
        if (!end || (value === undefined && !isOneOver)) return false;
        const got = String(value === undefined ? scene.probe.to + 1n : value - BigInt(isOpen));
        const place =
          limit.kind === "name" && isFixed ? (assignmentsTo(scene, limit.text)[0] ?? limit) : limit;
        return (
          got !== end &&
          found(place, replace(limit, isOpen ? `${end} + 1` : end), { got, wanted: String(scene.probe.to) })
        );
      }),
    say: ({ got, wanted }) => [
      `the count stops at ${got}, where it should stop at ${wanted}.`,
      "Look at the number that ends your loop. If the task gives you a number, use that one.",
    ],
  },
  "counts-down": {
    title: "Counts backwards",
    say: () => ["the count runs backwards.", "Start at the lowest number, and go up by 1."],
  },
} satisfies Record<string, Entry>;
