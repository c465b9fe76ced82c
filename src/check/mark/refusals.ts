/** Whether a bad number is refused with an exception. */
import { hasAnswers } from "../run/reading/observations.ts";
import type { Reply } from "../run/reading/replies.ts";
import type { Shown } from "./faults.ts";
import { showsCounts } from "./totals.ts";

/** `lead` is its reply to a good number, and `hasCaught` whether a recording shows a throw that it caught. */
export function refusalIn(reply: Reply, lead: Reply, hasCaught: boolean): Shown {
  const { probe, reading, run, text } = reply;
  if (probe.input.lines?.length === 2) {
    if (reading.answers.length > probe.to / 2n) return { kind: "playsOn" };
  } else {
    // The error must come instead of the game, and not after it.
    const gaveCounts = showsCounts(text.replace(/^.*(Exception|Error).*$/gm, ""), [0, 0, 0]);
    const isRefused =
      (hasCaught || showsError(reply, lead)) && !gaveCounts && run.ending?.kind !== "out-of-input";
    if (!isRefused) return { kind: "no-exception", ending: run.ending };
  }
  // A program that fails on everything hasn't refused anything on purpose.
  return hasAnswers(lead.reading) || { kind: "neverPlays" };
}

export const isJava = ({ run }: Reply): boolean =>
  run.language === "Java" || /\bjava\.lang\./.test(run.stdout + run.stderr);

/** Where a language has no IllegalArgumentException, any error will do, whether it escapes or is shown. */
export function showsError(reply: Reply, lead: Reply): boolean {
  const { ending, stderr, status } = reply.run;
  if (ending?.kind === "stopped" || (ending?.kind === "error" && ending.isAccident)) return false;
  if (ending?.kind === "exit" && (ending.signal === "SIGSEGV" || ending.signal === "SIGFPE")) return false;
  // The explanation may well mention the exception. Only what a good number doesn't bring counts.
  const said = [
    stderr,
    ...reply.text.split("\n", 100).filter((line) => !lead.run.stdout.includes(line)),
  ].join("\n");
  if (isJava(reply)) return said.includes("IllegalArgumentException");
  return ending !== undefined || Boolean(status) || /[a-z](Exception|Error)\b|invalid_argument/.test(said);
}
