/** The one question that stands between a learner and the editor. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { safeName } from "../../../base/paths.ts";
import type { Choice } from "../../../check/tasks/choice.ts";
import { useOtherTabs } from "../../../ui/browser-storage.ts";
import { Button, Checkbox, onSubmit, TextField } from "../../../ui/controls.tsx";
import { giveTo, isSameName, ownersHere, piecesOf } from "../pieces.ts";
import { useSay } from "../speaking.ts";
import { keyOf } from "../work.ts";

interface Props {
  choice: Choice;
  onName(name: string): void;
}

export const isName = (typed: string): boolean => /[\p{L}\p{N}]/u.test(typed);

export function WhoIsWorking({ choice, onName }: Props): JSX.Element {
  const { screen } = useSay();
  const [typed, setTyped] = useState("");
  const [isClaiming, setClaiming] = useState(false);
  const [isAsked, setAsked] = useState(false);
  const [, redraw] = useState({});
  useOtherTabs(() => redraw({}));
  const owners = ownersHere();
  const unnamed = piecesOf("").filter(({ exerciseKey }) => exerciseKey === keyOf(choice));
  const name = safeName(typed);
  const taken = owners.find((owner) => isSameName(owner, name));
  const complaint = isName(typed) ? taken && screen.nameTaken(taken) : screen.typeName;

  function submit(): void {
    setAsked(true);
    if (complaint) return;
    if (isClaiming) giveTo(name, unnamed);
    onName(name);
  }

  function type(text: string): void {
    setTyped(text);
    setAsked(false);
  }

  return (
    <form class="card stack who" onSubmit={onSubmit(submit)}>
      <h2>{screen.whoIsWorking}</h2>
      <TextField
        label={screen.yourName}
        placeholder={screen.namePlaceholder}
        value={typed}
        complaint={isAsked ? complaint : undefined}
        onChange={type}
      />
      {unnamed.length > 0 && (
        <Checkbox label={screen.claimUnnamed} value={isClaiming} onChange={setClaiming} />
      )}
      <button type="submit" class="primary">
        {screen.start}
      </button>
      <p class="hint">{screen.whereKept}</p>
      {owners.length > 0 && (
        <fieldset class="row">
          <legend>{screen.carryOn}</legend>
          {owners.map((owner) => (
            <Button key={owner} onPress={() => onName(owner)}>
              {owner}
            </Button>
          ))}
        </fieldset>
      )}
    </form>
  );
}
