/** Below this, a double's root never rounds up to the next whole number. */
const EXACT_LIMIT = 2n ** 52n;

/** The largest whole number whose square is at most `number`, which isn't negative. */
export function squareRoot(number: bigint): bigint {
  if (number < EXACT_LIMIT) return BigInt(Math.floor(Math.sqrt(Number(number))));
  // The root of the upper half is so near that Newton's method, from above, needs a step or two.
  const quarterOfBits = BigInt(number.toString(16).length);
  let root = (squareRoot(number >> (2n * quarterOfBits)) + 1n) << quarterOfBits;
  while (root * root > number) root = (root + number / root) / 2n;
  return root;
}

export function isSquare(number: bigint): boolean {
  return number >= 0n && squareRoot(number) ** 2n === number;
}
