/** Gives each submission to the pupil on the class list whose name, number or address it bears. Any doubt is the teacher's. */

import { groupsOf } from "../../base/groups.ts";
import { listed, plural, printable, quote } from "../../base/text.ts";
import { keyOf, wordsIn } from "../../roster/headings.ts";
import type { ClassList, Pupil } from "./class-list.ts";
import { type OwnFile, type Submission, toldApart } from "./download.ts";
import { stemOf } from "./handed-files.ts";

/** A pupil's row, and the submissions that went into it. A row in doubt has its one submission. */
export interface Match {
  readonly submission: Submission;
  readonly sources: readonly Submission[];
}

interface Fit {
  readonly pupil: Pupil;
  /** Nothing stands beside the name that could make it someone else's. */
  readonly isExact: boolean;
}

/** `isLoose` lets it stand among other words. */
type Signs = Map<string, { readonly sign: string; readonly pupil: Pupil; readonly isLoose: boolean }[]>;

const LONGEST_NAME = 8;
const LIST = "list/";

export const isListed = ({ key }: Submission): boolean => key.startsWith(LIST);

export function matched(submissions: readonly Submission[], list: ClassList): Match[] {
  const signs = signsOf(list.pupils);
  const rows = rowsOf(list);
  const known = new Map<string, Pupil>();
  for (const [pupil, { key, id }] of rows) known.set(key, pupil).set(`${list.platform} ${id}`, pupil);

  function fitsOf({ key, learner, platform, id, address }: Submission): Fit[] {
    const byName = fitsIn(learner, signs);
    const isNumbered = id !== undefined && platform !== undefined && platform === list.platform;
    const own = known.get(key) ?? (isNumbered ? known.get(`${platform} ${id}`) : undefined);
    // In a group assignment Moodle's numbers are the groups', so the name must not be another's.
    const isAnothers =
      platform === "Moodle" && byName.length > 0 && !byName.some(({ pupil }) => pupil === own);
    if (own && (known.has(key) || !isAnothers)) return [{ pupil: own, isExact: true }];
    if (isNumbered) return [];
    const byDetail = [address, id]
      .flatMap((detail) => fitsIn(detail ?? "", signs))
      .filter(({ isExact }) => isExact);
    const agreed = byDetail.filter(
      ({ pupil }) => byName.length === 0 || byName.some((fit) => fit.pupil === pupil),
    );
    return agreed.length > 0 ? agreed.slice(0, new Set(agreed.map(({ pupil }) => pupil)).size) : byName;
  }

  // A folder that is nobody's may hold several pupils' files.
  const claims = submissions.flatMap((submission) => {
    const fits = fitsOf(submission);
    const parts =
      fits.length > 0 || submission.platform ? [] : submission.files.map((file) => partOf(submission, file));
    const own = parts.map((part) => ({ submission: part, fits: fitsOf(part) }));
    return own.length > 1 && own.some((each) => each.fits.length > 0) ? own : [{ submission, fits }];
  });
  const claimsOn = groupsOf(claims, ({ fits }) => (fits.length === 1 ? fits[0]?.pupil : undefined));
  const placed = new Set<Submission>();
  const pupils = [...rows].map(([pupil, row]): Match => {
    const all = claimsOn.get(pupil) ?? [];
    const exact = (all.length === 1 ? all : all.filter(({ fits }) => fits[0]?.isExact)).map(
      (each) => each.submission,
    );
    // The platform says that two of its submissions are two people's.
    const sources = exact.filter(({ platform }) => platform).length > 1 ? [] : exact;
    for (const source of sources) placed.add(source);
    return { submission: joined(row, sources), sources };
  });
  const strays = claims
    .filter(({ submission }) => !placed.has(submission))
    .map(({ submission, fits }) => ({
      submission: { ...submission, doubt: doubtAbout(fits, rows) },
      sources: [submission],
    }));
  return [...pupils, ...strays];
}

export function describeMatches(submissions: readonly Submission[], { pupils, notes }: ClassList): string {
  const missing = submissions.filter(({ isMissing }) => isMissing).length;
  const doubts = submissions.filter(({ doubt }) => doubt).length;
  return [
    `The class list has ${plural(pupils.length, "name")}, and work was found for ${pupils.length - missing}.`,
    ...(doubts > 0 ? [`${plural(doubts, "submission")} couldn't be matched.`] : []),
    ...notes,
  ].join(" ");
}

