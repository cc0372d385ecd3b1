// Turns one TypeScript entry point into one self-contained script.
import { build } from "esbuild";
import { fail, root } from "../shell.mjs";
import { noticeFor } from "./notices.mjs";
import { browsers, cssAsText, wasmFrom, workersAsText } from "./plugins.mjs";

/** A classic script is read in its host page's encoding, and esbuild leaves tagged templates alone. @param {string} code */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * @param {string} entry
 * @param {"esm" | "iife"} format
 * @param {import("./wasm.mjs").Variant} wasm
 */
export async function bundle(entry, format, wasm) {
  /** @type {string[]} */
  const inWorkers = [];
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    format,
    target: browsers,
    minify: true,
    // The notice at the end names every package.
    legalComments: "none",
    // Servers import modules too, and only lit's build for Node loads both with and without a document.
    platform: "neutral",
    conditions: ["node"],
    alias: { "@lit-labs/ssr-dom-shim": "./www/element/no-dom.ts" },
    // ES modules first, so that unused code drops out: gifenc offers browsers its CommonJS build.
    mainFields: ["module", "browser", "main"],
    loader: { ".py": "text", ".java": "text", ".cpp": "text", ".rs": "text" },
    plugins: [cssAsText, wasmFrom(wasm.folder), workersAsText(inWorkers)],
    write: false,
    metafile: true,
  }).catch(() => fail(`${entry} could not be bundled.`));

  const script = outputFiles.map((file) => file.text).join("");
  const files = [...Object.keys(metafile.inputs), ...inWorkers];
  const hasWasm = files.includes(`${wasm.folder}/packed.js`);
  return toAscii(script + noticeFor(files, hasWasm ? wasm : null));
}
