/** Microsoft Teams: `Submitted files/LEARNER/ASSIGNMENT/[Version N/]FILE`, beside `Working files`. Both names are translated. */

import type { Listing, Sorting } from "./platform.ts";
import { chosenFolder } from "./platform.ts";

const VERSION = /^(?:vers\p{L}*|wersja|версия|版本|バージョン) ?(\d+)$/iu;
const [SUBMITTED, WORKING] = [/^submitted files$/i, /^working files$/i];

/** How deep the learners' folders lie, if anything shows that this is Teams. The first name of a path is the download's. */
function levelOfLearners(paths: Listing["paths"]): number | undefined {
  for (const names of paths) {
    const [named, version] = [
      names.findIndex((name) => SUBMITTED.test(name)),
      names.slice(0, -1).findIndex((name) => VERSION.test(name)),
    ];
    if (named >= 0 && named < 4) return named + 1;
    // A learner may have such a folder too, so most of the class must.
    const versioned =
      version > 2
        ? paths.filter((other) => other[version - 3] === names[version - 3] && other.length > version)
        : [];
    const learners = new Set(
      versioned.filter((other) => VERSION.test(other[version] ?? "")).map((other) => other[version - 2]),
    );
    if (versioned.length > 0)
      return 2 * learners.size >= new Set(versioned.map((other) => other[version - 2])).size
        ? version - 2
        : undefined;
  }
  return undefined;
}

/** Two folders, each with a folder for the same learners, and in those a folder for an assignment. */
function levelUnderTwins(paths: Listing["paths"]): number | undefined {
  return [2, 3, 4].find((level) => {
    const deep = paths.filter((names) => names.length > level + 2);
    const [one, other, third] = [...new Set(deep.map((names) => names[level - 1]))].map(
      (top) => new Set(deep.filter((names) => names[level - 1] === top).map((names) => names[level])),
    );
    return (
      one &&
      other &&
      !third &&
      [...one].filter((name) => other.has(name) && !/^(src|tests?|out|bin)$/.test(name ?? "")).length > 1
    );
  });
}

/** Gives nothing if this isn't Teams. */
export function ownersInTeams({ paths, folders, isChosen }: Listing): Sorting | undefined {
  const shallowest = Math.min(
    ...new Set(paths.filter((names) => names.at(-1) !== "").map(({ length }) => length)),
  );
  const level =
    levelOfLearners(paths) ?? levelUnderTwins(paths) ?? (isChosen ? Math.max(1, shallowest - 3) : undefined);
  if (level === undefined) return undefined;
  const own = paths.filter((names) => names.length > level + 1);

  const hasVersions = (top: string): boolean =>
    own.some((names) => names[level - 1] === top && VERSION.test(names[level + 2] ?? ""));
  const top = chosenFolder(
    "this download from Teams has two folders, and only one holds what was handed in",
    own.map((names) => names[level - 1]),
    folders,
    (name) => SUBMITTED.test(name) || (hasVersions(name) && !WORKING.test(name)),
  ).name;
  const assignment = chosenFolder(
    "this download from Teams has several assignments",
    own
      .filter((names) => names[level - 1] === top && names.length > level + 2)
      .map((names) => names[level + 1]),
    folders,
  );
  const owners = paths.map((names) => {
    const [learner = "", task, ...rest] = names.slice(level);
    if (task === undefined) return undefined;
    const [, version] = (rest.length > 1 && VERSION.exec(rest[0] ?? "")) || [];
    const counts = names[level - 1] === top && task === assignment.name;
    const original = counts ? rest.slice(version ? 1 : 0).join("/") : "";
    return { key: learner, learner, original, attempt: original && (version ?? "0").padStart(6, "0") };
  });
  return { owners, assignment };
}
