// The baseline for grading: runs each program in a folder on each input, and reads what it prints.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";

const [jobs, python, folder, ...inputFiles] = process.argv.slice(2);
const inputs = inputFiles.map((file) => readFileSync(file));
const waiting = readdirSync(folder);

await Promise.all(
  Array.from({ length: Number(jobs) }, async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      for (const input of inputs) {
        const child = spawn(python, [`${folder}/${file}`]);
        child.stdin.end(input);
        child.stdout.resume();
        child.stderr.resume();
        await once(child, "close");
      }
    }
  }),
);
