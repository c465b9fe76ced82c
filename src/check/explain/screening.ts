/** Runs many copies as one program, to see which are worth a real marking. */

import { plainName } from "../languages/language.ts";
import type { Outcome, Trial } from "../mark/judging.ts";
import { judge } from "../mark/judging.ts";
import { runFrom } from "../run/finished.ts";
import { observedOf } from "../run/reading/observed.ts";
import { repliesOf } from "../run/reading/replies.ts";
import { KEPT_KIB, neverStarted, type Run, type Runner } from "../run/run.ts";
import type { SourceFile } from "../run/runnable.ts";
import type { FailingSource } from "../source/slip.ts";
import { answersFor, wantedBy } from "../tasks/exercise.ts";
import { firstWrongIn, progressIn } from "./headway.ts";
import type { Version } from "./versions.ts";

export interface Screened {
  readonly passes: boolean;
  readonly outcomes: readonly Outcome[];
  readonly progress: number;
  /** How many answers too many or too few it gives, as a share of those that are wanted. */
  readonly miscount: number;
  /** The same for copies that did the same. */
  readonly behaviour: string;
}

export interface Screen {
  /** How far the program itself gets on the probes that are tried. */
  readonly progress: number;
  /** The program prints more than a batch lets it. Text that is never reset does, and its mended copy doesn't. */
  readonly isCutShort: boolean;
  /** How many copies one batch has room for. */
  readonly room: number;
  /** What it costs to run a copy: its characters and a share for each answer, on each probe. */
  workFor(text: string): number;
  /** From now on copies are tried on this trial's probe too, as the others let a wrong one through. Says whether it is new. */
  add(trial: Trial): boolean;
  /** Gives nothing for a copy that didn't compile, or did worse. With `mustPass`, nor for one that plainly fails. */
  run(copies: readonly string[], mustPass: boolean): Promise<(Screened | undefined)[] | undefined>;
}

const MOST_PROBES = 6;
const MOST_BUILDS = 6;
const MOST_STALLS = 2;
const BATCH_MILLISECONDS = 4000;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they part one copy's output from the next
const HEADING = /\x02(\w+)\x04([^\x03]*)\x03/;

const squeezed = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

