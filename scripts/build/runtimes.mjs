// Packs each language's runtime into one classic script, which a page on file:// can load from beside itself.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fail } from "../shell.mjs";
import { hashOf } from "./sources.mjs";

/** @typedef {{ package: string, version: string, files: { path: string, bytes: number, sha256: string }[] }} Runtime */

export const pinnedFile = "www/page/common/programs/runtimes/pinned.json";
/** @type {Record<string, Runtime>} */
export const pinned = JSON.parse(readFileSync(pinnedFile, "utf8"));
const cache = "build/runtimes";

/** @param {Runtime} runtime @param {string} path */
export const readInstalled = (runtime, path) => readFileSync(`node_modules/${runtime.package}/${path}`);

/** The same files, as they are in node_modules. @param {Runtime} runtime @returns {Runtime} */
export function installed(runtime) {
  const { version } = JSON.parse(readInstalled(runtime, "package.json").toString());
  const files = runtime.files.map(({ path }) => {
    const content = readInstalled(runtime, path);
    return { path, bytes: content.length, sha256: createHash("sha256").update(content).digest("hex") };
  });
  return { package: runtime.package, version, files };
}

/** @param {string} name @param {Runtime} runtime @param {string} notice */
function script(name, runtime, notice) {
  if (JSON.stringify(installed(runtime).files) !== JSON.stringify(runtime.files)) {
    fail(`${runtime.package} differs from ${pinnedFile}. After an update, run: node scripts/pin-runtimes.mjs`);
  }
  const packed = runtime.files.map(({ path }) => [path, gzipSync(readInstalled(runtime, path)).toString("base64")]);
  const content = JSON.stringify({ name, version: runtime.version, files: Object.fromEntries(packed) });
  return `/*! @license\n${readFileSync(notice, "utf8")}*/\ndocument.currentScript.runtime = ${content};\n`;
}

/** Writes `NAME.js` for each runtime. @param {string} folder */
export function writeRuntimes(folder) {
  mkdirSync(cache, { recursive: true });
  for (const [name, runtime] of Object.entries(pinned)) {
    const notice = `scripts/build/${name}-notice.txt`;
    const cached = `${cache}/${name}-${hashOf([pinnedFile, notice, "scripts/build/runtimes.mjs"])}.js`;
    if (!existsSync(cached)) writeFileSync(cached, script(name, runtime, notice));
    copyFileSync(cached, `${folder}/${name}.js`);
  }
}
