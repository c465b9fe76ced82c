import type { ComponentChildren, JSX } from "preact";
import { taskText } from "../../check/report/task-text.ts";
import type { Exercise } from "../../check/tasks/exercise.ts";
import { useSay } from "./speaking.ts";

/** A long line was broken to fit a terminal, unless a new item follows it. */
const WRAPPED = /(?<=[^\n]{70})\n(?![-*•\d\s])/g;

export interface Heading {
  readonly label: string;
  readonly title: string;
}

export function Task({
  exercise,
  heading,
  children,
}: {
  exercise: Exercise;
  heading?: Heading | undefined;
  children?: ComponentChildren;
}): JSX.Element {
  const say = useSay();
  const { label, title } = heading ?? { label: say.screen.yourTask, title: exercise.name };
  const text = taskText(exercise, say);
  // Blank lines part the blocks, except within an example, which is indented.
  const blocks = text.split(/\n\n+(?=\S)|(?<=^\S.*)\n\n+/m);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must reach it
    <section class="card stack task" aria-label={say.screen.theTask} tabIndex={0}>
      <h1>
        <small>{label}</small> {title}
      </h1>
      {children}
      {blocks.map((block, index) =>
        block.startsWith("    ") ? (
          <pre key={index}>{block.replace(/^ {4}/gm, "")}</pre>
        ) : (
          <p key={index}>{block.replace(WRAPPED, " ")}</p>
        ),
      )}
    </section>
  );
}
