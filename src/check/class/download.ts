/** Sorts the files of a download into one submission for each learner, and accounts for every other file. */

import { decodeSource } from "../../base/encoding.ts";
import { InputError } from "../../base/errors.ts";
import { countsOf, groupsOf } from "../../base/groups.ts";
import { fileName, safeName } from "../../base/paths.ts";
import { listed, plural, printable, quote } from "../../base/text.ts";
import { savedByHandout, triesInClassroom } from "./google.ts";
import { type HandedFile, isClutter, isRecord, ZIP_ENDING } from "./handed-files.ts";
import { depthOfLearners, ownerByPlace, wrappingOf } from "./loose.ts";
import type { Layout, Listing, Owned, Platform, Sorting, Taken } from "./platform.ts";
import { isSameFolder, LAYOUTS } from "./platform.ts";
import { PLATFORMS } from "./platforms.ts";

/** Under its original name, with the name of the file or folder that it came in. */
export interface OwnFile extends HandedFile {
  readonly place: string;
  /** Its bytes, where a markbook keeps them. */
  readonly base64?: string | undefined;
}

export interface Submission
  extends Pick<Owned, "key" | "learner" | "id" | "address" | "feedbackPath" | "isLate"> {
  /** The platform whose name it has. */
  readonly platform?: string | undefined;
  /** The name alone, where a detail has been added to tell namesakes apart. */
  readonly name?: string | undefined;
  /** The key of the platform's submission that a row took its work from. */
  readonly from?: string | undefined;
  readonly files: readonly OwnFile[];
  /** The name of its first file or folder in the download. */
  readonly place: string;
  /** It is a pupil on the class list who handed in nothing. */
  readonly isMissing?: boolean | undefined;
  /** Why only the teacher can say whose it is. */
  readonly doubt?: string | undefined;
}

export interface Download {
  readonly submissions: readonly Submission[];
  /** How it was read, in words. */
  readonly reading: string;
  readonly assignment?: Taken | undefined;
  readonly passedOver: ReadonlyMap<Reason, number>;
  /** The names of those that were passed over as not work. */
  readonly records: readonly string[];
}

/** The teacher's answers, where the names alone don't decide. */
export interface Arrangement {
  readonly layout?: Layout | undefined;
  readonly folder?: readonly string[] | undefined;
  /** A class list will say whose each loose file is. */
  readonly hasList?: boolean;
  /** The exercise's name, which the handout writes into its files' names. */
  readonly task?: string;
}

const REASONS = {
  clutter: "hidden or made by a program",
  earlier: "from earlier attempts",
  elsewhere: "in other folders or for other tasks",
  platform: "from the platform itself",
  record: "of marks, settings or our own",
};

type Reason = keyof typeof REASONS;

interface Sorted extends Owned {
  readonly file: HandedFile;
  readonly platform?: string | undefined;
  readonly place: string;
}

const MAX_RECEIPT_BYTES = 100_000;

export const byName = new Intl.Collator("en", { numeric: true }).compare;

/** `name` is that of the zip or the folder. */
export async function readDownload(
  name: string,
  all: readonly HandedFile[],
  arrangement: Arrangement = {},
): Promise<Download> {
  const files = all.filter(({ path }) => !isClutter(path.split("/", 1).join("")));
  const none = new InputError(`${quote(name)} has no submissions in it: check that it is the download`);
  if (files.length === 0) throw none;
  const { owners, ...read } = await ownersOf(name.replace(ZIP_ENDING, ""), files, arrangement);
  const passedOver: Reason[] = Array(all.length - files.length).fill("clutter");
  const passOver = ({ path }: HandedFile, reason: Reason): unknown =>
    path.endsWith("/") || passedOver.push(reason);
  const sorted = files.flatMap((file, index) => {
    const owner = owners[index];
    if (typeof owner === "object") return [{ ...owner, file }];
    passOver(file, owner ?? "clutter");
    return [];
  });
  const groups = groupsOf(
    sorted.sort((one, other) => byName(one.place, other.place)),
    ({ platform = "", key }) => `${platform}/${key}`,
  );
  const submissions: Submission[] = [];
  for (const [key, group] of groups) {
    const latest = latestOf(group);
    for (const each of group.filter((one) => !latest.has(one) || one.original === ""))
      passOver(each.file, each.isReceipt ? "platform" : each.original === "" ? "elsewhere" : "earlier");
    submissions.push(await submissionOf(key, [...latest]));
  }
  if (submissions.length === 0) throw none;
  const records = files.filter((_, index) => owners[index] === "record").map(({ path }) => fileName(path));
  return { ...read, submissions: toldApart(submissions), passedOver: countsOf(passedOver), records };
}

