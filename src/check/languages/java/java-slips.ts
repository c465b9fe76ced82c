/** Slips that only Java has. */

import { matches } from "../../source/findings.ts";
import type { Slips } from "../../source/slip.ts";

export const JAVA_SLIPS: Slips = {
  "needs-static": {
    showsFix: true,
    find(source) {
      const [, name] = /^non-static (?:method|variable) (\w+)/.exec(source.error) ?? [];
      return name
        ? matches(source, new RegExp(`([\\w<>[\\]]+ ${name})\\b(?= *[(=;])`), "static $1", {
            got: name,
          }).slice(0, 1)
        : [];
    },
  },
};
