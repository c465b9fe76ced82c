/** Tests that ask the wrong question about a number. */

import { present } from "../../../base/groups.ts";
import { everythingIn, type Node } from "../../languages/syntax.ts";
import { replace, wrap } from "../edits.ts";
import { found, matches, swapped, together } from "../findings.ts";
import type { Entry, Finding, Scene } from "../mistake.ts";
import {
  all,
  argumentsOf,
  around,
  assignmentsTo,
  callsOf,
  contentOf,
  countsIn,
  definitionAround,
  definitionsIn,
  divisorFor,
  divisorsIn,
  holds,
  inside,
  isInTest,
  namesOfInputs,
  printsIn,
  remaindersIn,
  type Saying,
  sayingsIn,
  settled,
  spelling,
} from "../outline.ts";

const isBare = ({ parent }: Node): boolean =>
  /^(branch|assign|return)$/.test(parent?.kind ?? "") || parent?.op === "and" || parent?.op === "or";
const binaries = (scene: Scene, op: RegExp): Node[] =>
  all(scene, "binary").filter((node) => op.test(node.op) && node.parts.length === 2);
const divisorsOf = ({ test }: Saying): Node[] =>
  remaindersIn(test).flatMap(({ parts: [, divisor] }) => (divisor?.kind === "number" ? [divisor] : []));

/** One of the task's divisors: written out, kept in a variable, read in, or handed to a helper function. */
function isDivisor(scene: Scene, node: Node | undefined): boolean {
  const helper = node && definitionAround(scene, node);
  const place = helper?.parameters.findIndex(({ text }) => text === node?.text) ?? -1;
  const handed = helper && place >= 0 ? callsOf(scene, helper).map((call) => argumentsOf(call)[place]) : [];
  const known = [...divisorsIn(scene), ...namesOfInputs(scene, "divisor")];
  const isKnown = (each: Node | undefined): boolean =>
    [each, settled(scene, each)].some((value) => known.includes(value?.text ?? ""));
  return isKnown(node) || (handed.length > 1 && handed.every(isKnown));
}

/** The tests for words, with the flags and the helper functions that they ask. */
function testsIn(scene: Scene): Node[] {
  const tests = sayingsIn(scene).map(({ test }) => test);
  const asked = tests.flatMap((test) => everythingIn(test).filter(isBare));
  const flags = asked.filter(({ kind }) => kind === "name").map((name) => settled(scene, name));
  const returned = definitionsIn(scene)
    .filter((helper) => callsOf(scene, helper).some((call) => asked.includes(call)))
    .flatMap(({ node }) => inside(node, "return").map(({ parts }) => parts[0]));
  return [...new Set([...tests, ...present([...flags, ...returned])])];
}

