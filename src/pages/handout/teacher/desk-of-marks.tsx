/** The class down one side, and one learner's work beside it. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { plural } from "../../../base/text.ts";
import {
  byLearner,
  type Entry,
  keyOf,
  type Markbook,
  withOwn,
  withOwnForAll,
} from "../../../check/class/markbook.ts";
import { commonMistakes, markOf, mistakesOf, type Own, SIGNS, stopsOf } from "../../../check/class/rows.ts";
import { titleOf } from "../../../check/report/advice.ts";
import { en } from "../../../check/report/en/en.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { Button, Select } from "../../../ui/controls.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { LearnersWork, STATUSES } from "./learners-work.tsx";
import { Moving } from "./moving.tsx";
import { OwnFields } from "./own-fields.tsx";

interface Props {
  book: Markbook;
  exercise: Exercise;
  onChange(changed: (book: Markbook) => Markbook): void;
  /** For a change after which someone must be marked again. */
  onRework(changed: (book: Markbook) => Markbook): void;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function Desk({ book, exercise, onChange, onRework }: Props): JSX.Element {
  const [chosen, choose] = useState<string>();
  const [wanted, setMistake] = useState("");
  const desk = useRef<HTMLDivElement>(null);
  const common = commonMistakes(book.entries);
  const mistake = common.some(([id]) => id === wanted) ? wanted : "";
  const shown = book.entries
    .filter((entry) => !mistake || mistakesOf(entry).includes(mistake))
    .sort((one, other) => urgencyOf(other) - urgencyOf(one) || byLearner(one, other));
  const index = Math.max(
    0,
    shown.findIndex((entry) => keyOf(entry) === chosen),
  );
  const entry = shown[index] as Entry;
  const key = keyOf(entry);

  const step = (by: number): void => choose(keyOf(shown[index + by] ?? entry));
  useWindowEvent("keydown", (event) => {
    const target = event.target as HTMLElement;
    const isHere =
      desk.current?.offsetParent && (target === document.body || target.closest(".learners, .own"));
    const isComment = target instanceof HTMLTextAreaElement;
    const isOn =
      event.key === "Enter" &&
      (isComment ? event.ctrlKey || event.metaKey : target instanceof HTMLInputElement);
    const by = isOn ? 1 : isComment ? undefined : STEPS[event.key];
    if (!isHere || !by) return;
    event.preventDefault();
    step(by);
  });
  useLayoutEffect(() => {
    const list = desk.current?.querySelector(".learners") as HTMLElement;
    const row = list.querySelector("[aria-current]") as HTMLElement;
    list.scrollTop = Math.min(
      row.offsetTop,
      Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight),
    );
    if (list.contains(document.activeElement)) row.focus({ preventScroll: true });
  }, [key]);

  const stops = stopsOf(book.entries, exercise);
  return (
    <div class="marked" ref={desk}>
      <div class="stack">
        <Select
          inline
          label="Show"
          value={mistake}
          options={[
            ["", `Everyone (${book.entries.length})`],
            ...common.map(([id, count]) => [id, `${titleOf(id, en)} (${count})`] as const),
          ]}
          onChange={setMistake}
        />
        {mistake && (
          <ForAll
            key={mistake}
            count={shown.length}
            outOf={book.outOf}
            onGive={(own) => onChange((now) => withOwnForAll(now, shown.map(keyOf), own))}
          />
        )}
        <ul class="card learners" aria-label="Learners">
          {shown.map((each) => (
            <li key={keyOf(each)}>
              <button
                type="button"
                aria-current={each === entry || undefined}
                tabIndex={each === entry ? 0 : -1}
                onClick={() => choose(keyOf(each))}
              >
                <Line entry={each} outOf={book.outOf} />
              </button>
            </li>
          ))}
        </ul>
        {stops.length > 0 && (
          <p class="hint">
            Where they stopped: {stops.map(([title, count]) => `${title} (${count})`).join("; ")}.
          </p>
        )}
      </div>
      <section class="card stack work" aria-label="The learner's work">
        <div class="row spread">
          <h2>
            <bdi>{entry.submission.learner}</bdi>
          </h2>
          <div class="row">
            <Button shortcut="↑" disabled={index === 0} onPress={() => step(-1)}>
              Previous
            </Button>
            <Button shortcut="↓" disabled={index === shown.length - 1} onPress={() => step(1)}>
              Next
            </Button>
          </div>
        </div>
        <div class="own" onFocusIn={() => choose(key)}>
          <OwnFields
            whose={key}
            own={entry.own}
            ours={markOf({ verdict: entry.verdict }, book.outOf) ?? "none"}
            outOf={book.outOf}
            onChange={(own) => onChange((now) => withOwn(now, key, own))}
          />
        </div>
        {entry.own?.isStale && (
          <p class="row stale">
            New work has come since you wrote this.
            <Button onPress={() => onChange((now) => withOwn(now, key, {}))}>It still stands</Button>
          </p>
        )}
        <Moving key={key} {...{ book, entry, onRework }} />
        <LearnersWork
          entry={entry}
          group={(id) => common.find(([other]) => other === id)?.[1] ?? 0}
          onGroup={setMistake}
        />
      </section>
    </div>
  );
}

/** The order stays as it is while the teacher writes. */
function urgencyOf({ verdict, earlier = [] }: Entry): number {
  return verdict?.status === "needs-a-look"
    ? 2
    : earlier.length > 0
      ? 1
      : verdict?.status === "missing"
        ? -1
        : 0;
}

function Line({ entry, outOf }: { entry: Entry; outOf: number }): JSX.Element {
  const { submission, verdict, own } = entry;
  const flags = [
    own?.isStale && "new work",
    submission.isLate && "late",
    verdict?.isOneEditAway && "one edit from a pass",
    own?.comment && "comment",
  ];
  const status = verdict ? STATUSES[verdict.status] : "not checked yet";
  const gist =
    verdict?.status === "passed"
      ? ""
      : mistakesOf(entry)
          .map((id) => titleOf(id, en))
          .join("; ") || status;
  const [ours, mark] = [markOf({ verdict }, outOf), markOf(entry, outOf)];
  return (
    <>
      <span class={`sign ${verdict?.status}`} role="img" aria-label={status}>
        {verdict ? SIGNS[verdict.status] : "…"}
      </span>
      <span>
        <bdi>{submission.learner}</bdi>{" "}
        <span class="hint">{[gist, ...flags].filter(Boolean).join(" · ")}</span>
      </span>
      <span class="points">
        {own?.score !== undefined && ours !== undefined && <s class="hint">{ours}</s>}{" "}
        {own?.score === undefined ? mark : <b>{mark}</b>}
        {mark !== undefined && (outOf === 100 ? "%" : `/${outOf}`)}
      </span>
    </>
  );
}

function ForAll({
  count,
  outOf,
  onGive,
}: {
  count: number;
  outOf: number;
  onGive(own: Own): void;
}): JSX.Element {
  const [own, setOwn] = useState<Own>({ comment: "" });
  return (
    <section class="card stack for-all" aria-label="For all with this mistake">
      <OwnFields {...{ own, outOf }} whose="all" onChange={(change) => setOwn({ ...own, ...change })} />
      <Button
        disabled={own.score === undefined && !own.comment.trim()}
        onPress={() => onGive({ ...own, comment: own.comment.trim() })}
      >
        Give to {plural(count, "learner")}
      </Button>
      <p class="hint">Marks and comments that you have already given stay.</p>
    </section>
  );
}
