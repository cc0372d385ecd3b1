// What a long page of boards holds, on a phone, once it has been scrolled through.
import { check } from "../measure.mjs";
import { ms, within } from "../table.mjs";
import { longestTask } from "./tasks.mjs";
import { newTab } from "./visit.mjs";

const BOARDS = 200;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };

/** Runs in the page: brings each of these boards into view until it is drawn. @param {Element[]} boards */
async function visit(boards) {
  for (const board of boards) {
    board.scrollIntoView();
    do await new Promise(requestAnimationFrame);
    while (!board.shadowRoot?.querySelector("canvas")?.style.width);
  }
}

/** @param {import("./visit.mjs").Browser} browser @returns {Promise<import("../table.mjs").Row[]>} */
export async function scrollingRows(browser) {
  const tab = await newTab(browser, PHONE);
  const { page, board: boards } = tab;
  await page.setContent('<bfs-board size="300" at="layer:40"></bfs-board>'.repeat(BOARDS));
  const loading = await longestTask(browser, tab, () => page.addScriptTag({ path: "dist/bfs-board.js" }));
  const mebibytesAfter = async (/** @type {string} */ selector) => {
    await page.locator(selector).evaluateAll(visit);
    await tab.settled();
    const pixels = await boards
      .locator("canvas")
      .evaluateAll((/** @type {HTMLCanvasElement[]} */ all) => all.reduce((sum, it) => sum + it.width * it.height, 0));
    return { canvas: (4 * pixels) / 2 ** 20, wasm: (await tab.read()).wasmBytes / 2 ** 20 };
  };
  const few = await mebibytesAfter("bfs-board:nth-child(-n+10)");
  const all = await mebibytesAfter("bfs-board");
  const turning = await longestTask(browser, tab, () => page.setViewportSize({ width: 844, height: 390 }));
  await mebibytesAfter("bfs-board:first-child");
  const layer = await boards.first().evaluate((/** @type {import("./visit.mjs").BfsBoard} */ it) => it.frame?.layer);
  check(layer, 40, "the step of the first board");
  await page.close();
  const task = (/** @type {string} */ what, /** @type {number} */ longest) => ({
    what: `Element: longest task, ${what} ${BOARDS} boards`,
    ours: ms(longest),
    target: ms(50),
    met: longest <= 50,
  });
  const what = `of ${BOARDS} boards scrolled past`;
  return [
    within(`Element: canvas memory ${what}`, all.canvas, "of 10", few.canvas, 1.1, "MiB"),
    within(`Element: wasm memory ${what}`, all.wasm, "of 10", few.wasm, 1.5, "MiB"),
    task("loading", loading),
    task("turning a phone with", turning),
  ];
}
