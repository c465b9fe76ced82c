/** Who is working, and whether on the task or on one of its challenges. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatJson } from "../../../base/stored.ts";
import { assigned } from "../../../check/tasks/assigned.ts";
import { challengesAfter } from "../../../check/tasks/challenges.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { useOtherTabs } from "../../../ui/browser-storage.ts";
import type { Shelf } from "../../../ui/shelf.tsx";
import { load, save } from "../../../ui/shelf.tsx";
import { isSameName, LEFT_KEY, workShelf } from "../pieces.ts";
import { Task } from "../task.tsx";
import type { Work } from "../work.ts";
import { writtenIn } from "../work.ts";
import { LearnerScreen } from "./learner-screen.tsx";
import { WhoIsWorking } from "./who-is-working.tsx";

export function LearnerSide({ exercise }: { exercise: Exercise }): JSX.Element {
  const [owner, setOwner] = useState<string>();
  // Whoever finishes in one tab has left them all.
  useOtherTabs(
    (key, name) => key === LEFT_KEY && name && owner && isSameName(name, owner) && setOwner(undefined),
  );
  const key = formatJson(exercise.choice);
  if (owner) return <OwnersWork key={`${key} ${owner}`} task={exercise} owner={owner} onOwner={setOwner} />;
  return (
    <div class="desk">
      <Task exercise={exercise} />
      <WhoIsWorking key={key} choice={exercise.choice} onName={setOwner} />
    </div>
  );
}

interface Props {
  task: Exercise;
  owner: string;
  onOwner(name: string | undefined): void;
}

function OwnersWork({ task, owner, onOwner }: Props): JSX.Element {
  const challenges = useMemo(() => challengesAfter(task), []);
  const shelves = useMemo(
    () =>
      [task, ...challenges.map(({ assignment }) => ({ choice: assignment }))].map((each) =>
        workShelf(each, owner),
      ),
    [],
  );
  const [{ place, left }, setPlace] = useState({ place: 0, left: new Map<number, Work>() });
  const challenge = challenges[place - 1];
  const exercise = useMemo(() => (challenge ? assigned(challenge.assignment) : task), [challenge]);
  // A browser that can't save has a piece of work only for as long as this does.
  const shelfFor = (index: number): Shelf<Work> => {
    const shelf = shelves[index] as Shelf<Work>;
    return { ...shelf, empty: left.get(index) ?? shelf.empty };
  };
  const works = shelves.map((_, index) => load(shelfFor(index)).value);

  function goTo(next: number, current: Work): void {
    const known = new Map(left).set(place, current);
    const { open, [open]: text } = known.get(next - 1) ?? works[next - 1] ?? current;
    const { value, unreadable } = load(shelfFor(next));
    if (next > 0 && !unreadable && writtenIn(value).length === 0) {
      const copy = { ...value, open, [open]: open === "pasted" ? "" : text };
      save(shelfFor(next), copy);
      known.set(next, copy);
    }
    setPlace({ place: next, left: known });
  }

  return (
    <LearnerScreen
      key={place}
      shelf={shelfFor(place)}
      exercise={exercise}
      owner={{ name: owner, become: onOwner }}
      further={{ challenges, place, works, goTo }}
    />
  );
}
