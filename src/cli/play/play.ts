import { randomInt } from "node:crypto";
import { describeSettings, outcome, standings } from "../../game/commentary.ts";
import { unfairness } from "../../game/fairness.ts";
import { HARMLESS_FORFEITS, parseForfeits } from "../../game/forfeits.ts";
import { everyone, type Game, isOver, start, undo, winnerOf } from "../../game/game.ts";
import { toArray } from "../../game/list.ts";
import { cleanName } from "../../game/names.ts";
import { MAX_SEED } from "../../game/random.ts";
import { parseRoster } from "../../game/roster.ts";
import {
  type Penalty,
  requireCountable,
  requireRoomFor,
  type Settings,
  USUAL_SETTINGS,
} from "../../game/settings.ts";
import { InputError } from "../../rules/errors.ts";
import { describeRule } from "../../rules/explain.ts";
import { formatJson } from "../../rules/stored.ts";
import { grouped, plural } from "../../rules/text.ts";
import { parseFile } from "../files.ts";
import { print } from "../output.ts";
import { chooseRules, type RuleOptions } from "../rule-options.ts";
import { table } from "../table.ts";
import { type Dialogue, openDialogue } from "./dialogue.ts";
import { deadlineIn } from "./keyboard.ts";
import { loadGame, requireUnused, saveGame } from "./save-file.ts";
import { announce, REFEREE_HELP, TYPED_HELP, takeTurn, UNDO_KEYS } from "./turns.ts";

export interface PlayOptions extends RuleOptions {
  players?: string;
  referee?: boolean;
  lives?: number;
  forfeits?: string | true;
  penalty: boolean;
  restart?: boolean;
  target?: bigint;
  shuffle?: boolean;
  seed?: number;
  seconds?: number;
  from?: bigint;
  save?: string;
  resume?: string;
  json?: boolean;
}

const MAX_LISTED = 50;
const SECONDS_TO_UNDO_THE_END = 4;

export async function playCommand(names: string[], options: PlayOptions): Promise<void> {
  const { save, resume, json } = options;
  if (resume !== undefined && names.length > 0) {
    throw new InputError(
      "a resumed game has its players already: leave the names out, and let latecomers join",
    );
  }
  if (save !== undefined) requireUnused(save, resume);
  const resumed = resume === undefined ? undefined : await loadGame(resume);
  const settings = resumed?.settings ?? (await settingsFrom(names, options));
  const refereed = options.referee ?? settings.refereed;

  const savePath = save ?? resume;
  let unsaved: Game | undefined;
  const saveTo = (path: string) => (): void => {
    if (unsaved) saveGame(path, unsaved);
    unsaved = undefined;
  };
  const dialogue = openDialogue(json, savePath === undefined ? undefined : saveTo(savePath));

  const players = settings.players.length > 0 ? settings.players : await askForPlayers(dialogue);
  let game = resumed ?? start({ ...settings, players });
  unsaved = game;
  try {
    await introduce(game, refereed, dialogue);
    while (true) {
      const next = isOver(game)
        ? await finish(game, refereed, dialogue)
        : await takeTurn(game, refereed, dialogue);
      if (!next) break;
      if (next === game) continue;
      unsaved = next;
      await announce(game, next, dialogue);
      game = next;
    }
    if (!isOver(game)) await showResult(game, dialogue);
  } finally {
    await dialogue.flush();
  }
  if (json) await print(`${formatJson(resultOf(game))}\n`);
}

async function settingsFrom(names: string[], options: PlayOptions): Promise<Settings> {
  const { from = 1n, target, seconds, restart = false, shuffle = false, referee: refereed = false } = options;
  const listed = options.players === undefined ? [] : await parseFile(options.players, parseFullRoster);
  const settings = {
    ...USUAL_SETTINGS,
    ...{ from, target, seconds, restart, shuffle, refereed },
    ruleSet: await chooseRules(options),
    players: listed.concat(names.flatMap(parseNameArgument)),
    penalty: await penaltyFrom(options),
    seed: options.seed ?? randomInt(MAX_SEED),
  };
  requireCountable(settings);
  return settings;
}

