/** Grades the yardstick's wrong programs, and counts how many are shown a right line. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { groupsOf } from "../src/base/groups.ts";
import { FIZZBUZZ, reportTaken, shell, WORK } from "./measure.ts";
import { type Half, KINDS, programsIn, type Slipped, stylesIn } from "./yardstick/slipped.ts";

const TARGET = 85;

interface Graded {
  readonly submission: string;
  readonly passed: boolean;
  readonly mistakes: readonly { readonly hint: string; readonly line?: number }[];
}

interface Outcome extends Slipped {
  readonly passed: boolean;
  readonly lines: readonly (number | undefined)[];
}

function exerciseOf({ file }: Slipped): string {
  const [name = "", ...rest] = file.split(".");
  const assignment = `test/learners/assignments/${name}.json`;
  return rest.length === 1 ? "classic" : existsSync(assignment) ? assignment : name;
}

function graded(name: string, programs: readonly Slipped[]): Outcome[] {
  return [...groupsOf(programs, exerciseOf)].flatMap(([exercise, group], index) => {
    const folder = `${WORK}/${name}-${index}`;
    mkdirSync(folder, { recursive: true });
    for (const [at, { file, source }] of group.entries()) writeFileSync(`${folder}/${at}-${file}`, source);
    const flags = "--layout files --timeout 1 --format json";
    const json = shell(
      `${process.env.FIZZBUZZ ?? FIZZBUZZ} grade ${exercise} ${folder} ${flags} || [ $? = 1 ]`,
    );
    writeFileSync(`${folder}.json`, json);
    return (JSON.parse(json) as Graded[]).map(({ submission, passed, mistakes }) => ({
      ...(group[Number.parseInt(submission, 10)] as Slipped),
      file: `${folder}/${submission}`,
      passed,
      lines: mistakes.filter(({ hint }) => hint).map(({ line }) => line),
    }));
  });
}

const isLedRight = ({ slips, lines: [first] }: Outcome): boolean => slips.flat().includes(first ?? 0);

/** With FIZZBUZZ set to another release's command, it measures that one. */
export function benchCauses(half: Half): void {
  const unsound = graded(
    `${half}-right`,
    stylesIn(half).map(({ right }) => right),
  ).find(({ passed }) => !passed);
  if (unsound) throw new Error(`${unsound.file} should be right, and fails`);
  for (const [kind, programs] of groupsOf(programsIn(half), (program) => program.kind)) {
    const wrong = graded(`${half}-${kind}`, programs).filter(({ passed }) => !passed);
    const missed = wrong.filter((outcome) => !isLedRight(outcome));
    for (const { file, slips, lines } of missed) console.error(`${file}: ${slips.join(" and ")} → ${lines}`);
    reportTaken(
      `Of ${wrong.length} programs with ${KINDS[kind]}, % whose first card has a right line`,
      { atLeast: TARGET },
      [100 - (100 * missed.length) / wrong.length],
    );
  }
}
