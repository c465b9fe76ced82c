import fc from "fast-check";

export const word = fc.constantFrom(
  "Fizz",
  "Buzz",
  "x",
  "7up",
  "12",
  "嘶",
  "Бум",
  "🎉",
  'a"b,c',
  "__proto__",
);
const joiner = fc.constantFrom("", " ", "–");
const flags = { repeat: fc.boolean(), only: fc.boolean(), turn: fc.constantFrom("reverse", "skip") };

const anyTests = fc
  .record(
    {
      multipleOf: fc.integer({ min: 1, max: 12 }),
      contains: fc.nat(9),
      endsWith: fc.nat(9),
      digitSum: fc.nat(20),
      prime: fc.constant(true),
      odd: fc.constant(true),
      square: fc.constant(true),
    },
    { requiredKeys: [] },
  )
  .filter((when) => Object.keys(when).length > 0);

function ruleSetWith(when) {
  const rule = fc.record({ word, when, ...flags }, { requiredKeys: ["word", "when"] });
  return fc.record({ joiner, rules: fc.array(rule, { minLength: 1, maxLength: 4 }) });
}

export const anyRuleSet = ruleSetWith(anyTests);
export const multiplesRuleSet = ruleSetWith(fc.record({ multipleOf: fc.integer({ min: 1, max: 12 }) }));
