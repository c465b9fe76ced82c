/** Slips that only JavaScript has. */

import { everywhere } from "../../source/findings.ts";
import type { Slips } from "../../source/slip.ts";
import type { Complaints } from "../complaint.ts";

export const JAVASCRIPT_SLIPS: Slips = {
  "in-for-of": {
    stages: ["crashes", "wrong"],
    showsFix: true,
    find: everywhere(/(?<=\bfor *\( *(?:\w+ +)?\w+ +)in\b/, "of"),
  },
};

export const JAVASCRIPT_COMPLAINTS: Complaints = [
  [/Unexpected end of input/, "ends-early"],
  [/Unexpected token 'else'/, "else-alone"],
  [/missing (\S) after/, "expected"],
  [/Invalid left-hand side/, "cannot-store"],
  [/^SyntaxError/, "unexpected"],
  [/(\w+) is not defined/, "unknown-name"],
  [/Assignment to constant/, "constant"],
  [/Cannot (?:read|set) propert/, "no-value"],
  [/is not a function/, "not-callable"],
  [/is not iterable/, "not-a-list"],
  [/Maximum call stack/, "too-deep"],
  [/ENOENT/, "no-file"],
];
