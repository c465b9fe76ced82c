/** The class down one side, and one learner's work beside it. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { commonestFirst } from "../../../base/groups.ts";
import { plural } from "../../../base/text.ts";
import type { Markbook } from "../../../check/class/markbook.ts";
import { fullMarkOf, withOwn, withOwnForGroup } from "../../../check/class/markbook.ts";
import type { Remark, Row } from "../../../check/class/rows.ts";
import { byLearner, groupsWith, keyOf, ourMarkOf, statusOf, stopsOf } from "../../../check/class/rows.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import { Button, Select } from "../../../ui/controls.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { ForGroup, hasRefusedMark, Line, titleOfGroup } from "./class-side.tsx";
import type { Changer, Deed } from "./kept-markbooks.ts";
import { LearnersWork } from "./learners-work.tsx";
import { Moving } from "./moving.tsx";
import { OwnFields } from "./own-fields.tsx";

interface Props {
  book: Markbook;
  exercise: Exercise;
  onChange(changed: Changer, deed: Deed): void;
  /** For a change after which someone must be marked again. */
  onRework(changed: Changer, deed: Deed): void;
}

const GAP_PIXELS = 8;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function Desk({ book, exercise, onChange, onRework }: Props): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const [wanted, setGroup] = useState("");
  const [isPastEnd, setPastEnd] = useState(false);
  const desk = useRef<HTMLDivElement>(null);
  const outOf = fullMarkOf(book);
  const groups = commonestFirst(book.rows.flatMap(groupsWith));
  const group = groups.some(([id]) => id === wanted) ? wanted : "";
  const shown = useSteadyOrder(book.rows, chosen !== undefined).filter(
    (row) => !group || groupsWith(row).includes(group),
  );
  const index = Math.max(
    0,
    shown.findIndex((row) => keyOf(row) === chosen),
  );
  const row = shown[index] as Row;
  const key = keyOf(row);

  function choose(next: string | undefined): void {
    if (hasRefusedMark(desk.current?.querySelector(".own"))) return;
    setChosen(next ?? key);
    setPastEnd(next === undefined && index === shown.length - 1);
    scrollBy(0, (desk.current?.getBoundingClientRect().top ?? 0) - GAP_PIXELS);
  }

  function step(by: number): void {
    const next = shown[index + by];
    choose(next && keyOf(next));
  }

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
    const line = list.querySelector("[aria-current]") as HTMLElement;
    list.scrollTop = Math.min(
      line.offsetTop,
      Math.max(list.scrollTop, line.offsetTop + line.offsetHeight - list.clientHeight),
    );
    if (list.contains(document.activeElement)) line.focus({ preventScroll: true });
  }, [key]);

  function write(remark: Partial<Remark>): void {
    const what = "score" in remark ? "mark" : "comment";
    onChange((now) => withOwn(now, key, remark), {
      text: `the ${what} for ${row.submission.learner}`,
      isTyping: true,
    });
  }

  const stops = stopsOf(book.rows, exercise);
  return (
    <div class="marked" ref={desk}>
      <div class="stack side">
        <Select
          inline
          label="Show"
          value={group}
          options={[
            ["", `Everyone (${book.rows.length})`],
            ...groups.map(([id, count]) => [id, `${titleOfGroup(id)} (${count})`] as const),
          ]}
          onChange={setGroup}
        />
        {group && (
          <ForGroup
            key={group}
            group={group}
            members={shown}
            outOf={outOf}
            onGive={(remark) =>
              onChange((now) => withOwnForGroup(now, group, remark), {
                text: `writing to ${plural(shown.length, "learner")}`,
              })
            }
          />
        )}
        <ul class="card learners" aria-label="Learners">
          {shown.map((each) => (
            <Line key={keyOf(each)} row={each} outOf={outOf} isChosen={each === row} onChoose={choose} />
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
            <bdi>{row.submission.learner}</bdi>
          </h2>
          <div class="row stepping">
            <span role="status" class={isPastEnd ? "at-end" : "hint"}>
              {isPastEnd ? `That was the last of ${shown.length}.` : `${index + 1} of ${shown.length}`}
            </span>
            <Button shortcut="↑" disabled={index === 0} onPress={() => step(-1)}>
              Previous
            </Button>
            <Button shortcut="↓" disabled={index === shown.length - 1} onPress={() => step(1)}>
              Next
            </Button>
          </div>
        </div>
        <div class="own" onFocusIn={() => setChosen(key)}>
          <OwnFields
            whose={key}
            own={row.own}
            ours={ourMarkOf(row, outOf) ?? "none"}
            outOf={outOf}
            onChange={write}
          />
        </div>
        {row.own?.isStale && (
          <p class="row stale">
            New work has come since you wrote this.
            <Button onPress={() => onChange((now) => withOwn(now, key, {}), { text: "letting it stand" })}>
              It still stands
            </Button>
          </p>
        )}
        <LearnersWork
          row={row}
          sizeOf={(id) => groups.find(([other]) => other === id)?.[1] ?? 0}
          onGroup={setGroup}
        >
          <Moving key={key} book={book} row={row} onRework={onRework} />
        </LearnersWork>
      </section>
    </div>
  );
}

/** Those who need a look come first. Once the teacher has begun, no verdict moves anyone, so nobody is skipped. */
function useSteadyOrder(rows: readonly Row[], hasBegun: boolean): Row[] {
  const places = useRef(new Map<string, number>());
  if (!hasBegun || rows.some((row) => !places.current.has(keyOf(row)))) {
    const sorted = rows.toSorted((one, other) => urgencyOf(other) - urgencyOf(one) || byLearner(one, other));
    places.current = new Map(sorted.map((row, index) => [keyOf(row), index]));
  }
  const placeOf = (row: Row): number => places.current.get(keyOf(row)) ?? 0;
  return rows.toSorted((one, other) => placeOf(one) - placeOf(other));
}

function urgencyOf(row: Row): number {
  if (row.submission.doubt || statusOf(row) === "needs-a-look") return 2;
  if (row.earlier?.length) return 1;
  return row.submission.isMissing ? -1 : 0;
}
