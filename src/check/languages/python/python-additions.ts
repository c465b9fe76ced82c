/** From Python 3.9 to 3.14. Annotations are never evaluated here, so they need no entry. */
import { type Additions, members, syntax } from "../additions.ts";

const TYPE = String.raw`\b(int|str|float|bool|None)\b`;

export const PYTHON_ADDITIONS: Additions = {
  version: / 3\.(\d+)/,
  nameOf: (minor) => `Python 3.${minor}`,
  list: [
    members(9, "removeprefix removesuffix lcm nextafter ulp randbytes cache Annotated zoneinfo"),
    {
      since: 9,
      pattern: new RegExp(
        String.raw`\b(list|dict|tuple|set|Callable|Itera\w+|Generator|Sequence)\[+ *${TYPE}`,
      ),
    },
    { since: 9, pattern: /\} *\||\|=? *\{|\bgcd\([^(),]+,[^(),]+,/ },
    syntax(9, /^@.*\[/m),
    members(10, "pairwise bit_count total TypeAlias TypeGuard ParamSpec Concatenate NoneType KW_ONLY"),
    { since: 10, pattern: new RegExp(String.raw`${TYPE}\]? *\||\| *${TYPE}|\b(strict|slots|kw_only) *=`) },
    syntax(10, /^[ \t]*match\b[^:]*:\s+case\b|^[ \t]*with *\([^:]*\bas\b[^:]*\) *:|[[{] *\w+ *:=/m),
    members(11, "StrEnum Self Never LiteralString NotRequired Required assert_never cbrt exp2"),
    syntax(11, /\bexcept *\*|\w\[ *\*\w/),
    members(12, "batched sumprod override is_integer binomialvariate"),
    syntax(12, /^[ \t]*(type +\w+( *\[.*\])? *=|(def|class) +\w+ *\[)/m),
    // Inside an f-string's braces: its own kind of quote, a backslash, or a new line.
    {
      ...syntax(
        12,
        /\b(?:r?f|fr)(["'])(?!\1)(?:(?!\1).)*\{[^{}\n]*(?:\1[^{}\n]*\1|\\|[^{}"'\n]\n|(?<=\{)\n)[^{}]*\}.*\1/i,
      ),
      isInQuotes: true,
    },
    members(13, "fma TypeIs ReadOnly"),
    members(14, "Placeholder is_none is_not_none templatelib"),
    syntax(14, /\bexcept +[\w.]+Error *, *[A-Z][\w., ]*:|(?<![\w"'·])t["']/),
  ],
};
