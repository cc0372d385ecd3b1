// The longest task of the main thread, read from Chromium's own trace.
import { check, median } from "../measure.mjs";
import { ms } from "../table.mjs";
import { ACTIONS, checkOutcome } from "./actions.mjs";
import { newTab } from "./visit.mjs";

/** @typedef {import("./visit.mjs").Browser} Browser */
/** @typedef {{ name: string, pid: number, tid: number, tdur?: number, args?: { name?: string } }} TraceEvent */

const LONGEST_MS = 50;
const ROUNDS = 3;
/** No further round of an action begins after this long. */
const PATIENCE_MS = 3000;

/**
 * The longest task during some work, by the thread's own clock, which other processes do not stretch.
 * @param {Browser} browser @param {import("./visit.mjs").Tab} tab @param {() => Promise<unknown>} work
 */
export async function longestTask(browser, tab, work) {
  // Playwright's first look at a page loads its own scripts, which must not count.
  await Promise.all([tab.board.count(), tab.board.evaluateAll(() => {})]);
  await browser.startTracing(tab.page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  await tab.settled();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadOf = (/** @type {TraceEvent} */ { pid, tid }) => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && mainThreads.has(threadOf(event)));
  check(tasks.length > 0, true, "the trace");
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000;
}

/** @param {Browser} browser @param {import("./actions.mjs").Action} action */
async function trace(browser, action) {
  const tab = await newTab(browser);
  await action.prepare?.(tab);
  await tab.settled();
  // Loading starts the page's clock afresh.
  const began = action.prepare ? (await tab.read()).now : 0;
  const longest = await longestTask(browser, tab, () => action.act(tab));
  const { lastActive } = await tab.read();
  await checkOutcome(tab, action);
  await tab.page.close();
  return { longest, total: lastActive - began };
}

/** @param {Browser} browser @param {string} only Part of the names of the wanted rows. */
export async function taskRows(browser, only) {
  /** @type {import("../table.mjs").Row[]} */
  const rows = [];
  for (const action of ACTIONS.filter(({ what }) => what.includes(only))) {
    const traces = [];
    const deadline = performance.now() + PATIENCE_MS;
    while (traces.length < ROUNDS && performance.now() < deadline) traces.push(await trace(browser, action));
    const longest = median(traces.map((each) => each.longest));
    rows.push({
      what: `Page: longest task, ${action.what}`,
      ours: ms(longest),
      beside: `all done in ${ms(median(traces.map((each) => each.total)))}`,
      target: ms(LONGEST_MS),
      met: longest <= LONGEST_MS,
    });
  }
  return rows;
}
