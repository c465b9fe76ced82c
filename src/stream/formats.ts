import { answerer } from "../rules/answer.ts";
import { gapAfter, symbolizer } from "../rules/grid.ts";
import { type RuleSet, wordsOf } from "../rules/rule-set.ts";

export const FORMATS = ["text", "grid", "symbols", "csv", "jsonl"] as const;
export type Format = (typeof FORMATS)[number];

/** The text for one number, with whatever follows it. Call it for each number in turn. */
export type Render = (number: bigint, digits: string, isLast: boolean) => string;

export const CSV_HEADER = "number,answer\n";

export function renderer(format: Format, ruleSet: RuleSet): Render {
  const answerFor = answerer(ruleSet);
  switch (format) {
    case "text":
      return (number, digits) => `${answerFor(number, digits)}\n`;
    case "grid":
      return inRows(answerFor);
    case "symbols":
      return inRows(symbolizer(ruleSet));
    case "csv": {
      const cellFor = escaping(ruleSet, csvCell);
      return (number, digits) => `${digits},${cellFor(number, digits)}\n`;
    }
    case "jsonl": {
      const stringFor = escaping(ruleSet, (answer) => JSON.stringify(answer).slice(1, -1));
      return (number, digits) => `{"number":"${digits}","answer":"${stringFor(number, digits)}"}\n`;
    }
  }
}

type ItemFor = (number: bigint, digits: string) => string;

function inRows(itemFor: ItemFor): Render {
  let position = 0;
  return (number, digits, isLast) => itemFor(number, digits) + gapAfter(++position, isLast);
}

/** Escaping costs more than answering, so it is left out for rule sets whose words don't need it. */
function escaping(ruleSet: RuleSet, escapeWords: (words: string) => string): ItemFor {
  const answerFor = answerer(ruleSet);
  const pieces = wordsOf(ruleSet).map((word) => word + (ruleSet.joiner ?? ""));
  if (pieces.every((piece) => escapeWords(piece) === piece)) return answerFor;
  return (number, digits) => {
    const answer = answerFor(number, digits);
    return answer === digits ? digits : escapeWords(answer);
  };
}

/** RFC 4180 quoting. The apostrophe keeps a spreadsheet from running a word as a formula. */
function csvCell(words: string): string {
  const text = /^[=+\-@]/.test(words) ? `'${words}` : words;
  return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
