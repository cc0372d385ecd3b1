// How esbuild reads this project's styles, templates and wasm.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { transform } from "esbuild";
import { root } from "../shell.mjs";

/** @typedef {import("esbuild").Plugin} Plugin */

export const browsers = ["chrome115", "firefox115", "safari16.4"];

/** @type {Plugin} */
export const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = await readFile(path, "utf8");
      const { code, warnings } = await transform(css, {
        loader: "css",
        minify: true,
        target: browsers,
        sourcefile: path,
      });
      return { contents: code.trim(), loader: "text", warnings };
    });
  },
};

/**
 * Drops the indentation of files that use lit, and so of their templates. The line breaks stay, which HTML reads as
 * the same white space. A multi-line string whose indentation matters belongs in a file without lit.
 * @type {Plugin}
 */
export const unindentTemplates = {
  name: "unindent-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      return / from "lit["/]/.test(source) ? { contents: source.replace(/^ +/gm, ""), loader: "ts" } : undefined;
    });
  },
};

/** The constant through which a bundle reads its packed wasm. */
export const packedName = "BFS_BOARD_WASM";

/** The source names the full wasm; this gives it the one in a folder. @param {string} folder @returns {Plugin} */
export function wasmFrom(folder) {
  return {
    name: "wasm",
    setup(bundler) {
      bundler.onResolve({ filter: /\/build\/wasm\/glue$/ }, () => ({ path: join(root, folder, "glue.js") }));
      bundler.onResolve({ filter: /\/build\/wasm\/packed$/ }, () => ({ path: "packed", namespace: "wasm" }));
      bundler.onLoad({ filter: /^/, namespace: "wasm" }, () => ({ contents: `export const packed = ${packedName};` }));
    },
  };
}
