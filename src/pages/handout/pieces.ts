/** Whose each piece of work in this browser is. A name is one pupil's, on every exercise. */
import * as v from "valibot";
import { groupsOf, present } from "../../base/groups.ts";
import { formatVersion, objectOf, parseJson, validate } from "../../base/stored.ts";
import { byName } from "../../check/class/download.ts";
import type { Exercise } from "../../check/tasks/exercise.ts";
import { store, storedKeys, storedText } from "../../ui/browser-storage.ts";
import { forgetFileCopy } from "../../ui/last-saved.tsx";
import type { Shelf } from "../../ui/shelf.tsx";
import { load } from "../../ui/shelf.tsx";
import type { Work } from "./work.ts";
import { KEY, keyOf, shelfAt, TRIAL_KEY } from "./work.ts";

export interface Piece {
  readonly key: string;
  /** The key without its owner. */
  readonly exerciseKey: string;
  readonly exerciseName: string;
  /** It is "" for work that was stored with no name. */
  readonly owner: string;
}

/** An exercise is a name, or a list in JSON. */
const PIECE = new RegExp(String.raw`^${KEY} (\w+|\[(?:"(?:[^"\\]|\\.)*"|[^"\]])*\])(?: by (.+))?$`, "s");

/** Other tabs hear the name of whoever has finished, or has changed their name. */
export const LEFT_KEY = `${KEY}-left`;

/** Before work had owners, a browser held one piece for each exercise, and at most this one name. */
const FIRST_NAME_SHELF = {
  key: `${KEY}-name`,
  empty: "",
  parse: (text: string) =>
    validate(objectOf({ format: formatVersion(1), name: v.string() }), parseJson(text)).name,
};

export const isSameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

function allPieces(): Piece[] {
  const pieces = storedKeys().flatMap((key) => {
    const [, exercise, owner = ""] = PIECE.exec(key) ?? [];
    if (!exercise || key === TRIAL_KEY) return [];
    const exerciseName = exercise.startsWith("[") ? String(JSON.parse(exercise)[0]) : exercise;
    return [{ key, exerciseKey: `${KEY} ${exercise}`, exerciseName, owner }];
  });
  const first = load(FIRST_NAME_SHELF).value;
  const hasLater = ({ exerciseKey }: Piece): boolean =>
    pieces.some((other) => other.exerciseKey === exerciseKey && isSameName(other.owner, first));
  return pieces.map((piece) => (piece.owner || hasLater(piece) ? piece : { ...piece, owner: first }));
}

export const piecesOf = (owner: string): Piece[] =>
  allPieces().filter((piece) => isSameName(piece.owner, owner));

export function ownersHere(): string[] {
  const names = present(allPieces().map(({ owner }) => owner));
  return [...groupsOf(names, (name) => name.toLowerCase()).values()]
    .map(([name]) => name as string)
    .sort(byName);
}

export function workShelf(
  { choice, starter }: Pick<Exercise, "choice" | "starter">,
  owner: string,
): Shelf<Work> {
  const own = piecesOf(owner).find(({ exerciseKey }) => exerciseKey === keyOf(choice));
  return shelfAt(own?.key ?? `${keyOf(choice)} by ${owner}`, starter);
}

/** Each old key stays until all the new ones are safe. Says whether they are. */
export function giveTo(owner: string, pieces: readonly Piece[]): boolean {
  const moves = pieces
    .map(({ key, exerciseKey }) => ({ from: key, to: `${exerciseKey} by ${owner}` }))
    .filter(({ from, to }) => from !== to);
  const isSafe = moves.every(({ from, to }) => store(to, storedText(from)));
  for (const { from, to } of moves) {
    store(isSafe ? from : to, undefined);
    forgetFileCopy(from);
  }
  forgetUnusedName();
  return isSafe;
}

/** What can't be read can't have been downloaded, so it stays. */
export function removeWorkOf(owner: string): void {
  for (const { key } of piecesOf(owner).filter((piece) => !load(shelfAt(piece.key)).unreadable)) {
    store(key, undefined);
    forgetFileCopy(key);
  }
  forgetUnusedName();
}

function forgetUnusedName(): void {
  if (allPieces().every(({ key, exerciseKey }) => key !== exerciseKey))
    store(FIRST_NAME_SHELF.key, undefined);
}
