// The stepping API beside its JavaScript peers. The same code runs in Node and in Chromium.
import { Search } from "bfs-board";
import { pathfindingPackage } from "./baselines/package.mjs";
import { textbook } from "./baselines/textbook.mjs";
import { fencedTypedArrays, typedArrays } from "./baselines/typed.mjs";
import { graphRows } from "./graph.mjs";
import { check, interleave, time } from "./measure.mjs";
import { faster, SAME, within } from "./table.mjs";

/** @param {import("bfs-board").ProblemInput} problem */
function solve(problem) {
  const search = new Search(problem);
  const { path } = search.result();
  search.free();
  return path;
}

/** @param {string} runtime @param {number} size @param {number} repeats */
async function knightRows(runtime, size, repeats) {
  for (const baseline of [textbook, typedArrays, fencedTypedArrays])
    check(baseline(size), solve({ size }), baseline.name);
  const { ours, plain, typed, fenced } = await interleave(21, {
    ours: () => time(() => solve({ size }), repeats),
    plain: () => time(() => textbook(size), repeats),
    typed: () => time(() => typedArrays(size), repeats),
    fenced: () => time(() => fencedTypedArrays(size), repeats),
  });
  const what = `${runtime}: solve side ${size}`;
  return [
    faster(what, ours, "textbook JS", plain, 8),
    faster(what, ours, "typed-array JS", typed, 3),
    faster(what, ours, "the same, fenced and unrolled", fenced, runtime === "Chromium" ? 2 : undefined),
  ];
}

/** @param {string} runtime */
async function mazeLeapRow(runtime, size = 300) {
  const solveMazeLeap = () => solve({ size, leap: [0, 1] });
  const ends = (/** @type {unknown[]} */ path) => [path.length, path[0], path.at(-1)];
  check(ends(pathfindingPackage(size)), ends(solveMazeLeap()), "pathfinding");
  const { ours, theirs } = await interleave(21, {
    ours: () => time(solveMazeLeap, 5),
    theirs: () => time(() => pathfindingPackage(size), 5),
  });
  return faster(`${runtime}: solve side ${size}, leap 0,1`, ours, "npm `pathfinding`", theirs);
}

/** @param {string} runtime */
async function scalingRow(runtime) {
  const perSquare = (/** @type {number} */ size) => () => (time(() => solve({ size }), 3000 / size) * 1e6) / size ** 2;
  const { small, large } = await interleave(7, { small: perSquare(300), large: perSquare(3000) });
  return within(`${runtime}: time a square, side 3000`, large, "side 300", small, 1.5, "ns");
}

/** All three arrive at one frame, since a frame's cost follows its lists. @param {string} runtime */
async function travelRows(runtime) {
  const search = new Search({ size: 1000 });
  search.result();
  /** @param {import("bfs-board").Position} from @param {() => import("bfs-board").Frame} travel */
  const timeFrom = (from, travel) => () => {
    let total = 0;
    for (let repeat = 0; repeat < 10; repeat++) {
      search.seek(from);
      total += time(() => check(travel().layer, 300, "the layer"));
    }
    return total / 10;
  };
  const { forward, back, seek } = await interleave(21, {
    forward: timeFrom("layer:299", () => search.step()),
    back: timeFrom("layer:301", () => search.back()),
    seek: timeFrom("layer:450", () => search.seek("layer:300")),
  });
  search.free();
  return [
    within(`${runtime}: \`back()\`, side 1000`, back, "`step()`", forward, SAME),
    within(`${runtime}: \`seek()\`, side 1000`, seek, "`step()`", forward, SAME),
  ];
}

/** Anywhere on the board, and up to some twenty moves long. @param {string} runtime */
async function shortSearchesRow(runtime, size = 4000) {
  const problems = Array.from({ length: 100 }, (_, nth) => {
    const row = nth * 39;
    const col = (nth * 1237) % 3900;
    const leaps = 1 + (nth % 20);
    /** @type {import("bfs-board").ProblemInput} */
    const problem = { size, start: [row, col], target: [row + 2 * leaps, col + leaps] };
    return { problem, leaps };
  });
  const solveAll = () => {
    for (const { problem, leaps } of problems) check(solve(problem).length, leaps + 1, "a short search");
  };
  const { short, across } = await interleave(7, {
    short: () => time(solveAll),
    across: () => time(() => solve({ size })),
  });
  return within(`${runtime}: 100 short searches, side ${size}`, short, "one across", across, 1);
}

/** @type {Record<string, (runtime: string) => Promise<import("./table.mjs").Row | import("./table.mjs").Row[]>>} */
const GROUPS = {
  "solve-300": (runtime) => knightRows(runtime, 300, 10),
  "solve-1000": (runtime) => knightRows(runtime, 1000, 1),
  maze: mazeLeapRow,
  graph: graphRows,
  scaling: scalingRow,
  short: shortSearchesRow,
  travel: travelRows,
};

/** @param {string} runtime @param {string} only A part of the name of each group that is wanted. */
export async function engineRows(runtime, only) {
  const wanted = Object.entries(GROUPS).filter(([name]) => name.includes(only));
  if (wanted.length === 0)
    throw new Error(`No group is named "${only}". There are: ${Object.keys(GROUPS).join(", ")}.`);
  const rows = [];
  for (const [, measure] of wanted) rows.push(await measure(runtime));
  return rows.flat();
}
