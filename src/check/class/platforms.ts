/** How each learning platform names the files in its download. A new one is an entry here. */

import { InputError } from "../../base/errors.ts";
import { listed, quote } from "../../base/text.ts";

/** What a teacher can say that a download is. */
export const LAYOUTS = {
  ...{ moodle: "Moodle", canvas: "Canvas", "canvas-quiz": "A Canvas quiz", blackboard: "Blackboard" },
  ...{ brightspace: "Brightspace", teams: "Microsoft Teams", "google-forms": "Google Forms" },
  ...{
    "github-classroom": "GitHub Classroom",
    "classroom-50": "Classroom 50",
    autolab: "Autolab",
    dodona: "Dodona",
  },
  ...{ files: "A file for each learner", folders: "A folder for each learner", one: "One learner" },
};

export type Layout = keyof typeof LAYOUTS;

/** Two readings give different learners, and only the teacher can say which is right. */
export class Question extends InputError {
  readonly about: "layout" | "folder";
  readonly choices: readonly string[];

  constructor(about: Question["about"], choices: readonly string[], doubt: string) {
    super(doubt);
    [this.about, this.choices] = [about, choices];
  }
}

/** What a path says about its file. */
export interface Owned {
  /** The same for all of one learner's files. */
  readonly key: string;
  readonly learner: string;
  /** The platform's own number for the learner, which its gradebook goes by. */
  readonly id?: string | undefined;
  readonly address?: string | undefined;
  /** The file's own name or path, as it was handed in. */
  readonly original: string;
  /** Where the platform keeps every attempt, the latest counts. */
  readonly attempt?: string | undefined;
  /** Of one learner's files with the same name, the highest counts. */
  readonly revision?: number;
  readonly isLate?: boolean | undefined;
  /** It is the platform's receipt, which gives the learner's name. */
  readonly isReceipt?: boolean;
  /** Where the platform wants the learner's feedback. */
  readonly feedbackPath?: string | undefined;
}

export interface Platform {
  readonly name: string;
  readonly layout: Layout;
  /** A file of the platform's own, which lies beside the learners'. */
  readonly extra?: string;
  /** Matches from the start of one of a path's folders, or of its file's name. */
  readonly pattern: RegExp;
  /** The pattern begins with a folder round the whole class, which may be the download itself. */
  readonly hasClassFolder?: boolean;
  owned(parts: Record<string, string | undefined>): Owned;
}

