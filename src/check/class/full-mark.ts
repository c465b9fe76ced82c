import { InputError } from "../../base/errors.ts";
import { parseDecimal } from "../../base/numbers.ts";
import { quote } from "../../base/text.ts";

export const USUAL_FULL_MARK = 100;
export const MAX_MARK = 10_000;

export function parseFullMark(typed: string): number {
  const mark = parseDecimal(typed);
  if (mark > 0 && mark <= MAX_MARK) return mark;
  throw new InputError(`expected a mark above 0 and up to ${MAX_MARK}, but got ${quote(typed)}`);
}

/** A mark as a teacher types it: 7.5, 7,5, 8., 85% or 7/10. It gives the share of the full mark, or nothing for no mark. */
export function parseMark(typed: string, outOf: number): number | undefined {
  if (typed.trim() === "") return undefined;
  const number = String.raw`(\d+(?:[.,]\d*)?|[.,]\d+)`;
  const [, points, percent, of] =
    new RegExp(`^${number} *(?:(%)|/ *${number})?$`).exec(typed.normalize("NFKC").trim()) ?? [];
  const numberIn = (text = ""): number => Number.parseFloat(text.replace(",", "."));
  const share = numberIn(points) / (percent ? 100 : of ? numberIn(of) : outOf);
  if (share >= 0 && share <= 1) return share;
  throw new InputError(`type a number from 0 to ${outOf}, or a share such as 85% or 7/10`);
}
