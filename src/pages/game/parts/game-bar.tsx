/** The rules in play, and the ways out of the game or further into it. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeTests } from "../../../rules/explain.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { Button } from "../../../ui/controls.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { testsInBrief } from "../saved-names.ts";
import { Word } from "./word.tsx";

export function GameBar({
  className,
  ruleSet,
  onNewGame,
}: {
  className: string | undefined;
  ruleSet: RuleSet;
  onNewGame(): void;
}): JSX.Element {
  const [isFull, setFull] = useState(document.fullscreenElement !== null);
  useWindowEvent("fullscreenchange", () => setFull(document.fullscreenElement !== null));
  const toggle = (): unknown =>
    isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <div class="bar">
      {className && (
        <b>
          <bdi>{className}</bdi>
        </b>
      )}
      <RulesInPlay ruleSet={ruleSet} />
      {document.fullscreenEnabled && (
        <Button onPress={toggle}>{isFull ? "Small screen" : "Full screen"}</Button>
      )}
      <Button onPress={onNewGame}>New game</Button>
    </div>
  );
}

export function RulesInPlay({ ruleSet }: { ruleSet: RuleSet }): JSX.Element {
  return (
    <ul class="in-play" aria-label="The rules in play">
      {ruleSet.rules.map((rule, index) => (
        <li key={index}>
          <Word word={rule.word} ruleSet={ruleSet} />{" "}
          {ruleSet.rules.length > 2 ? testsInBrief(rule) : describeTests(rule, "label")}
        </li>
      ))}
    </ul>
  );
}

/** The browser lets go of the lock whenever the page is hidden. It may also refuse one, to save the battery. */
export function useScreenAwake(): void {
  const [isShown, setShown] = useState(!document.hidden);
  useWindowEvent("visibilitychange", () => setShown(!document.hidden));
  useEffect(() => {
    const lock = isShown ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, [isShown]);
}
