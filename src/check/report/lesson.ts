/** What a locale says of one step of the ladder. */
export interface Lesson {
  /** A few words, for a list of all the steps. */
  readonly title: string;
  readonly goal: string;
  readonly idea: string;
}
