import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { fizzbuzz, folderWith, shell, start } from "../support/command.ts";
import { atTerminal } from "../support/terminal.ts";

const savedActions = (path) => JSON.parse(readFileSync(path, "utf8")).actions;

describe("through a pipe", () => {
  test("a typed game has typos, undo and a result", () => {
    const { status, stdout, stderr } = fizzbuzz(
      "play Ann Bo Cy --json",
      "1\n9\n/undo\ntow\n2\n3\n4\n/pass\n",
    );
    expect(status).toBe(0);
    expect(stdout).toBe(
      '{"winner":"Ann","next":"6","out":[{"player":"Cy","at":"3","reason":"wrong"},{"player":"Bo","at":"5","reason":"hesitated"}]}\n',
    );
    expect(stderr).toContain("The answer was Fizz: 3 = 1 × 3");
    expect(stderr).toContain('"tow" is neither');
  });

  test("names are asked for, and an early end has no winner", () => {
    expect(JSON.parse(fizzbuzz("play --json", "Ann\nBo\n\n1\n/join Cy\n/leave bo\n").stdout)).toEqual({
      winner: null,
      next: "2",
      out: [{ player: "Bo", at: "2", reason: "left" }],
    });
  });

  test("a roster says what it passed over, and asks for columns in a way that can be followed", () => {
    const total = fizzbuzz("play --players test/rosters/total.csv");
    expect(total.stdout).toMatch(/from "Name".*Passed over "Total, 7".*2 players: Ann, Bo\n/s);
    const asked = fizzbuzz("play --players test/rosters/nohead-note.csv");
    expect(asked).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/1 \("Ann Smith".*--names 1/),
    });
    expect(fizzbuzz("play --players test/rosters/nohead-note.csv --names 1").stdout).toContain(
      "3 players: Ann Smith, Bo Lee, Cy Ray\n",
    );
    expect(fizzbuzz("play --names 2,1", "Smith, Ann\nLee, Bo\n\n").stdout).toContain("Ann Smith, Bo Lee\n");
  });

  test("someone who leaves and joins again is the same player", () => {
    const { stdout, stderr } = fizzbuzz("play Ann Bo Cy --json", "/leave Bo\n/join bo\n1\n2\n");
    expect([JSON.parse(stdout).out, stderr]).toEqual([[], expect.stringContaining("Bo is right")]);
  });

  test("only a host can name a slip", () => {
    const { stdout, stderr } = fizzbuzz("play Ann Bo --json", "/slip 50\n");
    expect([JSON.parse(stdout).next, stderr]).toEqual(["1", expect.stringContaining("no command")]);
  });

  test("a slip can cost a life and draw a forfeit", () => {
    expect(fizzbuzz("play Ann Bo --lives 2 --forfeits", "0\n").stdout).toMatch(/1 life left.*Forfeit: /s);
  });

  test("half a line doesn't fall to the next player", async () => {
    const { child, seen, ended } = start("play Ann Bo Cy --seconds 1 --json".split(" "));
    child.stdin.write("7");
    await vi.waitFor(() => expect(seen.stderr).toContain("Bo, 2"), { timeout: 10_000, interval: 10 });
    child.stdin.end("2\n");
    await ended;
    expect(JSON.parse(seen.stdout)).toMatchObject({
      next: "3",
      out: [{ player: "Ann", reason: "hesitated" }],
    });
  });

  test("practice explains a slip and brings the number back", () => {
    const { stdout } = fizzbuzz("practice --to 5", "1\n2\n3\n4\nbuzz\nfizz\n");
    expect(stdout.match(/^\d+(?=: )/gm).join()).toBe("1,2,3,4,5,3");
    expect(stdout).toMatch(/3 = 1 × 3.*4 of 5 right.*Numbers to work on: 3 \(Fizz\)/s);
  });

  test.each([
    ["play Ann", "two players"],
    ["play Ann Bo --lives 0", "--lives"],
    ["play Ann Bo --lives 2 --no-penalty", "cannot be used with"],
    ["play Ann Bo --from 9 --target 3", "below the first number"],
    ["play Ann Bo --names 1", "--players"],
    ["play --players test/rosters/total.csv --names Class", 'no column "Class"'],
    ["play --forfeits Ann Bo", "names before --forfeits"],
    ["play --resume x.json --shuffle", "cannot be used with"],
    ["play Ann Bo --save /no/such/folder/game.json", "can't save"],
    ["practice --to 2 --mixed", "has a word"],
  ])("%s is refused", (args, cause) => {
    expect(fizzbuzz(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });

  test.each(["latin1", "utf16le"])("a roster in %s gets advice, and isn't garbled", (encoding) => {
    const path = folderWith({ "class.csv": Buffer.from("Zoë\nBo\n", encoding) });
    expect(fizzbuzz(["play", "--players", path("class.csv")])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining('"CSV UTF-8"'),
    });
  });
});

