/** One result, for other programs. */

import { asSentence } from "../../base/text.ts";
import { pointsFor, pointsOf } from "../mark/score.ts";
import type { Locale } from "./locale.ts";
import type { ProbeResult, Result } from "./result.ts";
import type { Reported } from "./result-text.ts";
import { adviceText, asText } from "./result-text.ts";

export type CheckFormat = "text" | "json" | "junit" | "gradescope";

export interface Scoring {
  readonly outOf: number;
  readonly partMarks?: boolean | undefined;
}

export async function report(
  result: Reported,
  format: Exclude<CheckFormat, "text">,
  scoring: Scoring,
  say: Locale,
): Promise<string> {
  if (format === "junit") return asJUnit(result, say);
  const mark = result.score === null ? null : pointsFor(result.score, scoring.outOf);
  return `${JSON.stringify(format === "json" ? { ...asData(result), mark } : forGradescope(result, scoring, say), null, 2)}\n`;
}

/** A result with just the keys that the manual lists. */
export function asData<Each extends Pick<Result, "brief" | "alreadyRight" | "needsStepHelp">>({
  brief,
  needsStepHelp,
  alreadyRight,
  ...data
}: Each): object {
  return data;
}

function probeText({ message, why, output = [] }: ProbeResult, { labels }: Locale): string {
  return [message, why && labels.why(why), output.some(Boolean) && `${labels.printed}\n${output.join("\n")}`]
    .filter(Boolean)
    .join("\n");
}

async function asJUnit(result: Reported, say: Locale): Promise<string> {
  const { default: XMLBuilder } = await import("fast-xml-builder");
  const { exercise, probes } = result;
  const failing = probes.filter(({ passed }) => !passed).length;
  const counts = {
    "@tests": probes.length,
    "@failures": result.score === null ? 0 : failing,
    "@errors": result.score === null ? failing : 0,
  };
  const [failed, advice] = [
    probes.find(({ passed }) => !passed),
    result.mistakes.flatMap((card) => adviceText(card, say)).join("\n"),
  ];
  const testcase = probes.map((probe) => ({
    "@name": say.phrases.input(probe.input),
    "@classname": `fizzbuzz.${exercise}`,
    ...(!probe.passed && {
      [result.score === null ? "error" : "failure"]: {
        "@message": probe.message,
        "#text": probe === failed ? `${probeText(probe, say)}\n${advice}` : probeText(probe, say),
      },
    }),
  }));
  return new XMLBuilder({ ignoreAttributes: false, attributeNamePrefix: "@", format: true }).build({
    "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
    testsuites: {
      ...counts,
      testsuite: { "@name": exercise, ...counts, testcase, "system-out": asText(result, say) },
    },
  });
}

function forGradescope(result: Reported, { outOf, partMarks }: Scoring, say: Locale): unknown {
  const { score, probes, criteria } = result;
  const parts = criteria.map((criterion) => {
    const { id, passed } = criterion;
    const points = pointsOf(criterion, criteria, outOf);
    return {
      name: asSentence(say.verdict.criteria[id]),
      passed,
      output: "",
      score: passed ? points : 0,
      max_score: points,
    };
  });
  const runs = probes.map((probe) => ({
    name: say.phrases.input(probe.input),
    passed: probe.passed,
    output: probeText(probe, say),
  }));
  const tests = score === null ? [] : [...(partMarks ? parts : []), ...runs];
  return {
    // Gradescope's format requires a score.
    score: pointsFor(score ?? 0, outOf),
    output: `${score === null ? `${say.verdict.zeroIsNoMark}\n\n` : ""}${asText(result, say)}`,
    // Gradescope would otherwise show a learner's output as HTML.
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests: tests.map(({ passed, ...test }) => ({
      ...test,
      status: passed ? "passed" : "failed",
      output_format: "text",
    })),
  };
}
