// How much memory the page takes, and whether that grows with use.
import { figure, SAME, within } from "../table.mjs";
import { newTab } from "./visit.mjs";

/** @typedef {import("./visit.mjs").Browser} Browser */

/** @param {Browser} browser @returns {Promise<import("../table.mjs").Row[]>} */
export async function largestBoardRows(browser) {
  const { page, open, read } = await newTab(browser);
  await open("size=4096&at=end");
  const bytes = (await read()).wasmBytes / 4096 ** 2;
  await page.close();
  const what = "Page: wasm memory, side 4096 solved, counted and drawn";
  return [{ what, ours: `${figure(bytes)} bytes a square`, target: "10 bytes", met: bytes > 0 && bytes <= 10 }];
}

/** Runs in the page. @param {import("./visit.mjs").BfsBoard} board @param {number} changes */
async function changeProblems(board, changes) {
  for (let change = 0; change < changes; change++) {
    const size = 5 + ((change * 37) % 100) * 3;
    board.problem = change % 4 ? { size, walls: [[1, 2]] } : { board: "snakes", size, jumps: [[2, 4]] };
    board.seek("end");
    await (change % 10 ? board.ready : new Promise(requestAnimationFrame));
  }
}

/** @param {Browser} browser */
export async function churnRows(browser) {
  const { page, board, open, read, settled, collectGarbage } = await newTab(browser);
  await open("size=300");
  const megabytesAfter = async (/** @type {number} */ changes) => {
    await board.evaluate(changeProblems, changes);
    await settled();
    await collectGarbage();
    const { wasmBytes, heapBytes } = await read();
    return { wasm: wasmBytes / 1e6, heap: heapBytes / 1e6 };
  };
  // The first changes fill the history of undo, and have the scripts compiled.
  const before = await megabytesAfter(1000);
  const after = await megabytesAfter(1000);
  await page.close();
  const what = "after 1,000 more changes of problem";
  return [
    within(`Page: wasm memory ${what}`, after.wasm, "before", before.wasm, 1, "MB"),
    within(`Page: JS heap ${what}`, after.heap, "before", before.heap, SAME, "MB"),
  ];
}
