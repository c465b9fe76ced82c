/** Bizz Buzz's three counts, in whatever words a program gives them. */

/** Bizzes, Buzzes and BizzBuzzes. */
export type Counts = readonly [number, number, number];

const LABELS_AND_NUMBERS = /(bizz[ -]?buzz|both)|(bizz)|(buzz)|\d+/gi;

/**
 * The numbers that stand by each label. "Bizzes up to 33: 9" has two, and either may be the count. A wrong
 * count can't hide behind the other one, which won't be right for every probe.
 */
function numbersByLabel(lines: string[]): [number[], number[], number[]] {
  const found: [number[], number[], number[]] = [[], [], []];
  let labelAbove: number[] | undefined;
  for (const line of lines) {
    let label = labelAbove;
    let sinceLabel: number[] = [];
    const tokens = [...line.matchAll(LABELS_AND_NUMBERS)];
    if (tokens.some(([token]) => !/\d/.test(token))) label = undefined;
    for (const [token, both, bizz, buzz] of tokens) {
      if (both || bizz || buzz) {
        label = found[both ? 2 : bizz ? 0 : 1];
        label.push(...sinceLabel);
        sinceLabel = [];
      } else {
        label?.push(Number(token));
        sinceLabel.push(Number(token));
      }
    }
    labelAbove = sinceLabel.length === 0 ? label : undefined;
  }
  return found;
}

export function showsCounts(lines: string[], counts: Counts): boolean {
  const found = numbersByLabel(lines);
  if (found.every((numbers) => numbers.length > 0))
    return counts.every((count, index) => found[index]?.includes(count));
  // Without labels to go by, the three have to come in order.
  const numbers = (lines.join(" ").match(/\d+/g) ?? []).map(Number);
  return numbers.reduce((next, number) => (number === counts[next] ? next + 1 : next), 0) === counts.length;
}

/** The counts that the model solution's closing lines give. */
export function countsIn(lines: string[]): Counts {
  const [[bizzes = 0], [buzzes = 0], [both = 0]] = numbersByLabel(lines);
  return [bizzes, buzzes, both];
}
