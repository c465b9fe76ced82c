/** Checks what a program printed somewhere else, for an exercise's first probe. */

import { InputError } from "../../base/errors.ts";
import { type Checked, check } from "../check.ts";
import type { Ending } from "../languages/ending.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { shareOf } from "../mark/score.ts";
import { en } from "../report/en/en.ts";
import { KEPT_KIB, type Run, runOf, USUAL_SECONDS } from "../run/run.ts";
import type { Exercise, Input } from "../tasks/exercise.ts";

const COMPILER_ERROR = /^\S.*\.\w+[:(]\d+[:,\d)]*:? (fatal )?error\b|^error(\[E\d+\])?: /m;
const LINE_OF_CODE =
  /\b(if|for|while)\b.*[(:{].*[%<=]|\b(print\w*|log|puts|WriteLine) *\(.*\)|\bcout *<<|^\s*#include\b|%\s*\d+ *==/gm;

function requireOutput(text: string): void {
  const next = "Then copy what it prints when it runs, and paste that here";
  if (COMPILER_ERROR.test(text))
    throw new InputError(
      `that is an error from your compiler, so your program hasn't run. Fix the line that it names. ${next}`,
    );
  if ((text.slice(0, 5000).match(LINE_OF_CODE)?.length ?? 0) > 1)
    throw new InputError(
      `that is your program itself, which this page can't run. Run it where you wrote it. ${next}`,
    );
}

export async function checkPasted(exercise: Exercise, pasted: string, skipsCauses = false): Promise<Checked> {
  const probes = [exercise.probes[0]] as const;
  const text = pasted.slice(0, KEPT_KIB * 1024);
  const ending = LANGUAGES.map(({ readError }) => readError?.(text, undefined)).find(Boolean);
  if (!ending) requireOutput(text);

  function checkWith(prompts: string): Promise<Checked> {
    const runner = async ({ lines }: Input): Promise<Run> =>
      lines?.length === 0
        ? runOf(prompts, { kind: "out-of-input" })
        : { ...runOf(beforeError(text, ending), ending), isCut: text !== pasted };
    return check({ ...exercise, probes, cases: undefined }, runner, {
      seconds: USUAL_SECONDS,
      skipsCauses,
      say: en,
    });
  }

  // A terminal shows the number that was typed, and an editor's output pane may not. The better reading counts.
  const typed = probes[0].input.lines?.[0] ?? probes[0].input.args?.[0];
  const echoed = typed && new RegExp(`^[^]*?(?<!\\d)${typed} *\\r?\\n(?=\\s*\\S)`).exec(text)?.[0];
  const plain = await checkWith("");
  const afterEcho = echoed ? await checkWith(echoed) : plain;
  return shareOf(afterEcho.result.criteria) >= shareOf(plain.result.criteria) ? afterEcho : plain;
}

function beforeError(text: string, ending: Ending | undefined): string {
  const start = ending ? text.search(/Exception in thread|Traceback \(most/) : -1;
  return start < 0 ? text : text.slice(0, start);
}
