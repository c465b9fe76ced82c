/**
 * Who is who, for first and late work alike. A platform's id decides, and then an exact name, user name or address.
 * Anything looser is put to the teacher.
 */

import { groupsOf, present } from "../../base/groups.ts";
import { stemOf } from "../../base/paths.ts";
import { listed, plural, printable, quote } from "../../base/text.ts";
import type { OwnFile, Submission } from "./download.ts";
import { toldApart } from "./download.ts";
import type { Named } from "./name-fits.ts";
import { fitsAmong, haveWordInCommon, lettersIn } from "./name-fits.ts";
import type { ClassList, Pupil } from "./pupil.ts";

/** Where one submission goes: to the rows with these keys or, with none, to a row of its own. */
export interface Placing {
  readonly submission: Submission;
  readonly keys: readonly string[];
  readonly doubt?: string | undefined;
}

interface Person extends Named {
  readonly row: Submission;
  readonly groups: readonly string[];
}

interface Claim extends Placing {
  /** It goes by a name, where an id would be sure. */
  readonly isByName?: boolean;
}

const LIST = "list/";

export const isListed = ({ key }: Submission): boolean => key.startsWith(LIST);

/** `rows` are those that the markbook has. */
export function placingsOf(
  arrivals: readonly Submission[],
  rows: readonly Submission[],
  list: ClassList | undefined,
): Placing[] {
  const pupils = new Map([...(list ? listedRows(list) : [])].map(([pupil, { key }]) => [key, pupil]));
  const people = rows
    .filter(({ doubt }) => !doubt)
    .map((row): Person => {
      const { name = row.name ?? row.learner, aliases, groups = [] } = pupils.get(row.key) ?? {};
      return { row, name, address: row.address, aliases, groups };
    });
  const fitsOf = fitsAmong(people);
  const byKey = new Map(rows.flatMap((row) => present([row.from, row.key]).map((key) => [key, row])));
  const byId = new Map(
    people.filter(({ row }) => row.id).map((person) => [`${person.row.platform} ${person.row.id}`, person]),
  );
  const byGroup = groupsOf(
    people.flatMap((person) => person.groups.map((group) => ({ group, person }))),
    ({ group }) => lettersIn(group),
  );

  const numberedAs = ({ platform, id }: Submission): Person | undefined => byId.get(`${platform} ${id}`);
  const membersOf = ({ platform, learner }: Submission): Person[] =>
    (platform === "Moodle" && byGroup.get(lettersIn(learner))?.map(({ person }) => person)) || [];

  /** In a group assignment Moodle's numbers are the groups', so the name must agree with the number. */
  function agrees({ learner, platform }: Submission, person: Person): boolean {
    if (platform !== "Moodle" || list?.platform !== "Moodle") return true;
    const { exact, loose } = fitsOf(learner);
    const fitting = exact.length > 0 ? exact : loose;
    return fitting.length > 0
      ? fitting.includes(person)
      : haveWordInCommon(learner, person.name) || /\d$/.test(person.name);
  }

  const isOfGroups = arrivals.some(
    (each) => membersOf(each).length > 0 && !fitsOf(each.learner).exact.includes(numberedAs(each) as Person),
  );

  function claimOf(submission: Submission): Claim {
    const { key, learner, name = learner, platform, id, address } = submission;
    const sure = (to: readonly Submission[]): Claim => ({ submission, keys: to.map((row) => row.key) });
    const asked = (doubt: string): Claim => ({ submission, keys: [], doubt });
    const members = isOfGroups ? membersOf(submission) : [];
    if (members.length > 0) return sure(members.map(({ row }) => row));

    const earlier = byKey.get(key);
    // A name such as main.py says nothing of whose it is, so a second one is no later try.
    if (earlier && (platform || !earlier.doubt) && (platform || !isListed(earlier))) return sure([earlier]);
    if (isOfGroups && platform === "Moodle") return asked("its name is no group's in the worksheet");
    const numbered = id === undefined ? undefined : numberedAs(submission);
    if (numbered)
      return agrees(submission, numbered)
        ? sure([numbered.row])
        : asked(`its number is that of ${quote(numbered.row.learner)}, and its name isn't`);

    const byAddress = address ? fitsOf(address).exact : [];
    const { exact: named, loose } = fitsOf(name, platform === "Canvas");
    const exact = byAddress.length > 0 ? byAddress : named;
    const free = exact.filter(({ row }) => !isAnothers(row, submission));
    if (free.length === 1 && exact.length === 1)
      return { ...sure(free.map(({ row }) => row)), isByName: true };
    if (!list && free.length === 0) return sure([]);
    return asked(doubtAbout(exact, loose, free.length > 0));
  }

  // A folder that is nobody's may hold several pupils' files.
  const claims = arrivals.flatMap((submission) => {
    const claim = claimOf(submission);
    const isNobodys =
      list && claim.doubt && !submission.platform && fitsOf(submission.learner).loose.length === 0;
    const parts = isNobodys ? submission.files.map((file) => claimOf(partOf(submission, file))) : [];
    return parts.length > 1 && parts.some(({ keys }) => keys.length > 0) ? parts : [claim];
  });

  const claimsOn = groupsOf(claims, ({ keys }) => keys.join());
  return claims.map(({ isByName, ...claim }) => {
    const rivals = claimsOn.get(claim.keys.join()) ?? [];
    // A platform says that two of its submissions are two people's, and with no list so do two files.
    const areTwoPeople = rivals.filter(({ submission }) => submission.platform || !list).length > 1;
    if (!isByName || !areTwoPeople) return claim;
    const { learner = "" } = byKey.get(claim.keys[0] ?? "") ?? {};
    return { ...claim, keys: [], doubt: `its name fits ${quote(learner)}, and so does another's` };
  });
}

