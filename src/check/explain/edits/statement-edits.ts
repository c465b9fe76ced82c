/** Edits that move a statement, take one out, or add a step, a reset, a jump or an else. None adds a test. */

import {
  type Change,
  indentAt,
  insert,
  moved,
  placed,
  removed,
  replace,
  wrap,
} from "../../source/changes.ts";
import {
  after,
  all,
  argumentsOf,
  around,
  assignmentsTo,
  bindingsIn,
  calleeOf,
  callsOf,
  definitionAround,
  definitionsIn,
  holds,
  inside,
  mentions,
  namesSetBy,
  printsIn,
  statementOf,
  statementsIn,
  statementsOf,
  targetOf,
} from "../../source/outline.ts";
import type { FailingSource } from "../../source/slip.ts";
import type { Node, Source } from "../../source/tree.ts";
import type { MistakeId } from "../mistake-ids.ts";
import type { Edit } from "./edit.ts";
import type { TaskTerms } from "./terms.ts";
import { saysSeveral } from "./test-edits.ts";

const MOST_VARIABLES = 6;
const MOST_BODIES = 12;

export function statementEdits(source: FailingSource, terms: TaskTerms): Edit[] {
  const statements = statementsIn(source);
  return [
    ...statements.flatMap((node) => [
      ...deletionOf(node, source),
      ...reorderings(node, source, terms),
      ...blockMoves(node, source),
      ...underElse(node, source),
    ]),
    ...all(source, "loop").flatMap((loop) => additionsTo(loop, source)),
    ...all(source, "case").flatMap((label) => caseEdits(label, source, terms)),
    ...handingEdits(statements, source),
  ];
}

const isSimple = ({ kind }: Node): boolean => !/^(chain|loop|switch)$/.test(kind);
const isStep = (node: Node): boolean => (node.kind === "assign" ? node : node.parts[0])?.kind === "assign";

const isAloneInBlock = ({ parent }: Node): boolean =>
  statementsOf(parent?.kind === "block" ? parent : undefined).length < 2 && parent?.parent !== undefined;

/** No block is left empty: an else goes with its only statement. */
function deletionOf(node: Node, source: Source): Edit[] {
  const cost = node.kind === "jump" ? 2 : isSimple(node) ? 3 : 4.5;
  const branch = around(node, "branch");
  const isWholeElse =
    isAloneInBlock(node) && branch !== undefined && !branch.test && statementsOf(branch.body)[0] === node;
  if (isAloneInBlock(node) && !isWholeElse) return [];
  const isPrint = printsIn(source).some((print) => statementOf(print) === node);
  const change = isWholeElse ? replace(branch) : removed(source, node);
  const form = isWholeElse ? "else" : isPrint ? "print" : undefined;
  return [
    {
      kind: "delete",
      id: "extra-line",
      node,
      changes: [change],
      cost,
      form,
      alike: `delete ${form} ${node.text}`,
    },
  ];
}

function reorderings(node: Node, source: Source, terms: TaskTerms): Edit[] {
  const siblings = node.parent?.kind === "block" ? node.parent.parts : [];
  const index = siblings.indexOf(node);
  const move = (
    side: "before" | "after",
    beside: Node | undefined,
    cost: number,
    id: MistakeId = "wrong-order",
  ): Edit[] =>
    beside && beside !== node && beside.kind !== "case" && beside.kind !== "function"
      ? [{ kind: side, id, node, beside, changes: moved(source, [node], side, beside), cost }]
      : [];
  const firstChain = siblings.find((each) => each.kind === "chain" && inside(each, "text").length > 0);
  const isLateForBoth =
    node.kind === "chain" &&
    firstChain &&
    firstChain.from < node.from &&
    saysSeveral(node.parts[0] ?? node, terms);
  // Of two that change places, the one that stores a value is the likelier to be out of place.
  const cost = isStep(node) ? 2.5 : 3;
  return [
    ...(isLateForBoth ? move("before", firstChain, 1, "fifteen-last") : []),
    ...move("after", siblings[index + 1], cost),
    ...(isStep(node) ? move("before", siblings[index - 1], cost + 0.25) : []),
    ...move("after", siblings.at(-1), cost + 0.5),
    ...move("before", siblings[0], cost + 0.75),
  ];
}

