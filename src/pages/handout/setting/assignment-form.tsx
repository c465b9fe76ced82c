import type { JSX } from "preact";
import { asSentence } from "../../../base/text.ts";
import { LOCALES } from "../../../check/report/locale.ts";
import {
  type Assignment,
  LANGUAGE_KEYS,
  LANGUAGE_NAMES,
  REQUIRED,
  USUAL_ASSIGNMENT,
} from "../../../check/tasks/assignment.ts";
import type { TypedKeys } from "../../../check/tasks/typed-keys.ts";
import { MAX_RULES } from "../../../rules/rule-set.ts";
import { Button, Checkbox, Select, TextField } from "../../../ui/controls.tsx";
import { RuleEditor } from "../../../ui/rule-editor.tsx";
import { applies, type Draft, STARTING_POINTS } from "./assignment-draft.ts";

type Key = keyof TypedKeys;

interface Props {
  draft: Draft;
  /** It begins with the key that it is about. */
  complaint: string;
  onChange(draft: Draft): void;
  onStart(assignment: Assignment): void;
}

const TASKS = {
  count: "Counts a fixed range",
  "count-to": "Counts to a number that it is given",
  one: "Answers one number",
};
const WAYS = {
  stdin: "Typed, one a line",
  line: "Typed, all on one line",
  argument: "As command-line arguments",
  function: "As a function's parameters",
};
const REQUIREMENTS = { loop: "a loop", for: "a for loop", while: "a while loop", function: "a function" };
const RETURNS = { "": "Its answers", text: "Its answers, as text only", nothing: "Nothing: it prints them" };
const WAYS_WITH_NO_INPUT = { stdin: "A whole program", function: "A function with no parameter" };
const RARE =
  /^(inputs|repeat|otherwise|suffix|separator|tests|cases|file|free|require|languages|weights|text|starter|rules\.joiner)/;

const LABELS: Record<string, string> = {
  ...{ name: "Name", task: "The program", from: "From", to: "To", given: "Its input comes", rules: "Rules" },
  ...{ function: "The function's name", returns: "It returns", inputs: "Inputs", repeat: "Keep answering" },
  ...{ suffix: "After the words", separator: "Between answers", otherwise: "In place of a plain number" },
  ...{ require: "It must use", languages: "Only in", tests: "Your own tests", cases: "Special cases" },
  ...{
    file: "The file to mark",
    weights: "Weights for part marks",
    text: "The task in your own words",
    starter: "What the editor begins with",
  },
};

/** A complaint about an assignment's file, with the form's names for its keys and choices. */
export function inFormsWords(complaint: string, isBesideField = false): string {
  const [, key = "", path = "", problem = complaint] = /^(\w+)([\w.[\]]*): (.*)/s.exec(complaint) ?? [];
  const item = /\[(\d+)\]/.exec(path)?.[1];
  const place = [!isBesideField && LABELS[key], item && `number ${Number(item) + 1}`]
    .filter(Boolean)
    .join(", ");
  const names: Record<string, string> = { ...LABELS, ...TASKS, stdin: WAYS.stdin };
  const reworded = problem
    .replace(/(?<=task |set |what |to )"([\w-]+)"/g, (whole, name) =>
      name in names && name !== "to" ? `"${names[name]}"` : whole,
    )
    .replace(/^unknown key; expected/, "name");
  return asSentence(place ? `${place}: ${reworded}` : reworded);
}

