import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function findBrowser() {
  return [
    process.env.CHROME_PATH,
    ...NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

function install() {
  const run = ([command, ...args]) => execFileSync(command, args, { stdio: "inherit" });
  if (existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))) {
    const asRoot = process.getuid() === 0 ? [] : ["sudo"];
    run([...asRoot, "apt-get", "update"]);
    run([...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes", "chromium"]);
  } else {
    run(["npx", "--no-install", "playwright-core", "install", "chromium"]);
  }
}

/** The browser tests never skip: without a browser, the whole run fails here. */
export default function getBrowser(project) {
  if (!findBrowser()) install();
  const path = findBrowser();
  if (!path) throw new Error("The tests need Chromium or Chrome. Install one, or set CHROME_PATH.");
  project.provide("browserPath", path);
}
