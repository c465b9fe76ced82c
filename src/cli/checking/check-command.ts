import { basename } from "node:path";
import { InputError } from "../../base/errors.ts";
import { check } from "../../check/check.ts";
import { USUAL_FULL_MARK } from "../../check/class/full-mark.ts";
import { ZIP_ENDING } from "../../check/class/handed-files.ts";
import { type Checker, checkSubmission, type Submitted } from "../../check/class/submission.ts";
import { LANGUAGES, languageOf, sourceKinds } from "../../check/languages/languages.ts";
import { pointsFor } from "../../check/mark/score.ts";
import { localeFor } from "../../check/report/locale.ts";
import { headlineOf } from "../../check/report/result.ts";
import { type CheckFormat, report } from "../../check/report/result-formats.ts";
import type { Reported } from "../../check/report/result-text.ts";
import { adviceAsText, partMarksText, verdictText } from "../../check/report/result-text.ts";
import { taskText } from "../../check/report/task-text.ts";
import { filesAt, withNeighbours } from "../../node/disk.ts";
import { withCommand } from "../../node/process-runner.ts";
import { EXIT } from "../exit.ts";
import { flush, print } from "../output.ts";
import { causeOf, isFolder } from "../user-files.ts";
import { beginChecking, type CheckingFlags } from "./begin-checking.ts";
import { chooseExercise } from "./choose-exercise.ts";

export interface CheckFlags extends CheckingFlags {
  format: CheckFormat;
}

export async function checkCommand(
  name: string,
  words: string[],
  isCommand: boolean,
  flags: CheckFlags,
): Promise<void> {
  const [first] = words;
  if (first === undefined && !isCommand) {
    const exercise = await chooseExercise(name, flags.locale);
    return print(`${taskText(exercise, localeFor(exercise.choice, flags.locale))}\n`);
  }
  if (first === undefined || (!isCommand && words.length > 1)) {
    throw new InputError(
      `give one source file, or a command after --, as in: fizzbuzz check ${name} -- ruby mine.rb`,
    );
  }
  if (isCommand && (flags.sandbox || flags.user !== undefined))
    throw new InputError(
      `${flags.sandbox ? "--sandbox" : "--user"}: a command after -- runs as it is. Give the file instead, with --run .rb=ruby`,
    );
  const begun = await beginChecking(name, isCommand ? { ...flags, sandbox: false } : flags);
  const checker = { ...begun.checker, skipsCauses: begun.checker.exercise.hints === false };
  const { say } = checker;
  if (checker.skipsCauses && flags.trace !== undefined)
    throw new InputError("--trace: this assignment has its hints turned off, so leave it out");
  let isVerdictShown = false;
  // A search for causes can take some seconds, and the verdict needn't wait for it.
  async function showVerdict(verdict: Reported): Promise<void> {
    isVerdictShown =
      flags.format === "text" && verdict.score !== null && languageOf(verdict.file ?? "") !== undefined;
    if (isVerdictShown) await print(verdictText(verdict, verdict.brief, say)).then(flush);
  }
  const result = await (isCommand ? checkArgv(checker, words) : checkPath(checker, first, showVerdict)).catch(
    (error: unknown) => {
      if (error instanceof InputError) throw error;
      throw new InputError(`can't run "${first}" (${causeOf(error)}): check its name and its permissions`);
    },
  );
  if (!result.passed) process.exitCode = result.score === null ? EXIT.badInput : EXIT.failed;
  const { outOf = USUAL_FULL_MARK, partMarks } = flags;
  if (flags.format !== "text") return print(await report(result, flags.format, { outOf, partMarks }, say));
  const showsMark = result.score !== null && (flags.outOf !== undefined || partMarks);
  await print(
    (isVerdictShown ? "" : verdictText(result, headlineOf(result), say)) +
      adviceAsText(result, say, { isOneAtATime: true }) +
      (showsMark && partMarks ? partMarksText(result.criteria, outOf, say) : "") +
      (showsMark ? `  ${say.verdict.mark(pointsFor(result.score ?? 0, outOf), outOf)}\n` : ""),
  );
}

async function checkArgv(checker: Checker, argv: string[]): Promise<Reported> {
  if (checker.exercise.function)
    throw new InputError("this task calls a function: give its source file, and not a command");
  if (checker.exercise.require || checker.exercise.languages)
    throw new InputError("this task says how the source must be written: give its file, and not a command");
  return (await withCommand(argv, (runner) => check(checker.exercise, { runner, files: [] }, checker)))
    .result;
}

async function checkPath(
  checker: Checker,
  path: string,
  onVerdict: (verdict: Reported) => unknown,
): Promise<Reported> {
  const holdsFiles = isFolder(path) || ZIP_ENDING.test(path);
  if (!holdsFiles && !languageOf(path, checker.languages)) {
    throw new InputError(
      `can't tell how to run "${path}": give a source file (${sourceKinds(LANGUAGES)}), or a command after --`,
    );
  }
  const [files, main] = holdsFiles ? [filesAt(path)] : [withNeighbours(path), basename(path)];
  return reported(
    await checkSubmission({ ...checker, main }, files, (verdict) => onVerdict(reported(verdict))),
  );
}

function reported({ result, file, needsALook }: Submitted): Reported {
  return { ...result, score: needsALook ? null : result.score, file };
}
