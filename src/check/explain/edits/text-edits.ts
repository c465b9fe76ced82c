/** Edits to what stands in quotes. */

import { distance } from "fastest-levenshtein";
import { replace } from "../../source/changes.ts";
import {
  all,
  argumentsOf,
  around,
  bindingsIn,
  contentOf,
  inside,
  printsIn,
  usesIn,
} from "../../source/outline.ts";
import type { Node, Source } from "../../source/tree.ts";
import type { MistakeId } from "../mistake-ids.ts";
import type { Edit } from "./edit.ts";
import type { TaskTerms } from "./terms.ts";
import { tokenEdit } from "./token-edits.ts";

export const lettersOf = (text: string): string => text.toLowerCase().replace(/[\s-]/g, "");

const TRAILING_GAP = /(?:[ ,]|\\[nt])*$/;
const MOST_SWAPPED = 12;

export function textEdits(source: Source, terms: TaskTerms): Edit[] {
  const texts = all(source, "text");
  const variables = new Set(bindingsIn(source).map(({ text }) => text));
  const said = texts.filter((node) => terms.answers.includes(wordIn(node).text)).slice(0, MOST_SWAPPED);
  return [
    ...texts.flatMap((node) => [
      ...respellings(node, terms),
      ...gapEdits(node, terms),
      ...unquotings(node, variables, source),
    ]),
    ...(terms.isGivenWords ? said : []).flatMap((node) =>
      [...variables].map((name) => tokenEdit("wrong-variable", node, node, name, 2)),
    ),
    ...(terms.wantsText ? usesIn(source, bindingsIn(source)) : []).map((node) =>
      tokenEdit("number-as-text", node, node, source.grammar.asText(node.text), 1.5),
    ),
    ...printsIn(source).flatMap((print) => answerAlone(print, terms)),
    ...said.flatMap((one, index) => said.slice(index + 1).flatMap((other) => swapOf(one, other))),
  ];
}

/** A text without the gap at its end. */
export function wordIn(node: Node): ReturnType<typeof contentOf> {
  const { from, text } = contentOf(node);
  const word = text.replace(TRAILING_GAP, "");
  return { from, to: from + word.length, text: word };
}

function respellings(node: Node, { answers }: TaskTerms): Edit[] {
  const word = wordIn(node);
  const gap = (answer: string): number => distance(lettersOf(answer), lettersOf(word.text));
  if (word.text === "" || word.text.length > 30 || /[%{:=?]/.test(word.text)) return [];
  const isAnswer = answers.includes(word.text);
  const nearest = answers.reduce((best, answer) => (gap(answer) < gap(best) ? answer : best));
  return answers
    .filter((answer) => answer !== word.text)
    .map((answer) => {
      const isMeant = !isAnswer && answer === nearest && gap(answer) <= answer.length / 3;
      const edit = tokenEdit(misspelling(word.text, answer), node, word, answer, isMeant ? 1 : 3);
      return isMeant ? { ...edit, alike: "respelled" } : edit;
    });
}

function misspelling(got: string, wanted: string): MistakeId {
  if (got.toLowerCase() === wanted.toLowerCase()) return "wrong-case";
  if (lettersOf(got) === lettersOf(wanted)) return got.length > wanted.length ? "spaced-word" : "joined-word";
  const isTurned = got.length === wanted.length && (got + got).toLowerCase().includes(wanted.toLowerCase());
  return isTurned ? "words-reversed" : "misspelt-word";
}

function gapEdits(node: Node, { gaps, answers }: TaskTerms): Edit[] {
  const [content, word] = [contentOf(node), wordIn(node)];
  const isSaid = word.text === "" || answers.includes(word.text) || /^(%\w+|\$?\{\w+\})$/.test(word.text);
  const got = content.text.slice(word.text.length);
  return gaps
    .filter((gap) => isSaid && gap !== got)
    .map((gap) => {
      const wanted = node.text.slice(0, word.to - node.from) + gap + node.text.at(-1);
      return {
        ...tokenEdit("wrong-piece", node, node, wanted, got === "" ? 3 : 2),
        alike: `gap ${got} ${gap}`,
      };
    });
}

function unquotings(node: Node, variables: ReadonlySet<string>, { grammar }: Source): Edit[] {
  const [, name = ""] = /^(?:\$?\{|str\()?(\w+)[})]?$/.exec(wordIn(node).text) ?? [];
  if (!variables.has(name) || node.parts.some(({ text }) => text.includes("{"))) return [];
  const isBare = wordIn(node).text === name;
  return [
    { ...tokenEdit("quoted-variable", node, node, name, 1), kind: isBare ? "unquote" : "token" },
    tokenEdit("quoted-variable", node, node, grammar.asText(name), 1.5),
  ];
}

function swapOf(node: Node, beside: Node): Edit[] {
  const [one, other] = [wordIn(node), wordIn(beside)];
  const id = /\p{L}/u.test(one.text) ? "words-swapped" : "symbols-swapped";
  const changes = [replace(one, other.text), replace(other, one.text)];
  return one.text === other.text
    ? []
    : [{ kind: "swap", id, node, beside, changes, cost: 2, got: one.text, wanted: other.text }];
}

/** A print that has an answer among other things keeps just the answer. */
function answerAlone(print: Node, { answers }: TaskTerms): Edit[] {
  const all = argumentsOf(print);
  const values = all.filter(
    ({ from }) =>
      !/^(end|sep) *=/.test(print.text.slice(from - print.from)) &&
      !/\b(end|sep) *= *$/.test(print.text.slice(0, from - print.from)),
  );
  const texts = values.flatMap((value) => inside(value, "text"));
  const letters = lettersOf(texts.map((text) => contentOf(text).text).join());
  const [answer] = answers
    .filter((each) => /\p{L}/u.test(each) && letters.includes(lettersOf(each)))
    .sort((one, other) => other.length - one.length);
  const [first, last] = [values[0], values.at(-1)];
  if (
    !answer ||
    !first ||
    !last ||
    !around(print, "branch") ||
    (first === last && first.kind === "text" && lettersOf(wordIn(first).text) === lettersOf(answer))
  )
    return [];
  const span = {
    from: first.from,
    to: last.to,
    text: print.text.slice(first.from - print.from, last.to - print.from),
  };
  const end = /\\n["']/.test(span.text) ? "\\n" : "";
  return [{ ...tokenEdit("number-and-word", first, span, `"${answer}${end}"`, 1.75), alike: "alone" }];
}
