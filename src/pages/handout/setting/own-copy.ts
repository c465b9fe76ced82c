/** The page as it came, from which it can write a handout for an assignment; and the link that opens one. */

import { at, InputError } from "../../../base/errors.ts";
import { parseJson } from "../../../base/stored.ts";
import { localeFor } from "../../../check/report/locale.ts";
import type { Assignment } from "../../../check/tasks/assignment.ts";
import {
  type Choice,
  choiceAsData,
  choiceAsScript,
  choiceFromData,
  parseChoice,
} from "../../../check/tasks/choice.ts";

// This runs before anything is drawn.
const pristine = document.cloneNode(true) as Document;

export function handoutFor(assignment: Assignment): string {
  // The assignment says which language its handout speaks.
  if (assignment.locale) delete pristine.documentElement.dataset.locale;
  (pristine.getElementById("exercise") as HTMLElement).textContent = choiceAsScript(assignment);
  const written = (node: Node): string =>
    node instanceof Element
      ? node.outerHTML
      : node instanceof Comment
        ? `<!--${node.data}-->`
        : "<!doctype html>";
  return [...pristine.childNodes].map(written).join("\n");
}

export function linkFor(assignment: Assignment): string {
  return `${location.href.replace(/#.*/, "")}#${new URLSearchParams({ assignment: JSON.stringify(choiceAsData(assignment)) })}`;
}

/** The exercise that a teacher put into this file, or into the link to it. */
export function setExercise(): Choice | undefined {
  const data: unknown = JSON.parse(document.getElementById("exercise")?.textContent ?? "null");
  const linked = new URLSearchParams(location.hash.slice(1)).get("assignment");
  if (data !== null) return choiceFromData(data);
  return linked === null
    ? undefined
    : at("this link's assignment can't be opened, so ask for the link again", () =>
        speakable(parseChoice(linked)),
      );
}

/** It refuses an assignment in a locale that this page lacks. */
function speakable(assignment: Assignment): Assignment {
  localeFor(assignment);
  return assignment;
}

export const LARGEST_HANDOUT = 30 * 2 ** 20;

/** The exercise in an assignment file, or in a saved handout. */
export function choiceIn(text: string): Choice {
  if (!text.trimStart().startsWith("<")) return speakable(parseChoice(text));
  const script = new DOMParser().parseFromString(text, "text/html").getElementById("exercise");
  const data = parseJson(script?.textContent ?? "null");
  if (data === null)
    throw new InputError("this page holds no exercise: choose the handout that you gave your class");
  return choiceFromData(data);
}

export function assignmentIn(text: string): Assignment {
  const choice = choiceIn(text);
  if (typeof choice !== "string") return choice;
  throw new InputError(
    "this page holds no assignment of a teacher's own: choose a handout that was saved from this form",
  );
}
