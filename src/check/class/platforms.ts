/** How each learning platform names the files in its download. A new one is an entry here. */

import { present } from "../../base/groups.ts";
import { sharedStart } from "../run/reading/observed.ts";
import { ownersInDodona } from "./dodona.ts";
import { ownersInForms } from "./google.ts";
import type { Owned, Platform, Sorting } from "./platform.ts";
import { ownersInTeams } from "./teams.ts";

interface Naming extends Omit<Platform, "sort"> {
  /** Matches from the start of one of a path's folders, or of its file's name. */
  readonly pattern: RegExp;
  /** The pattern begins with a folder round the whole class, which may be the download itself. */
  readonly hasClassFolder?: boolean;
  owned(parts: Record<string, string | undefined>): Owned;
  /** Mends what only the whole download shows. */
  readonly together?: (owners: Sorting["owners"]) => Sorting["owners"];
}

/** A platform that writes whose each file is into its path. */
function named({
  pattern,
  hasClassFolder,
  owned,
  together = (owners) => owners,
  ...platform
}: Naming): Platform {
  function ownerOf(names: readonly string[]): Owned | undefined {
    // A learner's own folders may look like anything, so only the first few levels are the platform's.
    for (const level of [1, 0, 2, 3]) {
      const parts = pattern.exec(names.slice(level).join("/"))?.groups;
      const learnersLevel = hasClassFolder ? level + 1 : level;
      if (parts && learnersLevel > 0) return { ...owned(parts), place: names[learnersLevel] ?? "" };
    }
    return undefined;
  }
  return { ...platform, sort: ({ paths }) => ({ owners: together(paths.map(ownerOf)) }) };
}

/** In Blackboard's names, only the part that all share shows where the assignment's name ends and the user's begins. */
function withWholeUserNames(owners: Sorting["owners"]): Sorting["owners"] {
  const keys = [...new Set(present(owners).map(({ key }) => key))];
  const start = keys.length > 1 ? sharedStart(keys).lastIndexOf("_") : (keys[0]?.indexOf("_") ?? 0);
  return owners.map((owner) => owner && { ...owner, learner: owner.key.slice(start + 1) });
}

/** A file goes to the first that knows it, so those that give each learner a folder come first. */
export const PLATFORMS: readonly Platform[] = [
  named({
    name: "GitHub Classroom",
    layout: "github-classroom",
    pattern: /^(?<slug>[^/]+)-submissions\/\k<slug>-(?<learner>[^/]+)\/(?<original>.*)/s,
    hasClassFolder: true,
    owned: ({ learner = "", original = "" }) => ({ key: learner, learner, original }),
  }),
  named({
    name: "Classroom 50",
    layout: "classroom-50",
    extra: "scores.csv",
    pattern:
      /^(?<slug>[^/]+)_submissions_\d{4}(?:_\d\d){2}_T(?:_\d\d){3}\/\k<slug>-(?<learner>[^/]+)\/(?<original>.*)/s,
    hasClassFolder: true,
    owned: ({ learner = "", original = "" }) => ({ key: learner, learner, original }),
  }),
  named({
    name: "Moodle",
    layout: "moodle",
    // A folder, which ended in an underscore before Moodle 4.1; or, in a flat download, the start of a name.
    // Those who are in no group share a folder with no number.
    pattern:
      /^(?<start>(?<learner>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_?\/|_))(?<original>.*)/s,
    owned: ({ start, learner = "", id, original = "" }) => ({
      key: id ?? learner,
      learner,
      id,
      original,
      feedbackPath: `${start}feedback.txt`,
    }),
  }),
  named({
    name: "Blackboard",
    layout: "blackboard",
    together: withWholeUserNames,
    pattern:
      /^(?<key>[^/]+_(?<learner>[^_/]+))_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<original>.+)|\.txt)$/s,
    owned: ({ key = "", learner = "", attempt, original }) => ({
      key,
      learner,
      attempt,
      original: original ?? "",
      isReceipt: !original,
    }),
  }),
  named({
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
  }),
  named({
    name: "Autolab",
    layout: "autolab",
    // Its version stands after the address, or in later releases before it.
    pattern:
      /^(?:(?<address>[^/@\s]+@[^/_\s]+)_(?<version>\d+)|(?<first>\d+)_(?<second>[^/@\s]+@[^/_\s]+))_(?<original>.+)$/s,
    owned: ({ first = "", second = "", address = second, version = first, original = "" }) => ({
      key: address,
      learner: address,
      address,
      original,
      attempt: version.padStart(9, "0"),
    }),
  }),
  named({
    name: "Canvas",
    layout: "canvas-quiz",
    pattern: /^(?<learner>[^/]*?)(?<id>\d+)_question_\d+_(?<upload>\d+)_(?<original>.+)$/s,
    owned: ({ learner, id = "", upload, original = "" }) => ({
      key: id,
      learner: learner || id,
      id,
      original,
      revision: Number(upload),
    }),
  }),
  named({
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
  }),
  { name: "Dodona", layout: "dodona", isLastResort: true, sort: ownersInDodona },
  { name: "Microsoft Teams", layout: "teams", isLastResort: true, sort: ownersInTeams },
  { name: "Google Forms", layout: "google-forms", isLastResort: true, sort: ownersInForms },
];
