// Playwright only runs these tests. Its own Firefox and WebKit are patched builds, so drivers/ uses the system's.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.mjs",
  outputDir: "../../test-results/cross-browser",
  workers: 1,
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  projects: [{ name: "chromium" }, { name: "firefox" }, { name: "webkit" }],
});
