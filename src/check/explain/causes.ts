/** Why a program fails: the edits that help it, or else its next step, or else what its recording points to. */

import { groupsOf, present } from "../../base/groups.ts";
import type { Ending } from "../languages/ending.ts";
import type { Marking } from "../mark/mark.ts";
import type { SourceFile } from "../run/runnable.ts";
import { callsOf, definitionsIn, holds } from "../source/outline.ts";
import { parse } from "../source/parse.ts";
import { lineAt } from "../source/tree.ts";
import type { Exercise, Goal } from "../tasks/exercise.ts";
import type { Fact } from "./facts/fact.ts";
import type { RecordedTrial } from "./facts/facts.ts";
import { factsAbout, recordedTrialOf } from "./facts/facts.ts";
import { suspectIn } from "./facts/suspect.ts";
import type { Unmet } from "./headway.ts";
import { metBy, unmetIn } from "./headway.ts";
import type { MistakeId } from "./mistake-ids.ts";
import type { Mistake } from "./mistakes.ts";
import { reasonAbout, reasonFor } from "./reasons.ts";
import type { Mend } from "./search.ts";
import { search } from "./search.ts";
import type { Symptom } from "./symptoms.ts";
import { symptomsOf } from "./symptoms.ts";
import { isByHand, unfinishedAt } from "./unfinished.ts";
import type { Copies, Version } from "./versions.ts";
import { otherLanguageOf } from "./wrong-language.ts";

/** These ids say only what kind of change an edit is, so it takes the name of the goal that it meets. */
const NAMED_BY_GOAL: readonly MistakeId[] = [
  "wrong-operator",
  "wrong-number",
  "wrong-piece",
  "wrong-order",
  "wrong-block",
  "extra-line",
  "if-or-while",
];
/** A symptom of one of these goals is a guess at a cause, which an edit has settled. */
const OF_LOGIC: readonly Goal["kind"][] = ["word", "together", "ends", "prints", "each", "reads", "follows"];

export async function causesOf(
  original: Version,
  exercise: Exercise,
  file: SourceFile,
  copies: Copies,
  recorded: RecordedTrial | undefined,
): Promise<Mistake[]> {
  const { marking } = original;
  const other = original.error && (await otherLanguageOf(file));
  if (other)
    return [{ id: "wrong-language", wanted: other.name, other: other.extensions[0], error: original.error }];

  const mends = isByHand(marking, file) ? [] : await search(original, exercise, file, copies, recorded);
  const found = once(mends.map((mend, index) => mistakeOf(mend, mends.slice(index), original, recorded)));
  const symptoms = symptomsOf(marking, exercise);
  const told = found.length > 0 ? found : withoutEdits(symptoms, marking, exercise, file, recorded);
  // How it ended is true of the program too, though a more precise mistake accounts for it.
  const endings = symptoms.filter(
    ({ goal, id }) => goal.kind === "ends" && !told.some((mistake) => mistake.id === id),
  );
  const [first, ...others] = [
    ...told,
    ...endings.map((ending) => ({ ...ending, isGeneral: told.length > 0 })),
  ];
  const isAll = mends.length === 1 && mends[0]?.after.passes;
  if (!first) return [];
  // An error with some other input would only puzzle, under a card about a run that had none.
  const ranWell = marking.trials.some(({ probe, run }) => probe === first.unmet?.probe && !run.ending);
  const leading = ranWell ? first : withError(first, original, file);
  const place = leading.complaint === "too-deep" && { at: await selfCallIn(file), facts: [] };
  return [{ ...leading, ...place, isAll }, ...others];
}

/** The line on which the stack runs out is a matter of chance. */
async function selfCallIn({ language, text }: SourceFile): Promise<number | undefined> {
  const source = await parse(language, text);
  if (!source) return undefined;
  const [call, another] = definitionsIn(source).flatMap((definition) =>
    callsOf(source, definition).filter((each) => holds(definition.node, each)),
  );
  return another ? undefined : call?.from;
}

/** For a run that a learner made with input of their own, which no test gives. */
export function mistakeIn(ending: Ending, file: Pick<SourceFile, "text" | "language">): Mistake {
  const { message: error = "", line: errorLine } = "message" in ending ? ending : {};
  return withError(
    { id: ending.kind === "stopped" ? "never-stops" : "crashes" },
    { text: file.text, error, errorLine },
    file,
  );
}

/** The language's own complaint goes with the first mistake, which has that complaint's line if it has no other. */
function withError(
  mistake: Mistake,
  { text, error, errorLine }: Pick<Version, "text" | "error" | "errorLine">,
  { language }: Pick<SourceFile, "language">,
): Mistake {
  if (mistake.mended || !error) return { ...mistake, error };
  const above = text.split("\n", errorLine ?? 0).join("\n");
  const start = errorLine
    ? above.length - above.slice(above.lastIndexOf("\n") + 1).trimStart().length
    : undefined;
  const [pattern, complaint] = language.complaints?.find(([each]) => each.test(error)) ?? [];
  const got = pattern?.exec(error)?.slice(1).find(Boolean);
  return { ...mistake, error, complaint, ...(got && { got }), at: mistake.at ?? start };
}

