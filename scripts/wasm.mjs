// Compiles the Rust core into build/wasm: the glue, its types, and the module packed as text.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";

/** @param {string} command @param {string[]} args */
const run = (command, ...args) => execFileSync(command, args, { stdio: "inherit" });

run("cargo", "build", "--lib", "--profile=wasm", "--target=wasm32-unknown-unknown");
run("cargo", "run", "-q", "-p", "bindgen", "--profile=bindgen", "target/wasm32-unknown-unknown/wasm/bfs_board.wasm", "build/wasm");
if (!process.argv.includes("--quick")) run("npx", "wasm-opt", "-Os", "--strip-debug", "--strip-producers", "build/wasm/glue_bg.wasm", "-o", "build/wasm/glue_bg.wasm");
const packed = deflateRawSync(readFileSync("build/wasm/glue_bg.wasm"), { level: 9 });
writeFileSync("build/wasm/packed.ts", `export const packed: string = "${packed.toString("base64")}";\n`);
console.log(`wasm: ${packed.length} bytes deflated`);
