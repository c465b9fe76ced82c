/** One result, for people and for other programs. */
import { describeInput, type ProbeResult, type Result } from "./result.ts";

export const CHECK_FORMATS = ["text", "json", "junit", "gradescope"] as const;
export type CheckFormat = (typeof CHECK_FORMATS)[number];

const GRADESCOPE_POINTS = 100;

export async function report(result: Result, format: CheckFormat): Promise<string> {
  if (format === "text") return asText(result);
  if (format === "junit") return asJUnit(result);
  return `${JSON.stringify(format === "json" ? result : forGradescope(result), null, 2)}\n`;
}

function asText({ exercise, passed, summary, mistakes, notes, probes }: Result): string {
  const why = mistakes.length === 0 && probes.find((probe) => !probe.passed)?.why;
  const details = [
    ...(why ? [`Why: ${why}.`] : []),
    ...mistakes.flatMap(({ cause, hint }) => [
      `Likely cause: ${cause}`,
      `Try: ${hint.charAt(0).toLowerCase()}${hint.slice(1)}`,
    ]),
    ...notes.map((note) => `Note: ${note}`),
  ];
  return `${passed ? "✓" : "✗"} ${exercise}: ${summary}\n${details.map((line) => `  ${line}\n`).join("")}`;
}

function probeText({ message, why, output = [] }: ProbeResult): string {
  return [message, why && `Why: ${why}.`, output.some(Boolean) && `It printed:\n${output.join("\n")}`]
    .filter(Boolean)
    .join("\n");
}

async function asJUnit(result: Result): Promise<string> {
  const { default: XMLBuilder } = await import("fast-xml-builder");
  const { exercise, probes } = result;
  const counts = {
    "@tests": probes.length,
    "@failures": probes.filter(({ passed }) => !passed).length,
    "@errors": 0,
  };
  const testcase = probes.map((probe) => ({
    "@name": describeInput(probe.input),
    "@classname": `fizzbuzz.${exercise}`,
    ...(!probe.passed && { failure: { "@message": probe.message, "#text": probeText(probe) } }),
  }));
  return new XMLBuilder({ ignoreAttributes: false, attributeNamePrefix: "@", format: true }).build({
    "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
    testsuites: {
      ...counts,
      testsuite: { "@name": exercise, ...counts, testcase, "system-out": asText(result) },
    },
  });
}

function forGradescope(result: Result): unknown {
  return {
    score: Math.round(result.score * GRADESCOPE_POINTS),
    output: asText(result),
    // Gradescope would otherwise show a learner's output as HTML.
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests: result.probes.map((probe) => ({
      name: describeInput(probe.input),
      status: probe.passed ? "passed" : "failed",
      output: probeText(probe),
      output_format: "text",
    })),
  };
}
