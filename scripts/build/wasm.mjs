// Compiles the Rust core into a folder that holds the glue, its types, and the module packed as text.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { wasmTarget } from "../setup/rust.mjs";
import { ask, packageTool, root, run, say } from "../shell.mjs";
import { hashOf, wasmSources } from "./sources.mjs";

/** @typedef {{ name: string, folder: string, cargoFlags: string[] }} Variant */

/** With the reader of pasted text. @type {Variant} */
export const full = { name: "full", folder: "build/wasm", cargoFlags: [] };
/** Without it, for scripts that go into other people's pages. @type {Variant} */
export const lean = { name: "lean", folder: "build/wasm-lean", cargoFlags: ["--no-default-features"] };

/** The module ships deflated, and deflates best when like functions stay whole and lie side by side. */
const passes = ["-Os", "--one-caller-inline-max-function-size=20", "--reorder-functions-by-name"];

/** The places of panics name source files, and would otherwise give away the builder's folders. */
function pathRemapping() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const folders = { ".": root, cargo: cargoHome, rust: ask(["rustc", "--print=sysroot"]) };
  return Object.entries(folders).map(([alias, folder]) => `--remap-path-prefix=${folder}=${alias}`);
}

/** @param {Variant} variant @param {boolean} quick */
function compile({ folder, cargoFlags }, quick) {
  const profile = quick ? "wasm-quick" : "wasm";
  run(["cargo", "build", "--locked", "--lib", `--profile=${profile}`, `--target=${wasmTarget}`, ...cargoFlags], {
    CARGO_ENCODED_RUSTFLAGS: quick ? "" : pathRemapping().join("\x1f"),
    CARGO_TARGET_DIR: "target",
  });
  const compiled = `target/${wasmTarget}/${profile}/bfs_board.wasm`;
  run(["cargo", "run", "--locked", "--package=bindgen", "--profile=bindgen", compiled, folder]);
}

/** Does nothing when the folder was made from the same sources. @param {Variant} variant @param {boolean} quick */
export function buildWasm(variant, quick) {
  const { name, folder } = variant;
  const stampFile = `${folder}/stamp`;
  const stamp = `${hashOf(wasmSources)} ${ask(["rustc", "--version"])}`;
  const wanted = quick ? `${stamp} quick` : stamp;
  if (existsSync(stampFile) && [stamp, wanted].includes(readFileSync(stampFile, "utf8"))) return;

  say(`compiling the ${name} wasm`);
  rmSync(folder, { recursive: true, force: true });
  compile(variant, quick);
  const module = `${folder}/glue_bg.wasm`;
  if (!quick) run(packageTool("binaryen/bin/wasm-opt", ...passes, module, "-o", module));
  run([process.execPath, "scripts/build/keys.mjs", folder]);
  const packed = deflateRawSync(readFileSync(module), { level: quick ? 1 : 9 }).toString("base64");
  writeFileSync(`${folder}/packed.js`, `export const packed = "${packed}";\n`);
  writeFileSync(`${folder}/packed.d.ts`, "export const packed: string;\n");
  writeFileSync(stampFile, wanted);
}
