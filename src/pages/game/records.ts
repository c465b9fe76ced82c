/** The learners' records in the browser: one list for the actions, and a shelf for each learner. */

import { useState } from "preact/hooks";
import { type Learner, together } from "../../game/learner.ts";
import { storedKeys, useOtherTabs } from "../../ui/browser-storage.ts";
import { type Loaded, load, type Status, save, saveOver } from "../../ui/shelf.tsx";
import { LEARNER_KEY, learnerShelf, SHELVES } from "./storage.ts";

type Shelves = ReadonlyMap<string, Loaded<Learner | undefined>>;

export interface Records {
  readonly learners: readonly Learner[];
  readonly statuses: readonly Status[];
  set(learners: readonly Learner[]): void;
}

export function useRecords(): Records {
  const [{ shelves, learners }, setRecords] = useState(() => withList(takeOverOldShelf(loadAll())));
  const replace = (name: string, loaded: Loaded<Learner | undefined>): void =>
    setRecords((now) => withList(new Map(now.shelves).set(name, loaded)));
  useOtherTabs((key) => {
    for (const name of namesIn([key])) replace(name, load(learnerShelf(name)));
  });
  return {
    learners,
    statuses: [...shelves].map(([name, loaded]) => ({
      ...loaded,
      what: learnerShelf(name).what,
      discard: () => replace(name, save(learnerShelf(name), loaded.value)),
    })),
    set: (next) => setRecords((now) => ({ shelves: saveChanged(now.shelves, next), learners: next })),
  };
}

function withList(shelves: Shelves): { shelves: Shelves; learners: readonly Learner[] } {
  return { shelves, learners: [...shelves.values()].flatMap(({ value }) => value ?? []) };
}

function namesIn(keys: readonly string[]): string[] {
  return keys.filter((key) => key.startsWith(LEARNER_KEY)).map((key) => key.slice(LEARNER_KEY.length));
}

function loadAll(): Shelves {
  return new Map(namesIn(storedKeys()).map((name) => [name, load(learnerShelf(name))]));
}

function saveChanged(before: Shelves, learners: readonly Learner[]): Shelves {
  const after = new Map(before);
  function put(name: string, value: Learner | undefined): void {
    const loaded = before.get(name);
    if (loaded?.value === value) return;
    after.set(name, saveOver(loaded, learnerShelf(name), value));
  }
  for (const learner of learners) put(learner.name, learner);
  // A renamed learner keeps the old key until the new one is safe.
  const isSafe = learners.every(({ name }) => before.has(name) || after.get(name)?.isSaved);
  for (const name of before.keys()) {
    if (learners.some((learner) => learner.name === name)) continue;
    if (isSafe) put(name, undefined);
    else after.set(name, { value: undefined, isSaved: false });
  }
  return after;
}

/** The old shelf is emptied first, as both may not fit. If the new ones still don't, all goes back as it was. */
function takeOverOldShelf(shelves: Shelves): Shelves {
  const { value: old } = load(SHELVES.learners);
  if (old.length === 0) return shelves;
  const { learners } = withList(shelves);
  save(SHELVES.learners, []);
  const moved = saveChanged(shelves, together(learners, old));
  if (old.every(({ name }) => moved.get(name)?.isSaved && !moved.get(name)?.unreadable)) return moved;
  saveChanged(moved, learners);
  save(SHELVES.learners, old);
  return moved;
}
