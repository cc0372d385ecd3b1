// All the benchmarks of the page and the element.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { newTargetRows, travelRows } from "./clicks.mjs";
import { idleRows, playingRows } from "./frames.mjs";
import { markingRows } from "./marking.mjs";
import { churnRows, largestBoardRows } from "./memory.mjs";
import { pathRows } from "./path.mjs";
import { practiceRows } from "./practice.mjs";
import { programRows } from "./programs.mjs";
import { roughRows } from "./rough.mjs";
import { scrollingRows } from "./scrolling.mjs";
import { startRows } from "./start.mjs";
import { taskRows } from "./tasks.mjs";

function sizeRow() {
  const bytes = gzipSync(readFileSync("dist/bfs-board.js")).length;
  const ours = `${bytes.toLocaleString("en")} bytes`;
  return { what: "`dist/bfs-board.js`, gzipped", ours, target: "under 220,000", met: bytes < 220_000 };
}

/** @typedef {(browser: import("./visit.mjs").Browser, only: string) => Promise<import("../table.mjs").Row[]>} Part */

/** @type {Record<string, Part>} */
export const PAGE_PARTS = {
  start: startRows,
  frames: playingRows,
  clicks: async (browser) => [...(await newTargetRows(browser)), ...(await travelRows(browser))],
  tasks: taskRows,
  path: pathRows,
  practice: practiceRows,
  scrolling: scrollingRows,
  idle: idleRows,
  marking: markingRows,
  programs: programRows,
  memory: async (browser) => [...(await largestBoardRows(browser)), ...(await churnRows(browser))],
  rough: async () => roughRows(),
  size: async () => [sizeRow()],
};
