/** What some numbers have in common, among those that they were picked from. */

import { greatestCommonDivisor } from "../../../base/numbers.ts";

export type Pattern =
  | { readonly kind: "all" | "none" }
  /** Just the multiples of a number, or just the numbers that aren't. */
  | { readonly kind: "multiples" | "others"; readonly of: bigint }
  /** The right numbers, but only up to this one. */
  | { readonly kind: "until"; readonly last: bigint }
  | { readonly kind: "some"; readonly numbers: readonly bigint[] };

/** All three lists are in rising order. */
export function patternOf(
  picked: readonly bigint[],
  among: readonly bigint[],
  wanted: readonly bigint[],
): Pattern {
  const chosen = new Set(picked);
  const left = among.filter((number) => !chosen.has(number));
  if (picked.length === 0 || left.length === 0) return { kind: picked.length === 0 ? "none" : "all" };
  for (const [kind, some] of [
    ["multiples", picked],
    ["others", left],
  ] as const) {
    const of = some.reduce(greatestCommonDivisor, 0n);
    if (some.length > 1 && of > 1n && among.filter((number) => number % of === 0n).length === some.length)
      return { kind, of };
  }
  const isStart = picked.length > 2 && picked.every((number, index) => number === wanted[index]);
  return isStart ? { kind: "until", last: picked.at(-1) as bigint } : { kind: "some", numbers: picked };
}