describe("saving", () => {
  test.each([1, 40_000])("a kill after %i turns loses none that were shown", async (turns) => {
    const file = folderWith()("game.json");
    const { child, seen, ended } = start(["play", "Ann", "Bo", "--no-penalty", "--save", file]);
    child.stdin.on("error", () => {}).write("0\n".repeat(turns));
    await vi.waitFor(() => expect(seen.stdout).toContain("slipped"), { timeout: 20_000, interval: 1 });
    child.kill("SIGKILL");
    await ended;
    const saved = savedActions(file).length;
    expect(saved).toBeGreaterThanOrEqual(seen.stdout.match(/slipped/g).length);
    expect(JSON.parse(fizzbuzz(["play", "--resume", file, "--json"], "0\n").stdout).next).toBe(
      String(saved + 2),
    );
    expect(savedActions(file)).toHaveLength(saved + 1);
  });

  test.runIf(process.platform === "linux")("a full disk leaves the last good save", () => {
    const path = folderWith();
    fizzbuzz(["play", "Ann", "Bo", "--no-penalty", "--save", path("game.json")], "0\n".repeat(460));
    const script = `ulimit -f 4; yes 0 | head -n 100 | fizzbuzz play --resume game.json`;
    expect(shell(script, { cwd: path() })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("can't save"),
    });
    expect([readdirSync(path()), savedActions(path("game.json")).length]).toEqual([["game.json"], 460]);
  });

  test("two processes on one save lose neither game", async () => {
    const path = folderWith();
    fizzbuzz(["play", "Ann", "Bo", "--no-penalty", "--save", path("game.json")], "1\n");
    const [first, second] = [1, 2].map(() => start(["play", "--resume", path("game.json")]));
    for (const { seen } of [first, second])
      await vi.waitFor(() => expect(seen.stdout).toContain("Bo, 2"), 20_000);
    first.child.stdin.end("2\n");
    expect(await first.ended).toBe(0);
    second.child.stdin.end("0\n");
    expect([await second.ended, second.seen.stderr]).toEqual([2, expect.stringContaining("game-2.json")]);
    expect(["game.json", "game-2.json"].map((name) => savedActions(path(name))[1])).toEqual([
      "right",
      "wrong",
    ]);
  });

  test("a file that appears while the names are asked for is left alone", async () => {
    const path = folderWith();
    const { child, seen, ended } = start(["play", "--save", path("game.json")]);
    await vi.waitFor(() => expect(seen.stdout).toContain("Name:"), 20_000);
    writeFileSync(path("game.json"), "mine");
    child.stdin.end("Ann\nBo\n\n");
    expect([await ended, readFileSync(path("game.json"), "utf8")]).toEqual([2, "mine"]);
    expect(savedActions(path("game-2.json"))).toEqual([]);
  });

  test("what a killed writer left is cleared away", () => {
    const path = folderWith({ ".game.json.draft-0badf00d": "{" });
    fizzbuzz(["play", "Ann", "Bo", "--save", path("game.json")], "1\n");
    expect(readdirSync(path())).toEqual(["game.json"]);
  });

  const sample = readFileSync("test/frozen/game-1.json", "utf8");
  test.each([
    ["--resume", sample.slice(0, 200), "not valid JSON"],
    ["--resume", sample.replace('"format":1', '"format":2'), "newer"],
    ["--resume", sample.replace('"leave":1', '"leave":9'), "actions[6]"],
    ["--save", sample, "exists already"],
  ])("%s refuses file %# and leaves it alone", (flag, text, cause) => {
    const file = folderWith({ "game.json": text })("game.json");
    expect(fizzbuzz(["play", flag, file], "Ann\nBo\n\n1\n")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(readFileSync(file, "utf8")).toBe(text);
  });
});

