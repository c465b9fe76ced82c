/** What to change, for each kind of edit. */
import type { Edit } from "../../explain/edits/edit.ts";
import type { HintTerms } from "../mistake-words.ts";

const PLACES: Record<string, string> = {
  start: "at the start of each turn of the loop",
  end: "at the end of each turn of the loop",
  last: "at the end of this function",
  before: "just before this line",
  after: "just after this line, in the same block",
};

const BY_KIND: Record<Edit["kind"], (terms: HintTerms) => string> = {
  token({ got, wanted, other }) {
    const place = other && ` on ${other}`;
    if (got === "") return `Add ${wanted} here`;
    return wanted === "" ? `Take out ${got}` : `Try ${wanted} in place of ${got}${place}`;
  },
  swap: ({ got, wanted }) => `Let ${got} and ${wanted} change places`,
  negate: ({ got, wanted }) => `You need the opposite of ${got} here. Put ${wanted} in front of it`,
  multiple: ({ wanted }) =>
    `This test should pick out the multiples of ${wanted}. A multiple leaves a remainder of 0, and the sign for a remainder is %`,
  branch: ({ other }) => `Ask this test before the one on ${other}, and move what belongs to it too`,
  before: ({ other }) => `Move this to before ${other}`,
  after: ({ other }) => `Move this to after what begins on ${other}`,
  into: ({ wanted, other }) => `Move this inside the block that begins on ${other}, near its ${wanted}`,
  "out-of": ({ wanted, other }) => `Move this out of the block that begins on ${other}, to just ${wanted} it`,
  delete: () => "Take this out",
  step: ({ got, wanted }) => `Add 1 to ${got} ${PLACES[wanted]}`,
  repeat: ({ got, wanted, other }) =>
    `Set ${got} again ${PLACES[wanted]}${wanted === "start" ? "" : `, as ${other} does`}`,
  jump: ({ got, wanted }) => `Put ${got} ${PLACES[wanted]}`,
  print: () => "Print this value",
  return: () => "Hand this value back with return",
  unprint: () => "Call the function by itself, without printing what it hands back",
};

export const hints = {
  byKind: BY_KIND,
  goesWrongHere: "this is where your program goes wrong.",
  needsChangeToo: "this needs a change as well.",
  againOnLine: "This line has the same mistake more than once.",
  againOn: (lines: string) => `Mend the same mistake on ${lines} too.`,
  againElsewhere: "Mend the same mistake on the other lines that have it too.",
};
