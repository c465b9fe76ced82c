/** Mistakes in the parts that only `lab` or `bizzbuzz` has. */

import { ROW_LENGTH } from "../../../rules/grid.ts";
import { HIGHEST_LIMIT, LOWEST_LIMIT } from "../../../solutions/lab.ts";
import type { Node } from "../../languages/syntax.ts";
import { moved, replace } from "../edits.ts";
import { found, swapped, together } from "../findings.ts";
import type { Entry, Scene } from "../mistake.ts";
import {
  after,
  all,
  around,
  inside,
  mentions,
  remaindersIn,
  sayingsIn,
  spelling,
  statementOf,
  statementsOf,
  targetOf,
  zerosIn,
} from "../outline.ts";

/** The comparisons of the limit with a number, outside the counts. */
function boundsIn(scene: Scene): Node[] {
  if (!scene.missed.includes("validation")) return [];
  return all(scene, "binary").filter(
    ({ op, parts, parent }) => /^[<>]=?$/.test(op) && parts[1]?.kind === "number" && parent?.op !== "for",
  );
}

const TURNED: Record<string, string> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };

/** How a right program compares with each bound, whether it looks for a good limit or a bad one. */
const RIGHT_BOUNDS = [`<${LOWEST_LIMIT}`, `>=${LOWEST_LIMIT}`, `>${HIGHEST_LIMIT}`, `<=${HIGHEST_LIMIT}`];

