// Finds a Chromium for the tests, or gets one.
import { attempt, fail, findOnPath, isExecutable, packageTool, say } from "../shell.mjs";

/** Without these, Chromium calls home at every start. */
export const chromiumFlags = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The browser named by BFS_BOARD_BROWSER, else one on PATH. Undefined leaves the choice to Playwright. */
export function findChromium() {
  const chosen = process.env.BFS_BOARD_BROWSER;
  if (!chosen) return findOnPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
  if (!isExecutable(chosen)) fail(`BFS_BOARD_BROWSER is "${chosen}", which is not the path of a program.`);
  return chosen;
}

/** The headless shell, where there is one, opens a page about three times as fast as the whole browser. */
export function findTestBrowser() {
  return (!process.env.BFS_BOARD_BROWSER && findOnPath("chromium-headless-shell")) || findChromium();
}

export function ensureBrowser() {
  if (findTestBrowser()) return;
  say("there is no Chromium on PATH, so Playwright downloads its own unless it has one");
  if (!attempt(packageTool("playwright/cli.js", "install", "--only-shell", "chromium"))) {
    fail("The tests need Chromium or Chrome. Install one on PATH, or set BFS_BOARD_BROWSER to its path.");
  }
}
