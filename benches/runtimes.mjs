// Runs the engine's benchmarks in each runtime.
import { build } from "esbuild";
import { engineRows } from "./engine.mjs";

/** @type {import("./page/index.mjs").Part} */
export const engineRowsInNode = (_, only) => engineRows("Node", only);

/** @type {import("./page/index.mjs").Part} */
export async function engineRowsInChromium(browser, only) {
  const { outputFiles } = await build({
    entryPoints: ["benches/engine.mjs"],
    bundle: true,
    globalName: "bench",
    write: false,
    logLevel: "error",
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles.map((file) => file.text).join("") });
  const rows = await page.evaluate(`bench.engineRows("Chromium", ${JSON.stringify(only)})`);
  await page.close();
  return /** @type {import("./table.mjs").Row[]} */ (rows);
}
