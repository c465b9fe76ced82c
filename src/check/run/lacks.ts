/** Failures that may be this machine's, though nothing in the run says so. */

import { fileName } from "../../base/paths.ts";
import type { Ending } from "../languages/ending.ts";
import { codeOf } from "../source/tree.ts";
import { wantedBy } from "../tasks/exercise.ts";
import { hasAnswers, isAsExpected } from "./reading/observations.ts";
import type { Reply } from "./reading/replies.ts";
import type { Run, Runner } from "./run.ts";
import { isBeyondUs, isStopped, neverStarted } from "./run.ts";
import type { SourceFile } from "./runnable.ts";

const [LARGEST_READ, LONGEST_LINE] = [100_000, 1000];
const MORE_TIME: Ending = { kind: "error", message: "", needs: "time" };

export async function lackBehind(
  replies: readonly Reply[],
  runner: Runner,
  files: readonly SourceFile[],
  milliseconds: number,
): Promise<Ending | undefined> {
  const [main] = files;
  const [tooNew] = replies.flatMap(({ run }) => refusedAsTooNew(run, files) ?? []);
  if (tooNew) return tooNew;
  if (await isOnlySlow(replies, runner, milliseconds)) return MORE_TIME;
  return main && missingImport(replies, main, milliseconds);
}

/** It failed where it uses something that came into its language after this machine's tool was made. */
function refusedAsTooNew({ ending }: Run, files: readonly SourceFile[]): Ending | undefined {
  if (!ending || !("message" in ending)) return undefined;
  const file = files.find(({ path }) => fileName(path) === ending.file);
  const additions = file?.language.additions;
  if (!file || !additions) return undefined;
  const here = Number(additions.version.exec(ending.toolchain ?? "")?.[1]);
  const code = codeOf(file.text, file.language.grammar?.isIndented);
  const ownLine = code.split("\n")[(ending.line ?? 0) - 1]?.slice(0, LONGEST_LINE) ?? "";
  const isReadable = file.text.length <= LARGEST_READ && ending.kind === "syntax-error";
  const used = additions.list
    .filter(({ since }) => since > here)
    .findLast(({ pattern, isSyntax, isInQuotes }) =>
      isSyntax ? isReadable && pattern.test(isInQuotes ? file.text : code) : pattern.test(ownLine),
    );
  return used && { ...ending, needs: "later-version", version: additions.nameOf(used.since) };
}

/** A program that prints less in half the time hasn't got stuck. */
async function isOnlySlow(replies: readonly Reply[], runner: Runner, milliseconds: number): Promise<boolean> {
  const reply = replies.find(
    ({ probe, run: { ending } }) => ending?.kind === "stopped" && ending.limit === "time" && !probe.note,
  );
  if (!reply || !isOnCourse(reply)) return false;
  const sooner = await runner({ ...reply.probe.input, pause: 0 }, milliseconds / 2);
  return (
    isStopped(sooner) &&
    sooner.stdout.trim() !== "" &&
    /\S/.test(reply.run.stdout.slice(sooner.stdout.length))
  );
}

function isOnCourse({ reading, symbols, run }: Reply): boolean {
  const { answers, expected } = reading;
  if (answers.length < 2 || run.isCut) return false;
  if (answers.length >= wantedBy(expected)) return isAsExpected(reading) && Boolean(symbols?.answers.length);
  // The last one may have been cut short.
  return answers
    .slice(0, -1)
    .every(({ isRight, number }, index) => isRight && number === expected.from + BigInt(index));
}

/** A program that catches a failed import, and gives no answers, may need that package. */
async function missingImport(
  replies: readonly Reply[],
  main: SourceFile,
  milliseconds: number,
): Promise<Ending | undefined> {
  const imports = main.language.guardedImports?.(main.text);
  const gotGoing = ({ reading }: Reply): boolean =>
    isAsExpected(reading) || (hasAnswers(reading) && reading.answers.length > 1);
  if (!imports || replies.some((reply) => neverStarted(reply.run) || gotGoing(reply))) return undefined;
  const run = await (await main.copy(imports))({}, milliseconds);
  return isBeyondUs(run) ? ({ ...run.ending, line: undefined } as Ending) : undefined;
}
