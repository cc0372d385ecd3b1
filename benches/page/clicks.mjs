// What a click costs.
import { check, interleave, median } from "../measure.mjs";
import { ms, SAME, within } from "../table.mjs";
import { middleOf, newTab } from "./visit.mjs";

/** @typedef {import("./visit.mjs").Browser} Browser */
/** @typedef {import("./visit.mjs").BfsBoard} BfsBoard */

const DISPLAY_FRAME_MS = 1000 / 60;

/** @param {Browser} browser @returns {Promise<import("../table.mjs").Row[]>} */
export async function newTargetRows(browser) {
  const { page, board, open, read, settled } = await newTab(browser);
  await open("size=300&at=end");
  const waits = [];
  for (let click = 0; click < 11; click++) {
    /** Far from the start, and clear of the last target's marker. @type {[number, number]} */
    const target = click % 2 ? [280 - click, 240] : [240, 280 - click];
    await board.getByText("Target", { exact: true }).first().click();
    const box = await board.evaluate(
      (/** @type {BfsBoard} */ board, square) => board.squareRect(square)?.toJSON(),
      target,
    );
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { delay: 80 });
    await settled();
    const { clicked, painted } = await read();
    const found = await board.evaluate((/** @type {BfsBoard} */ { frame }) => frame?.done && frame.event.from);
    check([found, painted !== null], [target, true], "the new target");
    waits.push((painted ?? 0) - clicked);
  }
  await page.close();
  const wait = median(waits);
  return [
    {
      what: "Page: click on a new target to the painted path, side 300",
      ours: ms(wait),
      ratio: `${(wait / DISPLAY_FRAME_MS).toFixed(1)} frames at 60 Hz`,
      target: "2 frames",
      met: wait <= 2 * DISPLAY_FRAME_MS,
    },
  ];
}

/** All three clicks arrive at about the middle layer. @param {Browser} browser */
export async function travelRows(browser) {
  const { page, board, button, open, seek, settled, during } = await newTab(browser);
  await open("size=4096");
  /** @param {import("bfs-board").Position} from @param {import("@playwright/test").Locator} control */
  const cpuOf = (from, control) => async () => {
    await page.mouse.move(...(await middleOf(control)));
    await seek(from);
    const { cpuMs, drawings } = await during(async () => {
      await Promise.all([page.mouse.down(), page.mouse.up()]);
      await settled();
    });
    check(drawings > 0, true, "the step");
    return cpuMs;
  };
  const { forward, back, scrub } = await interleave(7, {
    forward: cpuOf("layer:1364", button("Step")),
    back: cpuOf("layer:1366", button("Step back")),
    scrub: cpuOf("layer:2000", board.getByRole("slider")),
  });
  await page.close();
  return [
    within("Page: CPU for a click on Step back, side 4096", back, "Step", forward, SAME),
    within("Page: CPU for a click on the timeline, side 4096", scrub, "Step", forward, SAME),
  ];
}
