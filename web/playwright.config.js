import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/site.js";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    reducedMotion: "reduce",
    actionTimeout: 30_000,
  },
});
