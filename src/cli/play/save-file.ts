import { existsSync } from "node:fs";
import { resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Game } from "../../game/game.ts";
import { fromSavedGame, toSavedGame } from "../../game/saved-game.ts";
import { at, InputError } from "../../rules/errors.ts";
import { formatJson, parseJson } from "../../rules/stored.ts";
import { parseFile, writeFailure } from "../files.ts";

const MAX_SAVE_BYTES = 128 * 2 ** 20;

export function loadGame(path: string): Promise<Game> {
  const parse = (text: string): Game =>
    at("can't be resumed, and was left as it is", () => fromSavedGame(parseJson(text)));
  return parseFile(path, parse, { maxBytes: MAX_SAVE_BYTES });
}

export function requireUnused(path: string, resumed: string | undefined): void {
  if (existsSync(path) && (resumed === undefined || resolve(path) !== resolve(resumed))) {
    throw new InputError(`"${path}" exists already: go on with it with --resume, or save under another name`);
  }
}

export function saveGame(path: string, game: Game): void {
  try {
    writeFileAtomic.sync(path, `${formatJson(toSavedGame(game))}\n`);
  } catch (error) {
    throw writeFailure(path, error);
  }
}
