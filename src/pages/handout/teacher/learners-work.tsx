import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asSentence, printable } from "../../../base/text.ts";
import type { OwnFile } from "../../../check/class/download.ts";
import type { Row, Status } from "../../../check/class/rows.ts";
import { verdictOf } from "../../../check/class/rows.ts";
import { sourceOf } from "../../../check/class/unpacking.ts";
import { languageOf } from "../../../check/languages/languages.ts";
import { titleOf } from "../../../check/report/advice.ts";
import { en } from "../../../check/report/en/en.ts";
import { Button } from "../../../ui/controls.tsx";

export const STATUSES: Record<Status, string> = {
  passed: "passed",
  failed: "failed",
  "needs-a-look": "needs a look",
  missing: "no work found",
};

const [FILES_SHOWN, LINES_SHOWN, LINE_LENGTH] = [5, 500, 500];
const TEXT = /\.(txt|md|html?)$/i;

interface Props {
  row: Row;
  /** How many have this mistake. */
  sizeOf(group: string): number;
  onGroup(id: string): void;
  children: ComponentChildren;
}

/** The learner's source, beside our causes and what it printed. */
export function LearnersWork({ row, sizeOf, onGroup, children }: Props): JSX.Element {
  const { submission } = row;
  const verdict = verdictOf(row);
  const isChecked = ({ path }: OwnFile): boolean => printable(path) === verdict?.file;
  const files = submission.files.toSorted((one, other) => Number(isChecked(other)) - Number(isChecked(one)));
  const cards = verdict?.mistakes.filter(({ hint }) => hint) ?? [];
  return (
    <div class="listings" key={submission.key}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must reach it */}
      <section class="stack sources" aria-label="Their files" tabIndex={0}>
        {files.slice(0, FILES_SHOWN).map((file) => (
          <Listing key={file.path} file={file} lines={isChecked(file) ? cards.map(({ line }) => line) : []} />
        ))}
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the same */}
      <section class="stack causes" aria-label="What we found" tabIndex={0}>
        <p>
          {verdict ? asSentence(verdict.headline) : "This hasn't been checked yet."}{" "}
          {verdict?.isOneEditAway && <b>Mending one mistake makes every test pass.</b>}
        </p>
        {verdict?.isOutdated && (
          <p class="stale">
            Our mark is from before the last change, as this can't be run here. Save the marking, and give it
            to fizzbuzz grade with --marking.
          </p>
        )}
        {submission.doubt && children}
        {cards.map(({ id, cause, hint, line }, index) => (
          <div class="mistake" key={index}>
            <h3>
              {line && `Line ${line}: `}
              {titleOf(id, en)}
            </h3>
            <p>
              {asSentence(cause)} <b>{hint}</b>
            </p>
            {sizeOf(id) > 1 && (
              <Button onPress={() => onGroup(id)}>Write to all {sizeOf(id)} with this mistake</Button>
            )}
          </div>
        ))}
        {!submission.doubt && children}
        {verdict?.printed && (
          <figure>
            <figcaption>It printed</figcaption>
            <pre>{verdict.printed}</pre>
          </figure>
        )}
      </section>
    </div>
  );
}

function Listing({ file, lines }: { file: OwnFile; lines: readonly (number | undefined)[] }): JSX.Element {
  const [text, setText] = useState("");
  useLayoutEffect(() => void textOf(file).then(setText, () => setText("(This can't be read.)")), [file]);
  const figure = useRef<HTMLElement>(null);

  // Only the pane scrolls to the faulty line, so that the mark stays in view.
  useLayoutEffect(() => {
    const line = figure.current?.querySelectorAll("li")[(lines[0] ?? 0) - 1];
    const pane = figure.current?.parentElement;
    if (line && pane) pane.scrollTop = line.offsetTop - pane.clientHeight / 2;
  }, [text, lines[0]]);

  return (
    <figure ref={figure}>
      <figcaption>{printable(file.path)}</figcaption>
      {text && (
        <ol class="listing">
          {text
            .trimEnd()
            .split(/\r\n?|\n/, LINES_SHOWN)
            .map((line, index) => (
              <li key={index} class={lines.includes(index + 1) ? "at-fault" : undefined}>
                {line.slice(0, LINE_LENGTH)}
              </li>
            ))}
        </ol>
      )}
    </figure>
  );
}

/** What is typed into Moodle or Canvas comes as a page. A parsed document runs nothing and loads nothing. */
async function textOf(file: OwnFile): Promise<string> {
  if (!languageOf(file.path) && !TEXT.test(file.path)) return "";
  const text = await sourceOf(file);
  if (!/\.html?$/i.test(file.path)) return text;
  return new DOMParser().parseFromString(text.replace(/<br\b[^>]*>|<\/(p|div|li)>/gi, "$&\n"), "text/html")
    .body.textContent;
}
