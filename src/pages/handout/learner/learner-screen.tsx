/** One exercise, side by side: its task, the learner's work, and the result. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../base/errors.ts";
import { suits } from "../../../check/class/programs.ts";
import type { Submitted } from "../../../check/class/submission.ts";
import { probeToRunNext } from "../../../check/mark/rungs.ts";
import { describeProbe } from "../../../check/report/fault-text.ts";
import type { Locale } from "../../../check/report/locale.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { Button } from "../../../ui/controls.tsx";
import { LastSaved, useFileCopy } from "../../../ui/last-saved.tsx";
import type { Shelf } from "../../../ui/shelf.tsx";
import { useSay } from "../speaking.ts";
import { Task } from "../task.tsx";
import type { Work } from "../work.ts";
import { withoutStarter, writtenIn } from "../work.ts";
import { Finishing } from "./finishing.tsx";
import type { Further } from "./going-further.tsx";
import { Challenges, headingOf, NextChallenge } from "./going-further.tsx";
import { Ladder } from "./ladder.tsx";
import type { Action } from "./outcome.tsx";
import { NoOutcome, Outcome } from "./outcome.tsx";
import type { Bench } from "./use-bench.ts";
import { faultyLine, useBench } from "./use-bench.ts";
import { WorkArea } from "./work-area.tsx";
import { downloadWork, EDITED, EDITED_KINDS } from "./work-files.ts";

interface Props {
  shelf: Shelf<Work>;
  exercise: Exercise;
  /** A teacher who is trying an assignment has neither of these. */
  owner?: { readonly name: string; become(name: string | undefined): void };
  further?: Further | undefined;
}

export function LearnerScreen({ shelf, exercise, owner, further }: Props): JSX.Element {
  const say = useSay();
  const { screen } = say;
  const bench = useBench(shelf, exercise);
  const { work, text, language, checked, activity } = bench;
  const [isFinishing, setFinishing] = useState(false);
  const own = withoutStarter(work, exercise.starter);
  const copy = useFileCopy(shelf.key, owner !== undefined && writtenIn(own).length > 0);
  const hasHints = exercise.hints !== false;
  const done = text.trim() === "" ? undefined : work.done?.[work.open];
  const isCurrent = checked?.text === text;

  function save(): void {
    activity.start(async () => {
      if (text.trim() === "") throw new InputError(screen.nothingToSave);
      downloadWork(owner?.name ?? "solution", exercise.name, work.open, text);
      copy.noteSaved();
    });
  }

  const isFaultless = checked?.result.probes.every(({ passed }) => passed);
  const wanted =
    !language && isFaultless && checked?.marking ? probeToRunNext(checked.marking, exercise) : undefined;
  const onward = further && checked?.result.passed && <NextChallenge further={further} work={work} />;
  const handIn = further?.place ? undefined : save;
  return (
    <div class="desk">
      <Task exercise={exercise} heading={further && headingOf(further, say)}>
        {further && <Challenges further={further} work={work} hasPassed={done?.includes("pass") ?? false} />}
        {hasHints && <Ladder exercise={exercise} done={done} />}
      </Task>
      <WorkArea bench={bench} exercise={exercise} wanted={wanted} onDownload={save}>
        {owner ? <bdi>{owner.name}</bdi> : language ? screen.yourProgram : screen.itsOutput}{" "}
        {owner && (
          <Button kind="quiet" onPress={() => setFinishing(true)}>
            {screen.finishOrNot}
          </Button>
        )}
      </WorkArea>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must reach it */}
      <section class="card outcome" aria-label={screen.result} tabIndex={0} aria-busy={activity.isBusy}>
        {checked ? (
          <Outcome
            key={checked.time}
            checked={checked}
            exercise={exercise}
            action={language && isCurrent ? actionFor(checked, bench, exercise, handIn, say) : undefined}
            onFollow={language && isCurrent && hasHints ? bench.follow : undefined}
            isStale={!isCurrent}
            nextRun={wanted && describeProbe(wanted, exercise, say)}
          >
            {onward}
          </Outcome>
        ) : (
          <NoOutcome exercise={exercise} language={language} done={text.trim() === "" ? [] : done} />
        )}
        <LastSaved copy={copy} words={screen.lastSaved} locale={say.tag} />
      </section>
      {isFinishing && owner && (
        <Finishing
          owner={owner.name}
          current={{ key: shelf.key, exerciseName: exercise.name, work: own }}
          onOwner={owner.become}
          onClose={() => setFinishing(false)}
        />
      )}
    </div>
  );
}

/** The one button on a result. */
function actionFor(
  checked: Submitted,
  bench: Bench,
  exercise: Exercise,
  handIn: (() => void) | undefined,
  { screen }: Locale,
): Action | undefined {
  const { work, text } = bench;
  const [first] = checked.explanation?.mistakes ?? [];
  const meant = first?.id === "wrong-language" ? first.wanted : undefined;
  const home = EDITED_KINDS.find((kind) => EDITED[kind].name === meant && suits(EDITED[kind], exercise));
  if (home)
    return {
      label: screen.moveTo(EDITED[home].name),
      onPress: () => bench.putInto(home, text, screen.replacedByMove, { ...work, [work.open]: "" }),
    };
  const line = faultyLine(checked)?.line;
  if (line)
    return {
      label: screen.goToLine(line),
      onPress: () =>
        bench.show({ pointed: { pointer: { line, takesFocus: true }, text }, followed: undefined }),
    };
  return checked.result.passed && handIn ? { label: screen.handIn, onPress: handIn } : undefined;
}
