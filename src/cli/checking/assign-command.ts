import { InputError, orComplaint } from "../../base/errors.ts";
import { LANGUAGES, languageOf, sourceKinds } from "../../check/languages/languages.ts";
import { localeFor } from "../../check/report/locale.ts";
import { taskText } from "../../check/report/task-text.ts";
import { assigned } from "../../check/tasks/assigned.ts";
import { languageKeyOf } from "../../check/tasks/assignment.ts";
import { formatAssignment, parseAssignment } from "../../check/tasks/assignment-file.ts";
import type { TypedKeys } from "../../check/tasks/typed-keys.ts";
import { keysFrom } from "../../check/tasks/typed-keys.ts";
import { print, warn } from "../output.ts";
import { chooseRules, type RuleOptions } from "../rule-options.ts";
import { parseFile } from "../user-files.ts";

export type AssignFlags = RuleOptions & TypedKeys & { starter?: string[] };

export async function assignCommand({ rules, rule, starter = [], ...flags }: AssignFlags): Promise<void> {
  const chosen = await chooseRules({ rules, rule });
  const typed = { ...flags, ...Object.fromEntries(await Promise.all(starter.map(starterIn))) };
  const made = orComplaint(() => {
    const assignment = parseAssignment({ ...keysFrom(typed), rules: chosen });
    return {
      file: formatAssignment(assignment),
      task: taskText(assigned(assignment), localeFor(assignment)),
    };
  });
  // A complaint begins with its key, which is also its flag's name.
  if (made instanceof InputError) throw new InputError(`--${made.message}`);
  await print(made.file);
  if (process.stderr.isTTY)
    await warn(
      `${process.stdout.isTTY ? "\n" : ""}The task, as \`fizzbuzz check FILE\` prints it:\n\n${made.task}`,
    );
}

async function starterIn(path: string): Promise<[key: string, text: string]> {
  const language = languageKeyOf(languageOf(path)?.name ?? "");
  if (!language)
    throw new InputError(
      `--starter: can't tell the language of "${path}": give a source file (${sourceKinds(LANGUAGES)})`,
    );
  return [`starter.${language}`, await parseFile(path, (text) => text, {})];
}
