import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Verdict } from "../../game/game.ts";
import { attempt, type Practice, practiceReport, startPractice } from "../../game/practice.ts";
import { Button, Checkbox, onSubmit, TextField, Title } from "../../parts/controls.tsx";
import { useShortcuts } from "../../parts/hooks.ts";
import { Meter } from "../../parts/meter.tsx";
import { Why } from "../../parts/why.tsx";
import { describeRule } from "../../rules/explain.ts";
import { practiceSettings } from "../form.ts";
import { AnswerPad } from "../parts/answer-pad.tsx";
import { Celebration } from "../parts/celebration.tsx";
import { Countdown } from "../parts/countdown.tsx";
import { Opening, RulePicker } from "../parts/rule-picker.tsx";
import type { Page } from "../state.ts";
import { fieldOf } from "./setup.tsx";

export function PracticeScreen({ page }: { page: Page }): JSX.Element {
  const { practice, form, ruleSet } = page.state;
  const [stopped, setStopped] = useState<Practice>();

  function begin(): void {
    page.update(() => ({ practice: startPractice(practiceSettings(form, ruleSet)) }));
    page.setPaused(false);
  }

  if (practice?.queue && practice !== stopped) {
    return (
      <Round
        page={page}
        practice={practice}
        number={practice.queue.first}
        onStop={() => setStopped(practice)}
      />
    );
  }
  if (practice) {
    return (
      <div class="result" key="report">
        <Celebration isQuiet={practice === stopped}>
          {practice === stopped ? "Your round so far" : "Round complete!"}
        </Celebration>
        <ul class="card report">
          {practiceReport(practice).map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
        <div class="row">
          <Button kind="primary big" onPress={begin}>
            Practise again
          </Button>
          <Button onPress={() => page.update({ practice: undefined })}>Change the round</Button>
        </div>
      </div>
    );
  }
  return (
    <form class="setup" onSubmit={onSubmit(begin)}>
      <Title>Practise on your own</Title>
      <Opening ruleSet={ruleSet} />
      <div class="columns">
        <section class="card" aria-label="Rules">
          <RulePicker page={page} />
        </section>
        <section class="card stack" aria-label="The round">
          <TextField label="Up to" numeric {...fieldOf(page, "practiceTo")} />
          <Checkbox label="Mix the numbers up" {...fieldOf(page, "practiceMixed")} />
          <details>
            <summary>Against the clock</summary>
            <TextField
              label="Seconds for an answer"
              numeric
              placeholder="No clock"
              {...fieldOf(page, "practiceSeconds")}
            />
          </details>
        </section>
      </div>
      <button type="submit" class="primary big start">
        Start practising
      </button>
    </form>
  );
}

interface RoundProps {
  page: Page;
  practice: Practice;
  number: number;
  onStop(): void;
}

function Round({ page, practice, number, onStop }: RoundProps): JSX.Element {
  const { ruleSet, seconds } = practice.settings;
  const [understood, setUnderstood] = useState<Practice>();
  const latest = practice.attempts?.first;
  const slip = latest?.verdict !== "right" && understood !== practice ? latest : undefined;
  const isWaiting = slip !== undefined || (page.paused && seconds !== undefined);
  // Time spent on an explanation, or in another tab, is no part of the pace.
  const askedAt = useMemo(() => performance.now(), [practice, isWaiting, page.paused]);

  function record(verdict: Verdict): void {
    page.update({ practice: attempt(practice, verdict, Math.round(performance.now() - askedAt)) });
    page.setPaused(false);
  }

  function goOn(): void {
    setUnderstood(practice);
    page.setPaused(false);
  }
  useShortcuts(isWaiting ? { " ": goOn, enter: goOn } : {});

  return (
    <div class="round">
      <Title hidden>Practice</Title>
      <div class="row">
        <Meter percent={(100 * practice.answeredRight) / practice.size}>
          {practice.answeredRight} of {practice.size}
        </Meter>
        <Button onPress={onStop}>Stop</Button>
      </div>
      <div class={`question card ${slip ? "bad" : ""}`} role="status">
        {slip ? (
          <div class="large">
            <p class="hint">
              {slip.verdict === "wrong" ? "Not quite." : "Time is up."} You'll see this one again.
            </p>
            <Why number={BigInt(slip.number)} ruleSet={ruleSet} />
          </div>
        ) : (
          <>
            <p class="praise">{latest?.verdict === "right" ? "✓ Right! Next:" : "What do you say for"}</p>
            <p class="number" style={{ "--length": String(number).length }}>
              {number}
            </p>
          </>
        )}
      </div>
      <p class="hint">{ruleSet.rules.map(describeRule).join(" ")}</p>
      {seconds && (
        <Countdown
          key={practice}
          seconds={seconds}
          isRunning={!isWaiting}
          onTimeUp={() => record("hesitated")}
        />
      )}
      <div class="moves">
        <div inert={isWaiting} class={isWaiting ? "waiting" : undefined}>
          <AnswerPad
            number={BigInt(number)}
            ruleSet={ruleSet}
            turn={practice}
            isOff={isWaiting}
            onVerdict={record}
          />
        </div>
        {isWaiting && (
          <Button kind="big tone-0 resume" onPress={goOn}>
            Go on
          </Button>
        )}
      </div>
    </div>
  );
}
