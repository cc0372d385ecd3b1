import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkout, emptyFolder, repositoryUrl, run } from "./outside.mjs";

const manifest = `
[package]
name = "consumer"
edition = "2024"

[dependencies]
bfs-board = { path = "../unpacked" }
`;

const program = `
fn main() -> Result<(), bfs_board::Error> {
    let problem = bfs_board::Problem::knight(8, 8).start(0, 0).target(7, 0).build()?;
    println!("{:?}", bfs_board::Search::new(problem)?.result().distance);
    Ok(())
}
`;

const [forCrate, forBinary] = [emptyFolder(), emptyFolder()];

test("the crate from cargo package serves another project", () => {
  run(checkout, ["cargo", "package", "--locked", "--allow-dirty", "--no-verify", "--target-dir", forCrate]);
  const crate = readdirSync(join(forCrate, "package")).find((name) => name.endsWith(".crate"));
  for (const folder of ["unpacked", "consumer/src"]) mkdirSync(join(forCrate, folder), { recursive: true });
  run(forCrate, ["tar", "-xzf", `package/${crate}`, "-C", "unpacked", "--strip-components=1"]);

  const consumer = join(forCrate, "consumer");
  writeFileSync(join(consumer, "Cargo.toml"), manifest);
  writeFileSync(join(consumer, "src/main.rs"), program);
  assert.equal(run(consumer, ["cargo", "run", "--quiet"]), "Some(5)\n");
});

test("cargo install --git gives a command that solves", () => {
  run(forBinary, ["cargo", "install", "--locked", "--root", ".", "--git", repositoryUrl, "bfs-board"]);
  assert.equal(run(forBinary, [join(forBinary, "bin/bfs-board"), "solve"], { input: "1\n8\n0 0\n7 0\n" }), "5\n");
});
