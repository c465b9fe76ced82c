import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { answer } from "../../rules/answer.ts";
import { type RuleSet, wordsOf } from "../../rules/rule-set.ts";
import { toneOf, wordsSaid } from "./tones.ts";
import { Why } from "./why.tsx";

const NUMBERS = Array.from({ length: 100 }, (_, index) => BigInt(index + 1));
const SYMBOLS = [..."●▲■◆★✚○△□◇☆×◐▼▽◎"];
const MAX_SYMBOLS_IN_A_SQUARE = 3;

export function HundredSquare({ ruleSet }: { ruleSet: RuleSet }): JSX.Element {
  const [picked, setPicked] = useState(15n);
  const words = wordsOf(ruleSet);
  return (
    <section class="card stack pattern" aria-label="The pattern">
      <p class="row">
        {words.map((word, index) => (
          <b key={word} class={`word ${toneOf([index])}`}>
            {SYMBOLS[index]} {word}
          </b>
        ))}
      </p>
      <fieldset class="hundred">
        <legend class="unseen">Pick a number to see why</legend>
        {NUMBERS.map((number) => {
          const said = wordsSaid(number, ruleSet);
          return (
            <label key={number} class={toneOf(said)}>
              <input
                type="radio"
                name="square"
                aria-label={said.length > 0 ? `${number}: ${answer(number, ruleSet)}` : String(number)}
                checked={number === picked}
                onChange={() => setPicked(number)}
              />
              {String(number)}
              <small aria-hidden="true">
                {said.slice(0, MAX_SYMBOLS_IN_A_SQUARE).map((index) => SYMBOLS[index])}
              </small>
            </label>
          );
        })}
      </fieldset>
      <div role="status">
        <Why number={picked} ruleSet={ruleSet} />
      </div>
    </section>
  );
}
