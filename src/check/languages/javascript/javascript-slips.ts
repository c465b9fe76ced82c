/** Slips that only JavaScript has. */

import { replace } from "../../source/changes.ts";
import { everywhere, found, together } from "../../source/findings.ts";
import { all, assignmentsTo } from "../../source/outline.ts";
import type { Slips } from "../../source/slip.ts";

export const JAVASCRIPT_SLIPS: Slips = {
  "assigns-to-const": {
    stages: ["crashes"],
    showsFix: true,
    find: (source) =>
      together(
        all(source, "statement").flatMap(({ op, sign, parts }) => {
          const got = parts[0]?.parts[0]?.text;
          return op === "const" && assignmentsTo(source, got).length > 1
            ? [found(sign, replace(sign, "let"), { got })]
            : [];
        }),
      ),
  },
  "in-for-of": {
    stages: ["crashes", "wrong"],
    showsFix: true,
    find: everywhere(/(?<=\bfor *\( *(?:\w+ +)?\w+ +)in\b/, "of"),
  },
};
