// The hosts that need more than npm. .ci/run installs their tools and runs these.
import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.mjs";

export default defineConfig({
  ...browserTests,
  testDir: ".",
  projects: undefined,
  outputDir: "../../test-results",
  webServer: undefined,
});
