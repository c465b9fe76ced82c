import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LearnersSettings } from "../../../game/learner.ts";
import { type RuleSet, saysTheSame } from "../../../rules/rule-set.ts";
import { Button, Checkbox, onSubmit, Select, Title } from "../../../ui/controls.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { addLearner, setPractice } from "../actions/learner-actions.ts";
import { isHalfDone, startRound } from "../actions/practice-actions.ts";
import { open } from "../actions/view-actions.ts";
import { learnersIn, USUAL_FORM } from "../form.ts";
import { newSeed } from "../now.ts";
import { chosenSettings, learnersAmong } from "../owners.ts";
import { FormField, fieldOf, NameDialog, RangeFields } from "../parts/fields.tsx";
import { PairRecord, ProgressCard } from "../parts/progress-card.tsx";
import { Opening, RulePicker } from "../parts/rule-picker.tsx";
import { labelled } from "../rule-sets.ts";
import { called, inOrder, titleOf } from "../saved-names.ts";
import type { Page, Round } from "../state.ts";

export function PracticeScreen({ page }: { page: Page }): JSX.Element {
  const { form, learners, rounds } = page.state;
  const [isAdding, setAdding] = useState(false);
  const [isClockShown, setClockShown] = useState(false);
  const settings = chosenSettings(page.state);
  const { ruleSet } = settings;
  const owner = form.isPair ? "the pair" : form.learner === USUAL_FORM.learner ? "" : form.learner;
  const fields = {
    values: settings,
    change: (changes: Partial<LearnersSettings>) => page.run(setPractice, changes),
  };
  const underWay = rounds.filter(
    (round) => isHalfDone(round.practice) && round.learners.includes(form.learner),
  );
  return (
    <>
      <form class="setup" onSubmit={onSubmit(() => page.run(startRound, newSeed()))}>
        <div class="row heading">
          <Title>{form.isPair ? "Take turns for the longest streak" : "Practise on your own"}</Title>
          {learnersAmong(learners).length > 0 && (
            <Button onPress={() => page.run(open, "overview")}>Who finds what hard</Button>
          )}
        </div>
        <WhoPractises page={page} onAdd={() => setAdding(true)} />
        <Opening ruleSet={ruleSet} />
        {underWay.map((round) => (
          <Notice
            key={round.id}
            text={`A round is under way. ${describeRound(round)}.`}
            actions={{ "Go on with it": () => page.run(open, "round", round.id) }}
          />
        ))}
        <div class="columns">
          <section class="card stack" aria-label="Rules">
            <RulePicker
              page={page}
              owner={owner}
              ruleSet={ruleSet}
              onChange={(chosen) => fields.change({ ruleSet: chosen })}
            />
            {!form.isPair && <OtherRecords page={page} chosen={ruleSet} />}
          </section>
          <section class="card stack" aria-label="The round">
            {!form.isPair && <RangeFields fields={fields} />}
            <details
              open={isClockShown || settings.practiceSeconds !== ""}
              onToggle={(event) => setClockShown(event.currentTarget.open)}
            >
              <summary>Against the clock</summary>
              <FormField fields={fields} field="practiceSeconds" numeric placeholder="No clock" />
            </details>
          </section>
        </div>
        <button type="submit" class="primary big start">
          Start practising
        </button>
        {form.isPair ? (
          <PairRecord page={page} names={learnersIn(form)} ruleSet={ruleSet} />
        ) : (
          <ProgressCard
            page={page}
            name={form.learner}
            ruleSet={ruleSet}
            onHard={() => page.run(startRound, newSeed(), "hard numbers")}
          />
        )}
      </form>
      {isAdding && (
        <NameDialog
          title="Add a learner"
          label="Learner's name"
          onKeep={(name) => page.tryTo(addLearner, name)}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}

/** The name comes first, so that a child who fills the screen in from the top changes only their own. */
function WhoPractises({ page, onAdd }: { page: Page; onAdd(): void }): JSX.Element {
  const { form, learners } = page.state;
  function choice(place: "learner" | "partner", label: string): JSX.Element {
    const names = new Set([...inOrder(learners).map(({ name }) => name), USUAL_FORM[place], form[place]]);
    return (
      <Select
        label={label}
        options={[...names].map((name) => [name, name] as const)}
        {...fieldOf(page, place)}
      />
    );
  }
  return (
    <div class="row whose">
      {(form.isPair || learners.some(({ name }) => name !== USUAL_FORM.learner)) &&
        choice("learner", "Who is practising?")}
      {form.isPair && choice("partner", "With whom?")}
      <Button onPress={onAdd}>Add a learner</Button>
      <Checkbox label="In a pair" {...fieldOf(page, "isPair")} />
    </div>
  );
}

/** A record outlives its rule set, and an edit to it. */
function OtherRecords({ page, chosen }: { page: Page; chosen: RuleSet }): JSX.Element | null {
  const { form, learners, ruleSets } = page.state;
  const others = (called(learners, form.learner)?.histories ?? [])
    .filter(({ ruleSet }) => !saysTheSame(ruleSet, chosen))
    .map(({ ruleSet }) => labelled(ruleSets, ruleSet));
  if (others.length === 0) return null;
  return (
    <div class="row others">
      <p class="hint">Also practised:</p>
      {others.map((ruleSet, index) => (
        <Button key={index} kind="quiet" onPress={() => page.run(setPractice, { ruleSet })}>
          {titleOf(ruleSet)}
        </Button>
      ))}
    </div>
  );
}

export function describeRound({ learners, practice: { settings, answeredRight, size } }: Round): string {
  const done = settings.endsAtSlip ? `${answeredRight} in a row` : `${answeredRight} of ${size}`;
  return `${learners.join(" and ")}, ${titleOf(settings.ruleSet)}: ${done}`;
}
