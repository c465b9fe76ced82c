/** What `grade` begins from: a marking or a new one, the class list and the download. */
import { existsSync, openAsBlob } from "node:fs";
import { basename, resolve } from "node:path";
import { decodeText } from "../../base/encoding.ts";
import { at, InputError } from "../../base/errors.ts";
import { present } from "../../base/groups.ts";
import { isSameData } from "../../base/stored.ts";
import { quote } from "../../base/text.ts";
import { describeArrival, seemsAnotherClass, withList, withWork } from "../../check/class/arrivals.ts";
import type { ListTerms } from "../../check/class/class-list.ts";
import { classListOf, readClassList } from "../../check/class/class-list.ts";
import type { Arrangement, Submission } from "../../check/class/download.ts";
import { describeDownload, readDownload } from "../../check/class/download.ts";
import type { HandedFile } from "../../check/class/handed-files.ts";
import { ZIP_ENDING } from "../../check/class/handed-files.ts";
import type { Markbook } from "../../check/class/markbook.ts";
import { newMarkbook, withTerms } from "../../check/class/markbook.ts";
import { kept, MAX_MARKBOOK_BYTES, parseMarkbook } from "../../check/class/markbook-file.ts";
import { filesInZip } from "../../check/class/zip.ts";
import { localeCalled, localeFor } from "../../check/report/locale.ts";
import type { Choice } from "../../check/tasks/choice.ts";
import { choiceAsData, nameOf } from "../../check/tasks/choice.ts";
import { filesAt } from "../../node/disk.ts";
import { causeOf, isFolder, parseFile, readBytes } from "../user-files.ts";
import type { CheckingFlags } from "./begin-checking.ts";

export interface IntakeFlags
  extends Arrangement,
    Pick<CheckingFlags, "outOf" | "partMarks" | "strict" | "locale"> {
  marking?: string;
  class?: string;
  names?: string;
  title?: string;
}

export async function markingBytes({ marking }: IntakeFlags): Promise<Buffer | undefined> {
  return marking !== undefined && existsSync(marking)
    ? readBytes(marking, { maxBytes: MAX_MARKBOOK_BYTES })
    : undefined;
}

/** A flag that is left out leaves the marking's own terms as they are. */
export async function openedMarkbook(
  exercise: Choice,
  bytes: Buffer | undefined,
  flags: IntakeFlags,
): Promise<Markbook> {
  const parse = (stored: Buffer): Markbook =>
    parseMarkbook(decodeText(stored, { maxBytes: MAX_MARKBOOK_BYTES }));
  let book = bytes
    ? at(`${flags.marking}: can't be added to, and was left as it is`, () => parse(bytes))
    : newMarkbook(exercise);
  if (nameOf(book.exercise) !== nameOf(exercise))
    throw new InputError(
      `--marking: "${flags.marking}" is for ${quote(nameOf(book.exercise))}: name that exercise, or give another file`,
    );

  const { partMarks = book.partMarks, strict = book.strict, title = book.title, outOf = book.outOf } = flags;
  const locale = flags.locale === undefined ? book.locale : localeCalled(flags.locale).tag;
  const isAsItWas = isSameData(
    [choiceAsData(exercise), partMarks, strict, localeFor(exercise, locale).tag],
    [choiceAsData(book.exercise), book.partMarks, book.strict, localeFor(book.exercise, book.locale).tag],
  );
  if (!isAsItWas) book = withTerms(book, { exercise, partMarks, strict, locale });
  const list = await listIn(flags, title);
  if (list || title !== book.title) book = withList(book, { ...list, title });

  const { outOf: full, platform } = classListOf(book) ?? {};
  if (flags.outOf !== undefined && full !== undefined && flags.outOf !== full)
    throw new InputError(
      `--out-of: ${platform}'s ${platform === "Moodle" ? "worksheet" : "gradebook"} is out of ${full}, so leave this out`,
    );
  return { ...book, outOf };
}

async function listIn({ class: path, names }: IntakeFlags, title: string): Promise<ListTerms | undefined> {
  if (path === undefined && names !== undefined)
    throw new InputError(
      "--names chooses the columns of a class list: give one with --class, or leave it out",
    );
  function parse(list: string): ListTerms {
    const terms = { list, columns: names ?? "", title };
    readClassList(terms);
    return terms;
  }
  return path === undefined ? undefined : parseFile(path, parse, { isTable: true });
}

/** The markbook with the download in it, and how that was read. */
export async function withDownload(
  book: Markbook,
  path: string,
  flags: IntakeFlags,
): Promise<{ book: Markbook; reading: string }> {
  const ours = present([flags.class, flags.marking]).map((file) => resolve(file));
  const files = (await filesOfDownload(path)).filter((file) => !ours.includes(resolve(path, file.path)));
  const name = basename(resolve(path));
  const download = await readDownload(name, files, {
    ...flags,
    hasList: book.list !== "",
    task: nameOf(book.exercise),
  });
  // Without a marking to write, files are read only as they are needed.
  const arrivals: Submission[] = [];
  for (const submission of download.submissions)
    arrivals.push(flags.marking === undefined ? submission : await kept(submission));

  const added = withWork(book, name.replace(ZIP_ENDING, ""), arrivals);
  const remarks = present([
    describeDownload(download),
    describeArrival(book, added),
    seemsAnotherClass(book, arrivals) &&
      `Few of these are in "${flags.marking}" yet. If they are another class, give them a file of their own.`,
  ]);
  return { book: added, reading: remarks.filter(Boolean).join(" ") };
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
