// Runs the criterion benchmarks, and reads their estimates.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { fail } from "../scripts/shell.mjs";
import { median } from "./measure.mjs";
import { faster } from "./table.mjs";

const folder = resolve("target/criterion");

/** The median over the rounds, in milliseconds. @param {number} side @param {string} contender */
function estimate(side, contender) {
  const rounds = readdirSync(folder).filter((name) => name.startsWith(`side-${side}-`));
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
  return [300, 1000].map((side) =>
    faster(
      `Native: solve side ${side}`,
      estimate(side, "bfs-board"),
      "`pathfinding` crate",
      estimate(side, "pathfinding"),
      8,
    ),
  );
}