export const LAB_AND_BIZZBUZZ = {
  "if-not-while": {
    title: "Asks again only once",
    find: (scene) =>
      boundsIn(scene).flatMap((bound) => {
        const chain = around(bound, "chain");
        return chain?.op === "if" && chain.parts.length === 1
          ? [found(chain, replace(chain.sign, "while"))]
          : [];
      }),
    say: () => [
      "a bad limit is asked for again only once.",
      "Use while rather than if, so that it keeps asking until the limit is allowed.",
    ],
  },
  "never-validates": {
    title: "Takes any limit",
    find: (scene) =>
      boundsIn(scene).flatMap(({ parent }) =>
        parent &&
        new RegExp(`^(<=? ?${LOWEST_LIMIT} and >|>=? ?${LOWEST_LIMIT} or <)`).test(
          parent.parts.map(({ op, parts }) => op + parts[1]?.text).join(` ${parent.op} `),
        )
          ? [
              found(
                parent.sign,
                replace(
                  parent.sign,
                  parent.op === "or" ? spelling(scene, "and", "&&") : spelling(scene, "or", "||"),
                ),
              ),
            ]
          : [],
      ),
    say: () => [
      "any limit is taken.",
      'Ask again while the limit is below 10 or above 200. That needs "or": no number is both.',
    ],
  },
  "bounds-exclusive": {
    title: "Refuses 10 or 200",
    find: (scene) =>
      together(
        boundsIn(scene)
          .filter(({ op, parts }) => RIGHT_BOUNDS.includes(`${TURNED[op]}${parts[1]?.text}`))
          .map(({ op, sign }) => found(sign, replace(sign, TURNED[op] ?? op))),
      ),
    say: () => [
      "10 or 200 is refused, though both are allowed.",
      "Refuse a limit only if it is < 10 or > 200.",
    ],
  },
  "refuses-valid": {
    title: "Refuses a good limit",
    find: (scene) =>
      boundsIn(scene).flatMap(({ parts: [, bound] }) => {
        const value = Number(bound?.text);
        return bound && value > 5 * LOWEST_LIMIT && value < HIGHEST_LIMIT - 1
          ? [swapped(bound, String(HIGHEST_LIMIT), { got: String(value + 1) })]
          : [];
      }),
    say: ({ got }) => [
      `${got} is refused, though every limit from 10 to 200 is allowed.`,
      "Check the two numbers in your test for a bad limit.",
    ],
  },
  "no-wrap": {
    title: "One long row",
    say: () => [
      "the answers are all on one long row.",
      "Start a new line after every tenth answer: when the number % 10 is 0.",
    ],
  },
  "wrap-before-item": {
    title: "A first row of nine",
    find: (scene) =>
      together(
        remaindersIn(scene.exercise.style.isGrid ? scene.nodes[0] : undefined).flatMap(
          ({ parts, parent }) => {
            const [chain, compared] = [parent && around(parent, "chain"), parent?.parts[1]];
            if (parts[1]?.text !== String(ROW_LENGTH) || !chain || !compared) return [];
            const last = after(chain).findLast(
              (each) => each.kind !== "assign" && inside(each, "text").length > 0,
            );
            if (compared.text === String(ROW_LENGTH - 1)) return [swapped(compared, "0")];
            return last ? [found(chain, moved(scene, [chain], "after", last))] : [];
          },
        ),
      ),
    say: () => [
      "the new line comes before every tenth answer, so the first row has nine.",
      "Print the answer first, and then see whether the row is full.",
    ],
  },
  "double-count": {
    title: "Counts a BizzBuzz twice",
    find(scene) {
      const sayings = scene.missed.includes("counts") ? sayingsIn(scene) : [];
      const ofSingles = sayings
        .filter(({ rules }) => rules.length === 1)
        .flatMap(({ body }) => inside(body, "assign").map(targetOf));
      const again = sayings
        .filter(({ rules }) => rules.length > 1)
        .flatMap(({ body }) => inside(body, "assign"));
      return together(
        again
          .filter((step) => ofSingles.includes(targetOf(step)))
          .map((step) => found(step, replace(step, spelling(scene, "pass", "")))),
      );
    },
    say: () => [
      "each BizzBuzz is counted as a Bizz or a Buzz too.",
      "Add to just one counter for each number, in the branch that prints its word.",
    ],
  },
  "count-not-added": {
    title: "A count that doesn't go up",
    find: (scene) =>
      scene.missed.includes("counts")
        ? together(
            sayingsIn(scene)
              .flatMap(({ body }) => statementsOf(body))
              .flatMap(({ text, from }) => {
                const [got, other] = /^(\w+) *(?:= *\+? *1|\+ *1|= *\1\+\+)(?=;?$)/.exec(text) ?? [];
                return got
                  ? [swapped({ from, to: from + got.length, text: got }, `${other} += 1`, { other })]
                  : [];
              }),
          )
        : [],
    say: ({ got, other }) => [
      `writing ${got} doesn't add to what ${other} already holds.`,
      `To add one and keep it, write ${other} += 1.`,
    ],
  },
  "count-restarts": {
    title: "A count is set to 0 in the loop",
    find: (scene) =>
      together(
        (scene.missed.includes("counts") ? zerosIn(scene) : []).flatMap((start) => {
          const [loop, got] = [around(start, "loop"), targetOf(start)];
          const statement = statementOf(start);
          return loop && statement.parent === loop.body && after(loop).some((each) => mentions(each, got))
            ? [found(start, moved(scene, [statement], "before", loop), { got })]
            : [];
        }),
      ),
    say: ({ got }) => [
      `this sets ${got} back to 0 in every turn of the loop, so the count forgets the earlier numbers.`,
      "Set each count to 0 once, before the loop.",
    ],
  },
  "no-exception": {
    title: "Throws nothing",
    say: () => [
      "the program doesn't throw an exception of its own for zero or a negative number.",
      "Throw an IllegalArgumentException, or your language's own error, when the number is <= 0. Let it end the program, or print its name if you catch it.",
    ],
  },
  "zero-accepted": {
    title: "Accepts 0",
    find: (scene) =>
      (scene.missed.includes("exception") ? all(scene, "binary") : [])
        .filter(({ op, parts }) => /^(<|>=)$/.test(op) && parts[1]?.text === "0")
        .map(({ op, sign }) => found(sign, replace(sign, TURNED[op] ?? op))),
    say: () => [
      "negative numbers are refused, but 0 isn't.",
      "Test with <= 0 rather than < 0: zero isn't positive.",
    ],
  },
} satisfies Record<string, Entry>;
