import { expect, test } from "vitest";
import { exerciseOf, pasted } from "../support/checking.ts";

test.each([
  ["too few answers to show the rules", "1\n2\n", ["range", "answers"]],
  [
    "enough to show every kind",
    "1 2 Fizz 4 Buzz Fizz 7 8 Fizz Buzz 11 Fizz 13 14 FizzBuzz".replaceAll(" ", "\n"),
    ["range"],
  ],
  ["a lone number in some text", "Version\n1\nof my program", ["runs", "range", "answers", "format"]],
])("%s misses its criteria", (_, output, missed) => {
  const { result } = pasted(exerciseOf("classic"), output);
  expect(result.criteria.filter(({ passed }) => !passed).map(({ id }) => id)).toEqual(missed);
});
