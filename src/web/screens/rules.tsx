import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, TextField, Title } from "../../parts/controls.tsx";
import { download, FileButton } from "../../parts/files.tsx";
import { InputError, orComplaint } from "../../rules/errors.ts";
import { formatRuleSet, parseRuleSet } from "../../rules/rule-file.ts";
import { MAX_RULES, type RuleSet } from "../../rules/rule-set.ts";
import { fragmentFor } from "../link.ts";
import { HundredSquare } from "../parts/hundred-square.tsx";
import { type DraftRule, RuleEditor } from "../parts/rule-editor.tsx";
import { PresetPicker } from "../parts/rule-picker.tsx";
import type { Page } from "../state.ts";

interface Draft {
  readonly joiner?: string | undefined;
  readonly rules: readonly DraftRule[];
}

/** What is typed, which lasts for as long as the page's rules are the ones that it was typed over. */
interface Editing {
  readonly draft: Draft;
  readonly over: RuleSet;
  readonly complaint?: string;
}

const NEW_RULE: DraftRule = { word: "Whizz", when: { multipleOf: 7 } };

export function RulesScreen({ page }: { page: Page }): JSX.Element {
  const { ruleSet } = page.state;
  const [editing, setEditing] = useState<Editing>();
  const [isSharing, setSharing] = useState(false);
  const { draft, complaint }: Editing =
    editing?.over === ruleSet ? editing : { draft: ruleSet, over: ruleSet };
  const { joiner = "", rules } = draft;

  function edit(changes: Partial<Draft>): void {
    const next = { joiner, rules, ...changes };
    const parsed = orComplaint(() => parseRuleSet(next));
    if (parsed instanceof InputError) {
      const message = parsed.message.replace(
        /^rules\[(\d+)\]\.(when\.)?/,
        (_, index) => `Rule ${Number(index) + 1}, `,
      );
      setEditing({
        draft: next,
        over: ruleSet,
        complaint: `${message}. Until then, the last good rules apply.`,
      });
    } else {
      setEditing({ draft: next, over: parsed });
      page.update({ ruleSet: parsed });
    }
  }

  const moveUp = (rule: DraftRule, index: number): void =>
    edit({ rules: rules.toSpliced(index, 1).toSpliced(index - 1, 0, rule) });

  return (
    <div class="rules">
      <Title>Make your own rules</Title>
      <div class="stack">
        <PresetPicker page={page} />
        {rules.map((rule, index) => (
          <RuleEditor
            key={index}
            rule={rule}
            position={index + 1}
            onChange={(changed) => edit({ rules: rules.with(index, changed) })}
            onRemove={rules.length > 1 ? () => edit({ rules: rules.toSpliced(index, 1) }) : undefined}
            onMoveUp={index > 0 ? () => moveUp(rule, index) : undefined}
          />
        ))}
        <p class="complaint" role="alert">
          {complaint}
        </p>
        <div class="row">
          <Button disabled={rules.length >= MAX_RULES} onPress={() => edit({ rules: [...rules, NEW_RULE] })}>
            Add a rule
          </Button>
          <TextField
            label="Between words"
            placeholder="Nothing"
            value={joiner}
            onChange={(text) => edit({ joiner: text })}
          />
        </div>
        <div class="row">
          <FileButton
            label="Load a file"
            onFile={(name, read) => page.replaceRules(`The file ${name}`, () => parseRuleSet(read()))}
          />
          <Button onPress={() => download("fizzbuzz-rules.json", formatRuleSet(ruleSet))}>Save a file</Button>
          <Button onPress={() => setSharing(true)}>Share a link</Button>
        </div>
        <Button kind="primary big" onPress={() => page.update({ screen: "setup" })}>
          Play with these rules
        </Button>
      </div>
      <HundredSquare ruleSet={ruleSet} />
      {isSharing && (
        <Dialog title="Share these rules" onClose={() => setSharing(false)}>
          <p>
            The link holds the rules and no names. It works for anyone who can open this page at the same
            address.
          </p>
          <textarea
            aria-label="Link"
            rows={5}
            readOnly
            autofocus
            value={new URL(fragmentFor(ruleSet), location.href).href}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </div>
  );
}
