import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openAsBlob,
  openSync,
  rmdirSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { createInterface } from "node:readline";
import { setFlagsFromString } from "node:v8";
import { InputError } from "../../base/errors.ts";
import { listed, plural, quote } from "../../base/text.ts";
import { type ClassList, readClassList } from "../../check/class/class-list.ts";
import { type Arrangement, describeDownload, readDownload } from "../../check/class/download.ts";
import { USUAL_FULL_MARK } from "../../check/class/full-mark.ts";
import { grade } from "../../check/class/grade.ts";
import {
  feedbackFiles,
  GRADEBOOKS,
  type GradebookName,
  type Scale,
  unplaced,
  WITHOUT_WORKSHEET,
} from "../../check/class/gradebooks.ts";
import { type HandedFile, ZIP_ENDING } from "../../check/class/handed-files.ts";
import { describeMatches, matched } from "../../check/class/matching.ts";
import { Question } from "../../check/class/platforms.ts";
import { countOf, describeClass, type Row } from "../../check/class/rows.ts";
import { templatesIn } from "../../check/class/templates.ts";
import { filesInZip, zipOf } from "../../check/class/zip.ts";
import { asData } from "../../check/report/result-formats.ts";
import { filesAt } from "../../node/disk.ts";
import { EXIT } from "../exit.ts";
import { print, showProgress, warn } from "../output.ts";
import { causeOf, isFolder, parseFile, replaceFile } from "../user-files.ts";
import { beginChecking, type CheckingFlags } from "./begin-checking.ts";
import { classTable, overview, toLookAt } from "./class-report.ts";

export interface GradeFlags extends CheckingFlags, Arrangement {
  format: "text" | "json" | GradebookName;
  jobs?: number;
  feedback?: string;
  class?: string;
  names?: string;
  title?: string;
}

const LONGEST_NAME_BYTES = 255;

