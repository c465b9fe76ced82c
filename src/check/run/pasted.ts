/**
 * What a program printed somewhere else. The text begins with its run on the first probe, and each further run
 * follows a line such as "=== 9, 64 ===", which gives its input.
 */

import type { Ending } from "../languages/ending.ts";
import { LANGUAGES } from "../languages/languages.ts";
import type { Exercise, Probe } from "../tasks/exercise.ts";
import { wantedBy } from "../tasks/exercise.ts";
import type { Observed } from "./reading/observed.ts";
import { observedOf } from "./reading/observed.ts";
import type { Reply } from "./reading/replies.ts";
import { repliesOf } from "./reading/replies.ts";
import { KEPT_KIB, runOf } from "./run.ts";
import type { Runs } from "./runs.ts";

const COMPILER_ERROR = /^\S.*\.\w+[:(]\d+[:,\d)]*:? (fatal )?error\b|^error(\[E\d+\])?: /m;
const LINE_OF_CODE =
  /\b(if|for|while)\b.*[(:{].*[%<=]|\b(print\w*|log|puts|WriteLine) *\(.*\)|\bcout *<<|^\s*#include\b|%\s*\d+ *==/gm;

const HEADING = /^=== (.*) ===$\n?/m;

const headingFor = ({ input }: Probe): string => (input.lines ?? input.args ?? []).join(", ");

/** Each probe's text. The first probe always has one. */
export function splitPasted(pasted: string, { probes }: Exercise): Map<Probe, string> {
  const [first = "", ...rest] = pasted.split(HEADING);
  const texts = new Map([[probes[0], first]]);
  let latest = probes[0];
  for (let index = 0; index < rest.length; index += 2) {
    const probe = probes.find((each) => !texts.has(each) && headingFor(each) === rest[index]);
    // A line that names no probe is the program's own.
    if (probe)
      texts.set(latest, (texts.get(latest) ?? "").replace(/\n$/, "")).set(probe, rest[index + 1] ?? "");
    else texts.set(latest, `${texts.get(latest)}=== ${rest[index]} ===\n${rest[index + 1]}`);
    latest = probe ?? latest;
  }
  return texts;
}

export function joinPasted(texts: ReadonlyMap<Probe, string>): string {
  return [...texts]
    .map(([probe, text], index) => (index === 0 ? text : `=== ${headingFor(probe)} ===\n${text}`))
    .join("\n");
}

/** What was pasted in the place of output, if anything was. */
export function pastedInError(pasted: string): "compilerError" | "source" | undefined {
  if (endingOf(pasted)) return undefined;
  if (COMPILER_ERROR.test(pasted)) return "compilerError";
  return (pasted.slice(0, 5000).match(LINE_OF_CODE)?.length ?? 0) > 1 ? "source" : undefined;
}

export function runsInPasted(pasted: string, exercise: Exercise): Runs {
  const texts = splitPasted(pasted, exercise);
  const probes = exercise.probes.filter((probe, index) => index === 0 || texts.get(probe)?.trim());
  const observed = probes.map((probe) => observedIn(texts.get(probe) ?? "", probe, exercise));
  const replies = repliesOf(observed, exercise);
  const [{ prompts, reading }] = replies as [Reply];
  const opening = prompts + reading.text.slice(0, reading.answers[0]?.start);
  return { replies, opening: /\p{L}/u.test(opening) ? opening : "", cases: [], isPasted: true };
}

const endingOf = (text: string): Ending | undefined =>
  LANGUAGES.map(({ readError }) => readError?.(text.slice(0, KEPT_KIB * 1024), undefined)).find(Boolean);

/** A terminal shows what was typed, and an editor's output pane may not. The reading with more answers in place counts. */
function observedIn(pasted: string, probe: Probe, exercise: Exercise): Observed {
  const text = pasted.slice(0, KEPT_KIB * 1024);
  const ending = endingOf(text);
  const errorAt = ending ? text.search(/Exception in thread|Traceback \(most/) : -1;
  const [stdout, stderr] = errorAt < 0 ? [text, ""] : [text.slice(0, errorAt), text.slice(errorAt)];
  const run = { ...runOf(stdout, ending), stderr, isCut: text !== pasted };
  const given = probe.input.lines ?? probe.input.args ?? [];
  const typed = given.findLast((each) => each === String(probe.to)) ?? given[0];
  const echoed =
    typed && new RegExp(`^[^]*?(?<!\\d)${typed.replace(/\W/g, ".")} *\\r?\\n(?=\\s*\\S)`).exec(stdout)?.[0];
  const merit = (observed: Observed): number => {
    const [{ reading }] = repliesOf([observed], exercise) as [Reply];
    const inPlace = reading.answers.filter(
      ({ isRight, number }) => isRight && number >= probe.from && number <= probe.to,
    );
    return 2 * inPlace.length - Math.abs(reading.answers.length - wantedBy(reading.expected));
  };
  const [plain, afterEcho] = ["", echoed || ""].map((prompts) => observedOf(probe, run, prompts)) as [
    Observed,
    Observed,
  ];
  return probe.isRefused || merit(afterEcho) < merit(plain) ? plain : afterEcho;
}
