import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isOver } from "../../game/game.ts";
import { useOtherTabs } from "../../ui/browser-storage.ts";
import { download } from "../../ui/file-buttons.tsx";
import { Header } from "../../ui/header.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { LastSaved, useFileCopy } from "../../ui/last-saved.tsx";
import { Unreadable } from "../../ui/shelf.tsx";
import { keepDraft } from "./actions/rule-actions.ts";
import { followLink } from "./actions/saved-actions.ts";
import { open, openRound, pause, pauseIfTimed } from "./actions/view-actions.ts";
import { isLink } from "./link.ts";
import { today } from "./now.ts";
import { learnersAmong } from "./owners.ts";
import { Message } from "./parts/message.tsx";
import { GameScreen } from "./screens/game-screen.tsx";
import { InvitationScreen } from "./screens/invitation-screen.tsx";
import { OverviewScreen } from "./screens/overview-screen.tsx";
import { PracticeScreen } from "./screens/practice-screen.tsx";
import { ReportScreen } from "./screens/report-screen.tsx";
import { ResultScreen } from "./screens/result-screen.tsx";
import { RoundScreen } from "./screens/round-screen.tsx";
import { RulesScreen } from "./screens/rules-screen.tsx";
import { SavedScreen } from "./screens/saved-screen.tsx";
import { SetupScreen } from "./screens/setup-screen.tsx";
import type { Page, Screen } from "./state.ts";
import { formatEverything, SHELVES } from "./storage.ts";
import { useStore } from "./store.ts";
import { useSingleTaps } from "./taps.ts";
import { fromEarlierVersions } from "./versions-2-to-4.ts";

/** Each tab's screens. It opens on the first, if that has anything to show. */
const TABS: Record<string, readonly [Screen, ...Screen[]]> = {
  Play: ["game", "setup"],
  Practise: ["round", "practice", "report", "invitation", "overview"],
  Rules: ["rules"],
  Saved: ["saved"],
};

export function App(): JSX.Element {
  const store = useStore();
  const { state, run, shelves } = store;
  const copy = useFileCopy("game", state.classes.length + learnersAmong(state.learners).length > 0);
  function saveEverything(): void {
    download(`fizzbuzz-${today()}.json`, formatEverything(state));
    copy.noteSaved();
  }
  const doubleTaps = useSingleTaps();

  function readAddress(): void {
    const { hash, href } = location;
    if (!isLink(hash)) return;
    run(followLink, hash);
    // Otherwise a reload would follow the link again.
    history.replaceState(null, "", href.slice(0, -hash.length));
  }

  useLayoutEffect(() => {
    run(fromEarlierVersions, today());
    run(keepDraft);
    readAddress();
  }, []);
  useWindowEvent("hashchange", readAddress);
  useWindowEvent("visibilitychange", () => document.hidden && run(pause));
  // The buttons move when a phone is turned. Its keyboard changes only the height.
  const width = useRef(innerWidth);
  useWindowEvent("resize", () => {
    if (width.current !== innerWidth) run(pauseIfTimed);
    width.current = innerWidth;
  });
  // Two tabs mustn't both time one turn.
  useOtherTabs((key) => {
    if (key === (state.view.screen === "game" ? SHELVES.play : SHELVES.rounds).key) run(pause);
  });

  const isInRound = state.view.screen === "round" && openRound(state)?.practice.queue !== undefined;
  const tabs = Object.entries(TABS).map(([label, screens]) => {
    const isCurrent = screens.includes(state.view.screen);
    // From a summary or the teacher's table, Practise leads back to its set-up.
    const screen = !isCurrent ? screens[0] : screens.includes("practice") && !isInRound && "practice";
    return { label, isCurrent, open: () => screen && run(open, screen) };
  });

  return (
    <>
      <Header tabs={tabs}>
        {shelves.some(({ isSaved }) => !isSaved) && (
          <p class="unsaved">
            This browser can't save: a reload will lose the game. Saved puts it all in a file.
          </p>
        )}
      </Header>
      <main>
        {shelves.map((kept) => (
          <Unreadable key={kept.what} kept={kept} />
        ))}
        <Message store={store} />
        {state.view.screen === "saved" ? (
          <SavedScreen page={store} onSave={saveEverything} />
        ) : (
          <CurrentScreen page={store} />
        )}
        {["setup", "practice", "saved"].includes(state.view.screen) && <LastSaved copy={copy} />}
        {doubleTaps > 0 && (
          <p key={doubleTaps} class="passing" aria-hidden="true">
            A double tap counts once
          </p>
        )}
      </main>
    </>
  );
}

function CurrentScreen({ page }: { page: Page }): JSX.Element {
  const { view, play } = page.state;
  const round = openRound(page.state);
  if (view.screen === "rules") return <RulesScreen page={page} />;
  if (view.screen === "overview") return <OverviewScreen page={page} />;
  if (view.link) return <InvitationScreen page={page} link={view.link} />;
  if (view.screen === "game" && play) {
    const hasEnded = play.isStopped || isOver(play.game);
    return hasEnded ? <ResultScreen page={page} play={play} /> : <GameScreen page={page} play={play} />;
  }
  if (view.screen === "game" || view.screen === "setup") return <SetupScreen page={page} />;
  if (view.screen === "practice" || !round) return <PracticeScreen page={page} />;
  const { queue } = round.practice;
  if (view.screen === "report" || !queue) return <ReportScreen page={page} round={round} />;
  return <RoundScreen key={round.id} page={page} round={round} number={queue.first} />;
}
