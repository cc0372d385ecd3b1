// What playing costs, and what standing still costs.
import { Search } from "bfs-board";
import { playByFillRect } from "../baselines/fillrect.mjs";
import { check, median } from "../measure.mjs";
import { faster, figure, ms } from "../table.mjs";
import { mesh, scatter } from "./boards.mjs";
import { newTab } from "./visit.mjs";

/** @typedef {import("./visit.mjs").Browser} Browser */
/** @typedef {import("../table.mjs").Row} Row */
/** @typedef {Awaited<ReturnType<import("./visit.mjs").Tab["during"]>>} Rise */

const ROUNDS = 3;
const PLAY_MS = 1000;
const IDLE_MS = 2000;

/** A way to play a second of the page, fast enough that each display frame has something new.
 * @param {Browser} browser @param {string} fragment @param {import("bfs-board").Position} from */
async function player(browser, fragment, from) {
  const tab = await newTab(browser);
  await tab.open(fragment);
  const play = async () => {
    await tab.seek(from);
    await tab.button("Play").click();
    const rise = await tab.during(() => tab.page.waitForTimeout(PLAY_MS));
    await tab.board.evaluate((/** @type {import("./visit.mjs").BfsBoard} */ board) => board.pause());
    return rise;
  };
  return { tab, play };
}

/** A page that only clears one pixel in each display frame, which is how they are counted. @param {Browser} browser */
async function idlePlayer(browser) {
  const tab = await newTab(browser);
  const count = (/** @type {number} */ duration) =>
    new Promise((resolve) => {
      const context = document.createElement("canvas").getContext("2d");
      const end = performance.now() + duration;
      const frame = () => {
        context?.clearRect(0, 0, 1, 1);
        if (performance.now() < end) requestAnimationFrame(frame);
        else resolve(null);
      };
      frame();
    });
  const play = async () => {
    const counting = tab.page.evaluate(count, PLAY_MS * 1.5);
    const rise = await tab.during(() => tab.page.waitForTimeout(PLAY_MS));
    await counting;
    return rise;
  };
  return { tab, play };
}

/** @param {Browser} browser @param {number} side @param {number} pixels */
async function fillRectPlayer(browser, side, pixels) {
  const search = new Search({ size: side, target: null });
  const indexOf = (/** @type {import("bfs-board").Square} */ square) =>
    Array.isArray(square) ? square[0] * side + square[1] : square;
  const layers = Array.from(search.layers(), ({ frontier }) => frontier.map(indexOf));
  search.free();
  const tab = await newTab(browser);
  const show = await tab.page.evaluateHandle(
    (text) => JSON.parse(text),
    JSON.stringify({ side, pixels, layers, first: 100, frames: 20 }),
  );
  const play = () =>
    tab.during(async () => check(await tab.page.evaluate(playByFillRect, show), side * side, "fillRect"));
  return { tab, play };
}

/** @param {Browser} browser @returns {Promise<Row[]>} */
export async function playingRows(browser) {
  const idle = await idlePlayer(browser);
  const medium = await player(browser, "size=300&speed=75", "layer:60");
  const large = await player(browser, "size=4096&speed=300", "layer:1500");
  const spread = await player(browser, `${scatter()}&show=starts&grain=square&speed=200000`, "layer:0");
  const graph = await player(browser, `${mesh()}&grain=square&speed=200`, "layer:40");
  const pixels = await medium.tab.board
    .locator("canvas")
    .first()
    .evaluate((/** @type {HTMLCanvasElement} */ { width, height }) => Math.min(width, height));
  const usual = await fillRectPlayer(browser, 300, pixels);
  const rises = new Map([idle, medium, large, spread, graph, usual].map((each) => [each, /** @type {Rise[]} */ ([])]));
  for (let round = 0; round < ROUNDS; round++) for (const [{ play }, samples] of rises) samples.push(await play());
  for (const { tab } of rises.keys()) await tab.page.close();

  /** @param {typeof idle} whose @param {"ms" | "cpuMs"} key */
  const perFrame = (whose, key) => median((rises.get(whose) ?? []).map((rise) => rise[key] / rise.drawings));
  const rate = (/** @type {typeof idle} */ whose) => 1000 / perFrame(whose, "ms");
  /** @param {string} board @param {typeof idle} whose */
  const rateRow = (board, whose) => ({
    what: `Page: frames drawn a second, ${board}`,
    ours: `${figure(rate(whose))}, with ${ms(perFrame(whose, "cpuMs"))} of CPU each`,
    beside: `an idle page: ${figure(rate(idle))}`,
    ratio: `${Math.round((100 * rate(whose)) / rate(idle))}%`,
    target: "97%",
    met: rate(whose) >= 0.97 * rate(idle),
  });
  const baseline = "`fillRect` a square";
  return [
    faster(
      "Page: main thread's CPU for a frame, side 300",
      perFrame(medium, "cpuMs"),
      baseline,
      perFrame(usual, "cpuMs"),
    ),
    rateRow("side 300", medium),
    rateRow("side 4096", large),
    rateRow("side 1000 with 100,000 starts", spread),
    rateRow("a graph of 2,000 nodes", graph),
  ];
}

/** @param {Browser} browser @returns {Promise<Row[]>} */
export async function idleRows(browser) {
  const { page, board, button, during } = await newTab(browser);
  const watch = async () => {
    await page.waitForTimeout(500);
    return during(() => page.waitForTimeout(IDLE_MS));
  };
  await page.setContent('<bfs-board size="300" autoplay loop></bfs-board><div style="height: 400vh"></div>');
  await page.addScriptTag({ path: "dist/bfs-board.js" });
  const playing = await watch();
  check(playing.drawings > 0, true, "playing");
  await page.mouse.wheel(0, 2500);
  const offScreen = await watch();
  await board.scrollIntoViewIfNeeded();
  await button("Pause").click();
  const paused = await watch();
  await page.close();
  return Object.entries({ paused, "playing off screen": offScreen }).map(([state, { callbacks, cpuMs }]) => ({
    what: `Element: ${IDLE_MS / 1000} s ${state}`,
    ours: `${callbacks} callbacks, ${ms(cpuMs)} of CPU`,
    beside: `playing: ${playing.callbacks} callbacks, ${ms(playing.cpuMs)}`,
    target: "no callback",
    met: callbacks === 0,
  }));
}