function doubtAbout(fits: readonly Fit[], rows: ReadonlyMap<Pupil, Submission>): string {
  const names = listed(fits.slice(0, 5).map(({ pupil }) => quote(rows.get(pupil)?.learner ?? "")));
  if (fits.length === 0) return "its name fits nobody on the class list";
  return fits.length > 1
    ? `its name fits ${names} on the class list`
    : `its name fits ${names}, and so does another's`;
}

/** Each pupil's row, with no work in it. */
function rowsOf({ pupils, platform }: ClassList): Map<Pupil, Submission> {
  const rows = [...groupsOf(pupils, ({ name }) => name).values()].flatMap((namesakes) =>
    namesakes.map((pupil, index) => {
      const { name, id, address, aliases } = pupil;
      const key = `${LIST}${address ?? id ?? aliases[0] ?? (namesakes.length > 1 ? `${name} ${index + 1}` : name)}`;
      return {
        pupil,
        key,
        learner: printable(name),
        id,
        address,
        platform,
        place: "",
        files: [],
        isMissing: true,
      };
    }),
  );
  const uses = groupsOf(rows, ({ key }) => key);
  const distinct = rows.map((row, index) =>
    uses.get(row.key)?.length === 1 ? row : { ...row, key: `${row.key} ${index + 1}` },
  );
  return new Map(toldApart(distinct).map(({ pupil, ...row }) => [pupil, row]));
}

/** A pupil's row with this work in it. The list's own number comes before the download's. */
export function joined(row: Submission, sources: readonly Submission[]): Submission {
  const lead = sources.find(({ platform }) => platform) ?? sources[0];
  const taken = new Set<string>();
  const files = sources
    .flatMap((source) => source.files)
    .map((file) => {
      let path = file.path;
      for (let copy = 2; taken.has(path); copy++) path = `${copy}/${file.path}`;
      taken.add(path);
      return path === file.path ? file : { ...file, path };
    });
  const { platform, id } = row.id === undefined && lead?.platform ? lead : row;
  return {
    ...{ ...row, platform, id, files, place: lead?.place ?? "" },
    feedbackPath: row.feedbackPath ?? lead?.feedbackPath,
    isLate: sources.some(({ isLate }) => isLate),
    isMissing: files.length === 0,
  };
}

function partOf({ key, place }: Submission, file: OwnFile): Submission {
  return { key: `${key}/${file.path}`, learner: printable(stemOf(file.path)), place, files: [file] };
}

/** A name may come with any of its words first, and with or without its spaces. */
function signsOf(pupils: readonly Pupil[]): Signs {
  const all = pupils.flatMap((pupil) => {
    const { name, address = "", aliases } = pupil;
    const words = wordsIn(name).slice(0, LONGEST_NAME);
    const turned = words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
    const others = [address.replace(/@.*/, ""), ...aliases].map(keyOf);
    return [
      ...[...turned, keyOf(address)].map((sign) => ({ sign, pupil, isLoose: true })),
      ...others.map((sign) => ({ sign, pupil, isLoose: /\d{5}/.test(sign) })),
    ];
  });
  return groupsOf(
    all.filter(({ sign }) => sign),
    ({ sign }) => sign,
  );
}

/** The pupils whose signs stand in a label, as whole words. "Ann" gives way to "Ann Oak". */
function fitsIn(label: string, signs: Signs): Fit[] {
  const fits = label.split(/ - |\//).flatMap((part) => {
    const spaced = part.replace(/ ?\(\d\d?\)$/, "").replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, " ");
    const words = wordsIn(spaced);
    const found = words.flatMap((_, from) =>
      words.slice(from, from + LONGEST_NAME).flatMap((_, more) => {
        const [to, isExact] = [from + more + 1, more + 1 === words.length];
        const own = signs.get(words.slice(from, to).join("")) ?? [];
        return own
          .filter(({ isLoose }) => isLoose || isExact)
          .map(({ pupil }) => ({ pupil, isExact, from, to }));
      }),
    );
    return found.filter(
      ({ from, to }) =>
        !found.some((other) => other.from <= from && other.to >= to && other.to - other.from > to - from),
    );
  });
  return [...groupsOf(fits, ({ pupil }) => pupil)].map(([pupil, own]) => ({
    pupil,
    isExact: own.some(({ isExact }) => isExact),
  }));
}
