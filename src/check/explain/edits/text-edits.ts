/** Edits to what stands in quotes. */

import { distance } from "fastest-levenshtein";
import { replace } from "../../source/changes.ts";
import { all, bindingsIn, contentOf, usesIn } from "../../source/outline.ts";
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
  return [name, grammar.asText(name)].map((wanted, index) =>
    tokenEdit("quoted-variable", node, node, wanted, 1 + index / 2),
  );
}

function swapOf(node: Node, beside: Node): Edit[] {
  const [one, other] = [wordIn(node), wordIn(beside)];
  const id = /\p{L}/u.test(one.text) ? "words-swapped" : "symbols-swapped";
  const changes = [replace(one, other.text), replace(other, one.text)];
  return one.text === other.text
    ? []
    : [{ kind: "swap", id, node, beside, changes, cost: 2, got: one.text, wanted: other.text }];
}
