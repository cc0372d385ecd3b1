// What a very long path costs on screen and in a picture.
import { check, interleave } from "../measure.mjs";
import { figure, within } from "../table.mjs";
import { sweep } from "./actions.mjs";
import { serpentine } from "./boards.mjs";
import { newTab } from "./visit.mjs";

/** @typedef {import("./visit.mjs").Tab} Tab */

/** The same board, first with its path and then one step before that. @param {Tab} tab @param {string} what */
async function pointingRow(tab, what) {
  const cpuAt = (/** @type {import("bfs-board").Position} */ position) => async () => {
    await tab.seek(position);
    const { cpuMs, drawings } = await tab.during(() => sweep(tab).then(tab.settled));
    check(drawings > 0, true, "pointing");
    return cpuMs / drawings;
  };
  const { shown, hidden } = await interleave(3, { shown: cpuAt("end"), hidden: cpuAt("layer:499000") });
  return within(`Page: CPU for a mouse move, a path of 500,000 moves, ${what}`, shown, "no path", hidden, 2);
}

/** @param {import("./visit.mjs").Browser} browser @returns {Promise<import("../table.mjs").Row[]>} */
export async function pathRows(browser) {
  const tab = await newTab(browser);
  await tab.open(`${serpentine(999)}&at=end`);
  const bytes = await tab.board.evaluate(
    async (/** @type {import("./visit.mjs").BfsBoard} */ board) => (await board.export("svg")).size,
  );
  const whole = await pointingRow(tab, "all in view");
  for (let turn = 0; turn < 4; turn++) await tab.button("Zoom in").click();
  const part = await pointingRow(tab, "with 60 rows in view");
  await tab.page.close();
  return [whole, part, { what: "Page: SVG of a path of 500,000 moves", ours: `${figure(bytes / 1000)} kB` }];
}
