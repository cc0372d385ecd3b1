// Turns one TypeScript entry point into one self-contained script.
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { fail, root } from "../shell.mjs";
import { noticeFor } from "./notices.mjs";

const target = ["chrome115", "firefox115", "safari16.4"];

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = await readFile(path, "utf8");
      const { code, warnings } = await transform(css, { loader: "css", minify: true, target, sourcefile: path });
      return { contents: code.trim(), loader: "text", warnings };
    });
  },
};

/** The source names the full wasm; this points it at another. @param {string} folder @returns {import("esbuild").Plugin} */
function wasmFrom(folder) {
  return {
    name: "wasm-variant",
    setup(bundler) {
      bundler.onResolve({ filter: /\/build\/wasm\/\w+$/ }, ({ path, kind }) =>
        bundler.resolve(`./${basename(path)}`, { kind, resolveDir: join(root, folder) }),
      );
    },
  };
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
    target,
    minify: true,
    legalComments: "eof",
    loader: { ".py": "text", ".java": "text", ".cpp": "text", ".rs": "text" },
    plugins: [cssAsText, wasmFrom(wasm.folder)],
    write: false,
    metafile: true,
  }).catch(() => fail(`${entry} could not be bundled.`));
  return outputFiles.map((file) => file.text).join("") + noticeFor(Object.keys(metafile.inputs), wasm);
}
