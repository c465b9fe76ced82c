import type { JSX } from "preact";
import { formatJson, isSameData } from "../../../base/stored.ts";
import { quote, shorten } from "../../../base/text.ts";
import { en } from "../../../check/report/en/en.ts";
import { ruleText } from "../../../check/report/task-text.ts";
import type { Assignment } from "../../../check/tasks/assignment.ts";
import type { Choice } from "../../../check/tasks/choice.ts";
import { choiceAsData, nameOf } from "../../../check/tasks/choice.ts";
import { Notice } from "../../../ui/notice.tsx";

interface Props {
  /** What the class is marked with, and what the page has open. */
  marked: Choice;
  chosen: Choice;
  onMarkAgain(): void;
}

/** Either may be the newer, so it says how they differ. */
export function OtherExercise({ marked, chosen, onMarkAgain }: Props): JSX.Element | null {
  if (isSameData(choiceAsData(marked), choiceAsData(chosen))) return null;
  const differences =
    typeof marked !== "string" &&
    typeof chosen !== "string" &&
    marked.name === chosen.name &&
    differencesOf(marked, chosen);
  const text = differences
    ? `This class is marked with its own form of ${quote(nameOf(marked))}. ${differences.join(" ")}`
    : `This class is marked with ${quote(nameOf(marked))}.`;
  return (
    <Notice
      text={`${text} Your own marks and comments stay if you mark it again.`}
      actions={{
        [differences ? "Mark it again with the page's" : `Mark it again with ${quote(nameOf(chosen))}`]:
          onMarkAgain,
      }}
    />
  );
}

function differencesOf(marked: Assignment, chosen: Assignment): string[] {
  const keys = Object.keys({ ...marked, ...chosen }) as (keyof Assignment)[];
  function shown(assignment: Assignment, key: keyof Assignment): string {
    if (key === "rules")
      return assignment.rules.rules
        .map((rule) => ruleText(rule, en))
        .join(" ")
        .replace(/\.$/, "");
    return shorten(formatJson(assignment[key] ?? "nothing"), 80);
  }
  return keys
    .filter((key) => !isSameData(marked[key], chosen[key]))
    .map((key) => `For "${key}", the class has: ${shown(marked, key)}. The page has: ${shown(chosen, key)}.`);
}
