/**
 * Right programs in many styles, and the wrong ones that are made from them. All are model-written.
 *
 * In the text files, «right¦slip¦slip» marks a place. A slip may be named by any of its own lines, or by one that is
 * listed after an @. A program's name begins with its exercise, unless that is `classic`.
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
  /** For each place, the slips that can stand there. */
  readonly places: readonly (readonly Choice[])[];
  withSlips(...chosen: readonly Choice[]): Slipped;
}

const PAIRS_FOR_EACH_STYLE = 4;

export function stylesIn(half: "tuning" | "unseen"): Style[] {
  const sections = readFileSync(`bench/yardstick/${half}.txt`, "utf8").split(/^=== /m).slice(1);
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

  const pairs = choices
    .flatMap((one) => choices.filter(({ place }) => place > one.place).map((other) => made(one, other)))
    .filter(({ slips: [one, other] }) => one?.[0] !== other?.[0]);
  const stride = Math.floor(pairs.length / PAIRS_FOR_EACH_STYLE);
  return {
    right: made(),
    places: [...groupsOf(choices, ({ place }) => place).values()],
    withSlips: made,
    singles: choices.map((choice) => made(choice)),
    pairs: pairs.filter((_, index) => index % stride === stride >> 1).slice(0, PAIRS_FOR_EACH_STYLE),
  };
}
