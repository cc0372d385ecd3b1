// The largest inputs, with wasm memory capped at 256 MiB. This file runs itself in a process that has the cap.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as engine from "../build/wasm/glue.js";

const { CaseList, Checker, Descent, Run, Trial } = engine;
const ALL = 2 ** 32 - 1;

/** @template {{ free(): void }} T @template R @param {T | undefined} object @param {(object: T) => R} work */
function using(object, work) {
  if (!object) throw new Error("The board is too large for this case.");
  try {
    return work(object);
  } finally {
    object.free();
  }
}

/** @param {string} text @param {string} [format] */
const solve = (text, format) =>
  using(new CaseList(text, format), (cases) => {
    while (cases.solve(ALL) < cases.count());
    return cases.output();
  });

/** One corridor that winds through all of the board. @param {number} side */
function serpentine(side) {
  const open = ".".repeat(side);
  const wall = "#".repeat(side - 1);
  const rows = Array.from({ length: side }, (_, row) => [open, `${wall}.`, open, `.${wall}`][row % 4]);
  return `${side} ${side}\nA${rows.join("\n").slice(1, -1)}B\n`;
}

/** @param {import("../build/wasm/glue.js").Mistake} mistake */
const compare = (mistake) =>
  using(new Trial({ size: 1000 }, mistake), (trial) => {
    while (!trial.seek(Infinity, 50_000) || !trial.run(50_000));
    trial.route();
  });

/** Checks a program that is right on all but the largest inputs. @param {import("bfs-board").Format} format */
const checkProgram = (format) =>
  using(new Checker({ format }), (checker) => {
    for (let request = checker.next(); request; request = checker.next()) {
      const output = request.input.length > 500_000 ? "7\n" : solve(request.input, format);
      checker.record({ output, end: "exited" });
    }
    checker.report();
  });

const CASES = {
  "16 MiB of one-digit numbers": () => solve("1 ".repeat(8_380_000)),
  "a spread from 8 million starts": () => solve(`2890 2890\n${`${"1 ".repeat(2890)}\n`.repeat(2890)}`),
  "solving a path of 8 million moves": () => solve(serpentine(4093)),
  "`result()` of that path": () => {
    const problem = using(new CaseList(serpentine(4093)), (cases) => cases.setup(0));
    using(new Run(problem), (run) => run.result());
  },
  "`countPaths()`, side 4096": () => using(new Run({ board: "grid", size: 4096 }), (run) => run.count(ALL)),
  "`never-mark`, side 1000": () => compare("never-mark"),
  "`stack`, side 1000": () => compare("stack"),
  "depth-first search, side 1000": () =>
    using(Descent.of({ board: "grid", size: 1000 }), (descent) => descent.seek(Infinity, ALL) && descent.route()),
  "checking a program on the largest grids": () => checkProgram("boj-7576"),
};

/** @param {() => unknown} work */
function outcomeOf(work) {
  try {
    work();
    return "works";
  } catch (error) {
    return /** @type {{ code?: string }} */ (error).code ?? "traps";
  }
}

const thisFile = fileURLToPath(import.meta.url);

/** @returns {import("./table.mjs").Row[]} */
export function cappedRows() {
  return JSON.parse(execFileSync(process.execPath, ["--wasm-max-mem-pages=4096", thisFile], { encoding: "utf8" }));
}

if (process.argv[1] === thisFile) {
  engine.initSync({ module: readFileSync("build/wasm/glue_bg.wasm") });
  const rows = Object.entries(CASES).map(([name, work]) => {
    const ours = outcomeOf(work);
    const next = outcomeOf(() => using(new Run({ size: 4096 }), (run) => run.record(1)));
    const met = ours !== "traps" && next === "works";
    return { what: `256 MiB: ${name}`, ours, beside: `the next board ${next}`, target: "no trap", met };
  });
  console.log(JSON.stringify(rows));
}
