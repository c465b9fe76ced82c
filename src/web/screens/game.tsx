import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { commentary, describeSettings } from "../../game/commentary.ts";
import { unfairness } from "../../game/fairness.ts";
import { act, type Game, speaker, start, undo, type Verdict } from "../../game/game.ts";
import { Button, Title } from "../../parts/controls.tsx";
import { useShortcuts, useSingleTap } from "../../parts/hooks.ts";
import { Meter } from "../../parts/meter.tsx";
import { describeRule } from "../../rules/explain.ts";
import { AnswerPad } from "../parts/answer-pad.tsx";
import { Circle } from "../parts/circle.tsx";
import { Countdown } from "../parts/countdown.tsx";
import { HostTools, WhyDialog } from "../parts/host-tools.tsx";
import { Trail } from "../parts/trail.tsx";
import type { Page } from "../state.ts";

export function GameScreen({ page, game }: { page: Page; game: Game }): JSX.Element {
  const { settings, number, last } = game;
  const { paused, setPaused } = page;
  const [dialog, setDialog] = useState<"why" | "tools">();
  const [overdue, setOverdue] = useState<Game>();
  const singleTap = useSingleTap();
  const warning = useMemo(() => (last ? undefined : unfairness(game)), [game]);

  function mark(verdict: Verdict): void {
    page.update(() => {
      const next = act(game, verdict);
      // The clock waits while a forfeit is paid, and while the screen changes hands after a slip.
      if (settings.seconds && verdict !== "right" && (next.last?.forfeit || !settings.refereed))
        setPaused(true);
      return { game: next };
    });
  }

  const marks = {
    right: singleTap("space", () => (paused ? setPaused(false) : mark("right"))),
    wrong: singleTap("wrong", () => mark("wrong")),
    hesitated: singleTap("hesitated", () => mark("hesitated")),
  };
  const takeBack = singleTap("undo", () => {
    setOverdue(undefined);
    page.update({ game: undo(game) });
  });
  const togglePause = (): void => setPaused(!paused);
  const key = (shortcut: string): string | undefined => (settings.refereed ? shortcut : undefined);

  useShortcuts({
    ...(paused && { " ": marks.right, enter: marks.right }),
    ...(settings.refereed && {
      " ": marks.right,
      backspace: takeBack,
      p: togglePause,
      a: () => setDialog("why"),
    }),
    ...(settings.refereed && !paused && { x: marks.wrong, h: marks.hesitated }),
  });

  const [headline, ...details] = last
    ? commentary(game)
    : [describeSettings(settings), ...settings.ruleSet.rules.map(describeRule)];
  const isOverdue = overdue === game;
  const spoken = [last && headline, ...(last ? details : []), `${speaker(game).name}, ${number}.`];
  const mood = last?.action === "right" ? "good" : typeof last?.action === "string" ? "bad" : "";
  const closeDialog = (): void => setDialog(undefined);

  return (
    <div class="game">
      <Title hidden>The game</Title>
      <p class="unseen" role="status">
        {spoken.filter(Boolean).join(" ")}
      </p>
      <Circle game={game} />
      <div class="panel">
        {settings.target !== undefined && <Progress game={game} target={settings.target} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
        <section class={`news card ${mood}`} aria-label="What happened" tabIndex={0}>
          {warning && (
            <div class="warning">
              <p>{warning}</p>
              <Button onPress={() => page.update({ game: start({ ...settings, shuffle: true }) })}>
                Shuffle the order
              </Button>
            </div>
          )}
          {isOverdue && (
            <p class="warning" role="alert">
              Time is up. Was that a hesitation?
            </p>
          )}
          <p class="headline">{headline}</p>
          {details.map((sentence, index) => (
            <p key={index} class={last?.forfeit && sentence.endsWith(last.forfeit) ? "forfeit" : undefined}>
              {sentence}
            </p>
          ))}
          {last && <Trail game={game} />}
        </section>
        {settings.seconds && (
          <Countdown
            key={game}
            seconds={settings.seconds}
            isRunning={!paused && !dialog}
            onTimeUp={() => (settings.refereed ? setOverdue(game) : mark("hesitated"))}
          />
        )}
        <div class="moves">
          <div inert={paused} class={paused ? "waiting" : undefined}>
            {settings.refereed ? (
              <div class="marks">
                <Button kind="primary big" shortcut="Space" onPress={marks.right}>
                  Right
                </Button>
                <Button kind="big slip" shortcut="X" onPress={marks.wrong}>
                  Wrong
                </Button>
                <Button kind="big slip" shortcut="H" onPress={marks.hesitated}>
                  Hesitated
                </Button>
              </div>
            ) : (
              <AnswerPad
                number={number}
                ruleSet={settings.ruleSet}
                turn={game}
                isOff={paused}
                onVerdict={mark}
              />
            )}
          </div>
          {paused && (
            <Button kind="big tone-0 resume" shortcut="Space" onPress={marks.right}>
              Paused. Go on
            </Button>
          )}
        </div>
        <div class="tools">
          <Button shortcut={key("Backspace")} disabled={!last} onPress={takeBack}>
            Undo
          </Button>
          <Button shortcut={key("A")} onPress={() => setDialog("why")}>
            Why?
          </Button>
          <Button shortcut={key("P")} onPress={togglePause}>
            {paused ? "Resume" : "Pause"}
          </Button>
          <Button onPress={() => setDialog("tools")}>More</Button>
        </div>
      </div>
      {dialog === "why" && <WhyDialog game={game} onClose={closeDialog} />}
      {dialog === "tools" && <HostTools page={page} game={game} onClose={closeDialog} />}
    </div>
  );
}

function Progress({ game: { number, settings }, target }: { game: Game; target: bigint }): JSX.Element {
  const percent = (100n * (number - settings.from)) / (target - settings.from + 1n);
  return <Meter percent={percent}>to {String(target)}</Meter>;
}
