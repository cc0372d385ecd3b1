// Marking a class's Python programs for a typical task: how long thirty take, and whether memory grows with them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { check } from "../measure.mjs";
import { figure, SAME, within } from "../table.mjs";
import { newTab } from "./visit.mjs";

const FOLDER = "tests/programs/boj-2178";
const TARGET_SECONDS = 180;

/** Five right programs and five faulty ones, of which one is too slow. @param {number} drop */
function tenPrograms(drop) {
  const faulty = readdirSync(FOLDER).filter((name) => /^wrong.*\.py$/.test(name));
  const names = [...Array(5).fill("right-digits.py"), ...faulty.sort().slice(0, 5)];
  return names.map((name, nth) => {
    const student = `student${drop}${nth}`;
    // No two are the same text, so nothing that is kept of one can serve another.
    const source = `${readFileSync(`${FOLDER}/${name}`, "utf8")}# ${student}\n`;
    return { name: `${student}.py`, mimeType: "text/x-python", buffer: Buffer.from(source) };
  });
}

/** Python lives in the sandbox's worker, which the page's own counters do not see. @param {import("./visit.mjs").Browser} browser */
async function rendererMegabytes(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kibibytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" });
  return kibibytes.split("\n").reduce((sum, line) => sum + (Number(line) * 1024) / 1e6, 0);
}

/** @param {import("./visit.mjs").Browser} browser @returns {Promise<import("../table.mjs").Row[]>} */
export async function programRows(browser) {
  const { page, open, read, collectGarbage } = await newTab(browser);
  await open("teach=assignment");
  await page.getByLabel("Begin from").selectOption("Through a maze (BOJ 2178)");
  await page.getByRole("button", { name: "Begin", exact: true }).click();
  await page.getByRole("button", { name: "Programs", exact: true }).click();
  const marks = page.locator(".marks tbody b");

  /** @param {number} drop Counted from 1. */
  async function markTen(drop) {
    const began = performance.now();
    await page.locator(".program-intake [type=file][multiple]").setInputFiles(tenPrograms(drop));
    await marks.nth(10 * drop - 1).waitFor();
    await page.getByRole("button", { name: "Stop" }).waitFor({ state: "detached", timeout: 600_000 });
    const seconds = (performance.now() - began) / 1000;
    await collectGarbage();
    const { wasmBytes, heapBytes } = await read();
    return { seconds, page: (wasmBytes + heapBytes) / 1e6, renderers: await rendererMegabytes(browser) };
  }

  const first = await markTen(1);
  const second = await markTen(2);
  const third = await markTen(3);
  check(await marks.filter({ hasText: /^\d+$/ }).count(), 30, "the programs that have a mark");
  check(await marks.filter({ hasText: /^100$/ }).count(), 15, "the programs with full marks");
  await page.close();
  const seconds = first.seconds + second.seconds + third.seconds;
  return [
    {
      what: "Page: 30 Python programs for a maze are marked, half of them faulty",
      ours: `${figure(seconds)} s`,
      target: `${TARGET_SECONDS} s`,
      met: seconds <= TARGET_SECONDS,
    },
    within("Page: wasm memory and JS heap after 30 programs", third.page, "after 10", first.page, SAME, "MB"),
    within("Page and sandbox: resident after 30 programs", third.renderers, "after 10", first.renderers, SAME, "MB"),
  ];
}
