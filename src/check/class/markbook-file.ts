/** A markbook's stored format, in a file and in the browser. */

import * as v from "valibot";
import { at, InputError } from "../../base/errors.ts";
import { formatJson, formatVersion, objectOf, parsedBy, parseJson, validate } from "../../base/stored.ts";
import { en } from "../report/en/en.ts";
import { choiceAsData, choiceFromData } from "../tasks/choice.ts";
import type { Criterion } from "../tasks/exercise.ts";
import type { OwnFile, Submission } from "./download.ts";
import { MAX_MARK } from "./full-mark.ts";
import { withoutClutter } from "./handed-files.ts";
import { isWork } from "./loose.ts";
import { classListOf, type Entry, keyOf, type Markbook, type Terms } from "./markbook.ts";
import { SIGNS, type Status } from "./rows.ts";
import { MAX_FILE_MB, MAX_MB, unzipped } from "./unpacking.ts";

export const MAX_MARKBOOK_BYTES = 400 * 2 ** 20;

const KIND = "fizzbuzz marking";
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

const entrySchema = objectOf({
  submission: objectOf({
    ...{ key: text, learner: text, place: text, files },
    ...v.entriesFromList(["id", "address", "platform", "feedbackPath", "doubt"], v.optional(text)),
    ...v.entriesFromList(["isLate", "isMissing"], v.optional(flag)),
  }),
  earlier: v.optional(files),
  verdict: v.optional(
    objectOf({
      status: v.picklist(Object.keys(SIGNS) as Status[]),
      ...{
        score: v.nullable(share),
        file: v.nullable(text),
        step: v.optional(text),
        printed: v.optional(text),
      },
      ...{ summary: text, headline: text, place: text, report: text, isOneEditAway: flag, isPending: flag },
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
    }),
  ),
  own: v.optional(objectOf({ score: v.optional(share), comment: text, isStale: v.optional(flag) })),
});

const schema = objectOf({
  kind: v.literal(KIND),
  format: formatVersion(1),
  exercise: parsedBy(choiceFromData),
  ...{ partMarks: flag, strict: flag, title: text, list: text, columns: text },
  outOf: v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_MARK)),
  entries: v.pipe(
    v.array(entrySchema),
    v.check((entries) => new Set(entries.map(keyOf)).size === entries.length, "holds one learner twice"),
  ),
});

/** As JSON, with or without its entries. */
export function formatMarkbook({ entries = [], ...terms }: Terms & { entries?: readonly Entry[] }): string {
  return formatJson({ kind: KIND, format: 1, ...terms, exercise: choiceAsData(terms.exercise), entries });
}

export function parseMarkbook(source: string): Markbook {
  if (!source.includes(`"${KIND}"`))
    throw new InputError('it is another kind of file: choose one that "Save the marking" wrote');
  const { kind: _, format: __, ...book } = validate(schema, parseJson(source));
  at("list", () => classListOf(book));
  return book;
}

export const parseEntry = (source: string): Entry => validate(entrySchema, parseJson(source));
