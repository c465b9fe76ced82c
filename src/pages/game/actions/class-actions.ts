import { at, InputError } from "../../../base/errors.ts";
import { plural } from "../../../base/text.ts";
import { lineUpOf } from "../../../game/host.ts";
import { requireRoomFor } from "../../../game/settings.ts";
import { attendanceOn, classCalled, lineUpOn, ownedByClass, TYPED, withClass } from "../owners.ts";
import { newName } from "../saved-names.ts";
import type { Attendance, Change, Class, Lesson, Play, State } from "../state.ts";
import { EMPTY_ROSTER, losesNames, playersIn, type Roster, read, toggled } from "../typed-roster.ts";
import { withAttendance } from "./game-actions.ts";

const NAMES_REPLACED = "The names that were here have been replaced.";

export function chooseClass({ form }: State, className: string): Change {
  return { form: { ...form, className } };
}

export function typeNames(state: State, roster: Roster): Change {
  if (losesNames(state.form.roster.text, roster.text))
    return { ...withNewList(state, roster), news: NAMES_REPLACED };
  const form = { ...state.form, roster };
  const absent =
    form.absent && followingRenames(classCalled(state, TYPED), classCalled({ ...state, form }, TYPED).pupils);
  return { form: { ...form, absent }, continues: NAMES_REPLACED };
}

export function loadNames(state: State, file: string, readText: () => string): Change {
  const roster = at(`The file ${file}`, () => {
    const loaded = { ...EMPTY_ROSTER, text: readText() };
    read(loaded);
    return loaded;
  });
  return {
    ...withNewList(state, roster),
    news: state.form.roster.text && `The file ${file} has replaced the names.`,
  };
}

export function deleteNames(state: State): Change {
  return { ...withNewList(state, EMPTY_ROSTER), news: "The typed names have been deleted." };
}

export function keepClass(state: State, typedName: string, day: string): Change {
  const { roster, absent } = state.form;
  const pupils = playersIn(roster);
  return withTypedKept(state, { name: newName(state.classes, typedName), pupils, absent }, day);
}

/** From the result. Those who joined become pupils too. */
export function keepPlayers(state: State, typedName: string, day: string): Change {
  const { play } = state;
  if (!play) return {};
  const { game, lesson } = play;
  const name = newName(state.classes, typedName);
  const isTyped = lesson?.className === TYPED;
  const { names, absent } = isTyped ? lineUpOn(classCalled(state, TYPED), lesson.day) : lineUpOf(game);
  const group = { name, pupils: names, absent: { day: lesson?.day ?? day, pupils: absent } };
  if (isTyped) return withTypedKept(state, group, day);
  return {
    ...withKept(
      state,
      { ...group, ruleSet: game.settings.ruleSet, settings: ownedByClass(state, TYPED).settings },
      day,
    ),
    play: { ...play, lesson: { className: name, day } },
  };
}

export function editClass(state: State, oldName: string, typedName: string, roster: Roster): Change {
  const { form, classes, play } = state;
  const name = newName(
    classes.filter((other) => other.name !== oldName),
    typedName,
  );
  return {
    ...withPupils(state, oldName, playersIn(roster), name),
    form: form.className === oldName ? { ...form, className: name } : form,
    play: withLessonsOf(play, oldName, name),
    news: `${name} has been changed.`,
  };
}

export function addPupil(state: State, name: string, pupil: string): Change {
  const pupils = [...new Set([...classCalled(state, name).pupils, pupil])];
  return { ...withPupils(state, name, pupils), news: `${pupil} has been added to ${name}.` };
}

export function removePupil(state: State, name: string, pupil: string): Change {
  const pupils = classCalled(state, name).pupils.filter((other) => other !== pupil);
  return { ...withPupils(state, name, pupils), news: `${pupil} has been removed from ${name}.` };
}

export function toggleAbsent(state: State, name: string, pupil: string, day: string): Change {
  const today = attendanceOn(classCalled(state, name), day);
  return {
    ...withClass(state, name, { absent: { ...today, pupils: toggled(today.pupils, pupil) } }),
    ...withAttendance(state.play, { className: name, day }, pupil, today.pupils.includes(pupil)),
  };
}

export function deleteClass({ classes, play }: State, name: string): Change {
  return {
    classes: classes.filter((group) => group.name !== name),
    play: withLessonsOf(play, name, undefined),
    news: `${name} has been deleted.`,
  };
}

/** Keeps the games with their classes, when those get another name or none. */
export function withClassNames(
  play: Play | undefined,
  nameFor: (name: string) => string | undefined,
): Play | undefined {
  function follow(lesson: Lesson | undefined): Lesson | undefined {
    const className = lesson && nameFor(lesson.className);
    return lesson && className !== undefined ? { ...lesson, className } : undefined;
  }
  return play && { ...play, lesson: follow(play.lesson), earlierLesson: follow(play.earlierLesson) };
}

function withLessonsOf(play: Play | undefined, oldName: string, name: string | undefined): Play | undefined {
  return withClassNames(play, (each) => (each === oldName ? name : each));
}

/** Another list is another class. The games of the old one keep their own players. */
function withNewList({ form, play }: State, roster: Roster): Change {
  return { form: { ...form, roster, absent: undefined }, play: withLessonsOf(play, TYPED, undefined) };
}

/** The typed list gets a name, which leaves the field free for the next one. */
function withTypedKept(state: State, group: Class, day: string): Change {
  const form = { ...state.form, roster: EMPTY_ROSTER, absent: undefined, draft: undefined };
  return {
    ...withKept({ ...state, form }, { ...ownedByClass(state, TYPED), ...group }, day),
    play: withLessonsOf(state.play, TYPED, group.name),
  };
}

function withKept({ form, classes }: State, group: Class, day: string): Change {
  const { length } = lineUpOn(group, day).absent;
  return {
    classes: [...classes, { ...group, pupils: requirePupils(group.pupils) }],
    form: { ...form, className: group.name },
    news: `${group.name} has been kept, with ${plural(group.pupils.length, "pupil")}${length > 0 ? `, ${length} of them absent today` : ""}.`,
  };
}

function withPupils({ classes }: State, oldName: string, pupils: readonly string[], name = oldName): Change {
  return {
    classes: classes.map((group) =>
      group.name === oldName
        ? { ...group, name, pupils: requirePupils(pupils), absent: followingRenames(group, pupils) }
        : group,
    ),
  };
}

/** A name that has gone, where a new one has come in the same seat, is the same pupil. */
function followingRenames(
  { pupils: before, absent }: Class,
  after: readonly string[],
): Attendance | undefined {
  const [old, now] = [new Set(before), new Set(after)];
  const [gone, come] = [before.filter((name) => !now.has(name)), after.filter((name) => !old.has(name))];
  const behind = (names: readonly string[], name: string): string | undefined =>
    names[names.indexOf(name) - 1];
  const renamed = (name: string): string | undefined =>
    gone.length === come.length
      ? come[gone.indexOf(name)]
      : come.find((other) => behind(after, other) === behind(before, name));
  return (
    absent && {
      ...absent,
      pupils: absent.pupils.flatMap((name) => (gone.includes(name) ? (renamed(name) ?? []) : name)),
      guests: absent.guests?.filter((guest) => !now.has(guest)),
    }
  );
}

function requirePupils(names: readonly string[]): readonly string[] {
  if (names.length === 0) throw new InputError("a class needs at least one pupil: type their names");
  requireRoomFor(names.length);
  return names;
}
