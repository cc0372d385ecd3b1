// Checking Python programs in the page, from the press of Check to the verdict.
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { figure } from "../table.mjs";

const PROGRAMS = "tests/programs";
const PATIENT = { timeout: 120_000 };

/** @typedef {{ task: string, seconds: number }} Timing */

/** A task's first right program, or its first that gives a wrong answer. @param {string} task @param {string} kind */
function programOf(task, kind) {
  const names = readdirSync(`${PROGRAMS}/${task}`).filter((name) => name.startsWith(kind) && name.endsWith(".py"));
  const sources = names.sort().map((name) => readFileSync(`${PROGRAMS}/${task}/${name}`, "utf8"));
  return sources.find((source) => !/verdict: (slow|crash|bad-output)/.test(source));
}

/** @param {string} what @param {Timing[]} timings @param {number} typical @param {number} most */
function rowsOf(what, timings, typical, most) {
  const sorted = timings.toSorted((a, b) => a.seconds - b.seconds);
  const row = (/** @type {string} */ which, /** @type {Timing | undefined} */ timing, /** @type {number} */ limit) => {
    if (!timing) return [];
    const { task, seconds } = timing;
    return [
      {
        what: `${what}: ${which} (${task})`,
        ours: `${figure(seconds)} s`,
        target: `${limit} s`,
        met: seconds <= limit,
      },
    ];
  };
  return [
    ...row(`the median of ${sorted.length} tasks`, sorted[sorted.length >> 1], typical),
    ...row("the slowest", sorted.at(-1), most),
  ];
}

/** @param {import("./visit.mjs").Browser} browser @param {string} only A part of the ids of the tasks to measure. */
export async function practiceRows(browser, only) {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${pathToFileURL("dist/index.html")}#practice`);

  /** @param {string} task @param {string} source @param {boolean} isRight */
  async function check(task, source, isRight) {
    await page.evaluate((task) => location.assign(`#practice=${task}`), task);
    await page.getByRole("textbox", { name: "Your program" }).fill(source);
    const began = performance.now();
    await page.getByRole("button", { name: "Check", exact: true }).click();
    await page.getByRole("button", { name: "Stop" }).waitFor({ state: "detached", ...PATIENT });
    const seconds = (performance.now() - began) / 1000;
    const verdict = await page.locator(".verdict .headline").innerText();
    if (verdict.startsWith("No failure") !== isRight) throw new Error(`${task}: ${verdict}`);
    return { task, seconds };
  }

  const start = await check("knight", "(", false);
  const right = [];
  const wrong = [];
  const folders = readdirSync(PROGRAMS, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  for (const { name: task } of folders.filter(({ name }) => name.includes(only))) {
    const rightProgram = programOf(task, "right");
    const wrongProgram = programOf(task, "wrong");
    if (rightProgram) right.push(await check(task, rightProgram, true));
    if (wrongProgram) wrong.push(await check(task, wrongProgram, false));
  }
  await page.close();
  return [
    { what: "Python starts in the page, once", ours: `${figure(start.seconds)} s` },
    ...rowsOf("a right Python program passes", right, 5, 20),
    ...rowsOf("a wrong answer is found, shrunk and explained", wrong, 5, 5),
  ];
}
