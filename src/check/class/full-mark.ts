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
