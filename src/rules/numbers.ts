import { InputError } from "./errors.ts";
import { grouped, quote, shorten } from "./text.ts";

/** A whole number as callers give it. Inside, everything is a `bigint`. */
export type Whole = number | bigint;

/** Both ends are included. Without `to` the range is endless. */
export interface Range {
  readonly from: bigint;
  readonly to?: bigint | undefined;
}

const MAX_DIGITS = 1_000_000;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Reads a whole number as people type it: ` +42 `, `1,000`, `1e9`, `４２`. */
export function parseNumber(typed: string): bigint {
  const text = typed
    .trim()
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/^−/, "-");
  if (text === "") throw new InputError("expected a whole number, such as 15, but got nothing");
  const refuse = (advice: string): InputError =>
    new InputError(`expected a whole number, but got ${quote(typed.trim())}: ${advice}`);

  const parts = /^([+-]?)([\d,_ \u00a0\u2009\u202f]+)(?:\.(\d+))?(?:e\+?(\d+))?$/i.exec(text);
  if (!parts) throw refuse(adviceOn(text));
  const [, sign, integer = "", fraction = "", exponent] = parts;
  if (!/^\d+$/.test(integer) && !/^[1-9]\d{0,2}(\D)\d{3}(?:\1\d{3})*$/.test(integer)) {
    throw refuse("a separator can only split groups of three digits, as in 1,500, and fractions don't count");
  }
  const zeros = Number(exponent ?? 0) - fraction.length;
  if (zeros < 0) throw refuse(adviceOn(text));

  const digits = (integer.replace(/\D/g, "") + fraction).replace(/^0+/, "");
  if (digits === "") return 0n;
  if (digits.length + zeros > MAX_DIGITS) {
    throw new InputError(
      `${quote(text)} is too long: a number can have at most ${grouped(MAX_DIGITS)} digits`,
    );
  }
  return BigInt(`${sign}${digits}`) * 10n ** BigInt(zeros);
}

function adviceOn(text: string): string {
  if (/^[+-]?[1-9]\d{0,2}(\.\d{3})+$/.test(text)) {
    return `the point could mark decimals or thousands, so leave it out (${shorten(text.replaceAll(".", ""))})`;
  }
  if (/^[+-]?(\d*\.\d*(e[+-]?\d+)?|\d+e-\d+)$/i.test(text))
    return "write it with no decimal point or fraction";
  if (/^[+-]?0[xob][\da-f]+$/i.test(text)) return "write it in decimal, not in hexadecimal, octal or binary";
  return "use only the digits 0 to 9, as in 15";
}

/** Reads a setting that has to lie between two small bounds. */
export function parseBetween(typed: string, least: number, most: number): number {
  const number = parseNumber(typed);
  if (number < least || number > most) {
    throw new InputError(
      `expected a number from ${least} to ${grouped(most)}, but got ${quote(typed.trim())}`,
    );
  }
  return Number(number);
}

export function toBigInt(value: Whole): bigint {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value);
  if (Number.isInteger(value)) {
    throw new InputError(`expected a bigint, as a number past 2^53 may have been rounded, but got ${value}`);
  }
  const arrived = typeof value === "string" ? `the text ${quote(value)}` : shorten(String(value));
  throw new InputError(`expected a whole number or a bigint, but got ${arrived}`);
}

export function requireAscending({ from, to }: Range): void {
  if (to !== undefined && to < from) {
    throw new InputError(
      `expected the last number to be at least the first (${shorten(String(from))}), but got ${shorten(String(to))}`,
    );
  }
}

export function magnitude(number: bigint): bigint {
  return number < 0n ? -number : number;
}

/** The remainder that is never negative, unlike `%`. */
export function modulo(number: bigint, divisor: bigint): bigint {
  return ((number % divisor) + divisor) % divisor;
}

export function leastCommonMultiple(first: bigint, second: bigint): bigint {
  let [divisor, rest] = [first, second];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return (first / divisor) * second;
}
