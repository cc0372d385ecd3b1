import { defineConfig } from "@playwright/test";
import { chromiumFlags, findTestBrowser } from "./scripts/setup/browser.mjs";

/** These sweep many cases, or wait for compilers and time limits. `npm test` leaves them to `.ci/run`. */
const LONG = ["access", "assignments", "checking-process", "checking-python", "one-picture", "rough", "runtimes"].map(
  (name) => `${name}.spec.mjs`,
);

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    { name: "short", testMatch: "*.spec.mjs", testIgnore: LONG },
    { name: "long", testMatch: LONG },
  ],
  workers: 2,
  retries: 0,
  // Generous, since these only end a test that hangs; speed is for the benchmarks.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions: { executablePath: findTestBrowser(), args: chromiumFlags } },
  webServer: {
    command: "node scripts/serve.mjs",
    // Any free port, so that several checkouts can test at once. The named group becomes `baseURL`.
    env: { PORT: "0" },
    wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ },
  },
});
