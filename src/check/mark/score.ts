/** What a marking is worth. */

/** To two places, so that only a pass scores 1. */
export const roundedDown = (part: number, whole: number): number => Math.floor((100 * part) / whole) / 100;

export function shareOf(parts: readonly { passed: boolean; weight?: number }[]): number {
  const total = (some: typeof parts): number => some.reduce((sum, { weight = 1 }) => sum + weight, 0);
  return roundedDown(total(parts.filter(({ passed }) => passed)), total(parts));
}

/** Out of 100 they are whole: a decimal point would be misread where the comma marks decimals. */
export function pointsFor(score: number, outOf: number): number {
  return Math.round(score * outOf * 100) / 100;
}
