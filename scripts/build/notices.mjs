// The licence notice at the end of a bundle, for the code that is inside it.
import { readdirSync, readFileSync } from "node:fs";
import { wasmTarget } from "../setup/rust.mjs";
import { ask, fail } from "../shell.mjs";

/** What comes already bundled inside another package's file. @type {Record<string, string[]>} */
const INSIDE = { "node_modules/jszip/dist/jszip.min.js": ["immediate", "lie", "pako", "setimmediate"] };

/** @param {string} folder A package, or this project. */
function packageLine(folder) {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) fail(`${name} is bundled, but has no licence file to quote.`);
  return [
    `${name}: ${license}.`,
    ...(readFileSync(`${folder}/${file}`, "utf8").match(/(?<=^#?)Copyright .*/gm) ?? []),
  ].join(" ");
}

/** @param {import("./wasm.mjs").Variant} wasm */
function crateLines({ cargoFlags }) {
  const listing = ["--edges=normal,no-proc-macro", "--prefix=none", "--no-dedupe", "--format={l}|{p}"];
  const tree = ask(["cargo", "tree", "--locked", `--target=${wasmTarget}`, ...listing, ...cargoFlags]);
  if (tree === null) fail("cargo tree could not list the crates for the licence notice.");
  /** @type {Map<string, Set<string>>} */
  const byLicence = new Map();
  for (const [, licence = "", name = ""] of [...tree.matchAll(/^(.*)\|(\S+)/gm)].slice(1)) {
    byLicence.set(licence, (byLicence.get(licence) ?? new Set()).add(name));
  }
  return [...byLicence].map(([licence, names]) => `Rust crates ${[...names].sort().join(", ")}: ${licence}.`);
}

/** @param {string[]} files What went into the bundle. @param {import("./wasm.mjs").Variant | null} wasm */
export function noticeFor(files, wasm) {
  const packages = new Set(files.flatMap((file) => file.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  for (const name of files.flatMap((file) => INSIDE[file] ?? [])) packages.add(`node_modules/${name}`);
  const lines = [...[".", ...[...packages].sort()].map(packageLine), ...(wasm ? crateLines(wasm) : [])];
  return `/*! @license\n${lines.join("\n")}\n*/\n`;
}
