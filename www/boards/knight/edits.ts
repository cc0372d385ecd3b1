// Changes to a problem. Each gives a new one for the engine to check.
import { same } from "../../engine/squares";
import { carryWalls, checkProblem, type KnightSetup, mazeWalls, paintWalls, type Square } from "../../engine/wasm";

/** A larger maze would not fit in a link. */
export const LARGEST_MAZE = 1000 * 1000;

export function withWalls(problem: KnightSetup, squares: Square[], build: boolean): KnightSetup {
  return { ...problem, walls: paintWalls(problem, squares, build) };
}

/** The target, if there is one, goes to the far corner, so that the maze lies between the markers. */
export function withMaze(problem: KnightSetup, seed: number): KnightSetup {
  const corner: [number, number] = [problem.size[0] - 1, problem.size[1] - 1];
  const open: KnightSetup = { ...problem, leap: [0, 1], target: problem.target && corner, walls: "" };
  return { ...open, walls: mazeWalls(open, seed) };
}

/** What still fits stays, and a target in the far corner stays in the far corner. */
export function resizeKnight(problem: KnightSetup, size: unknown): KnightSetup {
  const blank = checkProblem({ size }) as KnightSetup;
  const [rows, cols] = blank.size;
  const inside = ([row, col]: [number, number]): [number, number] => [Math.min(row, rows - 1), Math.min(col, cols - 1)];
  const cornered = same(problem.target, [problem.size[0] - 1, problem.size[1] - 1]);
  const target = cornered ? blank.target : problem.target && inside(problem.target);
  const resized = { ...blank, leap: problem.leap, start: inside(problem.start), target };
  return { ...resized, walls: carryWalls(problem, resized) };
}
