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

/** @param {string} link */
const withSettings = (link) => async (/** @type {Tab} */ tab) => {
  await tab.open(link);
  await tab.board.locator("button.edit").click();
};

/** @param {Tab} tab */
const toEnd = (tab) => tab.button("To end").click();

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

/** @param {Tab} tab */
const paste = ({ page }) => page.mouse.click(1, 1);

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
    prepare: withSettings("size=8&at=end"),
    async act({ board, page }) {
      await board.getByRole("textbox", { name: "Size" }).fill("4096");
      await page.keyboard.press("Enter");
    },
  },
  {
    what: "making and solving the largest maze, of side 1000",
    prepare: withSettings("size=1000&at=end"),
    act: ({ board }) => board.getByRole("button", { name: /maze/i }).last().click(),
  },
  { what: "To end, on a serpentine of side 999", prepare: (tab) => tab.open(serpentine(999)), act: toEnd },
  { what: "To end, on a serpentine of side 4095", prepare: (tab) => tab.open(serpentine(4095)), act: toEnd },
  {
    what: "depth-first search to the end of side 1000",
    prepare: (tab) => tab.open("size=1000&versus=dfs"),
    act: toEnd,
  },
  {
    what: "laying out the largest graph, of 10,000 squares, and pointing at it",
    prepare: (tab) => tab.open("size=100&at=end"),
    async act(tab) {
      await tab.board.getByText("Graph", { exact: true }).first().click();
      await tab.settled();
      await sweep(tab);
    },
    worked: async ({ page }) => page.url().includes("layout=graph"),
  },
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
    },
    async act({ page }) {
      await page.getByRole("button", { name: /^All answers/ }).click();
      await page.keyboard.press("Tab");
    },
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
