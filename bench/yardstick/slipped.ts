/**
 * Right programs in many styles, and the wrong ones that are made from them. All are model-written.
 *
 * In the text files, «right¦slip¦slip» marks a place. A slip may be named by any of its own lines, or by one that is
 * listed after an @. The half-built programs stop at some step of the ladder, and keep what earlier steps left. A program's name begins with its exercise, unless that is `classic`.
 */
import { readFileSync } from "node:fs";
import { groupsOf } from "../../src/base/groups.ts";

export interface Slipped {
  readonly file: string;
  readonly source: string;
  /** For each slip in it, the lines that are a right account of it. */
  readonly slips: readonly (readonly number[])[];
}

export interface Choice {
  readonly place: number;
  readonly slip: string;
}

export interface Style {
  readonly right: Slipped;
  readonly singles: readonly Slipped[];
  readonly pairs: readonly Slipped[];
  readonly triples: readonly Slipped[];
  /** For each place, the slips that can stand there. */
  readonly places: readonly (readonly Choice[])[];
  withSlips(...chosen: readonly Choice[]): Slipped;
}

export type Half = "tuning" | "unseen";

export const KINDS = {
  one: "one slip",
  two: "two slips",
  three: "three slips",
  half: "one slip, and half built",
};

const FOR_EACH_STYLE = 4;

export function programsIn(half: Half): (Slipped & { readonly kind: keyof typeof KINDS })[] {
  const styles = stylesIn(half);
  const byKind = {
    one: styles.flatMap(({ singles }) => singles),
    two: styles.flatMap(({ pairs }) => pairs),
    three: styles.flatMap(({ triples }) => triples),
    half: stylesIn(`${half}-half-built`).flatMap(({ singles }) => singles),
  };
  return Object.entries(byKind).flatMap(([kind, programs]) =>
    programs.map((each) => ({ ...each, kind: kind as keyof typeof KINDS })),
  );
}

export function stylesIn(name: Half | `${Half}-half-built`): Style[] {
  const sections = readFileSync(`bench/yardstick/${name}.txt`, "utf8").split(/^=== /m).slice(1);
  return sections.map((section) => {
    const file = section.slice(0, section.indexOf("\n"));
    return styleOf(file, section.slice(file.length + 1));
  });
}

function styleOf(file: string, marked: string): Style {
  const pieces = marked.split(/[«»]/).map((piece) => piece.split("¦"));
  const choices = pieces.flatMap(([, ...slips], place) => slips.map((slip) => ({ place, slip })));

  function made(...chosen: readonly Choice[]): Slipped {
    let source = "";
    const slips: number[][] = [];
    for (const [place, [right = ""]] of pieces.entries()) {
      const slip = chosen.find((choice) => choice.place === place)?.slip;
      const [text = "", others] = slip?.split("@") ?? [right];
      const first = source.split("\n").length;
      const own = text.split("\n").map((_, index) => first + index);
      if (slip !== undefined) slips.push([...own, ...(others?.split(",").map(Number) ?? [])]);
      source += text;
    }
    return { file, source, slips };
  }

  const withOneMore = (sets: readonly Choice[][]): Choice[][] =>
    sets.flatMap((set) =>
      choices.filter(({ place }) => place > (set.at(-1)?.place ?? 0)).map((next) => [...set, next]),
    );
  const pairs = withOneMore(choices.map((choice) => [choice]));

  /** A few, evenly spread, of those whose slips are all on different lines. */
  function sampleOf(sets: readonly Choice[][]): Slipped[] {
    const all = sets
      .map((set) => made(...set))
      .filter(({ slips }) => new Set(slips.map(([line]) => line)).size === slips.length);
    const stride = Math.max(1, Math.floor(all.length / FOR_EACH_STYLE));
    return all.filter((_, index) => index % stride === stride >> 1).slice(0, FOR_EACH_STYLE);
  }

  return {
    right: made(),
    places: [...groupsOf(choices, ({ place }) => place).values()],
    withSlips: made,
    singles: choices.map((choice) => made(choice)),
    pairs: sampleOf(pairs),
    triples: sampleOf(withOneMore(pairs)),
  };
}
