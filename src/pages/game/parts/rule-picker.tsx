import type { JSX } from "preact";
import { sequence } from "../../../rules/answer.ts";
import { describeRule } from "../../../rules/explain.ts";
import { divisorsOf, type RuleSet } from "../../../rules/rule-set.ts";
import { Select } from "../../../ui/controls.tsx";
import { withTimesTable } from "../actions/rule-actions.ts";
import { originalOf } from "../rule-sets.ts";
import { called, titleOf, withPresets } from "../saved-names.ts";
import type { Page } from "../state.ts";
import { toneOf, wordsSaid } from "./tones.ts";
import { Word } from "./word.tsx";

const TIMES_TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(
  (table) => [table, `the ${table} times table`] as const,
);

interface Props {
  page: Page;
  /** The class or learner whose rules these are, if they have a name. */
  owner: string;
  ruleSet: RuleSet;
  hasDraft?: boolean;
  onChange(ruleSet: RuleSet): void;
}

export function RuleSetPicker({ page, owner, ruleSet, onChange }: Props): JSX.Element {
  const known = withPresets(page.state.ruleSets);
  const original = originalOf(page.state.ruleSets, ruleSet);
  const ownTitle = called(known, ruleSet.name) ? `${titleOf(ruleSet)}, changed` : titleOf(ruleSet);
  return (
    <Select
      label={owner ? `Rule set for ${owner}` : "Rule set"}
      value={original?.name ?? ""}
      options={[
        ...known.map((each) => [each.name ?? "", titleOf(each)] as const),
        ...(original ? [] : [["", ownTitle] as const]),
      ]}
      onChange={(name) => onChange(called(known, name) ?? ruleSet)}
    />
  );
}

/** A rule set, and a quick way to change its times tables. The Rules screen does the rest. */
export function RulePicker(props: Props): JSX.Element {
  const { ruleSet, hasDraft, onChange } = props;
  return (
    <div class="stack">
      <RuleSetPicker {...props} />
      {hasDraft && <p class="warning">An edit under Rules isn't finished, so it isn't in play.</p>}
      {ruleSet.rules.map((rule, index) => {
        const table = Number(divisorsOf({ rules: [rule] })?.[0]);
        if (hasDraft || rule.turn || rule.only || !TIMES_TABLES.some(([known]) => known === table)) {
          return <p key={index}>{describeRule(rule)}</p>;
        }
        return (
          <p key={index} class="sentence">
            Say <Word word={rule.word} ruleSet={ruleSet} /> for
            <Select
              inline
              label={`Times table for ${rule.word}`}
              value={table}
              options={TIMES_TABLES}
              onChange={(multipleOf) => onChange(withTimesTable(ruleSet, index, multipleOf))}
            />
          </p>
        );
      })}
    </div>
  );
}

/** How the count begins. It only illustrates what the picker says in words. */
export function Opening({ ruleSet }: { ruleSet: RuleSet }): JSX.Element {
  return (
    <p class="opening" aria-hidden="true">
      {[...sequence({ from: 1n, to: 15n }, ruleSet)].map((said, index) => (
        <span key={index} class={toneOf(wordsSaid(BigInt(index + 1), ruleSet))}>
          {said}
        </span>
      ))}
    </p>
  );
}
