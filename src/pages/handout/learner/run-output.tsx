import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { adviceFor } from "../../../check/report/advice.ts";
import { withoutTerminalCodes } from "../../../check/run/reading/observed.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { Button, onSubmit } from "../../../ui/controls.tsx";
import { Mistake } from "../feedback.tsx";
import { useSay } from "../speaking.ts";
import type { Tried, Typed } from "./trying.ts";
import { closingOf } from "./trying.ts";

interface Props {
  tried: Tried;
  exercise: Exercise;
  onType(typed: Typed): void;
  onExplain: (() => void) | undefined;
}

/** What Run printed, with a place to type where the program waits. */
export function Output({ tried, exercise, onType, onExplain }: Props): JSX.Element {
  const say = useSay();
  const { screen } = say;
  const { typed, run, mistake } = tried;
  const [advice] = mistake ? adviceFor([mistake], exercise, say, mistake.file) : [];
  const [line, setLine] = useState("");
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    setLine("");
    pane.current?.querySelector("input")?.focus();
    // A count that went well is read from its start.
    pane.current?.scrollTo(0, run.ending || run.returned !== undefined ? pane.current.scrollHeight : 0);
  }, [tried]);
  const errors = run.stderr || (run.ending && "message" in run.ending ? run.ending.message : "");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must reach it
    <section class="card output" aria-label={screen.output} tabIndex={0} ref={pane}>
      <pre>{withoutTerminalCodes(run.stdout)}</pre>
      <pre class="complaint">{errors}</pre>
      {run.isWaiting ? (
        <form class="row" onSubmit={onSubmit(() => onType({ ...typed, lines: [...typed.lines, line] }))}>
          <input
            aria-label={screen.inputLabel}
            placeholder={screen.inputPlaceholder}
            autocomplete="off"
            value={line}
            onInput={(event) => setLine(event.currentTarget.value)}
          />
          <Button onPress={() => onType({ ...typed, isEnded: true })}>{screen.noMoreInput}</Button>
        </form>
      ) : (
        <p class="hint">
          {closingOf(tried, exercise, say)}{" "}
          {run.ending && onExplain && !advice && <Button onPress={onExplain}>{screen.explain}</Button>}
        </p>
      )}
      {advice && (
        <Mistake advice={advice}>{mistake?.costsNothing && <p class="hint">{screen.notTested}</p>}</Mistake>
      )}
    </section>
  );
}
