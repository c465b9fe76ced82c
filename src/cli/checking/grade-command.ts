import { availableParallelism } from "node:os";
import { createInterface } from "node:readline";
import { setFlagsFromString } from "node:v8";
import { InputError, orComplaint } from "../../base/errors.ts";
import { listed, plural, quote } from "../../base/text.ts";
import { describeHeld } from "../../check/class/arrivals.ts";
import { classListOf } from "../../check/class/class-list.ts";
import type { Submission } from "../../check/class/download.ts";
import { grade } from "../../check/class/grade.ts";
import type { GradebookName } from "../../check/class/gradebooks.ts";
import { GRADEBOOKS, unplaced, WITHOUT_WORKSHEET } from "../../check/class/gradebooks.ts";
import type { Markbook } from "../../check/class/markbook.ts";
import { isUnmarked, judged } from "../../check/class/markbook.ts";
import { describeMatches } from "../../check/class/matching.ts";
import { Question } from "../../check/class/platform.ts";
import type { Row } from "../../check/class/rows.ts";
import { countOf, describeClass, keyOf, rowAsData } from "../../check/class/rows.ts";
import type { Checker } from "../../check/class/submission.ts";
import { templatesIn } from "../../check/class/templates.ts";
import { localeFor } from "../../check/report/locale.ts";
import type { Exercise } from "../../check/tasks/exercise.ts";
import { EXIT } from "../exit.ts";
import { print, showProgress, warn } from "../output.ts";
import { causeOf, replaceFile } from "../user-files.ts";
import type { CheckingFlags } from "./begin-checking.ts";
import { beginChecking } from "./begin-checking.ts";
import { classTable, overview, toLookAt } from "./class-report.ts";
import type { IntakeFlags } from "./grade-intake.ts";
import { markingBytes, openedMarkbook, withDownload } from "./grade-intake.ts";
import type { Outputs } from "./grade-outputs.ts";
import { prepareOutputs, saveFeedback, saveMarking } from "./grade-outputs.ts";

export interface GradeFlags extends CheckingFlags, IntakeFlags, Outputs {
  format: "text" | "json" | GradebookName;
  jobs?: number;
}

export async function gradeCommand(name: string, path: string | undefined, flags: GradeFlags): Promise<void> {
  const { format, marking, feedback } = flags;
  // Over a long run V8 would let 60 MB of garbage gather, and each fork would have that much more to copy.
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=20");
  const { checker, sandboxProblem } = await beginChecking(name, flags);
  const stored = await markingBytes(flags);
  if (path === undefined && !stored)
    throw new InputError("give the download, or a marking that is there already with --marking");

  const opened = await openedMarkbook(checker.exercise.choice, stored, flags);
  const added =
    path === undefined
      ? { book: opened, reading: "" }
      : await withDownload(opened, path, flags).catch(asFlags);
  const list = classListOf(added.book);
  const submissions = added.book.rows.map(({ submission }) => submission);
  const listing = list && `${describeMatches(submissions, list)} ${describeHeld(added.book)}`.trim();
  const reading = [added.reading, listing].filter(Boolean).join("\n");

  // Whatever can be refused is refused before the wait.
  const strays =
    format === "text" || format === "json" ? [] : orComplaint(() => unplaced(format, added.book));
  if (strays instanceof InputError) asFlags(strays);
  prepareOutputs(flags, path, [flags.class, name]);
  const isTable = format === "text" && flags.output === undefined;
  if (reading && (!isTable || process.stderr.isTTY)) await warn(reading);

  const book = await marked(added.book, checker, sandboxProblem, flags);
  // The files come first, as a reader that closes the pipe ends this program.
  if (marking !== undefined) saveMarking(marking, book, stored);
  const lost =
    feedback === undefined ? undefined : await saveFeedback(feedback, book).catch((error: Error) => error);
  const isReadingShown = !isTable || (process.stderr.isTTY && process.stdout.isTTY);
  const marks = (isReadingShown ? "" : `${reading}\n`) + (await marksAs(format, book, checker.exercise));
  if (flags.output === undefined) await print(marks);
  else replaceFile(flags.output, marks);

  const { rows } = book;
  if (!isTable && format !== "json")
    await warn(`${await overview(rows, checker.exercise)}${await toLookAt(rows, strays)}`.trimEnd());
  if (format === "moodle" && !list?.worksheet) await warn(WITHOUT_WORKSHEET);
  if (lost)
    throw new Error(`the feedback couldn't all be saved (${causeOf(lost)}): give --feedback another place`);
  const unchecked = rows.flatMap(({ verdict }) => (verdict?.isUnchecked ? [verdict] : []));
  if (unchecked[0])
    await warn(`fizzbuzz: ${plural(unchecked.length, "submission")} got no score: ${unchecked[0].summary}`);
  if (countOf(rows, "passed") < rows.length) process.exitCode = unchecked[0] ? EXIT.badInput : EXIT.failed;
}

