/** The lines that bring a function, a variable or a library into a program. */

import { distance } from "fastest-levenshtein";
import { insert } from "../edits.ts";
import { found, matches, nearError, together, touches } from "../findings.ts";
import { type Entry, ERRORS } from "../mistake.ts";
import {
  all,
  argumentsOf,
  around,
  calleeOf,
  counterAround,
  definitionsIn,
  holds,
  inside,
} from "../outline.ts";

const LIBRARIES = ["stdio.h", "stdlib.h", "iostream", "string"];

export const DECLARATIONS = {
  "misspelt-include": {
    title: "A library spelled differently",
    stages: ["unbuilt"],
    showsFix: true,
    find: (scene) =>
      LIBRARIES.flatMap((name) =>
        matches(scene, /(?<=#include *<)[\w.]+/, name).filter(
          ({ got = "" }) => scene.error.includes(`${got}: No such file`) && distance(got, name) <= 2,
        ),
      ),
    say: ({ got, wanted }) => [`there is no library called ${got}.`, `Write ${wanted}.`],
  },
  "missing-keyword": {
    title: "A word is left out",
    stages: ["unbuilt"],
    showsFix: true,
    find: (scene) =>
      [
        ...together(matches(scene, /(?<=\bfor \w+ )(?=range\b)/, "in ", { form: "a for loop" })),
        ...matches(
          scene,
          /(?<=^ *)(?!(?:if|elif|while|for|return|print)\b)(?=\w+ *\([\w, ]*\): *$)/,
          "def ",
          { form: "a new function" },
        ),
        ...(scene.language === "JavaScript"
          ? matches(scene, /^(?!(?:if|while|for|switch|function)\b)(?=\w+ *\([\w, ]*\) *\{)/, "function ", {
              form: "a new function",
            })
          : []),
        ...matches(scene, /(?<== *)(?=(?:Scanner|ArrayList|StringBuilder) *[(<])/, "new ", {
          form: "making an object",
        }),
      ].filter((finding) => nearError(scene).some((line) => touches(finding, line))),
    say: ({ form, wanted }) => [
      `${form} needs the word ${wanted}, and this line has none.`,
      `Put ${wanted} here.`,
    ],
  },
  "declared-twice": {
    title: "A variable is made twice",
    stages: ["unbuilt"],
    showsFix: true,
    find(scene) {
      const named =
        /variable (\w+) is already defined|'(\w+)' has already been declared|re(?:definition|declaration) of .(?:\w+ )?(\w+)/.exec(
          scene.error,
        );
      const got = named?.slice(1).find(Boolean);
      return got
        ? matches(scene, new RegExp(`\\b(?:int|long|String|let|const) +(?=${got} *=)`), "", { got }).filter(
            (finding) =>
              nearError(scene)
                .slice(-1)
                .some((line) => touches(finding, line)),
          )
        : [];
    },
    say: ({ got }) => [
      `your program has made a variable called ${got} already, and this line makes it again.`,
      "To change its value, write just its name, with nothing in front.",
    ],
  },
  "wrong-return-type": {
    title: "A function promises another kind of answer",
    stages: ["unbuilt"],
    showsFix: true,
    find(scene) {
      const text = { Java: "String", C: "const char *", "C++": "std::string" }[scene.language];
      const wordy = definitionsIn(scene).filter(
        ({ node, name }) =>
          name !== "main" && inside(node, "return").some(({ parts }) => parts[0]?.kind === "text"),
      );
      return wordy.flatMap(({ name }) =>
        text ? matches(scene, new RegExp(`\\b(?:void|int|char|boolean)(?= +${name} *\\()`), text) : [],
      );
    },
    say: ({ got, wanted }) => [
      `the word ${got} says what this function returns, but what it really returns is text.`,
      `Write ${wanted} in its place.`,
    ],
  },
  "decimal-counter": {
    title: "Counts in decimals",
    stages: ["unbuilt", "crashes", "wrong"],
    showsFix: true,
    find: (scene) =>
      scene.language === "JavaScript"
        ? []
        : together([
            ...matches(scene, /\b(?:double|float)(?= +\w+ *[=;,)]|\(input)/, "int"),
            ...matches(scene, /(?<=^ *\w+ *= *)(\d+)\.0\b/, "$1"),
          ]),
    say: ({ got }) => [
      `with ${got}, the number has a decimal point, as in 1.0. The game uses whole numbers.`,
      "Make it a whole number.",
    ],
  },
  "missing-argument": {
    title: "A call that gives no number",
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
    say: ({ got, other }) => [
      `your ${got} needs a value for ${other}, and this call gives it none.`,
      "Put the number between the call's brackets.",
    ],
  },
  "outside-main": {
    title: "Lines that aren't inside main",
    stages: ["unbuilt"],
    find(scene) {
      if (!/^(Java|C|C\+\+)$/.test(scene.language) || /\bmain\b/.test(scene.code)) return [];
      const [isJava, first] = [
        scene.language === "Java",
        scene.code.search(/(?<=^ *)(for|while|if|int \w+ *[=;]|Scanner)/m),
      ];
      const isInClass = /\bclass\b/.test(scene.code);
      const head = isJava
        ? `${isInClass ? "" : "class Main { "}public static void main(String[] args) {`
        : "int main() {";
      const tail = isJava && !isInClass ? "\n}}" : "\n}";
      return first < 0 ? [] : [{ at: first, edits: [insert(first, head), insert(scene.text.length, tail)] }];
    },
    say: ({ language }) => [
      `in ${language}, the lines that do something must be inside a function, and a program starts at the one called main.`,
      `Put your lines between the braces of ${language === "Java" ? "public static void main(String[] args) { }, inside a class" : "int main() { }"}.`,
    ],
  },
  "main-guard": {
    title: "__main__ spelled differently",
    stages: ["crashes", "wrong"],
    showsFix: true,
    find: (scene) =>
      matches(
        { ...scene, code: scene.text },
        /(?<=^if )(?!__name__ *== *(["'])__main__\1)["']?_*name_*["']? *== *["']?_*main_*["']?/i,
        '__name__ == "__main__"',
      ),
    say: () => [
      "this test has to be spelled exactly, or the lines under it never run.",
      "Both name and main have two underscores on each side.",
    ],
  },
} satisfies Record<string, Entry>;
