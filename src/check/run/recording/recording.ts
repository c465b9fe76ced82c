/** The steps of one run of a learner's program. A recording counts only if its copy did just what the program did. */

import { filledIn } from "../../languages/language.ts";
import { holds, printsIn } from "../../source/outline.ts";
import { parse } from "../../source/parse.ts";
import type { Node, Source } from "../../source/tree.ts";
import type { Observed } from "../reading/observed.ts";
import type { Run } from "../run.ts";
import type { SourceFile } from "../runnable.ts";
import { recordedCopy, type Site, type SiteKind } from "./sites.ts";

/** A value as the language writes it. A list is # and its length. */
export type Variables = Readonly<Record<string, string>>;

export interface Step {
  readonly kind: SiteKind | "prints";
  readonly node: Node;
  /** What it read, as that was when it began. */
  readonly variables: Variables;
  /** What an assignment left in its variables. */
  readonly stored?: Variables;
  /** A test's "true" or "false", or what was returned or stored. */
  readonly value?: string | undefined;
  readonly into?: string | undefined;
  readonly printed?: string;
  /** How much had been printed before it. */
  readonly at: number;
  /** The statement or test that was under way round it. */
  readonly within: Step | undefined;
}

export interface Recording {
  readonly source: Source;
  /** In the order in which they ended. */
  readonly steps: readonly Step[];
  /** It holds the run from its start to its end, so what isn't in it never happened. */
  readonly isWhole: boolean;
  /** The run went on after it. */
  readonly isCut: boolean;
  /** What was under way when it ended. */
  readonly unfinished: Step | undefined;
  readonly printed: number;
}

const SHORTEST_MILLISECONDS = 3000;
const MOST_NOTES = 16_000;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they set a note apart from the output
const NOTE = /\x02(\d+):([^\x02\x03]*)\x03/;

/** Runs a copy that writes notes, on the input of a real run. A long run is recorded a stretch at a time. */
export async function record(
  file: SourceFile,
  real: Observed,
  milliseconds: number,
  stretch = 0,
): Promise<Recording | undefined> {
  return (await recordEach(file, [real], milliseconds, stretch))[0];
}

export async function recordEach(
  file: SourceFile,
  observed: readonly Observed[],
  milliseconds: number,
  stretch = 0,
): Promise<(Recording | undefined)[]> {
  const { recorder } = file.language;
  const source = recorder && (await parse(file.language, file.text));
  if (!source) return [];
  const ownSource = filledIn(recorder.source, {
    FIRST: stretch * MOST_NOTES,
    LAST: (stretch + 1) * MOST_NOTES,
  });
  const { text, sites } = recordedCopy(source, recorder, ownSource);
  const runner = await file.copy(text);
  const recordings: (Recording | undefined)[] = [];
  for (const { probe, input = probe.input, run: real } of observed) {
    const run = await runner(input, Math.max(SHORTEST_MILLISECONDS, milliseconds));
    recordings.push(recordingIn(run, real, sites, source, stretch));
  }
  return recordings;
}

function recordingIn(
  run: Run,
  real: Run,
  sites: readonly Site[],
  source: Source,
  stretch: number,
): Recording | undefined {
  // A program that waits for more after its answers was taken as far as that.
  const ending = !real.ending && run.ending?.kind === "out-of-input" ? undefined : run.ending;
  const pieces = run.stdout.split(NOTE);
  const output = pieces.filter((_, index) => index % 3 === 0).join("");
  const notes = (pieces.length - 1) / 3;
  const isCut = notes >= MOST_NOTES || run.ending?.kind === "stopped" || isEarlyExit(run, real, notes);
  const isAlike = isCut
    ? real.stdout.startsWith(output) || (real.isCut && output.startsWith(real.stdout))
    : output === real.stdout &&
      ending?.kind === real.ending?.kind &&
      (real.returned === undefined || String(run.returned) === String(real.returned));
  if (!isAlike || run.isCut || (notes === 0 && run.ending)) return undefined;
  return {
    source,
    isCut,
    isWhole: !isCut && stretch === 0,
    printed: output.length,
    ...stepsIn(pieces, sites, source),
  };
}

/** While a function's file is loaded its notes are silenced, but they count towards the limit. */
function isEarlyExit(run: Run, real: Run, notes: number): boolean {
  return real.ending?.kind === "stopped" && !run.ending && notes > MOST_NOTES / 2;
}

/** The pieces are the output before any note, and then in threes: a note's site, its value, and the output after it. */
function stepsIn(
  pieces: readonly string[],
  sites: readonly Site[],
  source: Source,
): Pick<Recording, "steps" | "unfinished"> {
  const steps: Step[] = [];
  const printerOf = printersIn(source);
  let open: Step | undefined;
  let variables: Record<string, string> = {};
  let at = pieces[0]?.length ?? 0;
  for (let index = 1; index < pieces.length; index += 3) {
    const site = sites[Number(pieces[index])];
    const value = pieces[index + 1] || undefined;
    if (site?.role === "variable") {
      if (value) variables[site.name] = value;
    } else if (site) {
      const step = { kind: site.kind, node: site.node, into: site.into, variables, value, at, within: open };
      // An exception may have left others open above its own beginning.
      const begun = site.role === "end" ? openAt(site.node, site.kind, open) : undefined;
      if (site.role === "begin") open = step;
      else steps.push(begun ? { ...begun, into: site.into, value, stored: variables } : step);
      if (begun) open = begun.within;
      variables = {};
    }
    const printed = pieces[index + 2] ?? "";
    if (printed && open)
      steps.push({
        kind: "prints",
        node: printerOf(open.node),
        variables: open.variables,
        printed,
        at,
        within: open,
      });
    at += printed.length;
  }
  return { steps, unfinished: open };
}

function openAt(node: Node, kind: SiteKind, open: Step | undefined): Step | undefined {
  let step = open;
  while (step && (step.node !== node || step.kind !== kind)) step = step.within;
  return step;
}

/** Output belongs to a statement's print if it has just one, and otherwise to the statement. */
function printersIn(source: Source): (statement: Node) => Node {
  const prints = printsIn(source);
  const known = new Map<Node, Node>();
  return (statement) => {
    if (!known.has(statement)) {
      const [only, other] = prints.filter((print) => holds(statement, print));
      known.set(statement, only && !other ? only : statement);
    }
    return known.get(statement) as Node;
  };
}
