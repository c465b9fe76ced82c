import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { printable } from "../../../base/text.ts";
import { byName, type OwnFile } from "../../../check/class/download.ts";
import { type Markbook, settled, withMoved, withRow } from "../../../check/class/markbook.ts";
import type { Row } from "../../../check/class/rows.ts";
import { keyOf } from "../../../check/class/rows.ts";
import { Button, Select, TextField } from "../../../ui/controls.tsx";
import type { Changer, Deed } from "./kept-markbooks.ts";

interface Props {
  book: Markbook;
  row: Row;
  onRework(changed: Changer, deed: Deed): void;
}

const MOST_LISTED = 100;

/** Gives a file, or all of a learner's files, to another learner. */
export function Moving({ book, row, onRework }: Props): JSX.Element | null {
  const { files, doubt } = row.submission;
  const [isAsked, setAsked] = useState(false);
  const [which, setWhich] = useState(0);
  const [to, setTo] = useState("");
  const [name, setName] = useState("");
  const earlier = row.earlier ?? [];
  if (files.length + earlier.length === 0) return null;
  if (!isAsked && !doubt)
    return (
      <Button kind="quiet" onPress={() => setAsked(true)}>
        Is this someone else's?
      </Button>
    );

  const choices: (readonly [label: string, files: readonly OwnFile[]])[] = [
    ...(files.length > 1 ? [["All of these files", files] as const] : []),
    ...files.slice(0, MOST_LISTED).map((file) => [printable(file.path), [file]] as const),
    ...earlier.slice(0, MOST_LISTED).map((file) => [`${printable(file.path)} (earlier)`, [file]] as const),
  ];
  const others = book.rows
    .filter((other) => other !== row)
    .map(({ submission }) => submission)
    .sort(
      (one, other) => Number(!one.isMissing) - Number(!other.isMissing) || byName(one.learner, other.learner),
    );
  const newcomer = { key: `/${name.trim()}`, learner: printable(name.trim()), place: "", files: [] };
  const target = others.find(({ key }) => key === (to || newcomer.key)) ?? newcomer;

  return (
    <div class="row moving">
      <Select
        label="Give"
        value={which}
        options={choices.map(([label], index) => [index, label])}
        onChange={setWhich}
      />
      <Select
        label="To"
        value={to}
        options={[["", "A new learner"], ...others.map(({ key, learner }) => [key, learner] as const)]}
        onChange={setTo}
      />
      {to === "" && <TextField label="Called" value={name} onChange={setName} />}
      <Button
        disabled={target.learner === "" || target.key === keyOf(row)}
        onPress={() => {
          onRework((now) => withMoved(now, keyOf(row), choices[which]?.[1] ?? [], target), {
            text: `the move to ${target.learner}`,
          });
          setWhich(0);
        }}
      >
        Move
      </Button>
      {doubt && (
        <Button
          onPress={() =>
            onRework((now) => withRow(now, keyOf(row), settled), {
              text: `keeping ${row.submission.learner}`,
            })
          }
        >
          Keep it under this name
        </Button>
      )}
    </div>
  );
}
