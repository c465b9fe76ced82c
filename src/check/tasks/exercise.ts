/** What a learner's program must do: its inputs, and the answers that they call for. */

import { answer, rulesSaidFor } from "../../rules/answer.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Assignment, Requirement } from "./assignment.ts";

export type BuiltInName = "classic" | "lab" | "say" | "bizzbuzz";

export interface Exercise
  extends Partial<
    Pick<Assignment, "inputs" | "returns" | "require" | "languages" | "hints" | "file" | "starter">
  > {
  readonly name: string;
  /** What it was made from. */
  readonly choice: BuiltInName | Assignment;
  /** All that it asks for, in the order that a learner would build it. */
  readonly goals: readonly Goal[];
  /** What is printed after the answers: the same count in symbols, or how often each word came. */
  readonly closing?: "symbols" | "counts";
  readonly probes: readonly [Probe, ...Probe[]];
  /** Inputs of the teacher's own, each with some text that must be printed. */
  readonly cases?: readonly SpecialCase[] | undefined;
  readonly style: Style;
  readonly weights: Weights;
  /** The function that the probes call, if they do. */
  readonly function?: string | undefined;
  readonly maxSourceBytes?: number;
  /** A probe that asks for this number, if the task ever does. */
  reaching?(number: bigint): Probe | undefined;
  /** The model solution's output, which serves `--strict` alone. */
  model(probe: Probe): Promise<string>;
  /** `--strict` compares from this text on. */
  readonly strictFrom?: string;
}

export interface SpecialCase {
  readonly input: Input;
  readonly prints: string;
}

/** A small, exact claim about a program's runs. */
export type Claim =
  /** The function that the task names is there; it prints or returns something; it doesn't print what it should return. */
  | { readonly kind: "function" | "prints" | "returns" }
  /** It prints something before it reads; it ends well; its output depends on its input. */
  | { readonly kind: "introduces" | "ends" | "reads" }
  /** Its answers aren't typed out; they depend on its input; they aren't all the same. */
  | { readonly kind: "computes" | "follows" | "varies" }
  /** It begins at the first number; it ends at the last; it gives one answer for each, or just one in all. */
  | { readonly kind: "first" | "last" | "each" | "single" }
  /** A number that gets no word is said as itself; one that gets several has them together. */
  | { readonly kind: "plain" | "together"; readonly example: Example }
  /** The word of the rule at this place comes for that rule's numbers, and for no others. */
  | { readonly kind: "word"; readonly rank: number; readonly example: Example | undefined }
  /** Its words are spelled as the task's; nothing else stands among them; rows have ten; its bytes are the model's. */
  | { readonly kind: "spelling" | "layout" | "rows" | "bytes" }
  /** A second count has a symbol for each number. */
  | { readonly kind: "second-count" }
  /** The total at this place follows the answers. */
  | { readonly kind: "total"; readonly rank: number }
  | { readonly kind: "symbol"; readonly symbol: string }
  /** It takes the first limit that is allowed; it refuses this input with an exception. */
  | { readonly kind: "limit" | "refuses"; readonly probe: Probe }
  | { readonly kind: "case"; readonly index: number }
  | { readonly kind: "uses"; readonly construct: Requirement };

/** The first number that is asked about, of some kind, and the probe that asks. */
export interface Example {
  readonly number: bigint;
  readonly probe: Probe;
}

/** A goal counts towards one criterion, and learners see it in one step of the ladder. */
export type Goal = Claim & { readonly step: StepId; readonly criterion: Criterion };

export type StepId =
  | "function"
  | "print"
  | "ends"
  | "read"
  | "count"
  | "each"
  | `word-${number}`
  | "together"
  | "layout"
  | "symbols"
  | "validation"
  | "counts"
  | "exception"
  | "cases"
  | "required"
  | "pass";

/** One input, and the answers that it calls for: those of its rules, from one number to another. */
export interface Probe {
  readonly input: Input;
  readonly ruleSet: RuleSet;
  readonly from: bigint;
  readonly to: bigint;
  /** The numbers that are asked about, and those that get an answer, where that isn't the whole range. */
  readonly asked?: readonly bigint[];
  readonly answered?: readonly bigint[];
  /** Said in place of a plain number, and after the words. */
  readonly otherwise?: string | undefined;
  readonly suffix?: string | undefined;
  /** One number is answered, so there is no count whose pattern could set it apart from other text. */
  readonly isSingle?: boolean;
  /** The program should refuse this input. The range is what one that plays on would count. */
  readonly isRefused?: boolean;
  /** The task can be read either way here, so a miss earns this note and no failure. */
  readonly note?: "zero" | "huge";
}

export interface Input {
  readonly lines?: readonly string[];
  readonly args?: readonly string[];
  /** What to call the exercise's function with. */
  readonly call?: readonly string[];
  /** Types the lines one at a time, this many milliseconds apart. */
  readonly pause?: number | undefined;
  /** Leaves the program waiting after the last line, where its input would have ended. */
  readonly staysOpen?: boolean;
}

/** How answers are set out, and how much of that the teacher marks. */
export interface Style {
  readonly noun: "answer" | "symbol";
  readonly separator: string;
  readonly freeCapitals?: boolean;
  readonly freeLayout?: boolean;
  /** Ten to a row, with any white space between them. */
  readonly isGrid?: boolean;
}

export type Criterion =
  keyof typeof SHARED_WEIGHTS | "validation" | "symbols" | "counts" | "exception" | "required" | "cases";

/** The criteria that an exercise is marked on, in order. */
export type Weights = Readonly<Partial<Record<Criterion, number>>>;

export const SHARED_WEIGHTS = { runs: 1, range: 2, answers: 4, format: 1 } as const;

export function answerIn(
  { ruleSet, otherwise, suffix = "" }: Pick<Probe, "ruleSet" | "otherwise" | "suffix">,
  number: bigint,
): string {
  if (otherwise === undefined && suffix === "") return answer(number, ruleSet);
  return rulesSaidFor(number, ruleSet).length > 0
    ? answer(number, ruleSet) + suffix
    : (otherwise ?? String(number));
}

export function answersFor(probe: Probe): string[] {
  const {
    from,
    to,
    answered = Array.from({ length: Number(to - from) + 1 }, (_, at) => from + BigInt(at)),
  } = probe;
  return answered.map((number) => answerIn(probe, number));
}

/** An assignment's criteria, with the teacher's weights in place of the usual ones. */
export function weightsOf({ require, cases, weights }: Assignment): Weights {
  return { ...SHARED_WEIGHTS, ...(require && { required: 2 }), ...(cases && { cases: 2 }), ...weights };
}

export function wantedBy({ from, to }: Pick<Probe, "from" | "to">): number {
  return Number(to - from) + 1;
}

export function numbersIn(range: Pick<Probe, "from" | "to">): bigint[] {
  return Array.from({ length: wantedBy(range) }, (_, index) => range.from + BigInt(index));
}