describe("at a terminal", () => {
  test("the time runs out by itself, and late typing doesn't fall to the next player", async () => {
    const terminal = atTerminal("play Ann Bo Cy --seconds 2");
    await terminal.see("Ann, 1: ");
    terminal.type("7");
    await terminal.see("7\n");
    terminal.type("7\r");
    await terminal.see("Ann hesitated at 1");
    await terminal.see("Bo, 2: ");
    terminal.type("9\x7f2\r");
    await terminal.see("Bo is right");
    await terminal.see("Cy hesitated at 3");
    await terminal.see("Bo wins!");
    await terminal.see("restored\nstatus 0");
  });

  test("a host marks, reveals, undoes, catches up, is interrupted and resumes", async () => {
    const file = folderWith()("game.json");
    const terminal = atTerminal(`play Ann Bo Cy --referee --from 3 --save ${file}`);
    await terminal.see("Ann, 3\n");
    expect(terminal.screen()).not.toContain("so Fizz");
    for (const [keys, reply] of [
      ["a", "3 = 1 × 3, so Fizz"],
      ["x", "Ann slipped at 3"],
      ["\x7f", "Undone"],
      ["p", "Paused"],
      ["x ", "Ann, 3"],
      ["s7\r", "Bo slipped at 7"],
      ["\x03", "restored\nstatus 130"],
    ]) {
      terminal.type(keys);
      await terminal.see(reply);
    }
    expect(savedActions(file)).toEqual(["right", "right", "right", "right", "wrong"]);

    const resumed = atTerminal(`play --resume ${file}`);
    await resumed.see("Cy, 8\n");
    resumed.type("h");
    await resumed.see("Ann wins!");
    resumed.type("\x7f");
    await resumed.see("Cy, 8\n");
  });

  test("a double tap or a held key marks one turn, and the timer only prompts", async () => {
    const terminal = atTerminal("play Ann Bo Cy --referee --seconds 1 --json");
    await terminal.see("Time is up");
    terminal.type("  ");
    await sleep(500);
    for (let repeat = 0; repeat < 20; repeat++) {
      terminal.type(" ");
      await sleep(25);
    }
    terminal.type("q");
    await terminal.see('{"winner":null,"next":"2","out":[]}');
  });

  test.each(["\r", "\r\n"])(
    "a paste with a blank line in it is all names, and never keys (%j)",
    async (end) => {
      const terminal = atTerminal("play --referee --json");
      await terminal.see("Name: ");
      terminal.type(["Ann", "Bo", "Cy", "", "Max Haq", "Di", "", ""].join(end));
      await terminal.see("5 players: Ann, Bo, Cy, Max Haq, Di");
      await terminal.see("Ann, 1\n");
      terminal.type("j");
      await terminal.see("Who joins? ");
      terminal.type(`Ed${end}Max Haq${end}`);
      await terminal.see("Only the first line");
      await terminal.see("Ed joins");
      terminal.type("q");
      await terminal.see('{"winner":null,"next":"1","out":[]}');
    },
  );

  test("Ctrl-D ends only an empty line, and Ctrl-Z suspends the game and its clock", async () => {
    const terminal = atTerminal("play Ann Bo Cy --seconds 3", {
      around: (command) =>
        `set -m; ${command}; [ "$(stty -g)" = "$before" ] && echo asleep; sleep 3.2; fg > /dev/null`,
    });
    await terminal.see("Ann, 1: ");
    terminal.type("1\x04\x1a");
    await terminal.see("asleep\n");
    await terminal.see("Ann, 1: 1");
    terminal.type("\r");
    await terminal.see("Ann is right");
    terminal.type("\x04");
    await terminal.see("stopped before 2");
  });

  test("practice waits after a slip until you go on", async () => {
    const terminal = atTerminal("practice --to 2");
    await terminal.see("1: ");
    terminal.type("fizz\r");
    await terminal.see("Press Enter to go on. ");
    expect(terminal.screen()).not.toContain("2: ");
    terminal.type("\r2\r1\r");
    await terminal.see("1 of 2 right");
    await terminal.see("restored\nstatus 0");
  });
});
