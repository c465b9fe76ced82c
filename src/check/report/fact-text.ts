/** Chooses the sentence for a fact. */

import { asSeen } from "../../base/text.ts";
import type { Fact, Looping, Picks } from "../explain/facts/fact.ts";
import type { Ending } from "../languages/ending.ts";
import type { Step, Variables } from "../run/recording/recording.ts";
import type { Node } from "../source/tree.ts";
import type { Input, Probe } from "../tasks/exercise.ts";
import type { Locale } from "./locale.ts";
import type { Values } from "./mistake-words.ts";

/** Gives "line 4" for a place in the source. */
export type LineNamer = (at: number) => string;

/** A loop that has kept its values for this many turns is going nowhere. */
const STUCK_TURNS = 20;

export const oneLine = (code: string): string => asSeen(code.replace(/\s*\n\s*/g, " ").replace(/;$/, ""), 80);

function showValue(value: string, say: Locale): string {
  return value.startsWith("#") ? say.phrases.listOf(Number(value.slice(1))) : asSeen(value, 70);
}

export function showValues(variables: Variables, say: Locale): Values {
  return Object.entries(variables).map(([name, value]) => [name, showValue(value, say)]);
}

export const isReturning = ({ node }: Step): boolean =>
  node.kind === "return" || node.parent?.kind === "function";

const valuesIn = (variables: Variables, say: Locale): string =>
  say.facts.valuesWere(showValues(variables, say));

export function describeFact(fact: Fact, nameLine: LineNamer, { input }: Probe, say: Locale): string {
  const { facts } = say;
  const line = ({ from }: Node): string => nameLine(from);
  const deed = (step: Step): string => describeStep(step, line(step.node), say);
  switch (fact.kind) {
    case "wanted":
      if (fact.place === undefined)
        return facts.wantedAlone(asSeen(fact.expected ?? "") || say.phrases.nothing);
      return fact.expected === undefined
        ? facts.unwanted(fact.place)
        : facts.wanted(fact.place, asSeen(fact.expected));
    case "silent":
      return facts.silentTurn(line(fact.turn.node), valuesIn(fact.turn.variables, say));
    case "step":
      return fact.isEarlier ? facts.earlier(deed(fact.step)) : deed(fact.step);
    case "skipped":
      return facts.skipped(line(fact.node), oneLine(fact.node.text));
    case "times": {
      const code = oneLine(fact.node.text.split("\n", 1).join(""));
      if (fact.always) return facts.always(line(fact.node), code, fact.times, fact.always === "true");
      return (fact.times === 0 ? facts.neverReached : facts.ranOnce)(line(fact.node), code);
    }
    case "together":
      return facts.inOneTurn(line(fact.turn.node), valuesIn(fact.turn.variables, say), fact.steps.map(deed));
    case "loop": {
      const looping = describeLooping(fact, line(fact.node), say);
      return fact.isOneOfSeveral ? facts.thisTime(looping) : looping;
    }
    case "picks":
      return describePicks(fact, line(fact.node), say);
    case "loops":
      return facts.loops(fact.nodes.map(line));
    case "unsaid":
      return facts.unsaid(asSeen(fact.expected));
    case "ended": {
      const ended = describeEnd(fact.step, fact.ending, line(fact.step.node), input, say);
      return fact.wasRight ? facts.afterRightAnswers(ended) : ended;
    }
  }
}

function describePicks(
  { node, pattern, isAskedOfAll, isSample, answer, wanted }: Picks,
  line: string,
  { facts }: Locale,
): string {
  const among = isSample ? "tests" : isAskedOfAll ? "all" : "rest";
  return `${facts.picks(line, oneLine(node.text), pattern, among)}. ${facts.isFor(answer, wanted)}`;
}

function describeEnd(
  { node, variables }: Step,
  ending: Ending,
  line: string,
  input: Input,
  say: Locale,
): string {
  if (ending.kind === "exit" && !ending.signal) return say.facts.exited(line, ending.status);
  if (ending.kind !== "out-of-input")
    return say.facts.failed(line, oneLine(node.text), valuesIn(variables, say));
  if (input.args) return say.facts.waitedForArguments(line);
  return input.lines ? say.facts.gotNoMore(line) : say.facts.waited(line);
}

function describeStep(step: Step, line: string, say: Locale): string {
  const { facts } = say;
  const { kind, node, value, printed, stored = {} } = step;
  const [code, values] = [oneLine(node.text), valuesIn(step.variables, say)];
  if (kind === "test")
    return value ? facts.asked(line, code, values, value === "true") : facts.lookedAt(line, code, values);
  if (printed !== undefined) return facts.printed(line, asSeen(printed.trim().replace(/\r?\n/g, "↵")));
  if (value !== undefined)
    return (isReturning(step) ? facts.returned : facts.stored)(line, showValue(value, say));
  return Object.keys(stored).length > 0
    ? facts.set(line, showValues(stored, say))
    : facts.ran(line, code, values);
}

function describeLooping(
  { node, turns, first, last, goesOn, alike }: Looping,
  line: string,
  say: Locale,
): string {
  const { facts } = say;
  if (turns === 0) return facts.noTurns(line, oneLine(node.test?.text ?? ""));
  if (goesOn) {
    const values = valuesIn(last, say);
    const lately = alike >= STUCK_TURNS ? facts.stuck(alike, values) : facts.byThen(values);
    return values ? `${facts.stillTurning(line, turns)}. ${lately}` : facts.stillTurning(line, turns);
  }
  if (turns === 1) return facts.oneTurn(line, valuesIn(first, say));
  const [before = "", after = ""] = [first, last].map((variables) =>
    valuesIn(
      Object.fromEntries(Object.entries(variables).filter(([name]) => first[name] !== last[name])),
      say,
    ),
  );
  return after
    ? `${facts.turns(line, turns)}. ${facts.firstAndLastTurn(before, after)}`
    : facts.turns(line, turns);
}
