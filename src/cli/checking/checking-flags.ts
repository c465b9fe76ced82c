import { Argument, type Command, Option } from "commander";
import { at, InputError } from "../../base/errors.ts";
import { parseDecimal } from "../../base/numbers.ts";
import { quote } from "../../base/text.ts";
import { parseFullMark } from "../../check/class/full-mark.ts";
import { LAYOUTS } from "../../check/class/platform.ts";
import { USUAL_SECONDS } from "../../check/run/run.ts";
import { addCommand, addRuleOptions, anyNumber, formatOption, numberBetween, repeated } from "../options.ts";
import type { AssignFlags } from "./assign-command.ts";
import type { CheckFlags } from "./check-command.ts";
import type { GradeFlags } from "./grade-command.ts";

const EXERCISES = "classic, lab, say, bizzbuzz, or an assignment file";
const LOCALE = "the language of what learners read, such as nl (default: the assignment's, or en)";
const MAX_TIMEOUT = 3600;
const MAX_JOBS = 64;

export function addCheckCommands(program: Command, args: string[]): void {
  const exercise = (): Argument => new Argument("<EXERCISE>", EXERCISES);
  program.commandsGroup("Learners' programs:");
  const check = addCommand(program, "check", "check a program, and name its mistakes", [
    "fizzbuzz check lab",
    "fizzbuzz check classic mine.py",
    "fizzbuzz check classic mine.py --trace 15",
    "fizzbuzz check say --format json -- ruby mine.rb",
  ])
    .addArgument(exercise())
    .argument("[FILE...]", "a source file or its folder, or a command after -- (default: print the task)")
    .addOption(formatOption(["text", "json", "junit", "gradescope"]))
    .option("--trace <N>", "follow this number through the program", anyNumber("--trace"))
    .action(async (name: string, words: string[], flags: CheckFlags) => {
      await (await import("./check-command.ts")).checkCommand(name, words, args.includes("--"), flags);
    });

  const grade = addCommand(program, "grade", "check a whole class", [
    "fizzbuzz grade lab submissions.zip",
    "fizzbuzz grade lab submissions.zip --format moodle --feedback feedback.zip --output marks.csv",
    "fizzbuzz grade bizzbuzz late.zip --marking 4b.json",
    'fizzbuzz grade lab submissions --format canvas --title "Lab 1" --out-of 10 --part-marks --output marks.csv',
  ])
    .addArgument(exercise())
    .argument(
      "[PATH]",
      "a platform's zip or its folder, or a folder with a file or a folder for each learner",
    )
    .addOption(formatOption(["text", "csv", "json", "moodle", "canvas"]))
    .addOption(
      new Option("--layout <name>", "how the download is laid out (default: go by its names)").choices(
        Object.keys(LAYOUTS),
      ),
    )
    .option(
      "--folder <name>",
      "grade only what is in this folder, such as one of Teams' assignments",
      repeated,
    )
    .option("--class <file>", "the class list: names, or Moodle's worksheet, or Canvas's gradebook")
    .option("--names <columns>", "the list's columns that make a name, by heading or number: 2,1")
    .option("--feedback <path>", "write each learner's feedback into this folder, or this .zip")
    .option(
      "--marking <file>",
      "keep the marking in this file, which the handout opens; add to it if it is there",
    )
    .option("--output <file>", "write the marks to this file, as UTF-8")
    .option("--title <text>", "the assignment's column in Canvas (default: the gradebook's only one)")
    .option(
      "--jobs <N>",
      "how many programs to run at once (default: one for each core)",
      numberBetween("--jobs", 1, MAX_JOBS),
    )
    .action(async (name: string, folder: string | undefined, flags: GradeFlags) => {
      await (await import("./grade-command.ts")).gradeCommand(name, folder, flags);
    });

  for (const command of [check, grade]) {
    command
      .option("--timeout <seconds>", "the time for one test", parseSeconds, USUAL_SECONDS)
      .option("--out-of <N>", "the full mark (default: 100)", (typed: string) =>
        at("--out-of", () => parseFullMark(typed)),
      )
      .option("--locale <language>", LOCALE)
      .option("--strict", "demand the model solution's exact wording and spacing")
      .option("--part-marks", "score each part of the task by itself, and not by the tests passed")
      .option("--run <.ext=command>", "run such files with this interpreter; repeat it for each", repeated)
      .option("--sandbox", "refuse to run without the sandbox (default: grade asks; check runs)")
      .option("--no-sandbox", "run programs with your own rights")
      .option("--user <name>", "as root with no sandbox, run programs as this user");
  }

  addCommand(program, "handout", "write a page on which learners write and check programs, offline", [
    "fizzbuzz handout",
    "fizzbuzz handout lab",
    "fizzbuzz handout ping-pong.json week-3.html",
  ])
    .argument("[EXERCISE]", `${EXERCISES} (default: learners choose)`)
    .argument("[FILE]", "where to write it (default: fizzbuzz-handout.html)")
    .option(
      "--locale <language>",
      "the language that it opens in, such as nl (default: the assignment's, or the browser's)",
    )
    .action(async (name: string | undefined, file: string | undefined, { locale }: { locale?: string }) => {
      await (await import("./handout-command.ts")).handoutCommand(name, file, locale);
    });

  const assign = addCommand(
    program,
    "assign",
    "print an assignment file, which sets an exercise of your own",
    [
      "fizzbuzz assign --task count-to --rule 4=Ping --rule 6=Pong > ping-pong.json",
      "fizzbuzz assign --task one --given function --function convert --rules raindrops > drops.json",
      "fizzbuzz assign --task count-to --inputs divisor,divisor,to --given line > kattis.json",
      'fizzbuzz assign --to 30 --separator ", " --free capitals > commas.json',
    ],
  )
    .option("--name <name>", "what reports call it (default: assignment)")
    .option("--task <task>", "count a fixed range, count-to a given number, or answer one (default: count)")
    .option("--from <N>", "the first number (default: 1)")
    .option("--to <N>", "the last number of a count (default: 100)")
    .option("--given <how>", "input comes by stdin, line, argument or function (default: stdin)")
    .option("--function <name>", "the function to call (default: fizzbuzz)")
    .option("--separator <text>", "between printed answers; \\n and \\t work (default: \\n)")
    .option("--free <what>", "don't mark capitals, or layout; repeat it for both", joinedWith(","))
    .option("--inputs <list>", "what it is given, in order: from, to, before, number, divisor or word")
    .option("--repeat <last>", 'answer number after number, until this input or the "end"')
    .option("--otherwise <text>", 'said in place of a plain number; "" leaves those out')
    .option("--suffix <text>", "follows the words, once")
    .option("--returns <what>", "a function returns its answer, text only, or nothing (default: answer)")
    .option("--tests <list>", "the inputs of a test of your own; repeat it for each", joinedWith(";"))
    .option(
      "--cases <case>",
      'what an odd input must print, as "0 => Too small"; repeat it for each',
      joinedWith("\n"),
    )
    .option("--file <name>", "the file to mark, where a learner hands in several")
    .option("--require <list>", "it must use a loop, for, while or function", joinedWith(","))
    .option("--languages <list>", "only python, javascript, java, c or c++", joinedWith(","))
    .option("--weights <list>", "for part marks, such as format=0,answers=6", joinedWith(","))
    .option("--hints <on|off>", "off gives learners the verdict alone, for a test (default: on)")
    .option("--locale <language>", "the language of what learners read, such as nl")
    .option(
      "--starter <file>",
      "a source file that learners begin from; repeat it for each language",
      repeated,
    )
    .option("--text <text>", "the task as learners read it (default: written from the rest)")
    .action(async (flags: AssignFlags) => {
      await (await import("./assign-command.ts")).assignCommand(flags);
    });
  addRuleOptions(assign);
}

function joinedWith(mark: string): (typed: string, earlier?: string) => string {
  return (typed, earlier) => (earlier ? earlier + mark + typed : typed);
}

function parseSeconds(typed: string): number {
  const seconds = at("--timeout", () => parseDecimal(typed));
  if (seconds > 0 && seconds <= MAX_TIMEOUT) return seconds;
  throw new InputError(
    `--timeout: expected up to ${MAX_TIMEOUT} seconds, such as 10 or 0.5, but got ${quote(typed)}`,
  );
}