export function AssignmentForm({ draft, complaint, onChange, onStart }: Props): JSX.Element {
  const { keys, rules } = draft;
  const set = (key: Key, text: string | undefined): void =>
    onChange({ ...draft, keys: { ...keys, [key]: text } });
  const about = (key: string): string | undefined =>
    complaint.startsWith(key) && /^\W/.test(complaint.slice(key.length))
      ? inFormsWords(complaint, true)
      : undefined;

  const field = (
    key: Key,
    label: string,
    more?: { placeholder?: string; rows?: number },
  ): JSX.Element | false =>
    applies(key, keys) && (
      <TextField
        {...{ label, ...more }}
        value={keys[key] ?? ""}
        complaint={about(key)}
        onChange={(text) => set(key, text || undefined)}
      />
    );
  const choice = (key: Key, label: string, options: Record<string, string>): JSX.Element | false =>
    applies(key, keys) && (
      <Select
        label={label}
        value={keys[key] ?? ""}
        options={Object.entries(options)}
        onChange={(text) => set(key, text)}
      />
    );
  function ticks(key: Key, legend: string, options: readonly (readonly [string, string])[]): JSX.Element {
    const ticked = (keys[key] ?? "").split(", ");
    const tick = (name: string, isOn: boolean): void =>
      set(
        key,
        options
          .flatMap(([each]) => ((each === name ? isOn : ticked.includes(each)) ? [each] : []))
          .join(", "),
      );
    return (
      <fieldset class="row">
        <legend>{legend}</legend>
        {options.map(([name, label]) => (
          <Checkbox
            key={name}
            label={label}
            value={ticked.includes(name)}
            onChange={(isOn) => tick(name, isOn)}
          />
        ))}
        {about(key) && (
          <p class="complaint" role="alert">
            {about(key)}
          </p>
        )}
      </fieldset>
    );
  }

  return (
    <div class="stack">
      <div class="row halves">
        {field("name", "Name")}
        <Select
          label="Start from"
          value={-1}
          options={[
            [-1, "A ready one…"],
            ...[USUAL_ASSIGNMENT, ...STARTING_POINTS].map(
              ({ name }, index) => [index, index === 0 ? "Classic" : name] as const,
            ),
          ]}
          onChange={(index) => onStart(STARTING_POINTS[index - 1] ?? USUAL_ASSIGNMENT)}
        />
      </div>
      <div class="row">
        {choice("task", "The program", TASKS)}
        {field("from", keys.task === "one" ? "Lowest number" : "From")}
        {field("to", "To")}
        {choice("locale", "Learners read", {
          "": "Their browser's language",
          ...Object.fromEntries(LOCALES.map(({ tag, name }) => [tag, name])),
        })}
      </div>
      <div class="row">
        {applies("tests", keys) ? (
          choice("given", "Its input comes", WAYS)
        ) : (
          <Select
            label="Learners write"
            value={keys.given === "function" ? "function" : "stdin"}
            options={Object.entries(WAYS_WITH_NO_INPUT)}
            onChange={(given) => set("given", given)}
          />
        )}
        {field("function", "The function's name")}
        {choice("returns", "It returns", RETURNS)}
      </div>
      {rules.map((rule, index) => {
        const change = (changed: typeof rule): void =>
          onChange({ ...draft, rules: rules.with(index, changed) });
        return (
          <RuleEditor
            key={index}
            {...{ rule, position: index + 1, onType: change, onChange: change, hasNoCircle: true }}
            onRemove={rules.length > 1 && (() => onChange({ ...draft, rules: rules.toSpliced(index, 1) }))}
            onMoveUp={
              index > 0 &&
              (() => onChange({ ...draft, rules: rules.toSpliced(index, 1).toSpliced(index - 1, 0, rule) }))
            }
          />
        );
      })}
      <div class="row">
        <Button
          disabled={rules.length === MAX_RULES}
          onPress={() =>
            onChange({
              ...draft,
              rules: [...rules, { word: "Whizz", tests: [{ name: "multipleOf", value: "7" }] }],
            })
          }
        >
          Add a rule
        </Button>
      </div>
      <details ref={(details) => void (details && RARE.test(complaint) && details.setAttribute("open", ""))}>
        <summary>More settings</summary>
        <div class="stack">
          {field("inputs", "Inputs, in order: from, to, before, number, divisor or word", {
            placeholder: "divisor, divisor, to",
          })}
          {field("repeat", 'Keep answering until this input, or until the "end"', { placeholder: "0" })}
          <div class="row">
            <TextField
              label="Between two words"
              value={draft.joiner}
              complaint={about("rules.joiner")}
              onChange={(joiner) => onChange({ ...draft, joiner })}
            />
            {field("suffix", "After the words", { placeholder: "Nothing" })}
            {field("separator", "Between answers")}
          </div>
          {keys.otherwise !== "" && field("otherwise", "In place of a plain number")}
          <Checkbox
            label="Leave the plain numbers out"
            value={keys.otherwise === ""}
            onChange={(isOn) => set("otherwise", isOn ? "" : undefined)}
          />
          {ticks(
            "require",
            "It must use",
            REQUIRED.map((name) => [name, REQUIREMENTS[name]]),
          )}
          {ticks("languages", "Only in", Object.entries(LANGUAGE_NAMES))}
          {ticks("free", "Don't mark", [
            ["capitals", "Capitals"],
            ["layout", "Layout"],
          ])}
          <Checkbox
            label="No hints: it is a test"
            value={keys.hints === "false"}
            onChange={(isOn) => set("hints", isOn ? "false" : undefined)}
          />
          {field("tests", "Your own tests: one a line, with commas between its inputs", { rows: 3 })}
          {field("cases", "Special cases: one a line, as input => what must be printed", {
            rows: 3,
            placeholder: "0 => Too small",
          })}
          {field("file", "The file to mark, if learners hand in several", { placeholder: "lab3.py" })}
          {field("weights", "Weights for part marks", {
            placeholder: "runs=1, range=2, answers=4, format=1",
          })}
          {field("text", "The task in your own words", { rows: 4 })}
          {LANGUAGE_KEYS.filter(
            (key) =>
              /^(python|javascript)$/.test(key) ||
              keys[`starter.${key}`] ||
              keys.languages?.split(", ").includes(key),
          ).map((key) =>
            field(`starter.${key}`, `What the editor begins with, in ${LANGUAGE_NAMES[key]}`, { rows: 3 }),
          )}
        </div>
      </details>
    </div>
  );
}
