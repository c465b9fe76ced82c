/** Names for things, which sentences take as their arguments. */

import { asSeen } from "../../../base/text.ts";
import type { en } from "../en/en.ts";

const GAPS: Record<string, string> = {
  "": "niets",
  " ": "een spatie",
  "\t": "een tab",
  "\n": "een nieuwe regel",
  "\n\n": "een lege regel",
  ",": "een komma",
  ", ": "een komma en een spatie",
};

export const allOf = (items: readonly string[]): string => new Intl.ListFormat("nl").format(items);
export const oneOf = (items: readonly string[]): string =>
  new Intl.ListFormat("nl", { type: "disjunction" }).format(items);
export const figure = (count: number): string => count.toLocaleString("nl");
export const byCount = (count: number, one: string, other: string): string =>
  new Intl.PluralRules("nl").select(count) === "one" ? one : other;
export const counted = (count: number, one: string, other: string): string =>
  `${figure(count)} ${byCount(count, one, other)}`;

export function gapOf(gap: string): string {
  const beforeLineEnd = gap.replace(/\n+$/, "");
  if (Object.hasOwn(GAPS, gap)) return GAPS[gap] as string;
  return beforeLineEnd === gap
    ? `"${asSeen(gap.replaceAll("\n", "↵"))}"`
    : `${gapOf(beforeLineEnd)} en een nieuwe regel`;
}

export const phrases: typeof en.phrases = {
  nothing: "niets",
  allOf,
  oneOf,
  gap: gapOf,
  input: (values) => (values.length === 0 ? "lege invoer" : `invoer ${values.join(", dan ")}`),
  arguments: (values) => `${byCount(values.length, "het argument", "de argumenten")} ${values.join(" ")}`,
  line: (line) => `regel ${line}`,
  lineOfCell: (line, cell) => `cel ${cell}, regel ${line}`,
  lineOfFile: (line, file) => `${file}, regel ${line}`,
  listOf: (length) => `een lijst van ${counted(length, "element", "elementen")}`,
  requirements: {
    loop: "een lus",
    for: "een for-lus",
    while: "een while-lus",
    function: "een eigen functie",
  },
  computer: "de computer",
  anyAnd: '"and" (&&)',
};
