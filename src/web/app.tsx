import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isOver } from "../game/game.ts";
import { Header } from "../parts/header.tsx";
import { useWindowEvent } from "../parts/hooks.ts";
import { Notice } from "../parts/notice.tsx";
import { Unreadable, useShelf } from "../parts/shelf.tsx";
import { at, InputError, orComplaint } from "../rules/errors.ts";
import { asSentence } from "../rules/text.ts";
import { parseFragment } from "./link.ts";
import { GameScreen } from "./screens/game.tsx";
import { PracticeScreen } from "./screens/practice.tsx";
import { ResultScreen } from "./screens/result.tsx";
import { RulesScreen } from "./screens/rules.tsx";
import { SetupScreen } from "./screens/setup.tsx";
import { type Page, SHELF, type State } from "./state.ts";

interface Message {
  readonly text: string;
  /** The change that takes back what the message reports. Without one, it reports an error. */
  readonly undo?: Partial<State>;
}

export function App(): JSX.Element {
  const [paused, setPaused] = useState(true);
  const kept = useShelf(SHELF, () => setPaused(true));
  const state = kept.value;
  const [message, setMessage] = useState<Message>();

  const update: Page["update"] = (change) => {
    const changes = typeof change === "function" ? orComplaint(change) : change;
    if (changes instanceof InputError) {
      setMessage({ text: asSentence(changes.message) });
      return false;
    }
    kept.set({ ...state, ...changes });
    setMessage(undefined);
    return true;
  };

  const replaceRules: Page["replaceRules"] = (source, read) => {
    if (!update(() => ({ ruleSet: at(`${source} can't be used`, read) }))) return;
    setMessage({ text: `${source} has set the rules for your next game.`, undo: { ruleSet: state.ruleSet } });
  };

  function followLink(): void {
    const { hash, href } = location;
    if (hash.length <= 1) return;
    replaceRules("The link", () => parseFragment(hash));
    // Otherwise a reload would put the link's rules over any later changes.
    history.replaceState(null, "", href.slice(0, -hash.length));
  }

  useLayoutEffect(followLink, []);
  useWindowEvent("hashchange", followLink);
  useWindowEvent("visibilitychange", () => document.hidden && setPaused(true));

  const playScreen = state.game ? "game" : "setup";
  const tabs = [
    { label: "Play", screen: playScreen, isCurrent: ["setup", "game"].includes(state.screen) },
    { label: "Practise", screen: "practice", isCurrent: state.screen === "practice" },
    { label: "Rules", screen: "rules", isCurrent: state.screen === "rules" },
  ] as const;

  return (
    <>
      <Header
        tabs={tabs.map(({ screen, ...tab }) => ({
          ...tab,
          open: () => update({ screen }) && setPaused(true),
        }))}
      >
        {!kept.isSaved && <p class="unsaved">This browser can't save: a reload will lose the game.</p>}
      </Header>
      <main>
        <Unreadable kept={kept} />
        {message && (
          <Notice
            isError={!message.undo}
            text={message.text}
            actions={{
              ...(message.undo && { "Keep my rules": () => update(message.undo ?? {}) }),
              OK: () => setMessage(undefined),
            }}
          />
        )}
        <Screen page={{ state, update, replaceRules, paused, setPaused }} />
      </main>
    </>
  );
}

function Screen({ page }: { page: Page }): JSX.Element {
  const { screen, game, stopped } = page.state;
  if (screen === "rules") return <RulesScreen page={page} />;
  if (screen === "practice") return <PracticeScreen page={page} />;
  if (screen === "setup" || !game) return <SetupScreen page={page} />;
  return stopped || isOver(game) ? (
    <ResultScreen page={page} game={game} />
  ) : (
    <GameScreen page={page} game={game} />
  );
}
