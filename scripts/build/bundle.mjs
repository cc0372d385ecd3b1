// Turns one TypeScript entry point into one self-contained script.
import { minify } from "@swc/core";
import { build } from "esbuild";
import { fail, root } from "../shell.mjs";
import { noticeFor } from "./notices.mjs";
import { browsers, cssAsText, packedName, unindentTemplates, wasmFrom } from "./plugins.mjs";

/** A classic script is read in its host page's encoding, and minifiers leave tagged templates alone. @param {string} code */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * @param {string} entry
 * @param {"esm" | "iife"} format
 * @param {import("./wasm.mjs").Variant} wasm
 */
export async function bundle(entry, format, wasm) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    format,
    target: browsers,
    minify: true,
    // Servers import modules too, and only lit's build for Node loads both with and without a document.
    ...(format === "esm" && { platform: "neutral", conditions: ["node"] }),
    // ES modules first, so that unused code drops out: gifenc offers browsers its CommonJS build.
    mainFields: ["module", "browser", "main"],
    loader: { ".py": "text", ".java": "text", ".cpp": "text", ".rs": "text" },
    plugins: [cssAsText, unindentTemplates, wasmFrom(wasm.folder)],
    write: false,
    metafile: true,
  }).catch(() => fail(`${entry} could not be bundled.`));

  // A second minifier takes off another 1.5 KB gzipped.
  const bundled = outputFiles.map((file) => file.text).join("");
  const { code } = await minify(bundled, {
    ecma: 2020,
    module: format === "esm",
    compress: { passes: 2 },
    format: { comments: false },
  });

  // The wasm goes first, where gzip does not mix its statistics with those of the code. That is 1.5 KB too.
  const hasWasm = code.includes(packedName);
  const { packed } = await import(`../../${wasm.folder}/packed.js`);
  const whole = hasWasm ? `const ${packedName}="${packed}";${code}` : code;
  const script = format === "esm" ? whole : `(()=>{"use strict";${whole}})();`;
  return `${toAscii(script)}\n${noticeFor(Object.keys(metafile.inputs), hasWasm ? wasm : null)}`;
}
