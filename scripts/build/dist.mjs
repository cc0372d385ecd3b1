// Writes dist/.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fail, say } from "../shell.mjs";
import { bundle } from "./bundle.mjs";
import { inlineScript } from "./page.mjs";
import { writeRuntimes } from "./runtimes.mjs";
import { hashOf, pageSources } from "./sources.mjs";
import { buildWasm, full, lean } from "./wasm.mjs";

const maxGzippedBytes = 250_000;
const stampFile = "build/dist-stamp";

function checkSize() {
  const bytes = gzipSync(readFileSync("dist/bfs-board.js")).length;
  const size = `dist/bfs-board.js is ${bytes} bytes gzipped`;
  if (bytes > maxGzippedBytes) fail(`${size}, over the limit of ${maxGzippedBytes}.`);
  say(size);
}

/** @param {import("./wasm.mjs").Variant} embedded The wasm of the scripts that go into other people's pages. */
async function writeBundles(embedded) {
  const page = await bundle("www/page/index.ts", "iife", full);
  writeFileSync("dist/index.html", inlineScript(readFileSync("www/index.html", "utf8"), page));
  writeFileSync("dist/engine.mjs", await bundle("www/engine/index.ts", "esm", full));
  writeFileSync("dist/element.mjs", await bundle("www/element/index.ts", "esm", embedded));
  writeFileSync("dist/bfs-board.js", await bundle("www/script.ts", "iife", embedded));
  writeRuntimes("dist");
  cpSync("www/lesson", "dist/lesson", { recursive: true });
}

/** @param {boolean} quick For development: one wasm that compiles fast, no type files and no size limit. */
export async function writeDist(quick) {
  const embedded = quick ? full : lean;
  const variants = [...new Set([full, embedded])];
  for (const variant of variants) buildWasm(variant, quick);

  // dist/ is hashed too, so that a file that was edited or deleted there is made again.
  const stamp = () => hashOf([...pageSources, ...variants.map(({ folder }) => folder), "dist"]);
  if (existsSync("dist") && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) {
    return say("dist/ is up to date");
  }

  say("bundling into dist/");
  rmSync(stampFile, { force: true });
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  await writeBundles(embedded);
  if (!quick) {
    checkSize();
    // Loaded only here, since that takes a second.
    const { writeTypes } = await import("./types.mjs");
    writeTypes(["engine", "element"]);
  }
  writeFileSync(stampFile, stamp());
}
