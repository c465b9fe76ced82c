import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../base/errors.ts";
import { classListOf } from "../../../check/class/class-list.ts";
import type { Markbook } from "../../../check/class/markbook.ts";
import { Dialog, onSubmit, TextField } from "../../../ui/controls.tsx";
import { FileButton } from "../../../ui/file-buttons.tsx";
import { useActivity } from "../activity.ts";

export function ListDialog(props: {
  book: Markbook;
  onList(terms: Pick<Markbook, "list" | "columns">): void;
  onClose(): void;
}): JSX.Element {
  const [{ list, columns }, setTerms] = useState<Pick<Markbook, "list" | "columns">>(props.book);
  const { start, complaint } = useActivity();

  async function use(read: () => string): Promise<void> {
    const terms = { list: read(), columns };
    setTerms(terms);
    at("this list", () => classListOf({ ...terms, title: props.book.title }));
    props.onList(terms);
    props.onClose();
  }

  return (
    <Dialog title="Class list" onClose={props.onClose}>
      <form class="stack" onSubmit={onSubmit(() => start(() => use(() => list)))}>
        <p>
          Paste the names, or open a list: Moodle's grading worksheet, Canvas's gradebook, or any table with
          names in it.
        </p>
        <TextField
          isHome
          label="Names"
          rows={8}
          value={list}
          complaint={complaint}
          onChange={(typed) => setTerms({ list: typed, columns })}
        />
        <TextField
          label="Columns"
          placeholder="Found by their headings"
          value={columns}
          onChange={(typed) => setTerms({ list, columns: typed })}
        />
        <div class="row">
          <button type="submit" class="primary">
            Use this list
          </button>
          <FileButton isTable label="Open a list" onFile={(_, read) => start(() => use(read))} />
        </div>
      </form>
    </Dialog>
  );
}
