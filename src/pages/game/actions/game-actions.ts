import { at, InputError, orComplaint } from "../../../base/errors.ts";
import { parseNumber } from "../../../base/numbers.ts";
import { isSameData } from "../../../base/stored.ts";
import { listed } from "../../../base/text.ts";
import { stillIn } from "../../../game/circle.ts";
import { parseForfeits } from "../../../game/forfeits.ts";
import { act, everyone, type Game, isOver, start, undo, type Verdict } from "../../../game/game.ts";
import { arrive, lineUpOf, playersAway, rematch, slipAt } from "../../../game/host.ts";
import { firstPhase, phaseAfter } from "../../../game/turn.ts";
import { wordsIn } from "../../../roster/headings.ts";
import type { GameForm } from "../form.ts";
import { gameSettings } from "../form.ts";
import { attendanceOn, classCalled, lineUpOn, ownedByClass, TYPED, withClass } from "../owners.ts";
import type { Change, Lesson, Play, State } from "../state.ts";
import { playersIn } from "../typed-roster.ts";

export const UNNAMED_PLAYERS = ["Player 1", "Player 2", "Player 3", "Player 4"];

export function startGame(state: State, day: string, seed: number): Change {
  const { form } = state;
  const group = classCalled(state);
  const isNobody = group.name === TYPED && form.roster.text.trim() === "";
  if (group.name === TYPED && !isNobody) at("Names", () => playersIn(form.roster));
  const lineUp = isNobody ? { names: UNNAMED_PLAYERS, absent: [] } : lineUpOn(group, day);
  const game = start(gameSettings(group.settings, group.ruleSet, lineUp, seed));
  return replaceGame(state, game, isNobody ? undefined : { className: group.name, day });
}

/** For the chosen class. */
export function setGame(state: State, changes: Partial<GameForm>): Change {
  const { name, settings } = ownedByClass(state);
  const news = name ? `You have changed how ${name} plays.` : undefined;
  return { ...withClass(state, name, { settings: { ...settings, ...changes } }), news, continues: news };
}

export function loadForfeits(state: State, file: string, read: () => string): Change {
  const forfeits = at(`The file ${file}`, () => parseForfeits(read())).join("\n");
  const { name, settings } = ownedByClass(state);
  return {
    ...withClass(state, name, { settings: { ...settings, forfeits } }),
    news:
      (name || settings.forfeits) && `The file ${file} has replaced ${name ? `${name}'s` : "the"} forfeits.`,
  };
}

/** A class plays as it is today: its pupils, its rules and its settings. */
export function playAgain(state: State, day: string, seed: number): Change {
  const { game, lesson } = playOf(state);
  const group = lesson && classCalled(state, lesson.className);
  const lineUp = group && lineUpOn(group, day);
  if (!group || !lineUp?.names.length) return replaceGame(state, rematch(game, seed), undefined);
  // The host may have shuffled this game's order because it was unfair.
  const form = { ...group.settings, shuffle: group.settings.shuffle || game.settings.shuffle };
  const settings = gameSettings(form, group.ruleSet, lineUp, seed);
  return replaceGame(state, rematch({ ...game, settings }, seed, lineUp), { className: group.name, day });
}

/** A tick at the set-up seats a late pupil in their class's game of today, and an untick takes them out of it. */
export function withAttendance(
  play: Play | undefined,
  lesson: Lesson,
  pupil: string,
  isHere: boolean,
): Change {
  if (!play || !isSameData(play.lesson, lesson) || isOver(play.game)) return {};
  const seated = stillIn(play.game.circle).find(({ name }) => name === pupil);
  const isAway = playersAway(play.game).some(({ name }) => name === pupil);
  const game = orComplaint(() =>
    isHere ? isAway && arrive(play.game, pupil) : seated && act(play.game, { leave: seated.seat }),
  );
  return game && !(game instanceof InputError) && !isOver(game)
    ? { play: { ...play, game, paidAt: game.steps } }
    : {};
}

/** A question for the host, where a latecomer's name may be that of someone whom the game knows. */
export function doubtAboutLatecomer(game: Game, typedName: string): string | undefined {
  const typed = wordsIn(typedName);
  const isSame = (name: string): boolean => wordsIn(name).join() === typed.join();
  const isAlike = (name: string): boolean =>
    typed.every((word) => wordsIn(name).some((own) => own.startsWith(word))) ||
    wordsIn(name).every((word) => typed.includes(word));
  const away = playersAway(game).map(({ name }) => name);
  if (typed.length === 0 || away.some(isSame)) return undefined;
  const seated = everyone(game).find(({ name }) => isSame(name));
  if (seated) return `${seated.name} is in this game already. For another ${seated.name}, press Join again.`;
  const alike = away.filter(isAlike);
  return alike.length > 0
    ? `Is that ${listed(alike, "or")}? If so, press their button below. For someone new, press Join again.`
    : undefined;
}

