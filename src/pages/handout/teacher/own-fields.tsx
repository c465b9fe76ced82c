import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError, orComplaint } from "../../../base/errors.ts";
import { parseDecimal } from "../../../base/numbers.ts";
import type { Own } from "../../../check/class/rows.ts";
import { pointsFor } from "../../../check/mark/score.ts";
import { TextField } from "../../../ui/controls.tsx";

interface Props {
  /** The fields stay in place from one learner to the next, and so does the focus. */
  whose: string;
  own: Own | undefined;
  ours?: number | string;
  outOf: number;
  onChange(change: Partial<Own>): void;
}

/** The teacher's mark and comment. */
export function OwnFields({ whose, own, ours, outOf, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState({ whose, text: "" });
  const isTyping = typed.whose === whose && scoreIn(typed.text, outOf) === own?.score;
  const text = isTyping ? typed.text : own?.score === undefined ? "" : String(pointsFor(own.score, outOf));

  function type(mark: string): void {
    setTyped({ whose, text: mark });
    onChange({ score: scoreIn(mark, outOf) });
  }

  return (
    <>
      <div class="row">
        <TextField
          label={`Your mark, out of ${outOf}`}
          value={text}
          complaint={
            text.trim() && own?.score === undefined ? `Type a number from 0 to ${outOf}.` : undefined
          }
          onChange={type}
        />
        {ours !== undefined && <span class="ours">Ours: {ours}</span>}
      </div>
      <TextField
        label="Your comment"
        rows={2}
        value={own?.comment ?? ""}
        onChange={(comment) => onChange({ comment })}
      />
    </>
  );
}

function scoreIn(typed: string, outOf: number): number | undefined {
  const mark = orComplaint(() => parseDecimal(typed));
  return mark instanceof InputError || !(mark >= 0 && mark <= outOf) ? undefined : mark / outOf;
}
