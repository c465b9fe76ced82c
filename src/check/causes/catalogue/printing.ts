/** How the answers are spelled, set out, and handed over. */

import { distance } from "fastest-levenshtein";
import { joinWords } from "../../../rules/answer.ts";
import { plainName } from "../../languages/language.ts";
import type { Node } from "../../languages/syntax.ts";
import { describeGap } from "../../tasks/separators.ts";
import { insert, replace, wrap } from "../edits.ts";
import { found, matches, swapped, together } from "../findings.ts";
import type { Entry, Finding, Scene } from "../mistake.ts";
import {
  all,
  argumentsOf,
  around,
  buildsAnswers,
  calleeOf,
  callsOf,
  contentOf,
  type Definition,
  definitionsIn,
  divisorFor,
  holds,
  inside,
  lettersOf,
  printedCallsOf,
  printsIn,
  readsIn,
  remaindersIn,
  returnsValue,
  rulesSpelling,
  sayingsIn,
  spelling,
  statementOf,
  statementsOf,
} from "../outline.ts";

type Misspelling =
  "wrong-case" | "stray-space" | "spaced-word" | "joined-word" | "words-reversed" | "misspelt-word";

/** The answer that a text stands for: the one that it spells, or nearly, or that its branch tests for. */
function meantBy(node: Node, scene: Scene): string | undefined {
  const { ruleSet } = scene.probe;
  const { text } = contentOf(node);
  const spelled = rulesSpelling(text, scene);
  if (!/\p{L}/u.test(text) || node.parts.some((part) => part.text.includes("{")) || /%[-\d]*[a-z]/.test(text))
    return undefined;
  const sets = [...ruleSet.rules.map((rule) => [rule]), ruleSet.rules];
  const tested = remaindersIn(around(node, "branch")?.test).map(({ parts }) => parts[1]?.text);
  const byTest = sets.find((rules) =>
    [
      divisorFor(rules),
      rules
        .map((rule) => divisorFor([rule]))
        .sort()
        .join(),
    ].includes(tested.sort().join()),
  );
  const branch = around(node, "branch");
  // Inside another test, a branch's own test is only half of the story.
  if (spelled.length > 0 && (!byTest || around(branch ?? node, "branch") || branch?.parent?.op === "?"))
    return joinWords(
      ruleSet.rules.filter((rule) => spelled.includes(rule)),
      ruleSet,
    );
  const answers = sets.map((rules) => joinWords(rules, ruleSet));
  return byTest
    ? joinWords(byTest, ruleSet)
    : answers.find((answer) => distance(lettersOf(answer), lettersOf(text)) === 1);
}

function kindOf(got: string, wanted: string): Misspelling {
  if (got.trim() === wanted) return "stray-space";
  if (got.trim().toLowerCase() === wanted.toLowerCase()) return "wrong-case";
  if (lettersOf(got) === lettersOf(wanted))
    return got.trim().length > wanted.length
      ? "spaced-word"
      : got.trim().length < wanted.length
        ? "joined-word"
        : "misspelt-word";
  return got.trim().length === wanted.length &&
    !lettersOf(got).startsWith(lettersOf(wanted).slice(0, 1)) &&
    [...lettersOf(got)].sort().join() === [...lettersOf(wanted)].sort().join()
    ? "words-reversed"
    : "misspelt-word";
}

const misspelt =
  (kind: Misspelling) =>
  (scene: Scene): Finding[] =>
    together(
      all(scene, "text").flatMap((node) => {
        // A title or a prompt is no answer.
        const isSaid = [...printsIn(scene), ...readsIn(scene)].every(
          (call) => !holds(call, node) || around(node, "branch", "loop", "case"),
        );
        const [content, wanted] = [
          contentOf(node),
          isSaid
            ? meantBy(node, scene)?.concat(buildsAnswers(scene) ? "" : (scene.probe.suffix ?? ""))
            : undefined,
        ];
        const isMisspelt = wanted && content.text !== wanted && kindOf(content.text, wanted) === kind;
        const put = kind === "stray-space" ? wanted : content.text.replace(/\S(.*\S)?/, () => wanted ?? "");
        return isMisspelt ? [swapped(content, put ?? "", { got: content.text.trim(), word: wanted })] : [];
      }),
    );

