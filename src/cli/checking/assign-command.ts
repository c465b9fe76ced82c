import { InputError, orComplaint } from "../../base/errors.ts";
import { en } from "../../check/report/en/en.ts";
import { taskText } from "../../check/report/task-text.ts";
import { assigned } from "../../check/tasks/assigned.ts";
import { formatAssignment, parseAssignment } from "../../check/tasks/assignment-file.ts";
import type { TypedKeys } from "../../check/tasks/typed-keys.ts";
import { keysFrom } from "../../check/tasks/typed-keys.ts";
import { print, warn } from "../output.ts";
import { chooseRules, type RuleOptions } from "../rule-options.ts";

export type AssignFlags = RuleOptions & TypedKeys;

export async function assignCommand({ rules, rule, ...typed }: AssignFlags): Promise<void> {
  const chosen = await chooseRules({ rules, rule });
  const made = orComplaint(() => {
    const assignment = parseAssignment({ ...keysFrom(typed), rules: chosen });
    return { file: formatAssignment(assignment), task: taskText(assigned(assignment), en) };
  });
  // A complaint begins with its key, which is also its flag's name.
  if (made instanceof InputError) throw new InputError(`--${made.message}`);
  await print(made.file);
  if (process.stderr.isTTY)
    await warn(
      `${process.stdout.isTTY ? "\n" : ""}The task, as \`fizzbuzz check FILE\` prints it:\n\n${made.task}`,
    );
}
