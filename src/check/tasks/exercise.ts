/** What a learner's program must do: its inputs, and the answers that they call for. */
import { answer, rulesSaidFor } from "../../rules/answer.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Assignment } from "./assignment.ts";

export type BuiltInName = "classic" | "lab" | "say" | "bizzbuzz";

export interface Exercise
  extends Partial<Pick<Assignment, "inputs" | "returns" | "require" | "languages" | "hints" | "file">> {
  readonly name: string;
  /** What it was made from. */
  readonly choice: BuiltInName | Assignment;
  /** `lab` and `bizzbuzz` ask for more than answers, and are marked on that too. */
  readonly kind: "assigned" | "lab" | "bizzbuzz";
  readonly probes: readonly [Probe, ...Probe[]];
  /** Inputs of the teacher's own, each with some text that must be printed. */
  readonly cases?: readonly { readonly input: Input; readonly prints: string }[] | undefined;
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
