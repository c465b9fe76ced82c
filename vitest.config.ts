import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    chaiConfig: { truncateThreshold: 600 },
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 300_000,
    maxConcurrency: 2,
    hookTimeout: 60_000,
    // Most tests wait for a process or a browser, so the default of one fewer than the cores leaves them idle.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { extends: true, test: { name: "pure", dir: "test/pure" } },
      { extends: true, test: { name: "checker", dir: "test/checker" } },
      { extends: true, test: { name: "command", dir: "test/command" } },
      {
        extends: true,
        test: { name: "browser", dir: "test/browser", globalSetup: ["test/support/get-browser.ts"] },
      },
    ],
  },
});
