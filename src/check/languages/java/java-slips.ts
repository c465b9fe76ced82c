/** Slips that only Java has. */

import type { Change } from "../../source/changes.ts";
import { insert } from "../../source/changes.ts";
import { closing, matches, together } from "../../source/findings.ts";
import type { FailingSource, Slips } from "../../source/slip.ts";
import type { Complaints } from "../complaint.ts";

/** A try that has lost its resource needs a catch or a finally. */
function finallyFor({ code }: FailingSource, at: number): Change[] {
  const end = closing(code, code.indexOf("{", at)) + 1;
  return /^\s*(catch|finally)\b/.test(code.slice(end)) ? [] : [insert(end, " finally { }")];
}

export const JAVA_SLIPS: Slips = {
  "print-for-printf": {
    showsFix: true,
    find: (source) =>
      together(
        matches(
          { ...source, code: source.text },
          /(?<=\bSystem\.out\.)print(?:ln)?(?=\("[^"\n]*%[^"\n]*" *,)/,
          "printf",
        ),
      ),
  },
  "closed-input": {
    stages: ["crashes", "wrong"],
    find: (source) =>
      together([
        ...matches(source, /\btry *\(([^;()]*new Scanner *\(System\.in\)) *\) *\{/, "try { $1;", {
          form: "try",
        }).map((finding) => ({
          ...finding,
          changes: [...finding.changes, ...finallyFor(source, finding.at)],
        })),
        ...matches(source, /\b\w+\.close\(\);/, ""),
      ]),
  },
  "needs-static": {
    showsFix: true,
    find(source) {
      const [, name] = /^non-static (?:method|variable) (\w+)/.exec(source.error) ?? [];
      return name
        ? matches(source, new RegExp(`([\\w<>[\\]]+ ${name})\\b(?= *[(=;])`), "static $1", {
            got: name,
          }).slice(0, 1)
        : [];
    },
  },
};

export const JAVA_COMPLAINTS: Complaints = [
  [/reached end of file/, "ends-early"],
  [/unclosed (?:string|character)/, "open-text"],
  [/'else' without 'if'/, "else-alone"],
  [/^'(.)' expected/, "expected"],
  [/illegal start|not a statement|expected/, "unexpected"],
  [/symbol: +\w+ (\w+)/, "unknown-name"],
  [/final variable/, "constant"],
  [/incompatible types|bad operand type/, "types"],
  [/missing return/, "no-return"],
  [/unreachable statement/, "unreachable"],
  [/no suitable method found for (\w+)|method (\w+) in .* cannot be applied/, "arguments"],
  [/NumberFormatException|InputMismatchException/, "not-a-number"],
  [/by zero/, "divides-by-zero"],
  [/IndexOutOfBounds/, "no-such-place"],
  [/NullPointerException/, "no-value"],
  [/StackOverflowError/, "too-deep"],
  [/FileNotFoundException|NoSuchFileException/, "no-file"],
];
