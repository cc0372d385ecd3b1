// What the browser tests share: a page that fails on any error, and a board driven by real input.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

export { expect };

export const SNAKES = "board=snakes&jumps=32-62,42-68,12-98,95-13,97-25,93-37,79-27,75-19,49-47,67-17";
export const fileUrl = (path) => pathToFileURL(resolve(path)).href;

/** One <bfs-board>, by its locator. */
export function drive(element) {
  const page = element.page();
  const centre = async (square) => {
    const box = await element.evaluate((board, square) => board.squareRect(square).toJSON(), square);
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  return {
    element,
    centre,
    caption: element.locator(".caption"),
    detail: element.locator(".detail"),
    alert: element.getByRole("alert"),
    surface: element.getByRole("application"),
    frame: () => element.evaluate((board) => board.frame),
    problem: () => element.evaluate((board) => board.problem),
    seek: (position) => element.evaluate((board, position) => board.seek(position), position),
    press: (name) => element.getByRole("button", { name, exact: true }).click(),
    click: async (square) => page.mouse.click(...(await centre(square))),
    hover: async (square) => page.mouse.move(...(await centre(square))),
    async drag(from, to) {
      await page.mouse.move(...(await centre(from)));
      await page.mouse.down();
      await page.mouse.move(...(await centre(to)), { steps: 4 });
      await page.mouse.up();
    },
  };
}

/** Waits until the browser has told observers that a board is on screen, or off it. */
export function untilInView({ element }, isInView) {
  const observe = (board, isInView) =>
    new Promise((resume) =>
      new IntersectionObserver(([entry]) => entry.isIntersecting === isInView && resume()).observe(board),
    );
  return element.evaluate(observe, isInView);
}

export async function openExamples(page) {
  await page.getByRole("button", { name: "Examples", exact: true }).click();
}

/** By the keyboard. The test needs the clipboard permissions. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Sentences keep a number with its noun by no-break spaces. */
export async function said(locator) {
  return (await locator.innerText()).replace(/\s+/g, " ").trim();
}

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  }
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Opens the page afresh on a link's fragment. */
  open: ({ page }, use) =>
    use(async (fragment = "", address = "/index.html") => {
      await page.goto("about:blank");
      await page.goto(fragment ? `${address}#${fragment}` : address);
      const element = page.locator("main > bfs-board");
      await element.evaluate((board) => board.ready);
      return drive(element);
    }),
});
