import type { Range } from "../rules/numbers.ts";
import type { Render } from "./formats.ts";

const CHUNK_CHARACTERS = 32 * 1024;

/** The plain path: every number goes through the rules. */
export function* plainChunks({ from, to }: Range, render: Render): Generator<Uint8Array, void> {
  let number = from;
  while (to === undefined || number <= to) {
    let text = "";
    try {
      for (; text.length < CHUNK_CHARACTERS && (to === undefined || number <= to); number++) {
        text += render(number, String(number), number === to);
      }
    } finally {
      // An endless count can outgrow a prime rule. The answers up to there still go out.
      yield Buffer.from(text);
    }
  }
}
