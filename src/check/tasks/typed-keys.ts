/** An assignment's keys as they are typed, in a flag or a form's field. */

import { at, InputError } from "../../base/errors.ts";
import { parseNumber } from "../../base/numbers.ts";
import { quote } from "../../base/text.ts";
import type { Assignment, LanguageKey } from "./assignment.ts";

type TypedKey = Exclude<keyof Assignment, "rules" | "starter"> | `starter.${LanguageKey}`;
export type TypedKeys = { readonly [Key in TypedKey]?: string | undefined };

const listIn = (typed: string): string[] => typed.split(/[\s,]+/).filter(Boolean);
const namesIn = (typed: string): string[] => listIn(typed.toLowerCase());
const numberIn = (typed: string): number => Number(parseNumber(typed));

const READERS: Record<string, (typed: string) => unknown> = {
  ...{ from: numberIn, to: numberIn, inputs: namesIn, free: namesIn, require: namesIn, languages: namesIn },
  hints: (typed) => ({ on: true, true: true, off: false, false: false })[typed.trim().toLowerCase()] ?? typed,
  // A line end or a tab is hard to type.
  separator: (typed) => typed.replaceAll("\\n", "\n").replaceAll("\\t", "\t"),
  tests: (typed) =>
    typed
      .split(/[;\n]/)
      .map(listIn)
      .filter(({ length }) => length > 0),
  // One a line, as "0 => Too small".
  cases: (typed) =>
    typed
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => {
        const [, input, prints = ""] = /^(.*?)=>(.*)$/s.exec(line) ?? [];
        if (input === undefined)
          throw new InputError(`${quote(line)} needs => between the input and what must be printed`);
        const values = input.trim() ? input.split(",").map((value) => value.trim().replace(/^""$/, "")) : [];
        return { input: values, prints: prints.trim().replaceAll("\\n", "\n") };
      }),
  weights: (typed) =>
    Object.fromEntries(
      namesIn(typed.replace(/\s*[=:]\s*/g, "="))
        .map((pair) => pair.split("="))
        .map(([name = "", weight = ""]) => {
          if (!/^\d+$/.test(weight))
            throw new InputError(`${quote(name)} needs a whole number, as in answers=4`);
          return [name, Number(weight)];
        }),
    ),
};

export function keysFrom(typed: TypedKeys): Record<string, unknown> {
  const given = Object.entries(typed).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const isStarter = ([key]: [string, string]): boolean => key.startsWith("starter.");
  const starters = given.filter(isStarter).map(([key, text]) => [key.slice("starter.".length), text]);
  const others = given
    .filter((entry) => !isStarter(entry))
    .map(([key, text]) => [key, at(key, () => READERS[key]?.(text) ?? text)]);
  return {
    ...Object.fromEntries(others),
    ...(starters.length > 0 && { starter: Object.fromEntries(starters) }),
  };
}

export function asTyped({
  rules: _,
  tests,
  cases,
  weights,
  separator,
  starter = {},
  ...others
}: Assignment): TypedKeys {
  return {
    ...Object.fromEntries(Object.entries(others).map(([key, value]) => [key, [value].flat().join(", ")])),
    ...Object.fromEntries(Object.entries(starter).map(([language, text]) => [`starter.${language}`, text])),
    separator: separator.replaceAll("\n", "\\n").replaceAll("\t", "\\t"),
    tests: tests?.map((test) => test.join(", ")).join("\n"),
    cases: cases
      ?.map(
        ({ input, prints }) =>
          `${input.map((value) => value || '""').join(", ")} => ${prints.replaceAll("\n", "\\n")}`,
      )
      .join("\n"),
    weights:
      weights &&
      Object.entries(weights)
        .map((pair) => pair.join("="))
        .join(", "),
  };
}