function parseFullRoster(text: string): string[] {
  const names = parseRoster(text);
  if (names.length === 0) throw new InputError("has no names in it: write one a line");
  return names;
}

/** An argument may be a list, as in `Ann,Bo`, but is never a heading: a player can be called Student. */
function parseNameArgument(argument: string): string[] {
  return argument.split(/[,;]/).map(cleanName).filter(Boolean);
}

async function penaltyFrom({ lives, forfeits, penalty }: PlayOptions): Promise<Penalty> {
  if (lives !== undefined) return { kind: "lives", lives };
  if (forfeits === undefined) return { kind: penalty ? "out" : "none" };
  if (forfeits === true) return { kind: "forfeits", forfeits: HARMLESS_FORFEITS };
  const advice = "check its name, and put the players' names before --forfeits";
  return { kind: "forfeits", forfeits: await parseFile(forfeits, parseForfeits, { advice }) };
}

async function askForPlayers(dialogue: Dialogue): Promise<string[]> {
  await dialogue.tell("Who is playing? Type or paste the names, then an empty line.");
  const lines: string[] = [];
  while (true) {
    const line = await dialogue.line("Name: ");
    if (typeof line !== "string" || (line.trim() === "" && lines.length > 0))
      return parseRoster(lines.join("\n"));
    if (line.trim() !== "") lines.push(line);
    requireRoomFor(lines.length);
  }
}

async function introduce(game: Game, refereed: boolean, dialogue: Dialogue): Promise<void> {
  const { settings } = game;
  const names = everyone(game).map(({ name }) => name);
  const more = names.length > MAX_LISTED ? ` and ${grouped(names.length - MAX_LISTED)} more` : "";
  await dialogue.tell(
    `${plural(names.length, "player")}: ${names.slice(0, MAX_LISTED).join(", ")}${more}`,
    "bold",
  );
  await dialogue.tell([...settings.ruleSet.rules.map(describeRule), describeSettings(settings)].join("\n"));
  if (game.last)
    await dialogue.tell(`Resumed at ${game.number}, with ${plural(game.circle.size, "player")} still in.`);
  const warning = game.last ? undefined : unfairness(settings);
  if (warning)
    await dialogue.tell(`Unfair turns: ${warning} --shuffle gives everyone the same chance.`, "yellow");
  await dialogue.tell(`${refereed ? REFEREE_HELP : TYPED_HELP}\n`, "dim");
}

/** Shows the result. The mark that ended the game may have been a mis-tap, so a host can still take it back. */
async function finish(game: Game, refereed: boolean, dialogue: Dialogue): Promise<Game | undefined> {
  await showResult(game, dialogue);
  if (!refereed || !process.stdin.isTTY) return undefined;
  await dialogue.tell(
    `A mis-tap? Press Backspace within ${SECONDS_TO_UNDO_THE_END} seconds to play on.`,
    "dim",
  );
  const key = await dialogue.key(deadlineIn(SECONDS_TO_UNDO_THE_END));
  return typeof key === "string" && UNDO_KEYS.includes(key) ? undo(game) : undefined;
}

async function showResult(game: Game, dialogue: Dialogue): Promise<void> {
  const all = standings(game);
  const rows = all
    .slice(0, MAX_LISTED)
    .map(({ player: { name, right, slips }, note }) => [
      `  ${name}`,
      `${right} right`,
      plural(slips, "slip"),
      note,
    ]);
  await dialogue.tell(`\n${outcome(game)}`, "bold");
  await dialogue.print(await table(rows));
  if (all.length > MAX_LISTED) await dialogue.tell(`  and ${grouped(all.length - MAX_LISTED)} more`);
}

function resultOf(game: Game): unknown {
  const out = toArray(game.out).reverse();
  return {
    winner: winnerOf(game)?.name ?? null,
    next: game.number,
    out: out.map(({ player, at, reason }) => ({ player: player.name, at, reason })),
  };
}