export const PLATFORMS: readonly Platform[] = [
  {
    name: "Moodle",
    layout: "moodle",
    // A folder, which ended in an underscore before Moodle 4.1; or, in a flat download, the start of a name.
    pattern: /^(?<start>(?<learner>[^/]+?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_?\/|_))(?<original>.*)/s,
    owned: ({ start, learner = "", id = "", original = "" }) => ({
      key: id,
      learner,
      id,
      original,
      feedbackPath: `${start}feedback.txt`,
    }),
  },
  {
    name: "Blackboard",
    layout: "blackboard",
    pattern:
      /^(?<key>[^/]+_(?<learner>[^_/]+))_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<original>.+)|\.txt)$/s,
    owned: ({ key = "", learner = "", attempt, original }) => ({
      key,
      learner,
      attempt,
      original: original ?? "",
      isReceipt: !original,
    }),
  },
  {
    name: "Brightspace",
    layout: "brightspace",
    extra: "index.html",
    pattern:
      /^(?<key>\d+)-\d+ - (?<learner>[^/]+?) - (?<day>[^/]*?\d{4}[^/ ]*(?: [^/ ]+)??) (?<hour>\d\d?)[:_.]?(?<minute>\d\d)(?:\s?(?<half>[ap])\.?m\.?)?(?: - |\/)(?<original>.*)/is,
    owned({ key = "", learner = "", day, hour, minute, half, original = "" }) {
      const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
      // Where the date can't be read, every attempt counts.
      const time = Date.parse(`${day} ${hours}:${minute} UTC`);
      return { key, learner, original, attempt: Number.isNaN(time) ? "" : String(time).padStart(15, "0") };
    },
  },
  {
    name: "Autolab",
    layout: "autolab",
    pattern: /^(?<address>[^/@\s]+@[^/_\s]+)_(?<version>\d+)_(?<original>.+)$/s,
    owned: ({ address = "", version = "", original = "" }) => ({
      ...{ key: address, learner: address, address, original },
      attempt: version.padStart(9, "0"),
    }),
  },
  {
    name: "Canvas",
    layout: "canvas-quiz",
    pattern: /^(?<learner>[^/]*?)(?<id>\d+)_question_\d+_(?<upload>\d+)_(?<original>.+)$/s,
    owned: ({ learner, id = "", upload, original = "" }) => ({
      ...{ key: id, learner: learner || id, id, original },
      revision: Number(upload),
    }),
  },
  {
    name: "Canvas",
    layout: "canvas",
    pattern:
      /^(?:(?<lateFirst>LATE_)?anon_(?<anonymous>[a-zA-Z\d]+)|(?<learner>[^\p{Lu}/. -]*?)(?<late>_LATE)?_(?<id>\d+))_(?:(?<upload>\d{3,})_(?<original>.+)|(?<typed>(?:text|link)\.html))$/su,
    owned: ({ anonymous, learner, id, late, lateFirst, upload = "0", original, typed }) => ({
      key: id ?? `anon_${anonymous}`,
      learner: learner || (id ?? `anon_${anonymous}`),
      id,
      isLate: Boolean(late ?? lateFirst),
      attempt: (late ?? lateFirst) ? "late" : "",
      revision: Number(upload),
      // A file that is sent again gains -1 before its first dot.
      original: original?.replace(/^([^./]+)-\d{1,2}(?=\.|$)/, "$1") ?? typed ?? "",
    }),
  },
  {
    name: "GitHub Classroom",
    layout: "github-classroom",
    pattern: /^(?<slug>[^/]+)-submissions\/\k<slug>-(?<learner>[^/]+)\/(?<original>.*)/s,
    hasClassFolder: true,
    owned: ({ learner = "", original = "" }) => ({ key: learner, learner, original }),
  },
  {
    name: "Classroom 50",
    layout: "classroom-50",
    extra: "scores.csv",
    pattern:
      /^(?<slug>[^/]+)_submissions_\d{4}(?:_\d\d){2}_T(?:_\d\d){3}\/\k<slug>-(?<learner>[^/]+)\/(?<original>.*)/s,
    hasClassFolder: true,
    owned: ({ learner = "", original = "" }) => ({ key: learner, learner, original }),
  },
];

/** The folder that was taken, and those that could have been. */
export interface Taken {
  readonly name: string | undefined;
  readonly choices: readonly string[];
}

/** Each file's owner, from a platform whose download can hold several assignments. A file that doesn't count has no `original`. */
export interface Sorting {
  readonly owners: readonly (Owned | undefined)[];
  readonly assignment: Taken;
}

/** The one that the teacher named, the only one, or the only likely one. Failing those, it asks. */
export function chosenFolder(
  doubt: string,
  names: readonly (string | undefined)[],
  wanted: readonly string[],
  isLikely = (_: string): boolean => false,
): Taken {
  const choices = [...new Set(names)].filter((name): name is string => Boolean(name));
  const named = choices.find((name) => wanted.some((folder) => isSameFolder(folder, name)));
  if (named || choices.length < 2 || choices.filter(isLikely).length === 1)
    return { name: named ?? choices.find(isLikely) ?? choices[0], choices };
  throw new Question("folder", choices, `${doubt}: ${listed(choices.slice(0, 20).map(quote))}`);
}

export function isSameFolder(one: string, other: string): boolean {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}
