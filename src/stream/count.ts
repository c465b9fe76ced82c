import { requireAnswerable } from "../rules/answer.ts";
import type { Range } from "../rules/numbers.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { CSV_HEADER, type Format, renderer } from "./formats.ts";
import { plainChunks } from "./plain.ts";
import { writeAll } from "./write.ts";

/** Streams the answers for a range to standard output. */
export async function count(range: Range, ruleSet: RuleSet, format: Format): Promise<void> {
  requireAnswerable(range, ruleSet);
  const chunks = plainChunks(range, renderer(format, ruleSet));
  if (format === "csv") await writeAll(Buffer.from(CSV_HEADER));
  for (const chunk of chunks) await writeAll(chunk);
}
