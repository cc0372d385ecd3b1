// The licence notice at the end of a bundle, for the code that is inside it.
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { wasmTarget } from "../setup/rust.mjs";
import { ask, fail } from "../shell.mjs";

/** @typedef {{ name: string, license: string, folder: string }} Work */

const COPYRIGHT = /^[#\s]*(Copyright (?:\(c\)|©|\d|[A-Z]\w).*)$/gm;

/** @param {string} folder A package, or this project. @returns {Work} */
function packageIn(folder) {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return { name, license, folder };
}

/** @type {string | null | undefined} */
let metadata;

/** @param {import("./wasm.mjs").Variant} wasm @returns {Work[]} */
function cratesIn({ cargoFlags }) {
  const listing = ["--edges=normal,no-proc-macro", "--prefix=none", "--format={p}"];
  const tree = ask(["cargo", "tree", "--locked", `--target=${wasmTarget}`, ...listing, ...cargoFlags]);
  metadata ??= ask(["cargo", "metadata", "--locked", "--format-version=1", `--filter-platform=${wasmTarget}`]);
  if (tree === null || metadata === null) fail("cargo could not list the crates for the licence notice.");
  const used = new Set(tree.match(/^\S+ v\S+/gm)?.slice(1));
  /** @type {{ name: string, version: string, license: string, manifest_path: string }[]} */
  const crates = JSON.parse(metadata).packages;
  return crates
    .filter(({ name, version }) => used.has(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => ({ name, license, folder: dirname(manifest_path) }));
}

/** Where a work offers MIT as a choice, its Apache licence and Unlicense are left out. @param {Work} work */
function licenceTexts({ license, folder }) {
  const files = readdirSync(folder).filter((entry) => /^licen[cs]e/i.test(entry));
  const kept = files.filter((file) => !(license.includes("MIT") && /apache|zlib/i.test(file)));
  return kept.map((file) => readFileSync(`${folder}/${file}`, "utf8"));
}

/** Each work with its copyright lines, and each licence's text once. @param {Work[]} works */
function notice(works) {
  /** @type {Map<string, string>} */
  const terms = new Map();
  const lines = works.map((work) => {
    const texts = licenceTexts(work);
    for (const text of texts) {
      const body = text.slice(Math.max(0, text.search(/Permission (is|to)|Redistribution and/))).replace(/\s+/g, " ");
      terms.set(body.replace(/\W/g, "").toLowerCase(), body.trim());
    }
    const holders = texts.flatMap((text) => [...text.matchAll(COPYRIGHT)].map(([, line]) => line));
    return [`${work.name}: ${work.license}.`, ...new Set(holders)].join(" ");
  });
  return [...lines, "", ...terms.values()].join("\n");
}

/** @param {string[]} files What went into the bundle. @param {import("./wasm.mjs").Variant | null} wasm */
export function noticeFor(files, wasm) {
  const folders = new Set(files.flatMap((file) => file.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const packages = [".", ...[...folders].sort()].map(packageIn);
  const text = notice([...packages, ...(wasm ? cratesIn(wasm) : [])]);
  return `/*! @license\n${text.replaceAll("*/", "* /")}\n*/\n`;
}
