/** The file in which a teacher sets an exercise. */
import * as v from "valibot";
import { InputError } from "../../base/errors.ts";
import { between, expected, formatVersion, objectOf, plainText, validate } from "../../base/stored.ts";
import { CONTROLS, grouped, listed, quote } from "../../base/text.ts";
import { findPreset, presets } from "../../rules/presets.ts";
import { ruleSetSchema } from "../../rules/rule-file.ts";
import type { RuleSet } from "../../rules/rule-set.ts";

const TASKS = ["count", "count-to", "one"] as const;
const WAYS_GIVEN = ["stdin", "line", "argument", "function"] as const;
const FREEDOMS = ["capitals", "layout"] as const;

const INPUTS = ["from", "to", "before", "number", "divisor", "word"] as const;
const RETURNS = ["answer", "text", "nothing"] as const;
export const REQUIRED = ["loop", "for", "while", "function"] as const;
export const LANGUAGE_NAMES = {
  python: "Python",
  javascript: "JavaScript",
  java: "Java",
  c: "C",
  "c++": "C++",
};

export type LanguageKey = keyof typeof LANGUAGE_NAMES;
export const LANGUAGE_KEYS = Object.keys(LANGUAGE_NAMES) as LanguageKey[];
export type InputName = (typeof INPUTS)[number];
export type Requirement = (typeof REQUIRED)[number];

/** An input of the teacher's own, and some text that must be printed for it. */
export interface Case {
  readonly input: readonly string[];
  readonly prints: string;
}

export interface Assignment {
  readonly name: string;
  readonly rules: RuleSet;
  readonly task: (typeof TASKS)[number];
  readonly from: number;
  readonly to: number;
  readonly given: (typeof WAYS_GIVEN)[number];
  readonly function: string;
  readonly separator: string;
  readonly free: readonly (typeof FREEDOMS)[number][];
  readonly text?: string | undefined;
  readonly hints?: boolean;
  /** The language of what learners read, such as "nl". */
  readonly locale?: string;
  /** The text that a learner begins from, in each language. */
  readonly starter?: Readonly<Partial<Record<LanguageKey, string>>>;
  readonly file?: string;
  readonly cases?: readonly Case[];
  readonly inputs?: readonly InputName[];
  readonly repeat?: string;
  readonly otherwise?: string;
  readonly suffix?: string;
  readonly returns?: (typeof RETURNS)[number];
  readonly tests?: readonly (readonly (string | number)[])[];
  readonly require?: readonly Requirement[];
  readonly languages?: readonly LanguageKey[];
  readonly weights?: Readonly<
    Partial<Record<"runs" | "range" | "answers" | "format" | "required" | "cases", number>>
  >;
}

export const USUAL_ASSIGNMENT: Assignment = {
  ...{ name: "assignment", rules: presets.classic, task: "count", from: 1, to: 100 },
  ...{ given: "stdin", function: "fizzbuzz", separator: "\n", free: [] },
};

/** Every probe then fits the 32-bit integers of Java and C. */
export const LARGEST = 1_000_000_000;
export const MAX_ANSWERS = 10_000;
const [MAX_INPUTS, MAX_TESTS] = [34, 200];

const oneOf = <const T extends readonly string[]>(choices: T): v.GenericSchema<unknown, T[number]> =>
  v.pipe(
    v.unknown(),
    v.transform(
      (typed) =>
        choices.find((one) => typeof typed === "string" && one === typed.trim().toLowerCase()) ?? typed,
    ),
    v.picklist(choices, expected(listed(choices.map(quote), "or"))),
  );

/** Text that may hold line ends and tabs. */
const lines = (maxCharacters: number): v.GenericSchema<unknown, string> =>
  v.pipe(
    v.string(expected("text in quotes")),
    v.transform((text) => text.replaceAll("\r\n", "\n")),
    v.nonEmpty("is empty; write it, or leave it out"),
    v.maxLength(maxCharacters, `is too long: the limit is ${grouped(maxCharacters)} characters`),
    v.check((text) => text.replace(/[\n\t]/g, "").search(CONTROLS) < 0, "has a control character; remove it"),
  );

const presetSchema = v.pipe(
  v.string(),
  v.check(
    (name) => findPreset(name) !== undefined,
    expected(`a rule set or a preset (${Object.keys(presets).join(", ")})`),
  ),
  v.transform((name) => findPreset(name) as RuleSet),
);

const listOfRules = v.never(
  'is a list, as in a rule file. In an assignment it holds a whole rule set: "rules": { "rules": […] }',
);

const listOf = <T>(
  item: v.GenericSchema<unknown, T>,
  example: string,
  most = MAX_INPUTS,
): v.GenericSchema<unknown, T[]> =>
  v.pipe(
    v.array(item, expected(`a list, such as ${example}`)),
    v.nonEmpty("is empty; leave it out"),
    v.maxLength(most, `is too long: the limit is ${most} items`),
  );

