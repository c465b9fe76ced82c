import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Commentary, commentary, describeUnfairness, sentencesOf } from "../../../game/commentary.ts";
import { unfairness } from "../../../game/fairness.ts";
import { type Game, hasJustSlipped, speaker } from "../../../game/game.ts";
import { Button, Title } from "../../../ui/controls.tsx";
import { Meter } from "../../../ui/meter.tsx";
import { Sums } from "../../../ui/sums.tsx";
import { backToEarlierGame, isUnderWay, mark, shuffleTheOrder, takeBack } from "../actions/game-actions.ts";
import { goOn, open, pause } from "../actions/view-actions.ts";
import { useFocusAtHome, useShortcuts } from "../keys.ts";
import { AnswerPad } from "../parts/answer-pad.tsx";
import { AnswerSheet } from "../parts/answer-sheet.tsx";
import { Countdown } from "../parts/countdown.tsx";
import { GameBar, useScreenAwake } from "../parts/game-bar.tsx";
import { HostTools } from "../parts/host-tools.tsx";
import { Moves } from "../parts/moves.tsx";
import { Circle } from "../parts/seat-circle.tsx";
import { Trail } from "../parts/trail.tsx";
import { WhyDialog } from "../parts/why-dialog.tsx";
import type { Page, Play } from "../state.ts";

export function GameScreen({ page, play }: { page: Page; play: Play }): JSX.Element {
  const { run } = page;
  const { phase } = page.state.view;
  const { game } = play;
  const { settings, number, last } = game;
  const { refereed, ruleSet, seconds, target } = settings;
  const [dialog, setDialog] = useState<"why" | "tools" | "sheet">();
  const [overdue, setOverdue] = useState<Game>();
  const isRunning = phase === "running";
  const news = commentary(game);

  const right = (): void => run(mark, "right");
  const wrong = (): void => run(mark, "wrong");
  const hesitated = (): void => run(mark, "hesitated");
  const undo = (): void => last && run(takeBack);
  const togglePause = (): void => run(phase === "paused" ? goOn : pause);
  const why = (): void => setDialog("why");
  const close = (): void => setDialog(undefined);
  const key = (shortcut: string): string | undefined => (refereed ? shortcut : undefined);

  // Where the screen judges, every key may be part of an answer.
  useShortcuts({
    ...(refereed && { backspace: undo, pageup: undo, p: togglePause, a: why }),
    ...(refereed && isRunning && { " ": right, pagedown: right, x: wrong, h: hesitated }),
  });
  useFocusAtHome(phase);
  useScreenAwake();

  return (
    <div class="game">
      <Title hidden>The game</Title>
      <p class="unseen" role="status">
        {[...(last ? sentencesOf(news) : []), `${speaker(game).name}, ${number}.`].join(" ")}
      </p>
      <GameBar className={play.lesson?.className} ruleSet={ruleSet} onNewGame={() => run(open, "setup")} />
      <Circle game={game} />
      {phase === "forfeit" && news.forfeit && <ForfeitCard text={news.forfeit} />}
      <div class="panel">
        {target !== undefined && (
          <Meter percent={(100n * (number - settings.from)) / (target - settings.from + 1n)}>
            to {String(target)}
          </Meter>
        )}
        <News page={page} play={play} news={news} isOverdue={overdue === game && isRunning} />
        {seconds && (
          <Countdown
            key={game}
            turn={`game ${settings.seed} ${game.steps}`}
            seconds={seconds}
            isRunning={isRunning && (!dialog || (dialog === "why" && !refereed))}
            onTimeUp={refereed ? () => setOverdue(game) : hesitated}
            onFrozen={() => run(pause)}
          />
        )}
        <Moves
          phase={phase}
          isAfterAnswer={hasJustSlipped(game) && !refereed && play.paidAt !== game.steps}
          onGo={() => run(goOn)}
        >
          {refereed ? (
            <div class="marks">
              <Button isHome kind="primary big brisk" shortcut="Space" onPress={right}>
                Right
              </Button>
              <Button kind="big slip" shortcut="X" onPress={wrong}>
                Wrong
              </Button>
              <Button kind="big slip" shortcut="H" onPress={hesitated}>
                Hesitated
              </Button>
            </div>
          ) : (
            <AnswerPad
              number={number}
              ruleSet={ruleSet}
              turn={game}
              isOff={!isRunning}
              onVerdict={(verdict, entered) => run(mark, verdict, entered)}
            />
          )}
        </Moves>
        <div class="tools">
          <Button kind="brisk" shortcut={key("Backspace")} disabled={!last} onPress={undo}>
            Undo
          </Button>
          <Button shortcut={key("A")} onPress={why}>
            Why?
          </Button>
          <Button shortcut={key("P")} disabled={!isRunning && phase !== "paused"} onPress={togglePause}>
            {phase === "paused" ? "Resume" : "Pause"}
          </Button>
          <Button onPress={() => setDialog("tools")}>More</Button>
        </div>
      </div>
      {dialog === "why" && <WhyDialog game={game} onClose={close} />}
      {dialog === "tools" && (
        <HostTools page={page} play={play} onSheet={() => setDialog("sheet")} onClose={close} />
      )}
      {dialog === "sheet" && <AnswerSheet settings={() => settings} onClose={close} />}
    </div>
  );
}

export function ForfeitCard({ text }: { text: string }): JSX.Element {
  return (
    <p class="forfeit" style={{ "--length": text.length }}>
      {text}
    </p>
  );
}

function News(props: { page: Page; play: Play; news: Commentary; isOverdue: boolean }): JSX.Element {
  const { page, play, news, isOverdue } = props;
  const { game, earlier } = play;
  const { last } = game;
  const { entered } = page.state.view;
  const unfair = useMemo(() => (last ? undefined : unfairness(game)), [game]);
  const { headline, details } = news;
  const mood = last?.action === "right" ? "good" : hasJustSlipped(game) ? "bad" : "";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <section class={`news card ${mood}`} aria-label="What happened" tabIndex={0}>
      {unfair && (
        <div class="warning">
          <p>{describeUnfairness(unfair)}</p>
          <Button onPress={() => page.run(shuffleTheOrder)}>Shuffle the order</Button>
        </div>
      )}
      {!last && isUnderWay(earlier) && (
        <div class="warning">
          <p>The earlier game stood at {String(earlier.number)}.</p>
          <Button onPress={() => page.run(backToEarlierGame)}>Go back to it</Button>
        </div>
      )}
      {isOverdue && (
        <p class="warning" role="alert">
          Time is up. Was that a hesitation?
        </p>
      )}
      <p class="headline">{headline}</p>
      {entered && <p>Entered: {entered}</p>}
      {details.map((sentence, index) => (
        <p key={index}>
          <Sums text={sentence} />
        </p>
      ))}
      {last && <Trail game={game} />}
    </section>
  );
}
