import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { BUILT_IN } from "../src/check/tasks/built-in.ts";
import { FIZZBUZZ, peakMegabytes, report, reportTaken, seconds, shell, WORK } from "./measure.ts";

const JOBS = availableParallelism();

// Model-written. Each is right as it stands.
export const PROGRAMS = {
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

const ENDLESS = 2;

/** Half of the class is right. The others won't compile, crash, never end or give wrong answers. No two are the same. */
function submission(source: string, index: number, canHang: boolean): string {
  const slips = [
    source.replace(/15 == 0|3 == 0 &&/, (test) => test.replace("==", "=")),
    source.replace(/print\((?=item|"Fizz)|args(?=\) \{)\) \{/, (call) =>
      call.startsWith("print") ? "Print(" : "args) { int none = 1 / (0 * args.length);",
    ),
    source
      .replace(/for i in range\(1, (\w+) \+ 1\):/, "for i in [1]:\n     while i <= $1:")
      .replace(/(?<=<= \w+:\n)[\s\S]*?(?=\n {4}print\(\)|$)/, (body) => body.replace(/^/gm, "      "))
      .replace("number++", ""),
    source.replace("% 15", "% 1500").replace("% 3 == 0 &&", "% 300 == 0 &&"),
    source.replace("(1,", "(0,").replace(" + 1", "").replace("number = 1; number <=", "number = 0; number <"),
    source.replaceAll("% 5", "% 7"),
  ].filter((_, kind) => canHang || kind !== ENDLESS);
  return `${index % 2 === 0 ? slips[(index / 2) % slips.length] : source}\n${source.includes(";\n") ? "//" : "#"} Learner ${index}\n`;
}

type Cost = Record<"peak" | "time", number>;

interface Class {
  readonly folder: string;
  readonly grading: string;
  /** A shell loop that only compiles and runs the same probes, with the same number of jobs. */
  readonly looping: string;
}

export function classOf(exercise: string, file: string, source: string, size: number, canHang = true): Class {
  const folder = `${WORK}/${exercise}-${file}-${size}`;
  for (let index = 0; index < size; index++) {
    mkdirSync(`${folder}/${index}`, { recursive: true });
    writeFileSync(`${folder}/${index}/${file}`, submission(source, index, canHang));
  }
  // Its status is 0 only if exactly half of the class passed.
  const grading = `{ ${FIZZBUZZ} grade ${exercise} ${folder} --sandbox --timeout 2 --jobs ${JOBS} || true; } | grep -c '^${size / 2} of ${size} passed'`;

  const inputs = (BUILT_IN.find(({ name }) => name === exercise)?.probes ?? []).map(
    ({ input: { lines = [] } }, index) => {
      writeFileSync(`${WORK}/probe-${exercise}-${index}`, lines.map((line) => `${line}\n`).join(""));
      return `${WORK}/probe-${exercise}-${index}`;
    },
  );
  const python = shell(`python3 -c 'import sys; print(sys.executable)'`).trim();
  const [compile, run] = file.endsWith(".java")
    ? [`javac -d $each.classes $each/${file}`, "java -cp $each.classes Lab"]
    : [":", `"${python}" $each/${file}`];
  const loop = `for each; do ${compile} || continue; for input in ${inputs.join(" ")}; do timeout 2 ${run} < $input; [ $? != 124 ] || break; done; done; true`;
  const looping = `ls -d ${folder}/* | xargs -P ${JOBS} -n 5 bash -c '${loop}' - &> /dev/null; rm -rf ${folder}/*.classes`;
  return { folder, grading, looping };
}

export function benchJava(): void {
  const java = classOf("lab", "Lab.java", readFileSync("docs/solutions/Lab.java", "utf8"), 30);
  report(
    "A shell loop ÷ grading, time, for 30 in Java on lab",
    { atLeast: 2.5 },
    () => seconds(java.looping) / seconds(java.grading),
    3,
  );
}

/** With BEFORE set to another checkout that has been built, the two are compared as well. */
export function benchPython(): void {
  for (const exercise of ["lab", "classic"] as const) {
    const { grading, looping } = classOf(exercise, "main.py", PROGRAMS[exercise], 300);
    const time = seconds(grading);
    const title = `time, for 300 in Python on ${exercise}`;
    reportTaken(`Grading ÷ a shell loop, ${title}`, { atMost: 2 }, [time / seconds(looping)]);
    if (process.env.BEFORE)
      reportTaken(`Grading ÷ the other checkout, ${title}`, { atMost: 1 }, [
        time / seconds(grading.replace("dist/", `${process.env.BEFORE}/dist/`)),
      ]);
  }
}

/** No program hangs here, as the time limits would hide any growth. */
export function benchGrowth(): void {
  const [small, large] = [300, 3000].map((size) => {
    const { grading } = classOf("classic", "main.py", PROGRAMS.classic, size, false);
    const start = performance.now();
    return { peak: peakMegabytes(grading), time: performance.now() - start };
  }) as [Cost, Cost];
  reportTaken("Grading 3,000 ÷ 300, time", { atMost: 11 }, [large.time / small.time]);
  reportTaken("Grading 3,000 ÷ 300, peak memory", { atMost: 1.25 }, [large.peak / small.peak]);
  reportTaken("Grading 3,000, peak MB", { atMost: 200 }, [large.peak]);
}
