import type { JSX } from "preact";
import { Button, Checkbox, Select, TextField } from "../../parts/controls.tsx";
import { numberTests, TEST_NAMES, type TestName } from "../../rules/number-tests.ts";
import type { Rule } from "../../rules/rule-set.ts";

/** A rule while it is being typed: its values are text, and may not be valid yet. */
export type DraftRule = Omit<Rule, "when"> & { readonly when: Partial<Record<TestName, unknown>> };

type Test = [name: TestName, value: unknown];

interface Props {
  rule: DraftRule;
  position: number;
  onChange(rule: DraftRule): void;
  onRemove?: (() => void) | undefined;
  onMoveUp?: (() => void) | undefined;
}

const TURNS = [
  [undefined, "then play on"],
  ["reverse", "then reverse the direction"],
  ["skip", "then skip a player"],
] as const;

function newTest(name: TestName, earlier: unknown): Test {
  if (!numberTests[name].bounds) return [name, true];
  return [name, earlier === true ? 7 : earlier];
}

export function RuleEditor({ rule, position, onChange, onRemove, onMoveUp }: Props): JSX.Element {
  const tests = Object.entries(rule.when) as Test[];
  const unused = TEST_NAMES.filter((name) => !(name in rule.when));
  const setTests = (next: Test[]): void => onChange({ ...rule, when: Object.fromEntries(next) });
  return (
    <fieldset class="card stack">
      <legend class="unseen">Rule {position}</legend>
      <p class="sentence">
        Say
        <TextField inline label="Word" value={rule.word} onChange={(word) => onChange({ ...rule, word })} />
        when the number
      </p>
      {tests.map(([name, value], index) => (
        <p key={index} class="sentence test">
          {index > 0 && "or"}
          <Select
            inline
            label="Test"
            value={name}
            options={[name, ...unused].map((option) => [option, numberTests[option].phrase] as const)}
            onChange={(next) => setTests(tests.with(index, newTest(next, value)))}
          />
          {value !== true && (
            <TextField
              inline
              numeric
              label="Value"
              value={String(value)}
              onChange={(text) => setTests(tests.with(index, [name, text]))}
            />
          )}
          {tests.length > 1 && (
            <Button label="Remove this test" onPress={() => setTests(tests.toSpliced(index, 1))}>
              ×
            </Button>
          )}
        </p>
      ))}
      <details>
        <summary>More for this rule</summary>
        <div class="stack">
          <Checkbox
            label="Say it once for each hit"
            value={!!rule.repeat}
            onChange={(repeat) => onChange({ ...rule, repeat })}
          />
          <Checkbox
            label="Say it and nothing else"
            value={!!rule.only}
            onChange={(only) => onChange({ ...rule, only })}
          />
          <Select
            inline
            label="In a circle"
            value={rule.turn}
            options={TURNS}
            onChange={(turn) => onChange({ ...rule, turn })}
          />
        </div>
      </details>
      <div class="row">
        {unused.slice(0, 1).map((name) => (
          <Button key="add" kind="quiet" onPress={() => setTests([...tests, newTest(name, true)])}>
            Add an “or”
          </Button>
        ))}
        {onMoveUp && (
          <Button kind="quiet" onPress={onMoveUp}>
            Move up
          </Button>
        )}
        {onRemove && (
          <Button kind="quiet" onPress={onRemove}>
            Remove
          </Button>
        )}
      </div>
    </fieldset>
  );
}
