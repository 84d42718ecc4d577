import { defineConfig } from "@playwright/test";
import { getChromiumLaunchOptions } from "./scripts/browsers.ts";

const port = Number(process.env.TEST_PORT ?? 4817);

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  // Software rendering takes every core, so tests run one at a time and wait on states.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 45_000 },
  snapshotPathTemplate: "tests/fixtures/images/{arg}{ext}",
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 720 },
    launchOptions: getChromiumLaunchOptions(),
  },
  webServer: { command: `node dist/lib/cli/main.js --port ${port}`, port },
});
