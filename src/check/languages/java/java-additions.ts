/** From Java 12 to 25. A short `main`, a file with no class and `IO` run on any JDK, so they need no entry. */
import { type Additions, members, syntax } from "../additions.ts";

export const JAVA_ADDITIONS: Additions = {
  version: /(\d+)/,
  nameOf: (version) => `JDK ${version}`,
  list: [
    members(12, "indent transform teeing"),
    syntax(14, /\b(case\b[^:;{}]*|default *)->|\bcase\b[^:;{}(]*,|([=(,+]|\breturn|->)\s*switch\s*\(/),
    syntax(15, /"""/),
    members(15, "formatted stripIndent translateEscapes absExact"),
    { since: 15, pattern: /\b(sb|\w*[bB]uilder|\w*[bB]uffer)\.isEmpty\(/ },
    syntax(16, /\brecord +\w+\s*[(<]|\binstanceof +(final +)?[\w.<>?]+ +\w/),
    { since: 16, pattern: /(?<!\bCollectors)\. *(toList|mapMulti\w*)\(/ },
    syntax(17, /\bsealed +(abstract +)?(class|interface)\b/),
    { since: 17, pattern: /\bRandomGenerator\b/ },
    members(18, "ceilDiv ceilMod divideExact"),
    syntax(21, /\bcase +(null\b|[A-Z][\w.]*( +\w| *\())|\binstanceof +\w+\(/),
    members(21, "getFirst getLast addFirst addLast removeFirst removeLast reversed putFirst putLast clamp"),
    members(21, "firstEntry lastEntry sequencedEntrySet sequencedKeySet sequencedValues ofVirtual"),
    { since: 21, pattern: /\bSequenced\w+|\.repeat\([^(),]+,/ },
    syntax(22, /(?<![\w$])_(?![\w$])/),
    members(24, "gather Gatherers"),
    syntax(25, /\bimport +module\b/),
  ],
};
