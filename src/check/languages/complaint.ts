/** What a language's own error message is about. Each locale puts each into plain words. */
export type Complaint =
  | "unexpected"
  | "expected"
  | "ends-early"
  | "open-text"
  | "open-bracket"
  | "indent-missing"
  | "indent-odd"
  | "else-alone"
  | "cannot-store"
  | "unknown-name"
  | "unset-local"
  | "constant"
  | "types"
  | "no-return"
  | "unreachable"
  | "arguments"
  | "text-and-number"
  | "not-a-number"
  | "divides-by-zero"
  | "no-such-place"
  | "no-such-key"
  | "no-such-part"
  | "no-value"
  | "no-length"
  | "not-callable"
  | "not-a-list"
  | "too-deep"
  | "no-file";

/** The first that matches counts. Its first group, if it has one, is the name or the mark that it is about. */
export type Complaints = readonly (readonly [message: RegExp, complaint: Complaint])[];