export const TESTS = {
  "operands-swapped": {
    title: "The remainder is the wrong way round",
    stages: ["crashes", "wrong"],
    find: (scene) =>
      together(
        remaindersIn(scene.nodes[0]).flatMap((node) => {
          const [left, right] = node.parts;
          return left && right?.kind === "name" && (left.kind === "number" || isDivisor(scene, left))
            ? [swapped(node, `${right.text} % ${left.text}`, { word: left.text, other: right.text })]
            : [];
        }),
      ),
    say: ({ got, word, other }) => [
      `the sum ${got} divides ${word} by ${other}, which is the wrong way round.`,
      `You want what is left when ${other} is divided by ${word}, so ${other} comes first.`,
    ],
  },
  "equals-for-remainder": {
    title: "Tests for one number, not its multiples",
    find: (scene) =>
      together(
        testsIn(scene)
          .flatMap((test) => inside(test, "binary"))
          .flatMap((node) => {
            const [left, right] = node.parts;
            const isSuspect = node.op === "==" && left?.kind === "name" && isDivisor(scene, right);
            return isSuspect
              ? [swapped(node, `${left.text} % ${right?.text} == 0`, { other: right?.text })]
              : [];
          }),
      ),
    say: ({ got, other }) => [
      `the test ${got} is true for ${other} itself, but not for its other multiples.`,
      `A multiple of ${other} leaves a remainder of 0 when you divide it by ${other}. The sign for a remainder is %.`,
    ],
  },
  "lists-multiples": {
    title: "Lists some multiples",
    find: (scene) =>
      together(
        sayingsIn(scene).flatMap(({ test, rules }) => {
          const [divisor, [name], numbers] = [
            divisorFor(rules),
            inside(test, "name"),
            inside(test, "number"),
          ];
          const isList =
            divisor &&
            numbers.length > 1 &&
            remaindersIn(test).length === 0 &&
            numbers.every(({ text }) => Number(text) > 0 && Number(text) % Number(divisor) === 0);
          return isList && name ? [swapped(test, `${name.text} % ${divisor} == 0`, { other: divisor })] : [];
        }),
      ),
    say: ({ other }) => [
      `this test names some multiples of ${other} one by one, and doesn't pick out just the right numbers.`,
      `Let the computer find them: a multiple of ${other} leaves a remainder of 0. The sign for a remainder is %.`,
    ],
  },
  "not-binds-first": {
    title: "! without brackets",
    stages: ["unbuilt", "wrong"],
    showsFix: true,
    find: (scene) =>
      scene.grammar.isIndented ? [] : together(matches(scene, /!(\w+ *% *\w+)(?! *[=!]=|\w)/, "!($1)")),
    say: () => [
      "the ! works only on the name right after it, before the remainder is taken.",
      "Put round brackets round the whole remainder.",
    ],
  },
  "switch-on-number": {
    title: "A switch holds a number against tests",
    find: (scene) =>
      /\bcase [^:]*%/.test(scene.code)
        ? matches(scene, /(?<=\bswitch *\( *)(?!true\b)\w+(?= *\))/, "true")
        : [],
    say: ({ got }) => [
      `a switch looks for the case that is equal to ${got}. Your cases are tests, which give true or false, so none is.`,
      "Use if and else if for tests.",
    ],
  },
  division: {
    title: "Divides, where it needs the remainder",
    needs: /\//,
    find: (scene) =>
      together(
        binaries(scene, /^\/\/?$/)
          .filter(
            (node) => (isInTest(node) || node.parent?.kind === "assign") && isDivisor(scene, node.parts[1]),
          )
          .map((node) => {
            const isCompared = node.parent?.op === "==" && node.parent.parts[1]?.text === "0";
            const whole = node.parent?.op === "==" && !isCompared ? node.parent : node;
            const wanted = `${node.parts[0]?.text} % ${node.parts[1]?.text}`;
            return found(
              node.sign,
              replace(
                whole,
                isCompared || /^(not|=)$/.test(node.parent?.op ?? "") ? wanted : `${wanted} == 0`,
              ),
              { other: node.parts[1]?.text },
            );
          }),
      ),
    say: ({ divisor, other = divisor }) => [
      "a test divides, where it needs the remainder: what is left over.",
      `Use % rather than /. For a multiple of ${other}, the remainder is 0.`,
    ],
  },
  "other-sum": {
    title: "Another sum in place of the remainder",
    find: (scene) =>
      together(
        testsIn(scene)
          .flatMap((test) => inside(test, "binary"))
          .filter(
            ({ op, parts, parent }) =>
              /^[*+^-]$/.test(op) && parent?.parts[1]?.text === "0" && isDivisor(scene, parts[1]),
          )
          .map(({ sign, op, parts }) => found(sign, replace(sign, "%"), { got: op, other: parts[1]?.text })),
      ),
    say: ({ got, other }) => [
      `a sum with ${got} doesn't tell you whether a number is a multiple of ${other}.`,
      "Ask what is left over when you divide. The sign for that is %.",
    ],
  },
  ampersand: {
    title: "& in place of and",
    showsFix: true,
    find: (scene) =>
      together(
        binaries(scene, /^&$/)
          .filter(isInTest)
          .map(({ sign }) =>
            found(sign, replace(sign, /\w&/.test(scene.code) ? " and " : spelling(scene, "and", "&&"))),
          ),
      ),
    say: ({ and }) => [
      "the sign & does a kind of sum with two numbers. It doesn't join two tests.",
      `Write "${and}" between the tests.`,
    ],
  },
  "half-a-test": {
    title: "One half of a test is only a number",
    stages: ["unbuilt", "wrong"],
    find: (scene) =>
      together(
        scene.stage === "unbuilt"
          ? matches(scene, /(?<=(\w+) *%.*(?:and|&&) *)%(?= *\d)/, "$1 %")
          : sayingsIn(scene).flatMap(({ test }) => {
              const name = remaindersIn(test)[0]?.parts[0]?.text;
              const numbers = inside(test, "number").filter(({ text }) => divisorsIn(scene).includes(text));
              const lone = numbers.find((number) => number.parent?.op !== "%");
              const whole = numbers
                .map(({ text }) => `${name} % ${text} == 0`)
                .join(spelling(scene, " and ", " && "));
              return name && lone && numbers.length > 1 && /\band\b|&&/.test(test.text)
                ? [found(lone, replace(test, whole), { got: lone.text, other: name })]
                : [];
            }),
      ),
    say: ({ got, other, and }) => [
      `each side of ${and} is a test of its own, and this side ${other ? `never divides ${other} by ${got}` : "doesn't say which number to divide"}.`,
      "Write the whole test twice, once for each number.",
    ],
  },
  "chained-equals": {
    title: "Three things in one ==",
    stages: ["unbuilt", "wrong"],
    find: (scene) =>
      scene.grammar.isIndented
        ? []
        : together(matches(scene, /(\w+ *% *\w+) *===? *(?=\w+ *% *\w+ *===? *0)/, "$1 == 0 && ")),
    say: ({ and }) => [
      "one == compares two things, and gives true or false. The next == then compares that with 0.",
      `Compare each remainder with 0 by itself, and join the two tests with ${and}.`,
    ],
  },
  "space-for-empty": {
    title: "A space in place of empty text",
    showsFix: true,
    find: (scene) =>
      together(
        all(scene, "text")
          .filter(
            ({ text, parent }) =>
              /^(["']) \1$/.test(text) &&
              /^[!=]?=$/.test(parent?.op ?? "") &&
              !around(parent as Node, "arguments"),
          )
          .map((node) => swapped(node, '""')),
      ),
    say: ({ got }) => [
      `the text ${got} isn't empty: it has a space in it.`,
      "Leave nothing between the quotes.",
    ],
  },
  "missing-comparison": {
    title: "A remainder not compared with 0",
    needs: /%|\bmod\b/i,
    stages: ["unbuilt", "wrong"],
    find: (scene) =>
      together(
        testsIn(scene)
          .flatMap(remaindersIn)
          .filter(isBare)
          .map((node) => found(node, wrap(node, "", " == 0"), { got: node.text })),
      ),
    say: ({ divisor, got, language }) => [
      `${got ? `the remainder ${got}` : "a remainder"} is used as a test by itself. ${language === "Java" ? "But it is a number, and a test must be true or false" : "That counts as true just when the number is not a multiple"}.`,
      `Compare every remainder with 0, as in ${got ?? `n % ${divisor}`} == 0.`,
    ],
  },
  "wrong-remainder": {
    title: "A remainder compared with the wrong thing",
    find: (scene) =>
      together(
        testsIn(scene)
          .flatMap(remaindersIn)
          .flatMap(({ parent: test, text }) => {
            const isOdd =
              test &&
              /^([<>]=?|[!=]=)$/.test(test.op) &&
              test.parts[0]?.text === text &&
              !(test.op === "==" && test.parts[1]?.text === "0");
            return isOdd ? [swapped(test, `${text} == 0`)] : [];
          }),
      ),
    say: ({ got }) => [
      `the test ${got} isn't true for the multiples.`,
      "A multiple leaves nothing over, so ask whether the remainder is equal to 0.",
    ],
  },
  "or-for-and": {
    title: '"or" in place of "and"',
    needs: /\bor\b|\|/i,
    find: (scene) =>
      together(
        binaries(scene, /^(or|\|)$/).flatMap((node) => {
          const isForBoth = sayingsIn(scene).some(({ rules, test }) => rules.length > 1 && holds(test, node));
          const isForNeither = node.parts.every(({ op, text }) => op === "!=" && text.includes("%"));
          const edit = replace(node.sign, spelling(scene, "and", "&&"));
          return isForBoth || isForNeither
            ? [found(node.sign, edit, { form: isForBoth ? undefined : "number" })]
            : [];
        }),
      ),
    say: ({ bothAnswer, and, form }) => [
      `the test for ${form ? "a plain number" : bothAnswer} passes when only one of its two halves is true.`,
      `It needs both, so join the halves with ${and}.`,
    ],
  },
  "wrong-variable": {
    title: "Uses the wrong variable",
    find: (scene) =>
      countsIn(scene).flatMap(({ loop, name }) => {
        const isFixed = (node: Node | undefined): node is Node =>
          node?.kind === "name" &&
          node.text !== name &&
          around(node, "loop") === loop &&
          !assignmentsTo(scene, node.text).some((each) => holds(loop, each));
        const tested = remaindersIn(loop.body)
          .map(({ parts }) => parts[0])
          .filter(isFixed);
        const printed = printsIn(scene, loop.body)
          .flatMap((print) => inside(print, "name").concat(inside(print, "number")))
          .filter((node) =>
            node.kind === "number"
              ? node.parent?.kind === "arguments"
              : isFixed(node) &&
                new RegExp(`\\b${node.text}\\b`).test(scene.code.slice(loop.from, loop.body?.from)),
          );
        return together([...new Set([...tested, ...printed])].map((node) => swapped(node, name)));
      }),
    say: ({ got, wanted }) => [
      `your variable ${got} stays the same in every turn of the loop. The number that changes is ${wanted}.`,
      `Use ${wanted} here.`,
    ],
  },
  "words-swapped": {
    title: "Words swapped",
    find: (scene) => swappedWords(scene, false),
    say: ({ word, other }) => [
      `the words ${word} and ${other} have changed places.`,
      `Put ${word} where you have ${other}, and ${other} where you have ${word}.`,
    ],
  },
  "symbols-swapped": {
    title: "+ and * swapped",
    find: (scene) => swappedWords(scene, true),
    say: () => ["+ and * have changed places.", "Print + for a multiple of 3, and * for a multiple of 5."],
  },
  "wrong-divisor": {
    title: "Tests for another number",
    find: (scene) =>
      together(
        sayingsIn(scene).flatMap((saying) => {
          const [used, word] = [divisorsOf(saying), contentOf(saying.said).text.trim() || saying.said.text];
          const isNested =
            sayingsIn(scene).some((other) => holds(other.body, saying.branch)) ||
            remaindersIn(around(saying.branch, "branch")?.test).length > 0;
          const right =
            used.length === 1 ? [divisorFor(saying.rules)] : saying.rules.map((rule) => divisorFor([rule]));
          const lacking = right.filter((divisor) => !used.some(({ text }) => text === divisor));
          const wrong = used.filter(({ text }) => !right.includes(text));
          return wrong.flatMap((node, index) =>
            lacking[index] && !isNested ? [swapped(node, lacking[index], { word, form: "source" })] : [],
          );
        }),
      ),
    say: ({ bothAnswer, word = bothAnswer, got, wanted, form }) => [
      form
        ? `the test for ${word} looks for multiples of ${got}, and the task wants multiples of ${wanted}.`
        : `the word ${word} comes at the multiples of ${got}, and the task wants it at the multiples of ${wanted}.`,
      `In the test for ${word}, use ${wanted} in place of ${got}.`,
    ],
  },
} satisfies Record<string, Entry>;

function swappedWords(scene: Scene, inSymbols: boolean): Finding[] {
  const singles = sayingsIn(scene).filter(
    ({ rules, said }) => rules.length === 1 && /\p{L}/u.test(contentOf(said).text || said.text) !== inSymbols,
  );
  const isFor = (one: Saying, other: Saying): boolean =>
    divisorsOf(one)
      .map(({ text }) => text)
      .join() === divisorFor(other.rules);
  return singles.flatMap((one, index) =>
    singles
      .slice(index + 1)
      .filter((other) => one.rules[0] !== other.rules[0] && isFor(one, other) && isFor(other, one))
      .map((other) =>
        found(one.said, [replace(one.said, other.said), replace(other.said, one.said)], {
          word: one.rules[0]?.word,
          other: other.rules[0]?.word,
        }),
      ),
  );
}
