import { writeFile } from "node:fs/promises";
import { test as base } from "@playwright/test";
import { fileUrl } from "../browser/support.mjs";
import { startChromium, startFirefox } from "./drivers/puppeteer.mjs";
import { startWebKit } from "./drivers/webkit.mjs";
import { User } from "./user.mjs";

export { expect, fileUrl, SNAKES } from "../browser/support.mjs";

const BROWSERS = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };

/** The page as a double click opens it. */
export const pageUrl = (fragment = "") => `${fileUrl("dist/index.html")}#${fragment}`;

export const test = base.extend({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const driver = await BROWSERS[project.name]();
      await use(driver);
      await driver.quit();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  user: async ({ driver }, use, info) => {
    const user = new User(driver);
    await driver.resize(1200, 800);
    await use(user);
    if (info.status !== "passed") await writeFile(info.outputPath("screen.png"), await driver.screenshot());
    await user.leave();
  },
});
