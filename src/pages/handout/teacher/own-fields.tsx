import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError, orComplaint } from "../../../base/errors.ts";
import { asSentence } from "../../../base/text.ts";
import { parseMark } from "../../../check/class/full-mark.ts";
import type { Remark } from "../../../check/class/rows.ts";
import { pointsFor } from "../../../check/mark/score.ts";
import { TextField } from "../../../ui/controls.tsx";

interface Props {
  /** The fields stay in place from one learner to the next, and so does the focus. */
  whose: string;
  own: Remark | undefined;
  ours?: number | string;
  outOf: number;
  onChange(change: Partial<Remark>): void;
}

interface Typing {
  readonly whose: string;
  readonly text: string;
  /** The mark before this typing began, which stands for as long as the text is refused. */
  readonly before: number | undefined;
}

/** The teacher's mark and comment. */
export function OwnFields({ whose, own, ours, outOf, onChange }: Props): JSX.Element {
  const [typing, setTyping] = useState<Typing>();
  const fields = useRef<HTMLDivElement>(null);
  const scoreIn = (typed: string): number | undefined | InputError =>
    orComplaint(() => parseMark(typed, outOf));
  const read = typing?.whose === whose ? scoreIn(typing.text) : undefined;
  const refusal = read instanceof InputError && own?.score === typing?.before ? read : undefined;
  const isTyping = typing?.whose === whose && (refusal !== undefined || read === own?.score);
  const stored = own?.score === undefined ? "" : String(pointsFor(own.score, outOf));

  function type(text: string): void {
    const before = isTyping ? typing.before : own?.score;
    const score = scoreIn(text);
    setTyping({ whose, text, before });
    onChange({ score: score instanceof InputError ? before : score });
  }

  // What is typed for the next learner takes the place of their mark, and isn't added to it.
  useLayoutEffect(() => {
    setTyping(undefined);
    const input = fields.current?.querySelector("input");
    if (input === document.activeElement) input?.select();
  }, [whose]);

  return (
    <>
      <div class="row" ref={fields}>
        <TextField
          label={`Your mark, out of ${outOf}`}
          value={isTyping ? typing.text : stored}
          complaint={refusal && asSentence(refusal.message)}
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
