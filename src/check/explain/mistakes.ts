/** What a search finds, and the slips that it knows. */

import type { Complaint } from "../languages/complaint.ts";
import type { Failure } from "../languages/ending.ts";
import type { Language } from "../languages/language.ts";
import type { Particulars, Slip, Slips } from "../source/slip.ts";
import type { SlipId } from "../source/slip-ids.ts";
import type { Requirement } from "../tasks/assignment.ts";
import type { Probe } from "../tasks/exercise.ts";
import type { Edit } from "./edits/edit.ts";
import type { Fact } from "./facts/fact.ts";
import type { Unmet } from "./headway.ts";
import type { MistakeId } from "./mistake-ids.ts";
import type { Reason } from "./reasons.ts";
import { BRACKETS } from "./slips/brackets.ts";
import { FOREIGN } from "./slips/foreign.ts";
import { FUNCTIONS } from "./slips/functions.ts";
import { PUNCTUATION } from "./slips/punctuation.ts";
import { VALUES } from "./slips/values.ts";
import { VARIABLES } from "./slips/variables.ts";

export function slipsOf({ slips }: Pick<Language, "slips">): Slips {
  return { ...FOREIGN, ...PUNCTUATION, ...BRACKETS, ...slips, ...FUNCTIONS, ...VARIABLES, ...VALUES };
}

/** A mistake that one program makes. Its places are in the learner's own text. */
export interface Mistake extends Particulars {
  readonly id: MistakeId;
  readonly at?: number | undefined;
  readonly beside?: number | undefined;
  /** The other places where it is made. */
  readonly others?: readonly number[];
  /** What was recorded, and with which input. */
  readonly facts?: readonly Fact[] | undefined;
  readonly probe?: Probe | undefined;
  readonly demands?: readonly Requirement[];
  /** The goal that it keeps unmet. Its witness serves where the recording has nothing to say. */
  readonly unmet?: Unmet | undefined;
  readonly reason?: Reason | undefined;
  /** The kind of edit that mends it. */
  readonly edit?: Edit["kind"];
  readonly isSeveralLines?: boolean | undefined;
  /** The whole source once this, and the mistakes before it, are mended. */
  readonly mended?: string;
  /** With this alone mended, every test passes. */
  readonly isAll?: boolean | undefined;
  /** For spelling, punctuation and a piece to add, its line as it should be. */
  readonly corrected?: string | undefined;
  /** The language's own complaint about the learner's own program. */
  readonly error?: string | undefined;
  readonly complaint?: Complaint | undefined;
  readonly writtenFor?: Failure["writtenFor"];
  /** It is true of the program, but a more precise mistake accounts for it. */
  readonly isGeneral?: boolean;
}

export const slipsListed = (slips: Slips): [SlipId, Slip][] => Object.entries(slips) as [SlipId, Slip][];
