/** What a locale says of a mistake, and the things that it may name. */
import type { MistakeId } from "../explain/mistake-ids.ts";
import type { Failure } from "../languages/ending.ts";
import type { Particulars } from "../source/slip.ts";
import type { Exercise } from "../tasks/exercise.ts";

export interface MistakeTerms extends Particulars {
  /** The programming language, and how it spells these. */
  readonly language: string;
  readonly and: string;
  readonly elseIf: string;
  /** The other line that the mistake involves. */
  readonly otherLine: number | undefined;
  readonly writtenFor: Failure["writtenFor"];
  /** The function that the task asks for, and what that gives back. */
  readonly function: string | undefined;
  readonly returns: Exercise["returns"];
  /** The first number that needs several words; its answer; and those words, as "Ping and Pong". */
  readonly both: string;
  readonly bothAnswer: string;
  readonly words: string;
  readonly allWords: string;
  readonly divisor: string;
}

export type Saying = [cause: string, hint: string];

export interface MistakeWords {
  /** A few words, for a card's heading and for a table of a whole class. */
  readonly title: string;
  say?(terms: MistakeTerms): Saying;
}

export type SomeMistakeWords = Partial<Record<MistakeId, MistakeWords>>;

export interface HintTerms {
  readonly got: string;
  readonly wanted: string;
  /** The other line that the edit involves. */
  readonly other: string;
  /** The kind of block that lines move into or out of, or of statement that is taken out. */
  readonly form: string;
  readonly isSeveralLines: boolean;
  readonly isIndented: boolean;
}

/** Variables, each with its value as it is shown. */
export type Values = readonly (readonly [name: string, value: string])[];
