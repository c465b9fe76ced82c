/** Why a program fails: the slips in its text, the edits that make it pass, or else the facts of its run alone. */

import { distance } from "fastest-levenshtein";
import { groupsOf, present } from "../../base/groups.ts";
import { wordsOf } from "../../rules/rule-set.ts";
import type { Language } from "../languages/language.ts";
import type { Marking } from "../mark/mark.ts";
import { ladderOf, nextOutcome } from "../mark/rungs.js";
import type { SourceFile } from "../run/runnable.ts";
import { applied } from "../source/changes.ts";
import type { Slip } from "../source/slip.ts";
import type { SlipId } from "../source/slip-ids.ts";
import type { Exercise } from "../tasks/exercise.ts";
import type { Edit } from "./edits/edit.ts";
import { rankedEdits } from "./edits/ranked.ts";
import type { Fact } from "./facts/fact.ts";
import { factsAbout, loopingAt, type RecordedTrial, recordedTrialOf, wantedAt } from "./facts/facts.ts";
import { type Suspect, suspectIn } from "./facts/suspect.ts";
import { firstWrongIn } from "./headway.ts";
import { type Mended, mend, mistakeOf } from "./mending.ts";
import type { MistakeId } from "./mistake-ids.ts";
import { type Mistake, slipsOf } from "./mistakes.ts";
import { ENDINGS, mistakesInOutput } from "./output/from-output.ts";
import { type Repair, search } from "./search.ts";
import type { TryCopy, Version } from "./versions.ts";
import { failingSourceOf } from "./versions.ts";
import { otherLanguageOf } from "./wrong-language.ts";

/** What is plain to see in output, with no guess at how it came about. */
const OF_RANGE = ["starts-at-zero", "stops-short", "wrong-limit", "counts-down"];
const OF_SPELLING = ["wrong-case", "spaced-word", "joined-word", "misspelt-word"];
const OF_LAYOUT = [
  "missing-newline",
  "wrong-separator",
  "no-wrap",
  "wrap-before-item",
  "prints-none",
  "prints-not-returns",
  "totals-in-loop",
];
const OF_INPUT = [
  "if-not-while",
  "never-validates",
  "bounds-exclusive",
  "refuses-valid",
  "no-exception",
  "zero-accepted",
  "double-count",
];
const OF_AMOUNT = ["number-and-word", "numbers-missing", "prints-nothing", "words-reversed"];

/** An edit with one of these ids takes the name of what it mends in the output, if that is plain. */
const UNSPECIFIC = [
  "operands-swapped",
  "wrong-operator",
  "wrong-number",
  "wrong-piece",
  "wrong-order",
  "wrong-block",
  "extra-line",
  "if-or-while",
];

const MOST_RUNGS_FOR_EDITS = 3;

export async function causesOf(
  original: Version,
  exercise: Exercise,
  file: SourceFile,
  tryCopy: TryCopy,
  recorded: RecordedTrial | undefined,
): Promise<Mistake[]> {
  const { marking } = original;
  const seen = mistakesInOutput(marking, exercise);
  const endings = once(seen.filter(({ id }) => ENDINGS.includes(id)));
  const other = original.error && (await otherLanguageOf(file));
  if (other)
    return [{ id: "wrong-language", wanted: other.name, other: other.extensions[0], error: original.error }];
  const unfinished =
    (original.stage === "wrong" && !seen.some(({ id }) => id === "misspelt-word")) ||
    original.marking.trials[0]?.run.ending?.kind === "no-function"
      ? unfinishedAt(marking, exercise, file, recorded)
      : undefined;
  // So far from its end, no two edits could finish it.
  if (
    unfinished &&
    ladderOf(marking).filter(({ step, isDone }) => !isDone && step !== "each").length >
      MOST_RUNGS_FOR_EDITS &&
    wordsLackingIn(file.text, exercise).length > 0
  )
    return [unfinished];
  const base = await mend(original, exercise, file.language, tryCopy);
  // The recording is of the learner's own program, so it says nothing of a mended one.
  const own = base.slips.length === 0 ? recorded : undefined;
  const source = base.passes
    ? undefined
    : await failingSourceOf(base, file.language, exercise, own?.recording.source);
  const repair =
    source && (await search(base, source, rankedEdits(source, slipsOf(file.language), own), file, tryCopy));
  const found = repair ? await mistakesMendedBy(repair, base, exercise, file.language, tryCopy, own) : [];
  const precise = once([...base.slips, ...found]);
  const told = precise.length > 0 ? precise : unfinished ? [unfinished] : withoutEdits(seen, own);
  const general = endings.filter(({ id }) => !told.some((mistake) => mistake.id === id));
  const [first, ...others] = [
    ...told,
    ...general.map((ending) => ({ ...ending, isGeneral: told.length > 0 })),
  ];
  const isAll = precise.length === 1 && (repair ? repair.length + base.slips.length === 1 : base.passes);
  return first ? [{ ...withError(first, original), isAll }, ...others] : [];
}

