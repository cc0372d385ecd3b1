import { same } from "../../engine/squares";
import type { KnightSetup, Square } from "../../engine/wasm";
import type { Drag, Tool, Workbench } from "../editing";
import { markerTools } from "../markers";
import { withWalls } from "./edits";

/** A stroke that begins on a free square builds, and one that begins on a wall clears. */
function paint(bench: Workbench, problem: KnightSetup, first: Square): Drag | null {
  if (same(first, problem.start) || same(first, problem.target)) return null;
  const build = withWalls(problem, [first], true).walls !== problem.walls;
  let painted = problem;
  return bench.stroke((squares) => {
    painted = withWalls(painted, [first, ...squares], build);
    return painted;
  });
}

export function knightTools(problem: KnightSetup): Tool[] {
  const wall: Tool = {
    name: "wall",
    label: ({ tools }) => tools.wall,
    click: (bench, square) => paint(bench, problem, square)?.([square]),
    grab: (bench, square, marker) => (marker ? null : paint(bench, problem, square)),
  };
  return [...markerTools(problem), wall];
}
