/** A learner's work on one exercise, and its stored format. */
import * as v from "valibot";
import { formatJson, formatVersion, objectOf, parsedBy, parseJson, validate } from "../../base/stored.ts";
import type { Choice } from "../../check/tasks/choice.ts";
import { choiceAsData, choiceFromData } from "../../check/tasks/choice.ts";
import type { Shelf } from "../../ui/shelf.tsx";

export const KINDS = ["python", "javascript", "pasted"] as const;

/** A language of the editor, or output that was pasted from any other. */
export type Kind = (typeof KINDS)[number];

export interface Work extends Readonly<Record<Kind, string>> {
  readonly open: Kind;
  /** The steps that the last program of each kind which ran had done. */
  readonly done?: Readonly<Partial<Record<Kind, readonly string[]>>> | undefined;
}

export type Starter = Readonly<Partial<Record<Kind, string>>>;

export const KEY = "fizzbuzz-handout";
const FORMAT = 2;

const workSchema = objectOf({
  format: v.lazy((input) => formatVersion(input === 1 ? 1 : FORMAT)),
  open: v.picklist(KINDS),
  python: v.string(),
  javascript: v.string(),
  pasted: v.string(),
  done: v.optional(v.record(v.picklist(KINDS), v.array(v.string()))),
});

/** Pages on a disk share their storage, and assignments may share a name. A reworded task keeps its work. */
export function keyOf(choice: Choice): string {
  if (typeof choice === "string") return `${KEY} ${choice}`;
  const { name, task, given, from, to, rules, inputs = [] } = choice;
  return `${KEY} ${formatJson([name, task, given, from, to, ...rules.rules.map(({ word }) => word), ...inputs])}`;
}

export const writtenIn = (work: Work): Kind[] => KINDS.filter((kind) => work[kind].trim() !== "");

function withTexts(work: Work, textOf: (kind: Kind) => string): Work {
  return { ...work, ...Object.fromEntries(KINDS.map((kind) => [kind, textOf(kind)])) };
}

/** A starter that hasn't been changed is no work, and isn't stored. */
export function withoutStarter(work: Work, starter: Starter = {}): Work {
  return withTexts(work, (kind) => (work[kind] === starter[kind] ? "" : work[kind]));
}

export function shelfAt(key: string, starter: Starter = {}): Shelf<Work> {
  const begun = (work: Work): Work => withTexts(work, (kind) => work[kind] || (starter[kind] ?? ""));
  return {
    key,
    what: "work",
    empty: begun({ open: "python", python: "", javascript: "", pasted: "" }),
    parse(text) {
      const { format: _, ...work } = validate(workSchema, parseJson(text));
      return begun(work);
    },
    format(work) {
      const own = withoutStarter(work, starter);
      return writtenIn(own).length > 0 ? formatJson({ format: FORMAT, ...own }) : undefined;
    },
  };
}

/** A teacher's own solution, kept apart from any learner's work. */
export const TRIAL_KEY = keyOf("trial");

const choiceSchema = objectOf({ format: formatVersion(1), exercise: parsedBy(choiceFromData) });

/** The exercise that is open, in a handout that sets none. */
export const CHOICE_SHELF: Shelf<Choice> = {
  key: KEY,
  what: "exercise",
  empty: "classic",
  parse: (text) => validate(choiceSchema, parseJson(text)).exercise,
  format: (choice) => formatJson({ format: 1, exercise: choiceAsData(choice) }),
};