/** The prints of answers that don't end their line, each with the edit that would end it. */
function openEnded(scene: Scene): Finding[] {
  if (scene.exercise.style.separator !== "\n" || scene.exercise.style.isGrid || buildsAnswers(scene))
    return [];
  return printsIn(scene)
    .filter((print) => around(print, "branch", "loop"))
    .flatMap((print) => {
      const [text] = argumentsOf(print);
      const end = /, *end *= *["'](.*?)["']/.exec(print.text);
      const gap = end?.[1] ?? /["'](?:.*\w)?([ ,]*)["'](?:, *\w+)?\)?$/.exec(print.text)?.[1];
      const particulars = { got: gap ?? "", wanted: "\n" };
      if (end)
        return [
          found(
            print,
            replace({ from: print.from + end.index, to: print.from + end.index + end[0].length }),
            particulars,
          ),
        ];
      if (/\\n|%n|endl/.test(print.text)) return [];
      if (print.kind === "binary") return [found(print, insert(print.to, ' << "\\n"'), particulars)];
      if (/printf$/.test(calleeOf(print)) && text)
        return [found(print, insert(text.to - 1, "\\n"), particulars)];
      return /\.print$/.test(calleeOf(print))
        ? [found(print, insert(print.from + calleeOf(print).length, "ln"), particulars)]
        : [];
    });
}

/** As in `print("Fizz", "Buzz")`, which puts a space between them. */
function wordsApart(scene: Scene): Finding[] {
  return printsIn(scene).flatMap((print) => {
    const [one, other] = argumentsOf(print).filter(
      (each) => each.kind === "text" && rulesSpelling(contentOf(each).text, scene).length > 0,
    );
    return one && other ? [found(other, replace({ from: one.to, to: other.from }, " + "))] : [];
  });
}

function wholeLists(scene: Scene): Finding[] {
  const wanted = scene.exercise.style.separator;
  const between = JSON.stringify(wanted);
  return printsIn(scene).flatMap((print) => {
    const [list, other] = argumentsOf(print);
    const joined = {
      Python: `*${list?.text}, sep=${between}`,
      JavaScript: `${list?.text}.join(${between})`,
      Java: `String.join(${between}, ${list?.text})`,
    }[scene.language];
    const isWhole =
      list &&
      !other &&
      /^(name|call)$/.test(list.kind) &&
      !around(print, "loop") &&
      /\.(append|push|add)\(|\[.*\bfor\b/.test(scene.code);
    return isWhole && joined ? [found(print, replace(list, joined), { form: "list", wanted })] : [];
  });
}

const asked = (scene: Scene): Definition | undefined =>
  definitionsIn(scene).find(({ name }) => plainName(name) === plainName(scene.exercise.function ?? ""));

function silences(scene: Scene): Finding[] {
  const task = asked(scene);
  const last = statementsOf(task?.node.body).at(-1);
  if (task && last && !returnsValue(task) && scene.exercise.returns !== "nothing") {
    const built = inside(task.node, "assign")[0]?.parts[0]?.text;
    const edit =
      built &&
      (scene.grammar.isIndented
        ? insert(
            last.to,
            `\n${scene.text.slice(scene.text.lastIndexOf("\n", last.from) + 1, last.from)}return ${built}`,
          )
        : insert(last.to, `\nreturn ${built};`));
    return [
      ...(last.kind === "statement" ? [found(last, insert(last.from, "return "))] : []),
      ...(edit ? [found(task.node, edit)] : []),
    ];
  }
  return (scene.exercise.function ? [] : definitionsIn(scene)).flatMap((definition) => {
    const { node, name: got, parameters } = definition;
    const lost = callsOf(scene, definition).filter(
      ({ parent }) => parent?.kind === "statement" && returnsValue(definition),
    );
    const [before = "", after = ""] = scene.grammar.print("…").split("…");
    if (lost.length > 0)
      return together(lost.map((call) => found(call, wrap(call, before, after), { got, form: "lost" })));
    if (
      scene.code.split(new RegExp(`\\b${got} *[()]`)).length > (node.parent?.kind === "assign" ? 1 : 2) ||
      !/^(Python|JavaScript)$/.test(scene.language)
    )
      return [];
    const call = `${got}(${parameters.length > 0 ? scene.probe.to : ""})`;
    const loop = spelling(
      scene,
      `for n in range(${scene.probe.from}, ${scene.probe.to + 1n}): `,
      `for (let n = ${scene.probe.from}; n <= ${scene.probe.to}; n++) `,
    );
    const whole =
      parameters.length > 0 && inside(node, "loop").length === 0 ? [loop, `${got}(n)`] : ["", call];
    return [
      found(
        node,
        insert(
          scene.text.length,
          `\n${whole[0]}${returnsValue(definition) ? scene.grammar.print(whole[1] ?? "") : whole[1]}\n`,
        ),
        { got, form: "uncalled" },
      ),
    ];
  });
}

export const PRINTING = {
  "to-standard-error": {
    title: "Prints to standard error",
    find: (scene) =>
      together([
        ...matches(scene, /\bconsole\.(?:error|warn)\b/, "console.log"),
        ...matches(scene, /\bSystem\.err\b/, "System.out"),
        ...matches(scene, /\bcerr\b/, "cout"),
        ...matches(scene, /\bstderr\b/, "stdout"),
      ]),
    say: ({ got, wanted }) => [
      `what you print with ${got} goes to standard error. That is meant for error messages, so the checker looks for no answers there.`,
      `Use ${wanted}.`,
    ],
  },
  "no-function": {
    title: "The function isn't there",
    stages: ["unbuilt"],
    find: (scene) =>
      (asked(scene) || scene.error
        ? []
        : definitionsIn(scene).filter(({ parameters }) => parameters.length > 0)
      ).flatMap(({ name }) =>
        together(
          matches(scene, new RegExp(`\\b${name.replace(/\W/g, "")}\\b`), scene.exercise.function ?? ""),
        ).slice(0, 1),
      ),
    say: ({ got, function: name }) => [
      got
        ? `your function is called ${got}, and the checker looks for one called ${name}.`
        : `nothing in the file is a function called ${name} that takes what the task gives it.`,
      `Name your function ${name}${got ? "" : ", and give it the task's parameters"}.`,
    ],
  },
  "extra-parameter": {
    title: "The function takes too much",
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
    say: ({ function: name }) => [
      `your ${name} takes two numbers, but the task calls it with only one.`,
      "Give it one parameter, for the number that the task gives.",
    ],
  },
  "prints-not-returns": {
    title: "Prints, where it should return",
    find(scene) {
      const task = scene.exercise.returns === "nothing" ? undefined : asked(scene);
      const prints = task
        ? printsIn(scene, task.node).filter((print) => scene.probe.isSingle || !around(print, "loop"))
        : [];
      return together(
        prints.flatMap((print) =>
          argumentsOf(print)
            .slice(0, 1)
            .map((value) =>
              found(print, replace(print, statementOf(print) === print ? "" : "return ", value)),
            ),
        ),
      );
    },
    say: ({ function: name }) => [
      `your ${name} prints its answer, so whoever called it gets nothing back.`,
      "Hand the answer back with return, in place of printing it.",
    ],
  },
  "prints-nothing": {
    title: "No answers",
    find: (scene) => silences(scene).filter(({ form }) => form !== "uncalled"),
    say({ got, form, function: name, returns }) {
      if (name && returns !== "nothing")
        return [`your ${name} ends without returning anything.`, "End it with return and your answer."];
      if (form === "lost")
        return [`your ${got} hands back its answer here, but nothing prints it.`, "Print what it returns."];
      return [
        "no answer is ever printed.",
        "Check that your program reaches a line that prints each answer.",
      ];
    },
  },
  "word-alone": {
    title: "A word that nothing prints",
    find: (scene) =>
      together(
        sayingsIn(scene).flatMap(({ said }) => {
          const [before = "", after = ""] =
            scene.exercise.function && scene.exercise.returns !== "nothing"
              ? ["return "]
              : scene.grammar.print("…").split("…");
          return said.kind === "text" && said.parent?.kind === "statement"
            ? [found(said, wrap(said, before, after), { got: said.text })]
            : [];
        }),
      ),
    say: ({ got, function: name }) => [
      `on a line by itself, ${got} does nothing.`,
      `${name ? "Return or print it, as the task says" : "Print it"}.`,
    ],
  },
  "never-called": {
    title: "A function that is never called",
    find: (scene) => silences(scene).filter(({ form }) => form === "uncalled"),
    say: ({ got }) => [
      `this says what ${got} does, but nothing ever calls it. A function runs only when it is called.`,
      `Call ${got} at the bottom of your file, with brackets after its name.`,
    ],
  },
  "prints-none": {
    title: "Prints None",
    find: (scene) =>
      together(
        definitionsIn(scene)
          .filter((definition) => !returnsValue(definition) && printsIn(scene, definition.node).length > 0)
          .flatMap((definition) =>
            printedCallsOf(scene, definition).map(([print, call]) =>
              found(print, replace(print, call), { got: definition.name }),
            ),
          ),
      ),
    say: ({ got, language }) =>
      got
        ? [
            `your ${got} does its own printing and hands nothing back. This line then prints that nothing, as ${language === "Python" ? "None" : "undefined"}.`,
            `Call ${got} by itself, without printing its result.`,
          ]
        : [
            "it shows a value that isn't there (None, undefined or null).",
            "If that comes from a function, make the function return an answer in every branch, or call it without printing its result.",
          ],
  },
  "wrong-case": {
    title: "Wrong capitals",
    find: misspelt("wrong-case"),
    say: ({ allWords, got }) => [
      `the capitals in ${got} aren't the task's.`,
      `Copy the words exactly, capital letters and all: ${allWords}.`,
    ],
  },
  "spaced-word": {
    title: "A space between the words",
    find: (scene) => [...misspelt("spaced-word")(scene), ...together(wordsApart(scene))],
    say: ({ both, bothAnswer }) => [
      `the words for ${both} have something between them.`,
      `Write them as one word: ${bothAnswer}.`,
    ],
  },
  "joined-word": {
    title: "Nothing between the words",
    find: misspelt("joined-word"),
    say: ({ both, bothAnswer }) => [
      `the words for ${both} have nothing between them.`,
      `Write them just as the task does: "${bothAnswer}".`,
    ],
  },
  "words-reversed": {
    title: "Words in the wrong order",
    find: misspelt("words-reversed"),
    say: ({ both, bothAnswer }) => [
      `the words for ${both} come in the wrong order.`,
      `Put them in the task's order: ${bothAnswer}.`,
    ],
  },
  "misspelt-word": {
    title: "A word spelled differently",
    find: misspelt("misspelt-word"),
    say: ({ got, word }) => [
      `it says ${got} where the task says ${word}.`,
      `Copy ${word} from the task, letter by letter.`,
    ],
  },
  "stray-space": {
    title: "A space inside the quotes",
    showsFix: true,
    find: (scene) => (scene.exercise.style.isGrid ? [] : misspelt("stray-space")(scene)),
    say: ({ word }) => [
      `there is a space inside the quotes, next to ${word}. It becomes part of your answer.`,
      "Take the space out.",
    ],
  },
  "missing-newline": {
    title: "Answers run together",
    find: (scene) => together(openEnded(scene).filter(({ got }) => got === "")),
    say: ({ wanted }) => [
      `${wanted ? "this" : "one"} answer has nothing after it, so the next answer joins on.`,
      wanted
        ? "End it with a new line."
        : "End every answer in the same way. Look for one print that is different from the others.",
    ],
  },
  "wrong-separator": {
    title: "Something else between the answers",
    find: (scene) => [...together(openEnded(scene).filter(({ got }) => got !== "")), ...wholeLists(scene)],
    say: ({ got = "", wanted = "", form }) => [
      form === "list"
        ? "it prints a whole list at once, with its brackets and commas."
        : `it has ${describeGap(got)} between its answers.`,
      `Print the answers one by one, with ${describeGap(wanted)} between them.`,
    ],
  },
} satisfies Record<string, Entry>;
