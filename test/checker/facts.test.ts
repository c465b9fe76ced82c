import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stylesIn } from "../../bench/yardstick/slipped.ts";
import { rankedEdits } from "../../src/check/explain/edits/ranked.ts";
import { factsAbout, recordedTrialOf } from "../../src/check/explain/facts/facts.ts";
import { firstWrongIn } from "../../src/check/explain/headway.ts";
import { python } from "../../src/check/languages/python/python.ts";
import { mark } from "../../src/check/mark/mark.ts";
import { askEach } from "../../src/check/run/asking.ts";
import { record } from "../../src/check/run/recording/recording.ts";
import { runnableOf } from "../../src/check/run/runnable.ts";
import { applied } from "../../src/check/source/changes.ts";
import { parse } from "../../src/check/source/parse.ts";
import { lineAt } from "../../src/check/source/tree.ts";
import { withRunner } from "../../src/node/process-runner.ts";
import { exerciseOf } from "../support/checking.ts";
import { needToolFor } from "../support/toolchains.ts";

const exercise = exerciseOf("classic");
const RIGHT = ["tuning", "unseen"]
  .flatMap(stylesIn)
  .map(({ right }) => right)
  .filter(({ file }) => /^\w+\.py$/.test(file) && file !== "comprehension.py");

/** The facts about every node of a wrong program, each once. */
function factsOf(text) {
  const program = { language: python, main: "a.py", sources: new Map([["a.py", text]]), others: new Map() };
  return withRunner(program, async (runner, copy) => {
    const [file] = runnableOf(program, runner, copy).files;
    const {
      passed,
      trials: [trial],
    } = mark(exercise, { ...(await askEach(exercise, runner, 500)), cases: [] });
    const recording = !passed && (await record(file, trial, 2000));
    if (!recording) return [];
    const evidence = recordedTrialOf(recording, trial, firstWrongIn(trial, exercise.style));
    return [...new Set(recording.source.nodes.flatMap((node) => factsAbout(node, evidence)))];
  });
}

/** Whether Python's own account of the run bears a fact out. */
function isBorneOut(fact, events, text) {
  const lineOf = ({ from }) => lineAt(text, from);
  const has = ({ values }, variables = {}) =>
    Object.entries(variables).every(([name, value]) => values[name] === value);
  const on = (node) => events.filter(({ line, event }) => line === lineOf(node) && event === "line");
  const isInline = (node) =>
    /\S/.test(
      text.slice(text.lastIndexOf("\n", node.from) + 1, node.from).replace(/^\s*(el)?if|^\s*while/, ""),
    );

  function happened({ kind, node, variables, value, printed, stored = {} }) {
    return events.some((event, index) => {
      if (event.line !== lineOf(node)) return false;
      if (kind === "prints") return event.printed.includes(printed);
      if (node.kind === "return" && value) return event.returned === value;
      if (!has(event, variables)) return false;
      if (kind === "test" && value) return [value, null].includes(event.truths?.[node.text]);
      return events.slice(index, index + 40).some((later) => has(later, stored));
    });
  }

  switch (fact.kind) {
    case "step":
    case "ended":
      return happened(fact.step);
    case "together":
      return fact.steps.every(happened);
    case "times":
      // A line's count says nothing of a part of it.
      if (isInline(fact.node)) return fact.times <= on(fact.node).length;
      return (
        on(fact.node).length === fact.times &&
        (!fact.always || on(fact.node).every(({ truths }) => truths[fact.node.text] === fact.always))
      );
    case "loop": {
      const [first] = fact.node.body.parts;
      const turns = on(first).filter(({ after }) => after === lineOf(fact.node));
      if (fact.isOneOfSeveral)
        return (
          fact.turns === 0 ||
          (turns.some((turn) => has(turn, fact.first)) && turns.some((turn) => has(turn, fact.last)))
        );
      const seen = fact.goesOn ? turns.slice(0, fact.turns) : turns;
      return (
        seen.length === fact.turns &&
        (fact.turns === 0 ||
          (has(seen[0], fact.first) && seen.slice(-fact.alike).every((turn) => has(turn, fact.last))))
      );
    }
    case "silent": {
      const header = lineOf(fact.turn.node);
      const start = events.findIndex((event) => event.after === header && has(event, fact.turn.variables));
      const end = events.findIndex(
        ({ line, event }, index) => index > start && line === header && event === "line",
      );
      return start >= 0 && events.slice(start, end).every(({ printed }) => printed === "");
    }
    case "skipped":
      return (
        on(fact.node).length <
        events.filter(({ line }) => line === lineOf(fact.node.parent.parent.parent.parts[0])).length
      );
    default:
      return fact.kind === "wanted";
  }
}

test("no fact about a program with random edits is false, by the account of sys.settrace", async (context) => {
  needToolFor("a.py", context);
  const kinds = new Set();
  const property = fc.asyncProperty(
    fc.constantFrom(...RIGHT),
    fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 2 }),
    async ({ source }, picks) => {
      const scene = {
        ...(await parse(python, source)),
        exercise,
        probe: exercise.probes[0],
        stage: "wrong",
        error: "",
      };
      const edits = rankedEdits(scene, {});
      const text = applied(
        source,
        picks.flatMap((pick) => edits[pick % edits.length].changes),
      );
      const facts = await factsOf(text);
      if (facts.length === 0) return;
      const tests = {};
      for (const { from, text: test } of facts.flatMap((fact) => fact.step?.node ?? fact.node ?? [])) {
        // Anything else is left unasked, as asking could change the run.
        if (facts.some((fact) => fact.always || fact.step?.kind === "test"))
          tests[lineAt(text, from)] = [...new Set([...(tests[lineAt(text, from)] ?? []), test])].filter(
            (each) => !/print|append|play|main|yield/.test(each),
          );
      }
      const watched = spawnSync("python3", ["test/support/watch.py"], {
        input: JSON.stringify([text, tests]),
        maxBuffer: 2 ** 28,
      });
      expect(watched.status, `${text}\n${watched.stderr}`).toBe(0);
      const events = JSON.parse(watched.stdout);
      for (const fact of facts) kinds.add(fact.kind);
      const shown = ({ kind, step, node = step?.node, ...rest }) => [
        kind,
        node?.text,
        step?.variables,
        step?.value,
        rest.times,
        rest.turns,
      ];
      expect(facts.filter((fact) => !isBorneOut(fact, events, text)).map(shown), text).toEqual([]);
    },
  );
  // A turn that prints nothing, and one that prints twice, are too rare to leave to chance.
  const examples = [
    'if n % 3 == 0:\n        print("Fizz")',
    'if n % 3 == 0:\n        print("Fizz")\n    print(n)',
  ].map((body) => [{ source: `for n in range(1, 101):\n    ${body}\n` }, []]);
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 50), endOnFailure: true, examples });
  expect([...kinds].sort()).toEqual([
    "ended",
    "loop",
    "silent",
    "skipped",
    "step",
    "times",
    "together",
    "wanted",
  ]);
});
