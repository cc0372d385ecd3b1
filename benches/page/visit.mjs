// One tab of Chromium with the probe in it, driven by real input.
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumFlags, findChromium } from "../../scripts/setup/browser.mjs";
import { installProbe } from "./probe.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("./probe.mjs").Probed} Probed */
/** @typedef {import("bfs-board/element").BfsBoard} BfsBoard */
/** @typedef {Awaited<ReturnType<typeof newTab>>} Tab */

export const launch = () => chromium.launch({ executablePath: findChromium(), args: chromiumFlags });

/** @param {Browser} browser @param {import("@playwright/test").BrowserContextOptions} [device] */
export async function newTab(browser, device) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en", ...device });
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.addInitScript(installProbe);
  await page.goto("about:blank");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const board = page.locator("bfs-board");
  const settled = () => page.evaluate(() => /** @type {Probed} */ (window).probe.settled());

  /** The counters at this instant. `cpuMs` is all of the main thread's work, layout and painting too. */
  async function read() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const metric = (/** @type {string} */ wanted) => metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
    const counters = await page.evaluate(() => {
      const { memory, settled: _, ...counters } = /** @type {Probed} */ (window).probe;
      return { ...counters, now: performance.now(), wasmBytes: memory?.buffer.byteLength ?? 0 };
    });
    return { ...counters, cpuMs: metric("TaskDuration") * 1000, heapBytes: metric("JSHeapUsedSize") };
  }

  return {
    page,
    board,
    settled,
    read,
    slowDown: (/** @type {number} */ rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate }),
    collectGarbage: () => devtools.send("HeapProfiler.collectGarbage"),
    button: (/** @type {string} */ name) => board.getByRole("button", { name, exact: true }),
    /** Opens the real page on a link, and waits until its work is done. @param {string} fragment */
    async open(fragment) {
      await page.goto(`${pathToFileURL("dist/index.html")}#${fragment}`);
      await settled();
    },
    /** @param {import("bfs-board").Position} position */
    async seek(position) {
      await board.evaluate((/** @type {BfsBoard} */ element, position) => void element.seek(position), position);
      await settled();
    },
    /** By how much the counters rise during some work. @param {() => Promise<unknown>} work */
    async during(work) {
      const before = await read();
      await work();
      const after = await read();
      const rise = (/** @type {"now" | "cpuMs" | "callbacks" | "drawings"} */ key) => after[key] - before[key];
      return {
        ms: rise("now"),
        cpuMs: rise("cpuMs"),
        callbacks: rise("callbacks"),
        drawings: rise("drawings"),
      };
    },
  };
}

/** The middle of something on the page. @param {import("@playwright/test").Locator} locator @returns {Promise<[number, number]>} */
export async function middleOf(locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not shown.`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}
