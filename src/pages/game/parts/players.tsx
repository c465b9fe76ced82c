/** Who plays: names that are typed, or a class that was kept. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../base/text.ts";
import { Button, Checkbox, Select } from "../../../ui/controls.tsx";
import { FileButton } from "../../../ui/file-buttons.tsx";
import {
  chooseClass,
  editClass,
  loadNames,
  removePupil,
  toggleAbsent,
  typeNames,
} from "../actions/class-actions.ts";
import { today } from "../now.ts";
import { attendanceOn, lineUpOn, ownedByClass, TYPED } from "../owners.ts";
import { called } from "../saved-names.ts";
import type { Class, Page } from "../state.ts";
import { rosterOf } from "../typed-roster.ts";
import { NameDialog } from "./fields.tsx";
import { RosterField, Ticks } from "./roster-field.tsx";

export function Players(props: { page: Page; onKeep(): void; onEdit(group: Class): void }): JSX.Element {
  const { page } = props;
  const { form, classes } = page.state;
  const chosen = called(classes, form.className);
  return (
    <section class="card stack" aria-label="Players">
      {chosen ? (
        <>
          <Register
            page={page}
            group={chosen}
            onRemove={(pupil) => page.run(removePupil, chosen.name, pupil)}
          />
          <div class="row">
            <Button onPress={() => props.onEdit(chosen)}>Edit the class</Button>
          </div>
        </>
      ) : (
        <RosterField
          value={form.roster}
          onChange={(roster) => page.run(typeNames, roster)}
          register={(pupils, remove) => (
            <Register page={page} group={{ name: TYPED, pupils, absent: form.absent }} onRemove={remove} />
          )}
        >
          <div class="row spread">
            {form.roster.text.trim() === "" ? (
              <p class="hint">No names? Four will play.</p>
            ) : (
              <Button onPress={props.onKeep}>Keep as a class</Button>
            )}
            <FileButton isTable label="Load names" onFile={(name, read) => page.run(loadNames, name, read)} />
          </div>
        </RosterField>
      )}
    </section>
  );
}

/** It stands above all that a class owns, so that nobody changes the last class's things on the way to their own. */
export function ClassPicker({ page }: { page: Page }): JSX.Element | null {
  const { classes } = page.state;
  if (classes.length === 0) return null;
  return (
    <div class="row whose">
      <Select
        label="Class"
        options={[
          ...classes.map(({ name }) => [name, name] as const),
          [TYPED, "Other names, or a new class"],
        ]}
        value={ownedByClass(page.state).name}
        onChange={(name) => page.run(chooseClass, name)}
      />
    </div>
  );
}

/** An untick lasts for the day. Whoever is unticked can be removed for good. */
function Register({
  page,
  group,
  onRemove,
}: {
  page: Page;
  group: Class;
  onRemove(pupil: string): void;
}): JSX.Element {
  const day = today();
  const { names, absent } = lineUpOn(group, day);
  const { guests } = attendanceOn(group, day);
  return (
    <Ticks
      legend={`${plural(names.length - absent.length, "player")}${absent.length > 0 ? `, ${absent.length} absent today` : ". Untick who is absent today"}`}
      rows={names}
      tick={(pupil) => (
        <span key={pupil} class="pupil">
          <Checkbox
            label={guests.includes(pupil) ? `${pupil} (today only)` : pupil}
            value={!absent.includes(pupil)}
            onChange={() => page.run(toggleAbsent, group.name, pupil, day)}
          />
          {absent.includes(pupil) && !guests.includes(pupil) && (
            <Button kind="quiet" label={`Remove ${pupil}`} onPress={() => onRemove(pupil)}>
              Remove
            </Button>
          )}
        </span>
      )}
    />
  );
}

export function ClassDialog({
  page,
  group,
  onClose,
}: {
  page: Page;
  group: Class;
  onClose(): void;
}): JSX.Element {
  const [roster, setRoster] = useState(() => rosterOf(group.pupils));
  return (
    <NameDialog
      title="Edit the class"
      label="Name of the class"
      name={group.name}
      onKeep={(name) => page.tryTo(editClass, group.name, name, roster)}
      onClose={onClose}
    >
      <RosterField
        value={roster}
        onChange={setRoster}
        register={(pupils, remove) => (
          <Ticks
            legend={plural(pupils.length, "pupil")}
            rows={pupils}
            tick={(pupil) => (
              <Button key={pupil} kind="quiet" label={`Remove ${pupil}`} onPress={() => remove(pupil)}>
                {pupil} ×
              </Button>
            )}
          />
        )}
      />
    </NameDialog>
  );
}
