/** The class down the side of the desk, and what is written to a whole group of it. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { plural } from "../../../base/text.ts";
import type { Remark, Row } from "../../../check/class/rows.ts";
import {
  keyOf,
  markOf,
  mistakesOf,
  ONE_EDIT_AWAY,
  ourMarkOf,
  SIGNS,
  verdictOf,
} from "../../../check/class/rows.ts";
import { titleOf } from "../../../check/report/advice.ts";
import { en } from "../../../check/report/en/en.ts";
import { Button } from "../../../ui/controls.tsx";
import { STATUSES } from "./learners-work.tsx";
import { OwnFields } from "./own-fields.tsx";

export const titleOfGroup = (id: string): string =>
  id === ONE_EDIT_AWAY ? "One edit from a pass" : titleOf(id, en);

interface LineProps {
  row: Row;
  outOf: number;
  isChosen: boolean;
  onChoose(key: string): void;
}

export function Line({ row, outOf, isChosen, onChoose }: LineProps): JSX.Element {
  const { submission, own } = row;
  const verdict = verdictOf(row);
  const status = verdict ? STATUSES[verdict.status] : "not checked yet";
  const gist = verdict?.status !== "passed" && (mistakesOf(row).map(titleOfGroup).join("; ") || status);
  const flags = [
    own?.isStale && "new work",
    verdict?.isOutdated && "marked before the change",
    submission.isLate && "late",
    verdict?.isOneEditAway && "one edit from a pass",
    own?.comment && "comment",
  ];
  const [ours, mark] = [ourMarkOf(row, outOf), markOf(row, outOf)];
  return (
    <li>
      <button
        type="button"
        aria-current={isChosen || undefined}
        tabIndex={isChosen ? 0 : -1}
        onClick={() => onChoose(keyOf(row))}
      >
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
      </button>
    </li>
  );
}

interface GroupProps {
  group: string;
  members: readonly Row[];
  outOf: number;
  onGive(remark: Remark): void;
}

export function ForGroup({ group, members, outOf, onGive }: GroupProps): JSX.Element {
  const given = members.flatMap(({ own }) => own?.shared?.[group] ?? []);
  const [remark, setRemark] = useState<Remark>(
    given.find(({ score }) => score !== undefined) ?? given[0] ?? { comment: "" },
  );
  const form = useRef<HTMLElement>(null);
  const isEmpty = remark.score === undefined && !remark.comment.trim();
  return (
    <section class="card stack for-all" aria-label="For all in this group" ref={form}>
      <OwnFields
        own={remark}
        outOf={outOf}
        whose={group}
        onChange={(change) => setRemark({ ...remark, ...change })}
      />
      <Button
        disabled={isEmpty && given.length === 0}
        onPress={() => hasRefusedMark(form.current) || onGive({ ...remark, comment: remark.comment.trim() })}
      >
        Give to {plural(members.length, "learner")}
      </Button>
      <p class="hint">This replaces what you gave this group before. What you gave to one learner stays.</p>
    </section>
  );
}

/** The focus goes back to a mark that was refused, so that it is never left behind. */
export function hasRefusedMark(place: Element | null | undefined): boolean {
  const field = place?.querySelector<HTMLElement>("[aria-invalid]");
  field?.focus();
  return Boolean(field);
}
