// How long a slow device waits for the first picture.
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { interleave } from "../measure.mjs";
import { within } from "../table.mjs";
import { newTab } from "./visit.mjs";

const SLOWDOWN = 4;

/** It clears the canvas first, since that is how the probe knows a drawing. */
const ONE_CANVAS = `<!doctype html><canvas width="700" height="700"></canvas><script>
  const context = document.querySelector("canvas").getContext("2d");
  requestAnimationFrame(() => {
    context.clearRect(0, 0, 700, 700);
    for (let square = 0; square < 64; square++) {
      context.fillStyle = (square + (square >> 3)) % 2 ? "tan" : "wheat";
      context.fillRect((square % 8) * 87, (square >> 3) * 87, 87, 87);
    }
  });
</script>`;

/** @param {import("./visit.mjs").Browser} browser */
export async function startRows(browser) {
  mkdirSync("build", { recursive: true });
  writeFileSync("build/one-canvas.html", ONE_CANVAS);
  const firstFrame = (/** @type {string} */ file) => async () => {
    const { page, slowDown, settled, read } = await newTab(browser);
    await slowDown(SLOWDOWN);
    await page.goto(`${pathToFileURL(file)}`);
    await settled();
    const { firstPainted } = await read();
    await page.close();
    return firstPainted ?? Number.NaN;
  };
  const { ours, bare } = await interleave(5, {
    ours: firstFrame("dist/index.html"),
    bare: firstFrame("build/one-canvas.html"),
  });
  return [within(`Page: first drawn frame, CPU slowed ${SLOWDOWN} times`, ours, "a page of one canvas", bare, 4)];
}