export function shuffleTheOrder(state: State): Change {
  const { game, lesson } = playOf(state);
  return replaceGame(state, start({ ...game.settings, shuffle: true }), lesson);
}

export function backToEarlierGame(state: State): Change {
  const { earlier, earlierLesson } = playOf(state);
  return earlier ? replaceGame(state, earlier, earlierLesson) : {};
}

export function mark(state: State, verdict: Verdict, entered?: string): Change {
  if (state.view.phase !== "running") return {};
  return played(state, act(playOf(state).game, verdict), verdict === "wrong" ? entered : undefined);
}

export function join(state: State, name: string): Change {
  const game = arrive(playOf(state).game, name);
  return { ...played(state, game), ...attended(state, game) };
}

export function leave(state: State, seat: number): Change {
  const game = act(playOf(state).game, { leave: seat });
  return { ...played(state, game), ...attended(state, game) };
}

export function markSlipAt(state: State, typed: string): Change {
  const play = playOf(state);
  const game = slipAt(play.game, parseNumber(typed));
  return played({ ...state, play: { ...play, catchUp: { before: play.game, steps: game.steps } } }, game);
}

export function takeBack(state: State): Change {
  const play = playOf(state);
  const { game: undone, catchUp } = play;
  const isCatchUp = catchUp?.steps === undone.steps;
  const game = isCatchUp ? catchUp.before : undo(undone);
  return {
    ...(!isCatchUp && typeof undone.last?.action === "object" && attended(state, game)),
    play: { ...play, game, isStopped: false, paidAt: game.steps, catchUp: isCatchUp ? undefined : catchUp },
    view: { ...state.view, phase: firstPhase(game.settings), entered: undefined },
  };
}

export function stopGame(state: State): Change {
  return { play: { ...playOf(state), isStopped: true } };
}

export function playOn(state: State): Change {
  return onGameScreen(state, { ...playOf(state), isStopped: false });
}

export function isUnderWay(game: Game | undefined): game is Game {
  return game !== undefined && game.steps > 0 && !isOver(game);
}

/** The game that is replaced is kept, unless nothing has happened in it. */
export function inPlaceOf(play: Play | undefined, game: Game, lesson: Lesson | undefined): Play {
  const fresh = { game, lesson, isStopped: false, paidAt: game.steps };
  if (play?.game.steps) return { ...fresh, earlier: play.game, earlierLesson: play.lesson };
  return play?.earlier === game
    ? fresh
    : { ...fresh, earlier: play?.earlier, earlierLesson: play?.earlierLesson };
}

function replaceGame(state: State, game: Game, lesson: Lesson | undefined): Change {
  return onGameScreen(state, inPlaceOf(state.play, game, lesson));
}

/** Whoever comes or goes in a game does so for its class's day, unless a later day has begun. */
function attended(state: State, game: Game): Change {
  const { game: earlier, lesson } = playOf(state);
  const group = lesson && classCalled(state, lesson.className);
  if (!lesson || !group || (group.absent?.day ?? "") > lesson.day) return {};
  const [before, after] = [lineUpOf(earlier), lineUpOf(game)];
  const changed = (kept: readonly string[], was: readonly string[], is: readonly string[]): string[] => [
    ...new Set([
      ...kept.filter((name) => is.includes(name) || !was.includes(name)),
      ...is.filter((name) => !was.includes(name)),
    ]),
  ];
  const { pupils, guests } = attendanceOn(group, lesson.day);
  const absent = {
    day: lesson.day,
    pupils: changed(pupils, before.absent, after.absent),
    guests: changed(guests, before.names, after.names).filter((name) => !group.pupils.includes(name)),
  };
  return withClass(state, group.name, { absent });
}

function onGameScreen({ view }: State, play: Play): Change {
  return { play, view: { screen: "game", round: view.round, phase: firstPhase(play.game.settings) } };
}

function played(state: State, game: Game, entered?: string): Change {
  return {
    play: { ...playOf(state), game, paidAt: undefined },
    view: { ...state.view, phase: phaseAfter(game), entered },
  };
}

function playOf({ play }: State): Play {
  if (!play) throw new InputError("the game has been deleted: start a new one");
  return play;
}
