import type { JSX } from "preact";
import { Select } from "../../parts/controls.tsx";
import { sequence } from "../../rules/answer.ts";
import { describeRule } from "../../rules/explain.ts";
import { presets } from "../../rules/presets.ts";
import { formatRuleSet } from "../../rules/rule-file.ts";
import { divisorsOf, type RuleSet, wordsOf } from "../../rules/rule-set.ts";
import type { Page } from "../state.ts";
import { toneOf, wordsSaid } from "./tones.ts";

const TIMES_TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(
  (table) => [table, `the ${table} times table`] as const,
);

export function PresetPicker({ page }: { page: Page }): JSX.Element {
  const all = Object.values(presets);
  const current = all.find((preset) => formatRuleSet(preset) === formatRuleSet(page.state.ruleSet));
  const options = all.map(({ name = "" }) => [name, name.charAt(0).toUpperCase() + name.slice(1)] as const);
  return (
    <Select
      label="Rule set"
      value={current?.name ?? ""}
      options={current ? options : [["", "Your own"], ...options]}
      onChange={(name) => {
        const ruleSet = all.find((preset) => preset.name === name) ?? page.state.ruleSet;
        if (current) page.update({ ruleSet });
        else page.replaceRules("The preset", () => ruleSet);
      }}
    />
  );
}

/** A preset, and a quick way to change its times tables. The Rules screen does the rest. */
export function RulePicker({ page }: { page: Page }): JSX.Element {
  const { joiner, rules } = page.state.ruleSet;
  return (
    <div class="stack">
      <PresetPicker page={page} />
      {rules.map((rule, index) => {
        const table = Number(divisorsOf({ rules: [rule] })?.[0]);
        if (rule.turn || rule.only || !TIMES_TABLES.some(([known]) => known === table)) {
          return <p key={index}>{describeRule(rule)}</p>;
        }
        return (
          <p key={index} class="sentence">
            Say <b class={`word ${toneOf([wordsOf(page.state.ruleSet).indexOf(rule.word)])}`}>{rule.word}</b>{" "}
            for
            <Select
              inline
              label={`Times table for ${rule.word}`}
              value={table}
              options={TIMES_TABLES}
              onChange={(multipleOf) =>
                page.update({
                  ruleSet: { joiner, rules: rules.with(index, { ...rule, when: { multipleOf } }) },
                })
              }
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
