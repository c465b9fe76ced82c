/** Where a class's work, and its list, come in. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { asSentence, quote } from "../../../base/text.ts";
import {
  describeArrival,
  describeHeld,
  seemsAnotherClass,
  withList,
  withoutDownload,
  withWork,
} from "../../../check/class/arrivals.ts";
import { classListOf } from "../../../check/class/class-list.ts";
import type { Arrangement, Download, Submission } from "../../../check/class/download.ts";
import { describeDownload } from "../../../check/class/download.ts";
import type { Markbook } from "../../../check/class/markbook.ts";
import { newMarkbook, withTerms } from "../../../check/class/markbook.ts";
import { kept } from "../../../check/class/markbook-file.ts";
import { describeMatches } from "../../../check/class/matching.ts";
import type { Layout } from "../../../check/class/platform.ts";
import { LAYOUTS, Question } from "../../../check/class/platform.ts";
import { LOCALES, localeFor } from "../../../check/report/locale.ts";
import { nameOf } from "../../../check/tasks/choice.ts";
import { Button, Checkbox, Select } from "../../../ui/controls.tsx";
import { FilesButton } from "../../../ui/file-buttons.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { Notice } from "../../../ui/notice.tsx";
import { useActivity } from "../activity.ts";
import type { Placed } from "../browser-files.ts";
import { chosen, classIn, dropped, nameOfDownload, ownFileIn } from "../browser-files.ts";
import type { Changer, Deed } from "./kept-markbooks.ts";
import { ListDialog } from "./list-dialog.tsx";

interface Props {
  book: Markbook;
  classId: string;
  onChange(changed: Changer, deed: Deed): void;
  onAnotherClass(): void;
  /** For a marking, a handout or an assignment that is dropped where work goes. */
  onOwnFile(name: string, read: () => string): void;
}

/** The latest download, which can be read again in another way. */
interface Opened extends Arrangement {
  readonly placed: readonly Placed[];
  /** The class before it came. */
  readonly before: Markbook;
  readonly read?: Download | Question | undefined;
  /** They share few pupils with the class, so the teacher is asked first. */
  readonly strangers?: readonly Submission[] | undefined;
  readonly isLateWork?: boolean;
  readonly news?: string;
}

export function Intake({ book, classId, onChange, onAnotherClass, onOwnFile }: Props): JSX.Element {
  const [latest, setOpened] = useState<Opened>();
  const [isListing, setListing] = useState(false);
  const { start, complaint } = useActivity();
  // What was read belongs to its class, and goes when it is undone.
  const opened =
    latest && (latest.news === undefined || book.downloads.includes(nameOfDownload(latest.placed)))
      ? latest
      : undefined;
  useLayoutEffect(
    () => setOpened((now) => (now?.before.rows.length === 0 && now.news === undefined ? now : undefined)),
    [classId],
  );

  function add(given: () => Opened): void {
    start(async (signal) => {
      const asked = { ...given(), read: undefined, strangers: undefined, news: undefined };
      const own = await ownFileIn(asked.placed);
      if (own) return onOwnFile(own.name, own.read);
      setOpened(asked);
      const arrangement = { hasList: asked.before.list !== "", task: nameOf(book.exercise), ...asked };
      const read = await classIn(asked.placed, arrangement).catch((error: Error) =>
        error instanceof Question ? error : Promise.reject(error),
      );
      const arrivals = read instanceof Question ? [] : await Promise.all(read.submissions.map(kept));
      signal.throwIfAborted();
      if (read instanceof Question) return setOpened({ ...asked, read });
      if (!asked.isLateWork && seemsAnotherClass(asked.before, arrivals))
        return setOpened({ ...asked, read, strangers: arrivals });

      const name = nameOfDownload(asked.placed);
      onChange(
        (now) => {
          const before = asked.before.downloads === now.downloads ? now : withoutDownload(now, asked.before);
          const after = withWork(before, name, arrivals);
          setOpened({ ...asked, read, isLateWork: true, news: describeArrival(before, after) });
          return after;
        },
        { text: `adding ${quote(name)}` },
      );
    });
  }

  const open = (placed: () => Placed[]): void => add(() => ({ placed: placed(), before: book }));
  const arrange = (change: Partial<Opened>): void => add(() => ({ ...(opened as Opened), ...change }));

  function beginAnother(): void {
    onAnotherClass();
    arrange({ before: newMarkbook(book.exercise) });
  }

  // A file that misses its place would take the browser away from the page.
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;
  useWindowEvent("dragover", (event) => hasFiles(event) && event.preventDefault());
  useWindowEvent("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    if ((event.target as Element).closest?.(".classroom"))
      open(() => dropped(event.dataTransfer as DataTransfer));
  });

  const hasWork = book.rows.some(({ submission }) => !submission.isMissing);
  const [question, download] = opened?.read instanceof Question ? [opened.read] : [undefined, opened?.read];
  const list = classListOf(book);
  return (
    <>
      <section
        class={book.rows.length > 0 ? "card dropzone small" : "card dropzone"}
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
          {opened && <Arranging opened={opened} download={download} onArrange={arrange} />}
          <Select
            inline
            label="The feedback's language"
            value={localeFor(book.exercise, book.locale).tag}
            options={LOCALES.map(({ tag, name }) => [tag, name])}
            onChange={(locale) =>
              onChange((now) => withTerms(now, { locale }), { text: "the change of language" })
            }
          />
          <Checkbox
            label="Part marks"
            value={book.partMarks}
            onChange={(partMarks) =>
              onChange((now) => withTerms(now, { partMarks }), { text: "the change to part marks" })
            }
          />
          <Checkbox
            label="Exact wording"
            value={book.strict}
            onChange={(strict) =>
              onChange((now) => withTerms(now, { strict }), { text: "the change to exact wording" })
            }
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
      {opened?.strangers && (
        <Notice
          text={`Few of these ${opened.strangers.length} learners are in ${quote(book.name)}. Is this late work, or another class?`}
          actions={{
            "It is late work": () => arrange({ isLateWork: true, before: book }),
            "It is another class": beginAnother,
          }}
        />
      )}
      <p role="status" class="hint reading">
        {download && describeDownload(download)} {opened?.news}{" "}
        {list &&
          `${describeMatches(
            book.rows.map(({ submission }) => submission),
            list,
          )} ${describeHeld(book)}`}
      </p>
      {isListing && (
        <ListDialog
          book={book}
          onClose={() => setListing(false)}
          onList={(terms) => {
            onChange((now) => withList(now, terms), { text: "the class list" });
            // A list answers a question. Otherwise the download is settled, as its rows now have the list's names.
            if (question) arrange({ hasList: true });
            else setOpened(undefined);
          }}
        />
      )}
    </>
  );
}

interface ArrangingProps {
  opened: Arrangement;
  download: Download | undefined;
  onArrange(change: Arrangement): void;
}

function Arranging({ opened: { layout, folder = [] }, download, onArrange }: ArrangingProps): JSX.Element {
  const { name: taken = "", choices = [] } = download?.assignment ?? {};
  return (
    <>
      <Select
        inline
        label="Layout"
        value={layout ?? ""}
        options={[["", "Go by the names"], ...Object.entries(LAYOUTS)]}
        onChange={(chosen) => onArrange({ layout: (chosen || undefined) as Layout | undefined, folder: [] })}
      />
      {choices.length > 1 && (
        <Select
          inline
          label="Assignment in the download"
          value={taken}
          options={choices.map((name) => [name, name])}
          onChange={(name) => onArrange({ folder: [...folder.filter((each) => each !== taken), name] })}
        />
      )}
    </>
  );
}
