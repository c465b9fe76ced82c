/** The markbook that is open: its changes, their undoing, and the others that this browser keeps. */

import { useEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../../base/errors.ts";
import type { Markbook } from "../../../check/class/markbook.ts";
import { newMarkbook } from "../../../check/class/markbook.ts";
import type { MarkbookChange } from "../../../check/class/markbook-changes.ts";
import { changeBetween, undoingOf, wholeOf, withChange } from "../../../check/class/markbook-changes.ts";
import type { Choice } from "../../../check/tasks/choice.ts";
import { nameOf } from "../../../check/tasks/choice.ts";
import { useOtherTabs } from "../../../ui/browser-storage.ts";
import { goTo, place } from "../place.ts";
import { LOCALE_OF_FILE } from "../speaking.ts";
import type { Listed, News } from "./markbook-store.ts";
import {
  listMarkbooks,
  NEWS_KEY,
  readMarkbook,
  readNews,
  removeMarkbook,
  writeChange,
} from "./markbook-store.ts";

export type Changer = (book: Markbook) => Markbook;

export interface KeptMarkbooks {
  readonly id: string;
  readonly book: Markbook;
  readonly all: readonly Listed[];
  readonly problem: string;
  /** What the teacher did last, which can be undone. */
  readonly lastDeed: string | undefined;
  /** A change of the teacher's has a deed. Typing on under the same one is undone all at once. */
  change(changed: Changer, deed?: Deed): Markbook;
  undo(): Markbook;
  open(id: string): void;
  /** Leaves the one that was open as it is. */
  begin(book?: Markbook): void;
  forget(): void;
}

export interface Deed {
  readonly text: string;
  readonly isTyping?: boolean;
}

interface Open {
  readonly id: string;
  readonly book: Markbook;
  /** The latest last. */
  readonly undoings: readonly { readonly deed: Deed; readonly change: MarkbookChange }[];
  readonly isStored: boolean;
}

/** Opens the one that this tab had, or else the latest for this exercise. */
export function useMarkbooks(exercise: Choice): KeptMarkbooks {
  const name = nameOf(exercise);
  const fresh = (): Open => ({
    id: new Date().toISOString(),
    book: { ...newMarkbook(exercise), locale: LOCALE_OF_FILE },
    undoings: [],
    isStored: false,
  });
  const [shown, setShown] = useState(fresh);
  const [all, setAll] = useState<readonly Listed[]>([]);
  const [problem, setProblem] = useState("");
  const latest = useRef(shown);

  function show(next: Open): void {
    if (next.id !== place().markbook) goTo({ markbook: next.id });
    latest.current = next;
    setShown(next);
  }

  const unkept = (error: Error): void =>
    setProblem(
      `This browser can't keep the marking (${error.message}). Press "Save the marking" before you leave.`,
    );
  const relist = (): Promise<void> => listMarkbooks().then(setAll);

  // A class with nothing in it goes with the exercise that is chosen.
  const current = (book: Markbook): Markbook =>
    book.rows.length === 0 && book.exercise !== exercise ? { ...book, exercise } : book;

  function commit(book: Markbook, undoings: Open["undoings"]): Markbook {
    const { id, book: before, isStored } = latest.current;
    const hasRows = book.rows.length > 0;
    show({ id, book, undoings, isStored: hasRows });
    const change = isStored ? changeBetween(before, book) : wholeOf(book);
    const isListedAnew = hasRows !== isStored || "name" in change.terms || "exercise" in change.terms;
    if (hasRows || isStored)
      (hasRows ? writeChange(id, book, change) : removeMarkbook(id))
        .then(() => (isListedAnew ? relist() : undefined))
        .catch(unkept);
    return book;
  }

  async function open(id: string): Promise<void> {
    try {
      const book = await readMarkbook(id);
      setProblem("");
      show(book ? { id, book, undoings: [], isStored: true } : fresh());
    } catch (error) {
      if (!(error instanceof InputError)) return unkept(error as Error);
      setProblem(`That marking can't be read (${error.message}). It has been kept.`);
      show(fresh());
    }
  }

  const isArriving = useRef(true);
  useEffect(() => {
    const own = isArriving.current ? place().markbook : undefined;
    const before = isArriving.current ? latest.current : fresh();
    isArriving.current = false;
    show(before);
    listMarkbooks()
      .then((kept) => {
        setAll(kept);
        const { id } =
          kept.find((each) => each.id === own) ?? kept.findLast((each) => each.exercise === name) ?? {};
        return id && latest.current === before ? open(id) : undefined;
      })
      .catch(unkept);
  }, [name]);

  useOtherTabs(async (key, text) => {
    if (key !== NEWS_KEY || text === undefined) return;
    const news: News = JSON.parse(text);
    if (news.hasTerms) relist().catch(unkept);
    if (news.id !== latest.current.id) return;
    const change = await readNews(news);
    const now = latest.current;
    if (news.id === now.id)
      show(
        change
          ? { ...now, book: withChange(now.book, change), undoings: stillSafe(now.undoings, change) }
          : fresh(),
      );
  });

  return {
    id: shown.id,
    book: current(shown.book),
    all,
    problem,
    lastDeed: shown.undoings.at(-1)?.deed.text,
    open,
    change(changed, deed) {
      const { book: before, undoings } = latest.current;
      const book = changed(current(before));
      const last = undoings.at(-1);
      if (!deed || book === before) return commit(book, undoings);
      const goesOn = deed.isTyping && last?.deed.text === deed.text;
      return commit(book, goesOn ? undoings : [...undoings, { deed, change: undoingOf(before, book) }]);
    },
    undo() {
      const { book, undoings } = latest.current;
      const last = undoings.at(-1);
      return last ? commit(withChange(book, last.change), undoings.slice(0, -1)) : book;
    },
    begin(book) {
      show(fresh());
      if (book) commit(book, []);
    },
    forget() {
      removeMarkbook(latest.current.id).then(relist).catch(unkept);
      show(fresh());
    },
  };
}

/** An undo must never take with it what the teacher has done since in another tab. */
function stillSafe(undoings: Open["undoings"], { rows }: MarkbookChange): Open["undoings"] {
  const touched = [...rows].filter(([, change]) => "own" in change || "work" in change).map(([key]) => key);
  const isTouched = ({ change }: Open["undoings"][number]): boolean =>
    touched.some((key) => ["own", "work"].some((part) => part in (change.rows.get(key) ?? {})));
  return undoings.slice(undoings.findLastIndex(isTouched) + 1);
}
