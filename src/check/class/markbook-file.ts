/** A markbook's stored format, in a file and in the browser. */

import * as v from "valibot";
import { at, InputError } from "../../base/errors.ts";
import { formatJson, formatVersion, objectOf, parsedBy, parseJson, validate } from "../../base/stored.ts";
import { en } from "../report/en/en.ts";
import { localeFor } from "../report/locale.ts";
import { choiceAsData, choiceFromData, nameOf } from "../tasks/choice.ts";
import type { Criterion } from "../tasks/exercise.ts";
import { classListOf } from "./class-list.ts";
import type { OwnFile, Submission } from "./download.ts";
import { MAX_MARK, USUAL_FULL_MARK } from "./full-mark.ts";
import { withoutClutter } from "./handed-files.ts";
import { isWork } from "./loose.ts";
import type { Markbook, Terms } from "./markbook.ts";
import type { RowChange } from "./markbook-changes.ts";
import type { Row } from "./rows.ts";
import { keyOf, SIGNS, type Status } from "./rows.ts";
import { MAX_FILE_MB, MAX_MB, unzipped } from "./unpacking.ts";

export const MAX_MARKBOOK_BYTES = 400 * 2 ** 20;

const KIND = "fizzbuzz marking";
const FORMAT = 2;
const LARGEST_OTHER = 100_000;

type StoredFile = Omit<OwnFile, "read">;

function readable(file: StoredFile): OwnFile {
  async function read(): Promise<Uint8Array> {
    if (file.base64 === undefined) throw new Error("it was too large to keep");
    return Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
  }
  return { ...file, read };
}

/** Reads a learner's sources and small files into memory, so that the download isn't needed again. */
export async function kept(submission: Submission): Promise<Submission> {
  const { files: opened, unopened } = await unzipped(submission.files);
  // A zip that couldn't be opened stays as it is, so that its row says so.
  const all = unopened.length > 0 ? withoutClutter(submission.files) : opened;
  let room = MAX_MB * 2 ** 20;
  const files: OwnFile[] = [];
  for (const { path, size, read } of all.toSorted(
    (one, other) => Number(isWork(other)) - Number(isWork(one)),
  )) {
    const fits = size <= Math.min(room, isWork({ path }) ? MAX_FILE_MB * 2 ** 20 : LARGEST_OTHER);
    const bytes = fits ? await read().catch(() => undefined) : undefined;
    room -= bytes?.length ?? 0;
    const { place } = submission.files.find((file) => `${path}/`.startsWith(`${file.path}/`)) ?? submission;
    const base64 = bytes && btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    files.push(readable({ path, size, place, base64 }));
  }
  return { ...submission, files };
}

const [text, flag] = [v.string(), v.boolean()];
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const base64 = v.pipe(
  text,
  v.check((typed) => typed.length % 4 === 0 && /^[\w+/]*={0,2}$/.test(typed), "is damaged"),
);
const files = v.array(
  v.pipe(
    objectOf({ path: text, place: text, size: v.number(), base64: v.optional(base64) }),
    v.transform(readable),
  ),
);

const remark = { score: v.optional(share), comment: text };

const PART_SCHEMAS = {
  work: {
    submission: objectOf({
      key: text,
      learner: text,
      place: text,
      files,
      ...v.entriesFromList(
        ["name", "id", "address", "platform", "from", "feedbackPath", "doubt"],
        v.optional(text),
      ),
      ...v.entriesFromList(["isLate", "isMissing"], v.optional(flag)),
    }),
    earlier: v.optional(files),
  },
  verdict: objectOf({
    status: v.picklist(Object.keys(SIGNS) as Status[]),
    score: v.nullable(share),
    file: v.nullable(text),
    ...v.entriesFromList(["summary", "headline", "place", "report"], text),
    ...v.entriesFromList(["step", "printed"], v.optional(text)),
    ...v.entriesFromList(["isOneEditAway", "isPending"], flag),
    ...v.entriesFromList(["isOutdated", "isUnchecked"], v.optional(flag)),
    criteria: v.optional(
      v.array(
        objectOf({
          id: v.picklist(Object.keys(en.verdict.criteria) as Criterion[]),
          weight: v.number(),
          passed: flag,
        }),
      ),
    ),
    mistakes: v.array(objectOf({ id: text, cause: text, hint: text, line: v.optional(v.number()) })),
    data: v.optional(v.record(text, v.unknown())),
  }),
  own: objectOf({
    ...remark,
    isStale: v.optional(flag),
    shared: v.optional(v.record(text, objectOf(remark))),
  }),
};

