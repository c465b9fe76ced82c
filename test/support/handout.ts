import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { expect } from "vitest";
import { visit } from "./browser.ts";
import { fizzbuzz, folderWith } from "./command.ts";

/** Starting Python takes longer than most tests, so one that runs none gives the page a worker that never answers. */
export function stallPython() {
  if (window === top)
    window.Worker = class {
      postMessage() {}
    };
}

/** Writes a handout with the built command, and opens it from the disk. */
export async function openHandout(
  exercise,
  { runsPython = false, name = "Ann Oak", asks = "Who is working?", before, ...options } = {},
) {
  const path = folderWith({ "task.json": JSON.stringify(exercise ?? null) });
  const named = exercise === undefined ? [] : [typeof exercise === "string" ? exercise : path("task.json")];
  expect(fizzbuzz(["handout", ...named], "", { cwd: path() }).status).toBe(0);
  const user = await visit(pathToFileURL(path("fizzbuzz-handout.html")).href, {
    viewport: { width: 1366, height: 768 },
    before: [before, !runsPython && stallPython]
      .filter(Boolean)
      .map((step) => `(${step})();`)
      .join(""),
    ...options,
  });
  const editor = user.page.getByRole("textbox", { name: "Your program" });
  async function arriveAs(owner) {
    if (await user.button(owner).count()) return user.tap(owner);
    await user.field("Your name").fill(owner);
    await user.tap("Start");
  }
  await user.sees(asks);
  if (name) await arriveAs(name);
  return Object.assign(user, {
    editor,
    arriveAs,
    async write(source, button) {
      await editor.click();
      await user.page.keyboard.press("ControlOrMeta+a");
      await user.page.keyboard.insertText(source);
      if (button) await user.tap(button);
    },
  });
}

export function zipped(files) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]))),
  );
}
