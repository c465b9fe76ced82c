import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Meter } from "../../parts/meter.tsx";

interface Props {
  seconds: number;
  isRunning: boolean;
  onTimeUp(): void;
}

const TICK_MILLISECONDS = 100;

/** The time left in a turn. Give it a new key for each turn. Screen readers aren't told of its ticks. */
export function Countdown({ seconds, isRunning, onTimeUp }: Props): JSX.Element {
  const [left, setLeft] = useState(seconds * 1000);
  const latestOnTimeUp = useRef(onTimeUp);
  latestOnTimeUp.current = onTimeUp;
  const isTicking = isRunning && left > 0;

  useEffect(() => {
    if (!isTicking) return;
    const deadline = performance.now() + left;
    const timer = setInterval(() => {
      const remaining = Math.max(0, deadline - performance.now());
      setLeft(remaining);
      if (remaining > 0) return;
      clearInterval(timer);
      latestOnTimeUp.current();
    }, TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [isTicking]);

  return (
    <div class="countdown" aria-hidden="true">
      <Meter percent={left / seconds / 10}>{Math.ceil(left / 1000)} s</Meter>
    </div>
  );
}
