// The baseline for the plain path: classic strings, joined, from the first argument to the second.
import { writeSync } from "node:fs";

const [first, last] = process.argv.slice(2).map(Number);
let lines = [];
for (let n = first; n <= last; n++) {
  lines.push(n % 15 === 0 ? "FizzBuzz" : n % 3 === 0 ? "Fizz" : n % 5 === 0 ? "Buzz" : String(n));
  if (lines.length === 4096 || n === last) {
    writeSync(1, `${lines.join("\n")}\n`);
    lines = [];
  }
}
