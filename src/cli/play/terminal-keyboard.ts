import { on } from "node:events";
import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { EXIT } from "../exit.ts";
import type { Printer } from "../output.ts";
import { ENDED, type Keyboard, type Reply, TIME_UP, withDeadline } from "./keyboard.ts";

// A terminal reports no key going up, so a held key is known by its rhythm: one press, a wait of up to a
// second, then repeats in quick succession. All in milliseconds.
const DOUBLE_TAP = 250;
const LONGEST_WAIT_TO_REPEAT = 1000;
const LONGEST_REPEAT_GAP = 120;

/** After the time is up, someone who was typing has this long a silence to stop in. */
const TYPING_PAUSE = 800;

const CTRL_C = "\x03";
const CTRL_D = "\x04";

export function terminalKeyboard({ print, flush }: Printer, screen: NodeJS.WriteStream): Keyboard {
  emitKeypressEvents(process.stdin);
  // Node puts the terminal back as it was when the process ends.
  process.stdin.setRawMode(true);
  const presses = on(process.stdin, "keypress", { close: ["end"] });
  const nextPress = withDeadline<Key | typeof ENDED>(async () => {
    const { done, value } = await presses.next();
    if (done) return ENDED;
    const key: Key = value[1];
    if (key.sequence === CTRL_C) {
      await print("\n");
      await flush();
      process.exit(EXIT.interrupted);
    }
    return key.sequence === CTRL_D ? ENDED : key;
  });

  // readline edits the line, but is handed its keys one by one, so that none is lost between prompts.
  const editor = createInterface({
    input: new PassThrough(),
    output: screen,
    terminal: true,
    historySize: 0,
  });
  let finishedLine: string | undefined;
  editor.on("SIGTSTP", () => {});
  editor.on("line", (text) => {
    finishedLine = text;
  });

  async function line(prompt: string, deadline?: number): Promise<Reply> {
    editor.setPrompt(prompt);
    await print(prompt);
    await flush();
    finishedLine = undefined;
    while (finishedLine === undefined) {
      const press = await nextPress(deadline);
      if (typeof press === "symbol") {
        const wasTyping = editor.line !== "";
        editor.write(null, { name: "return" });
        if (press === TIME_UP && wasTyping) await waitForSilence();
        return press;
      }
      editor.write(press.sequence?.startsWith("\x1b") ? null : (press.sequence ?? null), press);
    }
    return finishedLine;
  }

  async function waitForSilence(): Promise<void> {
    while (typeof (await nextPress(performance.now() + TYPING_PAUSE)) !== "symbol");
  }

  let previous = { sequence: "", time: 0 };
  let lookedAhead: Key | typeof ENDED | undefined;

  async function key(deadline?: number): Promise<Reply> {
    while (true) {
      const press = lookedAhead ?? (await nextPress(deadline));
      lookedAhead = undefined;
      if (typeof press === "symbol") return press;
      const { sequence = "" } = press;
      const gap =
        sequence === previous.sequence ? performance.now() - previous.time : Number.POSITIVE_INFINITY;
      previous = { sequence, time: performance.now() };
      if (gap < DOUBLE_TAP) continue;
      if (gap > LONGEST_WAIT_TO_REPEAT) return sequence;
      const following = await nextPress(performance.now() + LONGEST_REPEAT_GAP);
      if (following === TIME_UP) return sequence;
      lookedAhead = following;
      if (following === ENDED || following.sequence !== sequence) return sequence;
    }
  }

  return { line, key };
}
