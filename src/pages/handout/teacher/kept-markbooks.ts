/** The markbooks that this browser keeps. Each learner has a record of their own, so a keystroke writes little. */

import { createStore, promisifyRequest } from "idb-keyval";
import { useEffect, useRef, useState } from "preact/hooks";
import { InputError, orComplaint } from "../../../base/errors.ts";
import { formatJson } from "../../../base/stored.ts";
import { USUAL_FULL_MARK } from "../../../check/class/full-mark.ts";
import { byLearner, keyOf, type Markbook } from "../../../check/class/markbook.ts";
import { formatMarkbook, parseEntry, parseMarkbook } from "../../../check/class/markbook-file.ts";
import { type Choice, nameOf } from "../../../check/tasks/choice.ts";
import { goTo, place } from "../place.ts";

export interface KeptMarkbooks {
  /** It begins with the time when it was begun. */
  readonly id: string;
  readonly book: Markbook;
  /** The id and the exercise of each that is kept. */
  readonly all: readonly (readonly [id: string, name: string])[];
  readonly problem: string;
  change(changed: (book: Markbook) => Markbook): Markbook;
  open(id: string): void;
  /** Leaves the one that was open as it is. */
  begin(book?: Markbook): void;
  forget(): void;
}

// Learners' programs run with no origin, and so can't reach this.
const store = createStore("fizzbuzz-handout", "markbooks");
const otherTabs = new BroadcastChannel("fizzbuzz-markbooks");
const recordsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

function read(range: IDBKeyRange): Promise<string[]> {
  return store("readonly", (records) => promisifyRequest(records.getAll(range)));
}

/** A markbook's terms are under its id, and each of its learners under [id, key]. */
async function write(id: string, before: Markbook | undefined, after: Markbook | undefined): Promise<void> {
  const [old, keys] = [new Set(before?.entries), new Set(after?.entries.map(keyOf))];
  await store("readwrite", (records) => {
    if (after) records.put(formatMarkbook({ ...after, entries: [] }), id);
    else for (const key of [id, recordsOf(id)]) records.delete(key);
    for (const entry of after?.entries ?? [])
      if (!old.has(entry)) records.put(formatJson(entry), [id, keyOf(entry)]);
    for (const key of [...old].map(keyOf)) if (!keys.has(key)) records.delete([id, key]);
    records.transaction.commit();
    return promisifyRequest(records.transaction);
  });
  otherTabs.postMessage(id);
}

async function catalogue(): Promise<KeptMarkbooks["all"]> {
  const terms = IDBKeyRange.upperBound([]);
  const ids = await store("readonly", (records) => promisifyRequest(records.getAllKeys(terms)));
  const books = (await read(terms)).map((text) => orComplaint(() => parseMarkbook(text)));
  return books.map((book, index) => [
    String(ids[index]),
    book instanceof InputError ? "?" : nameOf(book.exercise),
  ]);
}

/** Opens the one that this tab had, or else the latest for this exercise. */
export function useMarkbooks(exercise: Choice): KeptMarkbooks {
  const name = nameOf(exercise);
  const empty = {
    exercise,
    partMarks: false,
    strict: false,
    outOf: USUAL_FULL_MARK,
    title: name,
    list: "",
    columns: "",
    entries: [],
  };
  const fresh = () => ({ id: new Date().toISOString(), book: empty as Markbook });
  const [shown, setShown] = useState(fresh);
  const [all, setAll] = useState<KeptMarkbooks["all"]>([]);
  const [problem, setProblem] = useState("");
  const latest = useRef(shown);

  function show(next: typeof shown): void {
    latest.current = next;
    setShown(next);
    goTo({ markbook: next.id });
  }

  const unkept = (error: Error): void =>
    setProblem(
      `This browser can't keep the marking (${error.message}). Press "Save the marking" before you leave.`,
    );

  function keep(before: Markbook | undefined, after: Markbook | undefined): void {
    const { id } = latest.current;
    const isListed =
      all.some(([other]) => other === id) === Boolean(after) && before?.exercise === after?.exercise;
    write(id, before, after)
      .then(() => (isListed ? undefined : catalogue().then(setAll)))
      .catch(unkept);
  }

  async function open(id: string): Promise<void> {
    const [[terms], entries] = await Promise.all([read(IDBKeyRange.only(id)), read(recordsOf(id))]);
    const book = orComplaint(
      () => terms && { ...parseMarkbook(terms), entries: entries.map(parseEntry).sort(byLearner) },
    );
    setProblem(
      book instanceof InputError ? `That marking can't be read (${book.message}). It has been kept.` : "",
    );
    show(book && !(book instanceof InputError) ? { id, book } : fresh());
  }

  const isArriving = useRef(true);
  useEffect(() => {
    const own = isArriving.current ? place().markbook : undefined;
    const before = isArriving.current ? latest.current : fresh();
    isArriving.current = false;
    show(before);
    catalogue()
      .then((kept) => {
        setAll(kept);
        const [id] =
          kept.find(([each]) => each === own) ?? kept.findLast(([, other]) => other === name) ?? [];
        return id && latest.current === before ? open(id) : undefined;
      })
      .catch(unkept);
  }, [name]);
  // Follow another tab, so that this one never saves something old over something newer.
  otherTabs.onmessage = ({ data: id }) => id === latest.current.id && open(id);

  // A class with nothing in it goes with the exercise that is chosen.
  const current = (book: Markbook): Markbook => (book.entries.length === 0 ? { ...book, exercise } : book);
  return {
    ...{ id: shown.id, book: current(shown.book), all, problem, open },
    change(changed) {
      const { id, book: before } = latest.current;
      const book = changed(current(before));
      show({ id, book });
      if (book.entries.length + before.entries.length > 0) keep(before, book);
      return book;
    },
    begin(book) {
      show({ ...fresh(), ...(book && { book }) });
      if (book) keep(undefined, book);
    },
    forget() {
      keep(latest.current.book, undefined);
      show(fresh());
    },
  };
}
