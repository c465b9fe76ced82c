/** What learners may use that Node 20 lacks. */
import { type Additions, members } from "../additions.ts";

export const JAVASCRIPT_ADDITIONS: Additions = {
  version: /v(\d+)/,
  nameOf: (version) => `Node ${version}`,
  list: [
    members(22, "groupBy withResolvers fromAsync union intersection difference take drop toArray"),
    {
      since: 22,
      pattern: /\bIterator\b|\.(keys|values|entries)\(\)\s*\.(map|filter|forEach|flatMap|reduce)\(/,
    },
  ],
};
