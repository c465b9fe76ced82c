/** Beginners read a line with the browser's `prompt`, so a program gets one here too. */
globalThis.prompt ??= (question = "") => {
  if (question !== "") process.stdout.write(`${question}\n`);
  const [byte, bytes] = [Buffer.alloc(1), []];
  while (require("node:fs").readSync(0, byte) === 1) {
    if (byte[0] === 10) return Buffer.from(bytes).toString();
    bytes.push(byte[0]);
  }
  return null;
};

globalThis.alert ??= (text = "") => void process.stdout.write(`${text}\n`);

// A long pause is cut short, and longer ones still end after shorter ones.
for (const name of ["setTimeout", "setInterval"]) {
  const usual = globalThis[name];
  const hurried = (action, delay, ...values) => usual(action, Math.min(delay, 10 + delay / 200), ...values);
  globalThis[name] = Object.defineProperties(hurried, Object.getOwnPropertyDescriptors(usual));
}

// Node queues what a full pipe won't take, and loses it at process.exit. A terminal would have shown it all.
process.stdout._handle?.setBlocking?.(true);