export async function gradeCommand(name: string, path: string, flags: GradeFlags): Promise<void> {
  const { format, feedback, jobs = availableParallelism() } = flags;
  // Over a long run V8 would let 60 MB of garbage gather, and each fork would have that much more to copy.
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=20");
  const { checker, sandboxProblem } = await beginChecking(name, flags);
  const list = await classListIn(flags);
  const files = (await filesOfDownload(path)).filter(
    (file) => resolve(path, file.path) !== resolve(flags.class ?? ""),
  );
  const download = await readDownload(basename(resolve(path)), files, {
    ...flags,
    hasList: Boolean(list),
  }).catch(asFlags);
  const submissions = list
    ? matched(download.submissions, list).map(({ submission }) => submission)
    : download.submissions;
  const reading = describeDownload(download) + (list ? `\n${describeMatches(submissions, list)}` : "");
  // Whatever can be refused is refused before the wait.
  const strays = format === "text" || format === "json" ? [] : unplaced(format, submissions);
  if (feedback !== undefined) prepareFeedback(feedback, path);
  const isTable = format === "text";
  if (!isTable || process.stderr.isTTY) await warn(reading);
  if (sandboxProblem) await requireConsent(sandboxProblem, submissions.length);

  const marked = new Map<unknown, Row>();
  const templates = await templatesIn(submissions);
  const rows = await grade({ ...checker, templates }, submissions, jobs, (row, { unmarked, unexplained }) => {
    marked.set(row.submission, row);
    showProgress(
      unmarked > 0
        ? `Marked ${marked.size} of ${submissions.length}`
        : `${describeClass([...marked.values()])} Looking for the mistakes of ${unexplained} more…`,
    );
  });
  showProgress("");

  const { worksheet } = list ?? {};
  const outOf = flags.outOf ?? worksheet?.outOf;
  const marks = { outOf: outOf ?? USUAL_FULL_MARK, title: flags.title ?? checker.exercise.name, worksheet };
  // The feedback comes first, as a reader that closes the pipe ends this program.
  const lost =
    feedback === undefined
      ? undefined
      : await saveFeedback(feedback, rows, marks).catch((error: Error) => error);
  if (isTable)
    await print(
      `${process.stderr.isTTY && process.stdout.isTTY ? "" : `${reading}\n`}\n${await classTable(rows, outOf)}\n${await overview(rows, checker.exercise)}`,
    );
  else if (format === "json")
    await print(
      `${JSON.stringify(
        rows.map(({ graded }) => asData(graded)),
        null,
        2,
      )}\n`,
    );
  else {
    await print(GRADEBOOKS[format].write(rows, marks));
    await warn(`${await overview(rows, checker.exercise)}${await toLookAt(rows, strays)}`.trimEnd());
  }
  if (format === "moodle" && !worksheet) await warn(WITHOUT_WORKSHEET);
  if (lost)
    throw new Error(`the feedback couldn't all be saved (${causeOf(lost)}): give --feedback another place`);

  const unchecked = rows.filter(({ isUnchecked }) => isUnchecked).map(({ graded }) => graded);
  if (unchecked[0])
    await warn(`fizzbuzz: ${plural(unchecked.length, "submission")} got no score: ${unchecked[0].summary}`);
  if (countOf(rows, "passed") < rows.length) process.exitCode = unchecked[0] ? EXIT.badInput : EXIT.failed;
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

async function classListIn({ class: path, names, outOf }: GradeFlags): Promise<ClassList | undefined> {
  if (path === undefined && names !== undefined)
    throw new InputError(
      "--names chooses the columns of a class list: give one with --class, or leave it out",
    );
  if (path === undefined) return undefined;
  const list = await parseFile(path, (text) => readClassList(text, names), { isTable: true });
  const full = list.worksheet?.outOf;
  if (outOf !== undefined && full !== undefined && outOf !== full)
    throw new InputError(`--out-of: Moodle's worksheet is out of ${full}, so leave this out`);
  return list;
}

function asFlags(error: unknown): never {
  if (!(error instanceof Question)) throw error;
  const flags = error.choices
    .slice(0, 2)
    .map((choice) => `--${error.about} ${error.about === "folder" ? quote(choice) : choice}`);
  throw new InputError(`${error.message}. Say which, as with ${listed(flags, "or")}`);
}

async function filesOfDownload(path: string): Promise<HandedFile[]> {
  if (!isFolder(path) && !ZIP_ENDING.test(path))
    throw new InputError(
      `"${path}" isn't a folder or a zip: give the download, or the folder that it unpacks to`,
    );
  try {
    return isFolder(path)
      ? filesAt(path, { followsTopLinks: true })
      : await filesInZip(await openAsBlob(path));
  } catch (error) {
    throw new InputError(`can't read "${path}": ${causeOf(error)}`);
  }
}

function prepareFeedback(path: string, download: string): void {
  if (`${resolve(path)}${sep}`.startsWith(`${resolve(download)}${sep}`)) {
    throw new InputError(
      `--feedback: "${path}" is the download or lies in it: give another place, such as feedback.zip`,
    );
  }
  try {
    const folder = ZIP_ENDING.test(path) ? dirname(path) : path;
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(join(folder, ".fizzbuzz-")));
    if (folder !== path && existsSync(path)) closeSync(openSync(path, "r+"));
  } catch (error) {
    throw new InputError(`--feedback: can't write to "${path}" (${causeOf(error)}): give another place`);
  }
}

async function saveFeedback(path: string, rows: readonly Row[], scale: Scale): Promise<undefined> {
  if (ZIP_ENDING.test(path)) {
    replaceFile(path, await zipOf(feedbackFiles(rows, scale)));
    return;
  }
  // One file that can't be written costs only itself.
  await Promise.all(
    [...feedbackFiles(rows, scale, LONGEST_NAME_BYTES)].map(async ([name, text]) => {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), text);
    }),
  );
}
