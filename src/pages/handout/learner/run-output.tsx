import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withoutTerminalCodes } from "../../../check/run/reading/observed.ts";
import { Button, onSubmit } from "../../../ui/controls.tsx";
import type { Tried, Typed } from "./trying.ts";

interface Props {
  tried: Tried;
  onType(typed: Typed): void;
  onExplain: (() => void) | undefined;
}

/** What Run printed, with a place to type where the program waits. */
export function Output({ tried, onType, onExplain }: Props): JSX.Element {
  const { typed, run, closing } = tried;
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
    <section class="card output" aria-label="Output" tabIndex={0} ref={pane}>
      <pre>{withoutTerminalCodes(run.stdout)}</pre>
      <pre class="complaint">{errors}</pre>
      {run.isWaiting ? (
        <form class="row" onSubmit={onSubmit(() => onType({ ...typed, lines: [...typed.lines, line] }))}>
          <input
            aria-label="Input for your program"
            placeholder="Type here, and press Enter"
            autocomplete="off"
            value={line}
            onInput={(event) => setLine(event.currentTarget.value)}
          />
          <Button onPress={() => onType({ ...typed, isEnded: true })}>No more input</Button>
        </form>
      ) : (
        <p class="hint">
          {run.stdout === "" && !run.ending && run.returned === undefined
            ? "It finished, and printed nothing."
            : closing}{" "}
          {run.ending && onExplain && <Button onPress={onExplain}>Explain it</Button>}
        </p>
      )}
    </section>
  );
}
