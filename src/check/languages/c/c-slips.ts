/** Slips that only C and C++ have. */

import { replace } from "../../source/changes.ts";
import { everywhere, found, matches, together } from "../../source/findings.ts";
import { argumentsOf, callsTo, counterAround } from "../../source/outline.ts";
import type { Finding } from "../../source/slip.ts";
import { ANY_STAGE, type Slips } from "../../source/slip.ts";
import { lineAt } from "../../source/tree.ts";
import type { Complaints } from "../complaint.ts";
import { headerMeantBy } from "./c-build.ts";

export const C_SLIPS: Slips = {
  "stream-arrows": {
    showsFix: true,
    find: (source) =>
      together([
        ...matches(source, /(?<=\bcout\b[^;]*)>>/, "<<"),
        ...matches(source, /(?<=\bcin\b[^;]*)<</, ">>"),
      ]),
  },
  "missing-arrows": {
    stages: ["unbuilt", "wrong"],
    showsFix: true,
    find: (source) =>
      together([
        ...matches(source, /(?<=\bcout\b[^;]*(?:"|\b(?!cout\b)\w+)) *[ ,<+] *(?=(?:std::)?endl\b|")/, " << "),
        ...matches(source, /(?<=\bcout) *[ <] *(?=[\w"])/, " << "),
      ]),
  },
  "cin-commas": {
    stages: ["crashes", "endless", "wrong"],
    showsFix: true,
    find: everywhere(/(?<=\bcin *>>[\w ,>]*),/, " >>"),
  },
  "misspelt-include": {
    showsFix: true,
    find: (source) =>
      [...source.text.matchAll(/(?<=#include *<)[\w.]+/g)].flatMap(([header]) => {
        const meant = headerMeantBy(header);
        const isAtFault = ({ at, got }: Finding): boolean =>
          got === header && lineAt(source.text, at) === source.errorLine;
        return meant && meant !== header
          ? matches(source, /(?<=#include *<)[\w.]+/, meant).filter(isAtFault)
          : [];
      }),
  },
  "scanf-address": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (source) =>
      together(
        matches(source, /(?<=\bscanf *\("·*"[^()\n]*, *)(\w+)/, "&$1").filter(
          ({ got }) => !new RegExp(`\\b${got} *\\[`).test(source.code),
        ),
      ),
  },
  "printf-number": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (source) =>
      together(
        callsTo(source, /^(printf|puts)$/).flatMap((call) => {
          const [first, second] = argumentsOf(call);
          const number = counterAround(source, call) ?? "";
          const isLacking =
            first?.kind === "text" &&
            (second
              ? second.text === `&${number}` || (second.text === number && !/%[-\d]*l*[diu]/.test(first.text))
              : /%d/.test(first.text));
          return first?.text === number || isLacking
            ? [found(call, replace(call, `printf("%d\\n", ${number})`))]
            : [];
        }),
      ),
  },
};

export const C_COMPLAINTS: Complaints = [
  [/at end of input/, "ends-early"],
  [/missing terminating/, "open-text"],
  [/.else. without a previous/, "else-alone"],
  [/expected [‘'](.)[’']/, "expected"],
  [/expected|stray/, "unexpected"],
  [/lvalue required|is not assignable/, "cannot-store"],
  [
    /[‘'](\w+)[’'] (?:undeclared|was not declared)|undeclared identifier '(\w+)'|undefined reference to .(\w+)/,
    "unknown-name",
  ],
  [/read-only/, "constant"],
  [/invalid operands|invalid conversion|cannot convert|no match for .operator/, "types"],
  [/too (?:few|many) arguments to function\W+(?:\w+ )?(\w+)/, "arguments"],
];
