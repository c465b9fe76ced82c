/** Where a class's work, and its list, come in. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at } from "../../../base/errors.ts";
import { asSentence, listed } from "../../../base/text.ts";
import { type Arrangement, type Download, describeDownload } from "../../../check/class/download.ts";
import {
  classListOf,
  keyOf,
  type Markbook,
  withList,
  withTerms,
  withWork,
} from "../../../check/class/markbook.ts";
import { kept } from "../../../check/class/markbook-file.ts";
import { describeMatches } from "../../../check/class/matching.ts";
import { LAYOUTS, type Layout, Question } from "../../../check/class/platforms.ts";
import { Button, Checkbox, Dialog, onSubmit, Select, TextField } from "../../../ui/controls.tsx";
import { FileButton, FilesButton } from "../../../ui/file-buttons.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { Notice } from "../../../ui/notice.tsx";
import { useActivity } from "../activity.ts";
import { chosen, classIn, dropped, type Placed } from "../browser-files.ts";

interface Props {
  book: Markbook;
  onChange(changed: (book: Markbook) => Markbook): void;
}

/** The latest download, which can be read again in another way. */
interface Opened extends Arrangement {
  readonly placed: readonly Placed[];
  /** The class before it came. */
  readonly before: Markbook["entries"];
  readonly read?: Download | Question | undefined;
}

export function Intake({ book, onChange }: Props): JSX.Element {
  const [opened, setOpened] = useState<Opened>();
  const [isListing, setListing] = useState(false);
  const { start, complaint } = useActivity();

  function add(given: () => Opened): void {
    start(async (signal) => {
      const asked = { ...given(), read: undefined };
      setOpened(asked);
      const read = await classIn(asked.placed, { hasList: book.list !== "", ...asked }).catch(
        (error: Error) => (error instanceof Question ? error : Promise.reject(error)),
      );
      const submissions = read instanceof Question ? [] : await Promise.all(read.submissions.map(kept));
      signal.throwIfAborted();
      setOpened({ ...asked, read });
      if (!(read instanceof Question))
        onChange((now) => withWork(withoutLatest(now, asked.before), submissions));
    });
  }

  const open = (placed: () => Placed[]): void => add(() => ({ placed: placed(), before: book.entries }));
  const arrange = (change: Arrangement): void => add(() => ({ ...(opened as Opened), ...change }));
  // A file that misses its place would take the browser away from the page.
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;
  useWindowEvent("dragover", (event) => hasFiles(event) && event.preventDefault());
  useWindowEvent("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    if ((event.target as Element).closest?.(".classroom"))
      open(() => dropped(event.dataTransfer as DataTransfer));
  });

  const hasWork = book.entries.some(({ submission }) => !submission.isMissing);
  const [question, download] = opened?.read instanceof Question ? [opened.read] : [undefined, opened?.read];
  const { name: taken = "", choices = [] } = download?.assignment ?? {};
  const earlier = new Map(opened?.before.map((entry) => [keyOf(entry), entry.earlier?.length ?? 0]));
  const replaced = book.entries.filter(
    (entry) => (entry.earlier?.length ?? 0) > (earlier.get(keyOf(entry)) ?? Infinity),
  );
  const list = useMemo(() => classListOf(book), [book.list, book.columns]);

  return (
    <>
      <section
        class={book.entries.length > 0 ? "card dropzone small" : "card dropzone"}
        aria-label="Submissions"
      >
        <p>
          <b>{hasWork ? "Drop late work here." : "Drop the zip from your learning platform here."}</b>{" "}
          <span class="hint">
            Its Python and JavaScript are checked on this computer, and nothing is sent anywhere.
          </span>
        </p>
        <div class="row">
          <FilesButton isSeveral label="Open a zip or files" onFiles={(files) => open(() => chosen(files))} />
          <FilesButton isFolder label="Open a folder" onFiles={(files) => open(() => chosen(files))} />
          <Button onPress={() => setListing(true)}>Class list</Button>
          {opened && (
            <Select
              inline
              label="Layout"
              value={opened.layout ?? ""}
              options={[["", "Go by the names"], ...Object.entries(LAYOUTS)]}
              onChange={(layout) =>
                arrange({ layout: (layout || undefined) as Layout | undefined, folder: [] })
              }
            />
          )}
          {choices.length > 1 && (
            <Select
              inline
              label="Assignment in the download"
              value={taken}
              options={choices.map((name) => [name, name])}
              onChange={(name) =>
                arrange({ folder: [...(opened?.folder ?? []).filter((each) => each !== taken), name] })
              }
            />
          )}
          <Checkbox
            label="Part marks"
            value={book.partMarks}
            onChange={(partMarks) => onChange((now) => withTerms(now, { partMarks }))}
          />
          <Checkbox
            label="Exact bytes"
            value={book.strict}
            onChange={(strict) => onChange((now) => withTerms(now, { strict }))}
          />
        </div>
      </section>
      <p class="complaint" role="alert">
        {complaint}
      </p>
      {question && (
        <Notice
          text={`${asSentence(question.message)} Which is it?`}
          actions={Object.fromEntries(
            question.choices.map((choice) =>
              question.about === "layout"
                ? [LAYOUTS[choice as Layout], () => arrange({ layout: choice as Layout })]
                : [choice, () => arrange({ folder: [...(opened?.folder ?? []), choice] })],
            ),
          )}
        />
      )}
      <p role="status" class="hint reading">
        {download && describeDownload(download)}{" "}
        {replaced.length > 0 &&
          `It replaces the earlier work of ${listed(replaced.map(({ submission }) => submission.learner))}. `}
        {list &&
          describeMatches(
            book.entries.map(({ submission }) => submission),
            list,
          )}
      </p>
      {isListing && (
        <ListDialog
          book={book}
          onClose={() => setListing(false)}
          onList={(terms) => {
            onChange((now) => withList({ ...now, ...terms }));
            // A list answers a question. Otherwise the download is settled, as its rows now have the list's names.
            if (question) add(() => ({ ...(opened as Opened), hasList: true }));
            else setOpened(undefined);
          }}
        />
      )}
    </>
  );
}

/** The class as it was before the latest download, with all that the teacher has written since. */
function withoutLatest(book: Markbook, before: Markbook["entries"]): Markbook {
  const entries = new Map(before.map((entry) => [keyOf(entry), entry]));
  for (const entry of book.entries.filter(({ own }) => own))
    entries.set(keyOf(entry), { ...(entries.get(keyOf(entry)) ?? entry), own: entry.own });
  return { ...book, entries: [...entries.values()] };
}

function ListDialog(props: {
  book: Markbook;
  onList(terms: Pick<Markbook, "list" | "columns">): void;
  onClose(): void;
}): JSX.Element {
  const [{ list, columns }, setTerms] = useState<Pick<Markbook, "list" | "columns">>(props.book);
  const { start, complaint } = useActivity();

  async function use(read: () => string): Promise<void> {
    const terms = { list: read(), columns };
    setTerms(terms);
    at("this list", () => classListOf(terms));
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
