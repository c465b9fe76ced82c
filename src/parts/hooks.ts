import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const DOUBLE_TAP_MILLISECONDS = 250;

/** Listens on the window, always with the latest render's handler. */
export function useWindowEvent<Type extends keyof WindowEventMap | "visibilitychange">(
  type: Type,
  handler: (event: Type extends keyof WindowEventMap ? WindowEventMap[Type] : Event) => void,
): void {
  useLayoutEffect(() => {
    window.addEventListener(type, handler as EventListener);
    return () => window.removeEventListener(type, handler as EventListener);
  });
}

/** Whether a key belongs to a field, a dialog or the browser, and so is no shortcut. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  const pressesControl = [" ", "Enter"].includes(event.key) && target.closest("button, summary");
  const isTyping = target.closest("input, textarea, select") || document.querySelector("dialog[open]");
  return Boolean(pressesControl || isTyping || event.ctrlKey || event.metaKey || event.altKey);
}

export function useShortcuts(shortcuts: Record<string, (() => void) | undefined>): void {
  useWindowEvent("keydown", (event) => {
    // A held Enter would press the focused button again and again.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const shortcut = shortcuts[event.key.toLowerCase()];
    if (!shortcut || isSpokenFor(event)) return;
    event.preventDefault();
    if (!event.repeat) shortcut();
  });
}

/** Wraps handlers so that a double tap on one of them counts once. */
export function useSingleTap(): (name: string, handler: () => void) => () => void {
  const previous = useRef({ name: "", time: 0 });
  return (name, handler) => () => {
    const time = performance.now();
    if (name === previous.current.name && time - previous.current.time < DOUBLE_TAP_MILLISECONDS) return;
    previous.current = { name, time };
    handler();
  };
}

/** Moves the focus to an element when it appears, so that the keyboard and a screen reader start there. */
export function useFocusOnArrival<T extends HTMLElement>(): RefObject<T | null> {
  const element = useRef<T>(null);
  useLayoutEffect(() => {
    element.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return element;
}

export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observed = element.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      setSize({ width: observed.clientWidth, height: observed.clientHeight }),
    );
    observer.observe(observed);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
