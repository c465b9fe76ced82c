/** Tests that are each right, but in the wrong order, not joined up, or not all there. */

import { joinWords } from "../../../rules/answer.ts";
import type { Node } from "../../languages/syntax.ts";
import {
  changed,
  type Edit,
  indentAt,
  insert,
  type Piece,
  placed,
  reindented,
  removed,
  replace,
} from "../edits.ts";
import { found, matches, together } from "../findings.ts";
import type { Entry, Finding, Scene } from "../mistake.ts";
import {
  after,
  all,
  around,
  assignmentsTo,
  buildsAnswers,
  contentOf,
  holds,
  inside,
  mentions,
  numberAt,
  printsIn,
  remaindersIn,
  rulesSpelling,
  type Saying,
  sayingsIn,
  spelling,
  statementOf,
  statementsOf,
  targetOf,
} from "../outline.ts";

const chainOf = ({ branch }: Saying): Node => branch.parent as Node;
const hasElse = ({ parts }: Node): boolean => !parts.at(-1)?.test;
const leaves = ({ body }: Saying): boolean => /^(return|jump)$/.test(statementsOf(body).at(-1)?.kind ?? "");
const adds = ({ said }: Saying): boolean =>
  around(said, "assign")?.op === "+=" || /\.(append|push|add)\(/.test(statementOf(said).text);

/** The sayings of which a number takes only the first that fits: one chain's, or those of ifs that each return. */
function rivalsIn(scene: Scene): Saying[][] {
  const sayings = sayingsIn(scene);
  const homeOf = (saying: Saying): Node | undefined =>
    leaves(saying) ? chainOf(saying).parent : chainOf(saying);
  return [...new Set(sayings.map(homeOf))].map((home) => sayings.filter((saying) => homeOf(saying) === home));
}

/** A new branch, in the form of a chain that is there already. */
function branch(scene: Scene, chain: Node, keyword: string, test: Piece[], body: Piece[]): Piece[] {
  const head = test.length === 0 ? [] : scene.grammar.isIndented ? [" ", ...test] : [" (", ...test, ") "];
  return [
    keyword,
    ...head,
    scene.grammar.isIndented ? "" : " ",
    ...body,
    `\n${indentAt(scene.text, chain.from)}`,
  ];
}

function addedElse(scene: Scene, chain: Node, body: Piece[]): Edit {
  return insert(chain.to, `\n${indentAt(scene.text, chain.from)}`, ...branch(scene, chain, "else", [], body));
}

function movedToElse(scene: Scene, statement: Node, chain: Node): Edit[] {
  return [removed(scene, statement), addedElse(scene, chain, [spelling(scene, ": ", ""), statement])];
}

function bothComesLate(scene: Scene): Finding[] {
  return rivalsIn(scene).flatMap((rivals) =>
    rivals.flatMap((late, index) => {
      const first = rivals
        .slice(0, index)
        .findIndex(
          ({ rules }) => rules.length < late.rules.length && rules.every((rule) => late.rules.includes(rule)),
        );
      const turned = first < 0 ? [] : rivals.slice(first, index + 1);
      const edits = turned.flatMap(({ test, body }, at) => {
        const other = turned.at(at - 1) as Saying;
        return [replace(test, other.test), replace(body, other.body)];
      });
      return turned[0] ? [found(late.test, edits, { form: "late", beside: turned[0].test.from })] : [];
    }),
  );
}

function bothCaseComesLate(scene: Scene): Finding[] {
  const cases = all(scene, "case").map(({ from, to }, index, labels) => {
    const span = { from, to: labels[index + 1]?.from ?? to };
    const texts = all(scene, "text").filter((text) => text.from >= from && text.to <= span.to);
    return { ...span, words: texts.flatMap((text) => rulesSpelling(contentOf(text).text, scene)).length };
  });
  const first = cases.find(({ words }) => words === 1);
  const late = cases.slice(0, -1).find(({ words, from }) => words > 1 && first && from > first.from);
  return first && late
    ? [found(late, [insert(first.from, late), replace(late)], { form: "late", beside: first.from })]
    : [];
}

function bothIsMissing(scene: Scene): Finding[] {
  return rivalsIn(scene).flatMap((rivals) => {
    const [one, other] = rivals;
    if (
      !one ||
      !other ||
      rivals.some(({ rules, body }) => rules.length > 1 || sayingsIn(scene, body).length > 0) ||
      one.said.kind !== "text"
    )
      return [];
    const rules = scene.probe.ruleSet.rules.filter(
      (rule) => one.rules.includes(rule) || other.rules.includes(rule),
    );
    // It may have such a test, and say something else there.
    if (
      chainOf(one).parts.some(
        ({ test }) => test && test.from < one.test.from && remaindersIn(test).length > 0,
      )
    )
      return [];
    const test = ["(", one.test, spelling(scene, ") and (", ") && ("), other.test, ")"];
    const isSymbol = !/\p{L}/u.test(contentOf(one.said).text);
    const word = contentOf(one.said).text.replace(
      /\S(.*\S)?/,
      isSymbol ? "#" : joinWords(rules, scene.probe.ruleSet) + (scene.probe.suffix ?? ""),
    );
    const [chain, body] = [chainOf(one), changed(one.body, contentOf(one.said), word)];
    const choice = scene.grammar.isIndented
      ? [...body, " if ", ...test, " else "]
      : [...test, " ? ", ...body, " : "];
    const added =
      chain.op === "?"
        ? insert(chain.from, ...choice)
        : insert(chain.from, ...branch(scene, chain, "if", test, body), spelling(scene, "el", "else "));
    const parted = rivals
      .slice(1)
      .map(({ branch: { from } }) => replace({ from, to: scene.code.indexOf("if", from) }));
    const isBuilt = chain.op !== "?" && around(one.said, "assign")?.op === "+=";
    return [
      found(other.test, isBuilt ? parted : added, {
        form: isBuilt ? "built" : "missing",
        beside: one.test.from,
      }),
    ];
  });
}

/** A branch that gives the number, in the way that this one gives its word. */
function withNumber(scene: Scene, { body, said }: Saying, number: string): Piece[] {
  const print = printsIn(scene, body)[0];
  if (print && /^(printf|puts)\b/.test(print.text)) return changed(body, print, scene.grammar.print(number));
  const rest = said.text.slice(
    contentOf(said).to - said.from - (/\s*$/.exec(contentOf(said).text)?.[0].length ?? 0),
    -1,
  );
  const value = scene.language === "C++" && print ? number : scene.grammar.asText(number);
  const statement = statementOf(said);
  const alone = scene.grammar.isIndented ? [": "] : [];
  return [
    ...alone,
    ...changed(
      statement,
      said,
      said.kind === "text" && rest ? `${value} ${scene.language === "C++" ? "<<" : "+"} "${rest}"` : value,
    ),
  ];
}

function numbersMissing(scene: Scene): Finding[] {
  const last = sayingsIn(scene).findLast(
    (saying) => chainOf(saying).op !== "?" && !around(saying.branch, "branch"),
  );
  const number = last && numberAt(scene, last.branch);
  if (!last || !number) return [];
  const chain = chainOf(last);
  const built = around(last.said, "assign");
  const name = built && adds(last) ? targetOf(built) : undefined;
  const scope = around(chain, "loop", "function") ?? scene.nodes[0];
  const givesNumber = inside(scope?.body ?? scope, "name").some(
    (use) =>
      use.text === number &&
      !holds(around(use, "branch")?.test, use) &&
      !assignmentsTo(scene, number).some((step) => holds(step, use)),
  );
  if (givesNumber) return [];
  const use = after(chain)
    .flatMap((each) => inside(each, "name"))
    .findLast(({ text }) => text === name);
  if (use) {
    const either = { Python: `(${name} or str(${number}))`, JavaScript: `(${name} || ${number})` }[
      scene.language
    ];
    return [
      found(
        use,
        replace(use, either ?? `(${name}.length() > 0 ? ${name} : ${scene.grammar.asText(number)})`),
        { form: "built" },
      ),
    ];
  }
  const [otherwise, body] = [
    hasElse(chain) ? chain.parts.at(-1) : undefined,
    withNumber(scene, last, number),
  ];
  if (inside(otherwise, "text").some((text) => contentOf(text).text.trim() !== "")) return [];
  if (otherwise?.body)
    return [found(otherwise.body.parts[0] ?? otherwise, replace(otherwise.body, ...body), { form: "else" })];
  return [found(last.branch, addedElse(scene, chain, body), { form: "none" })];
}

function numberAndWord(scene: Scene): Finding[] {
  const sayings = sayingsIn(scene);
  const beside = sayings.flatMap(({ said, branch }) => {
    const parts = said.parent?.kind === "arguments" ? said.parent.parts : [];
    const index = parts.findIndex(({ text }) => text === numberAt(scene, branch));
    const [number, other] = [parts[index], parts[index + 1] ?? parts[index - 1]];
    if (!number || !other) return [];
    return [
      found(
        number,
        replace(
          other.from > number.from
            ? { from: number.from, to: other.from }
            : { from: other.to, to: number.to },
        ),
        { form: "beside" },
      ),
    ];
  });
  const always = printsIn(scene)
    .map(statementOf)
    .flatMap((print) => {
      const chain = sayings.map(chainOf).findLast((each) => each.parent === print.parent && each.op !== "?");
      if (!chain || hasElse(chain) || !mentions(print, numberAt(scene, chain))) return [];
      if (sayings.some((saying) => leaves(saying) && chainOf(saying).parent === print.parent)) return [];
      return [found(print, movedToElse(scene, print, chain), { form: "always" })];
    });
  const late = sayings.flatMap((saying) => {
    const [chain, otherwise] = [chainOf(saying), chainOf(saying).parts[1]];
    const earlier = sayings.filter((other) => !leaves(other) && after(chainOf(other)).includes(chain));
    if (!otherwise?.body || otherwise.test || earlier.length === 0) return [];
    const none = earlier.flatMap(({ test }, index) => [
      index > 0 ? spelling(scene, " and ", " && ") : "",
      spelling(scene, "not (", "!("),
      test,
      ")",
    ]);
    const edit = replace(
      otherwise,
      ...branch(scene, chain, spelling(scene, "elif", "else if"), none, [otherwise.body]),
    );
    return [found(otherwise, edit, { form: "else", beside: chain.from })];
  });
  return [...together(beside), ...always, ...late];
}

/** A word is stored where an earlier test's may be, or in a loop over the divisors. */
function overwritesIn(scene: Scene): Node[] {
  const following = sayingsIn(scene).flatMap(({ said: { parent: store }, branch, rules }, index, sayings) => {
    const follows = sayings
      .slice(0, index)
      .some(
        (other) =>
          other.branch.parent !== branch.parent &&
          store &&
          targetOf(around(other.said, "assign") ?? other.said) === targetOf(store),
      );
    return store && rules.length === 1 && follows ? [store] : [];
  });
  const looped = all(scene, "assign").filter((store) => {
    const [remainder] = remaindersIn(around(store, "branch")?.test);
    const loop = around(store, "loop");
    return (
      remainder?.parts[1]?.kind !== "number" &&
      remainder &&
      loop &&
      around(loop, "loop", "function") &&
      !sayingsIn(scene, loop).length
    );
  });
  return [...following, ...looped].filter(({ kind, op }) => kind === "assign" && op === "=");
}

export const CHAINS = {
  "separate-ifs": {
    title: "Separate ifs",
    needs: /\b(if|when)\b[\s\S]*\b(if|when)\b/i,
    find(scene) {
      const sayings = sayingsIn(scene).filter((saying) => !leaves(saying) && chainOf(saying).op !== "?");
      const chains = [...new Set(sayings.map(chainOf))];
      const isBuilt = buildsAnswers(scene) && (!scene.saysTooMuch || /\.join\(|\+=\s*["']/.test(scene.code));
      return together(
        chains.flatMap((chain) => {
          const [next] = after(chain);
          if (isBuilt || !next || hasElse(chain) || !chains.includes(next)) return [];
          return [found(next, insert(next.from, spelling(scene, "el", "else ")), { beside: chain.from })];
        }),
      );
    },
    say: ({ both, bothAnswer, elseIf, otherLine }) =>
      otherLine
        ? [
            `this if starts afresh, whatever happened at the if on line ${otherLine}. So one number can get more than one answer.`,
            `Join your tests into one chain with ${elseIf}, so that only one branch runs.`,
          ]
        : [
            `the tests are separate, so ${both} passes more than one of them and gets more than one answer.`,
            `Join the tests with ${elseIf}, with the test for ${bothAnswer} first.`,
          ],
  },
  "missing-break": {
    title: "A case without break",
    find: (scene) =>
      together(
        scene.grammar.isIndented
          ? []
          : matches(
              scene,
              /(?<!(?:\b(?:break|continue|return\b.*)|[:{]|->.*)[\s;}]*)\b(case|default)\b/,
              "break; $1",
            ),
      ),
    say: () => [
      "the case above has no break, so the program runs straight on into this one.",
      "End each case with break.",
    ],
  },
  "missing-continue": {
    title: "A branch without continue",
    find(scene) {
      const sayings = sayingsIn(scene);
      const goesOn = sayings.find(({ body }) => statementsOf(body).at(-1)?.op === "continue");
      return together(
        sayings.flatMap((saying) => {
          const last = statementsOf(saying.body).at(-1);
          return goesOn && last && !leaves(saying) && chainOf(saying).parent === chainOf(goesOn).parent
            ? [found(last, placed(scene, "continue", "after", last), { beside: goesOn.branch.from })]
            : [];
        }),
      );
    },
    say: ({ otherLine }) => [
      `the branch on line ${otherLine} ends with continue, and this one doesn't. So the lines below it run for the same number too.`,
      "End this branch with continue as well.",
    ],
  },
  "nested-test": {
    title: "One test is inside another",
    find: (scene) =>
      sayingsIn(scene).flatMap((inner) => {
        const outer = sayingsIn(scene).find(({ body }) => holds(body, inner.branch));
        const isElsewhere = sayingsIn(scene).some(
          ({ rules, branch }) => branch !== inner.branch && rules.length === 1 && rules[0] === inner.rules[0],
        );
        if (!outer || isElsewhere || inner.rules.length > 1) return [];
        const indent = indentAt(scene.text, outer.branch.from);
        const edit = insert(
          outer.body.to,
          `\n${indent}`,
          spelling(scene, "el", "else "),
          ...reindented(
            scene.text,
            { from: scene.code.indexOf("if", inner.branch.from), to: inner.branch.to },
            indent,
          ),
        );
        return [
          found(inner.branch, edit, {
            word: inner.rules[0]?.word,
            other: outer.rules[0]?.word,
            beside: outer.branch.from,
          }),
        ];
      }),
    say: ({ word, other, otherLine }) => [
      `this test is inside the one on line ${otherLine}. So only numbers that get ${other} are ever tested for ${word}.`,
      `Give ${word} a test that the other numbers reach too.`,
    ],
  },
  "word-before-both": {
    title: "One word comes before the test for both",
    find: (scene) =>
      sayingsIn(scene).flatMap((outer) => {
        const inner = sayingsIn(scene, outer.body).find(({ rules }) => rules.length > outer.rules.length);
        const [said, chain] = [statementOf(outer.said), inner && chainOf(inner)];
        if (!chain || hasElse(chain) || !after(said).includes(chain)) return [];
        return [
          found(said, movedToElse(scene, said, chain), { word: outer.rules[0]?.word, beside: chain.from }),
        ];
      }),
    say: ({ word, both, bothAnswer, otherLine }) => [
      `this gives ${word} before the test on line ${otherLine} has been asked. So ${both} gets ${word} when it needs only ${bothAnswer}.`,
      `Ask that test first, and give ${word} in its else.`,
    ],
  },
  "text-overwritten": {
    title: "One word replaces another",
    find: (scene) =>
      together(
        overwritesIn(scene).map((store) =>
          found(store.sign, replace(store.sign, "+="), { got: targetOf(store) }),
        ),
      ),
    say: ({ got, both }) => [
      `a plain = throws away whatever ${got} held already. So for ${both}, this word replaces the one before it.`,
      "Add the word on to the end, with +=.",
    ],
  },
  "fifteen-last": {
    title: "The test for both words comes last",
    find: (scene) => [
      ...together(bothComesLate(scene)),
      ...bothCaseComesLate(scene),
      ...together(bothIsMissing(scene)),
    ],
    say({ both, bothAnswer, words, fact, form, otherLine, elseIf }) {
      const needs = `${both} ${fact}, so it needs ${words}.`;
      if (form === "late")
        return [
          `${needs} But the test on line ${otherLine} fits first, so ${both} never gets to this one.`,
          `Make the test for ${bothAnswer} your first one, above the tests for single words.`,
        ];
      if (form === "built")
        return [
          `${needs} But ${elseIf} is asked only when the test on line ${otherLine} was false.`,
          "Give each word an if of its own, so that every test is asked.",
        ];
      if (form === "missing")
        return [
          `${needs} Your program stops at the first test that fits, and it has none for both words.`,
          `Add a test for ${bothAnswer}, above the tests for single words.`,
        ];
      return [
        `${needs} Your program says one word too few, as it would if it stopped at the first test that fits.`,
        `Make the test for ${bothAnswer} your first one, above the tests for single words. If you have none for ${bothAnswer} yet, add it.`,
      ];
    },
  },
  "number-and-word": {
    title: "The number as well as its word",
    find: numberAndWord,
    say: ({ form, otherLine }) =>
      form === "else"
        ? [
            `this else belongs only to the if on line ${otherLine}. So a number that got its word from an earlier if gets here too.`,
            "Give the number only when none of your tests was true.",
          ]
        : [
            form === "always"
              ? "this line prints every number, even one that gets a word."
              : "the number is printed as well as its answer.",
            form === "beside"
              ? "Print the word by itself."
              : "Print the number only when it gets no word: in the last else of your tests.",
          ],
  },
  "numbers-missing": {
    title: "Only words",
    stages: ["unbuilt", "wrong"],
    find: (scene) =>
      scene.stage === "wrong" || /missing return/.test(scene.error) ? numbersMissing(scene) : [],
    say: ({ form }) => [
      form
        ? "the words have their tests, but nothing gives the numbers that get no word."
        : "the words come out, but the numbers that get no word don't.",
      {
        none: "Add a last else, for the numbers that get no word.",
        built: "When the text is still empty, use the number instead.",
        else: "Make this else give the number.",
      }[form ?? ""] ??
        "Give the number when no word fits. If a line does that already, see why it isn't reached.",
    ],
  },
  "word-missing": {
    title: "One word never comes",
    say: ({ word }) => [
      `the word ${word} never comes by itself.`,
      `Add a test for ${word}, or see why yours is never true. A number is a multiple when the remainder is 0.`,
    ],
  },
  unfinished: {
    title: "Not finished yet",
    say: ({ got, wanted }) => [
      `it isn't finished yet. So far it ${got ? `says ${got} in the right places` : "gives each number as it is"}.`,
      `Here is your next step. ${wanted}`,
    ],
  },
} satisfies Record<string, Entry>;
