/** What a program's source shows, and its output can't. */

import { groupsOf } from "../../base/groups.ts";
import { fileName } from "../../base/paths.ts";
import { wordsOf } from "../../rules/rule-set.ts";
import type { Program } from "../languages/language.ts";
import { codeOf } from "../source/tree.ts";
import type { Requirement } from "../tasks/assignment.ts";
import type { Exercise, Probe } from "../tasks/exercise.ts";
import { numbersIn } from "../tasks/exercise.ts";
import { hasPartIn, isWrittenIn } from "./constructs.ts";
import { hasAnswers, isAsExpected, isInStep } from "./reading/observations.ts";
import type { Reply } from "./reading/replies.ts";
import { isMadeOf, NONE } from "./reading/tokens.ts";
import type { Step } from "./recording/recording.ts";
import { record } from "./recording/recording.ts";
import type { SourceFile } from "./runnable.ts";

export interface SourceNotes {
  /** Of the constructs that the exercise demands, those that had a part in the answers. */
  readonly uses: readonly Requirement[];
  /** The probes to be refused for which it threw an exception of the right kind, and caught it. */
  readonly caught: readonly Probe[];
  /** Its answers don't show which numbers it went through, and a recording shows that they were the task's. */
  readonly wentThrough: boolean;
  readonly literals: Literals;
  /** A name that it uses without importing it, and that we supplied. */
  readonly supplied: string | undefined;
}

/** What stands in the source, and in the files that it names. */
export interface Literals {
  readonly numbers: ReadonlySet<string>;
  /** How often the task's words do. */
  readonly words: number;
  /** One of them does, by itself, with other capitals than the task's. */
  readonly hasOtherCapitals: boolean;
  readonly hasRemainder: boolean;
  /** It has a loop, a test, a function, or anything else that could work an answer out. */
  readonly hasLogic: boolean;
}

const MOST_FILES = 5;
const LARGEST_READ = 100_000;
const COMMENTS = /^\s*("""[\s\S]*?"""|\/\*[\s\S]*?\*\/|(#|\/\/).*)/gm;
const LOGIC =
  /\b(for|while|if|switch|match|range|map|forEach|def|function|lambda|goto|exec|eval|import|require)\b|[?*%]|[=-]>/;

export async function notesOn(
  program: Program,
  files: readonly SourceFile[],
  exercise: Exercise,
  replies: readonly Reply[],
  milliseconds: number,
): Promise<SourceNotes> {
  const isNamed = (path: string): boolean =>
    files.some((other) => other.path !== path && other.text.includes(fileName(path).replace(/\.\w+$/, "")));
  const own = files.filter(({ path, isMain }) => isMain || isNamed(path));
  const data = [...program.others]
    .filter(([path]) => isNamed(path))
    .map(([, bytes]) => new TextDecoder().decode(bytes.subarray(0, LARGEST_READ)));
  const watched = own.slice(0, MOST_FILES);
  return {
    uses: await constructsUsed(watched, exercise, replies, milliseconds),
    caught: await exceptionsCaught(watched, replies, milliseconds),
    wentThrough: await goesThroughRange(watched, replies[0] as Reply, milliseconds),
    literals: literalsIn(own, data, exercise),
    supplied: exercise.function && program.language.supplied?.(codeIn(files[0] as SourceFile)),
  };
}

const codeIn = ({ text, language }: SourceFile): string => codeOf(text, language.grammar?.isIndented);

function literalsIn(
  files: readonly SourceFile[],
  data: readonly string[],
  { probes: [{ ruleSet }], style }: Exercise,
): Literals {
  const written = [...files.map(({ text }) => text.replace(COMMENTS, "")), ...data].join("\n");
  const code = files
    .map(codeIn)
    .join("\n")
    .replace(/^\s*import java.*/gm, "");
  const words = wordsOf(ruleSet);
  const lowered = words.map((word) => word.toLowerCase());
  const texts = written.match(/(?<=["'`])\p{L}+(?=(\\n| )?["'`])/gu) ?? [];
  return {
    hasOtherCapitals:
      !style.freeCapitals &&
      texts.some(
        (text) => isMadeOf(text.toLowerCase(), lowered) && !isMadeOf(text, words) && !NONE.test(text),
      ),
    numbers: new Set(written.match(/\d+/g)),
    words: words.reduce((sum, word) => sum + written.split(word).length - 1, 0),
    hasRemainder: /%|\b(divmod|fmod|floorMod)\b/.test(code),
    hasLogic: LOGIC.test(code),
  };
}

/** Where no whole recording of right answers can be made, that a construct is written is all there is to go by. */
async function constructsUsed(
  files: readonly SourceFile[],
  exercise: Exercise,
  replies: readonly Reply[],
  milliseconds: number,
): Promise<Requirement[]> {
  const demanded = exercise.goals.flatMap((goal) => (goal.kind === "uses" ? [goal.construct] : []));
  // A count of one could be anything, so of counts only the first, a long one, is watched.
  const telling = exercise.probes[0].isSingle ? replies : replies.slice(0, 1);
  const reply = telling.find(({ run, reading }) => !run.ending && isAsExpected(reading));
  const used: Requirement[] = [];
  for (const file of files) {
    const written = demanded.filter(
      (each) => !used.includes(each) && isWrittenIn(file.text, file.language.grammar?.isIndented, each),
    );
    const recording = reply && written.length > 0 && (await record(file, reply, milliseconds));
    used.push(
      ...written.filter((each) => !recording || recording.isCut || hasPartIn(recording, reply, each)),
    );
  }
  return used;
}

async function goesThroughRange(
  files: readonly SourceFile[],
  lead: Reply,
  milliseconds: number,
): Promise<boolean> {
  const { probe, run, reading } = lead;
  const showsRange =
    isAsExpected(reading) || (isInStep(reading) && reading.answers.some(({ isNumbered }) => isNumbered));
  if (showsRange || probe.isSingle || run.ending || !hasAnswers(reading)) return false;
  const wanted = (probe.asked ?? numbersIn(probe)).join();
  for (const file of files) {
    const { steps = [] } = (await record(file, lead, milliseconds)) ?? {};
    // A loop's own test also sees the number after the last.
    const inTurns = steps.filter(
      ({ kind, node }) => kind === "turn" || (kind === "test" && node.parent?.kind !== "loop"),
    );
    const values = inTurns.flatMap(({ kind, variables }) =>
      Object.entries(variables).map(([name, value]) => ({ key: `${kind} ${name}`, value })),
    );
    const byVariable = [...groupsOf(values, ({ key }) => key).values()];
    if (byVariable.some((own) => [...new Set(own.map(({ value }) => value))].join() === wanted)) return true;
  }
  return false;
}

async function exceptionsCaught(
  files: readonly SourceFile[],
  replies: readonly Reply[],
  milliseconds: number,
): Promise<Probe[]> {
  const throwing = files.filter((file) => /\b(throw|raise)\b/.test(codeIn(file)));
  const caught: Probe[] = [];
  for (const reply of replies.filter(({ probe, run }) => probe.isRefused && !run.ending)) {
    for (const file of throwing) {
      const { steps = [] } = (await record(file, reply, milliseconds)) ?? {};
      const hasThrown = steps.some(({ node }) => node.kind === "jump" && /^(throw|raise)\b/.test(node.text));
      const isOfKind = (step: Step): boolean =>
        step.kind === "statement" && /\bnew\s+(java\.lang\.)?IllegalArgumentException\b/.test(step.node.text);
      if (hasThrown && (file.language.name !== "Java" || steps.some(isOfKind))) caught.push(reply.probe);
    }
  }
  return caught;
}