/** The command can run more than the desk can, so it tries again whatever has no mark of ours. */
async function marked(
  book: Markbook,
  checker: Checker,
  sandboxProblem: string | undefined,
  { jobs = availableParallelism() }: GradeFlags,
): Promise<Markbook> {
  const rows = new Map(book.rows.map((row) => [keyOf(row), row]));
  const isWaiting = (row: Row): boolean =>
    isUnmarked(row) || row.verdict?.score === null || Boolean(row.verdict?.isOutdated);
  const waiting = book.rows.filter(isWaiting).map(({ submission }) => submission);
  const programs = waiting.filter(({ files }) => files.length > 0).length;
  if (sandboxProblem && programs > 0) await requireConsent(sandboxProblem, programs);

  const templates = await templatesIn(book.rows.map(({ submission }) => submission));
  const unmarked = new Set(waiting);
  const unexplained = new Set<Submission>();
  await grade(
    {
      ...checker,
      partMarks: book.partMarks,
      strict: book.strict,
      say: localeFor(book.exercise, book.locale),
      templates,
    },
    waiting,
    jobs,
    (submission, verdict) => {
      rows.set(submission.key, judged(rows.get(submission.key) as Row, submission, verdict));
      unmarked.delete(submission);
      if (verdict.isPending) unexplained.add(submission);
      else unexplained.delete(submission);
      if (!process.stderr.isTTY) return;
      showProgress(
        unmarked.size > 0
          ? `Marked ${waiting.length - unmarked.size} of ${waiting.length}`
          : `${describeClass([...rows.values()])} Looking for the mistakes of ${unexplained.size} more…`,
      );
    },
  );
  showProgress("");
  return { ...book, rows: [...rows.values()] };
}

async function marksAs(format: GradeFlags["format"], book: Markbook, exercise: Exercise): Promise<string> {
  if (format === "text")
    return `\n${await classTable(book, exercise)}\n${await overview(book.rows, exercise)}`;
  return format === "json"
    ? `${JSON.stringify(book.rows.map(rowAsData), null, 2)}\n`
    : GRADEBOOKS[format].write(book);
}

async function requireConsent(problem: string, learners: number): Promise<void> {
  const danger = `there is no sandbox here, so ${plural(learners, "learner's program", "learners' programs")} could read or change your files`;
  const ways = `Mark them in the handout (fizzbuzz handout); or get the sandbox: ${problem}; or add --no-sandbox if you trust them`;
  if (!process.stdin.isTTY || !process.stderr.isTTY) throw new InputError(`${danger}. ${ways}`);
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  reader.on("SIGINT", () => process.exit(EXIT.interrupted));
  reader.setPrompt(`fizzbuzz: ${danger}. ${ways}.\nRun them all the same? Type yes or no: `);
  reader.prompt();
  const { value: answer = "" } = await reader[Symbol.asyncIterator]().next();
  reader.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new InputError("no program was run");
}

function asFlags(error: unknown): never {
  if (!(error instanceof Question)) throw error;
  const flags = error.choices
    .slice(0, 2)
    .map((choice) => `--${error.about} ${error.about === "layout" ? choice : quote(choice)}`);
  throw new InputError(`${error.message}. Say which, as with ${listed(flags, "or")}`);
}
