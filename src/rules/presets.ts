import { freeze, type Rule, type RuleSet } from "./rule-set.ts";

function preset(name: string, joiner: string, ...rules: Rule[]): RuleSet {
  return freeze({ format: 1, name, joiner, rules });
}

function multiple(multipleOf: number, word: string): Rule {
  return { word, when: { multipleOf } };
}

function everyHit(digit: number, word: string): Rule {
  return { word, when: { multipleOf: digit, contains: digit }, repeat: true };
}

function clap(contains: number): Rule {
  return { word: "clap", when: { contains }, repeat: true };
}

/** The built-in rule sets. */
export const presets = Object.freeze({
  classic: preset("classic", "", multiple(3, "Fizz"), multiple(5, "Buzz")),
  lab: preset("lab", "", multiple(3, "fizz"), multiple(5, "buzz")),
  spoken: preset("spoken", " ", multiple(3, "fizz"), multiple(5, "buzz")),
  bizzbuzz: preset("bizzbuzz", "", multiple(3, "Bizz"), multiple(5, "Buzz")),
  raindrops: preset("raindrops", "", multiple(3, "Pling"), multiple(5, "Plang"), multiple(7, "Plong")),
  whizz: preset(
    "whizz",
    "",
    { word: "Fizz", when: { contains: 3 }, only: true },
    multiple(3, "Fizz"),
    multiple(5, "Buzz"),
    multiple(7, "Whizz"),
  ),
  sevens: preset("sevens", " ", { word: "Buzz", when: { multipleOf: 7, contains: 7 }, turn: "reverse" }),
  woof: preset("woof", " ", everyHit(3, "Fizz"), everyHit(5, "Buzz"), everyHit(7, "Woof")),
  claps: preset("claps", " ", clap(3), clap(6), clap(9)),
  primes: preset("primes", " ", multiple(3, "Bizz"), multiple(7, "Buzz"), {
    word: "Prime",
    when: { prime: true },
  }),
});

export function findPreset(name: string): RuleSet | undefined {
  return Object.values(presets).find((ruleSet) => ruleSet.name === name.trim().toLowerCase());
}
