/** The result as a hundred-square. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { countsOf } from "../../../base/groups.ts";
import { asSeen } from "../../../base/text.ts";
import type { Trial } from "../../../check/mark/judging.ts";
import { type Standing, standingsInCount, standingsOfSingles } from "../../../check/mark/standings.ts";
import { describeProbe } from "../../../check/report/fault-text.ts";
import type { Exercise } from "../../../check/tasks/exercise.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { Select } from "../../../ui/controls.tsx";
import { Squares } from "../../../ui/squares.tsx";
import { useSay } from "../speaking.ts";

export type OnFollow = (number: bigint, trial: Trial | undefined) => void;

const SYMBOLS = { right: "✓", wrong: "✗", missing: "?", extra: "+" };
const [PAGE, MOST_PRINTED] = [100, 4];

export function Picture({
  trials,
  exercise,
  onFollow,
}: {
  trials: readonly Trial[];
  exercise: Exercise;
  onFollow: OnFollow | undefined;
}): JSX.Element | null {
  const say = useSay();
  const tests = trials.filter(({ probe }) => !probe.isRefused && !probe.note);
  const [shown, setShown] = useState(() =>
    Math.max(
      0,
      tests.findIndex(({ fault }) => fault),
    ),
  );
  const trial = tests[shown];
  const isSingle = trial?.reading.expected.isSingle;
  const standings = useMemo(
    () => trial && (isSingle ? standingsOfSingles(tests) : standingsInCount(trial, exercise)),
    [trial],
  );
  if (!trial || !standings) return null;
  const options = tests.map(
    ({ probe, fault }, index) =>
      [
        index,
        `${SYMBOLS[fault ? "wrong" : "right"]} ${say.screen.withTest(describeProbe(probe, exercise, say))}`,
      ] as const,
  );
  return (
    <div class="stack picture">
      {!isSingle && tests.length > 1 && (
        <Select inline label={say.screen.test} value={shown} options={options} onChange={setShown} />
      )}
      <Standings
        key={shown}
        standings={standings}
        ruleSetFor={(number) =>
          (tests.find(({ probe }) => isSingle && probe.to === number) ?? trial).probe.ruleSet
        }
        onPick={onFollow && ((number) => onFollow(number, isSingle ? undefined : trial))}
      />
    </div>
  );
}

function Standings({
  standings,
  ruleSetFor,
  onPick,
}: {
  standings: readonly Standing[];
  ruleSetFor(number: bigint): RuleSet;
  onPick: ((number: bigint) => void) | undefined;
}): JSX.Element {
  const { screen, phrases, verdict } = useSay();
  const [picked, setPicked] = useState(() =>
    Math.max(
      0,
      standings.findIndex(({ state }) => state !== "right"),
    ),
  );
  // A few numbers over, such as a 0 that shouldn't be there, stay with their hundred.
  const pages = Math.max(1, Math.ceil((standings.length - 10) / PAGE));
  const page = Math.min(Math.floor(picked / PAGE), pages - 1);
  const onPage = (index: number): Standing[] =>
    standings.slice(index * PAGE, index < pages - 1 ? (index + 1) * PAGE : undefined);
  const standing = standings[picked] as Standing;
  const said =
    phrases.allOf(standing.printed.slice(0, MOST_PRINTED).map((text) => asSeen(text))) || phrases.nothing;
  const counts = countsOf(standings.map(({ state }) => state));
  const states = (Object.keys(SYMBOLS) as Standing["state"][]).filter(
    (state) => state !== "extra" || counts.has(state),
  );
  return (
    <>
      <p class="row legend">
        {states.map((state) => (
          <span key={state} class={`word ${state === "extra" ? "wrong" : state}`}>
            {/* Only the first few extras are in the square. */}
            {SYMBOLS[state]} {state !== "extra" && (counts.get(state) ?? 0)} {screen.states[state]}
          </span>
        ))}
      </p>
      {pages > 1 && (
        <Select
          inline
          label={screen.numbersShown}
          value={page}
          options={Array.from(
            { length: pages },
            (_, index) =>
              [
                index,
                screen.numbers(
                  String(onPage(index)[0]?.number),
                  String(onPage(index).findLast(({ expected }) => expected)?.number),
                ),
              ] as const,
          )}
          onChange={(index) => setPicked(index * PAGE)}
        />
      )}
      <Squares
        legend={screen.pickNumber}
        squares={onPage(page).map(({ number, state }) => ({
          number,
          tone: state === "extra" ? "wrong" : state,
          symbol: SYMBOLS[state],
          meaning: screen.states[state],
        }))}
        picked={standing.number}
        onPick={(number) => {
          setPicked(standings.findIndex((each) => each.number === number));
          onPick?.(number);
        }}
      />
      <div class="picked" role="status">
        <p>
          {standing.times > standing.printed.length
            ? screen.saidOften(standing.number, said, standing.times)
            : screen.said(standing.number, said)}{" "}
          <b>{standing.expected === undefined ? screen.notAsked : screen.expected(standing.expected)}</b>
        </p>
        {standing.expected !== undefined && (
          <p class="hint">{verdict.reasons(standing.number, ruleSetFor(standing.number)).join("; ")}.</p>
        )}
      </div>
      {onPick && <p class="hint">{screen.pickForPath}</p>}
    </>
  );
}