/** A line that follows an if becomes its else. */
function underElse(node: Node, { text, grammar }: Source): Edit[] {
  const siblings = node.parent?.kind === "block" ? node.parent.parts : [];
  const chain = siblings[siblings.indexOf(node) - 1];
  if (chain?.kind !== "chain" || !chain.parts.at(-1)?.test || !isSimple(node)) return [];
  const opening = grammar.isIndented ? `else:\n${indentAt(text, node.from)}    ` : "else ";
  return [
    {
      kind: "else",
      id: "several-answers",
      node,
      beside: chain,
      changes: [insert(node.from, opening)],
      cost: 1.25,
    },
  ];
}

/** The blocks directly under a statement. */
function bodiesOf(node: Node | undefined): Node[] {
  const owners = node?.kind === "chain" ? node.parts : node?.kind === "loop" ? [node] : [];
  return owners.flatMap(({ body }) => body ?? []);
}

function blockMoves(node: Node, source: Source): Edit[] {
  const edit = (
    kind: "into" | "out-of",
    beside: Node,
    changes: Change[],
    cost: number,
    wanted?: string,
  ): Edit => ({
    kind,
    id: "wrong-block",
    node,
    beside,
    changes,
    cost,
    wanted,
    form: beside.kind,
    isSeveralLines: changes.some(({ from, to }) => source.text.slice(from, to).trim().includes("\n")),
  });
  const siblings = node.parent?.kind === "block" ? node.parent.parts : [];
  const index = siblings.indexOf(node);
  const rest = siblings.slice(index, index + MOST_BODIES);
  const groups = rest
    .map((_, count) => rest.slice(0, count + 1))
    .filter((_group, count) => count < 2 || count >= rest.length - 2);
  const moves: Edit[] = [];

  const above = siblings[index - 1];
  for (const body of bodiesOf(above).slice(-MOST_BODIES)) {
    const [last, beforeLast] = statementsOf(body).toReversed();
    const isItsStep = isStep(node) && inside(node, "name").some(({ text }) => mentions(above?.test, text));
    const cost =
      above?.kind !== "loop" ? 3.5 : isItsStep && source.grammar.isIndented ? 0.3 : isItsStep ? 0.6 : 2;
    for (const group of last && above ? groups : []) {
      moves.push(
        edit(
          "into",
          body.parent as Node,
          moved(source, group, "after", last as Node),
          cost + group.length / 10,
          "end",
        ),
      );
      if (last && beforeLast && isStep(last))
        moves.push(edit("into", body.parent as Node, moved(source, group, "before", last), cost + 1, "end"));
    }
  }
  const below = isSimple(node)
    ? after(node).find(({ kind }) => kind === "loop" || kind === "function")
    : undefined;
  const [first] = statementsOf(below?.body);
  if (below && first)
    moves.push({
      ...edit(
        "into",
        below,
        moved(source, [node], "before", first),
        isStep(node) && below.kind === "loop" && inside(node, "list").length === 0 ? 2 : 3.5,
        "start",
      ),
      alike: `into ${below.from} ${/%|false/i.test(node.text)}`,
    });

  const holder = node.parent?.kind === "block" ? node.parent.parent : node.parent;
  const owner = holder?.kind === "branch" ? holder.parent : holder;
  if (holder && owner && !isSimple(owner) && !isAloneInBlock(node)) {
    moves.push(
      edit("out-of", holder, moved(source, [node], "after", owner), rest.length > 1 ? 3.5 : 2, "after"),
    );
    if (rest.length > 1 && index > 0)
      moves.push(edit("out-of", holder, moved(source, rest, "after", owner), 3, "after"));
    const startsAtZero = /[^=!<>]= *0;?$/.test(node.text);
    if (owner.kind === "loop")
      moves.push({
        ...edit("out-of", holder, moved(source, [node], "before", owner), startsAtZero ? 2 : 3, "before"),
        alike: `out ${owner.from} ${node.text.split("=")[1]}`,
      });
  }
  return moves;
}

