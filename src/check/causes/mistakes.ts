/** Every mistake that the checker can name. Where two could explain one place, the earlier is tried first. */

import { BLOCKS } from "./catalogue/blocks.ts";
import { CHAINS } from "./catalogue/chains.ts";
import { DECLARATIONS } from "./catalogue/declarations.ts";
import { ENDINGS } from "./catalogue/endings.ts";
import { FOREIGN } from "./catalogue/foreign.ts";
import { FUNCTIONS } from "./catalogue/functions.ts";
import { INPUTS } from "./catalogue/inputs.ts";
import { LAB_AND_BIZZBUZZ } from "./catalogue/lab-and-bizzbuzz.ts";
import { LOOPS } from "./catalogue/loops.ts";
import { PRINTING } from "./catalogue/printing.ts";
import { PUNCTUATION } from "./catalogue/punctuation.ts";
import { SHAPE } from "./catalogue/shape.ts";
import { TESTS } from "./catalogue/tests.ts";
import { TYPED_INPUT } from "./catalogue/typed-input.ts";
import { VALUES } from "./catalogue/values.ts";
import { VARIABLES } from "./catalogue/variables.ts";
import type { Entry, Particulars } from "./mistake.ts";

export const MISTAKES = {
  ...{ ...FOREIGN, ...PUNCTUATION, ...SHAPE, ...DECLARATIONS, ...FUNCTIONS, ...VARIABLES },
  ...{ ...TYPED_INPUT, ...VALUES, ...BLOCKS, ...LOOPS, ...INPUTS, ...TESTS, ...CHAINS, ...PRINTING },
  ...{ ...LAB_AND_BIZZBUZZ, ...ENDINGS },
};

export type MistakeId = keyof typeof MISTAKES;

export const IDS = Object.keys(MISTAKES) as MistakeId[];

export const entryFor = (id: MistakeId): Entry => MISTAKES[id];

/** A mistake that one program makes. */
export interface Mistake extends Particulars {
  readonly id: MistakeId;
  /** Where it is in the source, if an edit has proved it. */
  readonly place?: Place;
  /** It is true of the program, but a more precise mistake accounts for it. */
  readonly isGeneral?: boolean;
}

export interface Place {
  readonly at: number;
  readonly beside: number | undefined;
  /** The line once it is mended. */
  readonly mended: string | undefined;
  /** The language's own complaint, which the edit put an end to. */
  readonly error: string;
}
