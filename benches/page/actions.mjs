// The costliest things that a user can do to the page.
import { check } from "../measure.mjs";
import { scatter, serpentine } from "./boards.mjs";
import { middleOf } from "./visit.mjs";

/** @typedef {import("./visit.mjs").Tab} Tab */

/**
 * @typedef {object} Action
 * @property {string} what
 * @property {(tab: Tab) => Promise<unknown>} [prepare] What comes before it, and is not measured.
 * @property {(tab: Tab) => Promise<unknown>} act
 * @property {(tab: Tab) => Promise<boolean | number>} [worked] By default, the search must stand at its end.
 */

const MOST_PASTED = 16 << 20;

/** @param {Tab} tab @param {string} link */
async function openSettings(tab, link) {
  await tab.open(link);
  await tab.board.locator("button.edit").click();
}

/** Presses what `prepare` has pointed at. Finding it takes Playwright a task, which must not count. @param {Tab} tab */
async function press({ page }) {
  await page.mouse.down();
  await page.mouse.up();
}

/** @param {string} what @param {() => string} link @returns {Action} */
const toEnd = (what, link) => ({
  what: `To end, ${what}`,
  prepare: (tab) => tab.open(link()).then(() => tab.button("To end").hover()),
  act: press,
});

/** @param {number} side @param {string} what @returns {Action} */
const graph = (side, what) => ({
  what: `laying out and pointing at the largest graph ${what}`,
  prepare: (tab) =>
    tab.open(`size=${side}&at=end`).then(() => tab.board.getByText("Layers", { exact: true }).first().hover()),
  act: (tab) =>
    press(tab)
      .then(tab.settled)
      .then(() => sweep(tab)),
  worked: async ({ page }) => page.url().includes("layout=graph"),
});

/** Has a paste ready, so that handing the text to the browser is not measured. @param {() => string} text */
const withClipboard = (text) => async (/** @type {Tab} */ tab) => {
  await tab.open("size=8");
  await tab.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    addEventListener("click", () => document.body.dispatchEvent(event), { once: true });
  }, text());
};

/** A long text is read by a worker, while the page has nothing to do. @param {Tab} tab */
async function paste({ page }) {
  await page.mouse.click(1, 1);
  await page.waitForFunction(() => document.querySelector(".strip, dialog [role=alert]"), null, {
    polling: 100,
    timeout: 120_000,
  });
}

const manyCases = () => `90000\n${"8\n0 0\n7 0\n".repeat(90_000)}`;

/** @param {number} side */
const openGrid = (side) => `${side} ${side}\n${`${"1".repeat(side)}\n`.repeat(side)}`;

/** @param {Tab} tab */
export async function sweep({ page, board }) {
  const [x, y] = await middleOf(board.locator("canvas").first());
  await page.mouse.move(x - 100, y - 100);
  await page.mouse.move(x + 100, y + 100, { steps: 10 });
}

/** @type {Action[]} */
export const ACTIONS = [
  { what: "loading the page", act: (tab) => tab.open("size=8&at=end") },
  { what: "loading a link to the end of side 4096", act: (tab) => tab.open("size=4096&at=end") },
  { what: "loading a link with 100,000 starts", act: (tab) => tab.open(`${scatter()}&at=end`) },
  { what: "loading a serpentine of side 4095", act: (tab) => tab.open(`${serpentine(4095)}&at=end`) },
  {
    what: "solving side 4096",
    async prepare(tab) {
      await openSettings(tab, "size=8&at=end");
      await tab.board.getByRole("textbox", { name: "Size" }).fill("4096");
    },
    act: ({ page }) => page.keyboard.press("Enter"),
  },
  {
    what: "making and solving the largest maze, of side 1000",
    async prepare(tab) {
      await openSettings(tab, "size=1000&at=end");
      await tab.board.getByRole("button", { name: /maze/i }).last().hover();
    },
    act: press,
  },
  toEnd("on a serpentine of side 999", () => serpentine(999)),
  toEnd("on a serpentine of side 4095", () => serpentine(4095)),
  toEnd("beside depth-first search on side 1000", () => "size=1000&versus=dfs"),
  graph(31, "that shows all edges"),
  graph(100, "of all"),
  {
    what: "pasting 90,000 cases",
    prepare: withClipboard(manyCases),
    act: paste,
    worked: ({ page }) => page.getByText(/1 of 90,?000/).count(),
  },
  {
    what: "All answers, with 90,000 cases",
    async prepare(tab) {
      await withClipboard(manyCases)(tab);
      await paste(tab);
      await tab.page.getByRole("button", { name: /^All answers/ }).hover();
    },
    act: (tab) => press(tab).then(() => tab.page.keyboard.press("Tab")),
    worked: ({ page }) => page.locator(".cases td").count(),
  },
  {
    what: "pasting a grid of side 1000",
    prepare: withClipboard(() => openGrid(1000)),
    act: paste,
    worked: async ({ page }) => page.url().includes("size=1000"),
  },
  {
    what: "pasting 16 MiB: a grid of side 4090",
    prepare: withClipboard(() => openGrid(4090)),
    act: paste,
    worked: async ({ page }) => page.url().includes("size=4090"),
  },
  {
    what: "pasting 16 MiB: digits that are refused",
    prepare: withClipboard(() => "1 ".repeat(MOST_PASTED / 2)),
    act: paste,
    worked: ({ page }) => page.getByRole("dialog").getByRole("alert").count(),
  },
];

/** @param {Tab} tab @param {Action} action */
export async function checkOutcome(tab, { what, worked }) {
  const isAtEnd = () => tab.board.getByRole("button", { name: "To end", disabled: true }).count();
  check(Boolean(await (worked?.(tab) ?? isAtEnd())), true, what);
}
