import { joinWords } from "../rules/answer.ts";
import { gapAfter, requireTwoRules, symbolFor } from "../rules/grid.ts";
import type { Rule, RuleSet } from "../rules/rule-set.ts";

export const FORMATS = ["text", "grid", "symbols", "csv", "jsonl"] as const;
export type Format = (typeof FORMATS)[number];

interface Layout {
  readonly header?: string;
  /** The item for a number for which these rules are said, cut wherever the number's digits go. */
  parts(said: readonly Rule[]): string[];
  /** What follows the item at `position`, which counts from 1 and need only be right modulo ten. */
  gapAfter(position: number, isLast: boolean): string;
}

/** What is to be written: which rules, in which layout, for a count that began where and ends where. */
export interface Job {
  readonly ruleSet: RuleSet;
  readonly layout: Layout;
  readonly from: bigint;
  readonly to: bigint | undefined;
}

export function layoutOf(format: Format, ruleSet: RuleSet): Layout {
  const newline = (): string => "\n";
  /** `before` and `after` go round the answer, which is escaped words or else the digits. */
  const around =
    (before: string, after: string, escapeWords = (words: string): string => words) =>
    (said: readonly Rule[]): string[] =>
      said.length === 0 ? [before, after] : [before + escapeWords(joinWords(said, ruleSet)) + after];

  switch (format) {
    case "text":
      return { parts: around("", ""), gapAfter: newline };
    case "grid":
      return { parts: around("", ""), gapAfter };
    case "symbols":
      requireTwoRules(ruleSet);
      return { parts: (said) => [symbolFor(said, ruleSet)], gapAfter };
    case "csv":
      return {
        header: "number,answer\n",
        parts: (said) => ["", ...around(",", "", csvCell)(said)],
        gapAfter: newline,
      };
    case "jsonl": {
      const answer = around('","answer":"', '"}', (words) => JSON.stringify(words).slice(1, -1));
      return { parts: (said) => ['{"number":"', ...answer(said)], gapAfter: newline };
    }
  }
}

/** RFC 4180 quoting. The apostrophe keeps a spreadsheet from running a word as a formula. */
function csvCell(words: string): string {
  const text = /^[=+\-@]/.test(words) ? `'${words}` : words;
  return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
