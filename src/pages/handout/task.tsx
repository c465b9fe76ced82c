import type { ComponentChildren, JSX } from "preact";
import { en } from "../../check/report/en/en.ts";
import { taskText } from "../../check/report/task-text.ts";
import type { Exercise } from "../../check/tasks/exercise.ts";

/** A long line was broken to fit a terminal, unless a new item follows it. */
const WRAPPED = /(?<=[^\n]{70})\n(?![-*•\d\s])/g;

export function Task({
  exercise,
  children,
}: {
  exercise: Exercise;
  children?: ComponentChildren;
}): JSX.Element {
  const { name } = exercise;
  const text = taskText(exercise, en);
  // Blank lines part the blocks, except within an example, which is indented.
  const blocks = text.split(/\n\n+(?=\S)|(?<=^\S.*)\n\n+/m);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must reach it
    <section class="card stack task" aria-label="The task" tabIndex={0}>
      <h1>
        <small>Your task</small> {name}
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
