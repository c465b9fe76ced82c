import { expect, test } from "vitest";

import manifest from "../../package.json" with { type: "json" };
import { example, fizzbuzz, folderWith, shell } from "../support/command.ts";

test.each([
  ["5", "1\n2\nFizz\n4\nBuzz\n"],
  ["count 1 --from -1", "-1\nFizzBuzz\n1\n"],
  ["count -1,000 --from -1,001", "-1001\nBuzz\n"],
  ["count 13 --from 3 --format grid", "Fizz 4 Buzz Fizz 7 8 Fizz Buzz 11 Fizz \n13 \n"],
  ["count 15 --from 9 --format symbols", "+ * . + . . # \n"],
  ["count 3 --from 2 --format csv", "number,answer\n2,2\n3,Fizz\n"],
  ["count 3 --from 3 --format jsonl", '{"number":"3","answer":"Fizz"}\n'],
  ['count -1 --from -2 --format csv --rule 2==a,"b"', 'number,answer\n-2,"\'=a,""b"""\n-1,-1\n'],
  ['count 2 --from 2 --format jsonl --rule 2=a"\\', '{"number":"2","answer":"a\\"\\\\"}\n'],
  ["count 14 --from 12 --rule 7=Whizz --rule 2=Pop", "Pop\n13\nWhizzPop\n"],
  [
    "tally 25 --json",
    '{"from":"1","to":"25","numbers":"13","answers":{"Fizz":"7","Buzz":"4","FizzBuzz":"1"}}\n',
  ],
  ["tally 20 --rules SEVENS", "From 1 to 20:\nnumbers  17\nBuzz     3\n"],
  ["why 42", "Fizz\n  42 = 14 × 3, so Fizz\n  42 ÷ 5 leaves 2 over, so no Buzz\n"],
  ["--version", `${manifest.version}\n`],
])("fizzbuzz %s", (args, stdout) => {
  expect(fizzbuzz(args)).toEqual({ status: 0, stdout, stderr: "" });
});

test("the bare command counts to 100, and the grid is the lab's", () => {
  expect(fizzbuzz("").stdout.split("\n").slice(97)).toEqual(["98", "Fizz", "Buzz", ""]);
  expect(example("lab-100.txt")).toContain(`...\n${fizzbuzz("count --rules lab --format grid").stdout}\n.`);
});

test("a tally of 1e100 is exact", () => {
  expect(JSON.parse(fizzbuzz("tally 1e100 --json").stdout).answers.FizzBuzz).toBe("6".repeat(99));
});

test.each([
  ["UTF-8", (text) => text],
  ["UTF-16, as PowerShell writes it", (text) => Buffer.from(text, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(text, "utf16le").swap16()],
])("a rule file and piped numbers are read with a BOM and CRLF, in %s", (_, encode) => {
  const saved = (text) => encode(`\ufeff${text.replaceAll("\n", "\r\n")}`);
  const path = folderWith({ "mine.json": saved(fizzbuzz("rules woof --json").stdout) });
  expect(fizzbuzz("say", saved("3\n٤\n")).stdout).toBe("fizz\n4\n");
  expect(fizzbuzz(["say", "35", "--rules", path("mine.json")]).stdout).toBe("Fizz Buzz Buzz Woof\n");
  expect(fizzbuzz(["rules", path("mine.json")]).stdout).toContain(
    "Say Woof when the number is a multiple of 7",
  );
});

test("what is too deep or too long for the engine is refused by its cause", () => {
  const rule = { word: "🎉".repeat(100), when: { contains: 7 }, repeat: true };
  const path = folderWith({
    "deep.json": `{"format":${"[".repeat(100_000)}${"]".repeat(100_000)}}`,
    "long.json": JSON.stringify({ rules: [rule, rule, rule] }),
  });
  const refusal = (cause) => ({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  expect(fizzbuzz(["rules", path("deep.json")])).toEqual(refusal("format: expected the number 1"));
  expect(fizzbuzz(["say", "--rules", path("long.json")], "7".repeat(1e6))).toEqual(
    refusal("a repeating word"),
  );
});

test("an endless count under a prime rule gives every answer that it can", () => {
  const { status, stdout } = fizzbuzz("count --from 18446744073709551614 --forever --rules primes");
  expect([status, stdout]).toEqual([2, "Buzz\nBizz\n"]);
});

test.each([
  ["count 1 --from 5", "at least the first (5)"],
  ["count 5 --forever", "not both"],
  ["count 2.5", "TO: expected a whole number"],
  ["count --format xml", "text, grid, symbols, csv, jsonl"],
  ["count --format symbols --rules raindrops", "exactly two rules"],
  ["count 1e20 --rules primes", "below 2^64"],
  ["count --rules nope", "classic, lab"],
  ["count --rules /dev/zero", "4 MB"],
  ["count --rule Whizz", "7=Whizz"],
  ["count --rule 0=Whizz", "multipleOf"],
  ["count --rule 7=Whizz --rules woof", "cannot be used with"],
  ["tally 1,000,000,001 --rules sevens", "at most 1,000,000,000"],
  ["why \x1b[2J", "\\x1b[2J"],
  ["cuont", "Did you mean count?"],
])("fizzbuzz %j is refused", (args, cause) => {
  const { status, stdout, stderr } = fizzbuzz(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("each command's help ends with examples", () => {
  const commands = [...fizzbuzz("--help").stdout.matchAll(/^ {2}(?!fizzbuzz|help)([a-z]+) /gm)];
  expect(commands.length).toBeGreaterThanOrEqual(7);
  for (const [, name] of commands)
    expect(fizzbuzz([name, "--help"]).stdout).toMatch(/Examples:(\n {2}.+)+\n$/);
});

test("count ends quietly under head", () => {
  expect(shell("fizzbuzz count --forever | head -n 3")).toEqual({
    status: 0,
    stdout: "1\n2\nFizz\n",
    stderr: "",
  });
});
