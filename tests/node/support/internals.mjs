// The listings and the whole wasm API, which no file in dist/ exports. Needs a build first.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles } = await build({
  stdin: {
    contents: `export * as listings from "./listings"; export * as wasm from "./engine/wasm";
      export { squareOfIndex } from "./engine/squares";`,
    resolveDir: fileURLToPath(new URL("../../../www", import.meta.url)),
  },
  bundle: true,
  format: "iife",
  globalName: "internals",
  loader: { ".py": "text", ".java": "text", ".cpp": "text", ".rs": "text" },
  logLevel: "error",
  write: false,
});

export const { listings, squareOfIndex, wasm } = new Function(`${outputFiles[0].text}\nreturn internals;`)();
wasm.start();
