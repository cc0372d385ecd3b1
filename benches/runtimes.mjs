// Runs the engine's benchmarks in each runtime.
import { build } from "esbuild";
import { engineRows } from "./engine.mjs";

export const engineRowsInNode = () => engineRows("Node");

/** @param {import("@playwright/test").Browser} browser @returns {Promise<import("./table.mjs").Row[]>} */
export async function engineRowsInChromium(browser) {
  const { outputFiles } = await build({
    entryPoints: ["benches/engine.mjs"],
    bundle: true,
    globalName: "bench",
    write: false,
    logLevel: "error",
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles.map((file) => file.text).join("") });
  const rows = await page.evaluate('bench.engineRows("Chromium")');
  await page.close();
  return /** @type {import("./table.mjs").Row[]} */ (rows);
}