const weight = v.exactOptional(between(0, 1000));
const value = v.union([plainText(100), v.number()], expected("a number or a word"));

const SINCE_FORMAT_2 = {
  inputs: v.exactOptional(listOf(oneOf(INPUTS), '["divisor", "divisor", "to"]')),
  repeat: v.exactOptional(
    v.pipe(value, v.transform(String), v.regex(/^\S+$/, expected('"end", or a last input such as "0"'))),
  ),
  otherwise: v.exactOptional(plainText(100)),
  suffix: v.exactOptional(plainText(20)),
  returns: v.exactOptional(oneOf(RETURNS)),
  tests: v.exactOptional(listOf(listOf(value, "[3, 5, 20]", MAX_TESTS), "[[3, 5, 20]]", MAX_TESTS)),
  require: v.exactOptional(listOf(oneOf(REQUIRED), '["while"]')),
  languages: v.exactOptional(listOf(oneOf(LANGUAGE_KEYS), '["python"]')),
  weights: v.exactOptional(
    objectOf({
      runs: weight,
      range: weight,
      answers: weight,
      format: weight,
      required: weight,
      cases: weight,
    }),
  ),
};

const SINCE_FORMAT_3 = {
  hints: v.exactOptional(v.boolean(expected("true or false"))),
  file: v.exactOptional(
    v.pipe(plainText(100), v.trim(), v.regex(/^[^\\]*[^\\/]$/, expected("a file's name, such as lab3.py"))),
  ),
  cases: v.exactOptional(
    listOf(
      objectOf({
        input: v.pipe(
          v.unknown(),
          v.transform((typed) => [typed].flat()),
          v.array(v.pipe(value, v.transform(String))),
          v.maxLength(MAX_INPUTS, `is too long: the limit is ${MAX_INPUTS} items`),
        ),
        prints: v.pipe(lines(1000), v.regex(/\S/, "is blank; give the text that must be printed")),
      }),
      '[{ "input": ["abc"], "prints": "Not a number" }]',
    ),
  ),
};

const SINCE_FORMAT_4 = {
  locale: v.exactOptional(v.pipe(plainText(20), v.trim())),
  starter: v.exactOptional(
    v.pipe(
      v.unknown(),
      v.check(
        (typed) => typeof typed !== "string",
        'needs a text for each language, as in { "python": "…" }',
      ),
      objectOf(v.entriesFromList(LANGUAGE_KEYS, v.exactOptional(lines(20_000)))),
    ),
  ),
};

const schema = objectOf({
  format: v.optional(v.lazy((input) => formatVersion(input === 1 || input === 2 || input === 3 ? input : 4))),
  rules: v.exactOptional(
    v.lazy((input) =>
      typeof input === "string" ? presetSchema : Array.isArray(input) ? listOfRules : ruleSetSchema,
    ),
  ),
  name: v.exactOptional(
    v.pipe(plainText(100), v.trim(), v.nonEmpty("is empty; give a name, or leave it out")),
  ),
  task: v.exactOptional(oneOf(TASKS)),
  from: v.exactOptional(between(-LARGEST, LARGEST)),
  to: v.exactOptional(between(-LARGEST, LARGEST)),
  given: v.exactOptional(oneOf(WAYS_GIVEN)),
  function: v.exactOptional(
    v.pipe(plainText(100), v.regex(/^_*[a-z]\w*$/i, expected("a function's name, such as fizz_buzz"))),
  ),
  separator: v.exactOptional(lines(20)),
  free: v.exactOptional(v.array(oneOf(FREEDOMS), expected('a list, such as ["capitals"]'))),
  text: v.exactOptional(lines(20_000)),
  ...SINCE_FORMAT_2,
  ...SINCE_FORMAT_3,
  ...SINCE_FORMAT_4,
});

/** The earliest format that can hold an assignment, and a key that needs it. */
export function formatNeededBy(assignment: Assignment): { format: number; key?: string } {
  const [fourth, third, second] = [SINCE_FORMAT_4, SINCE_FORMAT_3, SINCE_FORMAT_2].map((keys) =>
    Object.keys(keys).find((key) => key in assignment),
  );
  if (fourth) return { format: 4, key: fourth };
  const callsWithNothing =
    assignment.given === "function" && assignment.task === "count" && !assignment.inputs;
  if (third || callsWithNothing) return { format: 3, key: third ?? "given" };
  const key = assignment.given === "line" ? "given" : second;
  return key ? { format: 2, key } : { format: 1 };
}

export function readKeys(data: unknown): Partial<Assignment> & { format?: number | undefined } {
  if (Array.isArray(data))
    throw new InputError('it holds a list, and an assignment is an object, such as { "task": "count-to" }');
  return validate(schema, data);
}

/** A language's key in an assignment, by its name. */
export function languageKeyOf(name: string): LanguageKey | undefined {
  return LANGUAGE_KEYS.find((key) => LANGUAGE_NAMES[key] === name);
}
