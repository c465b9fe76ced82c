/** The loops and functions that a task can demand. A loop or a function counts only if it had a part in the answers. */

import {
  all,
  around,
  definitionsIn,
  holds,
  inside,
  mentions,
  readsIn,
  statementsOf,
  targetOf,
} from "../source/outline.ts";
import { codeOf, type Node } from "../source/tree.ts";
import type { Requirement } from "../tasks/assignment.ts";
import type { Reply } from "./reading/replies.ts";
import type { Recording, Step } from "./recording/recording.ts";

const IN_BRACES =
  /=>|\bfunction\b|\b(?!(?:if|for|while|switch|catch|main|try)\b)\w+\s{0,9}\([^(){};]{0,500}\)\s{0,99}(?:throws [\w, .]{1,200}|const\s*)?\{/;

const SIGNS: Record<Requirement, [indented: RegExp, braced: RegExp]> = {
  loop: [/\b(for|while)\b/, /\b(for|while)\s*(await\s*)?\(/],
  for: [/\bfor\b/, /\bfor\s*(await\s*)?\(/],
  while: [/\bwhile\b/, /\bwhile\s*\(/],
  function: [/\b(def|lambda)\b/, IN_BRACES],
};

/** A loop may give a whole round of the classic game in each turn. */
const MOST_ANSWERS_A_TURN = 20;

/** Outside its comments and strings. That is all there is to go by where no recording can be made. */
export function isWrittenIn(text: string, isIndented: boolean | undefined, demand: Requirement): boolean {
  return SIGNS[demand][isIndented ? 0 : 1].test(codeOf(text, isIndented));
}

export function hasPartIn(recording: Recording, { run, text, reading }: Reply, demand: Requirement): boolean {
  const { source, steps } = recording;
  const { answers, expected } = reading;
  const inputs = readsIn(source);
  const reads = (node: Node): boolean => inputs.some((read) => holds(node, read));

  if (demand === "function") {
    const start = run.stdout.length - text.length;
    const [first, last] = [start + (answers[0]?.start ?? 0), start + (answers.at(-1)?.end ?? 0)];
    const printsAnswers = ({ printed = "", at }: Step): boolean =>
      printed !== "" && at < last && at + printed.length > first;
    const works = ({ kind, node }: Step): boolean =>
      /^(test|turn|stores)$/.test(kind) || node.kind === "return";
    const main = source.grammar.isScript
      ? undefined
      : definitionsIn(source).find(({ name }) => name === "main")?.node;
    const own = new Set(all(source, "function").filter((node) => node !== main));
    const computing = new Set([...own].filter((node) => !reads(node)));
    return steps.some((step) => {
      const home = around(step.node, "function") as Node;
      return (own.has(home) && printsAnswers(step)) || (computing.has(home) && works(step));
    });
  }

  const fewest = expected.isSingle
    ? 1
    : Math.max(Math.min(2, answers.length), answers.length / MOST_ANSWERS_A_TURN);
  const turnsOf = (loop: Node): number =>
    steps.filter(({ kind, node }) => kind === "turn" && node === loop).length;
  const isIdle = (loop: Node): boolean =>
    statementsOf(loop.body).every((statement) => {
      const [assigned] = inside(statement, "assign");
      return (
        inside(statement, "call").length === 0 &&
        statement.kind !== "return" &&
        inside(statement, "yield").length === 0 &&
        (!assigned || mentions(loop.test, targetOf(assigned))) &&
        inside(statement, "chain").length === 0
      );
    });
  const isWanted = ({ op }: Node): boolean => demand === "loop" || (demand === "for") === (op === "for");
  const hasRun = (node: Node): boolean =>
    steps.some(
      (step) =>
        step.kind !== "loop" && step.kind !== "turn" && (holds(step.node, node) || holds(node, step.node)),
    );
  return (
    all(source, "loop").some(
      (loop) =>
        isWanted(loop) && turnsOf(loop) >= fewest && !isIdle(loop) && !(expected.isSingle && reads(loop)),
    ) ||
    (demand !== "while" && all(source, "comprehension").some((node) => hasRun(node) && !reads(node)))
  );
}
