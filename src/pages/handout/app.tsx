import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { at, InputError, orComplaint } from "../../base/errors.ts";
import { asSentence } from "../../base/text.ts";
import { en } from "../../check/report/en/en.ts";
import type { Locale } from "../../check/report/locale.ts";
import { findLocale, LOCALES } from "../../check/report/locale.ts";
import type { Assignment } from "../../check/tasks/assignment.ts";
import { BUILT_IN } from "../../check/tasks/built-in.ts";
import { type Choice, exerciseFor, nameOf } from "../../check/tasks/choice.ts";
import { Select } from "../../ui/controls.tsx";
import { FileButton } from "../../ui/file-buttons.tsx";
import { Header } from "../../ui/header.tsx";
import { Unreadable, useShelf } from "../../ui/shelf.tsx";
import { pythonQueue } from "./engines/page-runner.ts";
import { LearnerSide } from "./learner/learner-side.tsx";
import { goTo, place } from "./place.ts";
import { choiceIn, LARGEST_HANDOUT } from "./setting/own-copy.ts";
import { SettingScreen } from "./setting/setting-screen.tsx";
import { firstLocaleFor, Speaking } from "./speaking.ts";
import { ClassScreen } from "./teacher/class-screen.tsx";
import { CHOICE_SHELF } from "./work.ts";

const SCREENS = ["Write a program", "Check a class", "Set an assignment"] as const;
const LINKED: Record<string, (typeof SCREENS)[number]> = { "#mark": SCREENS[1], "#set": SCREENS[2] };

/** `fixed` is the exercise that the teacher set, if they did. */
export function App({ fixed }: { fixed: Choice | undefined }): JSX.Element {
  // A learner has this file, so in it a test's causes must be out of reach.
  const isTest = typeof fixed === "object" && fixed.hints === false;
  const screens = SCREENS.slice(0, isTest ? 2 : 3);
  const kept = useShelf(CHOICE_SHELF);
  // Another tab's choice doesn't change this one's.
  const [choice, setChoice] = useState(fixed ?? kept.value);
  const [screen, setScreen] = useState(
    screens.find((each) => each === (place().screen ?? LINKED[location.hash])) ?? SCREENS[0],
  );
  // The marking isn't read until a teacher asks for it.
  const [hasClass, setHasClass] = useState(screen === SCREENS[1]);
  const [edited, setEdited] = useState<Assignment>();
  const exercise = useMemo(() => exerciseFor(choice), [choice]);
  const [wanted, setWanted] = useState(() => findLocale(place().locale ?? ""));
  const learners = wanted ?? firstLocaleFor(choice);
  // The teacher's screens are in English.
  const say = screen === SCREENS[0] ? learners : en;
  const labels = [say.screen.writeTab, say.screen.classTab, say.screen.setTab];
  useLayoutEffect(() => void document.documentElement.setAttribute("lang", say.tag), [say]);
  // Python starts while the name is being typed. If it can't, Run and Check say why.
  useEffect(() => void pythonQueue.ready().catch(() => {}), []);

  function choose(chosen: Choice): void {
    setChoice(chosen);
    if (!fixed) kept.set(chosen);
  }

  function speak(tag: string): void {
    setWanted(findLocale(tag));
    goTo({ locale: tag });
  }

  function open(next: typeof screen, assignment?: Assignment): void {
    setScreen(next);
    setEdited(assignment);
    setHasClass(hasClass || next === SCREENS[1]);
    goTo({ screen: next });
  }

  return (
    <>
      <Header
        tabs={SCREENS.slice(0, fixed && screen !== SCREENS[2] ? 2 : 3).map((each, index) => ({
          label: labels[index] as string,
          isCurrent: each === screen,
          open: () => each === screen || open(each),
        }))}
      >
        {!fixed && screen !== SCREENS[2] && <Chooser choice={choice} say={say} onChoose={choose} />}
        {screen === SCREENS[0] && (
          <Select
            inline
            label={say.screen.helpLanguage}
            value={say.tag}
            options={LOCALES.map(({ tag, name }) => [tag, name])}
            onChange={speak}
          />
        )}
      </Header>
      <main>
        {!fixed && <Unreadable kept={kept} />}
        {/* Both stay in the page, so that a look at the task stops no marking. */}
        <div class="screen" hidden={screen !== SCREENS[0]}>
          <Speaking value={learners}>
            <LearnerSide exercise={exercise} />
          </Speaking>
        </div>
        <div class="screen" hidden={screen !== SCREENS[1]}>
          {hasClass && !isTest && (
            <ClassScreen
              choice={choice}
              onChoose={choose}
              onEdit={(assignment) => open(SCREENS[2], assignment)}
            />
          )}
          {isTest && (
            <p class="card">
              This handout has its hints turned off, so it marks no class. Open a plain handout, go to "Check
              a class", and drop this file there. Then drop your class's work.
            </p>
          )}
        </div>
        {screen === SCREENS[2] && <SettingScreen edited={edited} onSet={choose} />}
      </main>
    </>
  );
}

function Chooser({
  choice,
  say,
  onChoose,
}: {
  choice: Choice;
  say: Locale;
  onChoose(choice: Choice): void;
}): JSX.Element {
  const [lastOpened, setOpened] = useState<Choice>();
  const opened = typeof choice === "string" ? lastOpened : choice;
  useLayoutEffect(() => setOpened(opened), [opened]);
  const [complaint, setComplaint] = useState("");
  const choices = [...BUILT_IN.map(({ name }) => name), ...(opened ? [opened] : [])];

  function open(name: string, read: () => string): void {
    const assignment = orComplaint(() =>
      at(`${name} can't be used as an assignment`, () => choiceIn(read())),
    );
    setComplaint(assignment instanceof InputError ? asSentence(assignment.message) : "");
    if (assignment instanceof InputError) return;
    onChoose(assignment);
  }

  return (
    <div class="row chooser">
      <Select
        inline
        label={say.screen.exercise}
        value={choices.indexOf(choice)}
        options={choices.map((each, index) => [index, nameOf(each)] as const)}
        onChange={(index) => onChoose(choices[index] ?? choice)}
      />
      <FileButton label={say.screen.openAssignment} maxBytes={LARGEST_HANDOUT} onFile={open} />
      <p class="complaint" role="alert">
        {complaint}
      </p>
    </div>
  );
}
