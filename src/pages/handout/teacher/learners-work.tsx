import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { asSentence, printable } from "../../../base/text.ts";
import type { OwnFile } from "../../../check/class/download.ts";
import type { Entry } from "../../../check/class/markbook.ts";
import type { Status } from "../../../check/class/rows.ts";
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
  entry: Entry;
  /** How many have this mistake. */
  group(id: string): number;
  onGroup(id: string): void;
}

/** Our causes, the learner's source, and what it printed. */
export function LearnersWork({ entry: { submission, verdict }, group, onGroup }: Props): JSX.Element {
  const isChecked = ({ path }: OwnFile): boolean => printable(path) === verdict?.file;
  const files = submission.files.toSorted((one, other) => Number(isChecked(other)) - Number(isChecked(one)));
  const cards = verdict?.mistakes.filter(({ hint }) => hint) ?? [];
  return (
    <>
      <p>
        {verdict ? asSentence(verdict.headline) : "This hasn't been checked yet."}{" "}
        {verdict?.isOneEditAway && <b>Mending one mistake makes every test pass.</b>}
      </p>
      {cards.map(({ id, cause, hint, line }, index) => (
        <div class="mistake" key={index}>
          <h3>
            {line && `Line ${line}: `}
            {titleOf(id, en)}
          </h3>
          <p>
            {asSentence(cause)} <b>{hint}</b>
          </p>
          {group(id) > 1 && (
            <Button onPress={() => onGroup(id)}>Write to all {group(id)} with this mistake</Button>
          )}
        </div>
      ))}
      <div class="listings">
        <div class="stack">
          {files.slice(0, FILES_SHOWN).map((file) => (
            <Listing
              key={submission.key + file.path}
              file={file}
              lines={isChecked(file) ? cards.map(({ line }) => line) : []}
            />
          ))}
        </div>
        {verdict?.printed && (
          <figure>
            <figcaption>It printed</figcaption>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must reach it */}
            <pre class="printed" tabIndex={0}>
              {verdict.printed}
            </pre>
          </figure>
        )}
      </div>
    </>
  );
}

function Listing({ file, lines }: { file: OwnFile; lines: readonly (number | undefined)[] }): JSX.Element {
  const [text, setText] = useState("");
  useLayoutEffect(() => void textOf(file).then(setText, () => setText("(This can't be read.)")), [file]);
  return (
    <figure>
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
