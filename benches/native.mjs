// Runs the criterion benchmarks, and reads their estimates.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { fail } from "../scripts/shell.mjs";
import { median } from "./measure.mjs";
import { faster } from "./table.mjs";

const folder = resolve("target/criterion");

/** The median over the rounds, in milliseconds. @param {string} group @param {string} contender */
function estimate(group, contender) {
  const rounds = readdirSync(folder).filter((name) => name.startsWith(`${group}-round-`));
  const files = rounds.map((round) => readFileSync(`${folder}/${round}/${contender}/new/estimates.json`, "utf8"));
  return median(files.map((text) => JSON.parse(text).median.point_estimate / 1e6));
}

export function nativeRows() {
  rmSync(folder, { recursive: true, force: true });
  // Standard output is kept for the table.
  const { status } = spawnSync("cargo", ["bench", "--locked", "--package=native-bench"], {
    stdio: ["ignore", 2, 2],
    env: { ...process.env, CRITERION_HOME: folder },
  });
  if (status !== 0) fail("the native benchmarks failed.");
  /** @param {string} what @param {string} group @param {string} crate @param {number} factor */
  const row = (what, group, crate, factor) =>
    faster(`Native: ${what}`, estimate(group, "bfs-board"), `\`${crate}\` crate`, estimate(group, crate), factor);
  return [
    ...[300, 1000].map((side) => row(`solve side ${side}`, `side-${side}`, "pathfinding", 8)),
    row("build and solve a million edges", "graph-whole", "petgraph", 1),
    row("solve them, built already", "graph-search", "petgraph", 1),
  ];
}
