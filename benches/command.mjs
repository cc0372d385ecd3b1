// `bfs-board solve`, from the start of the process to its end.
import { execFileSync } from "node:child_process";
import { run } from "../scripts/shell.mjs";
import { check, interleave, time } from "./measure.mjs";
import { within } from "./table.mjs";

/** @param {string[]} cases @param {number[]} answers */
const solving = (cases, answers) => () =>
  time(() => {
    const input = `${cases.length}\n${cases.join("")}`;
    const printed = execFileSync("target/release/bfs-board", ["solve"], { input, encoding: "utf8", stdio: "pipe" });
    check(printed, `${answers.join("\n")}\n`, "the output");
  });

export async function commandRows() {
  run(["cargo", "build", "--locked", "--release", "--bin=bfs-board"], { CARGO_TARGET_DIR: "target" });
  const leaps = Array.from({ length: 100 }, (_, nth) => 1 + (nth % 20));
  const near = leaps.map((count, nth) => `4000\n${nth * 39} 1000\n${nth * 39 + 2 * count} ${1000 + count}\n`);
  const { short, across } = await interleave(7, {
    short: solving(near, leaps),
    across: solving(["4000\n0 0\n3999 3999\n"], [2666]),
  });
  return [within("`bfs-board solve`: 100 short cases, side 4000", short, "one across", across, 1)];
}