/** One learner's latest attempt, and in it the latest of each file. */
function latestOf(group: readonly Sorted[]): Set<Sorted> {
  const last = group.reduce((latest, { attempt = "" }) => (attempt > latest ? attempt : latest), "");
  const attempt = group.filter(({ attempt: own = "" }) => own === last);
  const highest = new Map<string, number>();
  for (const { original, revision = 0 } of attempt)
    highest.set(original, Math.max(revision, highest.get(original) ?? 0));
  return new Set(attempt.filter(({ original, revision = 0 }) => revision === highest.get(original)));
}

/** Namesakes get their address, their number or their file's name. */
export function toldApart<Each extends Submission>(submissions: readonly Each[]): Each[] {
  const uses = countsOf(submissions.map(({ learner }) => learner));
  return submissions.map((each) => {
    const detail = each.address ?? each.id ?? each.key.replace(/^[^/]*\//, "");
    return uses.get(each.learner) === 1
      ? each
      : { ...each, name: each.name ?? each.learner, learner: `${each.learner} (${printable(detail)})` };
  });
}

export function describeDownload({ submissions, reading, passedOver, records }: Download): string {
  const named = ` (${listed(records.slice(0, 20).map(quote))})`;
  const counts = [...passedOver].map(
    ([reason, count]) => `${plural(count, "file")} ${REASONS[reason]}${reason === "record" ? named : ""}`,
  );
  return `Read as ${reading}. That makes ${plural(submissions.length, "learner")}.${counts.length > 0 ? ` Passed over: ${listed(counts)}.` : ""}`;
}

type Owners = (Omit<Sorted, "file"> | Reason | undefined)[];

interface Read extends Pick<Download, "reading" | "assignment"> {
  readonly owners: Owners;
}

const placed = (owned: Owned | undefined, place = owned?.place, platform?: string): Owners[number] =>
  owned && { ...owned, place: place ?? owned.key, platform };

/** Each file's owner, by the first platform that knows it. */
async function byPlatforms(
  listing: Omit<Listing, "isChosen">,
  layout: Layout | undefined,
): Promise<Read & { platforms: Platform[] }> {
  let owners: Owners = listing.files.map(() => undefined);
  const platforms: Platform[] = [];
  for (const platform of PLATFORMS.filter((each) => (layout ?? each.layout) === each.layout)) {
    if (platform.isLastResort && platforms.length > 0) break;
    const sorting = await platform.sort({ ...listing, isChosen: layout !== undefined });
    if (sorting?.assignment)
      return { ...ofAssignment(sorting, sorting.assignment, platform.name, listing), platforms };
    if (!sorting?.owners.some((owner, index) => owner && !owners[index])) continue;
    owners = owners.map((owner, index) => owner ?? placed(sorting.owners[index], undefined, platform.name));
    platforms.push(platform);
  }
  return {
    owners,
    platforms,
    reading: `a download from ${listed([...new Set(platforms.map(({ name }) => name))])}`,
  };
}

function ofAssignment(
  { owners }: Sorting,
  assignment: Taken,
  platform: string,
  { folders, paths }: Omit<Listing, "isChosen">,
): Read {
  const known = [...assignment.choices, ...new Set(paths.flat())];
  const unknown = folders.filter((wanted) => !known.some((name) => isSameFolder(name, wanted)));
  if (unknown.length > 0) throw noSuchFolder(unknown);
  const which =
    assignment.name === undefined
      ? ""
      : `, taking each learner's latest version of ${quote(assignment.name)}`;
  return {
    owners: owners.map((owned) => placed(owned, owned?.learner, platform) ?? "elsewhere"),
    reading: `a download from ${platform}${which}`,
    assignment,
  };
}

async function ownersOf(root: string, files: readonly HandedFile[], arrangement: Arrangement): Promise<Read> {
  const { layout, folder: folders = [], hasList = false, task } = arrangement;
  const paths = files.map(({ path }) => [root, ...path.split("/")]);
  const saved = task === undefined || layout ? [] : savedByHandout(files, safeName(task));
  // The handout's own names would look like Google's, as a class list's do.
  const { platforms, ...read } = await byPlatforms(
    { files, paths, folders, hasList: hasList || saved.some(Boolean) },
    layout,
  );
  if (read.assignment) return read;

  const isIn = (names: readonly string[]): boolean =>
    folders.every((name) => names.slice(0, -1).includes(name));
  if (!paths.some(isIn)) throw noSuchFolder(folders);
  if (folders.length > 0) {
    const inside = files.filter((_, index) => isIn(paths[index] ?? []));
    const { owners, reading } = await ownersOf(root, inside, { ...arrangement, folder: [] });
    const rest = owners.values();
    return { owners: paths.map((names) => (isIn(names) ? rest.next().value : "elsewhere")), reading };
  }
  if (layout === "one") {
    const learner = (wrappingOf(files) > 0 && files[0]?.path.split("/", 1)[0]) || root;
    return {
      owners: files.map(({ path }) => placed({ key: learner, learner, original: path })),
      reading: "one learner's work",
    };
  }

  const records = new Set<HandedFile>();
  for (const [index, file] of files.entries())
    if (!read.owners[index] && (await isRecord(file))) records.add(file);
  const work = files.filter((file) => !records.has(file));
  // Inside a learner's own folder, a table is part of their work.
  const loosely = (file: HandedFile, depth: number): Owners[number] => {
    const names = file.path.split("/");
    if (records.has(file) && (names.length <= depth + 1 || layout === "files")) return "record";
    const place = layout === "files" ? names.slice(depth).join("/") : undefined;
    return placed(ownerByPlace(file.path, depth, layout === "files"), place);
  };
  const wrapping = wrappingOf(work);

  if (platforms.length > 0) {
    // In a platform's download, a bare folder is only the way to the files.
    const isPlatformsOwn = ({ path }: HandedFile): boolean =>
      path.endsWith("/") || platforms.some(({ extra }) => extra === fileName(path));
    const owners = files.map(
      (file, index) => read.owners[index] ?? (isPlatformsOwn(file) ? "platform" : loosely(file, wrapping)),
    );
    return { ...read, owners };
  }
  if (layout && layout !== "files" && layout !== "folders")
    throw new InputError(`no file here is named as ${LAYOUTS[layout]} names them: choose another layout`);

  const hasFolders = work.some(({ path }) => path.split("/").length > wrapping + 1);
  const chosenDepth = layout === "folders" && !hasFolders ? Math.max(0, wrapping - 1) : wrapping;
  const depth = layout || saved.some(Boolean) ? chosenDepth : await depthOfLearners(work);
  const tries = layout ? [] : triesInClassroom(files, depth);
  return {
    owners: files.map(
      (file, index) => placed(saved[index] ?? tries[index], fileName(file.path)) ?? loosely(file, depth),
    ),
    reading: layout ? LAYOUTS[layout].toLowerCase() : "a file or a folder for each learner",
  };
}

function noSuchFolder(names: readonly string[]): InputError {
  return new InputError(
    `there is no folder called ${listed(names.map(quote))} in the download: check its name`,
  );
}

async function submissionOf(key: string, own: Sorted[]): Promise<Submission> {
  const [{ learner, id, address, isLate, feedbackPath, platform, place }] = own as [Sorted];
  const taken = new Set<string>();
  const files = own
    .filter(({ original }) => original !== "")
    .map(({ file, original, place: cameIn }) => {
      // Two files of one name both count.
      const path = taken.has(original) ? `${cameIn}/${original}` : original;
      taken.add(path);
      return { ...file, path, place: cameIn };
    });
  const name = (await nameOnReceipt(own.find(({ isReceipt }) => isReceipt)?.file)) ?? learner;
  return {
    key,
    learner: printable(name.normalize()),
    id,
    address,
    isLate,
    feedbackPath,
    platform,
    place,
    files,
  };
}

async function nameOnReceipt(receipt: HandedFile | undefined): Promise<string | undefined> {
  const bytes =
    receipt && receipt.size < MAX_RECEIPT_BYTES ? await receipt.read().catch(() => undefined) : undefined;
  return bytes && /^[^:\n]+: *(.+?) \([^()]*\)\s*$/m.exec(decodeSource(bytes).slice(0, 300))?.[1];
}
