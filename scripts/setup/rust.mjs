// Makes sure that Rust can compile this crate to WebAssembly.
import { existsSync, readFileSync } from "node:fs";
import { ask, attempt, fail, say } from "../shell.mjs";

export const wasmTarget = "wasm32-unknown-unknown";

export function ensureRust() {
  const needed = /rust-version = "(.+)"/.exec(readFileSync("Cargo.toml", "utf8"))?.[1] ?? "1";
  const found = ask(["cargo", "--version"])?.split(" ")[1];
  if (!found)
    fail(`Rust ${needed} or newer is needed, and cargo does not run here. Install it from https://rustup.rs.`);
  if (found.localeCompare(needed, "en", { numeric: true }) < 0) {
    fail(`Rust ${needed} or newer is needed, and this is ${found}. Run "rustup update".`);
  }
  if (existsSync(ask(["rustc", "--print=target-libdir", `--target=${wasmTarget}`]) ?? "")) return;

  say(`adding Rust's ${wasmTarget} target`);
  if (!attempt(["rustup", "target", "add", wasmTarget])) {
    fail(`Rust's ${wasmTarget} target is missing and rustup could not add it. Install it the way you installed Rust.`);
  }
}
