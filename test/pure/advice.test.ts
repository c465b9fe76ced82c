/** What the transcript must say. `checker/transcript.test.ts` holds it to what the checker really does. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { en } from "../../src/check/report/en/en.ts";

const transcript = readFileSync("test/learners/transcript.txt", "utf8");
const entryOf = (name) => transcript.split(`=== ${name}\n`)[1].split("\n\n")[0];
const firstCardOf = (name) => /^line .*\n.*(\n {2}Like this.*)?/m.exec(entryOf(name))?.[0];

test("every mistake has a program", () => {
  const cards = transcript.match(/(?<=^(line \d+, )?)[a-z-]+(?=: )/gm);
  const fromOutput = transcript.match(/(?<=^from its output alone: ).*/gm).flatMap((ids) => ids.split(" "));
  const told = new Set([...cards, ...fromOutput]);
  expect(Object.keys(en.mistakes).filter((id) => !told.has(id))).toEqual([]);
});

test.each([
  ["steps/no-else.py", /^line 2,.*when day was 1 printed nothing.*what else is for/s],
  ["steps/example-left-in.py", /^line 2,.*true for the multiples of 2/],
  ["steps/elif-after-else.py", /^line 6,.*above the else on line 4/s],
  ["steps/lab.print-left-in.py", /^line 2,.*An earlier step.*Take this out/s],
  ["steps/else-overwrites.py", /^line 8, word-overwritten/],
  ["steps/labelled.py", /^line 9, extra-text/],
  ["steps/two-ways.py", /^line 1[78], extra-line/],
  ["steps/number-in-brackets.py", /^line 1, stops-short: (?!it gives)/],
  ["steps/flag-never-false.py", /^line 6, no-starting-value/],
  ["steps/helper-in-idle-loop.py", /^line 5,/],
  ["steps/capital-and-no-quotes.py", /^line 1, misspelt-name.*Write print\./s],
  ["steps/bizzbuzz.limit-for-number.py", /^line 7,.*whose turn it is/s],
  ["steps/bizzbuzz.zeroed-each-turn.py", /^line 5,.*above the loop on line 4/s],
  ["steps/bizzbuzz.not-raised.py", /^line 4, never-thrown/],
  ["steps/many-slips.py", /^line 9, quoted-variable.*the letter i/s],
  ["steps/three-or-six.py", /^line 2,.*true for every number.*a number by itself always counts as true/s],
  ["steps/equals-a-list.py", /^line 4,.*never true.*whole list/s],
  ["steps/three-loops.py", /^line 3,.*Use one loop/s],
  ["steps/in-english.py", /^line 2,.*Like this: if i % 3 == 0:/s],
  ["steps/counters.py", /^line 13,.*Set five again/s],
  ["steps/prints-inside.py", /^line 11,.*and those that go with it out of the loop on line 2/s],
  ["steps/lab.two-slips.py", /^line 3,.*was false from the start/],
  ["steps/range-from-zero.py", /^line 1,.*range starts at 0.*Like this: for k in range\(1, 101\):/s],
  ["steps/outer-brackets.js", /^line 2,.*Like this: if \(\(k % 3 === 0\) && \(k % 5 === 0\)\) \{/s],
  ["steps/typo-in-declaration.js", /^line 3,.*Write multipleOfFive here/s],
  ["steps/one-function.bare-remainder.js", /^line 3,.*the numbers that aren't multiples of 3/],
  ["steps/one-function.no-parameter.py", /^line 1,.*no parameter/],
  ["steps/never-started.py", /^line 3,.*output before it has been given a value/],
  ["steps/double-percent.java", /^line 15,.*% needs a number after it/],
  ["steps/print-for-printf.java", /^line 7,.*Write printf/s],
  ["steps/bizzbuzz.counts-swapped.java", /^line 15,.*another count/s],
  ["steps/lab.closes-input.java", /^line 6, closed-input/],
  ["marks/bizzbuzz.asks-a-name.java", /^line 7, asks-for-input/],
  ["marks/any-capitals.two-loops.py", /several-loops/],
  ["beginners/recursion-for-ever.py", /^line 10,.*calls itself/],
  ["beginners/while-for-if.py", /^line 2, if-or-while/],
  ["beginners/else-with-test.js", /^line 6, else-with-test/],
  ["beginners/nested-test.py", /^line 4, nested-test/],
])("%s", (name, card) => {
  expect(firstCardOf(name)).toMatch(card);
});

test.each([
  ["steps/lab.row-left-open.py", /^next step.*\nrow-left-open: .*\n.*after the loop/m],
  ["first-steps/bizzbuzz.title-only.py", /^next step: read; done: print ends\nunfinished/m],
])("%s, whose card has no line", (name, entry) => {
  expect(entryOf(name)).toMatch(entry);
});

test("no card leaves a learner to find the mistake alone", () => {
  expect(transcript).not.toMatch(/Follow these steps|Run it yourself|undefined[.,]? (needs|here)/);
});

test("in Dutch only the sentences differ, and none is left in English", () => {
  const dutch = readFileSync("test/learners/transcript.nl.txt", "utf8");
  const gistOf = (text) =>
    text.match(/^(===|fails|passes|needs a look|next step|from its output).*|^(line \d+, )?[a-z-]+: /gm);
  const sentencesIn = (text) => new Set(text.match(/(?<=^ {2}|^line \d+, [a-z-]+: )(?!Like this).+/gm));
  expect(gistOf(dutch)).toEqual(gistOf(transcript));
  const english = sentencesIn(transcript);
  expect([...sentencesIn(dutch)].filter((sentence) => english.has(sentence))).toEqual([]);
});