/** A program is unfinished if it lacks a word, or has all its answers and hasn't begun the next part. */
function unfinishedAt(
  marking: Marking,
  exercise: Exercise,
  file: SourceFile,
  recorded: RecordedTrial | undefined,
): Mistake | undefined {
  const next = nextOutcome(marking)?.goal;
  const lacking = wordsLackingIn(file.text, exercise);
  const isUnbegun =
    /^(layout|symbols)$/.test(next?.step ?? "") && recorded?.trial.symbols?.answers.length === 0;
  const isUncounted =
    next?.step === "counts" &&
    recorded?.trial.fault?.kind === "counts" &&
    recorded.trial.fault.got.length === 0;
  const repeats = recorded?.recording.source.nodes.some(({ kind }) =>
    /^(loop|comprehension|function)$/.test(kind),
  );
  const isByHand = next?.step === "count" && repeats === false && !/\b(map|range|forEach)\b/.test(file.text);
  if (!next || !(lacking.length > 0 || isUnbegun || isUncounted || isByHand)) return undefined;
  // Where the learner has had a try at this step, what came of it is worth knowing.
  const loop = recorded?.recording.steps.find(({ kind }) => kind === "turn")?.node;
  const tried =
    next.kind === "word" && !lacking.includes(exercise.probes[0].ruleSet.rules[next.rank]?.word ?? "");
  const facts =
    recorded &&
    (tried
      ? factsAbout(suspectIn(recorded)?.node, recorded)
      : next.step === "count" && loop
        ? present([loopingAt(loop, recorded)])
        : []);
  return { id: "unfinished", facts, probe: recorded?.trial.probe };
}

/** The language's own complaint goes with the first mistake, which has that complaint's line if it has no other. */
function withError(mistake: Mistake, { text, error, errorLine }: Version): Mistake {
  const above = errorLine === undefined ? undefined : text.split("\n", errorLine).join("\n");
  const start =
    above === undefined
      ? undefined
      : above.length - above.slice(above.lastIndexOf("\n") + 1).trimStart().length;
  return { ...mistake, error, at: mistake.at ?? (ENDINGS.includes(mistake.id) ? start : undefined) };
}

async function mistakesMendedBy(
  repair: Repair,
  base: Mended,
  exercise: Exercise,
  language: Language,
  tryCopy: TryCopy,
  recorded: RecordedTrial | undefined,
): Promise<Mistake[]> {
  const [first, second] = repair;
  const halfway = second && (await tryCopy(applied(base.text, first.changes))).marking;
  const [before = [], between = []] = [base.marking, halfway].map((marking) =>
    marking && !marking.passed ? mistakesInOutput(marking, exercise) : [],
  );

  function mistakeFor(
    edit: Edit,
    mends: readonly Mistake[],
    about: RecordedTrial | undefined,
    made: readonly Edit[],
  ): Mistake {
    const mended = applied(
      base.text,
      made.flatMap(({ changes }) => changes),
    );
    if (edit.finding)
      return {
        ...mistakeOf(edit.id, slipsOf(language)[edit.id as SlipId] as Slip, edit.finding, base),
        mended,
      };
    const plain = [...(edit.kind === "token" ? OF_RANGE : OF_AMOUNT), ...OF_LAYOUT, ...OF_INPUT];
    // That a line ran once matters only if it should run in every turn.
    const isRelevant = (fact: Fact): boolean =>
      fact.kind !== "times" || fact.times !== 1 || /^(into|repeat)$/.test(edit.kind);
    const seen = UNSPECIFIC.includes(edit.id) ? mends.find(({ id }) => plain.includes(id)) : undefined;
    const isOwnOutput = made.length === 1 && base.slips.length === 0;
    return {
      id: seen?.id ?? edit.id,
      seen: isOwnOutput && seen && OF_INPUT.includes(seen.id) ? seen : undefined,
      edit: edit.kind,
      got: edit.got,
      wanted: edit.wanted,
      at: base.origin(edit.at ?? edit.node.from),
      beside: edit.beside && base.origin(edit.beside.from),
      others: edit.others?.map(({ from }) => base.origin(from)),
      facts: about && factsAbout(edit.node, about).filter(isRelevant),
      probe: about?.trial.probe,
      mended,
    };
  }

  return present([
    mistakeFor(
      first,
      before.filter(({ id }) => !between.some((other) => other.id === id)),
      recorded,
      [first],
    ),
    second &&
      mistakeFor(second, between, recorded && halfway && stillWrong(recorded, halfway, exercise), repair),
  ]);
}