/** `later` is this mend, and those after it. */
function mistakeOf(
  mend: Mend,
  later: readonly Mend[],
  original: Version,
  recorded: RecordedTrial | undefined,
): Mistake {
  const { edit, source, origin, before, after } = mend;
  const { kind, got, wanted, word, other, form, isSeveralLines } = edit;
  const beside = edit.besideAt ?? edit.beside?.from;
  const met = metBy(before.marking, after.marking);
  const symptom = symptomsOf(before.marking, source.exercise).find(({ goal }) => goal === met[0]?.goal);
  const isOfRange = symptom?.goal.criterion === "range";
  const isRenamed =
    symptom &&
    NAMED_BY_GOAL.includes(edit.id) &&
    !OF_LOGIC.includes(symptom.goal.kind) &&
    (!isOfRange || (kind === "token" && edit.id !== "if-or-while"));
  const reason = kind === "slip" ? undefined : reasonFor(edit, source, met);
  const isOwn = source.text === original.text && kind !== "slip";
  const about = isOwn && recorded ? atWitness(met[0], before, original, recorded) : undefined;
  // That a line ran once matters only if it should run in every turn.
  const isRelevant = (fact: Fact): boolean =>
    fact.kind !== "times" || fact.times !== 1 || /^(into|repeat)$/.test(kind);
  return {
    id: isRenamed ? symptom.id : edit.id,
    edit: kind,
    got,
    wanted,
    word,
    other,
    form,
    isSeveralLines,
    reason,
    unmet: before.text === original.text ? met[0] : undefined,
    at: origin(edit.at ?? edit.node.from),
    beside: beside === undefined ? undefined : origin(beside),
    others: edit.others?.map(({ from }) => origin(from)),
    facts: about && factsAbout(edit.node, about).filter(isRelevant),
    probe: about?.trial.probe,
    mended: after.text,
    corrected:
      edit.slip?.showsFix || (kind === "token" && (got === "" || form === "range"))
        ? lineMended(later)
        : undefined,
  };
}

/** The learner's own run, at the answer that an edit puts right. After another edit, that must still be as it was. */
function atWitness(
  met: Unmet | undefined,
  before: Version,
  original: Version,
  recorded: RecordedTrial,
): RecordedTrial | undefined {
  const { recording, trial, picks } = recorded;
  const isFirst = before.text === original.text;
  const now = before.marking.trials.find(({ probe }) => probe === trial.probe);
  const fault = met?.probe === trial.probe && !trial.run.ending ? met.fault : undefined;
  if (fault?.kind !== "difference" && fault?.kind !== "separator") {
    const isElsewhere = met?.probe && met.probe !== trial.probe && !trial.probe.isSingle;
    return isFirst && !isElsewhere ? recorded : undefined;
  }
  const [own, theirs] =
    fault.noun === "symbol" ? [trial.symbols, now?.symbols] : [trial.reading, now?.reading];
  const isSame = own?.answers[fault.index]?.said === theirs?.answers[fault.index]?.said;
  // An answer is told by its place, which is its number only while those before it are in theirs.
  const isInPlace =
    fault.kind === "separator" || fault.number === (own?.expected.from ?? 0n) + BigInt(fault.index);
  if (!own || !isSame) return undefined;
  return recordedTrialOf(
    recording,
    trial,
    isInPlace ? { reading: own, index: fault.index } : undefined,
    picks,
  );
}

/** The edited line, once any more slips on it are mended too. One that would still be refused isn't shown. */
function lineMended(mends: readonly Mend[]): string | undefined {
  const [{ edit, source }] = mends as [Mend];
  const line = lineAt(source.text, edit.at ?? edit.node.from);
  const linesOf = (text: string): string[] => text.split("\n");
  const { after } =
    mends.find(({ after }) => after.stage !== "unbuilt" || (after.errorLine ?? 0) > line) ?? {};
  const [was, is] = [linesOf(source.text), linesOf(after?.text ?? "")];
  return was.length === is.length && was[line - 1] !== is[line - 1] ? is[line - 1]?.trim() : undefined;
}

function withoutEdits(
  symptoms: readonly Symptom[],
  marking: Marking,
  exercise: Exercise,
  file: SourceFile,
  recorded: RecordedTrial | undefined,
): Mistake[] {
  const suspect = recorded && suspectIn(recorded, marking);
  const unfinished =
    suspect?.id === "wrong-test" || suspect?.id === "never-called" || suspect?.id === "after-the-loop"
      ? undefined
      : unfinishedAt(marking, exercise, file, recorded);
  if (unfinished) return [unfinished];
  const plain = symptoms.filter(
    ({ goal }) => !/^(ends|reads|follows|word|together|each|single|plain|first|last)$/.test(goal.kind),
  );
  const [unmet] = unmetIn(marking);
  // The first card is about the next step, though a later one may have a plainer name.
  const isTold = /^(ends|function)$/.test(unmet?.goal.step ?? "") || plain[0]?.goal.step === unmet?.goal.step;
  if (!recorded || !suspect) return once(isTold ? plain : [{ id: "wrong-answer", unmet }, ...plain]);

  const { node, id, goals, unsaid } = suspect;
  const named = id
    ? { id }
    : (symptoms.find(({ goal }) => goals?.includes(goal.kind)) ?? { id: "wrong-answer" as const });
  const facts =
    suspect.facts ??
    present<Fact>([
      ...factsAbout(node, recorded),
      unsaid !== undefined && { kind: "unsaid", expected: unsaid },
    ]);
  const reason = id === "wrong-test" && node ? reasonAbout(node, exercise) : undefined;
  const first = {
    ...named,
    ...(unsaid && { word: unsaid }),
    at: node?.from,
    facts,
    reason,
    unmet,
    probe: recorded.trial.probe,
  };
  return once([first, ...plain.filter(({ goal }) => goal.kind !== "prints")]);
}

export function once(mistakes: readonly Mistake[]): Mistake[] {
  const kindOf = (mistake: Mistake): unknown =>
    mistake.edit && mistake.edit !== "slip"
      ? mistake
      : mistake.id + (/^(other-language|misspelt-name)$/.test(mistake.id) ? mistake.got : "");
  return [...groupsOf(mistakes, kindOf).values()].map(([first]) => first as Mistake);
}
