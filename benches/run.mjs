// `npm run bench [-- native node chromium page]`: installs what is missing, builds, and prints one Markdown table.
import "../scripts/build.mjs";
import { cpus, loadavg } from "node:os";
import { ensureBrowser } from "../scripts/setup/browser.mjs";
import { ask, fail, say } from "../scripts/shell.mjs";
import { table } from "./table.mjs";

if (process.argv.includes("--quick")) say("this is a quick build, so the figures are not those of a release");
ensureBrowser();
// Not static imports, since they need the packages and dist/.
const { launch } = await import("./page/visit.mjs");
const { engineRowsInChromium, engineRowsInNode } = await import("./runtimes.mjs");
const { nativeRows } = await import("./native.mjs");
const { pageRows } = await import("./page/index.mjs");

const browser = await launch();
/** @type {Record<string, () => Promise<import("./table.mjs").Row[]>>} */
const parts = {
  native: async () => nativeRows(),
  node: engineRowsInNode,
  chromium: () => engineRowsInChromium(browser),
  page: () => pageRows(browser),
};
const asked = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const chosen = (asked.length > 0 ? asked : Object.keys(parts)).map((name) => ({
  name,
  measure: parts[name] ?? fail(`there is no part "${name}". The parts are: ${Object.keys(parts).join(", ")}.`),
}));

const rows = [];
const loads = [];
for (const { name, measure } of chosen) {
  say(`measuring: ${name}`);
  rows.push(...(await measure()));
  loads.push(loadavg()[0] ?? 0);
}
const versions = [
  `Node ${process.versions.node}`,
  `Chromium ${browser.version()}`,
  ask(["rustc", "-V"])?.split(" (")[0],
];
await browser.close();

console.log(table(rows));
console.log(
  `\n${cpus()[0]?.model.trim()}, ${cpus().length} cores, load average up to ${Math.max(...loads).toFixed(1)}.`,
);
console.log(`${versions.join(", ")}.`);
