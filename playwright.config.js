import { defineConfig } from "@playwright/test";
import { TABLET, launchOptions } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { viewport: TABLET, launchOptions, actionTimeout: 15_000, screenshot: "only-on-failure" },
});
