// How esbuild reads this project's styles, wasm and workers.
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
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

/** The source names the full wasm; this gives it the one in a folder. @param {string} folder @returns {Plugin} */
export function wasmFrom(folder) {
  return {
    name: "wasm",
    setup(bundler) {
      bundler.onResolve({ filter: /\/build\/wasm\/(glue|keys|packed)$/ }, ({ path }) => ({
        path: join(root, folder, `${basename(path)}.js`),
      }));
    },
  };
}

/** `import code from "./worker.ts?source"` gives that module's own bundle. @param {string[]} inputs Gets its files. @returns {Plugin} */
export function workersAsText(inputs) {
  return {
    name: "workers-as-text",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
        if (suffix !== "?source") return null;
        const { outputFiles, metafile } = await build({
          absWorkingDir: root,
          entryPoints: [path],
          bundle: true,
          format: "esm",
          target: browsers,
          minify: true,
          legalComments: "none",
          loader: { ".py": "text" },
          write: false,
          metafile: true,
        });
        inputs.push(...Object.keys(metafile.inputs));
        return { contents: outputFiles.map((file) => file.text).join(""), loader: "text" };
      });
    },
  };
}
