import type { ComponentChildren, JSX } from "preact";
import { asSentence } from "../../base/text.ts";
import type { Comparison } from "../../check/mark/faults.ts";
import type { Advice } from "../../check/report/advice.ts";
import { headingFor, titleOf } from "../../check/report/advice.ts";
import type { Result } from "../../check/report/result.ts";
import { useSay } from "./speaking.ts";

type Shown = Omit<Result, "score">;

export function Notes({ result }: { result: Shown }): JSX.Element {
  return (
    <>
      {result.notes.map((note) => (
        <p class="hint" key={note}>
          {note}
        </p>
      ))}
    </>
  );
}

export function Mistake({ advice, children }: { advice: Advice; children?: ComponentChildren }): JSX.Element {
  const say = useSay();
  const { id, cause, hint, code, column = 1, corrected, said } = advice;
  return (
    <div class="mistake">
      <h3>
        {code !== undefined && `${headingFor(advice, say)}: `}
        {titleOf(id, say)}
      </h3>
      {code !== undefined && (
        <pre>
          {code.slice(0, column - 1)}
          <mark>{/^\w+|^./.exec(code.slice(column - 1))?.[0] ?? " "}</mark>
          {code.slice(column - 1).replace(/^\w+|^./, "")}
        </pre>
      )}
      <p>{asSentence(cause)}</p>
      <p>
        <b>{hint}</b>
      </p>
      {corrected && <pre class="corrected">{corrected}</pre>}
      {said && <p class="hint">{said}</p>}
      {children}
    </div>
  );
}

/** Where the first failed test parts from what was expected, and what is right all the same. */
export function Details({ result }: { result: Shown }): JSX.Element {
  const { comparison } = result.probes.find(({ passed }) => !passed) ?? {};
  const earned = result.alreadyRight;
  return (
    <>
      {comparison && <SideBySide {...comparison} />}
      {earned && <p class="hint">{earned}</p>}
    </>
  );
}

function SideBySide({ yours, expected, row }: Comparison): JSX.Element {
  const { labels } = useSay();
  const cell = (text: ComponentChildren): JSX.Element => <td>{text}</td>;
  return (
    <table class="comparison">
      <thead>
        <tr>
          <th>{labels.yourOutput}</th>
          <th>{labels.expected}</th>
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: Math.max(yours.length, expected.length) }, (_, at) => (
          <tr key={at} class={at === row ? "bad" : undefined}>
            {[yours[at], expected[at]].map((text) => cell(at === row ? <b>{text}</b> : text))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
