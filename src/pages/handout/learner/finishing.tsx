/** Leaving a computer, with all of one's work or without it; and mending one's name. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { safeName } from "../../../base/paths.ts";
import { tellOtherTabs } from "../../../ui/browser-storage.ts";
import { Button, Dialog, onSubmit, TextField } from "../../../ui/controls.tsx";
import { load } from "../../../ui/shelf.tsx";
import { giveTo, isSameName, LEFT_KEY, ownersHere, piecesOf, removeWorkOf } from "../pieces.ts";
import { useSay } from "../speaking.ts";
import type { Work } from "../work.ts";
import { shelfAt, writtenIn } from "../work.ts";
import { isName } from "./who-is-working.tsx";
import { downloadWork } from "./work-files.ts";

interface Props {
  owner: string;
  /** What is in the editor, which a browser that can't save has nowhere else. */
  current: { readonly key: string; readonly exerciseName: string; readonly work: Work };
  /** With no name, the page asks who is working. */
  onOwner(name: string | undefined): void;
  onClose(): void;
}

/** Work can be removed only once it has been downloaded, and in a press of its own, as a download can fail. */
export function Finishing({ owner, current, onOwner, onClose }: Props): JSX.Element {
  const { screen, phrases } = useSay();
  const [isDownloaded, setDownloaded] = useState(false);
  const stored = piecesOf(owner)
    .filter(({ key }) => key !== current.key)
    .map(({ key, exerciseName }) => ({ exerciseName, work: load(shelfAt(key)).value }));
  const pieces = [current, ...stored].filter(({ work }) => writtenIn(work).length > 0);
  const hasWork = pieces.length > 0;

  function downloadAll(): void {
    for (const { exerciseName, work } of pieces)
      for (const kind of writtenIn(work)) downloadWork(owner, exerciseName, kind, work[kind]);
    setDownloaded(true);
  }

  function become(name: string | undefined): void {
    tellOtherTabs(LEFT_KEY, owner);
    onOwner(name);
  }

  function removeAndLeave(): void {
    removeWorkOf(owner);
    become(undefined);
  }

  return (
    <Dialog title={screen.finishAs(owner)} closeLabel={screen.close} onClose={onClose}>
      <div class="stack">
        <p>
          {hasWork
            ? screen.whyRemove(phrases.allOf(pieces.map(({ exerciseName }) => exerciseName)))
            : screen.nothingWritten}
        </p>
        {hasWork && (
          <>
            <Button isHome kind={isDownloaded ? undefined : "primary"} onPress={downloadAll}>
              {screen.downloadWork}
            </Button>
            <Button
              kind={isDownloaded ? "primary" : undefined}
              disabled={!isDownloaded}
              onPress={removeAndLeave}
            >
              {screen.removeWork}
            </Button>
          </>
        )}
        <Button kind="quiet" onPress={() => become(undefined)}>
          {hasWork ? screen.leaveAndKeep : screen.leave}
        </Button>
        <Renaming owner={owner} current={current} onRenamed={become} />
      </div>
    </Dialog>
  );
}

function Renaming({
  owner,
  current,
  onRenamed,
}: Pick<Props, "owner" | "current"> & { onRenamed(name: string): void }): JSX.Element {
  const { screen } = useSay();
  const [typed, setTyped] = useState(owner);
  const [complaint, setComplaint] = useState<string>();

  function submit(): void {
    const name = safeName(typed);
    const taken = ownersHere().find((other) => isSameName(other, name) && !isSameName(other, owner));
    const pieces = piecesOf(owner);
    const isUnsaved = writtenIn(current.work).length > 0 && !pieces.some(({ key }) => key === current.key);
    if (!isName(typed)) setComplaint(screen.typeName);
    else if (taken) setComplaint(screen.nameInUse(taken));
    else if (!isUnsaved && giveTo(name, pieces)) onRenamed(name);
    else setComplaint(screen.renameFailed);
  }

  return (
    <details>
      <summary>{screen.mendName}</summary>
      <form class="row" onSubmit={onSubmit(submit)}>
        <TextField label={screen.yourName} value={typed} complaint={complaint} onChange={setTyped} />
        <button type="submit">{screen.rename}</button>
      </form>
    </details>
  );
}
