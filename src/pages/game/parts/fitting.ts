/** The largest type in which a name fits its seat, on one line or two. Sizes are in pixels. */

/** Below this a name can't be read, so it is shortened instead. */
export const SMALLEST = 12;
const PADDING_EMS = 1.1;

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** `tallest` is the size for one line, and for two. `besideEms` is taken by something else. */
export function sizeToFit(
  name: string,
  width: number,
  tallest: readonly [number, number],
  besideEms: number,
): number {
  const sizeFor = (...lines: string[]): number => width / (widestEms(lines, 600) + PADDING_EMS + besideEms);
  const onTwoLines = [...name.matchAll(/[ -]/g)].map(({ index }) =>
    Math.min(tallest[1], sizeFor(name.slice(0, index + 1), name.slice(index + 1))),
  );
  return Math.max(Math.min(tallest[0], sizeFor(name)), ...onTwoLines);
}

export function widestWordEms(name: string): number {
  return widestEms(name.split(/(?<=[ -])/), 700);
}

function widestEms(lines: readonly string[], weight: number): number {
  ruler.font = `${weight} 100px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(...lines.map((line) => ruler.measureText(line).width)) / 100;
}
