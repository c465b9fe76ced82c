/** Slips that only C and C++ have. */

import { distance } from "fastest-levenshtein";
import { replace } from "../../source/changes.ts";
import { everywhere, found, matches, together } from "../../source/findings.ts";
import { argumentsOf, callsTo, counterAround } from "../../source/outline.ts";
import { ANY_STAGE, type Slips } from "../../source/slip.ts";

const LIBRARIES = ["stdio.h", "stdlib.h", "iostream", "string"];

export const C_SLIPS: Slips = {
  "stream-arrows": {
    showsFix: true,
    find: (scene) =>
      together([
        ...matches(scene, /(?<=\bcout\b[^;]*)>>/, "<<"),
        ...matches(scene, /(?<=\bcin\b[^;]*)<</, ">>"),
      ]),
  },
  "missing-arrows": {
    stages: ["unbuilt", "wrong"],
    showsFix: true,
    find: (scene) =>
      together([
        ...matches(scene, /(?<=\bcout\b[^;]*(?:"|\b(?!cout\b)\w+)) *[ ,<+] *(?=(?:std::)?endl\b|")/, " << "),
        ...matches(scene, /(?<=\bcout) *[ <] *(?=[\w"])/, " << "),
      ]),
  },
  "cin-commas": {
    stages: ["crashes", "endless", "wrong"],
    showsFix: true,
    find: everywhere(/(?<=\bcin *>>[\w ,>]*),/, " >>"),
  },
  "misspelt-include": {
    showsFix: true,
    find: (scene) =>
      LIBRARIES.flatMap((name) =>
        matches(scene, /(?<=#include *<)[\w.]+/, name).filter(
          ({ got = "" }) => scene.error.includes(`${got}: No such file`) && distance(got, name) <= 2,
        ),
      ),
  },
  "scanf-address": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (scene) =>
      together(
        matches(scene, /(?<=\bscanf *\("·*"[^()\n]*, *)(\w+)/, "&$1").filter(
          ({ got }) => !new RegExp(`\\b${got} *\\[`).test(scene.code),
        ),
      ),
  },
  "printf-number": {
    stages: ANY_STAGE,
    showsFix: true,
    find: (scene) =>
      together(
        callsTo(scene, /^(printf|puts)$/).flatMap((call) => {
          const [first, second] = argumentsOf(call);
          const number = counterAround(scene, call) ?? "";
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
