/** Names for things, which sentences take as their arguments. */
import { asSeen, listed, plural } from "../../../base/text.ts";

const GAPS: Record<string, string> = {
  "": "nothing",
  " ": "a space",
  "\t": "a tab",
  "\n": "a new line",
  "\n\n": "a blank line",
  ",": "a comma",
  ", ": "a comma and a space",
};

/** What stands between two answers. */
export function describeGap(gap: string): string {
  const beforeLineEnd = gap.replace(/\n+$/, "");
  if (Object.hasOwn(GAPS, gap)) return GAPS[gap] as string;
  return beforeLineEnd === gap
    ? `"${asSeen(gap.replaceAll("\n", "↵"))}"`
    : `${describeGap(beforeLineEnd)} and a new line`;
}

export const phrases = {
  nothing: "nothing",
  allOf: (items: readonly string[]): string => listed(items),
  oneOf: (items: readonly string[]): string => listed(items, "or"),
  gap: describeGap,
  input: (values: readonly string[]): string =>
    values.length === 0 ? "no input" : `input ${values.join(", then ")}`,
  arguments: (values: readonly string[]): string =>
    `the argument${values.length > 1 ? "s" : ""} ${values.join(" ")}`,
  line: (line: number): string => `line ${line}`,
  lineOfCell: (line: number, cell: number): string => `cell ${cell}, line ${line}`,
  lineOfFile: (line: number, file: string): string => `${file}, line ${line}`,
  listOf: (length: number): string => `a list of ${plural(length, "item")}`,
  requirements: {
    loop: "a loop",
    for: "a for loop",
    while: "a while loop",
    function: "a function of your own",
  },
  /** In place of a language that we don't know. */
  computer: "the computer",
  anyAnd: '"and" (&&)',
};
