/** What every learning platform gives and takes. */

import { InputError } from "../../base/errors.ts";
import { listed, quote } from "../../base/text.ts";
import type { HandedFile } from "./handed-files.ts";

/** What a teacher can say that a download is. */
export const LAYOUTS = {
  moodle: "Moodle",
  canvas: "Canvas",
  "canvas-quiz": "A Canvas quiz",
  blackboard: "Blackboard",
  brightspace: "Brightspace",
  teams: "Microsoft Teams",
  "google-forms": "Google Forms",
  "github-classroom": "GitHub Classroom",
  "classroom-50": "Classroom 50",
  autolab: "Autolab",
  dodona: "Dodona",
  files: "A file for each learner",
  folders: "A folder for each learner",
  one: "One learner",
};

export type Layout = keyof typeof LAYOUTS;

/** Two readings give different learners, and only the teacher can say which is right. */
export class Question extends InputError {
  readonly about: "layout" | "folder" | "title";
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
  /** The name of its file or folder in the download, if that isn't the learner's. */
  readonly place?: string;
  /** Where the platform wants the learner's feedback. */
  readonly feedbackPath?: string | undefined;
}

/** A download, as a platform looks at it. */
export interface Listing {
  readonly files: readonly HandedFile[];
  /** The names along each file's path, the download's own first. */
  readonly paths: readonly (readonly string[])[];
  /** The folders that the teacher has named. */
  readonly folders: readonly string[];
  /** The teacher has said that it is this platform's. */
  readonly isChosen: boolean;
  readonly hasList: boolean;
}

export interface Platform {
  readonly name: string;
  readonly layout: Layout;
  /** Its names could be anybody's, so it is tried only if no other platform knows any file. */
  readonly isLastResort?: boolean;
  /** A file of the platform's own, which lies beside the learners'. */
  readonly extra?: string;
  sort(listing: Listing): Sorting | undefined | Promise<Sorting | undefined>;
}

/** The folder that was taken, and those that could have been. */
export interface Taken {
  readonly name: string | undefined;
  readonly choices: readonly string[];
}

/** Each file's owner. A file that doesn't count has no `original`. */
export interface Sorting {
  readonly owners: readonly (Owned | undefined)[];
  /** Where a download can hold several, the platform accounts for every file in it. */
  readonly assignment?: Taken;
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
