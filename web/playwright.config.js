import { defineConfig } from "@playwright/test";
import { firefoxPath, launchOptions } from "./scripts/site.js";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    reducedMotion: "reduce",
    actionTimeout: 30_000,
  },
  projects: [
    { name: "chromium", use: { launchOptions } },
    // Playwright is held at 1.64: later ones send a command that Firefox ESR 153 does not know.
    {
      name: "firefox",
      grep: /@main/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: {
          executablePath: firefoxPath,
          firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
        },
      },
    },
  ],
});
