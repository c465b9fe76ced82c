import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { judge } from "../../game/judge.ts";
import { Button, onSubmit } from "../../parts/controls.tsx";
import { isSpokenFor, useWindowEvent } from "../../parts/hooks.ts";
import { type RuleSet, wordsOf } from "../../rules/rule-set.ts";
import { toneOf } from "./tones.ts";

interface Props {
  number: bigint;
  ruleSet: RuleSet;
  /** Whenever this changes, a half-built answer is dropped. */
  turn: unknown;
  isOff: boolean;
  onVerdict(verdict: "right" | "wrong"): void;
}

export function AnswerPad({ number, ruleSet, turn, isOff, onVerdict }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [isTypo, setTypo] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const words = wordsOf(ruleSet);

  function write(next: string): void {
    setText(next);
    setTypo(false);
  }

  function submit(): void {
    if (text.trim() === "") return;
    const verdict = judge(text, number, ruleSet);
    if (verdict === "typo") setTypo(true);
    else onVerdict(verdict);
  }

  useLayoutEffect(() => write(""), [turn]);
  // A hidden field that kept the focus would swallow the keys that go on.
  useLayoutEffect(() => void (isOff && input.current?.blur()), [isOff]);
  // The field takes the focus only when someone types, so that a tablet's keyboard stays down.
  useWindowEvent("keydown", (event) => {
    if (isOff || isSpokenFor(event)) return;
    if (event.key === "Enter") submit();
    else if (event.key.length === 1) input.current?.focus();
  });

  return (
    <form class="pad" onSubmit={onSubmit(submit)}>
      <div class="choices">
        <Button kind="big" onPress={() => write(String(number))}>
          {String(number)}
        </Button>
        {words.map((word, index) => (
          <Button
            key={word}
            kind={`big ${toneOf([index])}`}
            onPress={() => write(text === "" || text === String(number) ? word : `${text} ${word}`)}
          >
            {word}
          </Button>
        ))}
      </div>
      <input
        ref={input}
        aria-label="Your answer"
        aria-invalid={isTypo}
        placeholder="Or type"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
      />
      <Button onPress={() => write("")}>Clear</Button>
      <button type="submit" class="primary" onMouseDown={(event) => event.preventDefault()}>
        Answer
      </button>
      {isTypo && (
        <p class="typo" role="alert">
          Use the number, or {words.join(", ")}. Try again.
        </p>
      )}
    </form>
  );
}
