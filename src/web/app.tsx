import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isOver } from "../game/game.ts";
import { at, InputError, orComplaint } from "../rules/errors.ts";
import { useWindowEvent } from "./hooks.ts";
import { parseFragment } from "./link.ts";
import { download } from "./parts/files.tsx";
import { Notice } from "./parts/notice.tsx";
import { GameScreen } from "./screens/game.tsx";
import { PracticeScreen } from "./screens/practice.tsx";
import { ResultScreen } from "./screens/result.tsx";
import { RulesScreen } from "./screens/rules.tsx";
import { SetupScreen } from "./screens/setup.tsx";
import type { Page, State } from "./state.ts";
import { load, STORAGE_KEY, save } from "./storage.ts";

interface Message {
  readonly text: string;
  /** The change that takes back what the message reports. Without one, it reports an error. */
  readonly undo?: Partial<State>;
}

export function App(): JSX.Element {
  const [{ state, unreadable }, setStored] = useState(load);
  const [paused, setPaused] = useState(true);
  const [message, setMessage] = useState<Message>();
  const [isSaved, setSaved] = useState(true);

  const update: Page["update"] = (change) => {
    const changes = typeof change === "function" ? orComplaint(change) : change;
    if (changes instanceof InputError) {
      setMessage({ text: `${changes.message.charAt(0).toUpperCase()}${changes.message.slice(1)}.` });
      return false;
    }
    const next = { ...state, ...changes };
    if (!unreadable) setSaved(save(next));
    setStored({ state: next, unreadable });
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
  // Follow another tab, so that this one never saves an old game over a newer one.
  useWindowEvent("storage", ({ key }) => {
    if (key !== STORAGE_KEY) return;
    setStored(load());
    setPaused(true);
  });

  const playScreen = state.game ? "game" : "setup";
  const tabs = [
    { label: "Play", screen: playScreen, isCurrent: ["setup", "game"].includes(state.screen) },
    { label: "Practise", screen: "practice", isCurrent: state.screen === "practice" },
    { label: "Rules", screen: "rules", isCurrent: state.screen === "rules" },
  ] as const;

  return (
    <>
      <header>
        <p class="brand">
          Fizz <span>Buzz</span>
        </p>
        {!isSaved && <p class="unsaved">This browser can't save: a reload will lose the game.</p>}
        <nav aria-label="Screens">
          {tabs.map(({ label, screen, isCurrent }) => (
            <button
              type="button"
              key={label}
              aria-current={isCurrent && "page"}
              onClick={() => !isCurrent && update({ screen }) && setPaused(true)}
            >
              {label}
            </button>
          ))}
        </nav>
      </header>
      <main>
        {unreadable && (
          <Notice
            isError
            text={`What this browser saved can't be read (${unreadable.cause}). It has been kept, and nothing is saved over it.`}
            actions={{
              "Download it": () => download("fizzbuzz-saved.json", unreadable.text),
              "Discard it": () => {
                setSaved(save(state));
                setStored({ state });
              },
            }}
          />
        )}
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
