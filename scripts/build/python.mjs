// Packs Pyodide and its worker into one classic script, which a page on file:// can load.
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { fail, root } from "../shell.mjs";
import { noticeFor } from "./notices.mjs";
import { browsers } from "./plugins.mjs";
import { hashOf } from "./sources.mjs";

const folder = "www/page/common/programs/python";
const pyodide = "node_modules/pyodide";
const notice = "scripts/build/python-notice.txt";
const sources = ["www/page/common/programs", `${pyodide}/package.json`, "scripts/build/python.mjs", notice, "LICENSE"];
const cache = "build/python";

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    bundle: true,
    target: browsers,
    minify: true,
    loader: { ".py": "text" },
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    ...options,
    write: false,
  }).catch(() => fail("python.js could not be bundled."));
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} name */
const packed = (name) => gzipSync(readFileSync(`${pyodide}/${name}`)).toString("base64");

async function script() {
  const worker = await bundle({ entryPoints: [`${folder}/worker.ts`], format: "esm" });
  const files = { wasm: packed("pyodide.asm.wasm"), library: packed("python_stdlib.zip") };
  const contents = `import { PROTOCOL } from "./protocol";
    globalThis.bfsBoardPython = { protocol: PROTOCOL, ...${JSON.stringify({ worker, files })} };`;
  const code = await bundle({ stdin: { contents, resolveDir: folder }, format: "iife" });
  return `${noticeFor([], null)}/*! @license\n${readFileSync(notice, "utf8")}*/\n${code}`;
}

/** @param {string} path */
export async function writePython(path) {
  const cached = `${cache}/${hashOf(sources)}.js`;
  if (!existsSync(cached)) {
    const text = await script();
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    writeFileSync(cached, text);
  }
  copyFileSync(cached, path);
}
