/** The witness of an unmet goal, as a record. `report` turns them into sentences. */

import type { Ending } from "../languages/ending.ts";
import type { Requirement } from "../tasks/assignment.ts";
import type { Style } from "../tasks/exercise.ts";

type Noun = Style["noun"];

export type Fault =
  | { readonly kind: "ending"; readonly ending: Ending }
  | { readonly kind: "not-utf8"; readonly line: string }
  | { readonly kind: "strict"; readonly expected: string | undefined; readonly got: string | undefined }
  | Difference
  | {
      readonly kind: "separator";
      readonly noun: Noun;
      readonly index: number;
      readonly gap: string;
      readonly separator: string;
    }
  | { readonly kind: "stray" | "odd-value"; readonly got: string }
  | { readonly kind: "wrong-type"; readonly wantsList: boolean; readonly got: string }
  | { readonly kind: "row"; readonly noun: Noun; readonly row: number; readonly length: number }
  | { readonly kind: "other-limit"; readonly limit: bigint; readonly given: number }
  | { readonly kind: "counts"; readonly expected: readonly number[]; readonly got: readonly string[] }
  | { readonly kind: "case" | "case-always"; readonly prints: string; readonly got: string }
  | { readonly kind: "unmet"; readonly unmet: readonly Requirement[] }
  | { readonly kind: "no-exception"; readonly ending: Ending | undefined }
  | {
      readonly kind:
        | "silent"
        | "noOpening"
        | "sameOutput"
        | "sameAnswers"
        | "oneAnswer"
        | "typedOut"
        | "too-much"
        | "notRun"
        | "notText"
        | "countsTwice"
        | "returnsNothing"
        | "runsOn"
        | "repeatsCounts"
        | "playsOn"
        | "neverPlays";
    };

/** A place where the answers aren't the expected ones. */
export interface Difference {
  readonly kind: "difference";
  readonly noun: Noun;
  /** Its place among the program's answers, and the number that should be answered there. */
  readonly index: number;
  readonly number: bigint;
  /** Either is missing where its count has ended. */
  readonly expected: string | undefined;
  readonly got: string | undefined;
  /** How many answers there should be, how many there are if that is sure, and how many differ. */
  readonly wanted: number;
  readonly given: number | undefined;
  readonly wrong: number;
  /** How many lines it printed, where each answer has one. */
  readonly lines: number | undefined;
  /** Something else was said for this very number, so the rules' reasons would help. */
  readonly isWrongAnswer: boolean;
}

/** A few lines of the program's output beside the expected ones. `row` holds the first difference. */
export interface Comparison {
  readonly yours: readonly string[];
  readonly expected: readonly string[];
  readonly row: number;
  /** Where the difference begins in `yours`, for a row with more than one answer. */
  readonly column?: number;
}

/** What runs show of a claim: that it holds, a witness that it doesn't, or nothing. */
export type Shown = true | Fault | undefined;

export const isFault = (shown: Shown): shown is Fault => typeof shown === "object";
