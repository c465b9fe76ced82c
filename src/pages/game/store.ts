/** Holds the state, runs actions on it, stores what they change, and remembers how to undo it. */

import { useRef, useState } from "preact/hooks";
import { InputError, orComplaint } from "../../base/errors.ts";
import { asSentence } from "../../base/text.ts";
import type { Status } from "../../ui/shelf.tsx";
import { load, type Shelf, save, useShelf } from "../../ui/shelf.tsx";
import { merged } from "./actions/saved-actions.ts";
import { goTo, viewAt } from "./actions/view-actions.ts";
import { today } from "./now.ts";
import { useRecords } from "./records.ts";
import type { Page, Place, State, Stored } from "./state.ts";
import { SHELF_NAMES, SHELVES, type ShelfName } from "./storage.ts";
import { placeOfTab, useHistory } from "./tab.ts";
import { fromVersion1 } from "./version-1.ts";

export interface Store extends Page {
  readonly shelves: readonly Status[];
  /** The latest complaint, or the latest change that can be undone. */
  readonly message?: { readonly text: string; readonly undo?: () => void } | undefined;
  dismiss(): void;
}

interface Undoable {
  readonly text: string;
  readonly before: Partial<Stored>;
  readonly after: Partial<Stored>;
}

export function useStore(): Store {
  // In this order: each takes what the one before has left on the shelves.
  const [migrated] = useState(migrate);
  const records = useRecords();
  const shelves = SHELF_NAMES.map((name) => useShelf<unknown>(SHELVES[name]));
  const stored = { ...storedIn(shelves), learners: records.learners };
  const [view, setView] = useState(() => viewAt(stored, migrated ?? placeOfTab() ?? { screen: "game" }));
  const [complaint, setComplaint] = useState<string>();
  const [undoables, setUndoables] = useState<readonly Undoable[]>([]);
  const state = { ...stored, view };
  // One event can run two actions, with no render between them.
  const latest = useRef(state);
  latest.current = state;
  useHistory(view, (place) => setComplaint(tryTo(goTo, place)));

  function apply(changes: Partial<State>): void {
    latest.current = { ...latest.current, ...changes };
    const { learners, ...others } = changes;
    if (learners) records.set(learners);
    for (const name of namesIn(others)) shelves[SHELF_NAMES.indexOf(name)]?.set(changes[name]);
    if (changes.view) setView(changes.view);
  }

  const tryTo: Page["tryTo"] = (action, ...details) => {
    const was = latest.current;
    const change = orComplaint(() => action(was, ...details));
    if (change instanceof InputError) return asSentence(change.message);
    const { news, continues, ...changes } = change;
    const before = Object.fromEntries(namesIn(changes).map((name) => [name, was[name]]));
    if (undoable && offer && offer.text === continues)
      setUndoables(
        undoables.with(0, {
          text: offer.text,
          before: { ...before, ...undoable.before },
          after: { ...undoable.after, ...changes },
        }),
      );
    else if (news) setUndoables((older) => [{ text: news, before, after: changes }, ...older]);
    else if (changes.view && changes.view.screen !== was.view.screen) setUndoables([]);
    setComplaint(undefined);
    apply(changes);
    return undefined;
  };

  const [undoable, ...older] = undoables;
  // An undo must never take later work with it, from this tab or another.
  const isSafe = undoable && namesIn(undoable.after).every((name) => state[name] === undoable.after[name]);
  function undo(): void {
    apply(undoable?.before ?? {});
    setUndoables(older);
  }
  const offer = isSafe ? { text: undoable.text, undo } : undefined;
  return {
    state,
    shelves: [...shelves, ...records.statuses],
    tryTo,
    run: (action, ...details) => setComplaint(tryTo(action, ...details)),
    message: complaint ? { text: complaint } : offer,
    dismiss: () => (complaint ? setComplaint(undefined) : setUndoables([])),
  };
}

function namesIn(changes: Partial<Stored>): ShelfName[] {
  return SHELF_NAMES.filter((name) => name in changes);
}

function storedIn(shelves: readonly { value: unknown }[]): Stored {
  return Object.fromEntries(
    SHELF_NAMES.map((name, index) => [name, shelves[index]?.value]),
  ) as unknown as Stored;
}

/** Moves version 1 onto the shelves. If any of that fails, its text stays, and is reported as unreadable. */
function migrate(): Place | undefined {
  const { value: old } = load<State | undefined>({
    key: SHELVES.form.key,
    empty: undefined,
    parse: (text) => fromVersion1(text, today()),
  });
  if (!old) return undefined;
  const loaded = SHELF_NAMES.map((name) => load<unknown>(SHELVES[name]));
  const stored = merged(storedIn(loaded), old);
  for (const [index, name] of SHELF_NAMES.entries()) {
    if (name !== "form" && loaded[index]?.unreadable) return undefined;
    if (!save(SHELVES[name] as Shelf<unknown>, stored[name]).isSaved) return undefined;
  }
  return old.view;
}
