/** What a language has gained since the oldest version that we support. An older tool refuses these, in any words. */

export interface Addition {
  readonly since: number;
  /** Matches code, in which comments and the insides of quotes are blank, unless `isInQuotes`. */
  readonly pattern: RegExp;
  /** An older tool may stumble over new syntax anywhere. Anything else fails on its own line. */
  readonly isSyntax?: boolean;
  readonly isInQuotes?: boolean;
}

export interface Additions {
  /** Finds, in a tool's account of its version, the number that `since` is compared with. */
  readonly version: RegExp;
  readonly list: readonly Addition[];
  nameOf(version: number): string;
}

export const syntax = (since: number, pattern: RegExp): Addition => ({ since, pattern, isSyntax: true });

/** Methods and other members of the library, parted by spaces. */
export const members = (since: number, names: string): Addition => ({
  since,
  pattern: new RegExp(`(\\. *|::|\\bimport\\b.*\\b)(${names.replaceAll(" ", "|")})\\b`),
});