/** A variable that is there already gets a step, or is set again as it was before the loop. */
function additionsTo(loop: Node, source: Source): Edit[] {
  const body = statementsOf(loop.body);
  const [first, last] = [body[0], body.at(-1)];
  if (!first || !last) return [];
  const starts = all(source, "assign").filter(
    (node) =>
      node.op === "=" &&
      node.to <= loop.from &&
      /^\w+$/.test(targetOf(node) ?? "") &&
      around(node, "function") === around(loop, "function"),
  );
  const names = [
    ...new Set([
      ...inside(loop.test, "name").map(({ text }) => text),
      ...starts.flatMap((start) => start.parts.slice(0, -1).map(({ text }) => text)).reverse(),
    ]),
  ]
    .filter((name) => bindingsIn(source).some(({ text }) => text === name))
    .slice(0, MOST_VARIABLES);
  const unset = bindingsIn(source).filter(({ parent, to }) => parent?.kind === "statement" && to < loop.from);
  const branches = inside(loop.body, "branch")
    .filter(({ parent }) => parent?.op !== "?")
    .slice(0, MOST_BODIES);
  const places = [
    { node: loop, side: "after" as const, neighbour: last },
    { node: loop, side: "before" as const, neighbour: first },
    ...branches.flatMap((branch) => {
      const end = statementsOf(branch.body).at(-1);
      const side = end?.kind === "jump" ? ("before" as const) : ("after" as const);
      return end ? [{ node: end, side, neighbour: end }] : [];
    }),
  ];

  return places.flatMap(({ node, side, neighbour }) => {
    const wanted = node !== loop ? side : side === "before" ? "start" : "end";
    const add = (kind: Edit["kind"], id: MistakeId, got: string, statement: string, cost: number): Edit => ({
      kind,
      id,
      node,
      got,
      wanted,
      cost,
      changes: placed(source, statement, side, neighbour),
    });
    const steps = names.map((name) => {
      const isStill = !assignmentsTo(source, name).some(
        (each) => holds(loop, each) && each.from > (loop.test?.from ?? 0),
      );
      const cost = !mentions(loop.test, name) ? 4 : isStill && node === loop ? 1 : 2.5;
      return add("step", "no-step", name, `${name} += 1`, cost + (wanted === "start" ? 0.5 : 0));
    });
    const resets = starts.slice(-MOST_VARIABLES).map((start) => {
      const edit = add(
        "repeat",
        "never-reset",
        targetOf(start) ?? "",
        start.text,
        wanted === "start" ? 2.25 : 3.5,
      );
      // A counter is set back in each branch that asks about it.
      const test = node === loop ? undefined : around(node, "branch")?.test;
      if (mentions(test, targetOf(start)))
        return {
          ...edit,
          beside: start,
          cost: 1.25 + inside(test, "name").length / 10,
          alike: `reset ${start.text}`,
        };
      return {
        ...edit,
        ...(wanted === "start" && { node: start }),
        beside: wanted === "start" ? loop : start,
        alike: `reset ${node.from} ${wanted} ${start.parts.at(-1)?.text}`,
      };
    });
    const emptyings = (wanted === "start" ? unset : []).map((name) => ({
      ...add("repeat", "never-reset", name.text, `${name.text} = ""`, 2.5),
      node: name,
    }));
    const jumps =
      node === loop || side === "before"
        ? []
        : ["continue", "break"].map((word) => add("jump", "wrong-jump", word, word, 3.5));
    return [...steps, ...resets, ...emptyings, ...jumps];
  });
}

/** A case gets the break that the one above it lacks, or goes first. */
function caseEdits(node: Node, source: Source, terms: TaskTerms): Edit[] {
  const siblings = node.parent?.parts ?? [];
  const above = siblings[siblings.indexOf(node) - 1];
  const [first] = siblings;
  if (!above || !first) return [];
  const next = siblings.find(({ kind, from }) => kind === "case" && from > node.from);
  const whole = { from: node.from, to: next?.from ?? siblings.at(-1)?.to ?? node.to };
  const isForBoth = siblings.some((each) => holds(whole, each) && saysSeveral(each, terms));
  const gap = next ? "" : source.text.slice(above.to, node.from);
  const changes = [insert(first.from, whole, gap), replace(whole)];
  const move: Edit = {
    kind: "branch",
    id: isForBoth ? "fifteen-last" : "wrong-order",
    node,
    beside: first,
    changes,
    cost: isForBoth ? 1 : 3,
  };
  if (source.grammar.isIndented || /^(jump|return|case)$/.test(above.kind)) return [move];
  return [
    move,
    {
      kind: "jump",
      id: "wrong-jump",
      node,
      got: "break",
      wanted: "before",
      changes: [insert(node.from, "break; ")],
      cost: 1,
      alike: "case",
    },
  ];
}

