// Whether memory grows under rough handling. The browser test does the handling, and prints a reading for each round.
import { ask, fail, packageTool } from "../../scripts/shell.mjs";
import { figure, within } from "../table.mjs";

/** @typedef {{ wasmBytes: number, heapBytes: number, nodes: number }} Reading */

const ACTIONS = 120;

/** @returns {import("../table.mjs").Row[]} */
export function roughRows() {
  const test = packageTool("@playwright/test/cli.js", "test", "rough.spec");
  const output = ask(test, { BFS_BOARD_ROUGH: `${ACTIONS}` }) ?? "";
  /** @type {Reading[]} */
  const readings = [...output.matchAll(/^\d+ (\{.*\})$/gm)].map(([, reading = ""]) => JSON.parse(reading));
  const first = readings[0];
  const middle = readings[(readings.length >> 1) - 1];
  const last = readings.at(-1);
  if (!first || !middle || !last) fail('rough handling failed. Run "npx playwright test rough" to see why.');

  const what = `Page, ${ACTIONS} rough actions:`;
  const nodes = last.nodes - middle.nodes;
  const heap = (last.heapBytes - middle.heapBytes) / 2 ** 20;
  return [
    // The run begins with two copies of the greediest mistake, and a diagnosis can run a third.
    within(`${what} wasm memory`, last.wasmBytes / 1e6, "at first", first.wasmBytes / 1e6, 1.6, "MB"),
    // Templates are kept once they are used; a dialog that was kept would add 300 nodes or more each time.
    { what: `${what} DOM growth in the second half`, ours: `${nodes} nodes`, target: "under 4,000", met: nodes < 4000 },
    // The heap holds compiled code too, which grows at first.
    {
      what: `${what} JS heap growth in the second half`,
      ours: `${figure(heap)} MiB`,
      target: "under 1.5",
      met: heap < 1.5,
    },
  ];
}
