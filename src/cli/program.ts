/** Every command, its arguments and its help. Each one loads its code only when it runs. */

import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../base/errors.ts";
import { printable } from "../base/text.ts";
import { presets } from "../rules/presets.ts";
import { bizzbuzz } from "../solutions/bizzbuzz.ts";
import { lab } from "../solutions/lab.ts";
import type { Terminal } from "../solutions/terminal.ts";
import { FORMATS, type Format } from "../stream/formats.ts";
import { addCheckCommands } from "./checking/checking-flags.ts";
import { EXIT } from "./exit.ts";
import { addCommand, addRuleOptions, anyNumber, examplesText, formatOption } from "./options.ts";
import { print } from "./output.ts";
import { addGameCommands } from "./play/play-flags.ts";
import { chooseRules, type RuleOptions } from "./rule-options.ts";

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command("fizzbuzz")
    .description("The counting game: exercises and their checker, a referee, and the sequence itself.")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("Add --help to see how it is used.")
    .configureOutput({
      writeOut: print,
      outputError: (text, write) => write(text.replace(/^error:/, "fizzbuzz:").replace(/[^\n]+/g, printable)),
    })
    .addHelpText("after", examplesText(["fizzbuzz", "fizzbuzz 30", "fizzbuzz lab", "fizzbuzz count --help"]));
  addExercises(program);
  addCheckCommands(program, args);
  addGameCommands(program);
  addSequenceCommands(program);

  // Anything that doesn't start with a word, or with a request for help, is meant for `count`.
  const startsWithCommand = /^([a-z]|-h$|-V$|--help$|--version$)/i.test(args[0] ?? "");
  try {
    await program.parseAsync(shieldNegatives(startsWithCommand ? args : ["count", ...args]), {
      from: "user",
    });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) process.exitCode = EXIT.badInput;
  }
}

/** Commander would take `-1,000` for an option. With a space in front it is an argument, and the same number. */
function shieldNegatives(args: string[]): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return args.map((arg, index) => (index < end && /^-\p{Nd}/u.test(arg) ? ` ${arg}` : arg));
}

function atTerminal(exercise: (terminal: Terminal) => Promise<void>): () => Promise<void> {
  return async () => exercise((await import("./input.ts")).openTerminal());
}

function addExercises(program: Command): void {
  program.commandsGroup("Exercises:");
  addCommand(program, "lab", "ask for a limit, then count in words and in symbols", [
    "fizzbuzz lab",
    "echo 30 | fizzbuzz lab",
  ]).action(atTerminal(lab));

  const say = addCommand(program, "say", "print how each number is said", [
    "fizzbuzz say 75",
    "seq 20 | fizzbuzz say",
  ])
    .argument("[N...]", "numbers, 0 or more (default: one a line from the input)")
    .action(async (numbers: string[], options: RuleOptions) => {
      await (await import("./say-command.ts")).sayCommand(
        numbers,
        await chooseRules(options, presets.spoken),
      );
    });
  addRuleOptions(say, "spoken");

  addCommand(program, "bizzbuzz", "play Bizz Buzz up to a number, and count the words", [
    "fizzbuzz bizzbuzz",
    "echo 25 | fizzbuzz bizzbuzz",
  ]).action(atTerminal(bizzbuzz));
}

interface SequenceOptions extends RuleOptions {
  from?: bigint;
  forever?: boolean;
  format: Format;
  json?: boolean;
}

function addSequenceCommands(program: Command): void {
  program.commandsGroup("The sequence:");
  const count = addCommand(program, "count", "print the answers, one a line", [
    "fizzbuzz count 30 --format grid",
    "fizzbuzz count 105 --rule 3=Fizz --rule 7=Whizz",
    "fizzbuzz count --from 1e30 --forever | head",
  ])
    .argument("[TO]", "the last number (default: 100)", anyNumber("TO"))
    .option("--from <N>", "the first number (default: 1)", anyNumber("--from"))
    .option("--forever", "never stop")
    .addOption(formatOption(FORMATS))
    .action(async (to: bigint | undefined, { from = 1n, forever, format, ...options }: SequenceOptions) => {
      if (forever && to !== undefined) throw new InputError("give a last number or --forever, not both");
      const range = { from, to: forever ? undefined : (to ?? 100n) };
      await (await import("../stream/count.ts")).count(range, await chooseRules(options), format);
    });

  const tally = addCommand(program, "tally", "count how often each answer is said", [
    "fizzbuzz tally 1e100",
    "fizzbuzz tally 1000 --from 500 --rules sevens --json",
  ])
    .argument("<TO>", "the last number", anyNumber("TO"))
    .option("--from <N>", "the first number (default: 1)", anyNumber("--from"))
    .option("--json", "print JSON")
    .action(async (to: bigint, { from = 1n, json, ...options }: SequenceOptions) => {
      await (await import("./rule-commands.ts")).tallyCommand(from, to, await chooseRules(options), json);
    });

  const why = addCommand(program, "why", "give a number's answer with its reasons", [
    "fizzbuzz why 42",
    "fizzbuzz why 35 --rules woof",
  ])
    .argument("<N>", "the number", anyNumber("N"))
    .action(async (number: bigint, options: RuleOptions) => {
      await (await import("./rule-commands.ts")).whyCommand(number, await chooseRules(options));
    });
  for (const command of [count, tally, why]) addRuleOptions(command);

  addCommand(program, "rules", "list the presets, or show one rule set", [
    "fizzbuzz rules",
    "fizzbuzz rules sevens --json > mine.json",
  ])
    .argument("[NAME|FILE]", "a preset or a rule file")
    .option("--json", "print it as a rule file")
    .action(async (name: string | undefined, { json }: SequenceOptions) => {
      await (await import("./rule-commands.ts")).rulesCommand(name, json);
    });
}
