import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { at, InputError, orComplaint } from "../../../base/errors.ts";
import { safeName } from "../../../base/paths.ts";
import { asSeen, asSentence, plural } from "../../../base/text.ts";
import { suits } from "../../../check/class/programs.ts";
import { en } from "../../../check/report/en/en.ts";
import { describeProbe } from "../../../check/report/fault-text.ts";
import { localeFor } from "../../../check/report/locale.ts";
import type { Assignment } from "../../../check/tasks/assignment.ts";
import { formatAssignment } from "../../../check/tasks/assignment-file.ts";
import { answersFor } from "../../../check/tasks/exercise.ts";
import { Button, TextField } from "../../../ui/controls.tsx";
import { download, FileButton } from "../../../ui/file-buttons.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Unreadable, useShelf } from "../../../ui/shelf.tsx";
import { PAGE_LANGUAGES } from "../engines/page-runner.ts";
import { LearnerScreen } from "../learner/learner-screen.tsx";
import { Speaking } from "../speaking.ts";
import { Task } from "../task.tsx";
import { shelfAt, TRIAL_KEY } from "../work.ts";
import { DRAFT_SHELF, type Draft, draftOf, made } from "./assignment-draft.ts";
import { AssignmentForm, inFormsWords } from "./assignment-form.tsx";
import { assignmentIn, handoutFor, LARGEST_HANDOUT, linkFor } from "./own-copy.ts";

interface News {
  readonly text: string;
  readonly link?: string;
  readonly replaced?: Draft;
}

interface Props {
  /** The assignment that the teacher has come to change. */
  edited: Assignment | undefined;
  onSet(assignment: Assignment): void;
}

export function SettingScreen({ edited, onSet }: Props): JSX.Element {
  const kept = useShelf(DRAFT_SHELF);
  const result = useMemo(() => made(kept.value), [kept.value]);
  const [news, setNews] = useState<News>();
  const [isTrying, setTrying] = useState(false);
  const { assignment, exercise } = result instanceof InputError ? {} : result;

  function change(draft: Draft, next?: News): void {
    kept.set(draft);
    setNews(next);
  }

  /** However often the form is filled in, Undo gives back what the teacher had typed. */
  const fillIn = (from: Assignment): void =>
    change(draftOf(from), {
      text: "The form has been filled in afresh.",
      replaced: news?.replaced ?? kept.value,
    });
  useLayoutEffect(() => edited && fillIn(edited), [edited]);

  function openFile(name: string, read: () => string): void {
    const opened = orComplaint(() => at(`${name} can't be opened`, () => assignmentIn(read())));
    if (opened instanceof InputError) setNews({ ...news, text: asSentence(opened.message) });
    else fillIn(opened);
  }

  function handOut(work: (whole: Assignment) => News): void {
    if (!assignment) return;
    setNews(work(assignment));
    onSet(assignment);
  }

  function save(ending: string, content: (whole: Assignment) => string, advice: string): void {
    handOut((whole) => {
      download(safeName(whole.name) + ending, content(whole));
      return { text: `Saved ${safeName(whole.name)}${ending}. ${advice}` };
    });
  }

  function copyLink(whole: Assignment): News {
    navigator.clipboard?.writeText(linkFor(whole)).catch(() => {});
    return { text: "This link opens the assignment for learners.", link: linkFor(whole) };
  }

  if (isTrying && exercise) {
    return (
      <>
        <Notice
          text="This is what learners will see. Your solution stays in this browser."
          actions={{ "Back to the form": () => setTrying(false) }}
        />
        <Speaking value={localeFor(exercise.choice)}>
          <LearnerScreen shelf={shelfAt(TRIAL_KEY, exercise.starter)} exercise={exercise} />
        </Speaking>
      </>
    );
  }
  return (
    <div class="setting">
      <div class="stack">
        <div class="row heading">
          <h1>Set an assignment</h1>
          <FileButton label="Open a handout or an assignment" maxBytes={LARGEST_HANDOUT} onFile={openFile} />
        </div>
        <Unreadable kept={kept} />
        <AssignmentForm
          draft={kept.value}
          complaint={result instanceof InputError ? result.message : ""}
          onChange={change}
          onStart={fillIn}
        />
      </div>
      <div class="stack preview">
        <div class="row">
          <Button
            kind="primary"
            disabled={!assignment}
            onPress={() =>
              save(".html", handoutFor, "Give it to your class. Open it yourself to check their work.")
            }
          >
            Save a handout
          </Button>
          <Button disabled={!assignment} onPress={() => setTrying(true)}>
            Try your solution
          </Button>
          <Button
            disabled={!assignment}
            onPress={() => save(".json", formatAssignment, "The command takes this file.")}
          >
            Save the assignment
          </Button>
          {edited && (
            <Button
              disabled={!assignment}
              onPress={() => handOut(() => ({ text: 'Now go to "Check a class", and mark it again.' }))}
            >
              Use it for marking
            </Button>
          )}
          {location.protocol.startsWith("http") && (
            <Button disabled={!assignment} onPress={() => handOut(copyLink)}>
              Copy a link
            </Button>
          )}
        </div>
        {exercise && !PAGE_LANGUAGES.some((language) => suits(language, exercise)) && (
          <p class="card complaint">
            The handout runs only Python and JavaScript, so it can't check this assignment. Save the
            assignment, and use the fizzbuzz command.
          </p>
        )}
        {news && (
          <Notice
            text={news.text}
            actions={news.replaced ? { Undo: () => change(news.replaced as Draft) } : {}}
          />
        )}
        {news?.link && <TextField label="The link" value={news.link} onChange={() => {}} />}
        {result instanceof InputError && (
          <p class="card complaint">
            The task shows here once the form is mended. {inFormsWords(result.message)}
          </p>
        )}
        {exercise && (
          <Speaking value={localeFor(exercise.choice)}>
            <Task exercise={exercise} />
          </Speaking>
        )}
        {exercise && (
          <section class="card">
            <h2>{plural(exercise.probes.length, "test")}</h2>
            <ol>
              {exercise.probes.map((probe, index) => (
                <li key={index}>
                  With {asSeen(describeProbe(probe, exercise, en), 80)}:{" "}
                  <span class="hint">{asSeen(answersFor(probe).join(", "), 50) || "nothing"}</span>
                </li>
              ))}
            </ol>
          </section>
        )}
      </div>
    </div>
  );
}
