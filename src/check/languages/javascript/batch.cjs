// Runs many copies of a learner's program in turn, each with its own input and output. `call` stands above this.
const { format } = require("node:util");
const [copies, wanted, turns, characters] = ["__COPIES__", "__WANTED__", "__TURNS__", "__CHARACTERS__"];
const [typed, ...args] = process.argv.slice(2);
const MOST_IDLE_TICKS = 20;
const SPENT = { status: "spent" };

async function run(source, write) {
  const lines = typed.split("\n").slice(0, -1);
  // What waits for input or for a timer is done in order, once the program's first pass is over.
  const later = [];
  let turnsLeft = turns;

  function turn() {
    if (--turnsLeft < 0) throw SPENT;
    return true;
  }
  function exit(status = 0) {
    throw { status };
  }
  function ask(question = "") {
    write(question && `${question}\n`);
    if (lines.length === 0) throw Object.assign(new Error("EOFError"), { status: "starved" });
    return lines.shift();
  }
  function on(event, listener) {
    later.push(() => {
      if (event === "data") listener(typed);
      else if (event === "line") while (lines.length > 0) listener(lines.shift());
      else listener();
    });
    return keyboard;
  }
  function question(query, answered) {
    write(query);
    return new Promise(
      (resolve) => lines.length > 0 && later.push(() => (answered ?? resolve)(lines.shift())),
    );
  }
  const alert = (text = "") => write(`${text}\n`);
  const ignore = () => keyboard;
  const keyboard = {
    on,
    once: on,
    question,
    close: ignore,
    pause: ignore,
    resume: ignore,
    setEncoding: ignore,
  };
  const modules = {
    readline: { createInterface: ignore },
    "readline/promises": { createInterface: ignore },
    fs: { readFileSync: () => typed },
    "prompt-sync": () => ask,
    "readline-sync": { question: ask, questionInt: (query) => Number.parseInt(ask(query), 10) },
  };
  modules.process = { argv: ["node", "program.js", ...args], stdin: keyboard, stdout: { write }, exit };
  const module = { exports: {} };
  const given = {
    _fizzbuzzTurn: turn,
    module,
    exports: module.exports,
    require: Object.assign((name) => modules[name.replace("node:", "")], { main: wanted || module }),
    console: { log: (...values) => write(`${format(...values)}\n`), error: ignore },
    process: modules.process,
    prompt: ask,
    alert,
    global: { prompt: ask, alert },
    setTimeout: (action) => later.push(action),
  };
  // A variable that was never declared must not outlast its copy.
  const globals = new Set(Object.keys(globalThis));
  try {
    const start = new run.constructor(...Object.keys(given), `{${source}\n}`);
    start(...Object.values(given)).catch((error) =>
      later.unshift(() => {
        throw error;
      }),
    );
    for (let idle = 0; idle < MOST_IDLE_TICKS; idle++) {
      await null;
      if (later.length > 0 && turn()) idle = 0;
      later.shift()?.();
    }
    if (wanted) write(await call(source, module.exports, wanted, args));
  } finally {
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
  }
}

async function runAll() {
  process.on("unhandledRejection", () => {});
  for (const source of copies) {
    let output = "";
    const write = (text) => {
      if (output.length > characters) throw SPENT;
      output += text;
    };
    const { status = 1, name = "" } = await run(source, write).then(() => ({ status: 0 }), Object);
    process.stdout.write(`\x02${status}\x04${name}\x03${output}`);
  }
}
runAll();
