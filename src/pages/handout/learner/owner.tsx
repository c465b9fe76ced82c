import { safeName } from "../../../base/paths.ts";
/** Whose work it is: asked on arrival, and taken away on leaving. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Choice } from "../../../check/tasks/choice.ts";
import { Button, Checkbox, Dialog, onSubmit, TextField } from "../../../ui/controls.tsx";
import { claimUnnamed, isSameName, ownersOf } from "../work.ts";

export function WhoIsWorking({
  choice,
  onName,
}: {
  choice: Choice;
  onName(name: string): void;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  const [isClaiming, setClaiming] = useState(false);
  const [complaint, setComplaint] = useState<string>();
  const owners = ownersOf(choice).map(({ name }) => name);

  function submit(): void {
    const name = safeName(typed);
    const taken = owners.find((owner) => isSameName(owner, name));
    if (!/[\p{L}\p{N}]/u.test(typed)) setComplaint("Type your name.");
    else if (taken)
      setComplaint(
        `${taken} has work here already. If that is you, press your name below. If not, add more of your name.`,
      );
    else {
      if (isClaiming) claimUnnamed(choice, name);
      onName(name);
    }
  }

  return (
    <form class="card stack who" onSubmit={onSubmit(submit)}>
      <h2>Who is working?</h2>
      <TextField
        label="Your name"
        placeholder="First and last name"
        value={typed}
        complaint={complaint}
        onChange={setTyped}
      />
      {owners.includes("") && (
        <Checkbox
          label="The work that was saved here with no name is mine"
          value={isClaiming}
          onChange={setClaiming}
        />
      )}
      <button type="submit" class="primary">
        Start
      </button>
      <p class="hint">
        Your work is kept on this computer under your name, and your name goes on the file that you hand in.
      </p>
      {owners.some(Boolean) && (
        <fieldset class="row">
          <legend>Or carry on as</legend>
          {owners.filter(Boolean).map((name) => (
            <Button key={name} onPress={() => onName(name)}>
              {name}
            </Button>
          ))}
        </fieldset>
      )}
    </form>
  );
}

interface Props {
  owner: string;
  hasWork: boolean;
  onDownload(): void;
  onLeave(removesWork: boolean): void;
  onClose(): void;
}

/** Work can be removed only once it has been downloaded, and in a press of its own, as a download can fail. */
export function Finishing({ owner, hasWork, onDownload, onLeave, onClose }: Props): JSX.Element {
  const [isDownloaded, setDownloaded] = useState(false);
  function download(): void {
    onDownload();
    setDownloaded(true);
  }
  return (
    <Dialog title={`Finish as ${owner}`} onClose={onClose}>
      <div class="stack">
        <p>
          {hasWork
            ? "On a shared computer, download your work on this task, and then remove it, so that nobody else can read it."
            : "You have written nothing for this task yet."}
        </p>
        {hasWork && (
          <>
            <Button isHome kind={isDownloaded ? undefined : "primary"} onPress={download}>
              Download my work
            </Button>
            <Button
              kind={isDownloaded ? "primary" : undefined}
              disabled={!isDownloaded}
              onPress={() => onLeave(true)}
            >
              I have the file: remove my work
            </Button>
          </>
        )}
        <Button kind="quiet" onPress={() => onLeave(false)}>
          {hasWork ? "Leave, and keep my work here" : "Leave"}
        </Button>
      </div>
    </Dialog>
  );
}
