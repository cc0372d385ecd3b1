// The stepping API beside its JavaScript peers. The same code runs in Node and in Chromium.
import { Search } from "bfs-board";
import { pathfindingPackage } from "./baselines/package.mjs";
import { textbook } from "./baselines/textbook.mjs";
import { fencedTypedArrays, typedArrays } from "./baselines/typed.mjs";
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
    faster(what, ours, "the same, fenced and unrolled", fenced),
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

/** @param {string} runtime */
export async function engineRows(runtime) {
  return [
    ...(await knightRows(runtime, 300, 10)),
    ...(await knightRows(runtime, 1000, 1)),
    await mazeLeapRow(runtime),
    await scalingRow(runtime),
    ...(await travelRows(runtime)),
  ];
}
