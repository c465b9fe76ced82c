/** Which people a file's or a folder's name stands for: exactly, or only perhaps. */

import { groupsOf } from "../../base/groups.ts";

export interface Named {
  readonly name: string;
  readonly address?: string | undefined;
  readonly aliases?: readonly string[] | undefined;
}

export interface Fits<Person> {
  /** The name, user name or address is theirs, and nothing stands beside it that could make it someone else's. */
  readonly exact: readonly Person[];
  readonly loose: readonly Person[];
}

const LONGEST_NAME = 8;
/** A shorter number in a file's name could be a version or a week. */
const SHORTEST_ID = 4;

const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Only Latin accents go. In other scripts, the marks are the vowels. */
const withoutAccents = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();

/** A name may come with any of its words first, and without its spaces or its accents. */
function formsOf(name: string): string[] {
  const words = wordsOf(name).slice(0, LONGEST_NAME);
  const turned = words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
  return [...turned, ...turned.map(withoutAccents)];
}

function indexOf<Person>(
  people: readonly Person[],
  keysOf: (person: Person) => readonly string[],
): (key: string) => Person[] {
  const pairs = people.flatMap((person) =>
    [...new Set(keysOf(person))].filter(Boolean).map((key) => ({ key, person })),
  );
  const groups = groupsOf(pairs, ({ key }) => key);
  return (key) => groups.get(key)?.map(({ person }) => person) ?? [];
}

/** Only a comma says which part of a name is the surname. */
const inOrder = (name: string): string => wordsOf(name.split(",").reverse().join(" ")).join("");

/** With `isTurned`, the label comes from a platform that puts the surname first. */
export function fitsAmong<Person extends Named>(
  people: readonly Person[],
): (label: string, isTurned?: boolean) => Fits<Person> {
  const byLetters = indexOf(people, ({ name }) => [lettersIn(name), inOrder(name)]);
  const asWritten = indexOf(people, ({ name }) => [wordsOf(name).join(" ")]);
  const byForm = indexOf(people, ({ name }) => formsOf(name));
  const byAlias = indexOf(people, ({ address = "", aliases = [] }) =>
    [address, address.replace(/@.*/, ""), ...aliases].map((alias) => alias.toLowerCase()),
  );

  /** A user name may have a version or a hash beside it, and a long number may have anything. */
  function aliasedIn(part: string, isWhole: boolean): Person[] {
    const tokens = part.toLowerCase().split(/[_ ]+/);
    const isCode = (token: string): boolean => /\d/.test(token);
    const named = tokens.filter((token) => {
      if (/^\d+$/.test(token) && token.length < SHORTEST_ID) return isWhole && tokens.length === 1;
      return /\d{4}|@/.test(token) || tokens.every((other) => other === token || isCode(other));
    });
    return [...(tokens.length > 1 ? [tokens.join("_")] : []), ...named].flatMap(byAlias);
  }

  function within(part: string): Person[] {
    const words = wordsOf(part.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, " "));
    const stretches = words.flatMap((_, from) =>
      words.slice(from, from + LONGEST_NAME).map((_, more) => words.slice(from, from + more + 1).join("")),
    );
    return stretches.flatMap((stretch) => [
      ...byForm(stretch),
      ...byForm(withoutAccents(stretch)),
      ...byAlias(stretch),
    ]);
  }

  return (label, isTurned) => {
    const parts = label.split(/ - |\//).map((part) => part.replace(/ ?\(\d\d?\)$/, ""));
    const named = parts.flatMap((part) => {
      const spelled = asWritten(wordsOf(part).join(" "));
      if (spelled.length > 0) return spelled;
      return isTurned ? byForm(lettersIn(part)) : byLetters(inOrder(part));
    });
    const aliased = parts.flatMap((part) => aliasedIn(part, parts.length === 1));
    // Of namesakes, a user name picks one.
    const agreed = named.filter((person) => aliased.includes(person));
    const exact = agreed.length > 0 ? agreed : [...named, ...aliased];
    return { exact: [...new Set(exact)], loose: [...new Set(parts.flatMap(within))] };
  };
}

export const haveWordInCommon = (one: string, other: string): boolean =>
  wordsOf(withoutAccents(one)).some((word) => wordsOf(withoutAccents(other)).includes(word));

/** A platform leaves some marks out of a folder's name. */
export const lettersIn = (name: string): string => wordsOf(name).join("");