/** The platform knows this row's pupil by another number. */
function isAnothers(row: Submission, { platform, id, key }: Submission): boolean {
  if (platform === undefined || row.platform !== platform) return false;
  return row.id !== undefined && id !== undefined
    ? row.id !== id
    : (row.from ?? (isListed(row) ? key : row.key)) !== key;
}

function doubtAbout(exact: readonly Person[], loose: readonly Person[], isFree: boolean): string {
  const namesOf = (people: readonly Person[], conjunction: string): string =>
    listed(
      people.slice(0, 5).map(({ row }) => quote(row.learner)),
      conjunction,
    );
  if (exact.length > 0)
    return isFree
      ? `its name fits ${namesOf(exact, "and")} on the class list`
      : `its name fits ${namesOf(exact, "and")}, who has another number`;
  return loose.length > 0
    ? `its name is like ${namesOf(loose, "or")}, but isn't the same`
    : "its name fits nobody on the class list";
}

export function describeMatches(submissions: readonly Submission[], { pupils, notes }: ClassList): string {
  const found = submissions.filter((each) => isListed(each) && !each.isMissing).length;
  const doubts = submissions.filter(({ doubt }) => doubt).length;
  return [
    `The class list has ${plural(pupils.length, "name")}, and work was found for ${found}.`,
    ...(doubts > 0 ? [`${plural(doubts, "submission")} couldn't be matched.`] : []),
    ...notes,
  ].join(" ");
}

const knownRows = new WeakMap<ClassList, Map<Pupil, Submission>>();

/** Each pupil's row, with no work in it. */
export function listedRows(list: ClassList): Map<Pupil, Submission> {
  const rows = knownRows.get(list) ?? emptyRows(list);
  knownRows.set(list, rows);
  return rows;
}

function emptyRows({ pupils, platform }: ClassList): Map<Pupil, Submission> {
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

/** A learner's row with this work in it. The list's own number comes before the download's. */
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
  const takesNumber = row.id === undefined && lead?.platform !== undefined;
  const { platform, id } = takesNumber ? lead : row;
  // A group's folder has the group's number, and feedback under that would go to whichever pupil has the same.
  const isTheirOwn =
    lead?.platform === platform &&
    lead?.id === id &&
    (lead?.platform !== "Moodle" || takesNumber || haveWordInCommon(lead.learner, row.learner));
  return {
    ...row,
    platform,
    id,
    from: takesNumber ? (lead.from ?? lead.key) : row.from,
    files,
    place: lead?.place ?? "",
    feedbackPath: row.feedbackPath ?? (isTheirOwn ? lead?.feedbackPath : undefined),
    isLate: sources.some(({ isLate }) => isLate),
    isMissing: files.length === 0,
  };
}

function partOf({ key, place }: Submission, file: OwnFile): Submission {
  return { key: `${key}/${file.path}`, learner: printable(stemOf(file.path)), place, files: [file] };
}