export function screenFor({ marking }: Version, source: FailingSource, file: SourceFile): Screen | undefined {
  const { exercise } = source;
  const { language } = file;
  const trials = trialsToScreen(marking.trials);
  const [lead] = trials;
  if (!language.batch || !file.isMain || !lead || marking.needsMoreInput) return undefined;
  const answers = Math.max(...trials.map(({ reading }) => wantedBy(reading.expected)));
  const setting = {
    turns: 3000 + 40 * answers,
    characters: 1000 + 30 * answers,
    wanted: plainName(exercise.function ?? ""),
  };
  const spot = firstWrongIn(lead, exercise.style);
  const lastRight =
    spot?.reading === lead.reading && !lead.run.returned ? lead.reading.answers[spot.index - 1] : undefined;
  const rightSoFar =
    lastRight && !lead.probe.asked
      ? squeezed(lead.reading.text.slice(lead.reading.answers[0]?.start, lastRight.end))
      : "";
  const judged = new Map<string, Screened>();
  let stalls = 0;

  // Unless labels are free, a pass has the answers one straight after another.
  const isBare = !exercise.style.freeLayout && !lead.probe.asked && !lead.probe.isRefused;
  const allRight = isBare ? squeezed(answersFor(lead.probe).join()).toLowerCase() : "";
  const crashes = lead.run.ending !== undefined || lead.run.stdout.length > setting.characters;

  /** Reading a run costs far more than making it, so most copies are passed over at a glance. */
  function isPromising({ stdout, returned, ending }: Run, mustPass: boolean): boolean {
    if (ending && !lead?.probe.isRefused && (mustPass || !crashes)) return false;
    const said = squeezed(stdout);
    return (
      said.includes(rightSoFar) &&
      (!mustPass || (said + squeezed(String(returned))).toLowerCase().includes(allRight))
    );
  }

  async function runsOf(runner: Runner, { probe: { input } }: Trial, copies: number): Promise<Run | Run[]> {
    const typed = (input.lines ?? []).map((line) => `${line}\n`).join("");
    const whole = await runner({ args: [typed, ...(input.call ?? input.args ?? [])] }, BATCH_MILLISECONDS);
    if (neverStarted(whole)) return whole;
    const [, ...pieces] = whole.stdout.split(HEADING);
    if (whole.ending && !whole.isCut && pieces.length < 3 * copies) stalls++;
    return Array.from({ length: pieces.length / 3 - Number(whole.isCut) }, (_, index) => {
      const [status, stderr = "", stdout = ""] = pieces.slice(3 * index, 3 * index + 3);
      const stoppedAt = status === "spent" ? "time" : undefined;
      const failure = status === "starved" ? ({ kind: "out-of-input" } as const) : undefined;
      const exit = { stdout, stderr, status: Number(status), signal: null, stoppedAt, failure } as const;
      return runFrom({ ...exit, isUtf8: true, isCut: false, milliseconds: 0 }, input, language);
    });
  }

  /** Copies that don't compile are left empty, and the rest are built again. */
  async function built(
    copies: readonly string[],
    builds = 1,
  ): Promise<{ runner: Runner; runs: Run[] } | undefined> {
    const text = language.batch?.programFor(copies, source, setting) ?? "";
    const runner = await file.copy(text, true);
    const runs = await runsOf(runner, lead as Trial, copies.length);
    if (Array.isArray(runs)) return { runner, runs };
    const broken = copiesAt(text, runs.ending && "lines" in runs.ending ? runs.ending.lines : []);
    if (builds === MOST_BUILDS || broken.size === 0) return undefined;
    return built(
      copies.map((each, index) => (broken.has(index) ? "" : each)),
      builds + 1,
    );
  }

  function screened(runs: readonly Run[]): Screened {
    const behaviour = JSON.stringify(
      runs.map(({ stdout, returned, returnedNumbers, ending }) => [
        stdout,
        returned,
        returnedNumbers,
        ending?.kind,
      ]),
    );
    if (!judged.has(behaviour)) {
      const observed = trials.map(({ probe, prompts }, index) =>
        observedOf(probe, runs[index] as Run, prompts),
      );
      const replies = repliesOf(observed, exercise);
      const { trials: theirs, outcomes } = judge(exercise, { replies, opening: "", cases: [] }, false);
      judged.set(behaviour, {
        outcomes,
        miscount: Math.abs(
          1 -
            (replies[0]?.reading.answers.length ?? 0) /
              Math.max(1, wantedBy((lead as Trial).reading.expected)),
        ),
        passes: theirs.every(({ fault }) => !fault),
        progress: progressIn(theirs, exercise.style) / theirs.length,
        behaviour: String(judged.size),
      });
    }
    return judged.get(behaviour) as Screened;
  }

  async function run(
    copies: readonly string[],
    mustPass: boolean,
  ): Promise<(Screened | undefined)[] | undefined> {
    const before = stalls;
    const batch = copies.length > 0 && stalls < MOST_STALLS && (await built(copies));
    if (!batch) return undefined;
    const isWorthJudging = batch.runs.map((first) => isPromising(first, mustPass));
    const all = [batch.runs];
    for (const trial of isWorthJudging.includes(true) ? trials.slice(1) : [])
      if (stalls === before) all.push([await runsOf(batch.runner, trial, copies.length)].flat());
    const reached = Math.min(...all.map(({ length }) => length));
    // A copy can stall the whole batch, as by doubling a text for ever. The batch is then run without it.
    if (stalls > before)
      return run(
        copies.map((copy, index) => (index === reached ? "" : copy)),
        mustPass,
      );
    const results = copies.slice(0, reached).map((_, index) => {
      const runs = all.map((each) => each[index] as Run);
      return isWorthJudging[index] ? screened(runs) : undefined;
    });
    // Copies that print a lot can use up a batch's room.
    return [...results, ...((reached > 0 && (await run(copies.slice(reached), mustPass))) || [])];
  }

  return {
    progress: progressIn(trials, exercise.style) / trials.length,
    isCutShort: trials.some(({ run }) => run.stdout.length > setting.characters),
    room: Math.floor((0.7 * KEPT_KIB * 1024) / Math.min(setting.characters, 400 + 8 * answers)),
    // A script is read afresh for each probe, where the others are compiled once.
    workFor: ({ length }) =>
      length * (source.grammar.isScript ? (1 + trials.length) / 2 : 1) +
      trials.reduce((sum, trial) => sum + workToRead(trial), 0),
    add(trial) {
      const isNew = trials.length < 2 * MOST_PROBES && !trials.some(({ probe }) => probe === trial.probe);
      if (isNew) trials.push(trial);
      return isNew;
    },
    run,
  };
}

/** Symbols make a second count, which is slower to find. */
const workToRead = ({ reading, symbols }: Trial): number => wantedBy(reading.expected) * (symbols ? 12 : 3);

/** A long count tells copies apart by itself. Anything else takes several probes. */
function trialsToScreen(trials: readonly Trial[]): Trial[] {
  const required = trials.filter(({ probe }) => !probe.note);
  const failed = required.filter(({ fault }) => fault);
  const [first] = failed;
  if (first && first === required[0] && wantedBy(first.reading.expected) >= 20) return [first];
  // The first probe stays first, as a marker holds the others against it.
  const chosen = new Set([required[0], ...failed.slice(0, MOST_PROBES / 2), ...required]);
  return [...chosen].filter((trial) => trial !== undefined).slice(0, MOST_PROBES);
}

function copiesAt(text: string, lines: readonly number[] = []): Set<number> {
  let copy = Number.NaN;
  const owners = text.split("\n").map((line) => {
    if (line.startsWith("//copy ")) copy = Number(line.slice("//copy ".length));
    return copy;
  });
  return new Set(lines.map((line) => owners[line - 1] ?? Number.NaN).filter(Number.isInteger));
}
