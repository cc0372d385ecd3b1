// `npm run bench [-- PART...]`: installs what is missing, builds, and prints one Markdown table.
// `page` stands for all parts of the page, and `tasks:maze` for the tasks that have that word in their name.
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
const { commandRows } = await import("./command.mjs");
const { cappedRows } = await import("./capped.mjs");
const { readingRows } = await import("./reading.mjs");
const { PAGE_PARTS } = await import("./page/index.mjs");

const browser = await launch();
/** @type {Record<string, import("./page/index.mjs").Part>} */
const parts = {
  native: async () => nativeRows(),
  command: commandRows,
  reading: readingRows,
  capped: async () => cappedRows(),
  node: engineRowsInNode,
  chromium: engineRowsInChromium,
  ...PAGE_PARTS,
};
const asked = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const words = asked.flatMap((word) => (word === "page" ? Object.keys(PAGE_PARTS) : word));
const chosen = (words.length > 0 ? words : Object.keys(parts)).map((word) => {
  const [name = "", only = ""] = word.split(/:(.*)/);
  const known = `page, ${Object.keys(parts).join(", ")}`;
  return { name, only, measure: parts[name] ?? fail(`there is no part "${name}". The parts are: ${known}.`) };
});

const rows = [];
const loads = [];
for (const { name, only, measure } of chosen) {
  say(`${Math.round(process.uptime())} s, measuring: ${name}`);
  rows.push(...(await measure(browser, only)));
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
