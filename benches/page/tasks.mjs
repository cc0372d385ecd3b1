// The longest task of the main thread, read from Chromium's own trace.
import { check, median } from "../measure.mjs";
import { ms } from "../table.mjs";
import { newTab } from "./visit.mjs";

/** @typedef {import("./visit.mjs").Browser} Browser */
/** @typedef {import("./visit.mjs").Tab} Tab */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args?: { name?: string } }} TraceEvent */
/** @typedef {{ what: string, link?: string, target?: number, act: (tab: Tab) => Promise<unknown> }} Scenario */

const ROUNDS = 3;

/** @param {Tab} tab */
const openSettings = ({ board }) => board.locator("button.edit").click();

/** Each begins on its `link`, with the settings open. @type {Scenario[]} */
const SCENARIOS = [
  {
    what: "solving side 4096",
    link: "size=8&at=end",
    target: 50,
    async act({ board, page }) {
      await board.getByRole("textbox", { name: "Size" }).fill("4096");
      await page.keyboard.press("Enter");
    },
  },
  {
    what: "making and solving a maze of side 1000",
    link: "size=1000&at=end",
    act: ({ board }) => board.getByRole("button", { name: /maze/i }).last().click(),
  },
  { what: "loading a link to the end of side 4096", act: (tab) => tab.open("size=4096&at=end") },
  { what: "loading a link to the end of side 8", act: (tab) => tab.open("size=8&at=end") },
];

/** By the wall clock, and by the thread's own, which other processes do not stretch. @param {TraceEvent[]} events */
function longestTask(events) {
  const threadOf = (/** @type {TraceEvent} */ { pid, tid }) => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && mainThreads.has(threadOf(event)));
  check(tasks.length > 0, true, "the trace");
  const longestBy = (/** @type {"dur" | "tdur"} */ clock) =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0);
  return { longest: longestBy("dur") / 1000, longestCpu: longestBy("tdur") / 1000 };
}

/** @param {Browser} browser @param {Scenario} scenario */
async function trace(browser, { link, act }) {
  const tab = await newTab(browser);
  if (link) {
    await tab.open(link);
    await openSettings(tab);
    await tab.settled();
  }
  await browser.startTracing(tab.page, { categories: ["disabled-by-default-devtools.timeline"] });
  const began = link ? (await tab.read()).now : 0;
  await act(tab);
  await tab.settled();
  const { lastActive } = await tab.read();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const isDone = await tab.board.evaluate((/** @type {import("./visit.mjs").BfsBoard} */ { frame }) => frame?.done);
  check([isDone, lastActive > began, await tab.board.getByRole("alert").count()], [true, true, 0], "the search");
  await tab.page.close();
  return { ...longestTask(traceEvents), total: lastActive - began };
}

/** @param {Browser} browser @returns {Promise<import("../table.mjs").Row[]>} */
export async function taskRows(browser) {
  const runs = SCENARIOS.map((scenario) => ({
    scenario,
    traces: /** @type {Awaited<ReturnType<typeof trace>>[]} */ ([]),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { scenario, traces } of runs) traces.push(await trace(browser, scenario));
  }
  return runs.map(({ scenario: { what, target }, traces }) => {
    const longest = median(traces.map((each) => each.longest));
    const cpu = median(traces.map((each) => each.longestCpu));
    const beside = `all done in ${ms(median(traces.map((each) => each.total)))}`;
    const row = { what: `Page: longest task, ${what}`, ours: `${ms(longest)} (${ms(cpu)} of CPU)`, beside };
    return target ? { ...row, target: ms(target), met: longest <= target } : row;
  });
}
