// Chromium and Firefox, by Puppeteer. `webkit.mjs` has the same methods, except `lookAway`.
import { launch } from "puppeteer-core";
import { chromiumFlags, findChromium } from "../../../scripts/setup/browser.mjs";
import { findOnPath } from "../../../scripts/shell.mjs";

export function startChromium() {
  // As root, Chromium refuses to start with its sandbox.
  const args = process.getuid?.() === 0 ? [...chromiumFlags, "--no-sandbox"] : chromiumFlags;
  return start({ browser: "chrome", executablePath: findChromium(), args });
}

export function startFirefox() {
  return start({ browser: "firefox", executablePath: findOnPath("firefox-esr", "firefox") });
}

async function start(options) {
  if (!options.executablePath) throw new Error(`These tests need ${options.browser} on PATH.`);
  const browser = await launch({ ...options, timeout: 120_000 });
  const page = await browser.newPage();
  const { mouse, keyboard } = page;
  return {
    visit: (url) => page.goto(url),
    /** Calls a function in the page. Its arguments and its answer must be plain data. */
    run: (action, ...args) => page.evaluate(action, ...args),
    resize: (width, height) => page.setViewport({ width, height }),
    /** Presses at the first point and lets go at the last, so one point is a click. */
    async stroke(first, ...others) {
      await mouse.move(...first);
      await mouse.down();
      for (const point of others) await mouse.move(...point);
      await mouse.up();
    },
    async wheel(point, deltaY) {
      await mouse.move(...point);
      await mouse.wheel({ deltaY });
    },
    /** Holds the keys down together. */
    async chord(...keys) {
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.toReversed()) await keyboard.up(key);
    },
    /** Goes to a new tab, and back. */
    async lookAway() {
      const other = await browser.newPage();
      await other.bringToFront();
      await page.bringToFront();
      await other.close();
    },
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}
