/** Saved games replay their shuffles, so what a seed gives here is part of their format and can't change. */

export const MAX_SEED = 2 ** 32 - 1;

/** Fractions from 0 up to 1: a counter, scrambled by MurmurHash3's finaliser. */
export function randomFractions(seed: number, stream = 0): () => number {
  let counter = scramble(scramble(seed) + stream);
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return scramble(counter) / 2 ** 32;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
