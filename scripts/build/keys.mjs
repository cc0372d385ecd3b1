// Copies the keys of a document from the compiled core into its folder, as a module.
// An element must name its attributes when it is defined, which is before the wasm may start.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const glue = await import(pathToFileURL(`${folder}/glue.js`).href);
glue.initSync({ module: readFileSync(`${folder}/glue_bg.wasm`) });
writeFileSync(`${folder}/keys.js`, `export const KEYS = ${JSON.stringify(glue.documentKeys())};\n`);
writeFileSync(
  `${folder}/keys.d.ts`,
  'export const KEYS: { problem: string[]; view: (keyof import("./glue").View)[] };\n',
);