const rowSchema = v.pipe(
  objectOf({
    ...PART_SCHEMAS.work,
    verdict: v.optional(PART_SCHEMAS.verdict),
    own: v.optional(PART_SCHEMAS.own),
  }),
  v.transform((row) => withDoubtApart(row)),
);

/** Format 1 wrote a doubt into the verdict. */
function withDoubtApart(row: Row): Row {
  const { submission, verdict } = row;
  const apart = (words: string): string => words.replace(`${submission.doubt}. As for the work, `, "");
  if (!submission.doubt || !verdict) return row;
  return {
    ...row,
    verdict: {
      ...verdict,
      summary: apart(verdict.summary),
      headline: apart(verdict.headline),
      report: apart(verdict.report),
    },
  };
}

const schema = objectOf({
  kind: v.literal(KIND),
  format: v.pipe(
    v.unknown(),
    v.transform((format) => (format === 1 ? FORMAT : format)),
    formatVersion(FORMAT),
  ),
  name: v.optional(text, ""),
  exercise: parsedBy(choiceFromData),
  ...v.entriesFromList(["partMarks", "strict"], flag),
  ...v.entriesFromList(["title", "list", "columns"], text),
  outOf: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_MARK))),
  locale: v.optional(text),
  downloads: v.optional(v.array(text)),
  entries: v.pipe(
    v.array(rowSchema),
    v.check((rows) => new Set(rows.map(keyOf)).size === rows.length, "holds one learner twice"),
  ),
});

/** As JSON, with or without its rows. */
export function formatMarkbook({ rows = [], ...terms }: Terms & { rows?: readonly Row[] }): string {
  return formatJson({
    kind: KIND,
    format: FORMAT,
    ...terms,
    exercise: choiceAsData(terms.exercise),
    entries: rows,
  });
}

export const isMarkbook = (source: string): boolean => source.slice(0, 100).includes(`"${KIND}"`);

export function parseMarkbook(source: string): Markbook {
  if (!source.includes(`"${KIND}"`))
    throw new InputError('it is another kind of file: choose one that "Save the marking" or --marking wrote');
  const { kind: _, format: __, entries: rows, downloads, ...terms } = validate(schema, parseJson(source));
  // Format 1 had no downloads, and wrote the usual full mark and title whether or not the teacher had chosen them.
  const unchosen = !downloads && {
    outOf: terms.outOf === USUAL_FULL_MARK ? undefined : terms.outOf,
    title: terms.title === nameOf(terms.exercise) ? "" : terms.title,
  };
  const book = { ...terms, ...unchosen, downloads: downloads ?? [""], rows };
  at("list", () => classListOf(book));
  localeFor(book.exercise, book.locale);
  return book;
}

/** One part of a row, as the browser keeps it. In format 1 the work's record held the whole row. */
export function parsePart(part: keyof RowChange, source: string): RowChange {
  const data = parseJson(source);
  if (part === "verdict") return { verdict: validate(v.nullable(PART_SCHEMAS.verdict), data) };
  if (part === "own") return { own: validate(v.nullable(PART_SCHEMAS.own), data) };
  const { verdict, own, ...work } = validate(rowSchema, data);
  return { work, ...(verdict && { verdict }), ...(own && { own }) };
}
