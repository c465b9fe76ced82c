/** What a source shows that its runs can't. */

import { fileName } from "../../base/paths.ts";
import { wordsOf } from "../../rules/rule-set.ts";
import type { Program } from "../languages/language.ts";
import { numbersIn } from "../run/reading/expected.ts";
import { codeOf } from "../source/tree.ts";
import type { Exercise } from "../tasks/exercise.ts";
import { answerIn } from "../tasks/exercise.ts";
import type { Locale } from "./locale.ts";
import type { Result } from "./result.ts";

/** With fewer plain numbers than this in a count, a loop's own numbers could be all of them. */
const ENOUGH_NUMBERS = 6;

/** A program may list one round of the game, and go through that again and again. */
const ENOUGH_WORDS = 30;
const [MOST, LARGEST_READ] = [0.8, 100_000];
const COMMENTS = /^\s*("""[\s\S]*?"""|\/\*[\s\S]*?\*\/|(#|\/\/).*)/gm;

export function withRemarks(
  result: Result,
  { language, main, sources, others }: Program,
  { probes: [probe], function: name }: Exercise,
  say: Locale,
): Result {
  const source = sources.get(main) ?? "";
  const code = codeOf(source, language.grammar?.isIndented);
  const supplied = name && language.supplied?.(code);
  // The answers may stand in a file that it names.
  const isNamed = ([path]: readonly [string, unknown]): boolean =>
    path === main || source.includes(fileName(path).replace(/\.\w+$/, ""));
  const own = [...sources].filter(isNamed).map(([, text]) => text);
  const data = [...others]
    .filter(isNamed)
    .map(([, bytes]) => new TextDecoder().decode(bytes.subarray(0, LARGEST_READ)));
  const written = [...own.map((text) => text.replace(COMMENTS, "")), ...data].join("\n");
  const numbers = new Set(written.match(/\d+/g));
  const plain = numbersIn(probe).filter((number) => answerIn(probe, number) === String(number));
  const words = wordsOf(probe.ruleSet).reduce((sum, word) => sum + written.split(word).length - 1, 0);
  const worded = numbersIn(probe).length - plain.length;
  const isTypedOut =
    result.criteria.some(({ id, passed }) => id === "answers" && passed) &&
    !own.some((text) => /%|\b(divmod|fmod|floorMod)\b/.test(codeOf(text, language.grammar?.isIndented))) &&
    ((plain.length >= ENOUGH_NUMBERS &&
      plain.filter((number) => numbers.has(String(number))).length > MOST * plain.length) ||
      (worded >= ENOUGH_WORDS && words > MOST * worded));
  const notes = [
    ...result.notes,
    ...(supplied ? [say.notes.supplied(supplied)] : []),
    ...(isTypedOut ? [say.notes.typedOut] : []),
  ];
  return {
    ...result,
    notes,
    ...(isTypedOut && {
      isTypedOut,
      passed: false,
      summary: `${say.faults.typedOut}.`,
      brief: `${say.faults.typedOut}.`,
    }),
  };
}
