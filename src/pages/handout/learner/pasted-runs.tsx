/** A box for each run of a program that can't be run here. */

import type { JSX } from "preact";
import { en } from "../../../check/report/en/en.ts";
import { describeProbe } from "../../../check/report/fault-text.ts";
import { joinPasted, splitPasted } from "../../../check/run/pasted.ts";
import type { Exercise, Probe } from "../../../check/tasks/exercise.ts";
import { TextField } from "../../../ui/controls.tsx";

interface Props {
  exercise: Exercise;
  text: string;
  /** The run that the checker has asked for. */
  wanted: Probe | undefined;
  onChange(text: string): void;
}

export function PastedRuns({ exercise, text, wanted, onChange }: Props): JSX.Element {
  const texts = splitPasted(text, exercise);
  if (wanted && !texts.has(wanted)) texts.set(wanted, "");
  const [first] = exercise.probes;
  return (
    <div class="stack pasted">
      <p>
        For Java, C or any other language, run your program yourself with{" "}
        <b>{describeProbe(first, exercise, en)}</b>. Copy all that it prints, and paste it here.
      </p>
      {[...texts].map(([probe, printed]) => (
        <TextField
          key={exercise.probes.indexOf(probe)}
          inline={probe === first}
          rows={texts.size === 1 ? 10 : 3}
          label={
            probe === first
              ? "What your program printed"
              : `What it printed with ${describeProbe(probe, exercise, en)}`
          }
          value={printed}
          onChange={(edited) => onChange(joinPasted(new Map(texts).set(probe, edited)))}
        />
      ))}
    </div>
  );
}
