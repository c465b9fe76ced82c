/** Something true that is read from a recording. It names only lines and values that were seen. */

import type { Ending } from "../../languages/ending.ts";
import type { Step, Variables } from "../../run/recording/recording.ts";
import type { Node } from "../../source/tree.ts";
import type { Goal } from "../../tasks/exercise.ts";
import type { Pattern } from "./pattern.ts";

export type Fact =
  /** What the task wants where the program first goes wrong. With no `expected`, the count should have ended. */
  | {
      readonly kind: "wanted";
      readonly place: number | undefined;
      readonly number: bigint;
      readonly expected: string | undefined;
    }
  /** A test was asked, or a statement stored, returned or printed something. */
  | { readonly kind: "step"; readonly step: Step; readonly isEarlier?: boolean }
  /** A test wasn't asked for this answer. */
  | { readonly kind: "skipped"; readonly node: Node }
  /** How often something ran in the whole run, and the value that a test had every time. */
  | {
      readonly kind: "times";
      readonly node: Node;
      readonly times: number;
      readonly always?: string | undefined;
    }
  | { readonly kind: "together"; readonly turn: Step; readonly steps: readonly Step[] }
  | { readonly kind: "silent"; readonly turn: Step; readonly test: Node | undefined }
  | Looping
  | Picks
  /** Each of these loops gave some of the answers. */
  | { readonly kind: "loops"; readonly nodes: readonly Node[] }
  /** The run ended in the middle of this step, or just after it. */
  | { readonly kind: "ended"; readonly step: Step; readonly ending: Ending; readonly wasRight: boolean }
  | { readonly kind: "unsaid"; readonly expected: string };

export interface Looping {
  readonly kind: "loop";
  readonly node: Node;
  readonly turns: number;
  /** Its variables at the start of its first turn, and of its last. */
  readonly first: Variables;
  readonly last: Variables;
  /** It was still going round when the recording ended. */
  readonly goesOn: boolean;
  /** For how many of its last turns its variables were the same. */
  readonly alike: number;
  /** The program came to it more than once, and this is one of those times. */
  readonly isOneOfSeveral: boolean;
}

/** The numbers for which a test was true, and the first few that the answer in its branch is for. */
export interface Picks {
  readonly kind: "picks";
  readonly node: Node;
  readonly pattern: Pattern;
  /** No earlier test kept any number from it. */
  readonly isAskedOfAll: boolean;
  /** The numbers were those of separate probes, and no whole count. */
  readonly isSample: boolean;
  readonly answer: string;
  readonly wanted: readonly bigint[];
  readonly isSound: boolean;
  /** The goal that is about that answer. */
  readonly goal: Goal | undefined;
}
