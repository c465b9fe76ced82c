import { equal } from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { type Exercise, tasks } from "../src/check/tasks.ts";
import { FIZZBUZZ, peakMegabytes, report, seconds, shell, WORK } from "./measure.ts";

const SUBMISSIONS = 300;

// Model-written. Each is right as it stands.
const PROGRAMS = {
  classic: `for i in range(1, 100 + 1):
    print("FizzBuzz" if i % 15 == 0 else "Fizz" if i % 3 == 0 else "Buzz" if i % 5 == 0 else i)
`,
  lab: `limit = int(input("Limit: "))
while limit < 10 or limit > 200:
    limit = int(input("Limit: "))
for both, three, five, other in (("fizzbuzz", "fizz", "buzz", None), "#+*."):
    for i in range(1, limit + 1):
        item = both if i % 15 == 0 else three if i % 3 == 0 else five if i % 5 == 0 else other or i
        print(item, end=" " if i % 10 else "\\n")
    print()
`,
};

/** Half of the class is right. The others make one mistake, two, or one that has no name. */
function submission(source: string, index: number): string {
  const slips = [
    source.replace("% 15", "% 1500"),
    source.replace("(1,", "(0,").replace(" + 1", ""),
    source.replace("% 5", "% 7"),
  ];
  return slips[index % 6] ?? source;
}

/** The same probes with the same number of jobs, from a shell loop that throws the output away. */
function justRunning(exercise: Exercise, folder: string, jobs: number): string {
  const python = shell(`python3 -c 'import sys; print(sys.executable)'`).trim();
  const probes = tasks[exercise].probes.map(({ input }, index) => {
    writeFileSync(`${WORK}/probe-${exercise}-${index}`, input.map((number) => `${number}\n`).join(""));
    return `'${python}' "$file" < ${WORK}/probe-${exercise}-${index};`;
  });
  return `ls ${folder}/* | xargs -P ${jobs} -n 10 bash -c "$(cat <<'END'\nfor file; do ${probes.join(" ")} done\nEND\n)" - > /dev/null`;
}

export function benchGrading(): void {
  const jobs = availableParallelism();
  for (const exercise of ["lab", "classic"] as const) {
    const folder = `${WORK}/${exercise}`;
    mkdirSync(folder);
    for (let index = 0; index < SUBMISSIONS; index++)
      writeFileSync(`${folder}/${index}.py`, submission(PROGRAMS[exercise], index));
    const grading = `${FIZZBUZZ} grade ${exercise} ${folder} --jobs ${jobs} --format json || [ $? = 1 ]`;
    const results: { passed: boolean }[] = JSON.parse(shell(grading));
    equal(results.filter(({ passed }) => passed).length, SUBMISSIONS / 2);
    const baseline = justRunning(exercise, folder, jobs);
    report(
      `Grading 300 for ${exercise} ÷ just running their probes, time`,
      { atMost: 1.25 },
      () => seconds(grading) / seconds(baseline),
      3,
    );
    report(`Peak memory of grading ${exercise}, MB`, { atMost: 200 }, () => peakMegabytes(grading), 1);
  }
}
