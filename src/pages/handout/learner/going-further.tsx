/** The challenges that follow a pass. */

import type { JSX } from "preact";
import type { Locale } from "../../../check/report/locale.ts";
import type { Challenge } from "../../../check/tasks/challenges.ts";
import { Button } from "../../../ui/controls.tsx";
import { useSay } from "../speaking.ts";
import type { Heading } from "../task.tsx";
import type { Work } from "../work.ts";
import { writtenIn } from "../work.ts";

export interface Further {
  readonly challenges: readonly Challenge[];
  /** 0 is the task itself, and 1 the first challenge. */
  readonly place: number;
  /** The work that is stored for each place. */
  readonly works: readonly Work[];
  /** `work` is what is left behind. A challenge that has none yet begins from a copy of the one before it. */
  goTo(place: number, work: Work): void;
}

interface Props {
  further: Further;
  work: Work;
}

const hasPassedIn = ({ done = {} }: Work): boolean =>
  Object.values(done).some((steps) => steps?.includes("pass"));

export function headingOf({ challenges, place }: Further, { screen }: Locale): Heading | undefined {
  const challenge = challenges[place - 1];
  return challenge && { label: screen.challenge(place), title: screen.challenges[challenge.kind] };
}

/** Each opens once the one before it has been passed, and stays open once it has been begun. */
export function Challenges({ further, work, hasPassed }: Props & { hasPassed: boolean }): JSX.Element | null {
  const { screen } = useSay();
  const { challenges, place, goTo } = further;
  const works = further.works.with(place, work);
  const isOpen = (index: number): boolean =>
    index === place ||
    writtenIn(works[index] as Work).length > 0 ||
    (index - 1 === place ? hasPassed : hasPassedIn(works[index - 1] as Work));
  if (!challenges.some((_, index) => isOpen(index + 1))) return null;
  return (
    <nav class="challenges" aria-label={screen.goFurther}>
      {place > 0 ? (
        <Button kind="quiet" onPress={() => goTo(0, work)}>
          {screen.backToTask}
        </Button>
      ) : (
        <b>{screen.goFurther}</b>
      )}
      {challenges.map(({ kind }, index) => (
        <button
          type="button"
          key={kind}
          title={screen.challenges[kind]}
          aria-label={`${screen.challenge(index + 1)}: ${screen.challenges[kind]}`}
          aria-current={index + 1 === place}
          disabled={!isOpen(index + 1)}
          onClick={() => goTo(index + 1, work)}
        >
          {hasPassedIn(works[index + 1] as Work) ? "✓" : index + 1}
        </button>
      ))}
    </nav>
  );
}

export function NextChallenge({ further: { challenges, place, goTo }, work }: Props): JSX.Element | null {
  const { screen } = useSay();
  const next = challenges[place];
  if (!next) return place > 0 ? <p>{screen.allChallengesDone}</p> : null;
  return (
    <div class="mistake step">
      <Button kind={place > 0 ? "primary" : undefined} onPress={() => goTo(place + 1, work)}>
        {screen.nextChallenge(screen.challenges[next.kind])}
      </Button>
      <p class="hint">{screen.aboutChallenges}</p>
    </div>
  );
}
