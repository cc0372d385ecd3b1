// All the benchmarks of the page and the element.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { newTargetRows, travelRows } from "./clicks.mjs";
import { idleRows, playingRows } from "./frames.mjs";
import { churnRows, largestBoardRows } from "./memory.mjs";
import { roughRows } from "./rough.mjs";
import { taskRows } from "./tasks.mjs";

function sizeRow() {
  const bytes = gzipSync(readFileSync("dist/bfs-board.js")).length;
  const ours = `${bytes.toLocaleString("en")} bytes`;
  return { what: "`dist/bfs-board.js`, gzipped", ours, target: "under 160,000", met: bytes < 160_000 };
}

/** @param {import("./visit.mjs").Browser} browser */
export async function pageRows(browser) {
  const rows = [];
  for (const measure of [playingRows, newTargetRows, travelRows, taskRows, idleRows, largestBoardRows, churnRows]) {
    rows.push(...(await measure(browser)));
  }
  return [...rows, ...roughRows(), sizeRow()];
}
