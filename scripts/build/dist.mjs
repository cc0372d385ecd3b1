// Writes dist/.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fail, say } from "../shell.mjs";
import { bundle } from "./bundle.mjs";
import { inlineScript } from "./page.mjs";
import { buildWasm, full, lean } from "./wasm.mjs";

const maxGzippedBytes = 150_000;

function checkSize() {
  const bytes = gzipSync(readFileSync("dist/bfs-board.js")).length;
  if (bytes > maxGzippedBytes)
    fail(`dist/bfs-board.js is ${bytes} bytes gzipped, over the limit of ${maxGzippedBytes}.`);
  say(`dist/bfs-board.js is ${bytes} bytes gzipped`);
}

/** @param {boolean} quick For development: one unoptimised wasm, and no type files. */
export async function writeDist(quick) {
  const embedded = quick ? full : lean;
  for (const variant of new Set([full, embedded])) buildWasm(variant, quick);

  say("bundling into dist/");
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  writeFileSync("dist/engine.mjs", await bundle("www/engine/index.ts", "esm", full));
  if (existsSync("www/element/index.ts")) {
    writeFileSync("dist/element.mjs", await bundle("www/element/index.ts", "esm", embedded));
    writeFileSync("dist/bfs-board.js", await bundle("www/element/index.ts", "iife", embedded));
    if (!quick) checkSize();
  } else say("skipping the element: there is no www/element/index.ts");
  if (existsSync("www/page/index.ts")) {
    const script = await bundle("www/page/index.ts", "iife", full);
    writeFileSync("dist/index.html", inlineScript(readFileSync("www/index.html", "utf8"), script));
  } else say("skipping the page: there is no www/page/index.ts");
  if (existsSync("www/reveal.ts")) writeFileSync("dist/bfs-reveal.js", await bundle("www/reveal.ts", "iife", embedded));
  if (existsSync("www/lesson")) cpSync("www/lesson", "dist/lesson", { recursive: true });
  if (quick) return;

  // Loaded only here, since it takes a second.
  const { writeTypes } = await import("./types.mjs");
  writeTypes(["engine", "element"].filter((name) => existsSync(`www/${name}/index.ts`)));
}
