// Fingerprints of source files, to tell whether an output is up to date.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";

/** All that the wasm is made from. */
export const wasmSources = ["Cargo.toml", "Cargo.lock", "src", "scripts/bindgen", "scripts/build/wasm.mjs"];

/** All that dist/index.html is made from. */
export const pageSources = [...wasmSources, "www", "scripts/build", "package-lock.json", "tsconfig.json", "LICENSE"];

/** Hidden files belong to editors and file managers. @param {string} path @returns {string[]} */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesIn(`${path}/${name}`));
}

/** A hash of the names and contents of these files and folders. @param {string[]} paths */
export function hashOf(paths) {
  const hash = createHash("sha256");
  for (const file of new Set(paths.flatMap(filesIn))) {
    const bytes = readFileSync(file);
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex");
}
