/** An exercise as learners read it. */

import { present } from "../../base/groups.ts";
import { testsOf } from "../../rules/number-tests.ts";
import type { Rule } from "../../rules/rule-set.ts";
import type { Assignment, InputName, Requirement } from "../tasks/assignment.ts";
import { LANGUAGE_NAMES } from "../tasks/assignment.ts";
import type { Exercise } from "../tasks/exercise.ts";
import { answerIn, answersFor } from "../tasks/exercise.ts";
import { inputsOf, probeFor, rankOf, valuesFor } from "../tasks/given.ts";
import { exampleNumber, firstWithSeveralWords } from "../tasks/probes.ts";
import type { Locale } from "./locale.ts";

export function taskText({ choice }: Pick<Exercise, "choice">, say: Locale): string {
  if (typeof choice === "string") return say.task.builtIn[choice];
  // A teacher's own words may leave out what is marked besides the answers, so that follows those too.
  const demands = demandsOf(choice, say);
  if (choice.text !== undefined) return demands ? `${choice.text.trimEnd()}\n\n${demands}` : choice.text;
  const rules = rulesOf(choice, say).map((sentence) => `- ${sentence}`);
  return [instruction(choice, say), rules.join("\n"), demands, example(choice, say)]
    .filter(Boolean)
    .join("\n\n");
}

/** `divisor` is the letter that stands for one that the program is given. */
export function ruleText(rule: Rule, say: Locale, divisor?: string): string {
  const tests = testsOf(rule).map(({ name, value }) =>
    say.task.test(name, (name === "multipleOf" && divisor) || String(value)),
  );
  return say.task.rule(rule, tests);
}

export function describeDemands(demands: readonly Requirement[], { phrases }: Locale): string {
  return phrases.allOf(demands.map((demand) => phrases.requirements[demand]));
}

export function describeCall(name: string | undefined, values: readonly string[]): string {
  return `${name}(${values.map((value) => (/^-?\d+$/.test(value) ? value : JSON.stringify(value))).join(", ")})`;
}

/** What the task calls each input. */
function lettersFor(names: readonly InputName[]): string[] {
  return names.map((name, index) => {
    const rank = rankOf(names, index);
    if (name === "divisor") return "XYZ"[rank] ?? `D${rank + 1}`;
    if (name === "word") return `W${rank + 1}`;
    return name === "from" ? "A" : "N";
  });
}

function rulesOf(assignment: Assignment, say: Locale): string[] {
  const { rules, from, otherwise, suffix } = assignment;
  const names = inputsOf(assignment);
  const divisors = lettersFor(names).filter((_, index) => names[index] === "divisor");
  const words = lettersFor(names).filter((_, index) => names[index] === "word");
  const sentences = rules.rules.map((rule, rank) =>
    ruleText({ ...rule, word: words[rank] ?? rule.word }, say, divisors[rank]),
  );
  const several = firstWithSeveralWords(rules, BigInt(from));
  if (several !== undefined) {
    // A full stop after a suffix could be taken for a part of it.
    const shown =
      say.task.togetherAs(several, answerIn({ ruleSet: rules, suffix }, several)) + (suffix ? "" : ".");
    sentences.push(divisors.length + words.length > 0 ? say.task.together : shown);
  }
  if (suffix) sentences.push(say.task.suffix(suffix));
  if (otherwise === undefined) return [...sentences, say.task.otherwiseNumber];
  return [...sentences, otherwise === "" ? say.task.otherwiseNothing : say.task.otherwise(otherwise)];
}

function demandsOf({ require, languages, file, free, given, cases = [] }: Assignment, say: Locale): string {
  const { task, phrases } = say;
  const remarks = present([
    require && task.mustUse(describeDemands(require, say)),
    languages && task.languages(phrases.oneOf(languages.map((each) => LANGUAGE_NAMES[each]))),
    file !== undefined && task.file(file),
    free.length > 0 && task.free(free),
  ]);
  const special = cases.map(({ input, prints }) => {
    const values = phrases.allOf(input.map((value) => value || '""'));
    return `- ${task.specialCase(given, values, prints)}`;
  });
  return [remarks.join(" "), special.join("\n")].filter(Boolean).join("\n\n");
}

function instruction(assignment: Assignment, say: Locale): string {
  const { task, phrases } = say;
  const { given, separator, repeat, returns, function: name } = assignment;
  const isSingle = assignment.task === "one";
  const count = inputsOf(assignment).length;
  const inputs = describeInputs(assignment, say);
  const range = describeRange(assignment, say);
  const setOut = separator === "\n" ? task.oneALine(range) : task.separatedBy(range, phrases.gap(separator));
  const printed = isSingle ? task.oneAnswer : setOut;
  if (given === "function") {
    const parameters = inputs || task.noParameter;
    const returned = isSingle ? task.oneAnswer : task.listOf(range);
    if (returns === "nothing") return task.functionPrints(name, parameters, printed);
    return (returns === "text" ? task.functionReturnsText : task.functionReturns)(name, parameters, returned);
  }
  if (count === 0) return `${task.print(printed)} ${task.readNothing}`;
  const arrivals = {
    stdin: count === 1 ? task.read(inputs) : task.readLines(inputs),
    line: task.readLine(inputs, count),
    argument: task.getArguments(inputs, count),
  };
  const again = repeat === "end" ? task.repeatToEnd : repeat !== undefined && task.repeatUntil(repeat);
  return present([arrivals[given], task.print(printed), again]).join(" ");
}

function describeInputs(assignment: Assignment, { task, phrases }: Locale): string {
  const names = inputsOf(assignment);
  const letters = lettersFor(names);
  if (letters.join() === "N") return task.numberFrom("N", assignment.from + Number(names[0] === "before"));
  return phrases.allOf(
    letters.map((letter, index) => (names[index] === "word" ? task.word(letter) : task.number(letter))),
  );
}

function describeRange(assignment: Assignment, { task }: Locale): string {
  const names = inputsOf(assignment);
  const from = names.includes("from") ? "A" : String(assignment.from);
  if (names.includes("before")) return task.answersBefore(from);
  return task.answersTo(from, assignment.task === "count" ? String(assignment.to) : "N");
}

function example(assignment: Assignment, { task, phrases }: Locale): string {
  const { given, separator, repeat, returns } = assignment;
  const number = exampleNumber(assignment);
  const more =
    repeat === undefined ? [] : [number + 1n, number + 3n].map(String).filter((each) => each !== repeat);
  const values = [...valuesFor(assignment, number), ...more];
  const probe = probeFor({ ...assignment, to: Number(number) }, values);
  const answers = answersFor(probe);
  const printed = answers.join(separator).replace(/^(?=.)/gm, "    ");
  const isStartOnly = assignment.task === "count";
  if (given === "function") {
    const call = describeCall(assignment.function, values);
    const quoted = answers.map((said) => JSON.stringify(said)).join(", ");
    if (returns === "nothing")
      return `${isStartOnly ? task.callBegins(call) : task.callPrints(call)}\n\n${printed}`;
    return task.callReturns(
      call,
      assignment.task === "one" ? quoted : `[${quoted}${isStartOnly ? ", …" : ""}]`,
    );
  }
  if (values.length === 0) return `${task.begins}\n\n${printed}`;
  const inputs =
    repeat === undefined
      ? phrases.allOf(
          lettersFor(inputsOf(assignment)).map((letter, index) => task.letterIs(letter, values[index] ?? "")),
        )
      : task.inputIs(phrases.allOf(probe.input.lines ?? []));
  return `${isStartOnly ? task.beginsWhen(inputs) : task.printWhen(inputs)}\n\n${printed}`;
}
