/** A box for each run of a program that can't be run here. */

import type { JSX } from "preact";
import { describeProbe } from "../../../check/report/fault-text.ts";
import { joinPasted, splitPasted } from "../../../check/run/pasted.ts";
import type { Exercise, Probe } from "../../../check/tasks/exercise.ts";
import { TextField } from "../../../ui/controls.tsx";
import { useSay } from "../speaking.ts";

interface Props {
  exercise: Exercise;
  text: string;
  /** The run that the checker has asked for. */
  wanted: Probe | undefined;
  onChange(text: string): void;
}

export function PastedRuns({ exercise, text, wanted, onChange }: Props): JSX.Element {
  const say = useSay();
  const texts = splitPasted(text, exercise);
  if (wanted && !texts.has(wanted)) texts.set(wanted, "");
  const [first] = exercise.probes;
  return (
    <div class="stack pasted">
      <p>{say.screen.pasteWith(describeProbe(first, exercise, say))}</p>
      {[...texts].map(([probe, printed]) => (
        <TextField
          key={exercise.probes.indexOf(probe)}
          inline={probe === first}
          rows={texts.size === 1 ? 10 : 3}
          label={
            probe === first ? say.screen.printed : say.screen.printedWith(describeProbe(probe, exercise, say))
          }
          value={printed}
          onChange={(edited) => onChange(joinPasted(new Map(texts).set(probe, edited)))}
        />
      ))}
    </div>
  );
}