/** A value is printed, returned or only worked out, where it should be another of those. */
function handingEdits(statements: readonly Node[], source: FailingSource): Edit[] {
  const { grammar } = source;
  const [before = "", behind = ""] = grammar.print("…").split("…");
  const end = grammar.isIndented ? "" : ";";
  const prints = printsIn(source);
  const edit = (kind: Edit["kind"], id: MistakeId, node: Node, change: Change, cost: number): Edit => ({
    kind,
    id,
    node,
    changes: [change],
    cost,
    alike: `${kind} ${node.kind}`,
  });
  const defined = definitionsIn(source).map(({ name }) => name);
  // Where no caller takes the value, a return can help only by silencing the function.
  const isValueTaken = (node: Node): boolean => {
    const own = definitionAround(source, node);
    const calls = own && !source.exercise.function ? callsOf(source, own) : [];
    return calls.length === 0 || calls.some((call) => statementOf(call).from !== call.from);
  };
  const ofPrints = prints.flatMap((print) => {
    const [value, other] = argumentsOf(print);
    if (!value || statementOf(print).from !== print.from) return [];
    // A label may stand beside the call.
    const call = inside(print, "call").find((each) => each !== print && defined.includes(calleeOf(each)));
    return [
      ...(around(print, "function") && !other && isValueTaken(print)
        ? [edit("return", "prints-not-returns", print, replace(print, "return ", value), 2.5)]
        : []),
      ...(call ? [edit("unprint", "prints-none", print, replace(print, call), 1.5)] : []),
    ];
  });
  const ofOthers = statements.flatMap((node) => {
    const [value, other] = node.parts;
    if (!value || other || value.kind === "assign" || prints.includes(value)) return [];
    if (node.kind === "return" && around(node, "loop", "function")?.kind === "loop")
      return [edit("print", "wrong-jump", node, replace(node, before, value, behind, end), 2)];
    if (node.kind !== "statement" || node.from !== value.from) return [];
    const isIdle = value.kind !== "call";
    const unreturned = source.exercise.function ? "prints-nothing" : "helper-without-return";
    const [, receiver] = /^(\w+)\.\w+\(/.exec(value.text) ?? [];
    const stored = {
      ...edit("token", "wrong-piece", node, insert(node.from, `${receiver} = `), 2.5),
      got: "",
      wanted: `${receiver} =`,
    };
    return [
      ...(receiver ? [stored] : []),
      edit("print", "prints-nothing", node, wrap(value, before, behind), isIdle ? 1.5 : 3),
      ...(around(node, "function") && isValueTaken(node)
        ? [edit("return", unreturned, node, insert(node.from, "return "), isIdle ? 1.5 : 3.5)]
        : []),
      ...(value.kind === "name"
        ? [
            {
              ...edit("token", "wrong-piece", node, insert(value.to, "()"), 1),
              got: value.text,
              wanted: `${value.text}()`,
            },
          ]
        : []),
    ];
  });
  const ofFunctions = all(source, "function").flatMap((node) => {
    const last = node.body?.kind === "block" ? node.body.parts.at(-1) : undefined;
    const made = statementsOf(node.body).flatMap((each) =>
      inside(each, "assign").slice(0, 1).flatMap(namesSetBy),
    );
    return last && last.kind !== "return"
      ? made.slice(0, 2).map(
          ({ text }): Edit => ({
            kind: "jump",
            id: "prints-nothing",
            node,
            got: `return ${text}`,
            wanted: "last",
            changes: placed(source, `return ${text}`, "after", last),
            cost: 2,
          }),
        )
      : [];
  });
  return [...ofPrints, ...ofOthers, ...ofFunctions];
}