/** The learner's own run, at the answer that the first edit leaves wrong. */
function stillWrong(
  { recording, trial }: RecordedTrial,
  halfway: Marking,
  { style }: Exercise,
): RecordedTrial | undefined {
  const later = halfway.trials.find(({ probe }) => probe === trial.probe);
  const spot = later?.fault && firstWrongIn(later, style);
  if (!later || !spot || trial.run.ending) return undefined;
  const reading = (spot.reading === later.reading ? trial.reading : trial.symbols) ?? trial.reading;
  const isSame = reading.answers[spot.index]?.said === spot.reading.answers[spot.index]?.said;
  return isSame ? recordedTrialOf(recording, trial, { reading, index: spot.index }) : undefined;
}

/** The names that what was seen at a place may go by, and the one that it has if the output shows none of them. */
const NAMES: Record<Suspect["sign"], { among: readonly string[]; otherwise: MistakeId }> = {
  ending: { among: ENDINGS, otherwise: "crashes" },
  twice: { among: ["number-and-word", "separate-ifs"], otherwise: "several-answers" },
  unrun: { among: [], otherwise: "never-called" },
  late: { among: [], otherwise: "fifteen-last" },
  silent: { among: [], otherwise: "numbers-missing" },
  range: { among: OF_RANGE, otherwise: "wrong-answer" },
  spelling: { among: [...OF_SPELLING, "number-and-word", ...OF_LAYOUT], otherwise: "wrong-answer" },
  unjoined: { among: [], otherwise: "fifteen-last" },
  unsaid: { among: [], otherwise: "word-missing" },
  path: { among: ["numbers-missing", "prints-nothing"], otherwise: "wrong-answer" },
};

function withoutEdits(seen: readonly Mistake[], recorded: RecordedTrial | undefined): Mistake[] {
  const plain = seen.filter(
    ({ id }) => [OF_SPELLING, OF_LAYOUT, OF_INPUT].flat().includes(id) || id === "prints-nothing",
  );
  const suspect = recorded && suspectIn(recorded);
  if (!recorded || !suspect) return once(plain);
  const { among, otherwise } = NAMES[suspect.sign];
  const named = seen.find(({ id }) => among.includes(id)) ?? { id: otherwise };
  const expected =
    /^un(said|joined)$/.test(suspect.sign) && recorded.spot && wantedAt(recorded.spot).expected;
  const facts = present([
    ...factsAbout(suspect.node, recorded),
    expected ? ({ kind: "unsaid", expected } as const) : undefined,
  ]);
  const first = {
    ...named,
    ...(expected && { word: expected }),
    at: suspect.node?.from,
    facts,
    probe: recorded.trial.probe,
  };
  return once([first, ...plain.filter(({ id }) => id !== "prints-nothing")]);
}

export function once(mistakes: readonly Mistake[]): Mistake[] {
  const kindOf = (mistake: Mistake): unknown =>
    mistake.edit
      ? mistake
      : mistake.id + (/^(other-language|misspelt-name)$/.test(mistake.id) ? mistake.got : "");
  return [...groupsOf(mistakes, kindOf).values()].map(([first]) => first as Mistake);
}

/** A longer text is a title or a prompt, which may name the game's words without saying them. */
const isShort = (text: string): boolean => text.trim().split(/\s+/).length <= 3;

/** The task's words that a source has nothing like. A program that lacks one can't be finished. */
export function wordsLackingIn(source: string, { probes, inputs = [] }: Exercise): string[] {
  const quoted = (source.toLowerCase().match(/"[^"\n]*"|'[^'\n]*'|`[^`\n]*`/g) ?? []).filter(isShort);
  const words = wordsOf(probes[0].ruleSet);
  const plain = (word: string): string => word.trim().toLowerCase();
  const plainWords = words.map(plain);
  // Ping is no misspelling of Pong, where the task has both.
  const isNear = (text: string, word: string): boolean =>
    distance(text, word) <= 1 && !plainWords.includes(text);
  const isThere = (word: string): boolean =>
    quoted.some((text) => text.includes(word) || isNear(text.slice(1, -1), word));
  return inputs.includes("word") ? [] : words.filter((word) => !isThere(plain(word)));
}
